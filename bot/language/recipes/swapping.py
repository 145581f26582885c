"""Telling "make this one vegan" from "something vegan".

Three things speak: set phrases, the classifier, and the recipe that is open. The more the message has to do with that
recipe, the less sure the classifier needs to be.
"""

from actions.statements import About, Context, Critique, Reading, Stance, Swapping
from bot.language.clauses import Clause
from bot.language.intents import QUESTIONS, VERY_SURE, points_at_a_meal
from bot.language.lists import find_lists
from bot.language.marks import TOPICS
from bot.language.phrasing import Outline
from bot.language.recipes.standins import OF_A_PERSON, SAID, by_recipe, out_and_in
from bot.language.relevance import FAR, is_plain
from bot.language.statements.stances import negated
from engine.asks import Term
from engine.food.measures import NUTRIENTS

ADAPT = "adapt_recipe"
# How likely the classifier must find it.
LIKELY_OF_ITS_FOODS = 0.25  # when the message names a food of the recipe, or a diet
LIKELY_OF_A_RECIPE = 0.5
LIKELY_WITH_NO_RECIPE = 0.7


def read_swapping(clauses: list[Clause], whole: Clause, outline: Outline, context: Context) -> Swapping | None:
    """None when the message is about something else."""
    text, detail = outline.text, whole.detail if whole.intent == ADAPT else ""
    goes_back = (SAID.back.search(text) or detail == "back") and not whole.has("food", "diet", "measure")
    if context.adapted and (goes_back or SAID.restores.search(text)):
        return Swapping(back=True)
    if context.adapted and context.last_out and len(outline.foods) == 1 and SAID.another_try.fullmatch(text):
        food = outline.foods["FOOD0"].terms
        return Swapping(out=food) if whole.has("correction") else Swapping(out=context.last_out, instead=food)
    out, instead = out_and_in(clauses, outline, context)
    asks = bool(SAID.asks.search(text) and out and whole.distance < FAR)
    if (not asks and SAID.elsewhere.search(text)) or detail == "back" or (detail and not context.adapted):
        return None
    chance = max(each.chances.get(ADAPT, 0) for each in (whole, *clauses))
    named = (
        "OWN" in text or whole.has("position", "numbered") or (whole.has("dish") and points_at_a_meal(whole, context))
    )
    singled_out = named or context.focused or context.delivered
    adapts = SAID.adapts.search(text) and (singled_out or context.titles or whole.has("dish"))
    changes = singled_out and _changes_it(whole, outline, context, chance)
    refines = context.requesting and not singled_out  # "or with salmon instead"
    # With no set phrase and no recipe, every clause that names something has to point the same way.
    naming = (each for each in clauses if each.has(*TOPICS))
    agreed = not whole.has("meal", "want") and all(each.intent == ADAPT for each in naming)
    sure = agreed and not refines and whole.chances.get(ADAPT, 0) > (LIKELY_WITH_NO_RECIPE if out else VERY_SURE)
    if not (asks or adapts or changes or (sure and whole.distance < FAR)):
        return None
    dishes = tuple(mark.value for _, mark in whole.each("dish"))
    return Swapping(
        out=out,
        instead=instead,
        dishes=dishes,
        asks=asks or not (singled_out or adapts),
        omits=bool(SAID.omits.search(text)),
    )


def as_a_change(reading: Reading, whole: Clause, outline: Outline, context: Context) -> Swapping | None:
    """What reads as a request for other meals, but is about the recipe that is open.

    "We don't keep wine in the house" is, and so is "make it lighter" of one's own. A bare "no wine" refines a request.
    """
    if (context.requesting and is_plain(whole) and not (context.own_lines or context.adapted)) or SAID.elsewhere.search(
        outline.text
    ):
        return None
    leans = [each.lean for each in reading.statements if isinstance(each, Critique)]
    if leans and context.own_lines and leans[0].direction == "less" and leans[0].measure in NUTRIENTS:
        return Swapping()
    out = tuple(reading.terms(Stance.AVOIDS))
    only_that = len(reading.about(Stance.AVOIDS)) == len(reading.statements)
    if only_that and any(term.topic in context.focus_foods for term in out):
        return Swapping(out=out)
    mid_cooking = (
        out and SAID.lacks.search(outline.text) and not (context.titles or whole.has("question", "today", "meal"))
    )
    return Swapping(out=out, asks=True) if only_that and mid_cooking else None


def diets_named(whole: Clause) -> list[About]:
    """Whoever it is for, as in "so that a vegan could eat it", "veganise it" and "can it be egg-free?"."""
    places = whole.each("diet", "adapt")
    diets = (mark.value for place, mark in places if mark.value and not negated(whole, place))
    free_of = [each.terms for each in find_lists(whole) if each.role == "food" and whole.after(each.end).role == "free"]
    free_of += [(Term.of(mark.value),) for _, mark in whole.each("refusal")]
    return [
        *(About(stance=Stance.WANTS, terms=(Term.of(diet),)) for diet in diets),
        *(About(stance=Stance.FORBIDS, terms=terms) for terms in free_of),
    ]


def _changes_it(whole: Clause, outline: Outline, context: Context, chance: float) -> bool:
    had, new = by_recipe(outline, context)
    if whole.has("want") and new and not (had or {"IT", "DIET", "use"} & set(outline.text.split())):
        return False  # "I'd rather have chicken"
    if chance > LIKELY_OF_A_RECIPE:
        return True
    if whole.sounds_like(*QUESTIONS) and whole.is_worded_as_question and chance < LIKELY_OF_ITS_FOODS:
        return False  # "is it vegan?"
    one_for_another = had and new and len(outline.foods) > 1 and not whole.has("meal", "dish", *OF_A_PERSON)
    concerns_it = had or "DIET" in outline.text
    worded_so = SAID.changes.search(outline.text) or SAID.lacks.search(outline.text)
    return bool(worded_so or one_for_another or (concerns_it and chance > LIKELY_OF_ITS_FOODS))
