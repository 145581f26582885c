"""Rasa's own command line, pointed at this project."""

import sys

from rasa.__main__ import main

from bot.runtime.model import CONFIG, DOMAIN, EXAMPLES, RULES, trained_model
from engine.folders import DATA

EXAMPLE_MESSAGES = DATA / "dialogue" / "checks" / "messages.yml"
STORIES = DATA / "dialogue" / "checks" / "test_stories.yml"


def run_rasa(arguments: list[str]) -> None:
    command = [word for word in arguments[:2] if word.isalpha()]
    sys.argv = ["rasa", *command, *map(str, _project_options(command)), *arguments[len(command) :]]
    main()


def _project_options(command: list[str]) -> list[object]:
    """They go first, so that the caller's own options win."""
    match command:
        case ["data", "validate"] | ["train", *_]:
            return ["--domain", DOMAIN, "--config", CONFIG, "--data", EXAMPLES, RULES]
        case ["test", "nlu"]:
            return ["--model", trained_model(), "--domain", DOMAIN, "--nlu", EXAMPLE_MESSAGES]
        case ["test", "core"]:
            return ["--model", trained_model(), "--stories", STORIES, "--fail-on-prediction-errors"]
        case ["test"]:
            return [*_project_options(["test", "nlu"]), *_project_options(["test", "core"])]
        case ["shell", "nlu"]:
            return ["--model", trained_model()]
    return []
