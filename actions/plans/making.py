"""Making a plan, offering ways out when none is found, and deleting one."""

from collections.abc import Sequence
from datetime import date, timedelta

from actions.dialogue import OnShow
from actions.health.care import must_wait
from actions.health.guidance import say_guidance
from actions.health.phrases import nutrient_names
from actions.meals.repairs import write_repairs
from actions.meals.requesting import may_be_for_an_allergy
from actions.plans import causes, phrases
from actions.plans.briefs import LATEST_START_DAYS, in_the_manner_of, is_in_range, revised, talk_of
from actions.plans.checking import checked, for_the_table
from actions.plans.choosing import chosen, holding, on_show, say_none
from actions.plans.desk import Desk, kind_of_desk
from actions.plans.differences import Difference, write_changes
from actions.plans.eaten import meals_over, plan_after_diary
from actions.plans.habits import keep_habits
from actions.plans.moving import moved, weeks_on
from actions.plans.shopping import show_list
from actions.plans.shown import PlanOnShow
from actions.plans.statements import PlanTalk
from actions.plans.writing import write_plan
from actions.profile.table import find
from actions.questions import ask_about_allergies
from actions.reply import RepairView
from actions.turn import Turn
from actions.wording import bulleted, capitalised, counted, listed, words
from engine.asks import Follows
from engine.food.diets import DIETS
from engine.health.claims import OWN
from engine.kitchen import Attempt, Planned, Setting
from engine.people import Diner
from engine.plans.brief import Brief, Rule, When
from engine.plans.outcomes import DayBound, NoPlan
from engine.plans.plan import Plan
from engine.requirements import Requirement

EVENING_HOUR = 20  # from which a plan of several days starts tomorrow


def request_plan(turn: Turn) -> None:
    if must_wait(turn) or not is_in_range(turn, talk := talk_of(turn)):
        return
    keep_habits(turn, talk)
    if not talk.same_again:
        make(turn, *first_brief(turn, talk))
    elif turn.kitchen.plans:
        _repeat(turn, talk)
    else:
        say_none(turn)
    if talk.with_list and on_show(turn):
        show_list(turn)


def first_brief(turn: Turn, talk: PlanTalk) -> tuple[Brief, Setting]:
    """Of what was said earlier today of one meal, only the head count has a say, and what may be a need."""
    habits, request, today = turn.kitchen.habits, turn.dialogue.request, turn.calendar_day
    days, start = talk.days or Brief(start=today).days, talk.start
    if start is None:
        start = today + timedelta(days=days > 1 and (turn.at.hour >= EVENING_HOUR or "dinner" in meals_over(turn)))
    elif start < today:
        days, start = days - (today - start).days, today
    visits = any(each.joining and each.people > 0 for each in talk.company)  # whoever is new comes for that day only
    guests = [each for each in request.joining if not visits or each in turn.dialogue_before.request.joining]
    household = turn.profile.table(away=() if request.away_for else request.away, joining=guests)
    careful = [Rule(requirement=each) for each in request.requirements if _may_be_a_need(each)]
    told = None if request.for_a_menu or request.joining or request.away else request.servings
    usual = Brief(
        start=start,
        people=habits.people
        or told
        or 1 + sum(1 + each.is_several for each in household if not _is_a_baby(turn, each)),
        budget=habits.weekly_budget,
        rules=(*habits.rules, *careful, *(each for each in turn.advised(household) if each.when != When())),
        quotas=habits.quotas,
        eating_out=habits.eating_out,
        southern=habits.southern,
    )
    supposed = dict.fromkeys([*request.supposed, *turn.health.supposed.get(None, ())])
    usual = kind_of_desk(turn).opening(turn, usual)
    if talk.likewise and turn.kitchen.plans:
        usual = in_the_manner_of(turn.kitchen.plans[-1].brief, usual)
    brief = revised(usual, talk.model_copy(update={"start": start, "days": days}), turn.catalogue)
    return brief, Setting(owner=_portions_for(turn, talk, household), guests=tuple(guests), supposed=tuple(supposed))


def _portions_for(turn: Turn, talk: PlanTalk, household: Sequence[Diner]) -> int | None:
    """The one who is named, if something is known of their needs. A guest is only cooked for."""
    named = [each for each in (find(turn, talk.whom) if talk.whom else ()) if each in household and not each.guest]
    if len(named) != 1 or _is_a_baby(turn, named[0]):
        return None
    return named[0].id if any(chart.owner == named[0].id for chart in turn.profile.charts) else None


