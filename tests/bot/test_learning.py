import asyncio
import re
import threading
from uuid import uuid4

from engine import learner, library
from engine.food.drafts import Draft
from engine.food.entries import entries_of
from engine.store.recipes import RecipeBox
from engine.taste.learnt import Learnt

CLAIMS = re.compile(r"people with your taste|popular here", re.IGNORECASE)
LATER = "2027-03-20T18:00:00Z"


async def rate(say, people, *titles):
    names = [uuid4().hex for _ in range(people)]
    for name in names:
        for title in titles:
            assert (await say(f"5 stars for the {title}", user=name))["rated"]
    return names


def claims(reply):
    return {claim.lower() for claim in CLAIMS.findall(reply["text"])}


async def test_popular_needs_five_other_people_this_week(say):
    await rate(say, 4, "lasagne al forno")
    await say("no allergies. 5 stars for the lasagne al forno")
    assert not claims(await say("lasagne"))
    assert "too few" in (await say("what's popular this week?"))["text"].lower()
    fifth = (await rate(say, 1, "lasagne al forno"))[0]
    assert claims(await say("lasagne")) == {"popular here"}
    assert [meal["title"] for meal in (await say("what's popular?"))["meals"]] == ["Lasagne al forno"]
    await say("delete my data", user=fifth), await say("yes", user=fifth)
    assert not claims(await say("lasagne"))
    await rate(say, 1, "lasagne al forno")
    assert not claims(await say("lasagne", at=LATER))


async def test_what_kindred_people_liked_rises_and_says_so(say, assistant):
    await say("no allergies")
    for title in ("lasagne al forno", "eton mess"):
        await say(f"5 stars for the {title}")
    before = await say("dinner", at=LATER)
    await rate(say, 12, "lasagne al forno", "eton mess", "kuru fasulye")
    assistant.learner.refit()
    after = await say("dinner", at=LATER)
    assert not claims(before)
    assert not any("fasulye" in meal["title"] for meal in before["meals"])
    assert [any(map(CLAIMS.search, meal["why"])) for meal in after["meals"] if "fasulye" in meal["title"]] == [True]


async def test_a_rating_counts_at_once_while_a_refit_is_stuck(say, assistant, monkeypatch):
    started, released, fit = threading.Event(), threading.Event(), Learnt.of

    def stuck(*arguments):
        started.set()
        assert threading.current_thread() is not threading.main_thread()
        released.wait(60)
        return fit(*arguments)

    monkeypatch.setattr(Learnt, "of", stuck)
    await say("no allergies. 4 stars for the eton mess")
    try:
        while not await asyncio.to_thread(started.wait, 0.5):
            await say("thanks")
        await say("5 stars for the tarka dal")
        assert "You gave Tarka dal" in (await say("dinner"))["text"]
    finally:
        released.set()


async def test_ratings_are_exported_and_go_with_the_rest(say):
    await say("no allergies. The tarka dal was lovely but too salty, 4 stars")
    (opinion,) = (await say("export my data"))["export"]["opinions"]
    assert (opinion["stars"], opinion["tags"][0][0], opinion["eaten_on"]) == (4, "too salty", "2027-03-01")
    await say("delete my data"), await say("yes")
    assert (await say("export my data"))["export"]["opinions"] == []


async def test_the_mood_of_one_day_leaves_the_next_as_it_was(say):
    other = uuid4().hex
    for text in (
        "no allergies",
        "something spicy and Korean",
        "much healthier tonight please",
        "quicker",
        "cheap fish",
    ):
        await say(text)
    await say("no allergies", user=other)
    mine, theirs = await say("dinner", at=LATER), await say("dinner", user=other, at=LATER)
    assert mine["meals"] == theirs["meals"]


async def test_someone_who_is_deleted_is_gone_from_the_model_at_its_next_fit(say, assistant, catalogue):
    def leanings():
        assistant.learner.refit()
        learnt = assistant.learner.learnt(catalogue)
        return [learnt.model.leanings(each, catalogue).tolist() for each in learnt.community.values()]

    await rate(say, 6, "lasagne al forno", "eton mess")
    without = leanings()
    [leaver] = await rate(say, 1, "lasagne al forno", "tarka dal")
    assert leanings()[:6] != without
    await say("delete my data", user=leaver), await say("yes", user=leaver)
    assert leanings() == without


async def test_only_the_latest_opinions_are_learnt_from(say, assistant, catalogue, monkeypatch):
    monkeypatch.setattr(learner, "MOST_LEARNT", 3)
    await rate(say, 3, "lasagne al forno", "eton mess")
    assistant.learner.refit()
    assert [*map(len, assistant.learner.learnt(catalogue).community.values())] == [1, 2]


async def test_a_very_large_import_is_taken_up_while_turns_go_on(say, assistant, monkeypatch):
    released, fit = threading.Event(), Learnt.of
    monkeypatch.setattr(library, "MOST_TO_WAIT_FOR", 0)
    monkeypatch.setattr(Learnt, "of", lambda *arguments: released.wait(60) and fit(*arguments))
    stew = Draft(title="Quokka day stew", ingredients=["2 carrots", "200 g lentils"], servings=2)
    with assistant.database.transaction() as connection:
        RecipeBox(connection).put(entries_of([("quokka", stew)]))
    try:
        assert (await say("quokka day stew", user=uuid4().hex))["meals"][0]["id"] != "quokka"
        released.set()
        assistant.restocker.wait()
        assert (await say("quokka day stew", user=uuid4().hex))["meals"][0]["id"] == "quokka"
    finally:
        released.set()
        with assistant.database.transaction() as connection:
            RecipeBox(connection).remove(["quokka"])
        await say("hello")
