"""Adding up one thing in the diary: exercise, or the days on which a food was had."""

from collections.abc import Sequence
from datetime import timedelta

from actions.diary import phrases
from actions.diary.lines import overlap
from actions.turn import Turn
from actions.wording import bulleted, capitalised, counted, words
from engine.diary.days import USUAL_DAYS
from engine.diary.entries import Entry
from engine.food.names import key


def say_exercise(turn: Turn, owner: int | None, entries: Sequence[Entry], when: str) -> None:
    whose, bouts = phrases.whose(turn, owner), [each for each in entries if each.kind == "exercise"]
    if not bouts:
        return turn.say("diary.no_exercise", whose=whose, when=when)
    has_days = len({each.day for each in bouts}) > 1
    lines = (capitalised(phrases.portion(each)) + phrases.when(turn, each.day) * has_days for each in bouts)
    turn.utter(bulleted(words("diary.exercise_heading", whose=whose, when=when), lines))
    minutes, kcal = sum(each.minutes or 0 for each in bouts), sum(each.energy_kcal or 0 for each in bouts)
    is_counted = kcal and phrases.counting_for(turn, owner) != "uncounted"
    figures = [counted(round(minutes), "minute")] * bool(minutes) + [words("diary.spent", kcal=kcal)] * bool(is_counted)
    return turn.say("diary.exercise_total", figures=", ".join(figures)) if figures else None


def say_how_often(turn: Turn, owner: int | None, food: str) -> None:
    """Days with nothing logged are left out, since it may have been had on them."""
    recent = turn.account.diary.between(owner, turn.today - timedelta(USUAL_DAYS - 1), turn.calendar_day)
    eaten, said = [each for each in recent if each.kind == "food"], key(food).split()
    kinds = {(each.said, each.item, each.name): each for each in eaten}
    meant = {kind for kind, each in kinds.items() if overlap(each, said) >= 2 * len(said)}
    days = {each.day for each in eaten if (each.said, each.item, each.name) in meant}
    values = {"whose": phrases.whose(turn, owner), "food": food, "span": USUAL_DAYS}
    if days:
        logged = counted(len({each.day for each in eaten}), "day")
        turn.say("diary.how_often", **values, days=len(days), logged=logged, last=phrases.when(turn, max(days)))
    else:
        turn.say("diary.not_lately", **values)
