import pytest

from tests.bot.advice.people import days_from, eaten


async def test_a_late_check_in_covers_its_own_week(person):
    await person.log(eaten(days_from(0, 1))).say("check in with me every Sunday")
    assert "1 of the last 9 days" in await person.text("thanks", days=8)


async def test_a_deleted_diary_takes_its_check_in_with_it(advised):
    await advised.say("check in with me every Sunday")
    await advised.say("delete my diary", days=6)
    assert "Your weekly check-in" not in await advised.text("yes", days=6)
    assert (await advised.tap("check_in", days=20))["error"] == "refused"


async def test_a_due_check_in_follows_the_next_answer_once(advised):
    await advised.say("follow 1")
    await advised.say("check in with me every Sunday")
    advised.log(eaten(days_from(0, 6)))
    assert "check-in" not in await advised.text("thanks", days=5)
    assert "check-in:" not in (await advised.tap("look", days=6, at="profile"))["text"]
    assert "check-in" not in await advised.text("thanks", days=6, room="flat" + advised.key)
    text = await advised.text("thanks", days=6)
    assert text.index("welcome") < text.index("6 of the last 7 days") < text.index("Beer less often")
    assert "check-in" not in await advised.text("thanks", days=7)


@pytest.mark.parametrize("words", ["I have chest pain", "potassium 6.9 mmol/L", "delete my data", "I have an allergy"])
async def test_a_check_in_waits_for_what_is_urgent_or_asked(person, words):
    await person.say("check in with me every Sunday")
    assert "check-in" not in await person.text(words, days=6)
    assert (await person.tap("check_in", days=6))["error"] == "refused"


async def test_the_check_in_tap_yields_only_one_that_is_due(person):
    await person.say("check in with me on Tuesday mornings")
    note = (await person.say("export my data"))["export"]["diary_notes"][0]["check_in"]
    assert (note["due"], note["key"]) == ("2027-03-02T09:00:00+01:00", person.key)
    assert (await person.tap("check_in"))["error"] == "refused"
    assert "weekly check-in" in (await person.tap("check_in", days=30))["text"]
    assert (await person.tap("check_in", days=31))["error"] == "refused"
    await person.say("stop the check-ins", days=31)
    assert (await person.tap("check_in", days=60))["error"] == "refused"
