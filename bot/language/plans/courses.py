"""Which courses of the menu on show are to change."""

from dataclasses import replace

from bot.language.plans.draft import Draft, new_mark
from bot.language.plans.frames import Fields
from bot.language.plans.phrases import said
from engine.plans.courses import CourseName


def take_courses(draft: Draft) -> Fields:
    """Nothing, if no course is named or one is only asked about."""
    for mark in list(draft.marks):
        if name := next((name for name, words in said().course_names.items() if mark.words[-1].text in words), None):
            opening = [replace(mark, role="filler", words=mark.words[:-1])] * (len(mark.words) > 1)
            draft.remove([mark], *opening, replace(new_mark("word", "COURSE"), value=name))
    if draft.says(said().asks_of_a_course):
        return {}
    kept, changing = (_named(draft, way) for way in ("kept", "changing"))
    draft.take(said().turning_down)
    if not changing and not (kept and draft.take(said().other_courses)):
        return {}
    return {"changing_courses": changing or tuple(each for each in said().course_names if each not in kept)}


def _named(draft: Draft, way: str) -> tuple[CourseName, ...]:
    named = {mark.value for found in draft.take(said().course_edits[way]) for mark in found.meant}
    return tuple(each for each in said().course_names if each in named)
