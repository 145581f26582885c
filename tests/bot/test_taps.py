from uuid import uuid4

import pytest

from bot.messages import Message
from engine.store.directory import named

MONDAY = "2027-03-01T18:00:00Z"
PIE = "Save this recipe: Secret pie\nServes 2\nIngredients\n200 g flour\n100 g butter\nMethod\n1. Bake for 20 minutes."


class Person:
    def __init__(self, assistant, name=None, room=None, key=None):
        self.assistant, self.name, self.room, self.key = assistant, name, room, key or uuid4().hex

    async def say(self, text, at=MONDAY, **fields):
        message = Message(text=text, name=self.name, room=self.room, at=at, **fields)
        reply = (await self.assistant.handle(named(self.key), message)).as_json()
        assert reply.get("error") != "failed", (text, fields)
        return reply

    async def tap(self, kind, at=MONDAY, **fields):
        return await self.say("", at, tap={"kind": kind, **fields})

    async def press(self, reply, label, at=MONDAY):
        return await self.say("", at, tap=button(reply, label)["tap"])

    async def facts(self):
        return {(e["who"], e["text"]): e for e in (await self.look("profile"))["facts"]}

    async def look(self, at):
        return await self.say("", tap={"kind": "look", "at": at})

    @property
    def in_private(self):
        return Person(self.assistant, self.name, key=self.key)


def button(reply, label):
    return next(each for each in reply["buttons"] if each["label"].startswith(label))


def ids(reply):
    return [each["id"] for each in reply["meals"]]


def dinners(reply):
    days = reply["plan"]["days"]
    return {
        day["date"]: each for day in days for each in day["meals"] if (each["slot"], each["role"]) == ("dinner", "main")
    }


def is_stale(reply):
    return reply.get("error") == "refused" and "meals" not in reply


@pytest.fixture
async def me(assistant, say):
    me = Person(assistant)
    await me.say("I have no allergies")
    return me


@pytest.fixture
async def flat(assistant, say):
    room = uuid4().hex
    members = [Person(assistant, name, room) for name in ("Ana", "Bo", "Cy")]
    for each in members:
        await each.say("I have no allergies")
    return members


async def test_an_old_title_opens_its_own_meal(me):
    old = await me.say("a curry")
    await me.say("a salad")
    opened = await me.press(old, old["meals"][1]["title"])
    assert ids(opened) == ids(old)[1:2]
    assert "recipe" in [each["view"] for each in opened["blocks"]]


async def test_every_next_step_of_a_recipe_is_about_that_recipe(me):
    await me.say("plan 2 dinners")
    opened = await me.tap("open", recipe=ids(await me.say("a chicken curry"))[0])
    meal = opened["meals"][0]
    for label, holds in {
        "For 6": lambda reply: (ids(reply), reply["meals"][0]["serves"]) == ([meal["id"]], 6),
        "Shopping": lambda reply: (
            {title for e in reply["shopping"]["items"] for title in e["recipes"]} == {meal["title"]}
        ),
        "Loved": lambda reply: (reply["rated"][0]["id"], reply["rated"][0]["stars"]) == (meal["id"], 5),
        "Make it vegetarian": lambda reply: meal["title"] in reply["text"],
    }.items():
        await me.say("a salad")
        assert holds(await me.press(opened, label)), label


async def test_an_old_card_is_refused_after_a_new_allergy(me):
    recipe = ids(await me.say("something with peanuts"))[0]
    await me.say("I'm allergic to peanuts")
    taps = [("open", {}), ("peek", {}), ("rate", {"stars": 5}), ("say", {"text": "for 6"})]
    for kind, fields in taps:
        reply = await me.tap(kind, recipe=recipe, **fields)
        assert "holding back" in reply["text"], kind
        assert not reply.get("meals") and not reply.get("rated")
    assert (await me.tap("rate", recipe=recipe, stars=1))["rated"][0]["stars"] == 1


async def test_nobody_reaches_another_persons_recipe_by_its_id(me, assistant):
    await me.say(PIE)
    recipe = button(await me.say("my recipes"), "Secret pie")["tap"]["recipe"]
    assert ids(await me.tap("open", recipe=recipe)) == [recipe]
    for stranger in (Person(assistant), Person(assistant, "Di", uuid4().hex)):
        for kind, fields in [
            ("open", {}),
            ("peek", {}),
            ("rate", {"stars": 2}),
            ("vote", {}),
            ("say", {"text": "why?"}),
        ]:
            reply = await stranger.tap(kind, recipe=recipe, **fields)
            assert is_stale(reply) and "Secret" not in reply["text"]


async def test_a_critique_is_about_the_meal_that_it_names(me):
    dearest = max((await me.say("dinner"))["meals"], key=lambda each: each["cost"])
    await me.say("something else")
    reply = await me.tap("say", text="cheaper", recipe=dearest["id"])
    assert f"cheaper than ${dearest['cost']:.2f}" in reply["text"]


