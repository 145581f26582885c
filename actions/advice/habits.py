"""What someone usually has, and the stretches that went best."""

from collections import Counter
from collections.abc import Iterator

from actions.advice import evidence, foods, phrases, trends
from actions.advice.keeping import Diarist
from actions.advice.looking import MOST_ADVICE, LookBack
from actions.wording import bulleted, capitalised, counted, listed, words
from engine.diary.goals import EXERCISE
from engine.diary.retrospect.results import Change, Period
from engine.food.measures import MEASURES
from engine.health.targets import ENERGY

MOST_HABITS = 8


def say_habits(look: LookBack, now: Period) -> None:
    diarist, first = look.diarist, look.goal.aims[0].measure
    measure = first if first in (*MEASURES, EXERCISE) else ENERGY
    named = [
        words(
            "advice.habit_exercise" if (each.subject, measure) == ("exercise", ENERGY) else "advice.habit_food",
            item=capitalised(diarist.word_for(each.item)),
            times=phrases.times(each.habit.times_a_week),
            amount=phrases.amount(measure, each.habit.weekly),
        )
        for each in now.patterns
        if each.item
    ]
    lines = [*(_meals(diarist, now) if look.review.totals_only else ()), *named][:MOST_HABITS]
    heading = capitalised(diarist.words("habits", span=trends.span(diarist, now), name=phrases.name(measure)))
    diarist.turn.utter(bulleted(heading, lines) if lines else diarist.words("no_habits"))
    if look.review.totals_only:
        diarist.say("totals_only")


def _meals(diarist: Diarist, now: Period) -> Iterator[str]:
    kcal, days = Counter[str](), set()
    for entry in diarist.turn.account.diary.between(diarist.owner, now.first, now.last):
        if entry.kind == "food" and entry.meal and entry.energy_kcal:
            kcal[entry.meal] += round(entry.energy_kcal)
            days.add((entry.meal, entry.day))
    for meal, total in kcal.most_common():
        count = sum(meal == each for each, _ in days)
        amount = phrases.amount(ENERGY, total / count)
        yield words("advice.habit_meal", item=capitalised(meal), amount=amount, days=counted(count, "day"))


def say_what_worked(look: LookBack) -> None:
    diarist, review = look.diarist, look.review
    if good := [each for each in review.periods if each.verdict == "success"]:
        longest = sorted(good, key=lambda each: each.first - each.last)[:MOST_ADVICE]
        diarist.turn.utter(bulleted(diarist.words("worked"), (_stretch(diarist, each) for each in sorted(longest))))
    if helped := [evidence.deed(each) for each in review.helped if _may_be_praised(look, each)][:MOST_ADVICE]:
        diarist.say("helped", changes=listed(helped))


def _may_be_praised(look: LookBack, change: Change) -> bool:
    is_taken_up = change.subject == "food" and change.action != "less"
    return not is_taken_up or foods.is_theirs_to_eat(look.diarist, change.item, look.eaten_now)


def _stretch(diarist: Diarist, period: Period) -> str:
    courses = (f"{phrases.name(name)} {trends.course(diarist, name, value)}" for name, value in period.trends.items())
    eaten = words("advice.on_about", kcal=phrases.amount(ENERGY, period.daily_kcal)) if period.daily_kcal else ""
    return words("advice.stretch", span=capitalised(trends.span(diarist, period)), courses=listed(courses), eaten=eaten)
