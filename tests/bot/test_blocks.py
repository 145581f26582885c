"""A page that draws the views, and leaves out their paragraphs, must lose nothing that matters."""

import json
import re
from uuid import uuid4

import pytest

from actions.wording import WORDING

ODD_SOUP = "Save this recipe: Odd soup\nServes 2\nIngredients\n200 g carrots\n2 tbsp zorblax\nMethod\n1. Boil it."
ALONE = (
    ODD_SOUP,
    "odd soup",
    "a soup with carrots",
    "a menu with salmon",
    "I have spinach and eggs, what can I make?",
    "start over",
    "I'm allergic to sesame and quandong",
    "I keep halal, I'm 50 and I have high blood pressure",
    "what do you know about me?",
    "a chicken curry",
    "1",
    "make it vegetarian",
    "for 6",
    "start over",
    "a beef stew in 5 minutes",
    "plan 3 dinners, I'm eating out on Tuesday",
    "shopping list",
    "recipe for Monday's dinner",
)
TOGETHER = (
    ("Ana", "what's for dinner?"),
    ("Bo", "not 2, we had it yesterday"),
    ("Cy", "no fish tonight"),
    ("Ana", "how about fish?"),
    ("Ana", "let's go with 1"),
    ("Bo", "I'm out on Tuesday"),
    ("Ana", "plan 3 dinners"),
)
CAUTIONS = (
    *("meals.check_labels", "meals.unknown_allergen", "meals.diet_note", "meals.unknown_allergens", "menus.has"),
    *("pantry.uses", "swaps.adapted", "recipes.scaled", "plans.eating_out", "plans.check_labels", "groups.labels"),
    *("groups.allergies_unknown", "groups.would_you", "group_plans.side_for", "group_plans.out"),
)
FIELDS = {"meals": ["meals"], "recipe": ["meals"], "decision": ["decision", "meals"]}
# What a page says by its layout, or by a label of its own
LABELS = """allergens among an and are at be check cook cupboard eat for have health ingredients is it kcal listed main
march meal meals min monday need none of on ones serves serving servings side such as the to tuesday wednesday with
would you your left off or reduced some cooks"""


def fixed_part(name):
    return max(re.split(r"\{\w+\}", WORDING[name]), key=len).strip(" .").lower()


def words_in(text):
    return set(re.findall(r"[a-z]{2,}", text.lower()))


def as_text(reply, *fields):
    return json.dumps([reply[each] for each in fields], ensure_ascii=False).lower()


@pytest.fixture
async def replies(say):
    room = uuid4().hex
    alone = [await say(text) for text in ALONE]
    return alone + [await say(text, room + name, name=name, room=room) for name, text in TOGETHER]


async def test_the_unmarked_paragraphs_and_the_fields_say_all_that_the_text_does(replies):
    met, views = set(), set()
    for reply in replies:
        blocks = reply.get("blocks") or [{"text": reply["text"], "view": None}]
        assert "\n\n".join(each["text"] for each in blocks) == reply["text"]
        views |= {each["view"] for each in blocks}
        page = " ".join(each["text"].lower() for each in blocks if not each["view"])
        assert page
        for block in (each for each in blocks if each["view"] not in (None, "buttons")):
            drawn = as_text(reply, *FIELDS.get(block["view"], [block["view"]]))
            assert words_in(block["text"]) - words_in(drawn) <= words_in(LABELS), block
            page += drawn
        for name in (each for each in CAUTIONS if fixed_part(each) in reply["text"].lower()):
            assert fixed_part(name) in page, (name, reply["text"])
            met.add(name)
        assert "buttons" not in [each["view"] for each in blocks] or "buttons" in reply or "shopping" in reply
    assert met == {*CAUTIONS}
    assert views == {None, "meals", "recipe", "repairs", "plan", "shopping", "decision", "facts", "buttons"}


async def test_whatever_changes_a_plan_carries_the_whole_of_it(say):
    def dishes(reply):
        assert reply["plan"]["whole"] and reply["currency"] == "USD"
        return [[each["id"] for each in day["meals"]] for day in reply["plan"]["days"]]

    await say("I have no allergies")
    seen = [dishes(await say("plan 3 dinners, with chicken on Tuesday"))]
    for text in ("another dinner on Monday", "undo", "I'm allergic to chicken"):
        seen.append(dishes(await say(text)))
        assert seen[-1] == dishes(await say("show my plan")) != seen[-2]
    assert not (await say("how much protein is there on Tuesday?"))["plan"]["whole"]


async def test_a_room_points_to_the_private_chat_where_it_sends_someone_there(say):
    room = uuid4().hex
    assert (await say("I have no allergies", name="Ana", room=room))["points_to"] == "private"
    for text in ("export my data", "what's my portion?", "my LDL is 160", "I have gout", "help"):
        assert (await say(text, name="Ana", room=room))["points_to"] == "private", text
    assert "points_to" not in await say("what's for dinner?", name="Ana", room=room)


async def test_a_card_has_the_reason_that_its_entry_gives(say):
    reply = await say("something with lentils, under 40 minutes")
    entries = [each["text"] for each in reply["blocks"] if each["view"] == "meals"]
    for meal, entry in zip(reply["meals"], entries, strict=True):
        assert meal["reason"] and f"\n   {meal['reason']}\n" in entry
