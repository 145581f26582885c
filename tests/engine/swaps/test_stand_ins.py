"""What people ask a stand-in for, with no recipe at hand."""

import pytest

from engine.food.vocabulary import vocabulary
from engine.swaps import stand_ins

VOCABULARY = vocabulary()
MOST_ASKED = """
buttermilk, eggs, molasses, self-raising flour, mirin, shallots, sour cream, cornflour, fish sauce, heavy cream,
half-and-half cream, milk, evaporated milk, condensed milk, creme fraiche, greek yoghurt, cream cheese, mascarpone,
ricotta, cottage cheese, parmesan, gruyere, feta, mozzarella, paneer, butter, shortening, lard, ghee, vegetable oil,
coconut oil, sesame oil, olive oil, coconut milk, coconut cream, egg yolk, egg white, mayonnaise, plain flour, bread
flour, wholemeal flour, almond flour, coconut flour, rice flour, chickpea flour, semolina, cornmeal, masa harina,
tapioca starch, arrowroot, xanthan gum, gelatine, agar, pectin, baking powder, baking soda, cream of tartar, yeast,
fresh yeast, brown sugar, caster sugar, icing sugar, sugar, palm sugar, honey, maple syrup, corn syrup, golden
syrup, treacle, agave, sweetener, vanilla extract, almond extract, rose water, cocoa powder, unsweetened chocolate,
dark chocolate, chocolate chips, white chocolate, espresso powder, applesauce, pumpkin puree, breadcrumbs, panko,
graham crackers, oats, bisquick, soy sauce, dark soy sauce, oyster sauce, hoisin sauce, worcestershire sauce, miso,
gochujang, sriracha, harissa, tahini, peanut butter, tamarind paste, tomato paste, tomato sauce, passata, tinned
tomatoes, ketchup, dijon mustard, mustard powder, horseradish, anchovy, capers, rice vinegar, cider vinegar,
balsamic vinegar, red wine vinegar, white wine vinegar, sherry vinegar, lemon juice, lime juice, lemon zest, white
wine, red wine, sherry, marsala, shaoxing wine, sake, brandy, rum, bourbon, beer, chicken stock, beef stock, dashi,
stock cube, cream of mushroom soup, cream of chicken soup, onion, spring onion, leek, garlic, ginger, galangal,
lemongrass, kaffir lime leaves, celery, fennel, jalapeno, chipotle, tomatillo, coriander, parsley, basil, thai
basil, thyme, rosemary, oregano, sage, tarragon, dill, marjoram, bay leaf, cumin, paprika, smoked paprika, chili
powder, cayenne, turmeric, saffron, cardamom, allspice, nutmeg, cloves, cinnamon, pumpkin pie spice, garam masala,
curry powder, five-spice, sumac, za'atar, italian seasoning, old bay, fenugreek, asafoetida, coarse salt, msg,
liquid smoke, nutritional yeast, pine nuts, pecans, pancetta, prosciutto, chorizo, bacon, arborio rice, pomegranate
molasses, milk powder, marshmallows, cool whip, suet, vanilla bean
"""


def lines_for(food):
    return [each.new.text for each in stand_ins(food, [], VOCABULARY) if each.new]


def test_the_foods_most_asked_about_have_a_stand_in_with_an_amount():
    foods = [" ".join(food.split()) for food in MOST_ASKED.split(",")]
    assert [
        food for food in foods if not lines_for(food) or not all(line[0].isdigit() for line in lines_for(food))
    ] == []


@pytest.mark.parametrize(
    ("food", "wrong"),
    [
        ("tinned tomato", "cucumber"),
        ("ricotta", "cheddar"),
        ("self-raising flour", "cornflour"),
        ("risotto rice", "basmati"),
        ("suet", "olive oil"),
    ],
)
def test_a_food_with_rules_of_its_own_does_not_take_those_of_its_kind(food, wrong):
    assert not any(wrong in line for line in lines_for(food))


@pytest.mark.parametrize(
    ("food", "line"),
    [
        ("shallot", "1/4 onion"),
        ("jalapeno", "1 red chilli"),
        ("coconut flour", "300 g plain flour"),
        ("gelatine", "1/2 tsp agar"),
        ("molasses", "2 tsp brown sugar"),
    ],
)
def test_amounts_are_those_that_a_cook_would_give(food, line):
    assert line in lines_for(food)
