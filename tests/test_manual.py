"""The manual's links lead somewhere, its commands exist, and its examples run."""

import re

import pytest
from typer.main import get_command

from bot.cli import app
from engine.folders import PROJECT
from tests.manual import PAGES, blocks

EACH_PAGE = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
FENCED = re.compile(r"^ *```.*?^ *```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
COMMAND = re.compile(r"(?:`|bin/|^ *(?:\$ )?)ladle ([a-z][^`#\n]*)", re.MULTILINE)


def links(page):
    return [((page.parent / path).resolve() if path else page, name) for path, name in LINK.findall(page.read_text())]


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def exists(line):
    command, words = get_command(app), line.split()
    while getattr(command, "commands", None) and words and re.fullmatch(r"[a-z][a-z-]*", words[0]):
        if not (command := command.commands.get(words.pop(0))):
            return False
    options = {"--help", *(name for parameter in command.params for name in parameter.opts)}
    return command.name == "rasa" or options.issuperset(re.findall(r"--[a-z-]+", line))


@EACH_PAGE
def test_links_lead_somewhere(page):
    assert not [(path, name) for path, name in links(page) if not path.exists() or (name and name not in anchors(path))]


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert not set(others) - {path for path, _ in links(readme)}


@EACH_PAGE
def test_commands_and_their_options_exist(page):
    assert not [line for line in COMMAND.findall(page.read_text()) if not exists(line)]


@pytest.mark.parametrize("text", ["`ladle cook`", "    ladle import wine FILE", ".venv/bin/ladle serve --loud"])
def test_a_command_that_does_not_exist_is_noticed(text):
    assert not exists(*COMMAND.findall(text))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_examples_run_and_find_something(page, capsys, monkeypatch):
    monkeypatch.chdir(PROJECT)
    names = {}
    for example in blocks(page, "python"):
        exec(example, names)
        assert capsys.readouterr().out.strip() not in ("", "[]", "None"), example
