import pytest

from engine.datafiles import DataError
from engine.food.vocabulary import Topic, Vocabulary, vocabulary


@pytest.mark.parametrize(
    ("food", "allergens"),
    [
        ("pesto", {"tree nuts", "milk"}),
        ("soy sauce", {"soy", "wheat", "gluten"}),
        ("Worcestershire sauce", {"fish"}),
        ("hummus", {"sesame"}),
        ("mayo", {"egg"}),
        ("celeriac", {"celery"}),
        ("oyster sauce", {"molluscs"}),
        ("white wine", {"sulphites"}),
    ],
)
def test_compound_foods_carry_what_they_hide(food, allergens):
    assert allergens <= vocabulary().allergens_in(vocabulary().find(food).name)


@pytest.mark.parametrize(
    "food", ["coconut milk", "nutmeg", "buckwheat", "butternut squash", "eggplant", "water chestnut"]
)
def test_a_name_does_not_make_an_allergen(food):
    assert vocabulary().allergens_in(vocabulary().find(food).name) == set()


@pytest.mark.parametrize(
    "names", [("aubergine", "Eggplants", "brinjal"), ("jalapeño", "JALAPENOS"), ("prawn", "shrimp")]
)
def test_a_food_is_found_in_any_english(names):
    assert len({vocabulary().find(name).name for name in names}) == 1


@pytest.mark.parametrize(
    ("food", "families"),
    [
        ("prawn", ["crustacean"]),
        ("cashew", ["tree nut"]),
        ("peanut butter", ["peanut"]),
        ("tahini", ["sesame"]),
        ("soy sauce", ["soy"]),
        ("oat", []),
        ("kiwi", []),
    ],
)
def test_an_allergy_to_a_food_points_to_its_family(food, families):
    assert vocabulary().allergen_families(vocabulary().current(food)) == families


def test_the_allergens_are_the_eu_fourteen_and_wheat():
    names = "milk,egg,fish,crustaceans,molluscs,peanut,tree nuts,soy,gluten,wheat,sesame,celery,mustard,lupin,sulphites"
    assert sorted(vocabulary().allergens.values()) == sorted(names.split(","))


@pytest.mark.parametrize(
    ("topics", "cause"),
    [
        ([Topic(name="pea"), Topic(name="bean", also=("Peas",))], "names both"),
        ([Topic(name="pea"), Topic(name="pea")], "names both"),
        ([Topic(name="pea", kinds=("pulse",))], "not in the vocabulary"),
        ([Topic(name="pea", kinds=("bean",)), Topic(name="bean", contains=("pea",))], "circle"),
    ],
)
def test_a_faulty_vocabulary_is_refused(topics, cause):
    with pytest.raises(DataError, match=cause):
        Vocabulary(topics)
