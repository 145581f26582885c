"""Finding the names of a room's people in a message, where Will may be a verb and Olive a food."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from actions.statements import ALLERGY, Context
from bot.language.groups.phrases import said
from bot.language.health.marking import mark_with_health
from bot.language.marks import TOPICS, Mark, lexicon
from bot.language.plans.draft import Draft, new_mark
from bot.language.words import Word, split_words
from engine.food.names import fold

ANY_NAME = "sam"  # which name it is would sway the classifiers, and "will" the cues, so all hear this one
MOST_NAMES = 1024

_OWNING = re.compile(r"['’]s$", re.IGNORECASE)


def mark_in_room(text: str, context: Context) -> list[Mark]:
    """A name's mark has the name, as the room spells it, for its value."""
    spellings = spellings_of(context)
    called = {fold(name) for name in re.findall(r"@(\w+)", text)}
    plain = tuple(word for words in spellings for word in words if not _is_a_word(word))
    marks = mark_with_health(_rewritten(text, context), context.model_copy(update={"diners": plain}))
    for start, end, name in reversed([*_candidates(marks, spellings)]):
        if end > start + 1 or _bare(marks[start]) in called or _is_meant(marks, start):
            marks[start:end] = [_as_name(name, marks[end - 1])]
        elif marks[start].role == "name":
            marks[start].role = "word"
    new = set(_newcomers(marks))
    return [_as_name(_OWNING.sub("", each.words[0].typed).title(), each) if each in new else each for each in marks]


def spellings_of(context: Context) -> dict[tuple[str, ...], str]:
    """Each name in full, and by its first word if no other begins so."""
    names = {words_of(name): name for name in (*context.diners, *context.members)}
    firsts = [words[:1] for words in names]
    short = {words[:1]: name for words, name in names.items() if firsts.count(words[:1]) == 1}
    return {words: name for words, name in (short | names).items() if words and words[0][:1].isalpha()}


@lru_cache(maxsize=MOST_NAMES)
def words_of(name: str) -> tuple[str, ...]:
    return tuple(word.text for word in split_words(name))


def owns(mark: Mark) -> bool:
    return bool(_OWNING.search(mark.words[-1].typed))


@lru_cache(maxsize=MOST_NAMES)
def _is_a_word(name: str) -> bool:
    return any(mark.role != "word" for mark in lexicon().mark(name) if mark.text == name)


def _bare(mark: Mark) -> str:
    return fold(_OWNING.sub("", mark.words[0].typed)) if len({word.typed for word in mark.words}) == 1 else ""


def _candidates(marks: Sequence[Mark], spellings: dict[tuple[str, ...], str]) -> Iterator[tuple[int, int, str]]:
    typed, start = [*map(_bare, marks)], 0
    while start < len(marks):
        fitting = [words for words in spellings if tuple(typed[start : start + len(words)]) == words]
        if not fitting and marks[start].role not in TOPICS:  # "anas idea"
            fitting = [words for words in spellings if words == (typed[start].removesuffix("s"),)]
        words = max(fitting, key=len, default=())
        if words:
            yield start, start + len(words), spellings[words]
        start += len(words) or 1


def _rewritten(text: str, context: Context) -> str:
    rewrites = (said().rewrites_when_overheard if context.overheard else {}) | said().rewrites
    rewrites |= said().rewrites_when_deciding if context.deciding else {}
    rewrites |= said().rewrites_after_no_allergies if context.heard.allergies == "none" else {}
    rewrites |= said().rewrites_after_an_allergy if context.last and context.last.stance in ALLERGY else {}
    for pattern, instead in rewrites.items():
        text = pattern.sub(instead, text)
    return _as_an_allergy(text) if context.heard.allergies else text


def _as_an_allergy(text: str) -> str:
    """As in "mine is fish" and "just kiwi"."""
    marks = lexicon().mark(text)
    found = Draft(marks).first(said().following_on)
    if not found or any(each.role in ("dish", "cuisine", "meal") for each in found.meant):
        return text
    kept = (*found.meant, *marks[marks.index(found.marks[-1]) + 1 :])
    return " ".join([said().as_an_allergy, *(word.typed for each in kept for word in each.words)])


def _as_name(name: str, typed: Mark) -> Mark:
    owning = "'s" * owns(typed)
    return Mark("name", name, [Word(name + owning, ANY_NAME + owning)])


def _newcomers(marks: list[Mark]) -> Iterator[Mark]:
    """Those whom the room has not heard of. In lower case, "nina's" takes a "she" to be one."""
    draft, has_pronoun = Draft(marks), any(each.role == "pronoun" for each in marks)
    likely = (each for found in draft.find(said().newcomers) for each in found.meant)
    likely = (each for each in likely if each.is_capitalised or (has_pronoun and owns(each)))
    for mark in (*likely, *(each for found in draft.find(said().partners) for each in found.meant)):
        if mark.role == "word" and not said().no_names.fullmatch(_OWNING.sub("", mark.words[0].typed)):
            yield mark


def _is_meant(marks: list[Mark], place: int) -> bool:
    mark = marks[place]
    around = [*marks[:place], new_mark("word", "NAME"), *marks[place + 1 :]][max(place - 4, 0) : place + 6]
    outline = Draft(replace(each, role="word") if each.text == "the" else each for each in around)
    is_capitalised = mark.words[0].typed[0].isupper()
    if mark.role == "name":
        return is_capitalised or not outline.says(said().no_name)
    if mark.role in ("household", "guest"):  # someone who goes by Dad
        return not outline.says(said().owned)
    if outline.says(said().as_a_word):
        return False
    stands_out = is_capitalised and place > 0 and marks[place - 1].role != "stop" and mark.role != "food"
    return stands_out or (owns(mark) and (is_capitalised or mark.role != "food")) or outline.says(said().as_a_name)
