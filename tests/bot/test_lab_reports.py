"""A report's way into a chart, by every door, and what becomes of the chart."""

import json
import re
from contextlib import closing
from datetime import datetime, timedelta
from io import BytesIO, StringIO
from uuid import uuid4

import pytest
from aiohttp import FormData
from matplotlib.figure import Figure
from PIL import Image, ImageDraw
from typer.testing import CliRunner

from bot.channels import terminal
from bot.channels.web.origins import Origins
from bot.channels.web.server import create_app
from bot.cli import app
from bot.commands import lab_import
from bot.messages import Message
from engine.datafiles import DataError
from engine.importers.files import File
from engine.store.accounts import Account
from engine.store.database import Database
from engine.store.directory import Directory, named

YESTERDAY = datetime.now().astimezone().date() - timedelta(days=1)
REPORT = f"""Sex: Male  Age: 71
Collected: {YESTERDAY}
Ferritin 9 ng/mL 15-150
Potassium 4.2 mmol/L 3.5-5.1
Zorblix 4 mg/dL 1-3
Sodium 140 mmol/L 135-145"""
CRITICAL = REPORT.replace("4.2", "6.9")
FLAGS = {"ferritin": "low", "potassium": "normal", "sodium": "normal"}


def scan():
    figure, content = Figure(), BytesIO()
    figure.figimage([[0, 1], [1, 0]])
    figure.savefig(content, format="pdf")
    return content.getvalue()


def flags(reply):
    return {each["name"]: each["flag"] for each in reply["profile"]["labs"]}


@pytest.fixture
def send(assistant):
    me = uuid4().hex

    async def send(text, content=None, name="report.txt"):
        files = [File(name, lambda: content if isinstance(content, bytes) else content.encode())] if content else []
        return (await assistant.handle(named(me), Message(text=text), files)).as_json()

    return send


async def charts(send):
    return (await send("export my data"))["export"]["profile"]["charts"]


async def test_a_pasted_report_is_shown_with_what_was_not_read_and_can_be_corrected(send):
    reply = await send(f"I'm allergic to egg. Here are my results:\n{REPORT}")
    assert (flags(reply), reply["profile"]["allergies"]) == (FLAGS, ["egg"])
    for expected in ("Ferritin 9 ng/mL: low (the report's range 15 to 150)", "71 years old, male", "- Zorblix 4"):
        assert expected in reply["text"]
    assert flags(await send("sorry, ferritin was 19"))["ferritin"] == "normal"
    [chart] = await charts(send)
    assert [each["day"] for each in chart["results"]] == [str(YESTERDAY)] * 3


async def test_a_table_is_uploaded_through_the_api(aiohttp_client, assistant, monkeypatch):
    monkeypatch.setenv("LADLE_API_TOKEN", "secret")
    data = FormData({"message": json.dumps({"user": uuid4().hex, "text": ""})})
    data.add_field("file", BytesIO(b"test,value,unit\nFerritin,9,ng/mL\nPotassium,4.2,mmol/L"), filename="labs.csv")
    client = await aiohttp_client(create_app(assistant, Origins.configured()))
    reply = await (await client.post("/api/messages", data=data, headers={"Authorization": "Bearer secret"})).json()
    assert flags(reply) == {"ferritin": "low", "potassium": "normal"}
    assert reply["foods"]
    assert reply["meals"]


def test_a_path_is_typed_in_the_terminal(assistant, tmp_path, monkeypatch, capsys):
    (path := tmp_path / "report.txt").write_text(REPORT)
    monkeypatch.setattr("sys.stdin", StringIO(f"{path}\nshow my results\n"))
    terminal.chat(assistant, uuid4().hex)
    assert capsys.readouterr().out.count("Ferritin 9 ng/mL: low") == 2


def photographed():
    page = Image.new("RGB", (600, 800), "white")
    ImageDraw.Draw(page).text((40, 40), "Ferritin 9 ng/mL (15-150)\n" * 12, "black", font_size=32, spacing=24)
    page.save(stream := BytesIO(), "JPEG")
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "cause"), [("labs.pdf", scan, "it is a scan"), ("labs.jpg", photographed, "text in photos")]
)
async def test_a_picture_of_a_report_gets_its_cause_and_a_way_on(send, name, content, cause):
    reply = await send("", content(), name)
    assert cause in reply["text"]
    assert "the results" in reply["text"]
    assert flags(reply) == {}


async def test_someone_elses_report_is_kept_only_as_theirs(send):
    await send("I'm a 35 year old woman")
    refused = await send("", REPORT)
    assert ("someone else" in refused["text"], flags(refused)) == (True, {})
    assert flags(await send("this is my dad's report", REPORT)) == {}
    stored = {each["owner"] is None: (each["body"]["sex"], len(each["results"])) for each in await charts(send)}
    assert stored == {True: ("female", 0), False: ("male", 3)}


