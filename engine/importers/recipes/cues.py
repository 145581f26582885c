"""The words by which the parts of a recipe are told apart."""

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.importers.patterns import Phrases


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


CUES = read(DATA / "importing" / "cues.yml", Cues)
