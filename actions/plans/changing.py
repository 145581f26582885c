"""Changing a stored plan, or a brief for which none was found, or the habits that every plan follows."""

from collections.abc import Sequence

from actions.health.care import must_wait
from actions.plans import phrases
from actions.plans.briefs import is_in_range, revised, talk_of
from actions.plans.checking import checked
from actions.plans.choosing import chosen, days_named, meals_meant, say_none
from actions.plans.desk import Desk
from actions.plans.edits import Draft
from actions.plans.habits import drop_rules, keep_habits
from actions.plans.making import (
    amend,
    attempt_on_show,
    first_brief,
    make,
    move,
    offer_repairs,
    take_repair,
    with_wise_energy,
)
from actions.plans.pinning import pins_of, recipe_meant, with_version
from actions.plans.shopping import show_list
from actions.plans.statements import PlanTalk
from actions.plans.viewer import is_pinned
from actions.plans.views import attach_plan
from actions.plans.writing import put_on_show, say_next
from actions.turn import Turn
from actions.wording import listed, words
from engine.asks import Leans
from engine.diary.restraints import against_dieting
from engine.kitchen import Planned
from engine.plans.brief import MOST_DAYS, Brief, Pin, When
from engine.plans.customs import customs
from engine.plans.outcomes import NoPlan
from engine.plans.plan import Plan
from engine.plans.sittings import Timetable
from engine.requirements import Strength

MOST_TURNED_DOWN = 100


def change_plan(turn: Turn) -> None:
    if must_wait(turn):
        return
    attempt, planned = attempt_on_show(turn), chosen(turn)
    whens = meals_meant(turn, planned) if planned else turn.reading.plan.when
    told = turn.reading.plan
    whens = () if turn.reading.everything and not told.when else whens
    of_those_meals = turn.intent in ("critique", "more_meals") or told.when or told.edit == "another"
    of_those_meals = of_those_meals and all(each.when == When() for each in told.rules)
    if not is_in_range(turn, talk := talk_of(turn, whens if of_those_meals else ())):
        return
    shown = turn.dialogue.on_show.plan
    is_listing = shown is not None and shown.what == "list"
    if turn.intent == "more_meals" and not is_listing:  # beside a shopping list, that is too little to redo it all by
        talk = talk.model_copy(update={"edit": "another"})
    if talk.edit == "drop_rule":
        drop(turn, talk, planned)
        return
    kept_a_habit = keep_habits(turn, talk)
    if talk == PlanTalk(measures=talk.measures) != PlanTalk() and is_listing:
        show_list(turn)
    elif attempt and talk.edit == "accept":
        take_repair(turn, attempt)
    elif attempt and attempt.fresh:
        make(turn, revised(attempt.brief, talk, turn.catalogue), attempt.setting)
    elif planned and (talk.shift or talk.start not in (None, planned.brief.start)):
        move(turn, planned, talk)
    elif planned:
        _edit(turn, checked(turn, planned)[1], talk, whens)
    elif days_named(talk) and talk.edit in (None, "pin") and (talk.rules or talk.batches or talk.edit):
        _plan_those_days(turn, talk)
    elif not kept_a_habit:
        say_none(turn)
    else:
        turn.attach(suggestions=[words("plans.ask_week")])


