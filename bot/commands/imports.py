"""`ladle import` and `ladle remove`: what the operator adds for everyone. Faults go to standard error."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from actions.wording import counted, listed, some_of, words
from bot.commands import store
from bot.commands.inputs import read_paths
from bot.commands.outputs import complain, refusing
from bot.peers import News, peers_of
from bot.progress import showing_progress
from engine.datafiles import DataError
from engine.food.catalogue import shipped_catalogue
from engine.food.entries import entries_of, id_of
from engine.food.tables import merged
from engine.importers.faults import Fault
from engine.importers.files import File
from engine.importers.foods import read_foods
from engine.importers.ratings.files import read_ratings
from engine.importers.recipes.files import read_recipes
from engine.library import sort_shared
from engine.store.foods import FoodBox
from engine.store.ratings import store_ratings
from engine.store.recipes import RecipeBox


def import_recipes(paths: Sequence[Path]) -> bool:
    """Whether every path could be used. The slow part holds no lock, so a server goes on answering."""
    with showing_progress() as progress:
        drafts, faults, all_used = read_paths(paths, read_recipes, progress)
        pairs = [(id_of(draft, own=False), draft) for draft in drafts]
        with store.transaction() as connection:
            stored = RecipeBox(connection).drafts(dict(pairs))
        found = sort_shared(pairs, stored)
        entries = entries_of([*found.new.items(), *found.changed.items()], progress.reading)
        with store.transaction() as connection:
            RecipeBox(connection).put(entries)
    for entry in (entry for entry in entries if entry.unread):
        print(words("imports.unread", title=entry.draft.title, id=entry.card.id), *entry.unread, sep="\n  ")
    _report("recipe", len(found.new), len(found.changed), len(found.known), [*faults, *found.faults])
    if withheld := sum(not entry.card.understood for entry in entries):
        print(words("imports.withheld", recipes=counted(withheld, "recipe")))
    return all_used and len(found.faults) < len(drafts)


def import_foods(paths: Sequence[Path]) -> bool:
    with showing_progress() as progress:
        found, faults, all_used = read_paths(paths, read_foods, progress)
    foods = merged(found)
    with store.transaction() as connection:
        new, changed = FoodBox(connection).merge(foods)
    _report("food", new, changed, len(foods) - new - changed, faults)
    return all_used


def import_ratings(path: Path) -> None:
    with store.opened() as database, showing_progress() as progress:
        with database.snapshot() as connection:
            recipe_ids = {*RecipeBox(connection).ids(), *shipped_catalogue().rows}
        with refusing(path):
            found = read_ratings(str(path), File.at(path).read(), recipe_ids)
        tally = store_ratings(database, found.by_user, progress.saving)
        with closing(peers_of(database)) as servers:
            servers.tell(News(kind="ratings"))
    complain(found.faults)
    if not found.by_user:
        raise DataError(f"{path}: {words('imports.no_rows', skipped=found.skipped)}")
    rated = Counter(each.stars is not None for opinions in found.by_user.values() for each in opinions.values())
    ratings, cooked, users = counted(rated[True], "rating"), counted(rated[False], "recipe"), len(found.by_user)
    print(words("imports.ratings", ratings=ratings, cooked=cooked, users=counted(users, "user"), new=tally.new_people))
    if found.unread_headings:
        print(words("imports.unread_columns", headings=listed(some_of(found.unread_headings, 10))))
    _tally("opinion", tally.new, tally.changed, tally.known, found.skipped)


def remove_recipes(ids: Sequence[str]) -> None:
    with store.transaction() as connection:
        box = RecipeBox(connection)
        if unknown := sorted(set(ids) - set(box.drafts(ids))):
            raise DataError(words("imports.unknown", ids=listed(unknown, "or")))
        box.remove(ids)
    print(words("imports.removed", what=counted(len(set(ids)), "recipe")))


def remove_foods(tables: Sequence[str]) -> None:
    with store.transaction() as connection:
        box = FoodBox(connection)
        if unknown := sorted(set(tables) - (known := box.table_names())):
            raise DataError(
                words("imports.no_table", names=listed(unknown, "or"), known=listed(sorted(known)) or "none")
            )
        count = box.remove(tables)
    print(words("imports.removed", what=counted(count, "food")))


def _report(noun: str, new: int, changed: int, known: int, faults: Sequence[Fault]) -> None:
    complain(faults)
    _tally(noun, new, changed, known, len(faults))


def _tally(noun: str, new: int, changed: int, known: int, skipped: int) -> None:
    print(words("imports.tally", new=counted(new, noun), changed=changed, known=known, skipped=skipped))
