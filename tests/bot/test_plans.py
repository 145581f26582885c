"""What a conversation file cannot say of plans."""

from datetime import date, datetime
from io import BytesIO, TextIOWrapper
from uuid import uuid4

import pytest
from sqlalchemy import func, select

from actions.dialogue import MOST_UNDO_STEPS
from actions.reply import FileView
from bot.channels.terminal import save
from bot.commands import lab_import, stored_plans
from engine.datafiles import DataError
from engine.plans.searching import Searcher
from engine.store import tables
from engine.store.accounts import Account
from engine.store.directory import named
from engine.store.transcripts import PRIVATE

PASTA = (
    "Weeknight pasta\nServes 2\nTakes 20 minutes\n200 g pasta\n400 g tinned tomatoes\n2 tbsp olive oil\n"
    "60 g cheddar\nBoil the pasta. Simmer the tomatoes in the oil, and mix it all with the cheese."
)


def dishes(reply):
    return {
        day["date"]: [(meal["slot"], meal["id"], meal["servings"]) for meal in day["meals"]]
        for day in reply["plan"]["days"]
    }


def mains(reply, slot="dinner"):
    days = reply["plan"]["days"]
    return [meal for day in days for meal in day["meals"] if (meal["slot"], meal["role"]) == (slot, "main")]


@pytest.fixture
def user(monkeypatch, home):
    """Someone whom the commands can find too."""
    monkeypatch.setenv("LADLE_HOME", str(home))
    return uuid4().hex


@pytest.fixture
def say_now(say, user):
    return lambda text: say(text, user=user, at=datetime.now().astimezone().replace(hour=8))


async def test_totals_are_the_sum_of_the_senders_servings_and_within_the_targets(say):
    plan = (await say("no allergies. plan 3 days for 3 people at 2100 kcal"))["plan"]
    assert plan["targets"]["energy_kcal"] == {"min": 1995, "max": 2205}
    for day in plan["days"]:
        for name in ("energy_kcal", "protein_g", "sodium_mg"):
            eaten = sum(meal["servings"] * meal["nutrients"][name] for meal in day["meals"])
            assert day["totals"][name] == pytest.approx(eaten, abs=0.01)
        assert 1995 <= day["totals"]["energy_kcal"] <= 2205
        assert all(meal["cook_servings"] == meal["servings"] + 2 for meal in day["meals"])


async def test_a_serving_of_each_dish_keeps_a_diners_daily_limit(say):
    await say("no allergies. I cook for my dad. He has stage 4 kidney disease and weighs 70 kg")
    for day in (await say("plan 3 days"))["plan"]["days"]:
        assert sum(meal["nutrients"]["protein_g"] for meal in day["meals"]) <= 56


async def test_another_one_changes_that_day_alone_and_undo_brings_it_back(say):
    first = dishes(await say("no allergies. plan my week"))
    second = dishes(await say("another one for Tuesday"))
    assert [day for day in first if first[day] != second[day]] == ["2027-03-02"]
    await say("undo")
    assert dishes(await say("show my plan")) == first


async def test_a_dish_that_was_turned_down_does_not_come_back(say):
    seen = [mains(await say("no allergies. plan 2 dinners"))[1]["id"]]
    seen += [mains(await say("another dinner on Tuesday"))[1]["id"] for _ in range(4)]
    assert len(set(seen)) == len(seen)


async def test_cheaper_is_cheaper_and_leaves_no_budget_behind(say):
    before = await say("no allergies. plan 5 dinners")
    assert (await say("cheaper"))["plan"]["cost"] < before["plan"]["cost"]
    assert "within" not in (await say("show my plan"))["text"].lower()


async def test_next_week_is_not_last_week_again(say):
    first = await say("no allergies. plan 7 dinners")
    second = await say("plan 7 dinners", at="2027-03-08T09:00:00Z")
    assert {each["id"] for each in mains(first)}.isdisjoint(each["id"] for each in mains(second))


async def test_a_recurring_meal_is_in_both_weeks_of_each_plan(say, catalogue):
    await say("no allergies. soup every Monday")
    for _ in range(2):
        days = (await say("plan a fortnight of dinners"))["plan"]["days"]
        mondays = [day for day in days if date.fromisoformat(day["date"]).weekday() == 0]
        soups = [[catalogue.having("soup")[catalogue.rows[meal["id"]]] for meal in day["meals"]] for day in mondays]
        assert [*map(any, soups)] == [True, True]


