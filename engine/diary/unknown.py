"""What a list of foods names that is no known food, so that it can be asked about."""

from collections.abc import Sequence

from engine.diary.foods import Mention
from engine.diary.foods.cutting import parts_of
from engine.diary.foods.spelling import is_strange
from engine.diary.foods.words import harmless, plain

MOST_WORDS = 3  # in a name, where more are an aside


def unknown_in(text: str, mentions: Sequence[Mention]) -> list[str]:
    """A strange word counts anywhere, and plain English only as an item of the list."""
    names = []
    for place, part in enumerate(parts_of(text)):
        words = [each for each in plain(part.words) if each.text not in harmless()]
        if not words or part.absent or any(each.start < part.end and part.start < each.end for each in mentions):
            continue
        name = text[words[0].start : words[-1].end]
        is_listed = (not place or part.joint == "and") and not name.endswith(("ed", "ly", "ing"))
        if len(words) <= MOST_WORDS and (is_listed or any(is_strange(each) for each in words)):
            names.append(name)
    return names
