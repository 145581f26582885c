from engine.leftovers.estimates import Box, Dish
from engine.leftovers.kinds import KINDS
from engine.leftovers.site.matching import matched

DISHES = [
    Dish(name=kind, kinds={kind: 1}, is_liquid=KINDS[kind].is_liquid, share=0.25, left=5, box=Box(100 * at, 0, 90, 90))
    for at, kind in enumerate(["rice", "soup", "juice", "juice"])
]


def places(boxes):
    return {name: [DISHES.index(each) for each in dishes] for name, dishes in matched(boxes, DISHES).items()}


def test_two_names_of_one_kind_are_not_guessed_at():
    assert places(dict.fromkeys(["miso soup", "peach juice", "grape juice", "risotto"])) == {
        "miso soup": [1],
        "risotto": [0],
    }


def test_a_box_tells_them_apart():
    found = places({"peach juice": Box(290, 0, 110, 100), "grape juice": Box(210, 10, 60, 60), "broth": None})
    assert found == {"peach juice": [3], "grape juice": [2], "broth": [1]}