def _may_be_a_need(requirement: Requirement) -> bool:
    """As a soft diet is, and whatever may be for an allergy."""
    ask = requirement.ask
    return may_be_for_an_allergy(requirement) or (isinstance(ask, Follows) and bool(DIETS[ask.diet].only))


def _is_a_baby(turn: Turn, diner: Diner) -> bool:
    """Who needs no serving, though what they must not have stays out."""
    age = turn.profile.chart(diner.id).body.age_years(turn.calendar_day)
    return age is not None and age < 1


def make(turn: Turn, brief: Brief, setting: Setting) -> None:
    desk = Desk(turn, setting, brief.start)
    brief = with_wise_energy(desk, for_the_table(desk, brief))
    if isinstance(found := plan_after_diary(desk, brief), NoPlan):
        offer_repairs(desk, brief, found, fresh=True)
    else:
        _adopt(desk, found)
    ask_about_allergies(turn)


def amend(desk: Desk, old: Planned, new: Plan, *, aimed: bool = False) -> None:
    turn = desk.turn
    _say_what_goes(desk, new, but=old)
    if (new, desk.setting) != (old.plan, old.setting) or turn.kitchen.attempt:
        turn.edit_kitchen(turn.kitchen.with_changed(old, Planned(plan=new, setting=desk.setting), desk.today))
    write_changes(desk, old.plan, new, aimed=aimed)
    _say_leftovers_beyond(turn, new.brief)


def with_wise_energy(desk: Desk, brief: Brief) -> Brief:
    """Calories that a guideline does not allow are not kept, and the person is told why."""
    aims, turn = desk.planner.aims(brief), desk.turn
    if aims.followed or aims.asked is None:
        return brief
    turn.say("plans.other_energy", asked=phrases.kcal(aims.asked), kcal=phrases.kcal(aims.kcal))
    usual_rules = turn.regimen(desk.portions_for).applied
    say_guidance(turn, desk.portions_for, [each for each in aims.regimen.applied if each not in usual_rules])
    usual = brief.model_copy(update={"kcal": None})
    return usual if desk.planner.aims(usual).kcal == aims.kcal else brief.model_copy(update={"kcal": aims.kcal})


def offer_repairs(desk: Desk, brief: Brief, failure: NoPlan, *, fresh: bool) -> None:
    turn, repairs = desk.turn, failure.repairs
    conflict = list(dict.fromkeys(causes.cause(desk, each) for each in failure.conflict))
    name = ("plans.impossible" if failure.proven else "plans.none_found") + "_together" * (len(conflict) > 1)
    lines = [words(name, causes=listed(conflict)) if conflict else words("plans.nothing_found")]
    bounds = (each for each in failure.conflict if isinstance(each, DayBound))
    own = [each.nutrient for each in bounds if each.rule == OWN and each.owner is None]
    lines += [words("plans.own_limit", nutrient=nutrient_names(own[:1]))] if own else []
    turn.utter(" ".join(lines + [words("plans.stays")] * (not fresh)))
    texts = [capitalised(listed(causes.change(desk, each) for each in repair.changes)) for repair in repairs]
    views = [RepairView(text=text, count=each.count) for text, each in zip(texts, repairs, strict=True)]
    write_repairs(turn, views, texts, otherwise="plans.no_repairs")
    attempt = Attempt(brief=brief, setting=desk.setting, repairs=repairs, fresh=fresh)
    turn.edit_kitchen(turn.kitchen.model_copy(update={"attempt": attempt}))
    turn.dialogue.on_show = OnShow(plan=PlanOnShow(what="repairs", start=None if fresh else brief.start))
    turn.dialogue.request.open = False


def attempt_on_show(turn: Turn) -> Attempt | None:
    shown = turn.dialogue.on_show.plan
    return turn.kitchen.attempt if shown and shown.what == "repairs" else None


def take_repair(turn: Turn, attempt: Attempt) -> None:
    """Its plan was found earlier, so it is checked like any that was stored."""
    repairs, places = attempt.repairs, turn.reading.positions or (1,) * (len(attempt.repairs) == 1)
    if len(places) != 1 or not 0 < abs(places[0]) <= len(repairs):
        turn.puzzle("repairs.which" if repairs else "plans.no_repairs", options=counted(len(repairs), "option"))
        return
    if must_wait(turn):
        return
    repair = repairs[places[0] - (places[0] > 0)]
    waived = (each.was for each in repair.changes if isinstance(each.was, Requirement))
    setting = attempt.setting.model_copy(update={"waived": (*attempt.setting.waived, *waived)})
    desk = Desk(turn, setting, repair.brief.start)
    found = desk.recheck(repair.plan.model_copy(update={"brief": for_the_table(desk, repair.plan.brief)}))
    old = None if attempt.fresh else holding(turn, [repair.brief.start])
    if found.changes or found.gaps or repair.brief.dates[-1] < desk.today:
        turn.say("repairs.stale")
        make(turn, attempt.brief, attempt.setting)
    elif old:
        amend(desk, checked(turn, old)[1], found.plan)
    else:
        _adopt(desk, found.plan)


