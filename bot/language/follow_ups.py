"""Short clauses that lean on the last reply, whose very words settle their intent."""

import re
from functools import cache

from actions.statements import Context, FollowUp
from bot.language.clauses import Clause
from bot.language.intents import SMALL_TALK
from bot.language.marks import TOPICS
from bot.language.phrasing import Outline, any_phrase
from bot.language.statements.amounts import measure_of
from engine.advice.narrowing import ANSWERS
from engine.datafiles import Record, read
from engine.folders import DATA

LONGEST = 16  # marks
_ASSENT = ("yes", "ok")
_PASSING_QUESTIONS = (None, "allergies", *ANSWERS)  # to any other, "not now" or "never mind" is an answer


class _Phrasing(Record):
    before: str
    after: str
    words: dict[str, str]
    of_a_recipe: dict[str, tuple[str, ...]]
    of_meals: dict[str, tuple[str, ...]]
    small_talk: dict[str, tuple[str, ...]]


def settle_follow_ups(clauses: list[Clause], whole: Clause, context: Context) -> None:
    if context.alarmed or context.asked not in _PASSING_QUESTIONS:
        return
    short = [(clause, Outline(clause).text) for clause in clauses if len(clause.marks) <= LONGEST]
    for clause, outline in short if context.titles and not context.planning else ():
        label = (context.scaled and _label(outline, "of_a_recipe")) or _label(outline, "of_meals")
        corrects_a_verdict = label == "choose.meant" and context.rated
        if label and not (corrects_a_verdict or _asks_for_a_figure(clause)):
            _settle(clause, *label.split("."))
    chat = [(clause, name) for clause, outline in short if (name := _label(outline, "small_talk"))]
    others = (each for each in clauses if not any(each is clause for clause, _ in chat))
    may_be_an_answer = context.asked_about_allergies and any(name == "done" for _, name in chat)  # "that's all"
    if not (whole.has(*TOPICS) or may_be_an_answer) and all(each.intent in SMALL_TALK for each in others):
        for clause, name in chat:
            _settle(clause, "thanks", name)
    telling = [each for each in clauses if each.is_settled or not each.is_only(_ASSENT)]
    if telling and all(each.is_settled for each in telling):
        _settle(whole, telling[-1].intent, telling[-1].detail)


def follow_up_in(clauses: list[Clause], intent: str) -> FollowUp:
    """Of the clause that gave the message its intent."""
    for clause in (each for each in clauses if each.is_settled and each.intent == intent):
        steps = (int(float(mark.value)) for at, mark in clause.each("number") if clause.before(at).text == "step")
        return FollowUp(kind=clause.detail, step=next(steps, None))
    return FollowUp()


def _asks_for_a_figure(clause: Clause) -> bool:
    """ "How much sugar?" is about a serving, and "how much sugar do I need?" about the recipe."""
    return clause.says("how much") and any(map(measure_of, clause.marks)) and not clause.has("self")


def _settle(clause: Clause, intent: str, detail: str = "") -> None:
    clause.intent, clause.detail, clause.chances = intent, detail, {intent: 1.0}
    clause.confidence, clause.is_settled = 1.0, True


def _label(outline: str, table: str) -> str | None:
    return next((label for label, pattern in said()[table].items() if pattern.fullmatch(outline)), None)


@cache
def said() -> dict[str, dict[str, re.Pattern[str]]]:
    """Each table's patterns, by their labels."""
    written = read(DATA / "dialogue" / "phrasing" / "follow_ups.yml", _Phrasing)

    def compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
        either = re.sub("[A-Z]+", lambda name: written.words.get(name[0], name[0]), "|".join(patterns))
        return any_phrase(f"(?:(?:{written.before}) )*(?:{either})(?: (?:{written.after}))*")

    tables = {"of_a_recipe": written.of_a_recipe, "of_meals": written.of_meals, "small_talk": written.small_talk}
    return {name: {label: compiled(each) for label, each in table.items()} for name, table in tables.items()}
