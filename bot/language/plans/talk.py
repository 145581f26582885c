"""Taking the talk of plans out of a message. What is left is read as ever, for what it says of people."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import dropwhile
from math import inf

from actions.health.statements import Build
from actions.plans.statements import PlanTalk
from actions.statements import About, Asks, Context, Reading, Stance, Statement
from bot.language.clauses import SEPARATORS, Clause
from bot.language.health.outline import SAID
from bot.language.intents import names
from bot.language.marks import NOTHING, Mark
from bot.language.plans.changes import (
    count_household,
    for_whom,
    take_absences,
    take_batches,
    take_company,
    take_edit,
    take_exchange,
    take_guests_diets,
    take_timed,
)
from bot.language.plans.courses import take_covers, take_menu_talk
from bot.language.plans.days import Calendar, Days, dates_from, join_days, mark_days
from bot.language.plans.draft import MEALTIMES, Draft, mealtimes_in, new_mark
from bot.language.plans.frames import (
    Fields,
    take_figures,
    take_horizon,
    take_mealtimes,
    take_means,
    take_new_length,
    take_settings,
    take_shift,
)
from bot.language.plans.phrases import said
from bot.language.plans.rules import (
    as_requirements,
    for_the_whole_plan,
    rules_for,
    take_helpings,
    take_leanings,
    take_quotas,
)
from bot.language.plans.signals import likely_intents, may_be_plan_talk
from bot.language.plans.stocks import foods_in, take_stocks, take_ticks
from bot.language.plans.wishes import take_qualities, unheeded_in
from bot.language.statements.amounts import measure_of, read_amounts
from bot.language.statements.discourse import tells_of_a_reaction
from bot.language.statements.qualities import read_measures
from bot.language.statements.wishes import mark_moods
from engine.asks import Leans, Limit
from engine.food.diets import DIETS
from engine.plans.brief import Quota, Rule, When
from engine.plans.sittings import WEEK

LONGEST = 400  # marks

_SHAPING = ("request_plan", "change_plan")
_FOR_MEALS = ("cook_from_pantry", "request_menu")
_REFUSING = ("dislike", "never", "cannot", "negation")
_OF_PEOPLE = ("state_allergy", "deny_allergy", "state_diet", "state_like", "state_dislike", "state_presence",
              "state_condition", "state_swallowing", "affirm", "deny")  # fmt: skip


@dataclass
class Planning:
    intent: str | None  # None where the message is about something else, and only mentions what is at home
    fields: Fields
    clauses: list[Clause]  # what is left
    whole: Clause

    def with_rest(self, lasting: list[Statement], reading: Reading) -> Reading:
        """`reading` is of what was left, and `lasting` are those of its statements that hold beyond this message."""
        fields = dict(self.fields)
        passing = [each for each in reading.statements if each not in lasting]
        update: Fields = {"names": fields.pop("names", ()), "measures": fields.pop("asked", ()), "similar": False}
        a_head = fields.pop("a_head", False)
        if fields.pop("slimming", False):
            builds = (*reading.health.builds, Build(goal="lose"))
            update["health"] = reading.health.model_copy(update={"builds": builds})
        if fields.get("edit") == "drop_rule" and (dates := fields.pop("dates", ())):  # "…and make it a curry"
            instead = rules_for(When(days=dates), list(as_requirements(reading.about(Stance.WANTS))))
            fields |= {"rules": (*fields["rules"], *instead), "passing": instead}
            reading = reading.model_copy(update={"statements": tuple(lasting)})
        if self.intent in _SHAPING:
            lasting = [each for each in lasting if not _is_passing(each)]
            asked = list(
                for_the_whole_plan(as_requirements(each for each in reading.statements if each not in lasting))
            )
            fields["rules"] = (*fields.get("rules", ()), *(each for each in asked if isinstance(each, Rule)))
            if self.intent == "request_plan":
                fields["unheeded"] = unheeded_in(passing, self.clauses, fields.pop("lead_in"))
            fields["quotas"] = (*fields.get("quotas", ()), *(each for each in asked if isinstance(each, Quota)))
            fields["people"] = fields["people"] or reading.servings
            update["servings"] = None
            fields["budget"] = fields["budget"] * (fields["people"] or 1) if a_head else fields.get("budget")
            fields["unread"] += tuple(_unread(self.clauses, reading, fields["kcal"]))
            habits = fields.pop("lasting", ())
            if habits:
                fields |= {"lasting": True, "passing": [each for each in fields["rules"] if each not in habits]}
        update |= {"positions": fields.pop("positions", ()), "pronoun": fields.pop("pronoun", False)}
        update |= {"refers": update["pronoun"], "everything": fields.pop("everything", False)}
        update["statements"] = (*lasting, *(passing if self.intent in _FOR_MEALS else ()))
        return reading.model_copy(update=update | {"plan": PlanTalk(**fields)})


def _unread(clauses: list[Clause], reading: Reading, kcal: float | None) -> Iterator[str]:
    """The sums of money, the calories and the large bare figures that no statement holds."""
    asks = [each.ask for each in reading.statements if isinstance(each, Asks)]
    held = {kcal, reading.servings, *(each.value for each in asks if isinstance(each, Limit))}
    for clause in clauses:
        for found in Draft(clause.marks).find(said().figures):
            if found.number("figure") not in held:
                yield found["figure"][0].text


def take_plan_talk(clauses: list[Clause], whole: Clause, heard: Clause, context: Context) -> Planning | None:
    """`heard` is the whole as it was classified, before the intents of plans were set aside."""
    if not clauses or context.delivered or len(whole.marks) > LONGEST or not may_be_plan_talk(heard, context):
        return None
    marked = Draft.of(clauses, whole)
    marked.put([mark for found in marked.find(said().politeness) for mark in found.meant])
    mark_days(marked, context.today)
    opening = {id(mark.words[0]) for mark in whole.marks[: -len(heard.marks)]}
    body = Draft(dropwhile(lambda mark: id(mark.words[0]) in opening or mark.role == "stop", marked.marks))
    if context.courses and not marked.says(said().courses[0]):
        draft = Draft(map(replace, marked.marks))
        if fields := take_menu_talk(draft, context.courses):
            intent = "show_recipe" if "positions" in fields else "request_menu"
            return Planning(intent, fields, *_rest(clauses, whole, draft, "request_menu", has_guests=False))
    for intent, tentative in likely_intents(body, heard, context):
        draft = Draft(map(replace, marked.marks))
        fields = _read(intent, draft, context)
        if _is_one_meal(intent, fields, marked):
            continue
        says_something = any(value for name, value in fields.items() if name != "lead_in") or "southern" in fields
        if intent == "change_plan" and not says_something:  # so that the reply can ask about those meals
            fields["when"] = Calendar(context.today, context.plan_days).whens(marked.marks)
        if says_something or not tentative:
            return Planning(
                intent, fields, *_rest(clauses, whole, draft, intent, has_guests=bool(fields.get("company")))
            )
    told = (take_stocks(marked, context.today) if whole.has("food") else {}) | take_means(marked)
    return Planning(None, told, clauses, whole) if any(told.values()) else None


def _is_one_meal(intent: str, fields: Fields, marked: Draft) -> bool:
    """As in "plan dinner" and "plan tomorrow's lunch"."""
    is_single = len(fields.get("mealtimes", ())) == 1 and " MEALS " not in f" {marked.text}"
    return intent == "request_plan" and is_single and fields.get("days", 1) == 1


def _read(intent: str, draft: Draft, context: Context) -> Fields:
    calendar = Calendar(context.today, context.plan_days)
    if intent in _SHAPING:
        return _shape(draft, context, new=intent == "request_plan")
    if intent in ("state_pantry", "cook_from_pantry"):
        return take_stocks(draft, context.today)
    if intent == "request_menu":
        courses = next(((n or each.number("count")) for n, p in said().courses.items() for each in draft.take(p)), None)
        draft.remove([mark for mark in draft.marks if mark.role in ("day", "meal")])
        return {"courses": int(courses) if courses else None} | take_covers(draft)
    fields = take_settings(draft)
    if intent == "shopping_list":
        fields |= {"pronoun": draft.says(said().list_of_it), "whole_plan": draft.says(said().list_of_plan)}
        fields["sought"] = [term for found in draft.take(said().looking_up) for term in foods_in(found["what"])]
        fields |= take_ticks(draft)
    join_days(draft, calendar)
    is_one = sum(mark.role == "day" for mark in draft.marks) == 1
    whens = (calendar.when(draft.marks),) if is_one else calendar.whens(draft.marks)
    is_today = intent == "show_plan" and not Clause(draft.marks).has("day") and " MEALS " not in f" {draft.text}"
    is_today &= not _extreme(draft)
    fields["when"] = [each.model_copy(update={"days": (context.today,)}) if is_today else each for each in whens]
    if intent == "export_plan":
        fields["file"] = next((name for name, phrase in said().files.items() if draft.says(phrase)), None)
    if intent in ("show_plan", "explain_plan", "show_pantry"):
        fields |= _asked_about(draft)
    draft.remove([mark for mark in draft.marks if mark.role == "day" or (foods_in([mark]) and _asks(draft))])
    return fields


def _asked_about(draft: Draft) -> Fields:
    """Salt is a food, except in "how much salt?"."""
    measured = [mark for found in draft.find(said().measuring) for mark in found["what"] if measure_of(mark)]
    named = [
        mark if mark.role in ("food", "dish", "cuisine") and mark not in measured else NOTHING for mark in draft.marks
    ]
    measures = read_measures(Clause([mark for mark in draft.marks if mark.role != "food" or mark in measured]))
    return {
        "extreme": _extreme(draft),
        "names": tuple(names(Clause(named))),
        "in_full": draft.says(said().in_full),
        "asked": tuple(measures) or ("cost",) * draft.says(said().costing),
        "sought": [term for found in draft.find(said().seeking) for term in foods_in(found["what"])],
    }


def _extreme(draft: Draft) -> Leans | None:
    ways = ((measure, *each) for measure, phrases in said().extremes.items() for each in phrases.items())
    return next((Leans(measure=measure, direction=way) for measure, way, phrase in ways if draft.says(phrase)), None)


def _asks(draft: Draft) -> bool:
    return not Clause(draft.marks).has("like", "dislike", "never")


def _shape(draft: Draft, context: Context, *, new: bool) -> Fields:
    calendar = Calendar(context.today, () if new else context.plan_days)
    told: Fields = ({"whom": for_whom(draft, context)} if new else {}) | take_stocks(draft, context.today)
    fields = {name: value for name, value in told.items() if value} | take_settings(draft) | take_figures(draft)
    fields |= {
        name: bool(draft.take(getattr(said(), name))) for name in ("same_again", "with_list", *["likewise"] * new)
    }
    fields |= {} if new else take_shift(draft, context) or take_exchange(draft, calendar)
    fields |= {"people": count_household(draft), "slimming": bool(draft.take(said().slimming))}
    draft.take(said().idle)
    join_days(draft, calendar)
    fields |= take_mealtimes(draft)
    if new:
        horizon = take_horizon(draft, context.today)
        fields = horizon | fields | ({"mealtimes": horizon["mealtimes"]} if "mealtimes" in horizon else {})
        start = fields.get("start", context.today)
        calendar = Calendar(start, dates_from(start, fields.get("days", WEEK)))
    for_guests = take_guests_diets(draft, calendar)
    fields["company"] = take_company(draft, calendar)
    fields["company"] += [] if context.speaker else take_absences(draft, calendar)  # a room keeps its own attendance
    if not new:
        fields |= take_new_length(draft, context) | ({} if "edit" in fields else take_edit(draft))
    if context.at_a_planned_meal and not new and draft.says(said().turning_it_down):
        fields.setdefault("edit", "another")
    fields["batches"] = take_batches(draft, calendar)
    if new and fields.get("mealtimes"):  # the lunches that are to be leftovers are planned too
        again = {time for batch in fields["batches"] for when in batch.again for time in when.mealtimes}
        fields["mealtimes"] = tuple(each for each in MEALTIMES if each in again or each in fields["mealtimes"])
    fields["quotas"] = [*take_quotas(draft), *take_leanings(draft)]
    redoes_the_rest = fields.get("edit") == "pin" and draft.take(said().the_others)
    qualities = take_qualities(draft, calendar)
    timed = take_timed(draft, calendar, new=new, edit=fields.get("edit"))
    timed["rules"] += for_guests + qualities + ([] if new else take_helpings(draft))
    timed["eating_out"] += fields.get("eating_out", ())
    timed["when"] = [] if new else list(dict.fromkeys(fields.get("when") or timed["when"]))
    if fields.get("edit") == "drop_rule":
        weekdays = tuple(day for each in timed["when"] for day in each.weekdays)
        fields["dates"] = calendar.dates(Days(weekdays=weekdays))
    if fields.get("edit") == "accept" and timed["when"]:  # "I like Tuesday, keep that"
        fields["edit"] = "pin"
    if redoes_the_rest:
        fields |= {"edit": "another", "but_these": True}
    draft.remove([mark for mark in draft.marks if mark.role == "day" or mealtimes_in([mark])])
    return fields | timed | {"when": [each for each in timed["when"] if each != When()]}


def _rest(
    clauses: list[Clause], whole: Clause, draft: Draft, intent: str, *, has_guests: bool
) -> tuple[list[Clause], Clause]:
    def left(marks: list[Mark]) -> list[Mark]:
        return [mark for mark in marks if id(mark.words[0]) not in draft.taken]

    rest: list[Clause] = []
    for clause in clauses:
        marks = left(clause.marks)
        is_cut = len(marks) < len(clause.marks)
        if Clause(marks).is_only({"comma", "and", "to"}) and not Clause(marks).has("please"):
            continue
        if rest and not is_cut and _adds_to_a_refusal(clause, rest[-1]):
            rest.append(_said_also_of(rest[-1], marks))
            continue
        if intent == "request_menu" or has_guests:
            marks = _with_guests(marks)
        of_people = tells_of_a_reaction(clause) or (clause.intent in _OF_PEOPLE and not is_cut)
        is_asked = intent in _SHAPING and _is_a_level(clause)
        of_people = of_people and not is_asked
        verb = [new_mark("make", "make")] * (is_asked or (intent in _SHAPING and is_cut))
        verb += [new_mark("daily", "a day")] * (intent in _SHAPING and _is_a_days_worth(marks))
        request = replace(clause, marks=[*marks, *verb], intent="request_meal", detail="", confidence=1.0)
        mark_moods(request)
        is_a_critique = clause.intent == "critique" and clause.is_sure and not is_cut
        rest.append(replace(clause, marks=marks) if of_people or is_a_critique else request)
    return rest, replace(whole, marks=left(whole.marks))


def _adds_to_a_refusal(clause: Clause, before: Clause) -> bool:
    """As the mushrooms do in "they hate spicy food and mushrooms"."""
    is_a_list = clause.link == "and" and clause.is_only({"food", "dish", *SEPARATORS})
    return is_a_list and before.has(*_REFUSING)


def _said_also_of(clause: Clause, foods: list[Mark]) -> Clause:
    end = max(at for at, mark in enumerate(clause.marks, 1) if mark.role in (*_REFUSING, "like"))
    return replace(clause, marks=[*map(replace, clause.marks[:end]), *foods])


def _with_guests(marks: list[Mark]) -> list[Mark]:
    """As in "for 8, one has a nut allergy", and "my sister is staying on Friday"."""
    draft = Draft(marks)
    for found in draft.find(said().visitor):
        draft.put(found.meant, replace(found.meant[0], role="guest"))
    for found in draft.find(said().one_guest):
        draft.put(found.meant, replace(new_mark("guest", "guest"), value="guest"))
    return draft.marks


def _is_a_level(clause: Clause) -> bool:
    """A bare "high protein" is for this plan, where a bare "vegan" is for good."""
    diets = [DIETS[mark.value] for _, mark in clause.each("diet")]
    return bool(diets) and clause.is_only({"diet", "and", "comma"}) and not any(d.without or d.only for d in diets)


def _is_a_days_worth(marks: list[Mark]) -> bool:
    """As "120 g protein" is."""
    words = Clause([replace(mark) for mark in marks])
    limits = [] if words.has("each", "always") or words.says("each") else read_amounts(words, Context()).limits
    return any(each.value >= SAID.more_than_a_meal.get(each.measure, inf) for each in limits)


def _is_passing(statement: Statement) -> bool:
    """ "Quick every day" is said of the plan."""
    is_a_level = isinstance(statement, Asks) and not statement.standing
    return is_a_level or (isinstance(statement, About) and statement.stance is Stance.HAS)
