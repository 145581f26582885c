"""What the very words of a message add to its reading."""

import re
from functools import cache

from actions.statements import Context, FollowUp, Reading
from bot.language.classifier import OFF_TOPIC
from bot.language.health.telling import TELLING, tells
from bot.language.intents import SMALL_TALK
from bot.language.phrasing import AnyPhrase, any_phrase
from bot.language.remainders import lasts
from bot.language.requests import FOR_MEALS, UNSURE
from bot.language.taste.remarks import RATE
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import fold

_NOISE = re.compile(r"\W*([^\W\d])\1{7,}\W*", re.IGNORECASE)
_WORD = re.compile(r"(?<!\w)[+-]1\b|\w+")
_MAY_BE_A_POSITION = (*FOR_MEALS, *SMALL_TALK, OFF_TOPIC, UNSURE, RATE, "inform", "choose")


class _Phrasing(Record):
    anew: AnyPhrase
    hungry: AnyPhrase
    undoing: AnyPhrase
    thanking: AnyPhrase
    smiles: str
    recipe_for: AnyPhrase
    same_list: AnyPhrase
    out_of_a_recipe: AnyPhrase
    earlier_list: AnyPhrase
    of_ladle: dict[str, AnyPhrase]
    unkept_diets: dict[str, AnyPhrase]
    votes: AnyPhrase
    for_a_group: tuple[str, ...]


@cache
def _said() -> _Phrasing:
    return read(DATA / "dialogue" / "phrasing" / "requests.yml", _Phrasing)


def is_noise(text: str) -> bool:
    """A key that was held down, which would else be shortened to "xx" or "mm"."""
    return bool(_NOISE.fullmatch(text))


def with_turns_of_phrase(intent: str, reading: Reading, text: str) -> tuple[str, Reading]:
    typed, said = _as_typed(text), _said()
    diets = tuple(name for name, phrase in said.unkept_diets.items() if phrase.search(typed))
    if diets and intent in (OFF_TOPIC, UNSURE, TELLING) and not tells(reading.health):
        intent = "inform"
    found = said.recipe_for.search(typed)
    update = {"anew": bool(said.anew.search(typed)), "recipe_for": found["title"] if found else ""}
    if intent == "request_meal" and not (reading.statements or reading.by_taste or said.hungry.search(typed)):
        update["adds"] = True
    of_ladle = next((name for name, phrase in said.of_ladle.items() if phrase.search(typed)), None)
    return intent, reading.model_copy(update=update | {"unkept_diets": diets, "of_ladle": of_ladle})


def as_worded(intent: str, reading: Reading, text: str) -> tuple[str, Reading]:
    """Words overrule a guess that would undo something, and make thanks of what is otherwise not understood."""
    if intent == "undo" and not _said().undoing.search(_as_typed(text)):
        return "inform" if reading.statements else UNSURE, reading
    if set(text) <= {*_said().smiles, " "} and intent == OFF_TOPIC:
        return "thanks", Reading(follow_up=FollowUp(kind="done"))
    return "thanks" if intent == UNSURE and _said().thanking.search(_as_typed(text)) else intent, reading


def asks_for_a_list(text: str, context: Context) -> tuple[str, Reading] | None:
    """As in "show me again", and "go back to the ones before"."""
    if not context.requesting or context.adapted or context.planning:
        return None
    typed = _as_typed(text)
    if _said().same_list.search(typed) or (context.just_opened and _said().out_of_a_recipe.search(typed)):
        return "request_meal", Reading(adds=True)
    return ("undo", Reading()) if _said().earlier_list.search(typed) else None


def meant_for_a_group(intent: str, reading: Reading, text: str, context: Context) -> tuple[str, Reading]:
    """A vote or a wish that was sent in private. What lasts of it still counts here."""
    if intent not in _MAY_BE_A_POSITION or not (groups := _groups_meant(text, context)):
        return intent, reading
    statements = tuple(filter(lasts, reading.statements))
    return "inform", Reading(statements=statements, health=reading.health, for_groups=groups)


def _groups_meant(text: str, context: Context) -> tuple[str, ...]:
    """With meals on show here, a bare vote may be for one of those."""
    if not context.groups:
        return ()
    typed = _as_typed(text)
    choosing = tuple(name for name, is_open in context.groups.items() if is_open)
    if named := tuple(name for name in context.groups if _addresses(typed, re.escape(_as_typed(name)))):
        return named
    if _addresses(typed, "group"):
        return choosing or tuple(context.groups)
    return choosing if not context.titles and _said().votes.search(typed) else ()


def _addresses(typed: str, name: str) -> bool:
    return bool(name and any_phrase(*(each.replace("NAME", name) for each in _said().for_a_group)).search(typed))


def _as_typed(text: str) -> str:
    return " ".join(each if each[0] in "+-" else fold(each) for each in _WORD.findall(re.sub("['’]", "", text)))
