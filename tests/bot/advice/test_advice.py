import re
from datetime import timedelta
from random import Random

import pytest

from actions.wording import WORDING
from engine.diary.entries import Entry
from tests.bot.advice.people import TODAY, WHY, Person, days_from, eaten


async def test_a_plateau_is_answered_from_the_diary(person):
    reply = await person.plateau().say(WHY)
    told = r"In the weeks you were losing, you had beer once a week; now it's five times: about (\d+) kcal a week"
    assert int(re.search(told, reply["text"])[1]) == pytest.approx(600, rel=0.1)
    assert [(each["item"], each["change"]) for each in reply["advice"]] == [("beer", "less")]
    assert [each["kind"] for each in reply["charts"]] == ["line", "bars"]
    assert [each["tap"]["answer"] for each in reply["buttons"]] == ["follow", "consider", "ignore"]
    assert not [each for each in await person.facts() if "wanting" in each.lower()]


async def test_weights_are_in_their_own_unit(person):
    reply = await person.plateau(unit="stone").say(WHY)
    assert "lb a week" in reply["text"]
    assert "kg" not in reply["text"]


async def test_where_nothing_changed_nothing_is_made_up(person):
    reply = await person.plateau(now=1).say(WHY)
    assert "ordinary ups and downs" in reply["text"]
    assert "advice" not in reply


async def test_meal_totals_give_advice_by_meal_and_say_why(person):
    reply = await person.plateau(named=False).say(WHY)
    assert "without food names" in reply["text"]
    assert "dinners" in reply["advice"][0]["item"]


async def test_a_short_diary_is_set_against_guidelines(person):
    reply = await person.log(eaten(days_from(-8, 8))).say("any advice from my diary?")
    assert "too little history" in reply["text"]
    assert "guidelines" in reply["text"]
    assert reply["advice"]


async def test_a_diners_diary_is_theirs(person):
    await person.say("my mum dislikes peas")
    reply = await person.plateau(owner=1).say("why has my mum stopped losing weight?")
    assert "your mother was losing" in reply["text"]
    await person.say("follow 1")
    assert "no food in your diary" in await person.text(WHY)
    assert "From your mother's diary: following" in await person.text("what do you know about me?")


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("I'll follow the first", "Following"),
        ("ok I'll cut the beer", "Following"),
        ("yes", "Following"),
        ("maybe", "Considering"),
        ("I'll think about it", "Considering"),
        ("ignore 1", "Ignoring"),
        ("leave my beer alone", "Ignoring"),
        ("I'm not giving up beer", "Ignoring"),
    ],
)
async def test_an_answer_is_kept_and_is_no_taste(advised, words, answer):
    reply = await advised.say(words)
    assert f"{answer} the advice “beer less often”" in await advised.facts()
    assert reply["profile"]["dislikes"] == reply["profile"]["likes"] == []


async def test_several_pieces_are_answered_at_once(person):
    advice = (await person.log(eaten(days_from(-14, 14), a_week=0)).say("what changed?"))["advice"]
    await person.say("follow 1 and 2, but leave my chocolate alone")
    facts = {*await person.facts()}
    assert {f"Following the advice “{each['title'].lower()}”" for each in advice[:2]} <= facts
    assert "Ignoring the advice “anything about chocolate”" in facts


async def test_a_request_after_advice_is_no_answer(advised):
    assert (await advised.say("maybe something with chicken"))["meals"]
    await advised.say("I'll try the first")
    assert not [each for each in await advised.facts() if "advice" in each]


async def test_a_question_about_advice_is_no_answer(advised):
    assert "went together" in await advised.text("how do you know that?")
    await advised.say("follow 1")
    assert "Following the advice" in await advised.text("which advice did I ignore?")
    await advised.say("actually, scrap that")
    assert "haven't answered" in await advised.text("what advice am I following?")


async def test_a_goal_on_a_nutrient_that_is_not_logged_asks_for_no_weights(advised):
    await advised.say("I want to cut down on sugar")
    assert "a figure for sugar" in await advised.text("how am I doing on my goal?")


async def test_an_allergy_beside_an_answer_is_kept(advised):
    assert (await advised.say("ignore 1. Also I'm allergic to sesame"))["profile"]["allergies"] == ["sesame"]


async def test_ignored_advice_stays_away_until_asked_back(advised):
    await advised.say("ignore 1")
    assert "advice" not in await advised.say(WHY, days=20)
    await advised.say("bring back ignored advice", days=20)
    assert (await advised.say(WHY, days=20))["advice"]


async def test_considered_advice_returns_later(advised):
    await advised.say("maybe")
    assert "advice" not in await advised.say(WHY, days=3)
    assert (await advised.say(WHY, days=14))["advice"]


async def test_a_tap_answers_and_the_answer_can_be_taken_back(person):
    key = (await person.plateau().say(WHY))["advice"][0]["key"]
    assert (await Person(person.assistant).tap("answer", advice=key, answer="follow"))["error"] == "refused"
    await person.tap("answer", advice=key, answer="follow")
    assert (await person.say("export my data"))["export"]["diary_notes"][0]["answers"][0]["answer"] == "follow"
    await person.tap("forget", fact=(await person.facts())[fact := "Following the advice “beer less often”"])
    assert fact not in await person.facts()
    await person.say("undo")
    assert fact in await person.facts()


