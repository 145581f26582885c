"""`ladle import`: what the operator adds for everyone. Results go to standard output, and faults to standard error."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection

from actions.wording import counted, listed, some_of, words
from bot.commands.outputs import complain
from bot.peers import News, peers_of
from bot.progress import Progress, showing_progress
from engine import folders
from engine.datafiles import DataError
from engine.food.catalogue import shipped_catalogue
from engine.food.entries import entries_of, id_of
from engine.food.tables import merged
from engine.importers.faults import Fault, Refused, fault
from engine.importers.files import File, files_at
from engine.importers.foods import read_foods
from engine.importers.ratings.files import read_ratings
from engine.importers.recipes.files import read_recipes
from engine.library import sort_shared
from engine.store.database import Database
from engine.store.foods import FoodBox
from engine.store.ratings import store_ratings
from engine.store.recipes import RecipeBox

T = TypeVar("T")

LONGEST_NAME = 200


def import_recipes(paths: Sequence[Path]) -> bool:
    """Whether every path could be used. The slow part holds no lock, so a server goes on answering."""
    with showing_progress() as progress:
        drafts, faults, all_used = read_paths(paths, read_recipes, progress)
        pairs = [(id_of(draft, own=False), draft) for draft in drafts]
        with _transaction() as connection:
            stored = RecipeBox(connection).drafts(dict(pairs))
        found = sort_shared(pairs, stored)
        entries = entries_of([*found.new.items(), *found.changed.items()], progress.reading)
        with _transaction() as connection:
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
    with _transaction() as connection:
        new, changed = FoodBox(connection).merge(foods)
    _report("food", new, changed, len(foods) - new - changed, faults)
    return all_used


def import_ratings(path: Path) -> None:
    with closing(Database(folders.home())) as database, showing_progress() as progress:
        with database.snapshot() as connection:
            recipe_ids = {*RecipeBox(connection).ids(), *shipped_catalogue().rows}
        try:
            found = read_ratings(str(path), File.at(path).read(), recipe_ids)
        except Refused as error:
            raise DataError(f"{path}: {error}") from error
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
    with _transaction() as connection:
        box = RecipeBox(connection)
        if unknown := sorted(set(ids) - set(box.drafts(ids))):
            raise DataError(words("imports.unknown", ids=listed(unknown, "or")))
        box.remove(ids)
    print(words("imports.removed", what=counted(len(set(ids)), "recipe")))


def remove_foods(tables: Sequence[str]) -> None:
    with _transaction() as connection:
        box = FoodBox(connection)
        if unknown := sorted(set(tables) - (known := box.table_names())):
            raise DataError(
                words("imports.no_table", names=listed(unknown, "or"), known=listed(sorted(known)) or "none")
            )
        count = box.remove(tables)
    print(words("imports.removed", what=counted(count, "food")))


def check_user(user: str) -> None:
    if not 0 < len(user) <= LONGEST_NAME or not user.isprintable():
        raise DataError(words("labs.bad_user", most=LONGEST_NAME))


def read_paths(
    paths: Sequence[Path], reader: Callable[[str, bytes], Iterable[T | Fault]], progress: Progress
) -> tuple[list[T], list[Fault], bool]:
    """The good records, the bad ones, and whether every path gave a good one."""
    by_path = [
        [each for file in files_at(path) for each in progress.finding(file.records(reader))]
        or [fault(str(path), words("imports.nothing"))]
        for path in paths
    ]
    found = [each for records in by_path for each in records]
    return (
        [each for each in found if not isinstance(each, Fault)],
        [each for each in found if isinstance(each, Fault)],
        not any(all(isinstance(each, Fault) for each in records) for records in by_path),
    )


@contextmanager
def _transaction() -> Iterator[Connection]:
    with closing(Database(folders.home())) as database, database.transaction() as connection:
        yield connection


def _report(noun: str, new: int, changed: int, known: int, faults: Sequence[Fault]) -> None:
    complain(faults)
    _tally(noun, new, changed, known, len(faults))


def _tally(noun: str, new: int, changed: int, known: int, skipped: int) -> None:
    print(words("imports.tally", new=counted(new, noun), changed=changed, known=known, skipped=skipped))
