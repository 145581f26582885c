import re

from actions.wording import WORDING
from engine.folders import PROJECT

SOURCE = "\n".join(path.read_text() for package in ("actions", "bot") for path in (PROJECT / package).rglob("*.py"))
FILES = "|".join({name.partition(".")[0] for name in WORDING})


def test_every_sentence_that_the_code_names_exists():
    assert set(re.findall(rf'"((?:{FILES})\.(?!yml|jsonl|csv|html|npz|jpg)\w+)"', SOURCE)) <= set(WORDING)


def test_no_sentence_calls_anything_safe():
    assert [name for name, text in WORDING.items() if re.search(r"\bsafe", text, re.IGNORECASE)] == []
