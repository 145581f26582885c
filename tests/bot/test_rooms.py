import asyncio
import json
import re
from datetime import date
from uuid import uuid4

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from actions.reply import Reply
from bot.messages import Message
from engine.advice.search import Search
from engine.asks import Term, Without
from engine.health.chart import Body, Chart
from engine.people import Profile
from engine.requirements import Requirement, Strength, allergy, diet
from engine.store import tables
from engine.store.accounts import Account
from engine.store.directory import named
from engine.store.rooms import RoomBox

TODAY = date(2027, 3, 1)
NAMES = ("Ana", "Bo", "Cy")
FOODS = ("sesame", "peanut", "egg", "milk", "beef", "mushroom", "prawn", "soy")
TALK = st.sampled_from(
    [
        *(form.format(food) for food in FOODS for form in ("how about something with {}?", "why not {}?")),
        *(
            "what's for dinner?",
            "thai food please",
            "something cheaper",
            "something else",
            "anything but fish",
            "+1",
            "2",
        ),
        *(
            "I don't mind",
            "let's go with 1",
            "where do we stand?",
            "why that one?",
            "show the recipe for 1",
            "roll call",
        ),
        *("make it vegan", "what can I use instead of butter?", "what do you know about me?", "is this fair?"),
        *("I'll eat beef as long as there's cheese", "under 10 minutes", "I just ate some hummus", "shopping list"),
        *("what are my targets?", "export my data", "I have no allergies", "plan 3 dinners", "undo"),
    ]
)
SCRIPTS = st.lists(st.tuples(st.sampled_from(NAMES), TALK), min_size=3, max_size=7)
NEEDS = st.one_of(
    st.sampled_from(FOODS).map(lambda food: Profile(requirements=[allergy(Term.of(food))])),
    st.sampled_from(["vegan", "halal", "gluten-free"]).map(lambda name: Profile(requirements=[diet(name)])),
    st.sampled_from(["hypertension", "type 2 diabetes", "pregnancy"]).map(
        lambda key: Profile(charts=[Chart(conditions=(key,))])
    ),
)
# None of these rules a meal out.
CHARTS = st.builds(
    Chart,
    body=st.builds(Body, sex=st.sampled_from(["male", "female"]), weight_kg=st.floats(50, 130), height_cm=st.just(170)),
    conditions=st.sampled_from([(), ("osteoporosis",), ("iron deficiency",)]),
)


class Group:
    def __init__(self, assistant, profiles=()):
        self.assistant, self.key = assistant, uuid4().hex
        with assistant.database.transaction() as connection:
            for name, profile in zip(NAMES, profiles, strict=False):
                profile = profile.model_copy(update={"allergy_question": "answered"})
                Account.open(connection, named(self.key + name)).save_profile(profile)

    async def say(self, name, text, *, room="flat", **fields):
        message = Message(text=text, name=name, room=room and self.key + room, at="2027-03-01T18:00:00Z", **fields)
        reply = (await self.assistant.handle(named(self.key + name), message)).as_json()
        assert reply.get("error") != "failed", text
        return reply

    def play(self, script):
        async def play():
            return [await self.say(name, text) for name, text in [*((each, "hello") for each in NAMES), *script]]

        return asyncio.run(play())


@pytest.fixture
def group(assistant):
    return Group(assistant)


def meals_of(reply):
    return [*reply.get("meals", ()), *(meal for day in reply.get("plan", {}).get("days", ()) for meal in day["meals"])]


@settings(max_examples=25)
@given(profiles=st.tuples(NEEDS, NEEDS), script=SCRIPTS)
def test_no_meal_in_a_room_breaks_a_private_need(assistant, catalogue, profiles, script):
    needs = [each for profile in profiles for each in profile.needs(None, TODAY) if each.binding]
    fits = Search(catalogue, needs).fits
    replies = Group(assistant, profiles).play([("Cy", "dinner?"), *script])
    shown = [meal["id"] for reply in replies for meal in meals_of(reply) if meal["id"] in catalogue.rows]
    assert shown
    assert all(fits[catalogue.rows[each]] for each in shown)


@settings(max_examples=25)
@given(food=st.sampled_from(FOODS), charts=st.tuples(CHARTS, CHARTS), script=SCRIPTS, of_a_child=st.booleans())
def test_private_profiles_that_allow_the_same_meals_give_the_same_replies(
    assistant, catalogue, food, charts, script, of_a_child
):
    one = Profile(requirements=[allergy(Term.of(food))], charts=[charts[0]])
    other = Profile(charts=[charts[1]])
    owner = other.meet(name="Zoe", relation="daughter", guest=False).id if of_a_child else None
    never = Requirement(ask=Without(term=Term.of(food), family=True), strength=Strength.CONVICTION, owner=owner)
    other.requirements = [never]
    masks = [Search(catalogue, each.requirements_of(each.diners, TODAY)).fits for each in (one, other)]
    assume((masks[0] == masks[1]).all())
    blank = Profile()  # so it is another member's, too
    assert Group(assistant, [one, blank]).play(script) == Group(assistant, [blank, other]).play(script)


async def test_twenty_members_writing_at_once_lose_no_statement(group):
    foods = [*FOODS, "celery", "mustard", "lupin", "kiwi", "banana", "garlic"]
    foods += ["lamb", "walnut", "cod", "crab", "oat", "pork"]
    members = {f"Member{letter}": food for letter, food in zip("abcdefghijklmnopqrst", foods, strict=True)}
    await asyncio.gather(*(group.say(name, f"I'm allergic to {food}") for name, food in members.items()))
    board = await group.say("Membera", "dinner?")
    assert sorted(board["decision"]["counted"]) == [*members]
    assert all(any(food in each for each in board["excluded"]) for food in foods)
    votes = await asyncio.gather(*(group.say(name, "1") for name in members))
    assert [each["decision"]["closed"] for each in votes].count(True) == 1
    assert sorted(votes[-1]["decision"]["candidates"][0]["backers"]) == [*members]


