"""The files that people bring, made from a seed when they are first asked for."""

import csv
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import accumulate, cycle
from math import isnan
from pathlib import Path
from random import Random

from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from PIL import Image

from benchmarks.speed.homes import Home
from benchmarks.speed.sizes import Size
from engine.folders import PROJECT
from engine.food import usda
from engine.food.catalogue import shipped_catalogue
from engine.food.measures import NUTRIENTS

PHOTOS = PROJECT / "tests" / "photos"
RATINGS_EACH, FOODS_A_DAY, USUAL_FOODS = 100, 15, 2000
MEALS = ("Breakfast", "Lunch", "Dinner", "Snacks")
# A test's unit and usual range.
LAB_TESTS = {
    "Ferritin": ("ng/mL", 30, 150),
    "Haemoglobin": ("g/L", 130, 160),
    "Potassium": ("mmol/L", 3.6, 5),
    "Sodium": ("mmol/L", 136, 144),
    "Creatinine": ("umol/L", 60, 100),
    "Albumin": ("g/L", 36, 50),
    "ALT": ("U/L", 10, 40),
    "TSH": ("mIU/L", 0.5, 4),
    "Triglycerides": ("mmol/L", 0.6, 1.6),
    "Vitamin B12": ("pg/mL", 250, 900),
}
PATIENTS = {
    "Sex": ("F", "M"),
    "Age": range(25, 85),
    "Height (cm)": range(158, 185),
    "Weight (kg)": range(62, 95),
    "Allergies": ("none", "none", "peanuts", "sesame", "egg", "fish"),
    "Diet": ("", "", "vegetarian", "halal"),
    "Conditions": ("", "", "hypertension", "type 2 diabetes", "gout"),
}


