"""Diaries by command and by upload, and waists. The messages are model-written."""

import asyncio
import json
from contextlib import closing, nullcontext
from datetime import UTC, date, datetime
from threading import Event
from uuid import uuid4

import pytest
from typer.testing import CliRunner

from actions.diary import import_edits
from bot.cli import app
from bot.messages import Message
from engine.diary.entries import Entry
from engine.health.chart import Chart
from engine.importers.diaries.files import read_diary
from engine.importers.files import File
from engine.store.accounts import Account
from engine.store.database import Database
from engine.store.directory import named
from engine.uniting import one_chart
from tests import diary_files as files

AT, NEXT_WEEK = "2026-05-10T18:00:00Z", "2026-05-17T18:00:00Z"


def held(database, user, owner=None):
    with database.snapshot() as connection:
        if not (account := Account.find(connection, named(user))):
            return [], []
        entries, chart = account.diary.between(owner), account.profile().chart(owner)
    return sorted(each.energy_kcal or 0 for each in entries), [kg for _, kg in chart.weigh_ins]


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(tmp_path))
    with closing(Database(tmp_path)) as database:
        yield database


@pytest.fixture
def load(database, tmp_path):
    def load(texts, *options):
        for name, text in texts.items():
            (tmp_path / name).write_text(text)
        paths = [str(tmp_path / name) for name in texts]
        return CliRunner().invoke(app, ["import", "diary", *paths, "--user", "ana", *options])

    return load


@pytest.fixture
def chat(assistant):
    me = uuid4().hex

    async def chat(text="", sent=None, at=AT, **fields):
        uploads = [
            File(name, lambda each=each: each.encode() if isinstance(each, str) else each)
            for name, each in (sent or {}).items()
        ]
        reply = (await assistant.handle(named(me), Message(text=text, at=at, **fields), uploads)).as_json()
        assert "error" not in reply
        return reply

    chat.held = lambda owner=None: held(assistant.database, me, owner)
    return chat


def test_importing_twice_or_under_another_name_doubles_nothing(load, database):
    twice = files.FOODS + "2026-05-05,dinner,beer,180\n"
    assert "3 food entries and 2 weigh-ins, on 2 days" in load({"a.csv": twice, "w.csv": files.WEIGHTS}).stdout
    assert "already" in load({"a.csv": twice, "b.csv": twice, "w.csv": files.WEIGHTS}).stdout
    assert held(database, "ana") == ([180, 180, 250], [82.4, 82.1])


def test_a_newer_export_replaces_only_what_its_app_gave_for_those_days(load, database):
    with database.transaction() as connection:
        Account.open(connection, named("ana")).diary.add([Entry(date(2026, 5, 4), "food", "tea", "tea", 5)])
    load({**files.MYFITNESSPAL, "mine.csv": files.FOODS, "w.csv": "date,kg\n2026-05-07,81"})
    newer = {
        "Nutrition-Summary.csv": files.MEALS.replace("410.0", "500.0"),
        "Measurement-Summary.csv": "Date,Weight\n2026-05-06,178\n2026-05-07,170",
    }
    assert load(newer, "--weight-unit", "lb").exit_code == 0
    assert held(database, "ana") == ([0, 5, 120, 140, 150, 180, 210, 250, 500], [81.65, 80.74, 81])


HEADER = "date,meal,food,calories,weight_kg\n"
NEWER = f"{HEADER}2026-05-04,lunch,soup,300,82\n2026-05-04,dinner,pie,700,\n"
NEWER += "2026-05-05,lunch,egg,80,81\n2026-05-05,dinner,rice,400,"


@pytest.mark.parametrize(
    ("older", "kcal", "kg"),
    [
        ("2026-05-03,lunch,bun,150,84\n2026-05-04,lunch,soup,250,83", [80, 150, 300, 400, 700], [84, 82, 81]),
        ("2026-05-04,lunch,soup,250,\n2026-05-05,lunch,egg,80,", [80, 300, 400, 700], [82, 81]),
    ],
    ids=["of an earlier day", "of earlier on the same day"],
)
def test_an_older_export_fills_gaps_and_replaces_nothing(load, database, older, kcal, kg):
    load({"a.csv": NEWER})
    result = load({"a.csv": HEADER + older})
    assert (result.exit_code, "looks older" in result.stdout) == (0, True)
    assert held(database, "ana") == (kcal, kg)


