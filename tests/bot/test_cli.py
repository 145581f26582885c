import json
import os
import sys
from pathlib import Path
from subprocess import PIPE, Popen, run
from urllib.request import urlopen

import pytest
from aiohttp.test_utils import unused_port

from tests import trays

LADLE = str(Path(sys.executable).with_name("ladle"))
HEAVY = ("aiohttp", "dask", "matplotlib", "numba", "pandas", "rasa", "rasa_sdk", "sklearn", "spacy")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def ladle(*arguments, stdin=b""):
    return run([LADLE, *arguments], input=stdin, capture_output=True)


def test_what_was_confirmed_survives_a_kill_and_bad_lines_get_replies():
    with Popen([LADLE, "chat", "--json"], stdin=PIPE, stdout=PIPE) as chat:
        chat.stdin.write(b'{"user": "ana", "text": "I am allergic to sesame. Dinner?"}\n')
        chat.stdin.flush()
        before = json.loads(chat.stdout.readline())
        chat.kill()

    lines = [
        b"not json",
        b"\xff",
        b'{"text": "hi"}',
        b"",
        b'{"user": "ana", "text": "hi", "at": "soon"}',
        b'{"user": "ana", "text": "2"}',
    ]
    after = ladle("chat", "--json", stdin=b"\n".join(lines))
    *refusals, chosen = map(json.loads, after.stdout.splitlines())
    assert [reply["error"] for reply in refusals] == ["refused"] * 4
    assert "user: Field required" in refusals[2]["text"]
    assert chosen["profile"]["allergies"] == ["sesame"]
    assert chosen["meals"][0]["id"] == before["meals"][1]["id"]
    assert (after.returncode, after.stderr) == (0, b"")


def test_chat_in_json_takes_files():
    Path("toast.txt").write_text("Toast\nServes 1\n2 slices bread\n10 g butter\nToast the bread and butter it.")
    message = {"user": "ana", "text": "", "files": ["toast.txt", "missing.zip"]}
    text = json.loads(ladle("chat", "--json", stdin=json.dumps(message).encode()).stdout)["text"]
    assert "saved Toast" in text
    assert "missing.zip: it cannot be opened" in text


def test_chat_in_json_and_in_the_terminal_takes_photos():
    message = {"user": "ana", "text": trays.CAPTION, "files": [*map(str, trays.LUNCH)]}
    reply = json.loads(ladle("chat", "--json", stdin=json.dumps(message).encode()).stdout)
    assert (trays.left_in(reply), len(reply["logged"])) == (trays.lunch_left(), 3)
    typed = "{}: '{}' '{}'\n".format(trays.CAPTION, *trays.LUNCH)
    assert b"Logged" in ladle("chat", "--user", "bo", stdin=typed.encode()).stdout


def test_chat_in_the_terminal():
    assert b"1. " in ladle("chat", "--user", "ana", stdin=b"soup please\n").stdout


def test_serve_answers_on_loopback_and_stops_cleanly():
    port = unused_port()
    with Popen([LADLE, "serve", "--port", str(port)], stdout=PIPE, text=True) as server:
        try:
            assert f"http://127.0.0.1:{port}" in server.stdout.readline()
            assert urlopen(f"http://127.0.0.1:{port}/health").status == 200
        finally:
            server.terminate()
    assert server.returncode == 0


def test_export_gives_every_recipe_as_a_meal(catalogue):
    meals = [json.loads(line) for line in ladle("export", "recipes").stdout.splitlines()]
    assert [meal["id"] for meal in meals] == [recipe.id for recipe in catalogue.recipes]
    assert {"title", "ingredients", "steps", "minutes", "cost", "allergens", "nutrients", "why"} <= set(meals[0])
    assert all(line["food"] and line["grams"] > 0 for meal in meals for line in meal["ingredients"])


def test_a_failed_command_names_its_cause():
    home = Path(os.environ["LADLE_HOME"])
    home.mkdir()
    (home / "ladle.sqlite3").write_text("not a database, but somebody's notes" * 9)
    result = ladle("chat", "--json")
    assert result.returncode == 1
    assert b"not a database" in result.stderr
    assert b"Traceback" not in result.stderr
    assert "notes" in (home / "ladle.sqlite3").read_text()


def test_rasas_own_server_is_never_opened():
    result = ladle("rasa", "run", "--enable-api")
    assert result.returncode == 1
    assert b"ladle serve" in result.stderr


def test_a_letter_that_the_locale_lacks_stops_no_import(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    Path("a.json").write_text(json.dumps({"name": "Spätzle", "recipeIngredient": ["2 tbsp zörblix"]}))
    assert b"2 tbsp z?rblix" in ladle("import", "recipes", "a.json").stdout


def test_light_commands_load_no_heavy_library(catalogue, monkeypatch):
    Path("ratings.csv").write_text(f"user,recipe_id,rating\nana,{catalogue.id_of(0)},5\n")
    Path("labs.txt").write_text("Ferritin 9 ng/mL\n")
    Path("diary.csv").write_text("date,weight_kg\n2026-01-05,70\n")
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    for command in (
        "invite",
        "export recipes",
        "import ratings ratings.csv",
        "import labs labs.txt --user ana",
        "import diary diary.csv --user ana",
        "recommend --all-users",
    ):
        result = ladle(*command.split())
        loaded = {line.rpartition("|")[2].strip() for line in result.stderr.decode().splitlines()}
        assert (command, result.returncode, loaded & {"typer", *HEAVY}) == (command, 0, {"typer"})
