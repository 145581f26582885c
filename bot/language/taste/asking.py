"""Talk of taste as a whole: the dial between it and health, the quick start, and one's ratings."""

import re

from actions.statements import ByTaste, Context, DialMove
from bot.language.clauses import SURE, Clause
from bot.language.intents import QUESTIONS
from bot.language.marks import TOPICS
from bot.language.phrasing import AnyPhrase
from bot.language.relevance import FAR, NEAR, is_surely_meant
from bot.language.taste.stars import is_refused
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import key
from engine.taste.health import DIAL, USUAL_DIAL


class Phrasing(Record):
    dial: dict[str, AnyPhrase]
    far: AnyPhrase
    passing: AnyPhrase
    by_taste: dict[ByTaste, AnyPhrase]
    intents: dict[str, AnyPhrase]


_PHRASES = read(DATA / "dialogue" / "phrasing" / "taste.yml", Phrasing)
_SETTINGS = {"usual": USUAL_DIAL, "lowest": 0, "highest": len(DIAL) - 1}
MOVE_DIAL = "move_dial"
TASTE_INTENTS = ("quick_start", "show_ratings", "ask_popular")


def taste_intent(whole: Clause) -> str | None:
    intent = next((intent for intent, phrase in _PHRASES.intents.items() if phrase.search(whole.text)), None)
    is_plain = intent and (_PHRASES.intents[intent].fullmatch(whole.text) or _names_the_dial(whole))
    if is_plain or (intent and whole.distance < (FAR if whole.intent == intent else NEAR)):
        return intent
    return whole.intent if whole.sounds_like(*TASTE_INTENTS) and whole.distance < NEAR else None


def by_taste(whole: Clause, context: Context) -> ByTaste | None:
    """As in "something I haven't tried", and "more like the dal" of one that they know."""
    kind = next((kind for kind, phrase in _PHRASES.by_taste.items() if phrase.search(whole.text)), None)
    if kind == "new" and not whole.says("something", "anything", "meal", "dinner", "recipe", "recipes", "new"):
        return None  # "I haven't tried"
    known = any(key(mark.text) in title for _, mark in whole.each("dish") for title in context.familiar)
    if not kind and known and re.search(r"\b(?:more|something|anything) like (?:the|that)\b", whole.text):
        return None if whole.has("but", "critique") else "alike"
    return kind if kind and whole.distance < FAR else None


def take_dial_move(clauses: list[Clause], whole: Clause, context: Context) -> tuple[DialMove | None, list[Clause]]:
    """The move, and the clauses that are left."""
    ways = [(clause, way) for clause in clauses if (way := _way(clause, whole))]
    reach = FAR if whole.intent in (MOVE_DIAL, "critique", "request_meal") else NEAR
    if not ways or (whole.distance > reach and not _names_the_dial(whole)):
        return None, clauses
    clause, way = next((each for each in ways if each[1] in _SETTINGS), ways[-1])
    of_one_meal = whole.has("dish") or clause.has("meal", "food") or bool(_PHRASES.passing.search(clause.text))
    today = (whole.has("today") or of_one_meal) and not whole.has("always")
    steps = (2 if _PHRASES.far.search(clause.text) else 1) * {"up": 1, "down": -1}.get(way, 0)
    adapts = bool(context.own_lines) and of_one_meal  # "make it healthier", of one's own recipe
    spent = [each for each, _ in ways if not (adapts or each.has(*TOPICS))]
    for mark in (mark for each, _ in ways for mark in each.marks if not adapts and "fsa_score" in mark.value):
        mark.used = True  # "a less healthy dinner" is then just a dinner
    move = DialMove(steps=steps, to=_SETTINGS.get(way), today=today)
    return move, [each for each in clauses if not any(each is other for other in spent)]


def _names_the_dial(whole: Clause) -> bool:
    return any(f"{word} dial" in whole.text for word in ("the", "my", "health")) and len(whole.marks) <= 6


def _way(clause: Clause, whole: Clause) -> str | None:
    if clause.intent in QUESTIONS and clause.is_worded_as_question:
        return None
    for way, phrase in _PHRASES.dial.items():
        if found := phrase.search(clause.text):
            refused = way == "up" and is_refused(clause.text, found.start()) and "unhealthy" not in found[0]
            return None if refused else way
    is_sure = clause.intent == MOVE_DIAL and clause.confidence * clause.detail_chance > SURE and is_surely_meant(whole)
    return clause.detail if is_sure and not clause.says("explain", "inform") else None