def test_a_mistyped_future_day_does_not_make_its_correction_look_older(load, database):
    ahead = date.fromordinal(datetime.now(UTC).toordinal() + 40)
    load({"a.csv": f"{files.FOODS}{ahead},lunch,soup,300"})
    load({"a.csv": files.FOODS.replace("250", "260")})
    assert 260 in held(database, "ana")[0]


async def test_an_import_by_command_is_undone_in_the_chat(assistant, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.commands.store.opened", lambda: nullcontext(assistant.database))
    user, path = uuid4().hex, tmp_path / "a.csv"
    for text in (NEWER, NEWER.replace("700", "900").replace(",81", ",80")):
        path.write_text(text)
        result = CliRunner().invoke(app, ["import", "diary", str(path), "--user", user])
    assert "undo" in result.stdout
    for expected in (([80, 300, 400, 700], [82, 81]), ([], [])):
        await assistant.handle(named(user), Message(text="undo"))
        assert held(assistant.database, user) == expected


@pytest.mark.parametrize(
    ("text", "option", "answer", "expected"),
    [
        (files.BARE_WEIGHTS, "--weight-unit", "lb", ([180, 250], [68.04, 67.58])),
        (files.TWO_WAYS, "--dates", "dmy", ([180, 200, 250], [])),
    ],
)
def test_a_command_in_doubt_names_the_option_and_stores_nothing(load, database, text, option, answer, expected):
    texts = {"sure.csv": files.FOODS, "doubt.csv": text}
    assert f"{option} {answer}" in str(load(texts).exception)
    assert held(database, "ana") == ([], [])
    assert load(texts, option, answer).exit_code == 0
    assert held(database, "ana") == expected


def test_a_slip_among_weights_is_left_out_and_named(load, database):
    result = load({"w.csv": files.WEIGHTS + "2026-05-06,82\n2026-05-07,820\n2026-05-08,8.2"})
    assert held(database, "ana")[1] == [82.4, 82.1, 82]
    assert "820 kg cannot be" in result.stderr
    assert "8.2 kg is too far" in result.stderr


def test_joined_accounts_keep_the_waists_of_both():
    days = date(2026, 5, 4), date(2026, 5, 5)
    ours, theirs = Chart(waists=((days[1], 90),)), Chart(waists=((days[0], 92), (days[1], 91)))
    assert one_chart(ours, theirs, days[1]).waists == ((days[0], 92), (days[1], 90))


def test_a_file_that_is_no_diary_fails_the_command(load):
    result = load({"a.csv": "name,protein (g)\noats,13"})
    assert result.exit_code
    assert "date,meal,food,calories" in result.stderr


async def test_a_zip_goes_in_and_undo_takes_it_out(chat):
    many = "date,weight_kg\n" + "\n".join(f"2026-04-{day},80" for day in range(10, 30))
    reply = await chat(sent={"export.zip": files.zipped({**files.MYFITNESSPAL, "w.csv": many})})
    assert reply["understood"]
    assert "taken in lb" in reply["text"]
    assert reply["suggestions"] == ["Why have I stopped losing weight?"]
    assert [*map(len, chat.held())] == [6, 22]
    await chat("undo")
    assert chat.held() == ([], [])


async def test_undo_brings_back_what_a_newer_file_replaced(chat):
    await chat(sent={"a.csv": files.FOODS})
    await chat("here's the corrected one", {"a (1).csv": files.FOODS.replace("250", "300")})
    assert chat.held()[0] == [180, 300]
    await chat("undo")
    assert chat.held()[0] == [180, 250]


@pytest.mark.parametrize(
    "answer", ["lb", "2", "pounds", "They are in pounds", "it's lbs", "not kg, pounds", "In pounds, thanks"]
)
async def test_a_unit_is_asked_for(chat, answer):
    reply = await chat(sent={"w.csv": files.BARE_WEIGHTS, "a.csv": files.FOODS})
    assert "They are in pounds" in reply["suggestions"]
    assert chat.held() == ([180, 250], [])
    await chat(answer)
    assert chat.held() == ([180, 250], [68.04, 67.58])


@pytest.mark.parametrize(
    ("answer", "day"),
    [("The day comes first", "3 April"), ("dd/mm/yyyy", "3 April"), ("US format", "4 March"), ("March 4th", "4 March")],
)
async def test_the_order_of_dates_is_asked_for(chat, answer, day):
    assert "3 April 2026 or 4 March 2026" in (await chat(sent={"a.csv": files.TWO_WAYS}))["text"]
    assert chat.held() == ([], [])
    assert day in (await chat(answer))["text"]


async def test_what_waits_outlasts_other_talk_and_a_week(chat):
    await chat(sent={"w.csv": files.BARE_WEIGHTS})
    assert "no unit" in (await chat("yes"))["text"]
    assert "still waiting" in (await chat("I weigh 67 kg"))["text"]
    await chat("kg", at=NEXT_WEEK)
    assert chat.held()[1] == [150, 149, 67]


async def test_what_waits_can_be_taken_up_or_left_out(chat):
    await chat(sent={"w.csv": files.BARE_WEIGHTS})
    await chat("a quick dinner please")
    assert "no unit" in (await chat("finish the import"))["text"]
    await chat("Leave them out")
    assert "No import is waiting" in (await chat("finish the import"))["text"]
    assert chat.held() == ([], [])


async def test_a_caption_says_whose_it_is_and_in_what_unit(chat):
    await chat("This is my dad's log. The weights are in pounds", {"w.csv": files.BARE_WEIGHTS, "a.csv": files.FOODS})
    assert (chat.held(), chat.held(1)) == (([], []), ([180, 250], [68.04, 67.58]))


async def test_an_allergy_beside_a_diary_counts(chat):
    reply = await chat("my breakfasts and dinners. I'm allergic to sesame", {"a.csv": files.FOODS})
    assert (reply["profile"]["allergies"], chat.held()[0]) == (["sesame"], [180, 250])
    assert "meals" not in reply


async def test_a_weight_told_in_the_chat_stays(chat):
    await chat("I was 83 kg on 4 May", None)
    await chat(sent={"w.csv": files.WEIGHTS})
    assert chat.held()[1] == [83, 82.1]


async def test_forgotten_weights_are_kept_nowhere(chat):
    await chat(sent={"w.csv": files.WEIGHTS})
    await chat("forget my weight")
    export = (await chat("export my data"))["export"]
    assert "82.4" not in str({name: part for name, part in export.items() if "diar" in name or name == "profile"})


@pytest.mark.parametrize("fact", ["I have anorexia", "I'm 15", "I'm pregnant"])
async def test_losing_weight_is_not_brought_up_where_it_could_harm(chat, fact):
    await chat(fact)
    assert "losing" not in str(await chat(sent={"w.csv": files.WEIGHTS}))


@pytest.mark.parametrize("amendment", ["move the pizza to today", "remove the pizza", "the pizza was 700 kcal"])
async def test_what_was_put_right_does_not_come_back(chat, amendment):
    sent = {"a.csv": "date,meal,food,calories\n2026-05-09,lunch,pizza,800\n2026-05-10,breakfast,toast,90"}
    await chat(sent=sent)
    await chat("what did I eat yesterday?")
    await chat(amendment)
    amended = chat.held()
    assert "already" in (await chat(sent=sent))["text"]
    assert chat.held() == amended


async def test_a_meal_that_was_also_logged_is_pointed_out(chat):
    await chat("I had pizza for lunch")
    sent = {"a.csv": "date,meal,food,calories\n2026-05-10,lunch,pizza,800\n2026-05-10,breakfast,toast,90"}
    assert "(1) were also logged" in (await chat(sent=sent))["text"]


async def test_timed_exercise_gets_its_energy_once(chat):
    timed = "date,exercise,minutes\n2026-05-04,Jogging,60"
    assert "running" in (await chat(sent={"a.csv": timed, "w.csv": files.WEIGHTS}))["text"]
    await chat("I weigh 80 kg")
    await chat(sent={"b.csv": timed})
    assert chat.held()[0] == [pytest.approx(750, abs=200)]


async def test_what_an_import_replaces_or_holds_back_is_not_read_by_every_turn(chat):
    await chat(sent={"a.csv": files.FOODS})
    await chat(sent={"a.csv": files.FOODS.replace("porridge", "muesli"), "b.csv": files.TWO_WAYS})
    export = (await chat("export my data"))["export"]
    for food in ("porridge", "soup"):
        assert food not in str([export["dialogue"], export["diary_notes"]])
        assert food in str(export["diary_imports"])
    await chat("undo")
    assert "porridge" not in str((await chat("export my data"))["export"]["diary_imports"])


async def test_a_room_stores_no_diary(chat):
    reply = await chat(sent={"a.csv": files.FOODS, "w.csv": files.WEIGHTS}, room=uuid4().hex)
    assert "private" in reply["text"]
    assert chat.held() == ([], [])


async def test_results_beside_weights_are_both_read(chat):
    reply = await chat(sent={"home.csv": "date,weight_kg,glucose (mmol/L)\n2026-05-04,82.4,5.2\n"})
    assert (chat.held()[1], len(reply["profile"]["labs"])) == ([82.4], 1)


async def test_a_waist_is_kept_as_a_weight_is(chat):
    await chat(sent={"w.csv": "date,waist (in)\n2026-05-04,37\n"})
    for text in ("waist 91", "sorry, that's 92 cm", "I want to get my waist down to 85 cm"):
        await chat(text)
    assert "a long way" in (await chat("my waist is 50 inches"))["text"]
    (chart,) = (await chat("my waist chart"))["charts"]
    assert (chart["unit"], [each["value"] for each in chart["points"]]) == ("cm", [94, 92])
    await chat("delete my last waist measurement")
    await chat("undo")
    (chart,) = (await chat("export my data"))["export"]["profile"]["charts"]
    assert ([cm for _, cm in chart["waists"]], chart["body"]["height_cm"]) == ([93.98, 92], None)
    await chat("forget my waist")
    assert "no waist" in (await chat("show my waist"))["text"]


async def test_others_are_served_during_a_merge_and_what_was_imported_meanwhile_counts_once(assistant, monkeypatch):
    started, let_go, merge = Event(), Event(), import_edits.merger_of

    def slow(*arguments):
        if not started.is_set():
            started.set()
            assert let_go.wait(60)
        return merge(*arguments)

    monkeypatch.setattr(import_edits, "merger_of", slow)
    user, file = uuid4().hex, File.holding("a.csv", NEWER.encode())
    upload = asyncio.create_task(assistant.handle(named(user), Message(text="", at=AT), [file]))
    await asyncio.to_thread(started.wait, 60)
    assert (await assistant.handle(named(uuid4().hex), Message(text="no allergies, dinner"))).meals
    with assistant.database.transaction() as connection:
        Account.open(connection, named(user)).diary.add(next(iter(read_diary(file.name, file.read()))).entries)
    let_go.set()
    await upload
    assert held(assistant.database, user) == ([80, 300, 400, 700], [82, 81])


async def test_a_long_diary_is_exported_whole_as_a_file(chat, monkeypatch):
    await chat(sent={"a.csv": NEWER})
    inside = (await chat("export my data"))["export"]["diary"]
    monkeypatch.setattr("actions.accounts.exporting.MOST_ENTRIES_INSIDE", 3)
    reply = await chat("export my data")
    (file,) = reply["files"]
    assert (reply["export"]["diary"], len(inside), json.loads(file["content"])) == (file["name"], 4, inside)