async def test_a_yes_answers_only_the_question_that_it_was_for(me):
    await me.say("I'm allergic to sesame")
    removal = await me.say("forget my sesame allergy")
    deletion = await me.say("delete my data")
    assert is_stale(await me.press(removal, "Yes"))
    assert (await me.tap("say", text="Yes"))["profile"]["allergies"] == ["sesame"]
    assert is_stale(await me.press(deletion, "Yes"))
    assert (await me.press(await me.say("forget my sesame allergy"), "Yes"))["profile"]["allergies"] == []


async def test_a_repair_is_taken_by_its_words_while_it_stands(me):
    offer = await me.say("a beef stew in 5 minutes")
    assert [e["label"] for e in offer["buttons"] if e["view"] == "repairs"] == [e["text"] for e in offer["repairs"]]
    label = offer["repairs"][-1]["text"]
    assert (await me.press(offer, label))["matches"] == offer["repairs"][-1]["count"]
    assert is_stale(await me.press(offer, label))


async def test_a_question_leaves_room_for_the_critiques(me):
    reply = await me.say("dinner")
    assert "?" in reply["blocks"][-1]["text"]
    assert len(reply["buttons"]) == len(reply["suggestions"])


async def test_something_else_is_stale_once_other_meals_are_on_show(me):
    first = await me.say("dinner")
    assert not {*ids(await me.press(first, "Something else"))} & {*ids(first)}
    assert is_stale(await me.press(first, "Something else"))


async def test_a_glance_leaves_the_question_and_the_list_as_they_were(me):
    other, shown = ids(await me.say("a salad"))[0], await me.say("a curry")
    peeked = await me.tap("peek", recipe=other, servings=7)
    assert (ids(peeked), peeked["meals"][0]["serves"]) == ([other], 7)
    assert ids(await me.say("2")) == ids(shown)[1:2]
    asked = await me.say("delete my data")
    for at in ("plan", "shopping", "health", "profile", "decision"):
        reply = await me.look(at)
        assert "delete" not in reply["text"].replace("“delete my data”", "") and "?" not in reply["text"], at
        assert not {"plan", "shopping", "decision", "error"} & {*reply}
    assert "deleted everything" in (await me.press(asked, "Yes"))["text"]


async def test_a_look_at_health_asks_nothing(me):
    assert "?" in (await me.say("my glucose is 110 mg/dL"))["text"]
    reply = await me.look("health")
    assert reply["labs"] and "buttons" not in reply


async def test_a_swap_and_a_pin_touch_one_meal_and_carry_the_plan(me):
    before = dinners(await me.say("plan 3 dinners"))
    await me.say("a salad")
    swap = await me.tap("swap", date="2027-03-02", slot="dinner")
    assert [day for day, each in dinners(swap).items() if each["id"] != before[day]["id"]] == ["2027-03-02"]
    assert [e["id"] for e in dinners(await me.press(swap, "Undo")).values()] == [e["id"] for e in before.values()]
    assert is_stale(await me.press(swap, "Undo"))
    for pinned in (True, True, False, False):
        reply = await me.tap("pin", date="2027-03-03", slot="dinner", pinned=pinned)
        assert [each["pinned"] for each in dinners(reply).values()] == [False, False, pinned]
    assert is_stale(await me.tap("swap", date="2027-03-09", slot="dinner"))
    assert is_stale(await me.tap("swap", "2027-03-02T18:00:00Z", date="2027-03-01", slot="dinner"))


async def test_a_planned_dish_can_be_peeked_at_even_if_adapted(me):
    await me.say("plan 3 dinners")
    await me.say("a chicken curry")
    await me.say("1")
    adapted = ids(await me.say("make it vegetarian"))[0]
    assert dinners(await me.say("put that on Tuesday"))["2027-03-02"]["id"] == adapted
    await me.say("a salad")
    peeked = await me.tap("peek", recipe=adapted, servings=3)
    assert (ids(peeked), peeked["meals"][0]["serves"]) == ([adapted], 3)


async def test_a_tick_is_for_one_item_and_leaves_the_chat_where_it_was(me):
    await me.say("plan my week")
    foods = [each["food"] for each in (await me.look("shopping"))["shopping"]["items"]]
    shown = await me.say("a salad")
    for food in [each for each in foods if "onion" in each or "oil" in each]:
        items = (await me.tap("tick", food=food))["shopping"]["items"]
        assert (len(items), [each["food"] for each in items if each["ticked"]]) == (len(foods), [food])
        assert not any(e["ticked"] for e in (await me.tap("tick", food=food, ticked=False))["shopping"]["items"])
    assert not (await me.tap("tick", food="gravel", ticked=False))["shopping"]["extras"]
    assert ids(await me.say("2")) == ids(shown)[1:2]
    asked = await me.say("delete my data")
    await me.tap("tick", food=foods[0])
    assert "deleted nothing" in (await me.press(asked, "No"))["text"]


