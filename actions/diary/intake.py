"""Pointing out that someone has eaten little for days."""

from datetime import date, timedelta

from actions import phrases as people
from actions.diary import phrases
from actions.health.care import must_wait
from actions.meals.cautions import cautions, minds_labels
from actions.meals.recommend import attach_meals, meal_entry
from actions.turn import Turn
from actions.wording import capitalised, words
from engine.advice.meals import recommend
from engine.advice.search import Search
from engine.datafiles import Record
from engine.diary.intake import LowIntake, energy_dense, low_intake, thresholds
from engine.diary.restraints import against_dieting, is_a_child, struggles_with_eating

NOTE = "low_intake"  # in the diary's notes
MEALS = 3


class Told(Record):
    day: date
    was_grave: bool


def mind_intake(turn: Turn, owner: int | None) -> None:
    if turn.exposed or turn.dialogue.question or not (low := _low(turn, owner)) or _was_told(turn, owner, low):
        return
    turn.account.diary.note(owner, **{NOTE: Told(day=turn.today, was_grave=low.is_grave)})
    chart, day = turn.profile.chart(owner), turn.calendar_day
    whose, who = phrases.whose(turn, owner), people.person(owner, turn.profile)
    finding = words(f"intake.{low.of}", whose=whose, days=low.days, within=thresholds().within_days)
    if struggles_with_eating(chart, day, turn.symptoms(owner)):
        step = words("intake.struggling_gravely" if low.is_grave else "intake.struggling")
        turn.utter(f"{words('intake.gently', whose=whose)} {step}")
    elif low.is_grave:
        turn.utter(f"{finding} {words('intake.grave')}")
    elif _is_young(turn, owner):
        turn.utter(f"{finding} {words('intake.child')}")
    else:
        turn.utter(f"{finding} {words('intake.see_someone')}")
        if thresholds().no_meals_with.isdisjoint(chart.conditions):
            _offer_meals(turn, owner, who)


def _low(turn: Turn, owner: int | None) -> LowIntake | None:
    week = turn.account.diary.between(owner, turn.today - timedelta(thresholds().within_days - 1), turn.today)
    if len({each.day for each in week}) < thresholds().least_days:
        return None
    chart = turn.profile.chart(owner)
    is_dieting = chart.body.goal == "lose" and not against_dieting(chart, turn.calendar_day)
    is_known = bool(chart.body.born) or not _is_young(turn, owner)
    return low_intake(week, turn.regimen(owner).energy.kcal if is_known else None, is_dieting=is_dieting)


def _is_young(turn: Turn, owner: int | None) -> bool:
    return phrases.may_be_a_child(turn, owner) or is_a_child(turn.profile.chart(owner), turn.calendar_day)


def _was_told(turn: Turn, owner: int | None, low: LowIntake) -> bool:
    if not (noted := turn.account.diary.notes(owner).get(NOTE)):
        return False
    told = Told(**noted)
    return abs(turn.today - told.day).days < thresholds().rest_days and (told.was_grave or not low.is_grave)


def _offer_meals(turn: Turn, owner: int | None, who: str) -> None:
    """Only what binds is kept of today's request: a soft texture, but not "something light"."""
    if must_wait(turn) or (owner is not None and turn.regimen(owner).urgent):
        return
    needs = turn.needs_of([] if owner is None else [turn.profile.diner(owner)], None)
    asked = [each for each in turn.dialogue.request.requirements if each.binding]
    search = Search(turn.catalogue, [*needs, *asked], palate=turn.palate(turn.catalogue))
    if not (dense := energy_dense(turn.catalogue, search.fits)).any():
        return
    meals = recommend(search, MEALS, seed=turn.seed, among=dense)
    turn.dialogue.on_show = turn.dialogue.on_show.replaced_by([each.recipe.id for each in meals])
    turn.utter(capitalised(words("intake.meals", who=who)))
    for number, meal in enumerate(meals, 1):
        turn.utter(meal_entry(turn, number, meal), view="meals")
    if caution := cautions(turn, meals, labels_matter=minds_labels(search.requirements)):
        turn.utter(caution)
    attach_meals(turn, meals)