def cites(meal):
    return any("from the diary" in each for each in meal["why"])


async def test_followed_advice_shapes_meals_and_plans(person):
    def has_butter(meal):
        return any(re.search(r"\bbutter$", each["food"] or "") for each in meal["ingredients"])

    await person.plateau("butter").say(WHY)
    assert any(map(has_butter, (await person.say("a French dinner"))["meals"]))
    await person.say("follow the advice on butter")
    meals = (await person.say("a French dinner", days=1))["meals"]
    assert all(map(cites, meals))
    assert not any(map(has_butter, meals))
    assert any(map(cites, (await person.say("plan 2 days", days=1))["plan"]["days"][0]["meals"]))


async def test_followed_advice_changes_nothing_in_a_room(assistant):
    async def offered(answer):
        person = Person(assistant).plateau("butter")
        await person.say(WHY)
        await person.say(answer)
        reply = await person.say("a French dinner", room=person.key, name="Ana")
        assert "diary" not in str(reply["meals"])
        return [each["id"] for each in reply["meals"]]

    assert await offered("follow 1") == await offered("ignore 1") != []


async def test_a_lighter_meal_is_wished_for_at_that_meal_only(person):
    await person.plateau(named=False).say(WHY)
    await person.say("follow 1")
    assert any(map(cites, (await person.say("dinner", days=5))["meals"]))
    assert not any(map(cites, (await person.say("breakfast", days=6))["meals"]))


async def test_followed_advice_is_checked_on_with_figures(advised):
    await advised.say("follow 1")
    assert "too few days" in await advised.text("is the advice working?")
    advised.log(eaten(days_from(0, 21)))
    assert "from five times a week to once a week" in await advised.text("how am I doing on my goal?", days=21)


async def test_no_food_is_advised_that_is_now_an_allergen(person):
    weights = [(day, 60 + 0.04 * min(n, 84)) for n, day in enumerate(days_from(-140, 140))]
    person.log([*eaten(days_from(-140, 84), "peanuts", 7), *eaten(days_from(-56, 56), a_week=0)], weights)
    assert (await person.say("why have I stopped gaining weight?"))["advice"][0]["item"] == "peanuts"
    await person.say("I'm allergic to peanuts")
    assert "advice" not in await person.say("why have I stopped gaining weight?")


@pytest.mark.parametrize(
    "told",
    [
        "I'm pregnant",
        "I'm breastfeeding",
        "I have bulimia",
        "I'm 15",
        "I'm underweight",
        "I am frail",
        "I've been losing weight without trying",
    ],
)
async def test_safeguards_hold_for_what_was_set_before(advised, told):
    await advised.say("follow 1")
    await advised.say("get down to 75 kg")
    assert "set aside" in await advised.text(told)
    reply = await advised.say(WHY)
    assert re.search("doctor|clinician", reply["text"])
    assert "beer" not in reply["text"].lower()
    assert "charts" not in reply
    assert not any(map(cites, (await advised.say("dinner"))["meals"]))


def swapped(person, old, new, *, kind="food", rates=(-0.06, 0)):
    """`old` and `new` are an item, its name and its kcal, had on five days a week."""
    then, now = days_from(-140, 84), days_from(-56, 56)
    weights = [(day, 90 + rates[0] * min(n, 84) + rates[1] * max(n - 84, 0)) for n, day in enumerate([*then, *now])]
    how = {"meal": "snack"} if kind == "food" else {"minutes": 40}
    changed = [
        Entry(day, kind, *what, **how) for days, what in ((then, old), (now, new)) for day in days if day.weekday() < 5
    ]
    return person.log([*eaten([*then, *now], a_week=0), *changed], weights)


@pytest.mark.parametrize(
    ("item", "name", "allergen"), [("nuts", "walnuts", "walnuts"), ("sandwich", "tuna sandwich", "fish")]
)
async def test_advice_that_names_an_allergen_goes_once_the_allergy_is_known(person, item, name, allergen):
    advice = (await swapped(person, (item, name, 150), ("chocolate", "chocolate", 500)).say(WHY))["advice"][0]
    assert advice["title"].lower() == f"{item} in place of chocolate"
    await person.say("follow 1")
    assert "set aside" in await person.text(f"I'm allergic to {allergen}")
    assert "haven't taken it up" in (await person.tap("answer", advice=advice["key"], answer="follow"))["text"]
    text = await person.text("did cutting the chocolate work?")
    assert item not in text.lower()
    assert "about 2,500 kcal a week" in text


async def test_a_diet_has_no_say_in_advice_on_exercise(person):
    await person.say("I'm vegetarian")
    swapped(person, ("running", "running", 500), ("walking", "walking", 150), kind="exercise")
    assert "Running in place of walking. In the weeks you were losing, you logged running" in await person.text(WHY)


