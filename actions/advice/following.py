"""How followed advice has gone, with the figures."""

from datetime import timedelta

from actions.advice import phrases, trends
from actions.advice.keeping import Diarist
from actions.wording import bulleted, capitalised
from engine.diary.goals import EXERCISE, WEIGHT
from engine.diary.resolutions import Piece
from engine.diary.retrospect.keys import read_key
from engine.diary.retrospect.log import Log
from engine.diary.retrospect.progress import progress
from engine.diary.retrospect.results import Habit, Progress
from engine.food.measures import MEASURES

BEFORE = timedelta(weeks=8)  # of diary, to set the time since against


def say_how_it_went(diarist: Diarist) -> None:
    if not (followed := diarist.turn.followed(diarist.owner)):
        return
    days = [each.answered or diarist.today for each in followed]
    entries = diarist.turn.account.diary.between(diarist.owner, min(days) - BEFORE, diarist.today)
    log = Log.of(entries, diarist.chart.weigh_ins)
    lines = [
        _line(diarist, piece, progress(log, piece.key, day, diarist.today))
        for piece, day in zip(followed, days, strict=True)
    ]
    diarist.turn.utter(bulleted(capitalised(diarist.words("following")), lines))


def _line(diarist: Diarist, piece: Piece, went: Progress) -> str:
    opening = {"title": capitalised(piece.title), "day": phrases.day(piece.answered or diarist.today, diarist.today)}
    if went.verdict == "too soon" or not (went.before and went.since):
        return diarist.words("went_too_soon", **opening)
    before, since = _figures(piece, went.measure, went.before, went.since)
    line = diarist.words(f"went_{went.verdict}", before=before, since=since, **opening)
    if went.kg_a_week is None or diarist.must_not_diet:
        return line
    return f"{line} {diarist.words('went_weight', course=trends.course(diarist, WEIGHT, went.kg_a_week))}"


def _figures(piece: Piece, measure: str, *habits: Habit) -> list[str]:
    """How often, if that has changed, and otherwise how much."""
    times = [phrases.times(each.times_a_week) for each in habits]
    if read_key(piece.key).subject in ("food", "exercise") and times[0] != times[1]:
        return times
    is_measured = measure in (*MEASURES, EXERCISE)
    amounts = (phrases.amount(measure, e.weekly) if is_measured else phrases.roughly(e.weekly) for e in habits)
    return [phrases.a_week(each) for each in amounts]
