"""No message makes a turn fail, and nothing that comes with one reaches the database unfit to store."""

import json
import re
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock
from uuid import uuid4

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from bot.language import layout
from bot.messages import NamedMessage
from bot.runtime.agent import RasaAgent
from engine.importers.files import File
from tests.fuzzing import ODD_NUMBERS, SCRAPS, assert_sound, share_of_examples, spoilt
from tests.importing import SAMPLES

CONVERSATIONS = [
    [str(turn["say"]) for turn in conversation["turns"] if "say" in turn][:5]
    for path in sorted((Path(__file__).parents[1] / "conversations").glob("*.yml"))
    for conversation in yaml.load(path.read_bytes(), yaml.CSafeLoader)
]
MESSAGE = {"user": "u17", "text": "hello", "name": "Ana", "room": "family", "id": "m1", "at": "2027-03-01T18:00:00Z"}
FIELD_VALUES = st.one_of(
    SCRAPS,
    st.none() | st.booleans() | st.integers() | st.floats() | st.lists(SCRAPS, max_size=2),
    st.datetimes().map(str),
    st.fixed_dictionaries({"kind": st.sampled_from(["say", "open", "rate"]), "text": SCRAPS}),
)


def spoilt_text(text):
    """With odd words, or with an odd number for each of its own."""
    with_numbers = st.sampled_from(ODD_NUMBERS).map(lambda number: re.sub(r"\d[\d.,]*", number, text))
    return spoilt(re.findall(r"\w+|.", text, re.DOTALL)).map("".join) | with_numbers


def check(reply):
    assert reply.get("error") != "failed"
    assert reply["text"]
    assert_sound(reply, is_signed=True)
    assert_sound([reply.get(field) for field in ("meals", "plan", "logged", "foods")])


@pytest.mark.parametrize("is_private", [True, False])
@share_of_examples(0.1)
@given(conversation=st.sampled_from(CONVERSATIONS), data=st.data())
async def test_a_conversation_with_odd_words(say, is_private, conversation, data):
    user, room = uuid4().hex, None if is_private else uuid4().hex
    for text in conversation:
        check(await say(data.draw(spoilt_text(text)), user=user, room=room, name=data.draw(SCRAPS)[:50]))


@share_of_examples(0.1)
@given(sample=st.sampled_from([*SAMPLES]), prefix=SCRAPS, data=st.data())
async def test_an_odd_file_sent_or_pasted(say, sample, prefix, data):
    text = data.draw(spoilt_text(SAMPLES[sample]))
    check(await say("", user=uuid4().hex, uploads=[File.holding(prefix + sample, text.encode(errors="surrogatepass"))]))
    check(await say(text, user=uuid4().hex))


@given(st.dictionaries(st.sampled_from([*NamedMessage.model_fields]), FIELD_VALUES, max_size=2), st.booleans())
def test_a_message_is_fit_to_store_or_invalid(change, is_json):
    fields = MESSAGE | change
    with suppress(ValidationError):
        message = NamedMessage.model_validate_json(json.dumps(fields)) if is_json else NamedMessage(**fields)
        assert_sound(message.model_dump(exclude={"files"}))  # which are paths, and are kept only as a File's name
        assert 1970 < message.at.year < 3000


async def test_what_cannot_be_stored_is_dropped_from_the_words(say):
    assert (await say("I'm allergic to pea\0nu\ud800ts"))["profile"]["allergies"] == ["peanut"]


@pytest.mark.parametrize(("gap", "left"), [(" ", " "), ("\t", " "), ("\n", "\n\n"), ("\r\n ", "\n\n")])
async def test_a_long_gap_is_closed_before_the_words_are_read(say, monkeypatch, gap, left):
    read, respond = [], RasaAgent.respond
    monkeypatch.setattr(RasaAgent, "respond", lambda self, text, *rest: read.append(text) or respond(self, text, *rest))
    reply = await say(f"allergies:{gap * 1000}peanuts")
    assert read == [f"allergies:{left}peanuts"]
    assert reply["profile"]["allergies"] == ["peanut"]


def test_each_line_of_a_message_is_read_only_a_few_times(monkeypatch):
    lexicon = Mock(wraps=layout.lexicon())
    monkeypatch.setattr(layout, "lexicon", lambda: lexicon)
    layout.as_sentences("I ate" + "\nx" * 100)
    assert 100 <= lexicon.mark.call_count < 500
