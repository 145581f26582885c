"""Allergens missed, and flagged falsely, in real recipes and on product labels.

    python -m benchmarks.allergen_flags DATA [--tune]

benchmarks/allergens holds model-written labels for recipes of allrecipes_with_nutrition and for the products, made by
reading each without sight of the vocabulary. `certain` must be flagged, and a flag that is not even `likely` is false.
"""

import csv
import gzip
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.food.catalogue import Catalogue
from engine.food.drafts import Draft
from engine.food.entries import recipe_of
from engine.food.vocabulary import vocabulary

LABELS = Path(__file__).with_name("allergens")
ON_PRODUCTS = {name: name for name in ("milk", "egg", "peanut", "wheat", "soy", "fish")} | {"tree nut": "tree nuts"}


@dataclass
class Labelled:
    draft: Draft
    certain: set[str]
    possible: set[str]


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig") as rows:
        return list(csv.DictReader(rows))


def as_labelled(draft: Draft, row: dict[str, str]) -> Labelled:
    certain, likely = (set(row[name].split(";")) - {""} for name in ("certain", "likely"))
    return Labelled(draft, certain, certain | likely)


def recipes(data: Path, half: str) -> Iterator[Labelled]:
    with gzip.open(data / "recipes" / "allrecipes_with_nutrition.jsonl.gz") as lines:
        by_id = {str(each["recipe_id"]): each for each in map(json.loads, lines)}
    for row in rows_of(LABELS / f"{half}.csv"):
        recipe = by_id[row["recipe_id"]]
        yield as_labelled(Draft(**{name: recipe[name] for name in ("title", "ingredients", "steps")}), row)


def products(data: Path, half: str, *, own_labels: bool) -> Iterator[Labelled]:
    """Their own labels cover seven allergens, so a flag for any other is not judged by them."""
    labels = {row["id"]: row for row in rows_of(LABELS / "products.csv")}
    unjudged = set(vocabulary().allergens.values()) - set(ON_PRODUCTS.values())
    for row in rows_of(data / "allergens" / "off_products_labelled.csv")[half == "report" :: 2]:
        draft = Draft(title="Product", ingredients=row["Ingredients"].split(","))
        stated = {ours for theirs, ours in ON_PRODUCTS.items() if row[f"helper column ({theirs})"].strip()}
        yield Labelled(draft, stated, stated | unjudged) if own_labels else as_labelled(draft, labels[row["Id"]])


def measure(name: str, labelled: list[Labelled], *, show: bool) -> None:
    catalogue = Catalogue([recipe_of(str(row), each.draft) for row, each in enumerate(labelled)], vocabulary())
    unflagged = missed = flags = false = 0
    for row, each in enumerate(labelled):
        flagged = set(catalogue.allergens(row))
        unflagged += len(each.certain - flagged)
        missed += len(each.certain - flagged) * bool(catalogue.understood[row])
        flags, false = flags + len(flagged), false + len(flagged - each.possible)
        if show and (each.certain - flagged or flagged - each.possible):
            recipe = catalogue.recipes[row]
            causes = {food for food in recipe.foods if vocabulary().allergens_in(food) - each.possible}
            print(f"    {recipe.title}: missed {each.certain - flagged}, false {flagged - each.possible} from {causes}")
            print(f"      {each.draft.ingredients if each.certain - flagged else recipe.mentioned}")
    print(f"{name}: {len(labelled)}, with {sum(len(each.certain) for each in labelled)} allergens")
    print(f"  missed, and would be served        {missed}")
    print(f"  not named, but withheld as unread  {unflagged - missed}")
    print(f"  false flags                        {false} of {flags}: {false / flags:.1%}")
    print(f"  withheld as unread                 {(~catalogue.understood).mean():.1%}")


def main() -> None:
    data, tuning = Path(sys.argv[1]), "--tune" in sys.argv
    half = "tune" if tuning else "report"
    measure("Recipes", list(recipes(data, half)), show=tuning)
    measure("Open Food Facts products, model-labelled", list(products(data, half, own_labels=False)), show=tuning)
    measure("Open Food Facts products, by their own labels", list(products(data, half, own_labels=True)), show=False)


if __name__ == "__main__":
    main()
