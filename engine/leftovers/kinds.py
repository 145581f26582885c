"""The kinds of dish that can be told apart by sight."""

from engine.datafiles import Record, read
from engine.folders import DATA


class Kind(Record):
    is_liquid: bool = False


KINDS = read(DATA / "leftovers" / "kinds.yml", dict[str, Kind])
