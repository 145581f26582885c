"""Questions on health: which kind a message is, and what it is about."""

from typing import get_args

from actions.health.statements import Gap, HealthTalk, Named
from actions.statements import About, Context, Stance
from actions.whom import Whom
from bot.language.clauses import PEOPLE, Clause
from bot.language.health.outline import SAID, Mentioned, Outline, literally, tests_in
from bot.language.health.weighing import day_in, series_in
from bot.language.marks import Mark
from bot.language.relevance import FAR, NEAR, NEAR_WHEN_SURE, VERY_NEAR
from bot.language.statements.amounts import measure_of
from bot.language.statements.discourse import Discourse
from engine.food.diets import DIETS
from engine.food.measures import NUTRIENTS

HEALTH_QUESTIONS = (
    "ask_medical", "ask_may_eat", "show_targets", "advise_foods", "browse_tests", "show_labs", "enter_labs",
)  # fmt: skip
CONCEIVABLE = 0.15
LIKELY = 0.45  # beside a name or a figure of health
SURE = 0.7  # without

_OF_FOOD = ("advise_foods", "ask_may_eat", "show_targets")


def health_question(clauses: list[Clause], whole: Clause, context: Context) -> str | None:
    """By its phrasing, or else by how it sounds."""
    if _asks_for_bmi(clauses):
        return "show_targets"
    of_health = any(mark.fact for mark in whole.marks)
    phrasings = (
        *(SAID.after_a_result.items() if context.last_result or whole.has("result") else ()),
        *SAID.questions.items(),
        *(SAID.once_charted.items() if context.charted or of_health else ()),
        *(SAID.with_nothing_on_show.items() if context.charted and not (context.titles or context.focused) else ()),
    )
    is_put_to_one = context.asked == "allergies" or not (context.requesting or context.asked)
    if (
        context.charted
        and is_put_to_one
        and [each.asks for each in clauses] == [True]
        and whole.has("food")
        and whole.is_only({"food"})
    ):
        return "ask_may_eat"  # "sardines?"
    outlines = [(clause, Outline(clause.marks)) for clause in clauses]
    for clause, outline in outlines if of_health and context.titles and not whole.has("result", "food") else ():
        if outline.says(SAID.of_a_meal) and any(mark.fact for mark in clause.marks) and not clause.has("measure"):
            return "compare" if clause.says("which") else "ask_why"  # "is it ok with warfarin?"
    phrased = ((intent, clause) for intent, phrase in phrasings for clause, each in outlines if each.says(phrase))
    if found := next((intent for intent, clause in phrased if _fits(intent, clause, whole, context)), None):
        return found if of_health or context.charted or whole.distance < FAR else None
    sounding = [each for each in (whole, *clauses) if each.intent in HEALTH_QUESTIONS and _is_believed(each, whole)]
    fitting = [each for each in sounding if _fits(each.intent, each, whole, context)]
    return max(fitting, key=lambda each: each.confidence).intent if fitting else None


def likeliest_question(whole: Clause, context: Context) -> str | None:
    """For a message that is otherwise not understood."""
    intent = max(HEALTH_QUESTIONS, key=lambda each: whole.chances.get(each, 0))
    if any(mark.fact for mark in whole.marks):
        is_likely = whole.chances.get(intent, 0) > CONCEIVABLE and whole.distance < NEAR_WHEN_SURE
    else:
        is_likely = whole.chances.get(intent, 0) > CONCEIVABLE and whole.distance < VERY_NEAR
        is_likely = is_likely and Outline(whole.marks).says(SAID.evidence[intent]) and intent != "ask_medical"
    return intent if is_likely and _fits(intent, whole, whole, context) else None


def skips_a_gap(whole: Clause, context: Context) -> bool:
    """Whether it declines to answer the lab form."""
    return context.asked in get_args(Gap) and Outline(whole.marks).says(SAID.skips) and not whole.has("food", "meal")


def with_subject(talk: HealthTalk, intent: str, clauses: list[Clause], context: Context) -> HealthTalk:
    """What the question is about, going by the clauses that ask it."""
    asking = [clause for clause in clauses if clause.intent != "state_condition" or clause.asks] or clauses
    marks = [mark for clause in asking for mark in clause.marks]
    outline = Outline(marks)
    nutrients = [each for mark in marks if (each := measure_of(mark)) in NUTRIENTS and not _is_a_test(mark, intent)]
    diets = [DIETS[mark.value] for mark in marks if mark.role == "diet" and intent == "advise_foods"]
    nutrients += [name for diet in diets for name in (*diet.at_most, *diet.at_least)]  # "low-sodium foods"
    if intent == "show_targets" and outline.says(SAID.energy):
        nutrients.append("energy_kcal")
    foods = [mark.term for mark in marks if mark.role in ("food", "dish", "diet")]
    panels = (panel for panel, phrase in SAID.panels.items() if Outline(marks, literally).says(phrase))
    update = {
        "named": (*talk.named, *(as_mentions(marks) if intent in _OF_FOOD else ())),
        "tests": tuple(dict.fromkeys((*talk.tests, *tests_in(marks)))),
        "series": series_in(marks) if intent == "show_labs" else (),
        "day": talk.day or (day_in(marks, context.today) if _asks_of_a_day(marks, intent) else None),
        "nutrients": tuple(dict.fromkeys(nutrients)),
        "foods": tuple(dict.fromkeys(foods)) if intent == "ask_may_eat" else (),
        "panel": next(panels, "") if intent in ("browse_tests", "show_labs") else "",
        "avoiding": intent == "advise_foods" and outline.says(SAID.avoiding),
        "sparing": (intent == "advise_foods" and outline.says(SAID.sparing)) or any(diet.at_most for diet in diets),
        "whom": talk.whom or whose(talk, asking, context),
    }
    if _asks_for_bmi(clauses):  # "am I overweight?" tells of no condition
        update |= {"bmi": True, "named": tuple(each for each in talk.named if each.stance in ("has", "denies"))}
    return talk.model_copy(update=update)


