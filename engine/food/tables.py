"""Foods from the tables that people import."""

from engine.datafiles import Record


class Food(Record):
    """Known by its table, code and name together, since CoFID gives one code to two foods."""

    table: str  # "CoFID", or the stem of a plain table's file name
    code: str  # empty where the table has none
    name: str
    nutrients: dict[str, float]  # in 100 g, by the keys of measures.yml; an unknown one is left out