@dataclass
class Inputs:
    """Each file has its own draws, so it is the same whichever others are made."""

    size: Size
    seed: int
    folder: Path

    def __post_init__(self) -> None:
        self.folder.mkdir()
        self.home = Home(self.folder / "home")

    def draws(self, purpose: str) -> Random:
        return Random(f"{self.seed} {self.size.name} {purpose}")

    @cached_property
    def recipes(self) -> Path:
        return self._recipes("recipes", self.size.recipes)

    @cached_property
    def more_recipes(self) -> Path:
        return self._recipes("more", self.size.recipes)

    @cached_property
    def own_recipes(self) -> Path:
        return self._recipes("own", self.size.own_recipes)

    @cached_property
    def ratings(self) -> Path:
        return self._ratings("rater")

    @cached_property
    def more_ratings(self) -> Path:
        return self._ratings("newcomer")

    @cached_property
    def foods(self) -> Path:
        rows = ([f"House {name}", *figures] for name, figures in self._foods("foods", self.size.foods))
        return self._table("foods", ["name", *NUTRIENTS], rows)

    @cached_property
    def diary(self) -> Path:
        """With every nutrient, as the widest exports have. It ends yesterday."""
        draws, usual = self.draws("diary"), self._foods("usual", USUAL_FOODS)
        rows = (
            [day, meal, name, *(figure and round(figure * share, 2) for figure in figures)]
            for day in self._days()
            for (name, figures), meal in zip(draws.sample(usual, FOODS_A_DAY), cycle(MEALS))
            for share in [draws.uniform(0.3, 1.2)]
        )
        return self._table("diary", ["date", "meal", "food", *NUTRIENTS], rows)

    @cached_property
    def weights(self) -> Path:
        draws = self.draws("weights")
        return self._table(
            "weights", ["date", "weight_kg"], ([day, f"{draws.gauss(82, 0.5):.1f}"] for day in self._days())
        )

    @cached_property
    def labs(self) -> Path:
        """A page for each month."""
        draws, path = self.draws("labs"), self.folder / "labs.pdf"
        with rc_context({"pdf.fonttype": 42}), PdfPages(path) as document:
            for month in range(self.size.lab_pages):
                page = Figure((8, 11))
                page.text(0.1, 0.93, f"Collected: {_today() - timedelta(30 * month + 1):%d %b %Y}")
                for row, (name, (unit, low, high)) in enumerate(LAB_TESTS.items()):
                    for column, cell in enumerate([name, f"{draws.uniform(low, high):.1f}", unit, f"{low} - {high}"]):
                        page.text(0.1 + 0.2 * column, 0.88 - 0.03 * row, cell)
                document.savefig(page)
        return path

    @cached_property
    def before(self) -> Path:
        return self._photo("lunch-before", self.folder / "before.jpg", self.size.photo_megapixels)

    @cached_property
    def after(self) -> Path:
        return self._photo("lunch-after", self.folder / "after.jpg", self.size.photo_megapixels)

    @cached_property
    def trays(self) -> Path:
        (folder := self.folder / "trays").mkdir()
        for bed, meal in zip(range(self.size.trays), cycle(("lunch", "ward"))):
            for moment in ("before", "after"):
                self._photo(f"{meal}-{moment}", folder / f"bed{bed}_{moment}.jpg", megapixels=1)
        return folder

    @cached_property
    def patients(self) -> Path:
        draws = self.draws("patients")
        rows = ([f"Patient {bed}", *map(draws.choice, PATIENTS.values())] for bed in range(self.size.patients))
        return self._table("patients", ["Name", *PATIENTS], rows)

    def weighings(self, series: str) -> Path:
        """One of the two series of eleven weighed photos."""
        header, *rows = csv.reader((PHOTOS / "site" / "weights.csv").read_text().splitlines())
        return self._table(f"weighings-{series}", header, (row for row in rows if row[0].startswith(series)))

    def _recipes(self, name: str, count: int) -> Path:
        """Shipped ones, with other weights and a line from another, so that no two are alike."""
        draws, shipped, recipes = self.draws(name), shipped_catalogue().recipes, []
        for number in range(count):
            recipe, extra = draws.choice(shipped), draws.choice(draws.choice(shipped).ingredients)
            lines = [
                re.sub(r"^\d+(?= (g|ml) )", lambda amount: f"{int(amount[0]) * draws.uniform(0.8, 1.3):.0f}", line.text)
                for line in (*recipe.ingredients, extra)
            ]
            recipes.append(
                {"@type": "Recipe", "identifier": f"{name}-{number}", "name": f"{recipe.title} with {extra.food}"}
                | {"recipeIngredient": lines, "recipeInstructions": recipe.steps}
                | {"recipeYield": recipe.servings, "totalTime": f"PT{recipe.minutes}M"}
            )
        (path := self.folder / f"{name}.json").write_text(json.dumps(recipes))
        return path

    def _ratings(self, name: str) -> Path:
        """A recipe's fame falls with the square root of its rank."""
        draws, ids = self.draws(name), [*shipped_catalogue().rows, *(f"recipes-{n}" for n in range(self.size.recipes))]
        fame = [*accumulate(rank**-0.5 for rank in draws.sample(range(1, len(ids) + 1), len(ids)))]
        rows = (
            [f"{name} {number}", recipe, draws.choice((2, 3, 4, 4, 5, 5, 5))]
            for number in range(self.size.raters)
            for recipe in [*dict.fromkeys(draws.choices(ids, cum_weights=fame, k=2 * RATINGS_EACH))][:RATINGS_EACH]
        )
        return self._table(f"{name}s", ["user", "recipe_id", "rating"], rows)

    def _foods(self, purpose: str, count: int) -> list[tuple[str, list[float | None]]]:
        foods = self.draws(purpose).sample([*usda.foods().values()], count)
        return [(each.description, [None if isnan(n) else n for n in each.figures.tolist()]) for each in foods]

    def _days(self) -> list[date]:
        return [_today() - timedelta(back) for back in range(self.size.diary_days, 0, -1)]

    def _photo(self, name: str, path: Path, megapixels: float) -> Path:
        with Image.open(PHOTOS / f"{name}.jpg") as photo:
            scale = (megapixels * 1e6 / photo.width / photo.height) ** 0.5
            enlarged = photo.resize((round(photo.width * scale), round(photo.height * scale)))
        enlarged.save(path, quality=self.draws(path.name).randint(88, 95))
        return path

    def _table(self, name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Path:
        with (path := self.folder / f"{name}.csv").open("w", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        return path


def _today() -> date:
    return datetime.now().astimezone().date()
