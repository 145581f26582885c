"""`ladle import`: what the operator adds for everyone. Results go to standard output, and faults to standard error."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from actions.wording import counted, words
from engine import folders
from engine.datafiles import DataError
from engine.food.drafts import Draft
from engine.food.entries import Entry, entries_of
from engine.importers.faults import Fault, Refused
from engine.importers.files import read_file
from engine.importers.recipes import read_recipes
from engine.importers.tables.foods import read_foods
from engine.library import sort_shared
from engine.store.database import Database
from engine.store.foods import FoodBox
from engine.store.recipes import RecipeBox

LOGGED_EVERY = 2_000  # recipes, where there is no terminal to draw a bar on


def import_recipes(paths: Sequence[Path]) -> bool:
    """Whether every file could be used. The slow part holds no lock, so a server goes on answering."""
    files = [_recipes_in(path) for path in paths]
    drafts = [each for found in files for each in found if isinstance(each, Draft)]
    with closing(Database(folders.home())) as database:
        with database.transaction() as connection:
            found = sort_shared(RecipeBox(connection), drafts)
        _report([*(each for file in files for each in file if isinstance(each, Fault)), *found.faults])
        entries = _with_progress([*found.new.items(), *found.changed.items()])
        with database.transaction() as connection:
            RecipeBox(connection).put(entries)
    for entry in entries:
        for line in entry.unread:
            print(words("imports.unread", title=entry.draft.title, id=entry.card.id, line=line))
    skipped = sum(map(len, files)) - len(entries) - len(found.known)
    print(_tally("recipe", len(found.new), len(found.changed), len(found.known), skipped))
    if withheld := sum(not entry.card.understood for entry in entries):
        print(words("imports.withheld", recipes=counted(withheld, "recipe")))
    return all(any(isinstance(each, Draft) for each in file) for file in files) and len(found.faults) < len(drafts)


def import_foods(paths: Sequence[Path]) -> bool:
    foods, faults = read_foods([(path.name, read_file(path)) for path in paths])
    _report(faults)
    with closing(Database(folders.home())) as database, database.transaction() as connection:
        new, changed = FoodBox(connection).merge(foods)
    print(_tally("food", new, changed, len(foods) - new - changed, len(faults)))
    return bool(foods)


def remove_recipes(ids: Sequence[str]) -> None:
    with closing(Database(folders.home())) as database, database.transaction() as connection:
        box = RecipeBox(connection)
        if unknown := sorted(set(ids) - set(box.drafts(ids))):
            raise DataError(words("imports.unknown", ids=", ".join(unknown)))
        box.remove(ids)
    print(words("imports.removed", recipes=counted(len(set(ids)), "recipe")))


def _recipes_in(path: Path) -> list[Draft | Fault]:
    try:
        return [*read_recipes(path.name, read_file(path))]
    except Refused as error:
        return [Fault(place=str(path), cause=str(error).removeprefix(f"{path.name}: "))]


def _with_progress(drafts: Sequence[tuple[str, Draft]]) -> list[Entry]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reading", total=len(drafts))

        def advance(done: int, of: int) -> None:
            bar.update(task, completed=done)
            if bar.disable and not done % LOGGED_EVERY:
                print(words("own.progress", done=done, of=of), file=sys.stderr)

        return entries_of(drafts, advance)


def _report(faults: Sequence[Fault]) -> None:
    for fault in faults:
        print(f"ladle: {fault.place}: {fault.cause}", file=sys.stderr)


def _tally(noun: str, new: int, changed: int, known: int, skipped: int) -> str:
    return words("imports.tally", new=counted(new, noun), changed=changed, known=known, skipped=skipped)
