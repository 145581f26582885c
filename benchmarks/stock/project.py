"""Ladle's dialogue data, as the project that someone would write for stock Rasa."""

from collections import defaultdict
from functools import cache
from importlib import resources
from pathlib import Path
from random import Random
from typing import Any

import yaml
from rasa.shared.nlu.training_data.loading import load_data

from bot.language.classifier import OFF_TOPIC
from bot.language.groups.examples import drawn
from bot.language.patterns import with_drawn_examples
from bot.runtime.model import DOMAIN, EXAMPLES, RULES

DEFAULT_CONFIG = resources.files("rasa") / "engine" / "recipes" / "config_files" / "default_config.yml"
DEFAULT_EPOCHS = 100
STATEMENTS = ("state_allergy", "deny_allergy", "state_diet", "state_like", "state_dislike", "state_presence")
# The intent of a message that holds just one such clause, where that has another name.
INTENTS = {
    **dict.fromkeys([*STATEMENTS, "forget", "move_dial"], "inform"),
    **dict.fromkeys(["link", "recovery", "enter", "list", "unlink", "cancel", "group"], "manage_account"),
    **dict.fromkeys(["ate", "exercised"], "log_diary"),
    "other.elsewhere": OFF_TOPIC,
}


def examples() -> list[tuple[str, str]]:
    """Every sentence from which Ladle learns an intent of a private chat, with that intent."""
    named = ((text, _intent_of(label)) for text, label in _labelled())
    return [(text, intent) for text, intent in dict.fromkeys(named) if intent != "other"]  # which names no intent


def sentences() -> list[str]:
    """All that Ladle learns from, for rooms too."""
    return [text for text, _ in (*_labelled(), *drawn("acts.yml", Random(0)))]


def files(epochs: int) -> dict[str, str]:
    """The text of each file of the project."""
    texts = defaultdict(list)
    for text, intent in examples():
        texts[intent].append(f"- {text}\n")
    nlu = [{"intent": intent, "examples": "".join(texts[intent])} for intent in sorted(texts)]
    return {
        "config.yml": _config(epochs),
        "domain.yml": DOMAIN.read_text(),
        "data/rules.yml": RULES.read_text(),
        "data/nlu.yml": yaml.safe_dump({"version": "3.1", "nlu": nlu}, sort_keys=False),
    }


def examples_in(folder: Path) -> list[tuple[str, str]]:
    """Those of a project that was written earlier."""
    nlu = yaml.load((folder / "data" / "nlu.yml").read_text(), yaml.CSafeLoader)["nlu"]
    return [(line.removeprefix("- "), each["intent"]) for each in nlu for line in each["examples"].splitlines()]


def epochs_in(folder: Path) -> int:
    return int(_classifier(yaml.safe_load((folder / "config.yml").read_text()))["epochs"])


def _config(epochs: int) -> str:
    config = yaml.safe_load(DEFAULT_CONFIG.read_text()) | {"assistant_id": "stock"}
    _classifier(config)["epochs"] = epochs
    return yaml.safe_dump(config, sort_keys=False)


def _classifier(config: dict[str, Any]) -> dict[str, Any]:
    return next(each for each in config["pipeline"] if each["name"] == "DIETClassifier")


@cache
def _labelled() -> list[tuple[str, str]]:
    written = [
        (example.get("text"), example.get("intent"))
        for path in sorted(EXAMPLES.glob("*.yml"))
        for example in load_data(str(path)).intent_examples
    ]
    return [*with_drawn_examples(written), *drawn("accounts.yml", Random(0)), *drawn("diary.yml", Random(0))]


def _intent_of(label: str) -> str:
    kind = label.partition(".")[0]
    return INTENTS.get(label) or INTENTS.get(kind, kind)