async def test_a_repeated_id_in_a_room_acts_once(group):
    await group.say("Ana", "dinner?")
    first = await group.say("Bo", "something else", id="m1")
    assert await group.say("Bo", "something else", id="m1") == first
    assert (await group.say("Bo", "hello", id="m1", room=None))["text"] != first["text"]


async def test_rooms_know_nothing_of_each_other(group):
    await group.say("Ana", "I'm allergic to sesame", room="flat")
    reply = await group.say("Ana", "middle eastern dinner", room="office")
    assert reply["meals"]
    assert "sesame" not in json.dumps(reply)


async def test_a_name_cannot_be_taken(group):
    await group.say("Ana", "I'm allergic to peanuts")
    for text in ("I'm not allergic to peanuts", "yes"):
        message = Message(text=text, name="ana", room=group.key + "flat", at="2027-03-01T18:00:00Z")
        await group.assistant.handle(named(group.key + "other"), message)
    reply = await group.say("Ana", "dinner?")
    assert reply["decision"]["counted"] == ["Ana", "ana (2)"]
    assert "peanut" in reply["excluded"]


async def test_deleting_a_person_takes_them_out_of_their_rooms(group):
    await group.say("Bo", "dinner?")
    await group.say("Quillon", "my son Zebedee is allergic to lupin. how about tacos?")
    export = (await group.say("Quillon", "export my data", room=None))["export"]
    assert [each["name"] for each in export["rooms"][0]["seats"]] == ["Quillon", "Zebedee"]
    assert "Zebedee" in export["room_messages"][0]["text"]
    await group.say("Quillon", "delete my data", room=None)
    await group.say("Quillon", "yes", room=None)
    with group.assistant.database.transaction() as connection:
        stored = str(connection.execute(select(tables.room).filter_by(key=group.key + "flat")).one())
    assert not any(word in stored for word in ("Quillon", "Zebedee", "lupin"))
    assert (await group.say("Bo", "dinner?"))["decision"]["counted"] == ["Bo"]


def kept_of_the_room(group):
    """Ladle's replies there, and where each member's dialogue stands."""
    with group.assistant.database.snapshot() as connection:
        queries = (select(each) for each in (tables.exchange.c.reply, tables.conversation.c.state))
        return [list(connection.scalars(each.filter_by(room=f"name/{group.key}flat"))) for each in queries]


@pytest.mark.parametrize("has_left", [False, True])
async def test_a_rooms_replies_no_longer_name_someone_who_is_deleted(group, has_left):
    await group.say("Zoë Ann", "hello")
    await group.say("Zoë", "hello" if has_left else "my son Zebedee is allergic to lupin")
    await group.say("Zoë", "how about tacos?")
    await group.say("Bo", "my daughter Mia hates olives")
    assert "Zoë" in (await group.say("Bo", "where do we stand?"))["decision"]["counted"]
    if has_left:
        await group.say("Zoë", "leave the group")
    await group.say("Zoë", "delete my data", room=None)
    await group.say("Zoë", "yes", room=None)
    replies, dialogues = kept_of_the_room(group)
    assert not re.search("Zoë(?! Ann)|Zebedee", str([replies, dialogues]))
    assert {"Zoë Ann", "Someone", "Bo"} <= {*replies[-1]["decision"]["counted"]}


@pytest.mark.parametrize("name", ["Chicken", "dinner", "2027"])
async def test_a_reply_keeps_its_recipes_and_dates_whatever_a_deleted_member_was_called(group, name):
    await group.say(name, "hello")
    before = await group.say("Bo", "how about chicken curry?")
    assert any("Chicken" in each["title"] for each in before["meals"])
    await group.say(name, "delete my data", room=None)
    await group.say(name, "yes", room=None)
    [after], _ = kept_of_the_room(group)
    assert all(each["title"] in after["text"] for each in before["meals"])
    assert after["meals"][0]["ingredients"] == before["meals"][0]["ingredients"]
    decision = Reply.model_validate(after).decision
    assert (decision.date, decision.slot, decision.counted) == (TODAY, "dinner", ["Someone", "Bo"])


async def test_a_private_turn_knows_which_rooms_are_choosing_without_reading_them(group, monkeypatch):
    await group.say("Ana", "dinner?")
    with monkeypatch.context() as patch:
        patch.delattr(RoomBox, "room")
        assert "flat" in (await group.say("Ana", "+1", room=None))["text"]
        assert "curry" in (await group.say("Ana", "I love curry", room=None))["text"]
    await group.say("Ana", "let's go with 1")
    assert "flat" not in (await group.say("Ana", "+1", room=None))["text"]


async def test_a_full_room_refuses_a_newcomer(group, monkeypatch):
    monkeypatch.setattr("actions.groups.entering.MOST_SEATS", 2)
    replies = [await group.say(name, "hello") for name in NAMES]
    assert [each.get("error") for each in replies] == [None, None, "refused"]


async def test_a_members_own_recipe_is_the_groups_until_they_leave(group):
    await group.say("Ana", "Quokka Day Stew\nServes 2\n200 g lentils\n1 onion\nSimmer it all.", room=None)
    await group.say("Ana", "hello")
    assert (await group.say("Bo", "how about Quokka Day Stew?"))["meals"][0]["title"] == "Quokka Day Stew"
    await group.say("Ana", "I'm leaving the group")
    assert "Quokka" not in json.dumps(await group.say("Bo", "dinner?"))
