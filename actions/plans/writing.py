"""A plan as text."""

from collections.abc import Iterable, Sequence

from actions import phrases as people
from actions.dialogue import OnShow
from actions.health import phrases as health
from actions.health.guidance import moved
from actions.meals.cautions import cautions_for
from actions.plans import phrases
from actions.plans.desk import Desk
from actions.plans.eaten import diary_notes
from actions.plans.shown import PlanOnShow
from actions.plans.views import attach_plan, why_empty
from actions.profile.showing import excluded
from actions.wording import bulleted, capitalised, counted, listed, some_of, words
from engine.asks import Limit
from engine.health.targets import ENERGY
from engine.kitchen import since
from engine.plans.brief import When
from engine.plans.customs import customs
from engine.plans.plan import Dish, Plan
from engine.plans.sittings import Timetable
from engine.plans.totals import Account, DayAccount, cost_of
from engine.requirements import Requirement, Strength


def write_plan(desk: Desk, plan: Plan, *, fresh: bool = False) -> None:
    """From today on. A `fresh` one also says what was assumed."""
    turn, ahead = desk.turn, since(plan, desk.today)
    sums = desk.account(ahead)
    attach_plan(desk, plan)
    turn.utter(_heading(desk, ahead, sums))
    for each in sums.days:
        turn.utter(write_day(desk, plan, each), view="plan")
    notes = [*_assumptions(desk, ahead)] if fresh else []
    filled = {(each.day, each.mealtime) for each in ahead.dishes if each.role == "main"}
    if gaps := [each for each in Timetable(ahead.brief).sittings if each.mealtime != "snack" and each not in filled]:
        notes.append(words("plans.gaps", meals=counted(len(gaps), "meal")))
    else:
        notes += misses(desk, sums if ahead == plan else desk.account(plan), usual=fresh)
    notes.append(caution(desk, plan))
    if text := " ".join(filter(None, notes)):
        turn.utter(text)
    say_next(desk, plan)
    put_on_show(desk, plan)


def write_day(desk: Desk, plan: Plan, sums: DayAccount) -> str:
    dishes, lines = [each for each in plan.dishes if each.day == sums.day], []
    for mealtime in customs().mealtimes:
        if served := [each for each in dishes if each.mealtime == mealtime]:
            lines.append((mealtime, plate(desk, plan, served)))
        elif why := why_empty(plan, sums.day, mealtime):
            lines.append((mealtime, why))
    heading = phrases.day(sums.day)
    if dishes:
        cost = phrases.cost(cost_of(dishes, desk.catalogue))
        heading = words("plans.day", day=heading, kcal=phrases.kcal(sums.totals.get(ENERGY, 0)), cost=cost)
    return bulleted(heading, [words("plans.line", mealtime=capitalised(name), dishes=text) for name, text in lines])


def plate(desk: Desk, plan: Plan, dishes: Sequence[Dish]) -> str:
    """As in "Dal (1¼ servings, 30 minutes) + Cucumber salad"."""
    lacks_a_main = not any(each.role == "main" for each in dishes)
    return " + ".join([*[words("plans.gap")] * lacks_a_main, *(_dish(desk, plan, each) for each in dishes)])


def is_whole(sums: Account) -> bool:
    """Whether it has all the meals of some day."""
    return max(each.share for each in sums.days) == 1


def misses(desk: Desk, sums: Account, *, but: Account | None = None, usual: bool = False) -> list[str]:
    """What a part of the day lacks, its other meals may well give. `usual` adds what nearly every diet lacks."""
    lines = []
    for name in ("short", "over") if is_whole(sums) else ("over",):
        told = (*sums.usually_short, *(getattr(but, name) if but else ()))
        if nutrients := [each for each in getattr(sums, name) if each not in told]:
            lines.append(words(f"plans.{name}", nutrients=health.nutrient_names(nutrients)))
    if usual and is_whole(sums) and sums.usually_short:
        lines.append(words("plans.usually_short", nutrients=health.nutrient_names(sums.usually_short)))
        lines += [words("plans.sunshine")] * ("vitamin_d_ug" in sums.usually_short)
    if repeated := [each for each in sums.repeated if not but or each not in but.repeated]:
        lines.append(words("plans.repeated", titles=listed(some_of([*filter(None, map(desk.title, repeated))], 2))))
    return lines


def say_next(desk: Desk, plan: Plan) -> None:
    ahead = [each for each in plan.dishes if each.day >= desk.today and each.role == "main"]
    example = next((each for each in ahead if each.mealtime == "dinner"), ahead[0]) if ahead else None
    asks = ["plans.ask_recipe", "plans.ask_another", "plans.ask_list"] if example else ["plans.ask_week"]
    asks = [
        words(each, weekday=example and f"{example.day:%A}", mealtime=example and example.mealtime) for each in asks
    ]
    desk.turn.utter(words("plans.next", asks=listed((f"“{each}”" for each in asks), "or")), view="buttons")
    desk.turn.attach(suggestions=[*asks, words("plans.ask_print")])


