"""Answering a question about one's own past: the trend, and then the advice."""

from actions.advice import phrases, pieces, trends
from actions.advice.concerns import raise_concern
from actions.advice.following import say_how_it_went
from actions.advice.habits import say_habits, say_what_worked
from actions.advice.keeping import Diarist
from actions.advice.looking import LookBack
from actions.advice.statements import Focus
from actions.dialogue import OnShow
from actions.health.care import must_wait
from actions.health.weights import show_weight
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.diary.goals import BODY_MEASURES, WEIGHT

WITHOUT_A_PAST = ("too little history", "no earlier success", "no weights", "barred")


def ask_advice(turn: Turn) -> None:
    if must_wait(turn) or not (diarist := Diarist.meant(turn)):
        return
    talk = turn.reading.advice
    look, is_empty = LookBack(diarist, talk.implied), not turn.account.diary.count(diarist.owner)
    if talk.focus == "how":
        diarist.say("how")
    elif diarist.is_harmed_by_figures:
        turn.utter(next(iter(look.refusals), diarist.words("no_figures")))
    elif talk.focus == "weight" and (is_empty or not look.goal.aims):
        show_weight(turn, diarist.chart, asked=True)
    else:
        for refusal in look.refusals:
            turn.utter(refusal)
        if not is_empty:
            _look_back(look, talk.focus)
        elif not look.refusals:
            show_weight(turn, diarist.chart, asked=False)
            if told := " ".join(_distances(diarist)):
                turn.utter(told)
            diarist.say("empty")


def _distances(diarist: Diarist) -> list[str]:
    return [told for aim in (diarist.goal.aims if diarist.goal else ()) if (told := trends.distance(diarist, aim))]


def say_trend(look: LookBack) -> None:
    diarist, review = look.diarist, look.review
    trend = trends.trend(diarist, look.goal, review)
    if told := " ".join(filter(None, [trend, *_distances(diarist)])):
        diarist.turn.utter(told)
    trends.chart_trend(diarist, look.goal, review, trend)


def _look_back(look: LookBack, focus: Focus) -> None:
    diarist, review = look.diarist, look.review
    if focus == "habits" and review.now:
        say_habits(look, review.now)
        return
    say_trend(look)
    if raise_concern(look):
        return
    if focus == "worked":
        say_what_worked(look)
    say_how_it_went(diarist)
    _advise(look)
    if look.is_assumed and look.goal.aims and review.outcome not in ("too little history", "no weights"):
        diarist.say("assumed", goal=phrases.goal(look.goal, None))


def _lead_in(look: LookBack, *, is_advised: bool) -> list[str]:
    """The names of the sentences that come before any advice."""
    diarist, review = look.diarist, look.review
    outcome = review.outcome.replace(" ", "_")
    asides = ["at_floor"] * review.at_floor + ["totals_only"] * review.totals_only
    if outcome == "no_weights" and WEIGHT not in (measures := {each.measure for each in look.goal.aims}):
        outcome = "no_waists" if measures & {*BODY_MEASURES} else "no_amounts"
    if outcome == "on_track" and trends.has_levelled(diarist, look.goal):
        outcome = "levelled"
    if outcome == "barred" and diarist.is_uncounted and not diarist.chart.body.born:
        outcome = "barred_until_age"
    if outcome == "on_track" and diarist.turn.reading.advice.implied == "lower":
        outcome = "on_track_after_all"
    if look.advice:
        return [*asides, outcome] if outcome == "slipped" else [outcome, *asides, "all_the_same"]
    if review.outcome in WITHOUT_A_PAST:
        return [outcome, "by_guidelines" if is_advised else "keep_logging"]
    if outcome == "slipped" and review.at_floor:
        return ["all_at_floor"]
    if outcome in ("slipped", "unexplained"):
        is_answered = outcome == "slipped" and diarist.resolutions.answers
        return ["nothing_new" if is_answered else "unexplained", *asides]
    return [outcome]


def _advise(look: LookBack) -> None:
    diarist, turn, review = look.diarist, look.diarist.turn, look.review
    advised = look.advice or (look.by_guidelines if review.outcome in WITHOUT_A_PAST else [])
    names, lead_in = (
        listed(phrases.name(each.measure) for each in look.goal.aims),
        _lead_in(look, is_advised=bool(advised)),
    )
    turn.utter(" ".join(capitalised(diarist.words(each, names=names)) for each in lead_in))
    if advised:
        pieces.offer(diarist, advised)
        turn.utter(words("advice.how_to_answer" if advised[1:] else "advice.how_to_answer_one"), view="buttons")
        turn.dialogue.request.open = False
        turn.dialogue.on_show = OnShow(advice=[each.piece.key for each in advised], advice_for=diarist.owner)
    for change in (each for each in review.advice if advised and each.key == advised[0].piece.key):
        trends.chart_change(diarist, change, advised[0].piece.item, advised[0].evidence)
