"""Importing 7,577 real recipes, and advising from 100,000.

    python -m benchmarks.catalogue DATA [RECIPES]

The large catalogue is those recipes over and over under new ids, which costs a search what different ones would.
"""

import asyncio
import gzip
import json
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from threadpoolctl import threadpool_limits

from benchmarks.speed.conversations import held_out
from benchmarks.speed.homes import Home
from benchmarks.speed.interfaces import json_lines
from engine.advice.meals import recommend
from engine.advice.repair import minimal_conflict, repairs
from engine.advice.search import Search
from engine.advice.versions import swap_repairs
from engine.asks import Evokes, Leans, Limit, Term, With, Without
from engine.food.catalogue import Catalogue
from engine.food.diets import DIETS
from engine.food.entries import entries_of
from engine.food.measures import MEASURES
from engine.library import Library
from engine.requirements import Requirement, allergy, diet, firm, wish
from engine.store.database import Database
from engine.store.recipes import RecipeBox

LARGE = 100_000
REQUESTS = 1000
MOODS = ["warm", "light", "crunchy", "festive", "rustic", "bright", "rich", "simple", "sticky", "tangy"]


def as_schema_org(data: Path) -> Iterator[dict[str, object]]:
    with gzip.open(data / "recipes" / "allrecipes_with_nutrition.jsonl.gz") as lines:
        for recipe in map(json.loads, lines):
            yield {
                "@type": "Recipe",
                "identifier": str(recipe["recipe_id"]),
                "name": recipe["title"],
                "recipeIngredient": recipe["ingredients"],
                "recipeInstructions": [{"@type": "HowToStep", "text": step} for step in recipe["steps"]],
                "recipeYield": recipe["servings"],
                "totalTime": f"PT{recipe['total_min'] or 0:.0f}M",
            }


def write_recipes(data: Path, home: Path) -> Path:
    (file := home / "recipes.json").write_text(json.dumps([*as_schema_org(data)]))
    return file


def import_recipes(file: Path, home: Path) -> None:
    asyncio.run(Home(home).run("import", "recipes", file))


def multiplied(home: Path, size: int) -> Catalogue:
    """The shipped recipes, and this many of the imported ones and their copies."""
    database = Database(home)
    with database.transaction() as connection:
        box = RecipeBox(connection)
        entries = entries_of([*box.drafts().items()])
        copies = (entries[number % len(entries)] for number in range(size - len(entries)))
        box.put([replace(each, card=replace(each.card, id=f"copy-{number}")) for number, each in enumerate(copies)])
    with database.transaction() as connection:
        return Library().shared(connection)


def requests(catalogue: Catalogue) -> Iterator[list[Requirement]]:
    """Each kind of requirement comes with its own chance, so that about a third of requests need a repair."""
    random, vocabulary = Random(0), catalogue.vocabulary
    recipes = [catalogue.recipes[row] for row in random.sample(range(len(catalogue)), 300)]
    foods = [Term.of(food) for recipe in recipes for food in recipe.foods]
    tags = [Term.of(tag) for recipe in recipes for tag in recipe.tags if vocabulary.facet(tag) != "equipment"]

    def limit(measure: str) -> Limit:
        return Limit(measure=measure, direction="less", value=round(MEASURES[measure].high * random.uniform(0.1, 1)))

    kinds: list[tuple[float, Callable[[], Requirement]]] = [
        *[(0.35, lambda: allergy(Term.of(random.choice(sorted(vocabulary.allergens)))))] * 2,
        (0.5, lambda: diet(random.choice(sorted(DIETS)))),
        (0.5, lambda: firm(Without(term=random.choice(foods)))),
        (0.6, lambda: firm(With(any_of=(random.choice(foods),)))),
        (0.7, lambda: firm(With(any_of=(random.choice(tags),)))),
        (0.6, lambda: firm(limit("minutes"))),
        (0.4, lambda: firm(limit(random.choice(["cost", "energy_kcal", "sodium_mg", "fat_g"])))),
        (0.3, lambda: wish(With(any_of=(random.choice(foods),)))),
        (0.3, lambda: wish(Leans(measure="protein_g", direction="more"))),
        (0.3, lambda: wish(Evokes(text=" ".join(random.sample(MOODS, 3))))),
    ]
    for _ in range(REQUESTS):
        yield [make() for chance, make in kinds if random.random() < chance]


def advise(catalogue: Catalogue) -> None:
    times: dict[str, list[float]] = {"recommendation": [], "repair": []}
    for requirements in requests(catalogue):
        start = time.perf_counter()
        if (search := Search(catalogue, requirements)).count:
            recommend(search, 3)
        else:
            minimal_conflict(search), swap_repairs(search), repairs(search)
        times["recommendation" if search.count else "repair"].append((time.perf_counter() - start) * 1000)
    for name, taken in times.items():
        print(f"  a {name}, of {len(taken)}: median {np.median(taken):.1f} ms, p95 {np.percentile(taken, 95):.1f} ms")


async def chat(home: Home) -> None:
    start = time.perf_counter()
    async with json_lines(home) as lines:
        print(f"`ladle chat --json` gave its first reply after {time.perf_counter() - start:.1f} s")
        (await held_out(lines)).show()
        print(f"\nMemory afterwards: {psutil.Process(lines.process.pid).memory_info().rss / 1e6:.0f} MB")


def main() -> None:
    threadpool_limits(1)  # as in the bot
    data, size = Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else LARGE
    with TemporaryDirectory() as home:
        file = write_recipes(data, Path(home))
        for occasion in ("", " again"):
            start = time.perf_counter()
            import_recipes(file, Path(home))
            print(f"importing the recipes{occasion}: {time.perf_counter() - start:.1f} s")
        catalogue = multiplied(Path(home), size)
        print(f"with {len(catalogue):,} recipes, in the engine")
        catalogue.meaning(0)
        advise(catalogue)
        asyncio.run(chat(Home(Path(home))))


if __name__ == "__main__":
    main()
