from pathlib import Path

import pytest

from bot.channels.terminal import paths_in, photos_in


@pytest.mark.parametrize(
    ("typed", "paths"),
    [
        ("mum's dal.md", ["mum's dal.md"]),
        (r"mum\'s\ dal.md ", ["mum's dal.md"]),
        ("Import 'a.json' \"mum's dal.md\"", ["a.json", "mum's dal.md"]),
        ("file:///gone/my%20dal.md", ["/gone/my dal.md"]),
        ("./gone.zip", ["./gone.zip"]),
        ("soup", []),
        ("/restart", []),
        ("~20 minutes", []),
        ("I'm allergic to egg a.json", []),
        ("vegan a.json", []),
        ("very.long" * 500, []),
    ],
    ids=range(11),
)
def test_a_message_is_files_only_when_it_holds_nothing_else(typed, paths, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.json", "mum's dal.md", "soup"):
        Path(name).touch()
    assert paths_in(typed) == paths


@pytest.mark.parametrize(
    ("typed", "said", "paths"),
    [
        ("Dad's lunch: before.jpg, after.HEIC.", "Dad's lunch:", ["before.jpg", "after.HEIC"]),
        (r"'my tray.png' my\ plate.jpg for Dad", "for Dad", ["my tray.png", "my plate.jpg"]),
        ("file:///gone/my%20tray.jpg lunch", "lunch", ["/gone/my tray.jpg"]),
        ("like https://example.org/dal.jpg", "like https://example.org/dal.jpg", []),
        ("Dal\nimages/dal.jpg\n1 onion", "Dal\nimages/dal.jpg\n1 onion", []),
        ("something 'light', no eggs", "something 'light', no eggs", []),
    ],
)
def test_photos_may_come_with_words(typed, said, paths):
    assert photos_in(typed) == (said, paths)
