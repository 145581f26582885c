"""Rasa's own command line, pointed at this project."""

import sys

from rasa.__main__ import main

from bot.runtime.model import CONFIG, DOMAIN, EXAMPLES, RULES, trained_model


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
            return ["--model", trained_model(), "--domain", DOMAIN, "--nlu", EXAMPLES]
        case ["test", "core"]:
            return ["--model", trained_model(), "--stories", RULES]
        case ["test"]:
            return ["--model", trained_model(), "--domain", DOMAIN, "--nlu", EXAMPLES, "--stories", RULES]
        case ["shell", "nlu"]:
            return ["--model", trained_model()]
    return []
