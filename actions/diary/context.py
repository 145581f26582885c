"""What the language pipeline is told of the diary, and what the profile says of it."""

from actions.diary import phrases
from actions.diary.lines import own_foods
from actions.diary.statements import DiaryContext
from actions.turn import Turn
from actions.wording import listed, words
from engine.food.names import key
from engine.health.series import SeriesName


def diary_context(turn: Turn, text: str) -> DiaryContext:
    if not turn.has_a_diary:
        return DiaryContext(day=turn.today, hour=turn.at.hour, series=_series(turn))
    hand = turn.dialogue.diary
    own = () if {"my", *hand.words}.isdisjoint(key(text).split()) else tuple(own_foods(turn))
    body = turn.profile.chart().body
    hour = turn.at.hour + 24 * (turn.today != turn.calendar_day)
    return DiaryContext(
        day=turn.today,
        hour=hour,
        own_foods=own,
        weighs=(body.weight_unit or "kg") if body.weight_kg else None,
        series=_series(turn),
        **hand.model_dump(exclude={"ids", "at", "ahead", "bouts", "goal_waits"}),
    )


def _series(turn: Turn) -> SeriesName | None:
    form, last = turn.dialogue.form, turn.dialogue.last_intent
    if form.last_weighed and form.last_weighed[0] is not None:
        return None
    if form.just_measured:
        return form.last_series
    chart = turn.profile.chart()
    if last == "show_labs":
        return "weight" if chart.weigh_ins and not chart.results and form.last_series == "weight" else None
    return "weight" if last in ("set_goal", "ask_advice") and chart.body.goal and not turn.dialogue.last_whom else None


def known(turn: Turn) -> list[str]:
    counts = {owner: turn.account.diary.count(owner) for owner in (None, *(each.id for each in turn.profile.diners))}
    lines = [
        words("diary.known", whose=phrases.whose(turn, owner), entries=phrases.entries(count))
        for owner, count in counts.items()
        if count
    ]
    return lines + [words("diary.own_known", names=listed(own)) for own in [own_foods(turn)] if own]
