"""A list and a mapping whose items are worked out when they are asked for."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class LazyList(Sequence[T]):
    def __init__(self, length: int, item: Callable[[int], T]) -> None:
        self._places, self._item = range(length), item

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, place: Any) -> Any:
        return [*map(self._item, self._places[place])] if isinstance(place, slice) else self._item(self._places[place])


class LazyMap(Mapping[str, T]):
    def __init__(self, names: Callable[[], Collection[str]], item: Callable[[str], T]) -> None:
        self._names, self._item = names, item

    def __len__(self) -> int:
        return len(self._names())

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __getitem__(self, name: str) -> T:
        return self._item(name)
