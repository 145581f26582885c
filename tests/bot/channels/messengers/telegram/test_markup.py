import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.channels.messengers.letters import Choice, Letter
from bot.channels.messengers.telegram import markup
from tests.bot.channels.messengers.telegram.formatting import parsed, units

PIECES = ["<b>", "</code>", "&amp;", "&", "@all", "/start", "a.com", "https://x.example/y", "🍲", "é", "_", "(", "."]
texts = st.builds(
    lambda pieces, times: "".join(pieces) * times,
    st.lists(st.sampled_from([*PIECES, " ", "\n", "\n- ", "\n\n", "soup"]), max_size=12),
    st.sampled_from([1, 1, 1, 150]),
)


@given(texts)
def test_any_text_arrives_whole_within_the_limit_and_inert(text):
    pages = [*map(parsed, markup.pages(Letter(text)))]
    assert all(page.strip() and units(page) <= 4096 for page, _ in pages)
    assert {entity["type"] for _, entities in pages for entity in entities} <= {"bold", "code"}
    assert "".join("".join(page for page, _ in pages).split()) == "".join(text.split())


def test_amounts_stay_plain_and_a_code_can_be_copied():
    plain, code = "1/2 cup, 5.4 mmol/L, e.g. salt and/or 2.5g", "LADLE-7K2M-9QXA-B3CD-0RST"
    assert markup.pages(Letter(f"Use:\n- {plain}\n- {code}.")) == [f"<b>Use:</b>\n- {plain}\n- <code>{code}</code>."]


@pytest.mark.parametrize("text", ["🍲" * 600, "a" + "🍲" * 600, "<" * 1025])
def test_a_caption_is_cut_between_characters(text):
    shown, _ = parsed(markup.caption(text))
    assert 1023 <= units(shown) <= 1024
    assert text.startswith(shown.removesuffix("…"))


def test_long_labels_have_a_row_each_and_short_ones_share():
    rows = [
        ["1. Mushroom tinga tacos"],
        ["2. Red lentil dal"],
        ["Cheaper", "Quicker", "More"],
        ["Something else", "No"],
    ]
    choices = tuple(Choice(label, "1.0", None) for row in rows for label in row)
    keyboard = markup.keyboard(Letter("", choices), "https://t.me/a_bot").inline_keyboard
    assert [[button.text for button in row] for row in keyboard] == rows
