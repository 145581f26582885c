"""What a list of foods names that is no known food, so that it can be asked about."""

from collections.abc import Sequence

from engine.diary.foods import Mention
from engine.diary.foods.cutting import parts_of
from engine.diary.foods.parts import Part
from engine.diary.foods.spelling import is_strange
from engine.diary.foods.table import table
from engine.diary.foods.words import Word, harmless, not_foods, plain, wording
from engine.food.vocabulary import vocabulary

MOST_WORDS = 3  # in a name, where more are an aside


def unknown_in(text: str, mentions: Sequence[Mention]) -> list[str]:
    names = []
    for place, part in enumerate(parts_of(text)):
        words = [each for each in plain(part.words) if each.text not in harmless()]
        if not words or part.absent or any(each.start < part.end and part.start < each.end for each in mentions):
            continue
        if mentions and all(map(_says_where_from, words)):
            continue
        if _is_a_name(part, words, is_listed=not place or part.joint == "and"):
            names.append(text[words[0].start : plain(part.words)[-1].end])
    return names


def _says_where_from(word: Word) -> bool:
    """As in "had Chinese, chow mein and rice"."""
    topic = vocabulary().find(word.typed)
    return word.text in not_foods() or (topic is not None and topic.facet == "cuisine")


def _is_a_name(part: Part, words: Sequence[Word], *, is_listed: bool) -> bool:
    """A strange word counts anywhere. Plain English must be an item of the list, and counted or a word of food."""
    from_its_start = (each for each in part.words if each.start >= words[0].start)
    if len(words) > MOST_WORDS or any(each.typed in wording().of_clauses for each in from_its_start):
        return False
    last = words[-1]
    is_a_noun = (part.has_amount or last.text in table().words) and not last.typed.endswith(("ed", "ly", "ing"))
    return any(map(is_strange, words)) or (is_listed and is_a_noun)
