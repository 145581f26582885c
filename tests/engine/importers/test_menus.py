import pytest

from engine.importers.faults import Refused
from engine.importers.menus import read_menu


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("menu.txt", "- Purée\r\n\r\n2. Rice, fried \r\n* Purée".encode("windows-1252")),
        ("menu.csv", "Monday\n\nName;Dish;Price\nAna;Purée;2,50\nBo;Rice, fried;3\nCy;;".encode("utf-16")),
        ("menu.txt", "Monday:\nPurée\nRice, fried\n\nV = vegan\nAll dishes may contain nuts".encode()),
        ("menu.csv", 'dish\nPurée\n"Rice, fried"\nAsk Ana about these'.encode()),
    ],
)
def test_a_menu_is_a_list_or_a_table(name, content):
    assert read_menu(name, content) == ["Purée", "Rice, fried"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("menu.txt", b"", "no menu"),
        ("menu.txt", b"soup " * 50, "no menu"),
        ("menu.pdf", b"%PDF-1.7\n1 0 obj\n\x00\x01", "no menu"),
        ("menu.csv", b"day,price\nMonday,2", "no menu"),
        ("menu.csv", b"dish,price\nrice, fried,2", "row 2: it has more cells"),
    ],
)
def test_what_is_no_menu_is_refused(name, content, cause):
    with pytest.raises(Refused, match=cause):
        read_menu(name, content)
