from fractions import Fraction
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.datafiles import DataError
from engine.food.lines.phrasing import PHRASING
from engine.food.lines.reading import LONGEST_LINE, NOT_EATEN, read_line, read_lines
from engine.food.recipes import WrittenRecipe
from engine.food.vocabulary import vocabulary


def read(text):
    return read_line(text, vocabulary())


def allergens(text):
    line = read(text)
    return {allergen for food in (line.food or "", *line.others) for allergen in vocabulary().allergens_in(food)}


@pytest.mark.parametrize(
    ("text", "amount", "unit", "food"),
    [
        ("1/3 cup honey", "1/3", "cup", "honey"),
        ("rolled oats 2 cups", "2", "cup", "oat"),
        ("250g smoked tofu", "250", "g", "smoked tofu"),
        ("2 and 1/2 cups flour", "5/2", "cup", "plain flour"),
        ("2 tsp cloves", "2", "tsp", "clove"),
        ("2 cloves garlic", "2", "clove", "garlic"),
        ("5 cloves", "5", "", "clove"),
        ("2 fillet steaks", "2", "", "fillet steak"),
        ("1 lb (21 to 25 count shrimp), peeled", "1", "lb", "prawn"),
        ("▢ 1½ CUPS FLOUR", "3/2", "cup", "plain flour"),
        ("- [ ] 1-1/2 c. milk", "3/2", "cup", "milk"),
        ("• 1,5 kg potatoes", "3/2", "kg", "potato"),
        ("1,000 g flour", "1000", "g", "plain flour"),
        ("0,250 kg flour", "1/4", "kg", "plain flour"),
        ("one and a half cups milk", "3/2", "cup", "milk"),
        ("half an onion", "1/2", "", "onion"),
        ("a dozen eggs", "12", "", "egg"),
        ("Flour: 200 g", "200", "g", "plain flour"),
        ("eggs x 3", "3", "", "egg"),
        ("For the glaze: 1 egg", "1", "", "egg"),
        ("1 T sugar", "1", "tbsp", "sugar"),
        ("1 t sugar", "1", "tsp", "sugar"),
        ("8 fl. oz. milk", "8", "fl oz", "milk"),
        ("1 cup plus 2 tbsp milk", "9/8", "cup", "milk"),
        ("1 lb 4 oz beef", "5/4", "lb", "beef"),
        ("2 x 400g tins tomatoes", "2", "can", "tinned tomato"),
        ("200 g 00 flour", "200", "g", "00 flour"),
        ("1 tsp five spice", "1", "tsp", "five-spice"),
        ("pinch of salt", "1", "pinch", "salt"),
    ],
)
def test_the_amount_unit_and_food_are_read(text, amount, unit, food):
    line = read(text)
    assert (line.amount, line.unit, line.food) == (Fraction(amount), unit, food)
    assert line.grams


@pytest.mark.parametrize(
    ("text", "grams", "by_weight"),
    [
        ("2-4 oz butter", 85, True),
        ("80g/2¾oz butter", 80, True),
        ("2 cups (250g) flour", 250, True),
        ("4 (6 ounce) salmon fillets", 680, True),
        ("2 salmon fillets (200 g each)", 400, True),
        ("4 tomatoes, about 1 lb", 454, True),
        ("1 (3 1/2) pound chicken", 1588, True),
        ("1 cup cooked rice (60 g dry)", 161, False),
        ("1 12-pound turkey", 5443, True),
        ("1 (14.5 ounce) can diced tomatoes", 411, False),
        ("2 cans (15 oz) black beans", 510, False),
        ("2-15 oz cans black beans", 510, False),
        ("1 (10 ounce) can peas, drained", 170, False),
        ("2 sticks butter", 226, False),
        ("1 quart water", 946, False),
        ("2 large eggs", 100, False),
        ("2 celery stalks", 80, False),
        ("juice of 2 lemons", 94, False),
        ("1 lemon, zested", 4, False),
        ("3 eggs, whites only", 99, False),
        ("a knob of butter", 15, False),
        ("Salt to taste", 1.5, False),
        ("parsley, to garnish", 3, False),
        ("oil for frying", 28, False),
        ("oil, for deep-frying", 900, False),
        ("200g/7oz good dark chocolate", 200, True),
        ("1 lime, zest only", 3, False),
        ("14 chicken tenders", 630, False),
        ("6 cornichons", 36, False),
        ("3 mini cucumbers", 120, False),
        ("4 baby leeks", 156, False),
        ("2 oranges, peel and pith removed", 280, False),
        ("cooking spray", 1, False),
    ],
)
def test_a_line_is_weighed(text, grams, by_weight):
    assert (read(text).grams, read(text).by_weight) == (pytest.approx(grams, rel=0.02), by_weight)


