"""Foods from the tables that people import."""

from collections.abc import Iterable

from engine.datafiles import Record


class Food(Record):
    """Known by its table, code and name together, since CoFID gives one code to two foods."""

    table: str  # "CoFID", or the stem of a plain table's file name
    code: str  # empty where the table has none
    name: str
    nutrients: dict[str, float]  # in 100 g, by the keys of measures.yml; an unknown one is left out

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.table, self.code, self.name


def merged(foods: Iterable[Food]) -> list[Food]:
    """Each food once, with the nutrients from all its sheets. Of two figures for one nutrient, the later stands."""
    found: dict[tuple[str, str, str], Food] = {}
    for food in foods:
        earlier = found.get(food.identity)
        found[food.identity] = (
            food.model_copy(update={"nutrients": earlier.nutrients | food.nutrients}) if earlier else food
        )
    return list(found.values())
