"""Asking to save, list, correct or delete one's own recipes."""

import re

from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.intents import VERY_SURE
from bot.language.phrasing import AnyPhrase, Outline
from bot.language.relevance import NEAR
from engine.datafiles import read
from engine.folders import DATA

_PHRASES = read(DATA / "dialogue" / "phrasing" / "own_recipes.yml", dict[str, AnyPhrase])
OWN_RECIPES = tuple(_PHRASES)


def own_recipes_intent(whole: Clause, outline: Outline, context: Context) -> str | None:
    text = re.sub(r"^(\w+) IT$", r"\1 OWN", outline.text) if context.own_lines else outline.text
    if intent := next((intent for intent, phrase in _PHRASES.items() if phrase.search(text)), None):
        return intent
    has_an_object = "OWN" in outline.text or context.adapted or context.own_lines or whole.intent == "list_recipes"
    is_sure = whole.is_sure if has_an_object else whole.confidence > VERY_SURE
    return whole.intent if whole.intent in OWN_RECIPES and is_sure and whole.distance < NEAR else None
