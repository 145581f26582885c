"""Keeping stored plans in step with what is known of those who eat them."""

from collections.abc import Callable

from actions.health.care import must_wait
from actions.meals.requesting import may_be_for_an_allergy, new_requirements
from actions.plans import causes
from actions.plans.desk import Desk
from actions.plans.differences import Difference
from actions.plans.views import attach_plan
from actions.turn import Turn
from actions.wording import bulleted, counted, listed, words
from engine.asks import Without
from engine.kitchen import Planned
from engine.plans.brief import Brief, Rule, When
from engine.plans.outcomes import Rechecked
from engine.requirements import Strength

_UNCONCERNED = ("request_plan", "delete_plan", "delete_data", "emergency")


def rechecking(act: Callable[[Turn], None]) -> Callable[[Turn], None]:
    """For an action that may change what people can eat. What it misses is caught when a plan is next used."""

    def and_recheck(turn: Turn) -> None:
        if not turn.kitchen.ahead(turn.calendar_day) and turn.intent != "undo":
            act(turn)
            return
        before = _grounds(turn)
        act(turn)
        ahead = [] if turn.erased else turn.kitchen.ahead(turn.calendar_day)
        no_news = _grounds(turn) == before and not turn.reading.infant
        if not ahead or no_news or turn.intent in _UNCONCERNED or must_wait(turn):
            return
        stricter = any(
            each.strength is not Strength.WISH
            for each in {*turn.profile.requirements} - {*turn.profile_before.requirements}
        )
        desks = [checked(turn, each) for each in ahead]
        if mended := [
            (desk, now) for (desk, now), was in zip(desks, ahead, strict=True) if now.plan.dishes != was.plan.dishes
        ]:
            attach_plan(mended[-1][0], mended[-1][1].plan)
        elif stricter or turn.profile.charts != turn.profile_before.charts:
            turn.say("plans.still_fits")
        if turn.reading.infant:
            turn.say("plans.no_honey")

    return and_recheck


def checked(turn: Turn, planned: Planned) -> tuple[Desk, Planned]:
    """The plan as it may be used today. Whatever had to change is said, and stored."""
    desk = Desk(turn, planned.setting, planned.brief.start)
    if planned in turn.plans_checked or planned.last_day < desk.today:
        return desk, planned
    plan = planned.plan.model_copy(update={"brief": for_the_table(desk, planned.brief)})
    if planned.searched and planned.searched == desk.digest(plan):
        return desk, planned
    found = desk.recheck(plan)
    searched = "" if found.plan is plan or desk.planner.stands(found.plan, desk.today) else desk.digest(found.plan)
    if found.plan.dishes != planned.plan.dishes or found.changes:
        _say_changes(desk, planned, found)
    planned = planned.model_copy(update={"plan": found.plan, "searched": searched})
    turn.kitchen = turn.kitchen.with_mended(planned)
    turn.plans_checked.append(planned)
    return desk, planned


def attach_changed_plan(turn: Turn) -> None:
    """Whatever changed it, so that nobody is left looking at the old one."""
    if turn.kitchen.plans == turn.kitchen_before.plans or turn.health.warning:
        return
    before = [each.plan for each in turn.kitchen_before.plans]
    changed = [each for each in turn.kitchen.ahead(turn.calendar_day) if each.plan not in before]
    if changed and not any("plan" in turn.fields and turn.fields["plan"]._source == each.plan for each in changed):
        desk, planned = checked(turn, changed[-1])
        attach_plan(desk, planned.plan)


def for_the_table(desk: Desk, brief: Brief) -> Brief:
    """With what follows from who eats: guests, a baby who is spoken of, and someone who never has breakfast."""
    turn, brief = desk.turn, _for_visitors(desk, brief)
    babys = [
        Rule(requirement=each) for each in new_requirements(turn) if turn.reading.infant and may_be_for_an_allergy(each)
    ]
    never = {
        each.ask.term.topic
        for each in turn.profile.requirements
        if isinstance(each.ask, Without) and each.owner is None and each.binding
    }
    return brief.model_copy(
        update={
            "rules": tuple(dict.fromkeys((*brief.rules, *babys))),
            "mealtimes": tuple(each for each in brief.mealtimes if each not in never) or brief.mealtimes,
            "skips_breakfast": brief.skips_breakfast or "breakfast" in never,
        }
    )


def _for_visitors(desk: Desk, brief: Brief) -> Brief:
    """A guest's diet holds on the day they come. That day may not have been said, so their allergies hold on all."""
    turn = desk.turn
    told = tuple(day for when in turn.reading.plan.when for day in when.days)
    coming = tuple(day for each in turn.reading.plan.company if each.people > 0 for day in each.when.days)
    needs = [each for diner in turn.profile.diners for each in turn.profile.needs(diner.id, desk.today)]
    visitors = {diner.id for diner in turn.table if diner not in desk.table}
    needs += (each.requirement for each in turn.advised(turn.profile.diners))
    own = [each for each in brief.rules if each.requirement.owner is None and each.requirement.source != "diary"]
    rules = [each for each in brief.rules if each in own or each.requirement in needs]
    for need in (each for each in needs if each.owner in visitors and each.binding):
        if told or coming or all(each.requirement != need for each in rules):
            days = () if need.is_allergy and (coming or not told) else told or coming or (desk.today,)
            rules.append(Rule(when=When(days=days), requirement=need))
    return brief.model_copy(update={"rules": tuple(dict.fromkeys(rules))})


def _grounds(turn: Turn) -> tuple[object, ...]:
    """All that could make a plan unfit."""
    profile, banned = turn.profile, [each for each in turn.opinions if each.never_again]
    return [*profile.requirements], [*profile.charts], turn.table, banned, turn.own_shelf, turn.kitchen.plans


def _say_changes(desk: Desk, old: Planned, found: Rechecked) -> None:
    difference = Difference(desk, old.plan, found.plan)
    why = listed(
        causes.cause(desk, each.cause) if each.cause else words("plans.deleted_recipe") for each in found.dropped
    )
    if difference.lines:
        desk.turn.utter(bulleted(desk.words("plans.mended" if why else "plans.refitted", why=why), difference.lines))
    if found.changes:
        desk.turn.say("plans.had_to", changes=listed(causes.change(desk, each) for each in found.changes))
    if found.gaps:
        desk.turn.say("plans.gaps", meals=counted(len(found.gaps), "meal"))
    if old.key in desk.turn.kitchen.ticks and difference.changed:
        desk.turn.say("plans.list_changed")
