import pytest

from bot.language.layout import as_sentences
from bot.language.marks import lexicon
from engine.english import english


def values(text, role):
    return [mark.value for mark in lexicon().mark(as_sentences(text)) if mark.role == role]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("a hundred and forty pounds", [140]),
        ("two hundred and twenty five", [225]),
        ("7 and a half stone", [7.5]),
        ("between one hundred and two hundred calories", [100, 200]),
        ("five hundred and 2 eggs", [500, 2]),
    ],
)
def test_a_dictated_number_is_one_mark(text, numbers):
    assert [*map(float, values(text, "number"))] == numbers


def test_the_longest_phrase_wins():
    assert values("peanut butter", "food") == ["peanut butter"]
    assert values("peanut and butter", "food") == ["peanut", "butter"]


def test_english_is_told_from_what_sorts_beside_it():
    assert all(word in english() for word in ("a", "Ladle", "zygote"))
    assert not any(word in english() for word in ("", "ladl", "ladlex", "яяя"))
    assert english().uses("the") > english().uses("ladle")
