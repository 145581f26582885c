"""Photos in the chat, where a site has trained its own model."""

import shutil

import pytest
from pytest import approx

from engine.importers.files import File
from engine.leftovers.site.storing import FILE
from tests.bot.leftovers.commands import FOURTH, LEEWAY, LUNCH, SITE, ladle
from tests.trays import left_in


@pytest.fixture(autouse=True)
def model(home, trained):
    shutil.copy(trained / FILE, home)
    yield
    (home / FILE).unlink()


def photos(*names):
    return [File.at(SITE / each) for each in names]


@pytest.mark.parametrize("caption", ["", "leftovers"])
async def test_an_after_photo_alone_is_named_measured_and_logged(say, caption):
    reply = await say(caption, uploads=photos("b03.jpg"))
    assert left_in(reply) == approx(FOURTH, abs=LEEWAY)
    assert (len(reply["logged"]), "photo" in reply) == (3, True)


async def test_a_full_tray_waits_for_its_after_photo_and_keeps_the_sites_names(say):
    assert "I have the before photo" in (await say("", uploads=photos("a00.jpg")))["text"]
    reply = await say("", uploads=photos("a03.jpg"))
    assert (left_in(reply).keys(), len(reply["logged"])) == (FOURTH.keys(), 3)


async def test_a_pair_gets_the_commands_amounts_even_in_two_messages(say, home, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(home))
    printed = ladle("leftovers", SITE / "a00.jpg", SITE / "b03.jpg", "--json").json["dishes"]
    await say("before", uploads=photos("a00.jpg"))
    told = left_in(await say("after", uploads=photos("b03.jpg")))
    assert told == approx({each["name"]: each["left"] for each in printed}, abs=0.55)


async def test_the_diarys_name_comes_before_the_sites(say):
    await say("I had minestrone for dinner")
    assert left_in(await say("after", uploads=photos("b03.jpg"))).keys() == {"rice gruel", "chicken", "minestrone"}


async def test_a_strange_tray_gets_no_number(say):
    reply = await say("after", uploads=[File.at(LUNCH[1])])
    assert ("What was served" in reply["text"], "leftovers" in reply) == (True, False)


async def test_a_model_that_cannot_be_read_is_logged_and_done_without(say, home, caplog):
    (home / FILE).write_bytes(b"")
    assert "no photo from before" in (await say("after", uploads=photos("b03.jpg")))["text"]
    assert "train it again" in caplog.text
