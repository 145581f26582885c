"""Talk of the menu on show: which courses are to change or to be opened, and how many will eat it."""

from dataclasses import replace

from actions.plans.statements import Company
from bot.language.plans.draft import Draft, new_mark
from bot.language.plans.frames import Fields
from bot.language.plans.phrases import said
from engine.plans.brief import When
from engine.plans.courses import CourseName


def take_menu_talk(draft: Draft, served: tuple[str, ...]) -> Fields:
    """Nothing, if the message is about something else or only asks about a course."""
    for mark in list(draft.marks):
        if name := next((name for name, words in said().course_names.items() if mark.words[-1].text in words), None):
            opening = [replace(mark, role="filler", words=mark.words[:-1])] * (len(mark.words) > 1)
            draft.remove([mark], *opening, replace(new_mark("word", "COURSE"), value=name))
    if opened := [m.value for found in draft.find(said().opens_a_course) for m in found.meant if m.value in served]:
        return {"positions": (served.index(opened[0]) + 1,)}
    is_wanted_again = bool(draft.take(said().same_menu))
    if draft.says(said().asks_of_a_course) and not is_wanted_again:
        return {}
    fields = take_covers(draft) | _take_changes(draft)
    return fields | {"same_again": True} if fields or is_wanted_again else {}


def take_covers(draft: Draft) -> Fields:
    for found in draft.take(said().covers):
        count = found.number("all") or found.number("more") or -(found.number("fewer") or 0)
        return {"company": (Company(when=When(), people=int(count), joining=not found["all"]),)}
    return {}


def _take_changes(draft: Draft) -> Fields:
    if dropped := _named(draft, "dropped"):
        return {"dropped_courses": dropped}
    kept, changing = (_named(draft, way) for way in ("kept", "changing"))
    draft.take(said().turning_down)
    if not changing and not (kept and draft.take(said().other_courses)):
        return {}
    return {"changing_courses": changing or tuple(each for each in said().course_names if each not in kept)}


def _named(draft: Draft, way: str) -> tuple[CourseName, ...]:
    named = {mark.value for found in draft.take(said().course_edits[way]) for mark in found.meant}
    return tuple(each for each in said().course_names if each in named)
