"""A burger without its bun, which the tables lack: the whole, less a bun."""

from collections.abc import Collection

from engine.diary.foods.descriptions import costs_of
from engine.diary.foods.everyday import everyday
from engine.diary.foods.kinds import kinds
from engine.diary.foods.matching import Match
from engine.diary.foods.table import table
from engine.diary.foods.weighing import usual_grams

NO_BUN = frozenset(["-bun", "-bread", "-roll"])
MOST_SHARE = 0.45  # of the whole's weight that is bread


def lacks_its_bun(found: Match | None, said: Collection[str]) -> bool:
    if not found or found.imported or found.food.kind != "sandwich":
        return False
    return not NO_BUN.isdisjoint(said) and NO_BUN.isdisjoint(costs_of(found.food.row))


def without_bun(found: Match) -> Match:
    whole_g, bun = usual_grams(found), table().in_100_g(everyday()["bun",].row)
    share = min(kinds()["roll"].g["piece"] / whole_g, MOST_SHARE)
    whole = table().in_100_g(found.food.row)
    left = {name: max(value - share * bun.get(name, 0), 0) / (1 - share) for name, value in whole.items()}
    return found._replace(food=found.food._replace(grams={"piece": whole_g * (1 - share)}, differs=left))
