"""Marking the people whom no cue names: "my tenant is coeliac", "doris takes warfarin", "Mrs Patel can't have egg"."""

from bot.language.health.outline import SAID, Outline, by_kind, merged
from bot.language.marks import Mark
from bot.language.statements.people import is_a_given_name, phrasing
from engine.food.names import fold

_ADJECTIVES = ("ic", "ac", "ant", "ive")  # diabetic, coeliac, pregnant, hypertensive
_UNKNOWN = ("word", "small")


def with_people(marks: list[Mark]) -> list[Mark]:
    """Before the message is split, since a person starts a new clause."""
    marks = list(marks)
    for role, phrase in SAID.introduced.items():
        for start, end, _ in reversed([*Outline(marks, _word).find(phrase)]):
            if _may_be_someone(last := marks[end - 1]) or _is_someones(last):
                relation = "guest" if role == "guest" else last.text.removesuffix("s")
                marks[start:end] = [Mark(role, relation, merged(marks[start:end], role).words)]
    for start, end, _ in reversed([*Outline(marks).find(SAID.which_one)]):
        if marks[start - 1].text in ("boy", "girl", "lad") and marks[start].role == "self":
            marks[start - 1].value = "child"  # "the boy I mind" is no son
        del marks[start:end]
    return marks


def _may_be_someone(mark: Mark) -> bool:
    if mark.role not in (*_UNKNOWN, "bound") or mark.fact:  # Max
        return False
    things = (phrasing().no_name, phrasing().clinician, phrasing().no_relation)
    return is_a_given_name(mark.text) or (mark.role == "word" and not any(each.fullmatch(mark.text) for each in things))


def _word(mark: Mark) -> str:
    kind = by_kind(mark)
    if kind == "CONDITION":
        return "AFFLICTED" if mark.text.endswith(_ADJECTIVES) else kind
    if _is_someones(mark):
        return "NAMES"
    if mark.role not in _UNKNOWN or mark.fact:
        return kind
    return "NAME" if is_a_given_name(mark.text) else kind if mark.english else "STRANGE"


def _is_someones(mark: Mark) -> bool:
    """By what was typed, since "sarahs" may have been mended into a word."""
    typed = fold(mark.words[0].typed)
    is_no_word = mark.role in _UNKNOWN or (typed != mark.text and len(mark.words) == 1)
    return is_no_word and typed.endswith("s") and is_a_given_name(typed[:-1]) and not is_a_given_name(typed)
