"""What is in a meal or a food."""

from actions import phrases
from actions.meals import reasons
from actions.meals.cautions import allergen_line, cautions
from actions.meals.recommend import attach_meals
from actions.meals.references import dwell_on, is_dish, on_show, pointed_at, referred, require
from actions.meals.repairs import usual_clashes
from actions.recipes.opening import ingredient_list, objections, served
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import capitalised, listed, quoted, words
from engine.advice.explanation import reason
from engine.advice.meals import Meal
from engine.advice.search import Search
from engine.asks import Follows, Term, Without
from engine.food.diets import DIETS
from engine.food.names import key
from engine.food.traits import TRAITS
from engine.food.vocabulary import vocabulary
from engine.requirements import firm


def ask_ingredients(turn: Turn) -> None:
    reading, terms = turn.reading, turn.reading.terms(Stance.MENTIONS)
    subject = max(terms, key=lambda term: len(_parts(term.topic)), default=None)
    points = reading.positions or (on_show(turn) and (reading.refers or all(term.topic in DIETS for term in terms)))
    if reading.follow_up.kind == "suits":
        _suitability(turn)
    elif subject is None or points or (is_dish(subject) and pointed_at(turn)):
        _meal_contents(turn, terms)
    elif _parts(subject.topic) or len(terms) > 1 or not on_show(turn) or not reading.asks_within:
        _food_contents(turn, subject, [term for term in terms if term != subject])
    else:
        _meal_contents(turn, terms)  # "any nuts in there?"


def _meal_contents(turn: Turn, terms: list[Term]) -> None:
    reading = turn.reading
    by_name = len(terms) != 1 or is_dish(terms[0]) or not reading.pronoun
    rows = referred(turn, by_name=by_name)
    if not require(turn, rows):
        return
    dwell_on(turn, rows)
    naming = reading.names[:1] if by_name and not reading.positions and pointed_at(turn) else ()
    asked = [term for term in terms if not any(key(term.said) in name for name in naming)]
    meals = [meal for row in (rows if asked else rows[:1]) if (meal := served(turn, row))]
    if not meals:
        return
    if asked:
        turn.utter("\n".join(" ".join(_holds(turn, meal, term) for term in asked) for meal in meals))
    else:
        recipe = meals[0].recipe
        turn.dialogue.on_show.focus = recipe.id
        name = "contents.ingredients" if recipe.servings_known else "contents.ingredients_of_all"
        turn.say(name, title=recipe.title, servings=recipe.servings, lines=ingredient_list(meals[0]))
        turn.utter(" ".join([allergen_line(meals[0]), *reasons.shared_reasons(meals[0])[-1:]]))
    turn.utter(cautions(turn, meals, labels_matter=True))
    attach_meals(turn, meals)


def _suitability(turn: Turn) -> None:
    """One that does not suit the table is withheld. Those who are away count too, since it may be kept for them."""
    if not require(turn, rows := referred(turn, by_name=True)):
        return
    rules = listed(phrases.cite(each, turn.profile) for each in turn.requirements if each.binding)
    meals = [meal for row in rows if (meal := served(turn, row))]
    household = Search(turn.catalogue, turn.needs_of(turn.profile.diners, None))
    for meal in meals:
        why = objections(turn, household, turn.catalogue.rows[meal.recipe.id])
        name = "contents.suits_not_all" if why else "contents.suits" if rules else "contents.suits_anyone"
        turn.say(name, title=meal.recipe.title, rules=rules, why=why, allergens=allergen_line(meal))
    if meals:
        turn.utter(cautions(turn, meals, labels_matter=True))
        attach_meals(turn, meals)


def avoiding(term: Term) -> Follows | Without:
    """Whoever asks about milk is asking about butter and cheese too."""
    if term.topic in DIETS:
        return Follows(diet=term.topic)
    return Without(term=term, family=term.topic in vocabulary().allergens.values())


def _holds(turn: Turn, meal: Meal, term: Term) -> str:
    requirement = firm(avoiding(term))
    found = reason(Search(turn.catalogue, [requirement]), turn.catalogue.rows[meal.recipe.id], requirement)
    if vocabulary().facet(term.topic) == "equipment":
        return words(f"contents.tool_{'met' if found.met else 'broken'}", title=meal.recipe.title, what=term.said)
    if term.topic in TRAITS:
        return words(f"contents.method_{'met' if found.met else 'broken'}", title=meal.recipe.title, what=term.said)
    if vocabulary().facet(term.topic) in ("mood", "cuisine", "meal") and term.topic not in DIETS:
        return words(f"contents.tag_{'met' if found.met else 'broken'}", title=meal.recipe.title, what=term.topic)
    lines = reasons.culprits(found)
    if found.met and found.unknown:
        return words("contents.cannot_tell", title=meal.recipe.title, lines=quoted(line.text for line in found.unknown))
    name = f"contents.{requirement.ask.kind}_{'met' if found.met else 'broken_by' if lines else 'broken'}"
    return words(name, title=meal.recipe.title, what=term.said, foods=lines)


def _food_contents(turn: Turn, subject: Term, asked: list[Term]) -> None:
    if subject.topic not in vocabulary():
        turn.puzzle("contents.unknown", food=subject.said)
        return
    food, usual = capitalised(subject.said), vocabulary().traces(subject.topic)
    possible = usual.union(*(vocabulary().traces(member.name) for member in vocabulary().members(subject.topic)))
    # A dish's entry names only what defines it, so it can say what is there but never what is not.
    certain = not is_dish(subject)
    lines = usual_clashes(turn, [subject.topic])
    for term in asked:
        kind, ruled_out = "diet" if term.topic in DIETS else "food", avoiding(term).ruled_out(vocabulary())
        found = [topic for topic in ruled_out if topic in usual]
        verdict = "in" if found else "not_in" if certain and possible.isdisjoint(ruled_out) else "depends"
        lines.append(words(f"contents.{kind}_{verdict}", food=food, what=term.said, found=listed(found)))
    if parts := _parts(subject.topic):
        lines.append(words("contents.usually", food=food, parts=listed(parts)))
    if allergens := sorted(vocabulary().allergens_in(subject.topic)):
        lines.append(words("contents.usual_allergens", food=subject.said, allergens=listed(allergens)))
    elif certain and possible.isdisjoint(vocabulary().allergens):
        lines.append(words("contents.no_known_allergens", food=subject.said))
    turn.utter(" ".join([*lines, words("contents.varies")]))


def _parts(topic: str) -> list[str]:
    """What a food is made of, by its own entry or those of its kinds."""
    kinds = sorted(kind for kind in vocabulary().kinds(topic) if kind in vocabulary())
    return [part for kind in kinds for part in vocabulary()[kind].contains]