def _edit(turn: Turn, planned: Planned, talk: PlanTalk, whens: Sequence[When]) -> None:
    if (days := days_named(talk)) and days[-1] < turn.calendar_day:
        turn.say("plans.past", day=phrases.day(days[-1]))
        return
    talk = _for_its_meals(talk, planned.brief)
    sittings = Timetable(revised(planned.brief, talk, turn.catalogue)).sittings
    if idle := [each for each in talk.rules if not any(each.when.holds(*sitting) for sitting in sittings)]:
        turn.say("plans.no_such_meal", when=listed(phrases.when(each.when) for each in idle))
        talk = talk.model_copy(update={"rules": tuple(each for each in talk.rules if each not in idle)})
        if not talk.rules and talk.edit == "pin":
            return
    recipe = recipe_meant(turn) if talk.edit == "pin" and not talk.rules else None
    desk = Desk(turn, with_version(turn, planned.setting, recipe), planned.brief.start)
    leans = [each for each in talk.rules if isinstance(each.requirement.ask, Leans)]
    others = talk.model_copy(update={"rules": tuple(each for each in talk.rules if each not in leans)})
    draft = Draft(desk, planned, revised(planned.brief, others, desk.catalogue))
    absences = (each.when for each in talk.company if each.people < 0)
    uncooked = (*talk.eating_out, *absences, *(when for batch in talk.batches for when in batch.again))
    known = {*draft.brief.dates, *(day for when in uncooked for day in when.days)}
    if outside := [day for day in days if day not in known]:
        turn.say("plans.not_covered", day=phrases.day(outside[0]), span=phrases.span(draft.brief.dates))
    if not _apply(draft, talk, whens, recipe):
        return
    for rule in talk.rules:
        if isinstance(rule.requirement.ask, Leans):
            draft.lean(rule.requirement.ask, rule.when)
        elif rule.requirement.strength is Strength.WISH:
            draft.heed(rule)
    if "snack" in {*draft.brief.mealtimes} - {*planned.brief.mealtimes}:  # a day that is full would do without
        draft.changing.append(When(mealtimes=("snack",)))
    if draft.brief.weather != planned.brief.weather:
        draft.renew(draft.mains([]))
    if (draft.plan, draft.brief, draft.changing) != (planned.plan, planned.brief, []):
        _make_good(draft, aimed=bool(whens and (talk.edit == "another" or days) and not talk.but_these))
    elif talk.edit in ("pin", "unpin") and talk.when and not talk.rules:
        if not turn.spoken:
            turn.say("plans.as_it_is")
        attach_plan(desk, draft.plan)
    elif talk == PlanTalk(when=talk.when) and draft.mains(talk.when) and talk.when:
        turn.say("plans.change_what_then", when=listed(map(phrases.when, whens)))
        put_on_show(desk, draft.plan, whens)
    elif not turn.spoken:
        turn.say("plans.as_it_is" if talk != PlanTalk(when=talk.when) else "plans.change_what")


def _for_its_meals(talk: PlanTalk, brief: Brief) -> PlanTalk:
    """A dish for a day is taken to be for dinner, but in a plan of lunches it is for lunch."""
    if "dinner" in brief.mealtimes or not talk.when or any(each.mealtimes for each in talk.when):
        return talk
    main = max(brief.mealtimes, key=lambda each: customs().mealtimes[each].share)
    rules = (
        each.model_copy(update={"when": each.when.model_copy(update={"mealtimes": (main,)})})
        if each.when.mealtimes == ("dinner",)
        else each
        for each in talk.rules
    )
    return talk.model_copy(update={"rules": tuple(rules)})


def _apply(draft: Draft, talk: PlanTalk, whens: Sequence[When], recipe: str | None) -> bool:
    """Whether it could be done. If not, the person is told why."""
    turn, mains = draft.desk.turn, draft.mains(whens)
    match talk.edit:
        case "accept":
            turn.say("plans.accepted")
            say_next(draft.desk, draft.plan)
        case "another" if talk.but_these:
            draft.renew(each for each in draft.mains([]) if not whens or each not in mains)
        case "pin" if recipe:
            draft.pin(pins := pins_of(draft.desk, draft.brief, recipe, whens))
            _say_pins(draft, "plans.now_pinned", pins)
            return bool(pins)
        case "pin" if not talk.rules:
            pins = [Pin(day=each.day, mealtime=each.mealtime, recipe=each.recipe) for each in mains if whens]
            draft.pin(pins)
            _say_pins(draft, "plans.now_pinned", pins)
            if not pins:
                turn.puzzle("plans.which_meal")
            return bool(pins)
        case "unpin":
            pinned = [each for each in draft.mains(whens or [When()]) if is_pinned(draft.plan, each)]
            pins = [each for each in draft.brief.pins if (each.day, each.mealtime) in [dish.sitting for dish in pinned]]
            draft.unpin([dish.sitting for dish in pinned])
            _say_pins(draft, "plans.unpinned", pins)
        case "exchange" if len(talk.when) == 2 and (pins := draft.put_off(*talk.when)):
            _say_pins(draft, "plans.now_pinned", pins)
        case "exchange" if len(talk.when) != 2 or not draft.exchange(*talk.when):
            turn.puzzle("plans.exchange_what")
            return False
        case "eat_in":
            draft.eat_in(whens)
        case "another" if not mains:
            turn.say("plans.nothing_then", when=listed(map(phrases.when, whens)) or words("plans.left"))
            return False
        case "another" if not any(isinstance(each.requirement.ask, Leans) for each in talk.rules):
            draft.renew(mains)
    return True


