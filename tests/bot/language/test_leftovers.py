"""Free words on photos and leftovers, through the trained pipeline. The cases are in leftovers.yml."""

import re
from pathlib import Path

import pytest
import yaml

from tests import sights
from tests.trays import left_in

CASES = [
    pytest.param(group["after"], message, expected, id=message)
    for group in yaml.safe_load(Path(__file__).with_name("leftovers.yml").read_text())
    for message, expected in group["cases"].items()
]


@pytest.mark.parametrize(("after", "message", "expected"), CASES)
async def test_a_message_is_understood(say, monkeypatch, after, message, expected):
    sights.stand_in(monkeypatch)
    for each in filter(None, (after, message)):
        text, _, scenes = each.partition(" @ ")
        reply = await say(
            text, at="2027-03-01T13:00:00Z", uploads=[*map(sights.photo, filter(None, scenes.split("; ")))]
        )
    if expected is None:
        assert not reply.keys() & {"leftovers", "logged"}
        assert not re.search("What was served|How much of", reply["text"])
    elif isinstance(expected, str):
        assert re.search(expected, reply["text"], re.IGNORECASE | re.DOTALL)
    else:
        found = {word: left for word in expected for name, left in left_in(reply).items() if word in name.lower()}
        assert found == expected