async def test_each_fact_is_forgotten_alone_and_a_safety_fact_only_after_a_yes(me):
    for text in (
        "I'm allergic to sesame. I love curry and hate olives",
        "my son Leo is allergic to sesame and is vegetarian",
        "I have high blood pressure and take warfarin",
        "I'm 44, female, 170 cm and 70 kg",
        "I weighed 160 lb on 1 February",
        "my LDL is 160 mg/dL and my HbA1c is 5.2%",
        "no more than 1500 mg sodium a day",
        "I always want soup on Mondays",
        "I have rice and basmati rice at home",
    ):
        await me.say(text)
    known = await me.facts()
    kinds = {"allergy", "diet", "like", "dislike", "limit", "condition", "medicine", "body", "result", "other"}
    assert {each["kind"] for each in known.values()} == kinds
    for name, fact in [*known.items()]:
        reply = await me.tap("forget", fact=fact["key"])
        if fact["kind"] in ("allergy", "medicine") or "Yes" in [each["label"] for each in reply.get("buttons", ())]:
            assert await me.facts() == known
            await me.press(reply, "Yes")
        del known[name]
        assert await me.facts() == known
        assert is_stale(await me.tap("forget", fact=fact["key"]))
    profile = (await me.say("export my data"))["export"]["profile"]
    assert profile["requirements"] == profile["charts"] == []


async def test_the_dial_is_set(me):
    assert (await me.tap("dial", to=5))["profile"]["dial"] == 5


async def test_a_room_decides_by_buttons(flat):
    ana, bo, cy = flat
    assert "decision" not in await bo.look("decision")
    board = await ana.say("what's for dinner?")
    first, second = board["meals"][:2]
    assert (board["decision"]["organiser"], ids(await bo.look("decision"))) == ("Ana", ids(board))
    voted = await bo.press(board, second["title"])
    assert [each["id"] for each in voted["decision"]["candidates"] if each["backers"] == ["Bo"]] == [second["id"]]
    against = await cy.tap("vote", recipe=second["id"], stance="objects")
    assert [e["id"] for e in against["decision"]["candidates"] if e["against"] == ["Cy"]] == [second["id"]]
    assert not (await bo.press(voted, "Settle on"))["decision"]["closed"]
    closed = await ana.press(voted, "Settle on")
    assert closed["decision"]["closed"] and dinners(closed)["2027-03-01"]["id"] == second["id"]
    assert is_stale(await cy.press(board, first["title"]))
    assert ids(await cy.press(closed, "Show the recipe")) == [second["id"]]
    assert is_stale(await cy.press(board, second["title"], at="2027-03-03T18:00:00Z"))


async def test_an_old_vote_is_refused_after_a_private_allergy_without_naming_it(flat):
    ana, bo, _ = flat
    recipe = ids(await ana.say("how about something with peanuts?"))[0]
    await bo.in_private.say("I'm allergic to peanuts")
    for kind in ("vote", "settle", "open"):
        text = (await ana.tap(kind, recipe=recipe))["text"]
        assert "holding back" in text and "Bo" not in text and "allerg" not in text


async def test_a_yes_and_a_concession_are_only_for_the_one_who_was_asked(flat):
    ana, bo, cy = flat
    for each in (ana, bo):
        await each.say("I might be allergic to celery")
    asked = await ana.say("I might be allergic to celery")
    assert is_stale(await bo.press(asked, "No"))
    await bo.say("no fish tonight")
    board = await ana.say("how about fish?")
    assert is_stale(await cy.press(board, "Bo: OK"))
    accepted = await bo.press(board, "Bo: OK")
    assert any("Bo" in each["backers"] + each["willing"] for each in accepted["decision"]["candidates"])


async def test_what_is_private_is_refused_in_a_room(flat):
    ana = flat[0]
    await ana.in_private.say("I like curry")
    key = next(iter((await ana.in_private.facts()).values()))["key"]
    for reply in (
        await ana.look("profile"),
        await ana.look("health"),
        await ana.tap("forget", fact=key),
        await ana.tap("dial", to=1),
    ):
        assert is_stale(reply) and not {"facts", "labs", "profile"} & {*reply}
        assert reply["points_to"] == "private"


async def test_a_number_keeps_its_meaning_and_none_is_given_while_a_figure_is_asked_for(me):
    listed = await me.say("dinner")
    numbers = {each["number"]: each for each in listed["buttons"]}
    assert sorted(numbers) == [*range(1, len(listed["buttons"]) + 1)]
    assert [numbers[number]["tap"]["recipe"] for number in (1, 2, 3)] == ids(listed)
    assert min(each["number"] for each in (await me.say("2"))["buttons"]) == 4
    assert {each["number"] for each in (await me.say("I cooked it"))["buttons"]} == {None}
    assert {each["number"] for each in (await me.say("delete my data"))["buttons"]} == {None}