def test_a_cooked_food_is_not_counted_as_a_dry_one():
    assert read("2 cups cooked rice").food == "cooked rice"
    assert read("1 can lentils").food == "cooked lentil"
    assert (read("300 g cooked millet").food, read("300 g cooked millet").grams) == ("millet", 100)
    assert read("300 g millet, cooked").grams == 300


@pytest.mark.parametrize("text", ["2 honey", "chicken", "1 carton buttermilk"])
def test_a_known_food_may_have_no_weight(text):
    assert read(text).food
    assert read(text).grams is None


@pytest.mark.parametrize(
    ("text", "food"),
    [
        ("1 cup almond milk", "almond milk"),
        ("1 can butter beans", "butter bean"),
        ("200 g egg noodles", "egg noodle"),
        ("1 cup coconut cream", "coconut cream"),
        ("2 tbsp vegan butter", "vegan butter"),
        ("1 cup gluten-free flour", "gluten-free flour"),
        ("1 cup flour (gluten-free)", "gluten-free flour"),
        ("1 cup milk (almond)", "almond milk"),
        ("2 white eggs", "egg"),
        ("6 skinless, boneless chicken breast halves", "chicken breast"),
        ("1 cup chicken or beef stock", "chicken stock"),
        ("2 tbsp olive, corn or peanut oil", "olive oil"),
        ("2 tbsp butter or olive oil", "butter"),
        ("2 cups honey-baked, sliced ham", "ham"),
        ("1 tsp pepper", "black pepper"),
        ("1 pepper", "bell pepper"),
        ("3 Cortland apples", "apple"),
        ("1 tsp Zorblix® paprika", "paprika"),
        ("2 cups brocoli", "broccoli"),
        ("100 g marscapone", "mascarpone"),
        ("100 g chocolate (white)", "white chocolate"),
        ("100 g sugar, icing", "icing sugar"),
        ("100 g wholemeal honey bread", "bread"),
        ("1 lb fresh string beans", "green bean"),
        ("2 tbsp creamed horseradish sauce", "horseradish sauce"),
        ("2 tbsp Pernod or other anise-flavored liqueur", "anise liqueur"),
        ("3/4 cup minus 1 tablespoon sugar", "sugar"),
        ("2 free-range egg whites", "egg white"),
        ("1 cup full-fat Greek yogurt", "greek yoghurt"),
        ("leftover honey-baked, spiral-cut ham", "ham"),
        ("4 poached eggs", "hard-cooked egg"),
        ("6 scallops, zorblix removed", "scallop"),
        ("1 cup mushrooms, such as morels, king oyster, zorblix or girolles", "mushroom"),
        ("1 lb lamb, trimmed of zorblix", "lamb"),
        ("whipped cream or vanilla ice cream", "double cream"),
        ("1 cup pear juice", "fruit juice"),
        ("2 lb lamb bones", "stock bone"),
        ("2 tbsp lamb fat", "beef dripping"),
        ("1 lb lamb trimmed of fat", "lamb"),
        ("1 cup bean cooking liquid", "vegetable water"),
        ("10 g dried morels", "dried mushroom"),
    ],
)
def test_the_food_is_the_one_that_is_meant(text, food):
    assert read(text).food == food


@pytest.mark.parametrize(
    "text",
    [
        "3 tbsp zorblix",
        "1 cup zorblix sauce",
        "2 tbsp zorblix marinade",
        "1 cup zorblix milk",
        "1 cup milk (zorblix)",
        "1 cup Zorblix® milk",
        "1 cup walnut milk",
        "1 cup non-dairy cream cheese frosting",
        "2 tbsp nut-free pesto",
        "1 cup flour, zorblix",
        "2 tbsp butter or zorblix",
        "1 onion, fried in zorblix",
        "1 cup rice, plus 2 tbsp zorblix",
        "1 lb chicken, breaded",
        "1 lb chicken, with its sauce",
        "1 lb crispy chicken",
        "2 cups fried rice",
        "1 cup batter",
        "1 cup Zorblix flour",
        "1 lb Zorblix prawns",
        "1 plum and apple pie",
        "200 g fish and chips",
        "6 bacon-stuffed mushrooms",
        "2 cups leftover chili",
        "1 greengage tart",
        "2 cups lobster chowder",
        "1 cup cucumber salad",
        "4 haddock goujons",
        "1 cup all-purpose flower",
        "1 lb chicken, with its breading",
        "1 lb chicken, with its emulsion",
        "1 cup zorblix juice",
        "1 cup zorblix stock",
        "Grandma's secret mix",
        "2 oz cashev",
        "1 cup rice 寿司",
    ],
)
def test_a_word_that_could_hide_something_is_never_passed_over(text):
    assert (read(text).food, read(text).grams) == (None, None)


