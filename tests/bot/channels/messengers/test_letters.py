import json
from html import escape

from hypothesis import given
from hypothesis import strategies as st

from actions.reply import Button, FileView, Reply
from actions.taps.kinds import Open
from bot.channels.messengers.letters import Letter, Line, cut

SIZES = [len, lambda text: len(text.encode()), lambda text: len(escape(text))]
texts = st.lists(st.sampled_from(["soup", "é", "🍲", "&", " ", "  ", "- ", "\n", "\n\n", "x" * 30]), max_size=60).map(
    "".join
)
limits, sizes = st.integers(8, 120), st.sampled_from(SIZES)


def written(pages):
    return ["\n".join(line.text for line in page) for page in pages]


@given(texts, limits, sizes)
def test_no_page_is_too_long(text, most, size):
    assert all(size(page) <= most for page in written(Letter(text).pages(most, size)))


@given(texts, limits, sizes)
def test_paging_changes_nothing_but_the_breaks(text, most, size):
    assert "".join(written(Letter(text).pages(most, size))).replace("\n", "") == text.replace("\n", "")


@given(texts, sizes)
def test_what_fits_is_one_page_as_it_was(text, size):
    assert written(Letter(text).pages(size(text) + 1, size)) == [text]


@given(st.lists(st.text("ab \n", min_size=1, max_size=15).filter(lambda text: "\n\n" not in f"\n{text}\n"), min_size=1))
def test_a_paragraph_that_fits_a_page_is_not_split(paragraphs):
    pages = written(Letter("\n\n".join(paragraphs)).pages(20))
    assert [each for page in pages for each in page.split("\n\n")] == paragraphs


@given(st.lists(st.text("abc", min_size=1, max_size=6), min_size=1, max_size=60))
def test_a_long_line_breaks_between_words(words):
    assert " ".join(written(Letter(" ".join(words)).pages(30))).split() == words


@given(texts, limits, sizes)
def test_a_label_is_cut_only_if_it_must_be(text, most, size):
    label = cut(text, most, size)
    assert label == text if size(text) <= most else size(label) <= most and text.startswith(label.removesuffix("…"))


def test_a_heading_stands_over_a_list_or_indented_lines():
    [page] = Letter("Hello.\nBuy:\n- rice\n- dal\n\n1. Soup\n  20 minutes\nEnjoy.").pages(100)
    assert [line for line in page if line.is_heading] == [Line("Buy:", True), Line("1. Soup", True)]


def test_a_key_is_short_whatever_the_label_and_only_a_kept_reply_has_any():
    reply = Reply(text="Which?", buttons=[Button(label="é" * 90, tap=Open(recipe="é" * 400))] * 100)
    keys = {each.key for each in Letter.of(reply, 10**14).choices}
    assert len(keys) == 100
    assert all(key.isascii() and len(key) < 32 for key in keys)
    assert not Letter.of(reply, None).choices


def test_files_and_an_export_are_enclosed():
    reply = Reply(text="Here.", files=[FileView(name="a.csv", media_type="text/csv", content="é")], export={"a": "é"})
    table, export = Letter.of(reply, 1).enclosures
    assert (table.name, table.content) == ("a.csv", "é".encode())
    assert json.loads(export.content) == {"a": "é"}
