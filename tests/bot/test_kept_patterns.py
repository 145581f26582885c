import re

import pytest

from bot.cli import patterns
from bot.cli.patterns import kept_patterns

SOURCES = [
    (r"(?P<food>\w+) (or (?P<other>\w+))?(?<!s)", 0),
    (r"crème|[ß-ÿ]{2,}?", re.IGNORECASE),
    (r"(?x) a++ (?>b|c) \b # noted", re.MULTILINE | re.ASCII),
    (b"bytes", 0),
]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.folders.cache", lambda: tmp_path)


def compiled():
    re.purge()
    return [(each := re.compile(*source), each.groups, dict(each.groupindex)) for source in SOURCES]


def test_a_kept_pattern_is_what_python_would_make_and_is_not_compiled_again(monkeypatch):
    with kept_patterns():
        first = compiled()
    monkeypatch.delattr(patterns, "_program")
    with kept_patterns():
        second = compiled()
    assert first == second == compiled()
    assert second[0][0].match("fish ").lastgroup == "food"


def test_what_is_compiled_after_loading_is_not_kept(tmp_path):
    with kept_patterns():
        compiled()
    re.compile("Ana has gout")
    assert [b"gout" in path.read_bytes() for path in tmp_path.iterdir()] == [False]


def test_a_faulty_pattern_fails_as_usual():
    with kept_patterns(), pytest.raises(re.error):
        re.compile("(")