def delete_plan(turn: Turn) -> None:
    if not (planned := chosen(turn)):
        say_none(turn)
        return
    turn.edit_kitchen(turn.kitchen.without(planned))
    turn.dialogue.on_show = OnShow()
    turn.say("plans.deleted", span=phrases.span(planned.brief.dates))


def move(turn: Turn, planned: Planned, talk: PlanTalk) -> None:
    """The meals that are still to come, on other days. Those that are past stay where they were."""
    today, dates = turn.calendar_day, planned.brief.dates
    rest = planned.during([day for day in dates if day >= today] or dates)
    start = talk.start or rest.brief.start + timedelta(min(talk.shift or 0, LATEST_START_DAYS))
    if not today <= start <= today + timedelta(LATEST_START_DAYS):
        turn.say("plans.bad_start")
        return
    kitchen, past = turn.kitchen.without(planned), [day for day in dates if day < today]
    if found := _carried_over(turn, rest, start, talk):
        desk, plan = found
        ticks = turn.kitchen.ticks.get(planned.key, {})
        turn.edit_kitchen(kitchen.with_new(planned.during(past), today) if past else kitchen)
        turn.say("plans.moved", day=phrases.day(start))
        _adopt(desk, plan, fresh=False)
        turn.edit_kitchen(turn.kitchen.with_ticks(turn.kitchen.plans[-1].key, ticks))


def _repeat(turn: Turn, talk: PlanTalk) -> None:
    """The last plan to have begun, on the same days of a later week."""
    today, plans = turn.calendar_day, turn.kitchen.plans
    old = max([each for each in plans if each.brief.start <= today] or plans, key=lambda each: each.brief.start)
    days, start = weeks_on(old.brief, today)
    if found := _carried_over(turn, old.during(days), start, talk.model_copy(update={"days": None})):
        turn.say("plans.again", span=phrases.span(days))
        _adopt(*found, fresh=False)


def _carried_over(turn: Turn, old: Planned, start: date, talk: PlanTalk) -> tuple[Desk, Plan] | None:
    """Any meal that no longer fits, or does not fit its new day, is changed and named."""
    desk, plan = Desk(turn, old.setting, start), moved(old.plan, start)
    brief = revised(plan.brief, talk.model_copy(update={"start": start}), desk.catalogue)
    brief = with_wise_energy(desk, for_the_table(desk, brief))
    if isinstance(found := desk.replan(plan, brief, ()), NoPlan):
        offer_repairs(desk, brief, found, fresh=True)
        return None
    if (difference := Difference(desk, plan, found)).changed:
        turn.utter(bulleted(words("plans.changed"), difference.lines))
    return desk, found


def _adopt(desk: Desk, plan: Plan, *, fresh: bool = True) -> None:
    turn, planned = desk.turn, Planned(plan=plan, setting=desk.setting)
    _say_what_goes(desk, plan)
    turn.edit_kitchen(turn.kitchen.with_new(planned, desk.today))
    write_plan(desk, plan, fresh=fresh)
    _say_leftovers_beyond(turn, plan.brief)


def _say_leftovers_beyond(turn: Turn, brief: Brief) -> None:
    days = [day for batch in turn.reading.plan.batches for when in batch.again for day in when.days]
    if days and (beyond := (max(days) - brief.dates[-1]).days) > 0:
        turn.say("plans.leftovers_beyond", day=phrases.day(brief.dates[-1]), days=counted(beyond, "day"))


def _say_what_goes(desk: Desk, plan: Plan, but: Planned | None = None) -> None:
    kept = {(each.day, each.mealtime, each.recipe) for each in plan.dishes}
    for each in desk.turn.kitchen.ahead(desk.today):
        gone = {dish.day for dish in each.plan.dishes if (dish.day, dish.mealtime, dish.recipe) not in kept}
        if each != but and (lost := [day for day in plan.brief.dates if day in gone]):
            later = [day for day in each.brief.dates if day > plan.brief.dates[-1]]
            told = {"plans.replaces": lost, "plans.remains": later}
            desk.turn.utter(" ".join(words(name, span=phrases.span(days)) for name, days in told.items() if days))