def whose(talk: HealthTalk, clauses: list[Clause], context: Context) -> Whom | None:
    """Someone else, if the question names them, or names nobody after telling only of them."""
    said = Clause([mark for clause in clauses for mark in clause.marks])
    stated = talk.owners
    if not said.has(*PEOPLE - {"self"}):
        return stated[0] if stated and all(stated) and not said.has("self", "my") else None
    discourse = Discourse(context, [])
    discourse.others = [*discourse.others, *filter(None, stated)][-1:]
    place = max(place for place, _ in said.each(*PEOPLE - {"self"}))
    is_mine = Outline(said.marks[place + 1 :]).says(SAID.for_myself)
    return None if is_mine else discourse.people(said, place + 1)[0]


def diets_asked_for(clauses: list[Clause]) -> list[About]:
    diets = (mark for clause in clauses for mark in clause.marks if mark.role == "diet" and mark.used)
    return [About(stance=Stance.WANTS, terms=(mark.term,)) for mark in diets if DIETS[mark.value].without]


def as_mentions(marks: list[Mark]) -> tuple[Named, ...]:
    """In talk of food, "for my blood pressure" is about the condition."""
    keys = map(SAID.stands_for.get, tests_in(marks))
    return tuple(Named(kind="condition", key=key, stance="mentions") for key in dict.fromkeys(keys) if key)


def _asks_of_a_day(marks: list[Mark], intent: str) -> bool:
    return intent == "show_labs" and Outline(marks, literally).says(SAID.weight_then)


def _asks_for_bmi(clauses: list[Clause]) -> bool:
    return any(Outline(each.marks, literally).says(SAID.healthy_weight) for each in clauses)


def _is_a_test(mark: Mark, intent: str) -> bool:
    return isinstance(mark.fact, Mentioned) and intent not in _OF_FOOD


def _is_believed(clause: Clause, whole: Clause) -> bool:
    if any(mark.fact for mark in whole.marks):
        only_tells = any(mark.fact for mark in clause.marks) and not Outline(clause.marks).says(SAID.inquiring)
        return clause.confidence > LIKELY and (clause.asks or not only_tells)
    if not Outline(clause.marks).says(SAID.evidence[clause.intent]):
        return False
    return (clause.confidence > SURE and whole.distance < NEAR_WHEN_SURE) or (
        clause is whole and clause.confidence > LIKELY and whole.distance < NEAR
    )


def _fits(intent: str, clause: Clause, whole: Clause, context: Context) -> bool:
    """Not what is asked of a meal on show, of an allergy, or of what to cook."""
    points = clause.has("numbered") or any(mark.text != "last" for _, mark in clause.each("position"))
    points = points or (intent != "show_labs" and Outline(clause.marks).says(SAID.of_a_meal))
    if (points and bool(context.titles)) or clause.has("allergic", "allergy") or clause.own_recipe:
        return False
    if intent in ("advise_foods", "ask_may_eat") and _is_of_cooking(clause, whole):
        return False
    if intent == "show_targets" and clause.has("result"):
        return Outline(clause.marks).says(SAID.evidence[intent])
    if intent == "undo":
        return whole.says("mine", "delete", "remove", "forget", "scrap") and not whole.has("result", "test")
    if intent == "ask_may_eat" and context.focused and clause.says("use"):
        return False
    if intent == "ask_may_eat":
        return whole.has("food", "dish", "diet") or Outline(clause.marks).says(SAID.fasting)
    return intent in ("ask_medical", *_OF_FOOD) or not Outline(whole.marks).says(SAID.for_meals)


def _is_of_cooking(clause: Clause, whole: Clause) -> bool:
    outline = Outline(clause.marks)
    of_an_allergy = whole.has("allergic") and not clause.says("foods")
    return outline.says(SAID.for_meals) or (
        not any(mark.fact for mark in whole.marks) and (outline.says(SAID.not_of_health) or of_an_allergy)
    )
