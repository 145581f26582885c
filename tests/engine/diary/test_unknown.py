"""The messages here are model-written."""

import pytest

from engine.diary.foods import find_foods
from engine.diary.unknown import unknown_in


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("toast and blorp", ["blorp"]),
        ("a coffee and a penguin", ["penguin"]),
        ("a whole pizza and made myself sick", []),
        ("a sandwich and gave the crisps to my son", []),
        ("a curry and felt awful", []),
        ("soup and went home", []),
        ("pizza in Naples in 2019, loved it", []),
        ("0 biscuits", []),
    ],
)
def test_only_what_looks_like_a_foods_name_is_asked_about(text: str, names: list[str]) -> None:
    mentions = find_foods(text)
    assert [*(each.words for each in mentions if not each.known), *unknown_in(text, mentions)] == names
