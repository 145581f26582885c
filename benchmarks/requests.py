"""How often Ladle picks the one right meal of five, against plain sentence similarity (Recipe-MPR).

    python -m benchmarks.requests UTTERANCES_FOLDER [--tune]

Each request is a new person's first message to the whole assistant. The requirements that it leaves are then put to
the five options, which are read as imported recipes are. A request that gets no search counts as wrong. The halves
are those of benchmarks/language.py, and only the tuning half shows its misses.

An option gives no time, cost or nutrients, and many misses need knowledge of the world. Embedding each aspect apart,
matching word by word and adding the whole request as a wish gain nothing. No reranking model has been tried.
"""

import argparse
import asyncio
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.stats import bootstrap

from actions.dialogue import SLOT, Dialogue
from actions.meals.repairs import given_up
from benchmarks.language import Row, half_of
from bot.assistant import Assistant
from bot.messages import Message
from engine.advice.ranking import shortlist
from engine.advice.repair import Change, Repair
from engine.advice.search import Search
from engine.food.cards import card_of
from engine.food.catalogue import Catalogue, shipped_catalogue
from engine.food.drafts import Draft
from engine.food.entries import recipe_of
from engine.food.meanings import by_title
from engine.food.mentions import foods_in_title
from engine.food.shelves import Shelf
from engine.food.vocabulary import vocabulary
from engine.meaning import embed
from engine.requirements import Requirement
from engine.store.accounts import Account
from engine.store.directory import named
from engine.store.transcripts import PRIVATE


async def requirements_of(assistant: Assistant, text: str) -> list[Requirement] | None:
    """None if no meals were searched for."""
    person = named(text)
    if (await assistant.handle(person, Message(text=text))).matches is None:
        return None
    with assistant.database.transaction() as connection:
        account = Account.open(connection, person)
        request = Dialogue.model_validate_json(account.conversation(PRIVATE)["slots"][SLOT]).request
        profile = account.profile()
    return [
        *request.requirements,
        *profile.requirements_of(profile.table(away=request.away, joining=request.joining), date.min),
    ]


def catalogue_of(descriptions: Sequence[str]) -> Catalogue:
    """An option is one line, which is its title. Each food in it gets the same weight.

    With no servings and no time, its cost, minutes and nutrients are unknown.
    """
    recipes = []
    for number, line in enumerate(descriptions):
        foods = tuple(f"100 g {food}" for food in sorted(foods_in_title(line, vocabulary())))
        recipes.append(recipe_of(str(number), Draft(title=line, ingredients=foods or (line,))))
    cards = [card_of(recipe, vocabulary()) for recipe in recipes]
    return shipped_catalogue().of([Shelf(cards, recipes, lambda: by_title(recipes), vocabulary())])


def by_ladle(requirements: Sequence[Requirement], descriptions: Sequence[str]) -> int:
    """The best by its score of those that fit. If none does, of those that the least painful repairs let in."""
    search = Search(catalogue := catalogue_of(descriptions), requirements)

    def pain(row: int) -> tuple[int, int, float]:
        """A limit on a figure that is unknown is broken by all alike."""
        distances = np.array([each.ask.distance(catalogue)[row] for each in search.broken_by(row)])
        return len(search.forbids(row)), len(distances), distances[np.isfinite(distances)].sum()

    pains = [pain(row) for row in range(len(catalogue))]
    nearest = [row for row, each in enumerate(pains) if each == min(pains)]
    broken = dict.fromkeys(each for row in nearest for each in search.broken_by(row))
    repair = Repair(changes=tuple(Change(requirement=each) for each in broken), count=len(nearest))
    best, _ = shortlist(Search(catalogue, [*repair.apply(requirements), *given_up(repair)]), np.array(nearest), 1)
    return int(best[0])


def by_similarity(text: str, descriptions: Sequence[str]) -> int:
    return int(np.argmax(embed(descriptions) @ embed([text])[0]))


async def judge(assistant: Assistant, row: Row, *, show_miss: bool) -> tuple[bool, bool]:
    """Whether similarity is right, and whether Ladle is."""
    ids, descriptions = zip(*sorted(row["options"].items()), strict=True)  # the file puts the right one first
    requirements = await requirements_of(assistant, row["text"])
    chosen = None if requirements is None else ids[by_ladle(requirements, descriptions)]
    if show_miss and chosen != row["answer"]:
        print(f"{row['text']}\n  chose {row['options'].get(chosen)}\n  right {row['options'][row['answer']]}")
    return ids[by_similarity(row["text"], descriptions)] == row["answer"], chosen == row["answer"]


async def run(folder: Path, *, tuning: bool) -> None:
    with TemporaryDirectory() as home:
        assistant, rows = Assistant(Path(home)), half_of(folder / "recipe_requests.jsonl", tuning=tuning)
        plain, ladle = np.array([await judge(assistant, row, show_miss=tuning) for row in rows]).T
    low, high = bootstrap(
        (ladle, plain), lambda ours, theirs: ours.sum() / theirs.sum(), paired=True, method="percentile", random_state=0
    ).confidence_interval
    for name, hits in (("MiniLM similarity", plain), ("Ladle", ladle)):
        print(f"{hits.mean():7.1%}  {hits.sum():>3} of {len(hits)}  {name}")
    print(f"{ladle.sum() / plain.sum():7.2f}  times as many (95% interval {low:.2f} to {high:.2f}, paired bootstrap)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tune", action="store_true", help="run the tuning half, and show its misses")
    options = parser.parse_args()
    asyncio.run(run(options.folder, tuning=options.tune))


if __name__ == "__main__":
    main()
