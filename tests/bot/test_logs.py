import logging

import pytest

from bot.logs import log_failure, log_to_standard_error

TOKEN = "123:secret"


@pytest.fixture
def logged(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])

    def logged():
        return capsys.readouterr().err

    return logged


def test_a_librarys_line_gives_its_place_and_none_of_its_words(logged):
    log_to_standard_error()
    try:
        raise ValueError(TOKEN)
    except ValueError as error:
        logging.getLogger("library").exception("GET /bot%s/getUpdates", TOKEN)
        log_failure("A turn", error)
    lines = logged()
    assert "secret" not in lines
    assert "library, line" in lines
    assert "A turn failed with ValueError" in lines
