"""The words by which the parts of a recipe are told apart."""

import re
from collections.abc import Iterable

from engine.datafiles import Record, read
from engine.folders import DATA

Phrases = tuple[str, ...]


class Cues(Record):
    """The fields are described in the file."""

    ingredients_headings: Phrases
    steps_headings: Phrases
    notes_headings: Phrases
    furniture: Phrases
    servings_labels: Phrases
    serving_words: Phrases
    wholes: Phrases
    total_time_labels: Phrases
    part_time_labels: Phrases
    keyword_labels: Phrases
    source_labels: Phrases
    minutes_in: dict[str, float]
    numbers: dict[str, float]
    units: Phrases
    not_foods: Phrases
    preparations: Phrases
    cooking_verbs: Phrases
    verbs_that_name_foods: Phrases
    step_openers: Phrases
    saving_verbs: Phrases
    other_lists: Phrases
    needs: Phrases
    speakers: Phrases
    fillers: Phrases
    requests: Phrases
    talk_openers: Phrases


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, ending where a word ends. A `*` stands for the rest of a word."""
    patterns = (
        re.escape(phrase).replace(r"\*", r"\w*").replace("'", "['’]?")
        for phrase in sorted(phrases, key=len, reverse=True)
    )
    return rf"(?:{'|'.join(patterns)})(?![^\W\d])"


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


CUES = read(DATA / "importing" / "cues.yml", Cues)
