"""What is said of particular days and meals: rules, eating out, leftovers and edits."""

from datetime import timedelta
from math import ceil

from actions.plans.statements import Company, Edit
from actions.statements import Context
from actions.whom import Whom
from bot.language.clauses import PEOPLE, Clause
from bot.language.intents import names
from bot.language.marks import Mark
from bot.language.plans.days import Calendar, days_in
from bot.language.plans.draft import GUARDED, Draft, is_of_health, mealtimes_in, new_mark
from bot.language.plans.frames import Fields
from bot.language.plans.phrases import said
from bot.language.plans.rules import requirements_in, rules_for, timed_pieces
from bot.language.statements.amounts import read_amounts
from bot.language.statements.diners import subjects
from engine.asks import Leans
from engine.food.diets import FREE_OF
from engine.plans.brief import Batch, Rule, When
from engine.plans.sittings import WEEK
from engine.requirements import Requirement, firm

PREPPED_DAYS = 3  # that a meal prep feeds, after the day of cooking

_QUICK = [firm(Leans(measure="minutes", direction="less").as_limit())]


def take_exchange(draft: Draft, calendar: Calendar) -> Fields:
    """A meal that is named on one side only holds for both."""
    for found in draft.take(said().exchange):
        one, other = (
            When(days=calendar.dates(days_in(found[side])), mealtimes=mealtimes_in(found[side]))
            for side in ("one", "other")
        )
        meals = mealtimes_in(found.marks)
        pair = (
            When(days=each.days or one.days or other.days, mealtimes=each.mealtimes or meals) for each in (one, other)
        )
        return {"edit": "exchange", "when": tuple(pair)}
    return {}


def take_edit(draft: Draft) -> Fields:
    for edit, phrase in said().edits.items():
        if found := draft.first(phrase):
            named, words = names(Clause(found["named"])), Clause(found.marks)
            points = {"positions": tuple(read_amounts(words, Context()).positions), "pronoun": words.has("it")}
            points["pronoun"] = points["pronoun"] or words.says("make it", "make that", "make this", "do it")
            draft.remove([mark for mark in (*found["it"], *found["named"]) if mark.role not in ("day", "meal")])
            told = {"edit": edit, "names": tuple(named), "everything": bool(found["all"])}
            return told | (points if edit == "pin" else {})
    return {}


def take_guests_diets(draft: Draft, calendar: Calendar) -> list[Rule]:
    """ "My vegan friend" makes that day vegan. "Gluten-free" may be an allergy, and is left to hold on every day."""
    rules = []
    for found in draft.find(said().head_counts):
        if found["diet"] and found["diet"][0].value not in FREE_OF:
            when = calendar.when(found["when"]).model_copy(update={"mealtimes": ()})
            rules += rules_for(when, requirements_in(found["diet"]))
            draft.remove(found["diet"])
    return rules


def take_company(draft: Draft, calendar: Calendar) -> list[Company]:
    """Guests come for dinner. Those who are named stay, for what else is said of them."""
    company = []
    for found in draft.find(said().head_counts):
        when, count = calendar.when(found["when"]), found.number("all") or found.number("more")
        joining = not (found["all"] or found["alone"])
        is_several = any(map(_is_several, found["who"]))
        if not (found["alone"] or Clause(found.marks).says("staying")):
            when = when.model_copy(update={"mealtimes": when.mealtimes or ("dinner",)})
        company.append(Company(when=when, people=int(count or 1 + is_several), joining=joining))
        named = found["who"] and not count
        draft.remove(found["when"] if named else found.marks, new_mark("comma", ","))
    return company


def take_absences(draft: Draft, calendar: Calendar) -> list[Company]:
    """Only the head count falls. They stay at the table, since their allergies hold for the other days."""
    company = []
    for found in (each for each in draft.find(said().absences) if not each["other"]):
        when, who = calendar.when(found["when"]), [mark for mark in found["who"] if mark.role in PEOPLE]
        if not (found["all_day"] or found["back"]):
            when = when.model_copy(update={"mealtimes": when.mealtimes or ("dinner",)})
        count = found.number("fewer") or sum(1 + _is_several(mark) for mark in who) or 1
        company.append(Company(when=when, people=0 if found["back"] else -int(count), joining=True))
        draft.remove([mark for mark in found.marks if mark not in who], new_mark("comma", ","))
    return company


def count_household(draft: Draft) -> int | None:
    """As in "me, my husband and 2 kids". None if "the kids" are not counted. Those who are named stay."""
    if not (found := draft.first(said().household)):
        return None
    members = Draft(found.meant).find(said().member)
    if any(not each["count"] and _is_several(each.marks[-1]) for each in members):
        return None
    draft.remove([mark for each in members if each["count"] for mark in each.marks])
    return sum(int(each.number("count") or 1) for each in members)


def for_whom(draft: Draft, context: Context) -> Whom | None:
    if not (found := draft.first(said().for_whom)):
        return None
    whom = next(iter(subjects(Clause(found["who"]), 1, [context.last_whom])), None)
    return None if whom and whom.plural else whom


