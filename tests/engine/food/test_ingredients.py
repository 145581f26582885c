from fractions import Fraction

import pytest

from engine.food.lines import read_line
from engine.food.vocabulary import vocabulary


@pytest.mark.parametrize(
    ("line", "factor", "expected"),
    [
        ("1 1/2 cups rice", "2", "3 cups rice"),
        ("1/8 tsp salt", "1/2", "1 pinch salt"),
        ("1 tbsp olive oil", "1/2", "1 1/2 tsp olive oil"),
        ("2 tsp ground cumin", "3", "2 tbsp ground cumin"),
        ("1/4 cup milk", "1/2", "2 tbsp milk"),
        ("600 g potatoes, diced", "2", "1.2 kg potatoes, diced"),
        ("1 kg potatoes", "1/3", "335 g potatoes"),
        ("1 large onion, chopped", "2", "2 large onions, chopped"),
        ("2 tomatoes", "1/2", "1 tomato"),
        ("1 red chilli", "3", "3 red chillies"),
        ("2 bay leaves", "1/2", "1 bay leaf"),
        ("2 cloves garlic", "1/2", "1 clove garlic"),
        ("1 lemon", "1/3", "1/3 lemon"),
        ("1 pinch salt", "1/4", "1 pinch salt"),
    ],
)
def test_scaling_gives_amounts_a_cook_can_measure(line, factor, expected):
    ingredient = read_line(line, vocabulary())
    scaled = ingredient.scaled(Fraction(factor))
    assert scaled.text == expected
    assert scaled.grams == pytest.approx(ingredient.grams * Fraction(factor))


@pytest.mark.parametrize(
    ("line", "food", "grams"),
    [
        ("2 eggs", "egg", 100),
        ("2 egg yolks", "egg yolk", 34),
        ("1 tbsp honey", "honey", 21.3),
        ("3 cloves garlic, sliced", "garlic", 9),
        ("1 lb shrimp", "prawn", 453.6),
    ],
)
def test_a_line_is_weighed(line, food, grams):
    ingredient = read_line(line, vocabulary())
    assert (ingredient.food, ingredient.grams) == (food, pytest.approx(grams, rel=0.05))
