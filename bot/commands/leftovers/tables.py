"""What training and evaluating share: reading the table of weighings, and going through its photos."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from actions.wording import counted, quoted, some_of, words
from bot.commands.leftovers.threads import in_parallel
from bot.commands.outputs import complain, note
from bot.progress import showing_progress
from engine.importers.faults import Refused
from engine.importers.files import File
from engine.importers.weighings.files import WeighedPhoto, Weighings, read_weighings

T = TypeVar("T")

MOST_FAULTS_SHOWN = 20


def read_table(table: Path, photos: Path | None) -> Weighings:
    found = read_weighings(str(table), File.at(table).read(), photos or table.parent)
    complain(found.faults[:MOST_FAULTS_SHOWN])
    if found.faults:
        note(words("canteen.skipped", rows=counted(len(found.faults), "row")))
    if found.unread_headings:
        note(words("canteen.unread_columns", headings=quoted(some_of(found.unread_headings, 10))))
    if not found.photos:
        raise Refused(words("canteen.no_rows"))
    return found


def through(photos: Sequence[WeighedPhoto], work: Callable[[WeighedPhoto], T]) -> list[T]:
    results: list[T] = []
    with showing_progress() as progress, in_parallel(work, photos) as coming:
        for each in coming:
            results.append(each)
            progress.tell("canteen.looking", done=len(results), of=len(photos))
    return results
