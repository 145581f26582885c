import re

import pytest


@pytest.mark.parametrize(
    "request_text",
    ["beef dinner in 5 minutes", "vegan dinner, 60 g protein, under 300 kcal", "thai breakfast with salmon under $1"],
)
async def test_accepting_a_repair_gives_the_meals_it_counted(say, request_text):
    repairs = (await say(f"no allergies. {request_text}", user=request_text))["repairs"]
    assert repairs
    for number, repair in enumerate(repairs, 1):
        await say(f"no allergies. {request_text}", user=f"{request_text} {number}")
        reply = await say(str(number), user=f"{request_text} {number}")
        assert reply["matches"] == repair["count"]
        assert len(reply["meals"]) == (repair["count"] if repair["count"] <= 10 else 3)
        assert all(any(line.startswith("Trade-off") for line in meal["why"]) for meal in reply["meals"])


async def test_an_offered_compound_critique_can_be_typed_back(say):
    text = (await say("no allergies, dinner"))["text"]
    critique, count = re.search(r"I also have “(.+?)” \((\d+) meal", text).groups()
    assert (await say(critique))["matches"] == int(count)


async def test_every_suggested_answer_is_understood_and_narrows(say):
    first = await say("no allergies, what should I eat?")
    for number, answer in enumerate(each for each in first["suggestions"] if not each.isdigit()):
        await say("no allergies, what should I eat?", user=f"suggestion {number}")
        assert 0 < (await say(answer, user=f"suggestion {number}")).get("matches", 0) < first["matches"], answer


async def test_allergies_are_asked_about_once_and_allergens_shown_until_answered(say):
    first, second = await say("dinner"), await say("lunch")
    answered = await say("I have no allergies")
    assert [reply["text"].count("any food allergies") for reply in (first, second, answered)] == [1, 0, 0]
    assert [reply["text"].count("Allergens:") for reply in (first, second, answered)] == [3, 3, 0]


async def test_a_reply_asks_one_question_at_most(say):
    for text in (
        "dinner, I might be allergic to kiwi",
        "yes",
        "lunch",
        "I'm not allergic to kiwi, and show me breakfast",
    ):
        assert (await say(text))["text"].count("?") <= 1


async def test_something_else_never_repeats_a_meal_and_says_when_all_are_seen(say):
    reply, seen = await say("no allergies, a risotto"), []
    total = reply["matches"]
    while reply["meals"]:
        seen += [meal["id"] for meal in reply["meals"]]
        reply = await say("something else")
    assert len(seen) == len(set(seen)) == total
    assert "seen every meal" in reply["text"]


async def test_a_meal_on_show_is_withheld_once_it_is_ruled_out(say):
    await say("satay", at="2027-03-01T18:00:00Z")
    await say("I'm allergic to peanuts", at="2027-03-02T18:00:00Z")
    reply = await say("show me the first recipe", at="2027-03-02T18:01:00Z")
    assert "meals" not in reply
    assert "allergy to peanut" in reply["text"]
