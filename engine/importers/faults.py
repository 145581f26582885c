"""What is wrong with something that was to be imported."""

from engine.datafiles import Record
from engine.importers.cleaning import one_line

_TITLE_CHARACTERS_IN_A_PLACE = 60


class Fault(Record):
    """One record that cannot be read. The others in its file still can."""

    place: str  # as a person would look for it: "mine.json, recipe 12 (Plum cake)"
    cause: str


class Refused(Exception):
    """A whole file is too large, or of no kind that Ladle reads. The message is the cause alone."""


def fault(place: str, cause: str, *, title: str = "") -> Fault:
    """Fit to print, though it quotes the file."""
    title = one_line(title[:_TITLE_CHARACTERS_IN_A_PLACE])
    return Fault(place=one_line(f"{place} ({title})" if title else place), cause=one_line(cause))