def _is_several(who: Mark) -> bool:
    return any(whom and whom.plural for whom in subjects(Clause([who]), 1, []))


def take_batches(draft: Draft, calendar: Calendar) -> list[Batch]:
    """The day of cooking stays, for "chilli on Monday" to be read as a rule."""
    batches = []
    for found in (*draft.take(said().prepping), *draft.take(said().stretching)):
        cooked, count = calendar.when(found["cooked"]), int(found.number("count") or PREPPED_DAYS + 1)
        meals = () if found["count"] else mealtimes_in(found.marks)
        later = (_shifted(cooked, n).model_copy(update={"mealtimes": meals}) for n in range(1, min(count, WEEK)))
        batches.append(Batch(cooked=cooked, again=tuple(later)))
    for found in draft.find(said().batches):
        portions = next((each.number("count") for each in draft.take(said().portions)), None)
        cooked = calendar.when(found["cooked"])
        again = (Calendar(cooked.days[0]) if cooked.days else calendar).whens(found["again"])
        if not found["cooked"]:
            cooked = _shifted(again[0], -1).model_copy(update={"mealtimes": ("dinner",)})
        elif not any(each.days or each.weekdays for each in again):
            again = (_shifted(cooked, 1).model_copy(update={"mealtimes": mealtimes_in(found["again"])}),)
        batches.append(Batch(cooked=cooked, again=again, portions=int(portions) if portions else None))
        draft.remove([mark for mark in found["it"] if mark in draft.marks], new_mark("comma", ","))
    for found in draft.take(said().pots) if calendar.planned and not batches else ():
        size = ceil(len(calendar.planned) / max(found.number("count") or 1, 1))
        runs = (calendar.planned[at : at + size] for at in range(0, len(calendar.planned), size))
        batches += [Batch(cooked=When(days=run[:1]), again=(When(days=run[1:]),)) for run in runs if run[1:]]
    if not batches and len(calendar.planned) > 1 and draft.take(said().alternating):
        batches.append(Batch(cooked=When(days=calendar.planned[::2]), again=(When(days=calendar.planned[1::2]),)))
    return batches


def take_timed(draft: Draft, calendar: Calendar, *, new: bool, edit: Edit | None) -> Fields:
    """In a new plan, "on Mondays" is for that plan. Said by itself, it is for later ones too."""
    rules: list[Rule] = []
    lasting: list[Rule] = []
    out: list[When] = []
    named: list[When] = []
    for marks, sequel in list(timed_pieces(draft)):
        if any(mark.role == GUARDED or is_of_health(mark) for mark in marks):
            continue
        days, when = days_in(marks), calendar.when(marks, for_a_rule=True)
        if edit == "drop_rule" and days.weekdays:  # "the Monday soup" is every Monday's
            when = When(weekdays=days.weekdays, mealtimes=when.mealtimes)
        asked = requirements_in(marks)
        if _goes_on(marks, sequel, asked):
            marks = [*marks, *sequel]
            asked = requirements_in(marks)
        piece = Draft(marks)
        if not edit and (gone := _eaten_out(piece, marks, calendar)):
            out.append(gone)
        elif (found := rules_for(when, asked or _QUICK * piece.says(said().rushed))) or edit:
            rules += found
            named.append(when if edit in (None, "drop_rule") else calendar.when(marks))
            lasts = days.lasting or piece.says(said().habit) or (days.habitual and not new)
            lasting += found if lasts and not when.days and edit != "drop_rule" else []
        else:
            continue
        draft.remove(marks)
    return {"rules": rules, "lasting": lasting, "eating_out": out, "when": named}


def _goes_on(marks: list[Mark], sequel: list[Mark], asked: list[Requirement]) -> bool:
    """As in "Thursday is football, so under 20 minutes" and "no cooking on Friday, we're getting a takeaway"."""
    if not sequel or not Clause(marks).has("day") or any(mark.role == GUARDED for mark in sequel):
        return False
    is_hurried = any(each.subject[1:2] == ("minutes",) for each in requirements_in(sequel))
    names_a_food = Clause(marks).has("food", "dish", "diet", "cuisine")
    wants = not asked and Clause(sequel).has("want", "make") and not Clause(sequel).has("negation", "dislike")
    return (not names_a_food and Draft(sequel).says(said().out)) or (is_hurried and not asked) or wants


def _eaten_out(piece: Draft, marks: list[Mark], calendar: Calendar) -> When | None:
    """To eat out is to have dinner out, and to be away is to miss every meal."""
    when = calendar.when(marks)
    if piece.says(said().away):
        return when
    return when.model_copy(update={"mealtimes": when.mealtimes or ("dinner",)}) if piece.says(said().out) else None


def _shifted(when: When, days: int) -> When:
    return When(
        days=tuple(day + timedelta(days) for day in when.days),
        weekdays=tuple((day + days) % WEEK for day in when.weekdays),
    )
