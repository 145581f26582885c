"""Giving diners or seats other ids, wherever they occur in a record."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

R = TypeVar("R", bound=BaseModel)

# The fields that hold one such id, several, or a mapping by them
OF_DINERS = frozenset({"owner", "guests", "away", "joining"})
OF_SEATS = frozenset(
    "owner seat by to leader cook organiser carers side_for gave_way had_their_way shortfalls guests".split()  # noqa: SIM905
)


def renumbered(record: R, fields: Collection[str], ids: Mapping[int, int]) -> R:
    def within(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: (_changed(each, ids) if name in fields else within(each)) for name, each in value.items()}
        return [*map(within, value)] if isinstance(value, list | tuple) else value

    return record.model_validate(within(record.model_dump()))


def _changed(value: Any, ids: Mapping[int, int]) -> Any:
    if isinstance(value, dict):
        return {ids.get(key, key): each for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [*dict.fromkeys(ids.get(each, each) for each in value)]
    return ids.get(value, value)
