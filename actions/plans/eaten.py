"""Fitting a new plan's first day to what the diary has for it."""

from collections.abc import Iterator

from actions.health.figures import hides_energy
from actions.health.phrases import nutrient_names
from actions.plans.desk import Desk
from actions.turn import Turn
from actions.wording import words
from engine.diary.days import ENDS_AT_HOUR, MAIN_MEALS, counting, limits_left, total
from engine.diary.entries import Entry
from engine.health.targets import ENERGY
from engine.plans.brief import Brief, Eaten, Mealtime
from engine.plans.customs import customs
from engine.plans.outcomes import NoPlan
from engine.plans.plan import Plan
from engine.plans.sittings import Timetable

LEAST_SCALE = 0.75  # nobody is asked to make up for a large lunch by going hungry


def meals_over(turn: Turn) -> tuple[Mealtime, ...]:
    """Those that are logged and, for someone who has logged one, those whose time has passed."""
    logged = {each.meal for each in _foods(turn)} & {*MAIN_MEALS}
    return tuple(each for each in MAIN_MEALS if logged and (each in logged or turn.at.hour >= ENDS_AT_HOUR[each]))


def plan_after_diary(desk: Desk, brief: Brief) -> Plan | NoPlan:
    """What was eaten is no reason to have no plan: a limit that is all but spent then holds by its usual share."""
    if not (eaten := _eaten(desk, brief)):
        return desk.plan(brief.model_copy(update={"eaten": None}))
    found = desk.plan(brief.model_copy(update={"eaten": eaten}))
    if isinstance(found, NoPlan) and eaten.room:
        return desk.plan(brief.model_copy(update={"eaten": eaten.model_copy(update={"room": ()})}))
    return found


def diary_notes(desk: Desk, plan: Plan) -> Iterator[str]:
    if not (eaten := plan.brief.eaten):
        return
    if {*eaten.mealtimes} & {*plan.brief.mealtimes}:
        yield words("plans.after_diary")
    if eaten.scale < 1:
        yield words("plans.smaller_today")
    planned = desk.account(plan).days[0].totals
    left = limits_left(_foods(desk.turn), desk.planner.aims(plan.brief).regimen)
    if over := [each.nutrient for each in left if planned.get(each.nutrient, 0) > each.left]:
        yield words("plans.over_today", nutrients=nutrient_names(over))


def _eaten(desk: Desk, brief: Brief) -> Eaten | None:
    """None if it would leave the plan no meal at all."""
    turn, aims = desk.turn, desk.planner.aims(brief)
    if brief.start != desk.today or desk.portions_for is not None or not (foods := _foods(turn)):
        return None
    over = meals_over(turn)
    over = (*over, "snack") if "dinner" in over else over
    to_come = sum(each.share for name, each in customs().mealtimes.items() if name not in over)
    scale = (1 - total(foods, ENERGY).value / aims.kcal) / to_come if to_come else 1
    may_cut = counting(turn.profile.chart(), desk.today) == "counted" and not hides_energy(turn)
    eaten = Eaten(
        day=desk.today,
        mealtimes=over,
        scale=min(max(round(scale, 1), LEAST_SCALE), 1) if may_cut else 1,
        room=tuple((each.nutrient, each.most) for each in limits_left(foods, aims.regimen)),
    )
    return eaten if Timetable(brief.model_copy(update={"eaten": eaten})).sittings else None


def _foods(turn: Turn) -> list[Entry]:
    entries = turn.account.diary.between(None, turn.calendar_day, turn.calendar_day) if turn.has_a_diary else []
    return [each for each in entries if each.kind == "food"]
