import pytest

from engine.food.cards import card_of
from engine.food.drafts import Draft
from engine.food.entries import recipe_of
from engine.food.vocabulary import vocabulary


@pytest.mark.parametrize(
    ("title", "method", "has", "lacks"),
    [
        ("Cutlets", "Fry them for 3 minutes a side.", "fried food", "cold food"),
        ("Lentil soup", "Fry the onion until soft. Simmer for 20 minutes.", "warm food", "fried food"),
        ("Air-fried wings", "Air-fry in the air fryer for 20 minutes, turning once.", "air fryer", "fried food"),
        ("Pea soup", "Simmer the peas. Chill for 2 hours.", "cold food", "warm food"),
        ("Jam tarts", "Chill the dough. Roll it. Fill it. Bake for 15 minutes.", "baked food", "cold food"),
        ("Warm bean salad", "Toss it all.", "warm food", "cold food"),
        ("No-bake slice", "Press into a tin.", "cold food", "baked food"),
        ("Baked leeks", "", "oven", "hob"),
        ("Roasted pepper dip", "Blitz the peppers from the jar.", "blender", "oven"),
        ("Beef stew", "Simmer for 3 hours.", "cosy", "refreshing"),
    ],
)
def test_a_recipe_shows_how_it_is_cooked_and_served(title: str, method: str, has: str, lacks: str) -> None:
    draft = Draft(title=title, ingredients=("1 onion",), steps=(method,) if method else ())
    tags = card_of(recipe_of("id", draft), vocabulary()).tags
    assert has in tags
    assert lacks not in tags
