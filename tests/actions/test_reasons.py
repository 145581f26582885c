import re

from hypothesis import given

from actions.meals.reasons import why
from actions.reply import MealView
from engine.advice.meals import recommend
from engine.advice.search import Search
from engine.asks import Limit
from engine.people import Profile
from tests.oracle import CATALOGUE, requirements

FIGURES = {
    r"([\d,.]+) minute": "minutes",
    r"\$([\d,]+\.\d\d)": "cost",
    r"([\d,.]+) kcal": "energy_kcal",
    r"([\d,.]+) g protein": "protein_g",
    r"([\d,.]+) g fat": "fat_g",
    r"([\d,.]+) g fibre": "fibre_g",
    r"([\d,.]+) mg sodium": "sodium_mg",
    r"([\d,.]+) µg vitamin D": "vitamin_d_ug",
    r"[Cc]hilli heat (\d+(?:\.\d)?)": "heat",
    r"FSA score (\d+)": "fsa_score",
}


def figures_in(sentence):
    """A bare "30 g" is of the nutrient that the sentence has named."""
    if named := re.search("protein|fat|fibre|sodium|vitamin D", sentence):
        sentence = re.sub(r"(?<=\d) [mµ]?g(?=\.$| for )", rf"\g<0> {named[0]}", sentence)
    found = [
        (match.start(), name, match[1]) for pattern, name in FIGURES.items() for match in re.finditer(pattern, sentence)
    ]
    return [(name, float(number.replace(",", ""))) for _, name, number in sorted(found)]


@given(requirements(most=4))
def test_every_number_in_an_explanation_is_the_meals_own_or_the_one_it_is_set_against(requirements):
    meals = recommend(Search(CATALOGUE, requirements), 3)
    limits = {(each.ask.measure, each.ask.value) for each in requirements if isinstance(each.ask, Limit)}
    for meal in meals:
        view = MealView.of(meal, why(meal, Profile()))
        own = view.nutrients | {"minutes": view.minutes, "cost": view.cost, "heat": meal.figures["heat"]}
        own["fsa_score"] = view.fsa_score
        assert view.why
        for sentence in (each.replace("(4 is healthiest, 12 least)", "") for each in view.why):
            figures = figures_in(sentence)
            assert len(figures) == len(re.findall(r"(?<![\w.,-])(?!00 )\d[\d,.]*", sentence)), sentence
            rivals = [other for other in meals if other is not meal and sentence.endswith(f"for {other.recipe.title}.")]
            theirs = {pair for rival in rivals for pair in rival.figures.items()}
            if sentence.startswith("Within your"):
                assert all((name, value) in limits and own[name] <= value for name, value in figures), sentence
                continue
            assert all(value == own[name] for name, value in figures[:1]), sentence
            assert all(value == own[name] or (name, value) in limits | theirs for name, value in figures[1:]), sentence
