"""A letter as the content of Matrix events. The letters are model-written."""

import json

import pytest
from bs4 import BeautifulSoup

from bot.channels.messengers.letters import Choice, Enclosure, Letter
from bot.channels.messengers.matrix.writing import MOST_PAGE_BYTES, enclosed, notices

ME = "@ladle:example.org"


def written(letter):
    return notices(letter, ME, is_group=False)


def test_markup_stays_text_and_pings_nobody():
    name = '<a href="x">Ana</a> &amp; *x* @room https://example.org'
    [notice] = written(Letter(f"For {name}\n- soup"))
    shown = BeautifulSoup(notice["formatted_body"], "lxml")
    assert shown.strong.text == f"For {name}"
    assert [each.text for each in shown.find_all("code")] == ["@room", "https://example.org"]
    assert not shown.a
    assert (notice["msgtype"], notice["m.mentions"]) == ("m.notice", {})


def test_only_choices_whose_number_is_not_in_the_text_are_listed():
    choices = (Choice("Dal", "1.0", 1), Choice("Cheaper", "1.1", 2), Choice("Rate", "1.2", None))
    [notice] = written(Letter("1. Dal\n   25 minutes", choices))
    assert notice["body"] == "1. Dal\n   25 minutes\n\nOr answer with a number: (2) Cheaper"


def test_a_recipes_steps_are_not_taken_for_its_choices():
    [notice] = written(Letter("Dal\n\n1. Rinse the lentils.", (Choice("Cheaper", "1.0", 1),)))
    assert notice["body"].endswith("(1) Cheaper")


@pytest.mark.parametrize("line", ["a", "🍲" * 9000, "<&>" * 300, "@a " * 100, " " * 200 + "x"], ids=len)
def test_each_page_fits_and_nothing_is_lost(line):
    text = "\n".join([line] * (30_000 // len(line)))
    pages = written(Letter(text))
    assert max(len(json.dumps(each)) for each in pages) < MOST_PAGE_BYTES + 200
    assert "".join(each["body"] for each in pages).replace("\n", "") == text.replace("\n", "")


def test_an_encrypted_picture_has_its_caption_and_no_open_address():
    content = enclosed(Enclosure("chart.png", "image/png", b"png", "Weight fell"), "mxc://a/b", {"iv": "x"})
    assert (content["msgtype"], content["body"], content["filename"]) == ("m.image", "Weight fell", "chart.png")
    assert content["file"] == {"iv": "x", "url": "mxc://a/b"}
    assert "url" not in content
