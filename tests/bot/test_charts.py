"""Results and weights as a channel draws them, and photos. The messages are model-written."""

from datetime import date, timedelta
from uuid import uuid4

import pytest

from engine.health.chart import Body, Chart
from engine.store.accounts import Account
from engine.store.directory import named

AT = "2027-03-01T18:00:00Z"


def line(reply):
    return [(each["date"], each["value"]) for each in reply["charts"][-1]["points"]]


async def tell(say, *texts, **fields):
    return [await say(text, **fields) for text in texts][-1]


async def kept(say):
    charts = (await say("export my data"))["export"]["profile"]["charts"]
    return (charts[0]["body"]["weight_kg"], dict(charts[0]["weigh_ins"])) if charts else (None, {})


async def test_listed_results_come_with_their_ranges_and_whose_they_are(say):
    reply = await say("my dad's fasting glucose is 7.4 mmol/L")
    (lab,) = reply["labs"]
    assert (lab["flag"], lab["low"], lab["high"], lab["note"]) == ("high", 3.9, 5.5, "fasting")
    assert "father" in lab["who"]
    assert ["3.9 to 5.5" in each["text"] for each in reply["blocks"] if each["view"] == "labs"] == [True]


async def test_a_series_is_charted_in_the_unit_of_its_newest(say):
    reply = await tell(
        say, "I am a 40 year old woman", "Hb 104 g/L on 3 January", "haemoglobin 12.5 g/dL", "graph my haemoglobin"
    )
    assert line(reply) == [("2027-01-03", 10.4), ("2027-03-01", 12.5)]
    assert reply["charts"][0]["low"] == 12


async def test_a_room_gets_no_results_and_no_chart(say):
    await tell(say, "ferritin 9 ng/mL", "I weigh 82 kg", "I was 85 kg on 3 January")
    room = uuid4().hex
    for text in ("ferritin 12 ng/mL", "I weigh 81.5 kg", "show my weight", "show my labs"):
        reply = await say(text, room=room)
        assert not reply.keys() & {"labs", "charts"}
        assert "85" not in reply["text"]


@pytest.mark.parametrize(
    ("text", "present", "added"),
    [
        ("82.1 kg this morning", 82.1, {"2027-03-01": 82.1}),
        ("82.2 this morning", 82.2, {"2027-03-01": 82.2}),
        ("I'm down to 81.9 kg", 81.9, {"2027-03-01": 81.9}),
        ("I weigh 180", 81.65, {"2027-03-01": 81.65}),
        ("sorry, that was 92.4 kg", 92.4, {"2027-03-01": 92.4}),
        ("I was 85 kg on 3 January", 82.4, {"2027-01-03": 85}),
        ("On 10 January I weighed 84.5 kg", 82.4, {"2027-01-10": 84.5}),
        ("13 stone 2 last Monday", 82.4, {"2027-02-22": 83.46}),
        ("I was 86 kg on 2026-12-01 and 87 kg on 15/11/2026", 82.4, {"2026-12-01": 86, "2026-11-15": 87}),
        ("I used to weigh 85 kg", 82.4, {}),
        ("I want to weigh 80 kg", 82.4, {}),
        ("I weighed 80 kg on 31 February", 82.4, {}),
        ("I was 80 kg on 3 January 2029", 82.4, {}),
        ("I bought 80 kg of potatoes yesterday", 82.4, {}),
        ("I weigh 128 kg", 82.4, {}),
    ],
)
async def test_what_a_message_does_to_the_weigh_ins(say, text, present, added):
    await tell(say, "I weigh 82.4 kg", text)
    assert await kept(say) == (present, {"2027-03-01": 82.4} | added)


async def test_a_jump_is_kept_after_a_yes_and_can_be_undone(say):
    await tell(say, "I weigh 82.4 kg", "I weigh 128 kg", "yes")
    assert await kept(say) == (128, {"2027-03-01": 128})
    await say("undo")
    assert await kept(say) == (82.4, {"2027-03-01": 82.4})


async def test_a_first_weight_needs_its_unit(say):
    assert "unit" in (await say("I weigh 82"))["text"]
    assert await kept(say) == (None, {})


async def test_forgetting_one_weigh_in_and_then_all(say):
    await tell(say, "I'm 170 cm", "I was 85 kg on 3 January", "I weigh 82 kg", "delete my last weigh-in")
    assert await kept(say) == (85, {"2027-01-03": 85})
    await say("forget my weight")
    assert await kept(say) == (None, {})
    assert "170 cm" in (await say("what do you know about me?"))["text"]


async def test_the_weight_is_one_fact_with_its_weigh_ins(say):
    reply = await tell(say, "I was 85 kg on 3 January", "I weigh 82 kg", "what do you know about me?")
    assert [each["text"] for each in reply["facts"]] == ["82 kg and 2 weigh-ins"]


@pytest.mark.parametrize("text", ["show my weight", "weight chart", "how has my weight changed?", "show my labs"])
async def test_the_weight_is_told_and_charted(say, text):
    reply = await tell(say, "I weigh 180 lb", "I was 186 lb on 3 January", text)
    assert line(reply) == [("2027-01-03", 186), ("2027-03-01", 180)]
    assert "6 lb less" in reply["text"]


@pytest.mark.parametrize("fact", ["I have anorexia", "I'm 15"])
async def test_no_chart_where_watching_may_harm(say, fact):
    await tell(say, fact, "I weigh 60 kg", "I was 62 kg on 3 January")
    for text in ("show my weight", "show my labs"):
        reply = await say(text)
        assert "charts" not in reply
        assert "kg" not in reply["text"]


async def test_an_undated_weight_outlasts_ten_older_years(say, assistant):
    me, days = uuid4().hex, [date(2027, 1, 1) - timedelta(back) for back in range(3650, 0, -1)]
    with assistant.database.transaction() as connection:
        profile = (account := Account.open(connection, named(me))).profile()
        weigh_ins = tuple((day, 99 if day == days[1234] else 85) for day in days)
        profile.file(Chart(body=Body(weight_kg=82), weigh_ins=weigh_ins))
        account.save_profile(profile)
    reply = await tell(say, "I was 84 kg on 3 January", "show my weight", user=me)
    assert "Targets go by 82 kg" in reply["text"]
    assert len(line(reply)) <= 400
    assert (str(days[1234]), 99) in line(reply)


@pytest.mark.parametrize(("fact", "why"), [("I'm 20 weeks pregnant", "baby"), ("I have bulimia", "harder")])
async def test_a_refused_weight_loss_target_is_explained_each_time(say, fact, why):
    await say(fact)
    for text in ("give me a weight loss target", "set me a calorie deficit", "how many calories to lose weight?"):
        assert why in (await say(text))["text"]
