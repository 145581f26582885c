"""The peer's actions, which do nothing. This runs in the peer's environment, from its project's folder."""

from pathlib import Path

from rasa_sdk import Action
from ruamel.yaml import YAML


async def _do_nothing(self: Action, dispatcher: object, tracker: object, domain: object) -> list[object]:
    return []


def _action(name: str) -> type:
    return type(name, (Action,), {"name": lambda _: name, "run": _do_nothing, "__module__": __name__})


ACTIONS = [*map(_action, YAML().load(Path("domain.yml"))["actions"])]
