"""What is wrong with something that was to be imported."""

from engine.datafiles import DataError, Record


class Fault(Record):
    """One record that cannot be read. The others in its file still can."""

    place: str  # as a person would look for it: "mine.json, recipe 12 (Plum cake)"
    cause: str


class Refused(DataError):
    """A whole file is too large, or of no kind that Ladle reads."""