async def test_leftovers_are_two_meals_and_are_bought_once(say):
    await say("no allergies. plan 3 dinners for 2 people")
    monday, _, wednesday = mains(await say("cook four portions of chilli con carne Monday, leftovers Wednesday"))
    assert (monday["id"], monday["cook_servings"] >= 4, wednesday["cook_servings"]) == (wednesday["id"], True, 0)
    beans = next(line for line in monday["ingredients"] if "bean" in line["food"])
    items = (await say("shopping list for Monday and Wednesday"))["shopping"]["items"]
    assert [item["grams"] for item in items if item["food"] == beans["food"]] == [pytest.approx(beans["grams"], 0.01)]


async def test_an_own_recipe_is_scaled_for_the_list_and_leaves_the_plan_when_deleted(say):
    await say("no allergies. plan 2 dinners for 5 people")
    await say(PASTA)
    dinner = mains(await say("put it on Tuesday"))[1]
    items = (await say("shopping list for Tuesday"))["shopping"]["items"]
    assert [item["grams"] for item in items if item["food"] == "pasta"] == [100 * dinner["cook_servings"]]
    await say("delete my weeknight pasta recipe")
    reply = await say("yes")
    assert "a recipe that is gone" in reply["text"]
    assert mains(reply)[1]["id"] != dinner["id"]


async def test_gaps_are_named_and_not_searched_again_until_something_changes(say, monkeypatch):
    await say("no allergies. plan 2 dinners, risotto on Monday")
    searches = []
    monkeypatch.setattr(Searcher, "find", lambda *_: searches.append(1))
    assert "nothing found" in (await say("I'm allergic to rice"))["text"]
    assert searches
    searches.clear()
    shown = await say("show my plan")
    assert ("found nothing that fits" in shown["text"], searches) == (True, [])
    assert not [line for meal in mains(shown) for line in meal["ingredients"] if "rice" in line["text"]]
    monkeypatch.undo()
    assert len(mains(await say("I'm allergic to lupin"))) == 2


async def test_another_menu_has_other_courses(say):
    menus = [await say("no allergies. a menu with tofu"), await say("something else")]
    first, second = ({meal["id"] for meal in menu["meals"]} for menu in menus)
    assert second
    assert first.isdisjoint(second)


async def test_plans_are_not_in_the_dialogue_and_few_editions_are_kept(say, assistant, user):
    await say("no allergies", user=user)
    for _ in range(MOST_UNDO_STEPS + 3):
        await say("plan 2 days", user=user)
    with assistant.database.transaction() as connection:
        account = Account.find(connection, named(user))
        editions = connection.scalar(select(func.count()).where(tables.kitchen.c.person_id == account.id))
        assert (editions, "portion" in str(account.conversation(PRIVATE))) == (MOST_UNDO_STEPS + 1, False)


async def test_the_kitchen_is_exported_and_deleted_with_the_rest(say):
    await say("no allergies. I have rice")
    await say("plan 2 days")
    kitchen = (await say("export my data"))["export"]["kitchen"]
    assert (len(kitchen["plans"]), len(kitchen["pantry"])) == (1, 1)
    await say("delete my data")
    await say("yes")
    assert "plan" not in await say("show my plan")


def test_the_terminal_overwrites_no_file(tmp_path):
    (tmp_path / "plan.csv").write_text("mine")
    assert "plan-2.csv" in save(FileView(name="plan.csv", media_type="text/csv", content="a\r\n"), tmp_path)
    assert [each.read_bytes() for each in sorted(tmp_path.iterdir())] == [b"a\r\n", b"mine"]
    assert "couldn't save" in save(FileView(name="plan.csv", media_type="text/csv", content=""), tmp_path / "gone")


async def test_the_command_exports_a_plan(say_now, user, monkeypatch):
    with pytest.raises(DataError, match="nobody is called"):
        stored_plans.export_plan(user, "ics")
    await say_now("no allergies")
    with pytest.raises(DataError, match="no plan"):
        stored_plans.export_plan(user, "ics")
    await say_now("plan 3 dinners")
    monkeypatch.setattr("sys.stdout", stream := TextIOWrapper(BytesIO()))
    stored_plans.export_plan(user, "ics")
    assert stream.buffer.getvalue().count(b"BEGIN:VEVENT") == 3


async def test_imported_results_recheck_the_plan_at_once(say_now, user, tmp_path, capsys):
    await say_now("man, 60, 178 cm, 80 kg, no allergies. plan 3 days")
    (report := tmp_path / "bloods.txt").write_text("Potassium 5.7 mmol/L (3.5-5.0)\neGFR 24 mL/min/1.73m2\n")
    lab_import.import_labs([report], user)
    assert "I've changed your plan" in capsys.readouterr().out
    reply = await say_now("show my plan")
    assert "I've changed" not in reply["text"]
    assert all(day["totals"]["potassium_mg"] <= 3000 for day in reply["plan"]["days"])
