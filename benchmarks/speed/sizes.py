"""How much there is of everything."""

from dataclasses import asdict, dataclass, replace


@dataclass(frozen=True, kw_only=True)
class Size:
    name: str
    recipes: int = 1  # that the operator imports
    raters: int = 1  # with a hundred ratings each
    foods: int = 1
    own_recipes: int = 1
    diary_days: int = 1  # with fifteen foods and a weight each
    lab_pages: int = 1
    photo_megapixels: float = 0.3
    trays: int = 1
    patients: int = 1
    plan_days: int = 1
    members: int = 1
    characters: int = 1

    def __str__(self) -> str:
        figures = (f"{name.replace('_', ' ')} {count:,g}" for name, count in self.counts().items())
        return f"{self.name}: {', '.join(figures)}"

    def counts(self) -> dict[str, float]:
        return {name: count for name, count in asdict(self).items() if name != "name"}


LEAST = Size(name="One record")
SMALL = Size(
    name="Small",
    recipes=400,
    raters=400,
    foods=300,
    own_recipes=100,
    diary_days=365,
    lab_pages=2,
    photo_megapixels=1.2,
    trays=1,
    patients=4,
    plan_days=3,
    members=2,
    characters=400,
)
_TENFOLD = {name: 10 * count for name, count in SMALL.counts().items()}
LARGE = replace(SMALL, name="Ten times", **_TENFOLD | {"plan_days": 28})  # which is the longest plan
