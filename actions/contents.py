"""What is in a meal or a food."""

from actions import phrases, reasons
from actions.cautions import allergen_line, cautions
from actions.recipes import FIGURES, ingredient_list, served
from actions.recommend import attach_meals
from actions.references import on_show, pointed_at, referred, require
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.advice.explanation import reason
from engine.advice.meals import Meal
from engine.advice.search import Search
from engine.asks import Follows, Term, Without
from engine.food.diets import DIETS
from engine.food.lookup import helping
from engine.food.measures import MEASURES, NUTRIENTS, SODIUM_MG_IN_A_GRAM_OF_SALT
from engine.food.names import key
from engine.food.vocabulary import vocabulary
from engine.requirements import firm


def ask_ingredients(turn: Turn) -> None:
    reading, terms = turn.reading, turn.reading.terms(Stance.MENTIONS)
    subject = max(terms, key=lambda term: len(_parts(term.topic)), default=None)
    about_a_meal = (
        reading.positions or (reading.refers and on_show(turn)) or (subject and _is_dish(subject) and pointed_at(turn))
    )
    if subject and not about_a_meal and (_parts(subject.topic) or len(terms) > 1 or not on_show(turn)):
        _food_contents(turn, subject, [term for term in terms if term != subject])
        return
    by_name = len(terms) != 1 or _is_dish(terms[0]) or not reading.pronoun
    rows = referred(turn, by_name=by_name)
    if not require(turn, rows):
        return
    naming = reading.names[:1] if by_name and not reading.positions and pointed_at(turn) else ()
    asked = [term for term in terms if not any(key(term.said) in name for name in naming)]
    meals = [meal for row in (rows if asked else rows[:1]) if (meal := served(turn, row))]
    for meal in meals:
        if asked:
            turn.utter(" ".join(_holds(turn, meal, term) for term in asked))
        else:
            turn.dialogue.on_show.focus = meal.recipe.id
            turn.utter(
                "\n".join(
                    [
                        words("contents.ingredients", title=meal.recipe.title, servings=meal.recipe.servings),
                        ingredient_list(meal),
                    ]
                )
            )
            turn.utter(" ".join([allergen_line(meal), *reasons.shared_reasons(meal)[-1:]]))
    if meals:
        labels = [label for meal in meals for label in meal.labels]
        turn.utter(
            cautions(turn, meals)
            or (words("meals.check_labels", labels=listed(labels)) if labels else words("contents.only_listed"))
        )
        attach_meals(turn, meals)


def ask_nutrition(turn: Turn) -> None:
    reading = turn.reading
    about_a_meal = reading.positions or (reading.refers and pointed_at(turn)) or (reading.pronoun and on_show(turn))
    foods = [term for term in reading.terms(Stance.MENTIONS) if term.topic not in DIETS]
    if foods and not about_a_meal and not (_is_dish(foods[0]) and pointed_at(turn)):
        for term in foods:
            _food_nutrients(turn, term)
        return
    if reading.names and not about_a_meal and not on_show(turn):
        _food_nutrients(turn, Term.of(reading.names[-1]))
        return
    rows = referred(turn, by_name=True)
    if require(turn, rows):
        meals = [meal for row in rows if (meal := served(turn, row))]
        for meal in meals:
            turn.say(
                "contents.serving", title=meal.recipe.title, figures=_figures(meal.figures, reading.measures or FIGURES)
            )


def _avoiding(term: Term) -> Follows | Without:
    """Whoever asks about milk is asking about butter and cheese too."""
    if term.topic in DIETS:
        return Follows(diet=term.topic)
    return Without(term=term, family=term.topic in vocabulary().allergens.values())


def _holds(turn: Turn, meal: Meal, term: Term) -> str:
    ask = _avoiding(term)
    requirement = firm(ask)
    found = reason(Search(turn.catalogue, [requirement]), turn.catalogue.rows[meal.recipe.id], requirement)
    lines = listed(line.name for line in found.ingredients)
    name = f"contents.{ask.kind}_{'met' if found.met else 'broken_by' if lines else 'broken'}"
    return words(name, title=meal.recipe.title, what=term.said, foods=lines)


def _food_contents(turn: Turn, subject: Term, asked: list[Term]) -> None:
    if subject.topic not in vocabulary():
        turn.puzzle("contents.unknown", food=subject.said)
        return
    food, usual = capitalised(subject.said), vocabulary().traces(subject.topic)
    possible = usual.union(*(vocabulary().traces(member.name) for member in vocabulary().members(subject.topic)))
    # A dish's entry names only what defines it, so it can say what is there but never what is not.
    certain = not _is_dish(subject)
    lines = []
    for term in asked:
        kind, ruled_out = "diet" if term.topic in DIETS else "food", _avoiding(term).ruled_out(vocabulary())
        found = [topic for topic in ruled_out if topic in usual]
        verdict = "in" if found else "not_in" if certain and possible.isdisjoint(ruled_out) else "depends"
        lines.append(words(f"contents.{kind}_{verdict}", food=food, what=term.said, found=listed(found)))
    if parts := _parts(subject.topic):
        lines.append(words("contents.usually", food=food, parts=listed(parts)))
    if allergens := sorted(vocabulary().allergens_in(subject.topic)):
        lines.append(words("contents.usual_allergens", allergens=listed(allergens)))
    elif certain and possible.isdisjoint(vocabulary().allergens):
        lines.append(words("contents.no_known_allergens"))
    turn.utter(" ".join([*lines, words("contents.varies")]))


def _food_nutrients(turn: Turn, term: Term) -> None:
    reading = turn.reading
    measures = [measure for measure in reading.measures or FIGURES if measure in NUTRIENTS]
    if not measures:
        turn.puzzle("talk.cooking")
    elif _is_dish(term) and (rows := turn.catalogue.named(term.topic).nonzero()[0]).size:
        figures = {name: float(column[rows[0]]) for name, column in turn.catalogue.measures.items()}
        known = {name: value for name, value in figures.items() if value == value}
        turn.say("contents.serving", title=turn.catalogue.recipes[rows[0]].title, figures=_figures(known, measures))
    elif found := helping(vocabulary(), term.topic, reading.amount, reading.unit):
        name = "contents.helping" if found.weighed else "contents.helping_unweighed"
        turn.say(
            name,
            grams=f"{found.grams:g}",
            food=term.said,
            figures=_figures(found.nutrients, measures),
            usda=found.description,
        )
    else:
        turn.puzzle("contents.unknown", food=term.said)


def _figures(known: dict[str, float], measures: tuple[str, ...] | list[str]) -> str:
    def one(measure: str) -> str:
        if measure not in known:
            return words("contents.not_known", measure=MEASURES[measure].name)
        salt = (
            words("contents.salt", grams=known[measure] / SODIUM_MG_IN_A_GRAM_OF_SALT) if measure == "sodium_mg" else ""
        )
        return phrases.figure(measure, known[measure]) + salt

    return ", ".join(map(one, measures))


def _parts(topic: str) -> list[str]:
    """What a food is made of, by its own entry or those of its kinds."""
    kinds = sorted(vocabulary().kinds(topic) & set(vocabulary()))
    return [part for kind in kinds for part in vocabulary()[kind].contains]


def _is_dish(term: Term) -> bool:
    return vocabulary().facet(term.topic) == "dish"