def _say_pins(draft: Draft, name: str, pins: Sequence[Pin]) -> None:
    named = (
        words("plans.pin", title=draft.desk.title(each.recipe), meal=phrases.meal(each.day, each.mealtime))
        for each in pins
    )
    if pins:
        draft.desk.turn.say(name, pins=listed(named))


def _make_good(draft: Draft, *, aimed: bool = False) -> None:
    """What was turned down does not come back with the next "another"."""
    turn, setting = draft.desk.turn, draft.desk.setting
    refused = [each.recipe for each in draft.mains(draft.changing)] if draft.changing else []
    turned_down = tuple(dict.fromkeys((*setting.turned_down, *refused)))[-MOST_TURNED_DOWN:]
    desk = Desk(turn, setting.model_copy(update={"turned_down": turned_down}), draft.brief.start)
    brief = with_wise_energy(desk, draft.brief)
    if isinstance(found := desk.replan(draft.plan, brief, draft.changing), NoPlan):
        offer_repairs(desk, brief, found, fresh=False)
    else:
        amend(desk, draft.planned, draft.settled(found), aimed=aimed)
        _warn_of_skipping(desk, draft.planned.plan, found)


def _warn_of_skipping(desk: Desk, before: Plan, after: Plan) -> None:
    """To leave a meal out of every day would be a diet, for one who is refused any."""
    turn, owner = desk.turn, desk.portions_for
    had, has = (dict.fromkeys(each.mealtime for each in plan.dishes) for plan in (before, after))
    gone = [each for each in had if each not in (*has, "snack")]
    if gone and against_dieting(turn.profile.chart(owner), turn.calendar_day, turn.symptoms(owner)):
        turn.say("plans.still_to_be_eaten", mealtimes=listed(gone))


def drop(turn: Turn, talk: PlanTalk, planned: Planned | None) -> None:
    """The meals stay as they are, unless something else is asked for in its place."""
    instead = PlanTalk(rules=talk.passing)
    talk = talk.model_copy(update={"rules": tuple(each for each in talk.rules if each not in talk.passing)})
    if planned is None:
        drop_rules(turn, talk, None)
        return
    desk, planned = checked(turn, planned)
    if (brief := drop_rules(turn, talk, planned.brief)) and brief != planned.brief:
        _make_good(Draft(desk, planned, revised(brief, instead, desk.catalogue)))


def _plan_those_days(turn: Turn, talk: PlanTalk) -> None:
    """ "Risotto tomorrow", when no plan covers tomorrow."""
    days = [day for day in days_named(talk) if day >= turn.calendar_day]
    if not days:
        turn.say("plans.past", day=phrases.day(days_named(talk)[-1]))
        return
    whens = (
        *talk.when,
        *(each.when for each in talk.rules),
        *(when for each in talk.batches for when in (each.cooked, *each.again)),
    )
    mealtimes = talk.mealtimes or tuple(each for when in whens for each in when.mealtimes) or ("dinner",)
    span = {"start": days[0], "days": min((days[-1] - days[0]).days + 1, MOST_DAYS), "mealtimes": mealtimes}
    brief, setting = first_brief(turn, talk.model_copy(update=span))
    brief = brief.model_copy(update={"quotas": talk.quotas})
    if talk.edit == "pin" and not talk.rules:
        if not (recipe := recipe_meant(turn)):
            turn.puzzle("plans.which_meal")
            return
        setting = with_version(turn, setting, recipe)
        if not (pins := pins_of(Desk(turn, setting, brief.start), brief, recipe, talk.when)):
            return
        brief = brief.model_copy(update={"pins": tuple(pins), "mealtimes": tuple({each.mealtime: 0 for each in pins})})
    make(turn, brief, setting)
