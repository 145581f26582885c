import json

import pytest
from yarl import URL

from bot.channels.messengers.slack import files


def recipe(title):
    parts = {"recipeIngredient": ["200 g red lentils", "1 onion"], "recipeInstructions": "Simmer for 20 minutes."}
    return json.dumps({"@type": "Recipe", "name": title, **parts}).encode()


async def test_a_file_is_fetched_with_the_token_and_read(slack, ana, dm):
    (answer,) = await slack.say(ana, dm, "", files=[slack.file("dal.json", recipe("Harbour dal"))])
    assert "Harbour dal" in answer.text


async def test_a_file_in_a_shared_channel_is_looked_up_first(slack, ana, dm):
    stub = {"id": slack.file("dal.json", recipe("Harbour dal"))["id"], "file_access": "check_file_info"}
    (answer,) = await slack.say(ana, dm, "", files=[stub])
    assert "Harbour dal" in answer.text


async def test_the_words_beside_a_file_that_has_gone_still_count(slack, ana, dm):
    stub = {"id": "F0GONE", "file_access": "check_file_info"}
    (answer,) = await slack.say(ana, dm, "I'm allergic to lupin", files=[stub])
    assert "lupin" in answer.text and "does not hold" in answer.text
    slack.api.faults.remove("file_not_found")


async def test_a_file_that_is_not_for_ladle_is_left_alone(slack, ana):
    assert not await slack.say(ana, slack.channel(), "minutes", files=[slack.file("dal.json", recipe("Dal"))])
    assert "download" not in slack.api.calls


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"size": 30_000_000}, "20 MB"), ({"is_external": True}, "does not hold"), ({"url_private": ""}, "does not hold")],
)
async def test_a_file_that_cannot_be_had_is_refused_unfetched(slack, ana, dm, fields, cause):
    (answer,) = await slack.say(ana, dm, "", files=[slack.file("dal.json", recipe("Dal"), **fields)])
    assert cause in answer.text and "download" not in slack.api.calls


async def test_a_file_is_held_to_the_limit_whatever_size_it_claims(slack, ana, dm, monkeypatch):
    monkeypatch.setattr("bot.channels.messengers.files.MOST_FILE_BYTES", 50)
    (answer,) = await slack.say(ana, dm, "", files=[slack.file("dal.json", recipe("Dal"), size=1)])
    assert "larger than" in answer.text


async def test_the_token_goes_to_no_other_server(slack, ana, dm, aiohttp_raw_server):
    asked = []
    other = await aiohttp_raw_server(asked.append)
    file = slack.file("dal.json", b"{}", url_private=str(other.make_url("/dal.json")))
    (answer,) = await slack.say(ana, dm, "", files=[file])
    assert "does not hold" in answer.text and not asked


@pytest.mark.parametrize(
    ("url", "is_slacks"),
    [
        ("https://files.chat.example/a", True),
        ("http://files.chat.example/a", False),
        ("https://files.chat.example.other.example/a", False),
        ("https://files.chat.example@other.example/a", False),
    ],
)
def test_files_come_from_the_file_host_of_the_api(url, is_slacks):
    assert files.is_slacks(URL(url), URL("https://chat.example/api/")) == is_slacks


async def test_the_page_for_signing_in_is_not_taken_for_the_file(slack, ana, dm):
    await slack.say(ana, dm, "hello")
    slack.api.scopes.remove("files:read")
    (answer,) = await slack.say(ana, dm, "", files=[slack.file("dal.json", recipe("Dal"))])
    assert "could not download" in answer.text


async def test_a_voice_note_gets_a_plain_answer(slack, ana, dm):
    note = slack.file("audio_message.m4a", b"\0\0\0 ftypM4A ", mimetype="audio/mp4", subtype="slack_audio")
    (answer,) = await slack.say(ana, dm, "", files=[note])
    assert "please type it" in answer.text and "download" not in slack.api.calls


async def test_an_export_comes_as_a_file_in_the_thread_that_asked(slack, ana, dm):
    await slack.say(ana, dm, "I'm allergic to lupin")
    await slack.say(ana, dm, "export my data", thread_ts=(thread := slack.last["ts"]), parent_user_id=ana)
    (file,) = slack.api.shared[dm]
    assert (file["filename"], file["thread_ts"]) == ("ladle.json", thread)
    assert "lupin" in str(json.loads(file["content"]))


async def test_a_chart_comes_as_a_picture_with_alt_text(slack, ana, dm):
    await slack.say(ana, dm, "my ldl was 4.1 mmol/L on 3 January 2027")
    await slack.say(ana, dm, "my ldl is 3.2 mmol/L")
    await slack.say(ana, dm, "show my lab results")
    picture = slack.api.shared[dm][-1]
    assert picture["content"].startswith(b"\x89PNG") and "3.2" in picture["alt_txt"]