async def test_two_peoples_reports_in_one_message_do_not_go_into_one_chart(assistant):
    hers = f"Sex: Female  Age: 30\nCollected: {YESTERDAY}\nSodium 140 mmol/L 135-145\nCalcium 2.3 mmol/L 2.2-2.6\n"
    files = [File("his.txt", REPORT.encode), File("hers.txt", hers.encode)]
    reply = (await assistant.handle(named(uuid4().hex), Message(text=""), files)).as_json()
    assert ("someone else" in reply["text"], flags(reply)) == (True, FLAGS)


async def test_a_critical_value_in_someone_elses_report_is_still_urgent(send):
    await send("I'm a 35 year old woman")
    assert (await send("", CRITICAL))["urgent"]
    assert (await send("dinner ideas"))["meals"]


async def test_a_second_import_adds_nothing_and_one_undo_takes_the_report_back(send):
    await send("", healthy := REPORT.replace("Ferritin 9", "Ferritin 90"))
    first = await charts(send)
    await send("", healthy)
    assert await charts(send) == first
    assert flags(await send("undo")) == {}


async def test_a_chart_is_its_owners_alone_and_is_exported_and_erased(send, say, home):
    await send("I take phenelzine and I have gout. Ferritin 123.45 ng/mL")
    [chart] = await charts(send)
    assert (chart["conditions"], chart["medicines"]) == (["gout"], ["phenelzine"])
    assert chart["results"][0]["value"] == 123.45
    for text in ("show my results", "what do you know about me?", "what should I avoid?", "export my data"):
        assert not re.search(r"123\.45|phenelzine|gout", str(await say(text)))
    await send("delete my data")
    await send("yes")
    assert not any(b"phenelzine" in path.read_bytes().lower() for path in home.iterdir())
    assert await charts(send) == []


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(tmp_path))

    def load(*contents, user="ana"):
        paths = [tmp_path / f"{number}.txt" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            if content:
                path.write_bytes(content if isinstance(content, bytes) else content.encode())
        arguments = ["import", "labs", *map(str, paths), "--user", user]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return load


def stored(home):
    with closing(Database(home)) as database, database.snapshot() as connection:
        users = Directory(connection).ids()
        return {user: len(Account.find(connection, named(user)).profile().chart().results) for user in users}


def test_the_command_stores_a_report_once_and_names_what_it_could_not_read(load, tmp_path):
    first, second = load(REPORT), load(REPORT)
    assert (first.exit_code, second.exit_code, stored(tmp_path)) == (0, 0, {"ana": 3})
    assert "Stored 3 results for ana; 0 there already" in first.stdout
    assert "Stored 0 results for ana; 3 there already" in second.stdout
    assert "See your clinician soon about low ferritin" in first.stdout
    assert "Zorblix" in first.stderr


def test_the_command_says_first_what_is_urgent(load):
    assert load(CRITICAL).stdout.startswith("Seek care now")


BAD = pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (lambda: None, "cannot be opened"),
        (lambda: "Buy milk", "no lab results"),
        (scan, "it is a scan"),
        (lambda: "Potassium 69 mmol/L", "isn't a possible value"),
    ],
    ids=["missing", "no report", "a scan", "impossible"],
)


@BAD
def test_a_bad_file_fails_the_command_and_a_good_one_beside_it_goes_in(load, tmp_path, bad, cause):
    result = load(bad(), REPORT)
    assert (result.exit_code, stored(tmp_path)) == (1, {"ana": 3})
    assert any("0.txt" in line and cause in line for line in result.stderr.splitlines())


@BAD
def test_no_user_is_made_for_nothing(load, tmp_path, bad, cause):
    result = load(bad())
    assert (result.exit_code, cause in result.stderr, stored(tmp_path)) == (1, True, {})


def test_the_command_refuses_someone_elses_report(load, tmp_path):
    result = load(REPORT, "Sex: Female  Age: 30\nALT 25 U/L")
    assert (result.exit_code, "someone else" in result.stderr, stored(tmp_path)) == (1, True, {"ana": 3})


def test_the_command_stores_nothing_for_a_blank_name_or_past_the_limit(load, tmp_path, monkeypatch):
    with pytest.raises(DataError, match="name"):
        load(REPORT, user="")
    monkeypatch.setattr(lab_import, "MOST_RESULTS", 2)
    with pytest.raises(DataError, match="more than 2 results"):
        load(REPORT)
    assert stored(tmp_path) == {}


async def test_the_chat_and_the_commands_share_one_chart(load, say, home, monkeypatch, catalogue):
    def most_sodium_mg():
        listed = CliRunner().invoke(app, ["recommend", "--user", user, "--top", "100", "--json"]).stdout
        sodium = catalogue.measures["sodium_mg"]
        return max(sodium[catalogue.rows[each]] for each in json.loads(listed)["recipe_ids"])

    monkeypatch.setenv("LADLE_HOME", str(home))
    await say("No allergies", user=(user := uuid4().hex))
    assert most_sodium_mg() > 920
    load("Blood pressure 152/94 mmHg", user=user)
    assert most_sodium_mg() <= 920
    assert "allowing for high blood pressure" in (await say("dinner ideas", user=user))["text"]
