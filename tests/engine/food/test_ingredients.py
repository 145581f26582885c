from fractions import Fraction

import pytest

from engine.food.lines.reading import read_line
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


@pytest.mark.parametrize(
    ("line", "doubled"),
    [
        ("2-3 tablespoons oil", "4 to 6 tbsp oil"),
        ("1 (14.5 ounce) can diced tomatoes", "2 (14.5 ounce) cans diced tomatoes"),
        ("400g tin chickpeas, drained", "2 x 400g tins chickpeas, drained"),
        ("2 cups (250g) flour", "4 cups (500 g) flour"),
        ("80g/2¾oz butter", "160 g/5 1/2 oz butter"),
        ("2 salmon fillets (150 g each)", "4 salmon fillets (150 g each)"),
        ("1 tbsp thyme or 1 tsp dried", "2 tbsp thyme or 2 tsp dried"),
        ("1 potato, cut into 8 wedges", "2 potatoes, cut into 8 wedges"),
        ("1 lb (21 to 25 count shrimp), peeled", "2 lb (21 to 25 count shrimp), peeled"),
        ("1 heaped tbsp flour", "2 heaped tbsp flour"),
        ("handful of basil", "2 handfuls of basil"),
        ("juice of 1 lemon", "juice of 2 lemons"),
        ("½ an onion", "1 onion"),
        ("rolled oats 2 cups", "rolled oats 4 cups"),
        ("Salt to taste", "Salt to taste"),
        ("3 tbsp zorblix", "6 tbsp zorblix"),
    ],
)
def test_a_line_keeps_its_words_and_only_its_amounts_grow(line, doubled):
    ingredient = read_line(line, vocabulary())
    assert (ingredient.text, ingredient.scaled(Fraction(2)).text) == (line, doubled)


@pytest.mark.parametrize(
    ("line", "name", "factor", "text"),
    [
        ("1 cup milk, warmed", "oat milk", "1", "1 cup oat milk, warmed"),
        ("100 g butter or lard, melted", "olive oil", "4/5", "80 g olive oil"),
        ("2 eggs", "apple sauce", "6/5", "120 g apple sauce"),
        ("butter, for greasing", "olive oil", "1", "olive oil, for greasing"),
    ],
)
def test_a_line_is_rewritten_for_another_food(line, name, factor, text):
    swapped = read_line(line, vocabulary()).as_food(name, vocabulary()[name], Fraction(factor))
    assert (swapped.text, swapped.food, swapped.others) == (text, name, ())
    assert swapped.grams == pytest.approx(read_line(text, vocabulary()).grams, rel=0.01)