async def test_a_swap_that_helped_is_told_as_it_was_made_unless_it_is_to_an_allergen(person):
    swapped(person, ("chocolate", "chocolate", 500), ("peanuts", "peanuts", 150), rates=(0, -0.07))
    assert "peanuts in place of chocolate" in await person.text("what worked before?")
    await person.say("I'm allergic to peanuts")
    assert "peanuts" not in await person.text("what worked before?")


@pytest.mark.parametrize(("item", "kcal", "is_advised"), [("bran", 60, True), ("macaroni cheese", 900, False)])
async def test_advice_for_one_aim_does_not_cross_another(person, item, kcal, is_advised):
    usual = [each._replace(nutrients={"fibre_g": 5}) for each in eaten(days_from(-140, 140), a_week=0)]
    rich = [Entry(day, "food", item, item, kcal, "snack", nutrients={"fibre_g": 9}) for day in days_from(-140, 84)]
    person.log([*usual, *rich], [(day, 90 - 0.05 * n) for n, day in enumerate(days_from(-140, 140))])
    await person.say("my goal is to lose weight and get more fibre")
    assert (f"More {item}" in await person.text("any advice from my diary?")) == is_advised


@pytest.mark.parametrize("told", ["I want to lose weight", "I'm a woman, 24, 170 cm, 50 kg"])
async def test_very_little_food_gets_a_caution_with_or_without_weights(person, told):
    await person.log(each._replace(energy_kcal=250) for each in eaten(days_from(-40, 40), a_week=0)).say(told)
    reply = await person.say("what should I change?")
    assert "Is that everything that was eaten?" in reply["text"]
    assert "advice" not in reply


async def test_a_loss_is_referred_where_there_is_little_to_spare(person):
    days = days_from(-140, 140)
    await person.log(eaten(days), [(day, 51.5 - 0.037 * n) for n, day in enumerate(days)]).say("I'm 24 and 170 cm")
    assert "come down a good deal" in await person.text("what should I change?")


async def test_a_plateau_too_short_to_be_sure_of_is_not_called_on_track(person):
    days, random = days_from(-175, 175), Random(2)
    weights = [
        (day, 90 - 0.03 * min(n, 140) + 0.5 * (n // 7 % 2) * (n < 140) + random.gauss(0, 0.1))
        for n, day in enumerate(days)
    ]
    reply = await person.log(eaten(days), weights).say(WHY)
    assert "too short to tell" in reply["text"]
    assert re.search(r"Since \d+ September, your weight fell", reply["text"])
    drawn = [each["value"] for each in reply["charts"][0]["points"]]
    assert drawn != sorted(drawn, reverse=True)


async def test_a_son_of_unknown_age_is_not_dieted(person):
    await person.say("my son dislikes peas")
    reply = await person.plateau(owner=1).say("why has my son stopped losing weight?")
    assert "son's age" in reply["text"]
    assert "kcal" not in reply["text"] + await person.text("what are my son's habits?")


async def test_a_childs_calories_are_not_counted_for_their_carer(person):
    await person.say("my son Leo is 9 years old")
    person.log([*eaten(days_from(-140, 84), "cheese", 7), *eaten(days_from(-56, 56), a_week=0)], owner=1)
    text = await person.text("why is Leo not gaining weight?")
    assert "leaving weight out" in text
    assert "kcal" not in text


async def test_an_old_button_takes_up_nothing_that_is_now_unwise(person):
    key = (await person.plateau().say(WHY))["advice"][0]["key"]
    await person.say("I'm pregnant")
    assert "haven't taken it up" in (await person.tap("answer", advice=key, answer="follow"))["text"]


async def test_losing_too_fast_gets_a_referral_and_no_advice(person):
    days = days_from(-70, 70)
    reply = await person.log(eaten(days), [(day, 95 - 0.3 * n) for n, day in enumerate(days)]).say("what changed?")
    assert "doctor" in reply["text"]
    assert "advice" not in reply


@pytest.mark.parametrize("words", [WHY, "what is my goal?", "get down to 75 kg", "check in with me every Sunday"])
async def test_a_room_is_shown_nothing(advised, words):
    reply = await advised.say(words, room="flat" + advised.key)
    assert reply["points_to"] == "private"
    assert not re.search("beer|kg|kcal", str(reply))


def test_the_wording_names_no_cause_and_lays_no_blame():
    causing = r"because of|caus\w+|due to|led to|leads to|made you|the reason|explains|responsible|thanks to|culprit"
    shaming = (
        r"fail\w*|cheat\w*|bad|guilt\w*|lazy|sham\w+|blame|fault|junk|slipped|too much|you should|must|willpower|safe"
    )
    ours = {name: text for name, text in WORDING.items() if name.startswith("advice.")}
    assert ours
    assert [name for name, text in ours.items() if re.search(rf"\b({causing}|{shaming})\b", text, re.I)] == []


async def test_advice_uses_the_persons_own_word_for_a_food(person):
    person.plateau("biscuit")
    person.log([Entry(TODAY - timedelta(days=2), "food", "biscuit", "Cookie, NFS", 70, said="cookies")])
    text = await person.text(WHY)
    assert "Cookie" in text
    assert "biscuit" not in text.lower()