def put_on_show(desk: Desk, plan: Plan, whens: Sequence[When] = ()) -> None:
    """Those meals, or all that are to come."""
    dialogue, whens = desk.turn.dialogue, tuple(whens)
    dishes = [
        each
        for each in plan.dishes
        if (any(when.holds(each.day, each.mealtime) for when in whens) if whens else each.day >= desk.today)
    ]
    one_meal = len({(each.day, each.mealtime) for each in dishes}) == 1
    dialogue.on_show = OnShow(
        recipes=list(dict.fromkeys(each.recipe for each in dishes)),
        focus=dishes[0].recipe if one_meal else None,
        versions=list(desk.setting.versions),
        plan=PlanOnShow(start=plan.brief.start, when=whens),
    )
    dialogue.request.open = False
    desk.turn.attach(excluded=excluded(held_to(desk, plan)))


def held_to(desk: Desk, plan: Plan) -> list[Requirement]:
    """What holds for every meal."""
    return [*desk.needs_throughout(plan), *(each.requirement for each in plan.brief.rules if each.when == When())]


def caution(desk: Desk, plan: Plan) -> str:
    return cautions_for(held_to(desk, plan), words("plans.check_labels"))


def _heading(desk: Desk, plan: Plan, sums: Account) -> str:
    brief, profile = plan.brief, desk.turn.profile
    heading = desk.words(
        "plans.heading" if is_whole(sums) else "plans.heading_part",
        share=f"{max(each.share for each in sums.days):.0%}",
        span=phrases.span(brief.dates),
        people=words("plans.people", count=brief.people) if brief.people > 1 else "",
        kcal=phrases.kcal(desk.planner.aims(brief).kcal),
        cost=phrases.cost(sums.cost),
    )
    if desk.portions_for is not None:
        heading += " " + words("plans.sized_for", who=people.person(desk.portions_for, profile))
    stated = [e for e in desk.needs_throughout(plan) if e.source == "words" and e.strength is not Strength.WISH]
    causes = listed(people.purpose(each, profile) for each in desk.search.requirements if each.source == "guideline")
    kept = [*phrases.asked_of(brief), people.describe_all(stated), causes and words("health.allowing", causes=causes)]
    return f"{heading} {capitalised('; '.join(dict.fromkeys(filter(None, kept))))}." if any(kept) else heading


def _assumptions(desk: Desk, plan: Plan) -> Iterable[str]:
    whose = people.possessive(desk.portions_for, desk.turn.profile)
    brief, aims = plan.brief, desk.planner.aims(plan.brief)
    wanted = desk.shopping(plan)
    yield from diary_notes(desk, plan)
    yield words("plans.amounts_used", items=counted(len(wanted.to_buy), "item"), till=phrases.cost(wanted.till))
    if wanted.kept >= 1:
        yield words("plans.keeps", kept=phrases.cost(wanted.kept))
    whole = [each.requirement for each in brief.rules if each.when == When()]
    if caps := [each for each in whole if isinstance(each.ask, Limit) and each.ask.measure in ("cost", ENERGY)]:
        yield words("plans.each_serving", limits=people.describe_all(caps))
    if brief.people > 1:
        yield desk.words("plans.portions" if desk.portions_for is None else "plans.others_portions", count=brief.people)
    if aims.asked is None and (unknown := [each for each in aims.regimen.energy.assumed if each != "activity"]):
        yield desk.words("plans.assumed", whose=whose, things=listed(unknown, "or"))
    bounded = [(name, aims.targets[name]) for name in moved(aims.regimen)]
    bounded = [(name, each) for name, each in bounded if any(end and end.rule for end in (each.floor, each.ceiling))]
    if bounded:
        yield words("plans.bounded", whose=whose, targets="; ".join(health.target(*each) for each in bounded))


def _dish(desk: Desk, plan: Plan, dish: Dish) -> str:
    recipe = desk.catalogue.recipes[desk.catalogue.rows[dish.recipe]]
    is_for_others = plan.brief.people_at(dish.day, dish.mealtime) != plan.brief.people
    notes = [phrases.servings(dish.portion)] if dish.portion != 1 else []
    if dish.leftover_of:
        notes.append(words("plans.leftovers", weekday=f"{dish.leftover_of:%A}"))
    elif dish.cooked > dish.eaten(plan.brief) or (dish.role == "main" and is_for_others):
        notes.append(words("plans.cook", servings=phrases.servings(dish.cooked)))
    if dish.role == "main" and dish.mealtime == "dinner" and dish.cooked and recipe.minutes:
        notes.append(words("plans.minutes", minutes=recipe.minutes))
    notes += desk.notes(plan, dish)
    return f"{recipe.title} ({', '.join(notes)})" if notes else recipe.title
