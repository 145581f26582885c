"""Input that is nearly right, and what must hold of whatever is read from it.

`pytest -k fuzz --hypothesis-profile=long` searches at random, and twenty times as far.
"""

from math import isfinite

from hypothesis import settings
from hypothesis import strategies as st

ODD_NUMBERS = [
    *("0", "00", "-1", "-0", "0.0001", ".5", "5.", "1,234", "1.234", "1.234,5", "1,2,3", "1 000", "1e99", "1e-99"),
    *("1e999", "nan", "inf", "9" * 12, "9" * 400, "1/0", "0/0", "½", "1½", "²", "①", "٣", "４", "<5", ">1e9", "5-3"),
]
ODD_DATES = ["0000-00-00", "9999-12-31", "0001-01-01", "31/02/2026", "29 feb", "1/2/3", "99999", "25:61", "45000"]
ODD_SIGNS = [*"\0\ud800\udfff\x1b\ufeff\u200b\u202e\u0301İßǅ🥜\t\r\n\"'`,;|:%()[]{}<>\\/-.?#*&=", "&#0;", "&#xd800;"]
UNITS = ["g", "kg", "mg", "kcal", "kJ", "%", "st", "lb", "ft", "cm", "min", "h", "mmol/L", "/kg", "x", "each", "total"]

ODD = st.sampled_from(ODD_NUMBERS) | st.sampled_from([*ODD_DATES, *ODD_SIGNS, *UNITS]) | st.text(max_size=4)
SCRAPS = st.builds(str.join, st.sampled_from(["", " "]), st.lists(ODD, max_size=3))


def share_of_examples(share):
    """For a test that is slower or quicker than most."""
    return settings(max_examples=round(share * settings().max_examples))


@st.composite
def spoilt(draw, pieces, scraps=SCRAPS):
    """The list, with a few of its pieces replaced, added to, repeated or left out."""
    pieces = list(pieces)
    for _ in range(draw(st.integers(1, 3))):
        at, scrap = draw(st.integers(0, max(len(pieces) - 1, 0))), draw(scraps)
        piece = pieces[at] if pieces else scrap
        changes = [[scrap], [scrap], [piece + scrap], [scrap + piece], [piece, piece], []]
        pieces[at : at + 1] = draw(st.sampled_from(changes))
    return pieces


def leaves(value):
    if isinstance(value, dict | list):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from leaves(each)
    else:
        yield value


def assert_sound(value, *, is_signed=False):
    """Its figures are finite and not negative, and its text is what any database can store."""
    for leaf in leaves(value):
        if isinstance(leaf, str):
            assert b"\0" not in leaf.encode()
        elif isinstance(leaf, int | float):
            assert isfinite(leaf)
            assert is_signed or leaf >= 0