@pytest.mark.parametrize(
    ("text", "allergen"),
    [
        ("1 lb (21 to 25 count shrimp), peeled", "crustaceans"),
        ("1 lb shrimp-flavoured zorblix", "crustaceans"),
        ("1 onion, fried in butter", "milk"),
        ("200 g rice, plus egg for glazing", "egg"),
        ("1 cup oat milk or milk", "milk"),
        ("2 tbsp sunflower or sesame oil", "sesame"),
        ("1 tbsp vinegar (or soy or fish sauce)", "wheat"),
        ("1 cup raisins and walnuts", "tree nuts"),
        ("2 tbsp pistachio oil", "tree nuts"),
        ("1 cup celery juice", "celery"),
        ("1 tbsp anchovy butter", "fish"),
        ("2 tbsp passion fruit curd", "egg"),
        ("1 cup rice, " + "very " * 100 + "with peanuts", "peanut"),
    ],
)
def test_every_food_that_a_line_names_counts(text, allergen):
    assert allergen in allergens(text)


@pytest.mark.parametrize(
    "text",
    ["2 cups gluten-free vegetable stock", "3 garlic cloves", "1 cup nut-free raisins", "1 tbsp oil, for the pancakes"],
)
def test_words_that_only_sound_like_foods_do_not_count(text):
    assert read(text).food
    assert read(text).others == ()


def test_headings_are_no_lines():
    texts = ["2 eggs", "", "For the sauce:", "1 cup milk", "## Topping", "2 tbsp sugar", "ZORBLIX", "Peanuts:"]
    lines = [(line.section, line.food) for line in read_lines(texts, vocabulary())]
    assert lines == [("", "egg"), ("For the sauce", "milk"), *(("Topping", food) for food in ("sugar", None, "peanut"))]


@pytest.mark.parametrize("text", ["8 wooden skewers, soaked in water", "aluminum foil", "kitchen twine", "toothpicks"])
def test_what_is_not_eaten_weighs_nothing(text):
    assert (read(text).food, read(text).grams) == (NOT_EATEN, 0)


MARKS = [*"10½-/()[],:+®%İ٣\0\t", "2.5", "1/2", "1/0", "1,5"]
WORDS = "a half x cup T oz can tİn inch pinch cloves of or and plus with each large cooked juice lemon garlic zorblix"
PIECES = MARKS + WORDS.split()


@given(st.text() | st.builds(str.join, st.sampled_from([" ", ""]), st.lists(st.sampled_from(PIECES), max_size=12)))
def test_any_text_is_read_and_kept(text):
    line = read(text)
    assert line.text == text.strip()
    assert line.grams is None or (line.food and line.grams >= 0)
    assert line.scaled(Fraction(3)).food == line.food


@pytest.mark.parametrize("junk", ["(", "1 ", "1/", "Aa ", "a, ", " ", "or ", "salt or ", "(1 oz, ", "-"])
@pytest.mark.parametrize("length", [390, 20_000])
def test_junk_is_kept_whole_and_too_much_of_it_is_not_parsed(junk, length):
    line = read(text := f"1 egg {junk * (length // len(junk))}x")
    assert line.text.split() == text.split()
    assert length < LONGEST_LINE or line.grams is None


def test_no_word_that_is_passed_over_names_an_allergen():
    words = vocabulary()
    tables = {"": chain(*PHRASING.harmless.values()), **PHRASING.harmless_with}
    named = [(kind, food.name) for kind, table in tables.items() for word in table if (food := words.find(word))]
    hidden = [(kind, food) for kind, food in named if words.allergens_in(food) - words.allergens_in(kind)]
    assert [(kind, food) for kind, food in hidden if words.facet(food) == "food" and not words[food].label] == []


def test_the_tables_name_only_foods_of_the_vocabulary():
    assert {name for name in PHRASING.foods() if name not in vocabulary()} == set()


@pytest.mark.parametrize(
    ("line", "cause"), [("3 tbsp zorblix", "no food"), ("2 honey", "no weight"), ("5 g dairy", "USDA")]
)
def test_a_shipped_line_must_have_a_food_and_a_weight(line, cause):
    facts = {"cuisine": "italian", "meals": ["dinner"], "servings": 1, "minutes": 1, "difficulty": "easy"}
    written = WrittenRecipe(title="Odd", about="", ingredients=[line], steps=["Stir."], **facts)
    with pytest.raises(DataError, match=cause):
        written.resolve(vocabulary())
