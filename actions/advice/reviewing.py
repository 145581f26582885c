"""Answering a question about one's own past: the trend, and then the advice."""

from actions.advice import evidence, phrases, pieces, trends
from actions.advice.following import say_how_it_went
from actions.advice.keeping import Diarist
from actions.advice.looking import MOST_ADVICE, LookBack
from actions.advice.statements import Focus
from actions.dialogue import OnShow
from actions.health.care import must_wait
from actions.health.weights import show_weight
from actions.turn import Turn
from actions.wording import bulleted, capitalised, listed, words
from engine.diary.resolutions import WEIGHT
from engine.diary.retrospect.results import Period
from engine.food.measures import MEASURES
from engine.health.targets import ENERGY

MOST_HABITS = 8
WITHOUT_A_PAST = ("too little history", "no earlier success", "no weights", "barred")


def ask_advice(turn: Turn) -> None:
    if must_wait(turn) or not (diarist := Diarist.meant(turn)):
        return
    talk = turn.reading.advice
    look, is_empty = LookBack(diarist, talk.implied), not turn.account.diary.count(diarist.owner)
    if diarist.is_harmed_by_figures:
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
            diarist.say("empty")


def say_trend(look: LookBack) -> None:
    diarist, review, stated = look.diarist, look.review, look.diarist.goal
    trend = trends.trend(diarist, look.goal, review)
    if told := " ".join(filter(None, [trend, *(trends.distance(diarist, e) for e in (stated.aims if stated else ()))])):
        diarist.turn.utter(told)
    trends.chart_trend(diarist, look.goal, review, trend)
    is_falling = bool(review.now and review.now.trends.get(WEIGHT, 0) <= -trends.STEADY_A_WEEK)
    if review.outcome == "too fast":
        diarist.say("too_fast")
    elif is_falling and diarist.chart.body.goal != "lose" and diarist.turn.reading.advice.implied != "lower":
        diarist.say("unintended")


def _look_back(look: LookBack, focus: Focus) -> None:
    diarist, review = look.diarist, look.review
    if focus == "habits" and review.patterns:
        _say_habits(look)
        return
    say_trend(look)
    if review.outcome == "too fast":
        return
    if focus == "worked":
        _say_what_worked(look)
    say_how_it_went(diarist)
    _advise(look)
    if look.is_assumed and look.goal.aims and review.outcome not in ("too little history", "no weights"):
        diarist.say("assumed", goal=phrases.goal(look.goal, None))


def _advise(look: LookBack) -> None:
    diarist, turn, review = look.diarist, look.diarist.turn, look.review
    advised = look.advice or (look.by_guidelines if review.outcome in WITHOUT_A_PAST else [])
    resting = [each.title for each in diarist.resolutions.answers if each.is_resting(diarist.today)]
    outcome = "unexplained" if review.outcome == "slipped" and not advised else review.outcome.replace(" ", "_")
    outcome = "nothing_new" if outcome == "unexplained" and resting else outcome
    lines = [diarist.words(outcome), *[diarist.words("at_floor")] * review.at_floor]
    if look.advice:
        lines += [diarist.words("all_the_same")] * (outcome != "slipped")
        lines += [diarist.words("totals_only")] * review.totals_only
    elif review.outcome in WITHOUT_A_PAST:
        lines.append(diarist.words("by_guidelines" if advised else "keep_logging"))
    turn.utter(" ".join(map(capitalised, lines)))
    if advised:
        pieces.offer(diarist, advised)
        turn.utter(words("advice.how_to_answer" if advised[1:] else "advice.how_to_answer_one"), view="buttons")
        turn.dialogue.request.open = False
        turn.dialogue.on_show = OnShow(advice=[each.piece.key for each in advised], advice_for=diarist.owner)
    for change in (each for each in review.advice if advised and each.key == advised[0].piece.key):
        trends.chart_change(diarist, change, advised[0].piece.item, advised[0].evidence)


def _say_habits(look: LookBack) -> None:
    diarist, review = look.diarist, look.review
    measure = next((each.measure for each in look.goal.aims if each.measure in MEASURES), ENERGY)
    lines = [
        words(
            f"advice.habit_{'exercise' if each.subject == 'exercise' else 'food'}",
            item=capitalised(each.item or words(f"advice.unnamed_{each.subject}")),
            times=phrases.times(each.habit.times_a_week),
            amount=phrases.amount(measure, each.habit.weekly),
        )
        for each in review.patterns[:MOST_HABITS]
    ]
    since = trends.span(diarist, review.now) if review.now else ""
    diarist.turn.utter(bulleted(capitalised(diarist.words("habits", span=since, name=phrases.name(measure))), lines))
    if review.totals_only:
        diarist.say("totals_only")


def _say_what_worked(look: LookBack) -> None:
    diarist, review = look.diarist, look.review
    if good := [each for each in review.periods if each.verdict == "success"]:
        longest = sorted(good, key=lambda each: each.first - each.last)[:MOST_ADVICE]
        diarist.turn.utter(bulleted(diarist.words("worked"), (_stretch(diarist, each) for each in sorted(longest))))
    if helped := [evidence.title(each) for each in review.helped[:MOST_ADVICE]]:
        diarist.say("helped", changes=listed(helped))


def _stretch(diarist: Diarist, period: Period) -> str:
    courses = (f"{phrases.name(name)} {trends.course(diarist, name, value)}" for name, value in period.trends.items())
    eaten = words("advice.on_about", kcal=phrases.amount(ENERGY, period.daily_kcal)) if period.daily_kcal else ""
    return words("advice.stretch", span=capitalised(trends.span(diarist, period)), courses=listed(courses), eaten=eaten)
