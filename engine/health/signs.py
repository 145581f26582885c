"""What a guideline may ask of a chart, and how that is written: "gout", "ferritin is low", "home glucose < 70"."""

import operator
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator, model_validator

from engine.datafiles import Record, read
from engine.folders import DATA

COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
WRITTEN = re.compile(
    r"(?:(?P<among>fasting|home|current|today's|lapsed) )?(?P<subject>.+?)"
    r"(?: is (?P<state>\w+)| (?P<comparison>[<>]=?) (?P<threshold>[\d.]+))?"
)


class Sign(NamedTuple):
    subject: str  # a condition, a medicine, a test, or a fact of the body
    among: str = ""  # which of a test's results
    state: str = ""
    comparison: str = ""
    threshold: float = 0  # in the test's base unit
    along: tuple["Sign", ...] = ()  # one of which must hold too


class Shorthand(Record):
    groups: dict[str, tuple[str, ...]]
    urgent_days: int
    passing_days: dict[str, int]
    averaged: tuple[str, ...]
    called: dict[str, str]


@cache
def shorthand() -> Shorthand:
    return read(DATA / "health" / "signs.yml", Shorthand)


def signs_of(written: Iterable[str]) -> list[Sign]:
    """A group stands for all its members."""
    groups, found = shorthand().groups, []
    for first, _, second in (each.partition(" and ") for each in written):
        signs = signs_of(groups[first]) if first in groups else [_sign(first)]
        found += [sign._replace(along=tuple(signs_of([second]))) if second else sign for sign in signs]
    return found


def _sign(written: str) -> Sign:
    match = WRITTEN.fullmatch(written)
    if not match:
        raise ValueError("a sign is empty")
    parts = match.groupdict("")
    return Sign(parts["subject"], parts["among"], parts["state"], parts["comparison"], float(parts["threshold"] or 0))


Signs = Annotated[tuple[Sign, ...], PlainValidator(lambda written: tuple(signs_of(written)))]


class When(Record):
    """One of `any`, each of `all`, and none of `unless`. Of a group in `all`, one member is enough."""

    any: Signs = ()
    all: tuple[Signs, ...] = ()
    unless: Signs = ()

    @model_validator(mode="before")
    @classmethod
    def _spelt_out(cls, written: Any) -> Any:
        if isinstance(written, list):
            return {"any": written}
        return {**written, "all": [[each] for each in written.get("all", ())]}

    @property
    def signs(self) -> list[Sign]:
        return [*self.any, *(sign for group in self.all for sign in group), *self.unless]
