"""The words by which results are told, in a chat message and in a report."""

from typing import Literal

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.importers.patterns import Phrases
from engine.labs.results import Sex, Told


class Typed(Record):
    """The fields are described in the file."""

    kinds: dict[str, Phrases]
    names: dict[str, str]
    fasting_names: Phrases
    fed_names: Phrases
    home_names: Phrases
    home_tests: Phrases
    off_scale: dict[str, Told]
    everyday: Phrases
    telling: Phrases
    seldom: Phrases
    not_slips: Phrases
    usual: Phrases
    called_a_percentage: Phrases
    bounds: dict[str, Literal["<", ">"]]
    range_words: Phrases
    multiples: dict[str, str]
    counted: Phrases
    durations: Phrases
    numbered: Phrases
    rates: Phrases
    spoken: dict[str, int]
    after_spoken: Phrases
    days_ago: dict[str, int]
    days_in: dict[str, float]
    counts: dict[str, float]


class Printed(Record):
    """The fields are described in the file."""

    fields: dict[str, Phrases]
    sentence: Phrases
    methods: Phrases
    dates: dict[str, Phrases]
    patient: Phrases
    titles: Phrases
    sex_labels: Phrases
    sexes: dict[str, Sex]
    age_labels: Phrases
    particulars: Phrases
    notes: Phrases
    blood_headings: Phrases
    parts_of_urinalysis: Phrases
    other_specimens: Phrases
    own_words: Phrases
    columns: dict[str, Phrases]
    blanks: Phrases
    withdrawn: Phrases
    yes: Phrases
    no: Phrases


PRINTED = read(DATA / "importing" / "labs-reports.yml", Printed)
TYPED = read(DATA / "importing" / "labs-typed.yml", Typed)
