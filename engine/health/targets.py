"""How much of a nutrient someone needs in a day, and how much they may have."""

from engine.datafiles import Record

ENERGY = "energy_kcal"
NEAR_ENOUGH = 0.1  # a smaller miss is within what foods of one name differ by


class Bound(Record):
    daily: float
    meal: float | None = None  # the most in one meal, where a ceiling holds for each
    rule: str = ""  # the guideline that set it; "clinician" or "own" for a DailyLimit; empty for a reference value


class Target(Record):
    """A day's food should come between `aim` and `ease`, and must come between `floor` and `ceiling`."""

    aim: float | None = None
    ease: float | None = None  # more is not wanted, though it is allowed
    floor: Bound | None = None
    ceiling: Bound | None = None
    weight: float = 0  # W of Diet-Right's equation 6, from -1 (the less the better) to 1 (the more the better)


Targets = dict[str, Target]  # by the keys of data/measures.yml


def furthest(misses: dict[str, float]) -> tuple[str, ...]:
    """The nutrients that miss their targets by a share worth naming, the furthest first."""
    return tuple(sorted((name for name in misses if misses[name] > NEAR_ENOUGH), key=lambda name: -misses[name]))
