"""A cook's questions that sound like something else. A search or an undo would lose them the recipe."""

from actions.statements import About, Asks, Context, Reading, Stance, Statement
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.phrasing import AnyPhrase, Outline
from bot.language.relevance import FAR
from engine.asks import Evokes
from engine.datafiles import Record, read
from engine.folders import DATA


class _Phrasing(Record):
    asking: AnyPhrase
    telling: AnyPhrase
    moving_on: AnyPhrase


_SAID = read(DATA / "dialogue" / "phrasing" / "cooking.yml", _Phrasing)


def is_a_cooks_question(intent: str, reading: Reading, whole: Clause, outline: Outline, context: Context) -> bool:
    if whole.is_settled or reading.servings or not all(map(_is_a_loose_wish, reading.statements)):
        return False
    if intent == "ask_nutrition":  # no figure answers "is it blended?"
        asks_whether = whole.text.startswith(("is ", "are ", "does ")) and whole.marks[-1].role == "word"
        return asks_whether and not reading.measures
    if intent == OFF_TOPIC:
        return context.just_opened and whole.is_worded_as_question and whole.distance < FAR
    return (
        intent in ("request_meal", "critique", "undo")
        and context.scaled
        and _is_of_the_recipe(whole, outline.text, context)
    )


def _is_of_the_recipe(whole: Clause, outline: str, context: Context) -> bool:
    """As in "can it be eaten cold?", "can I use frozen prawns?" and "the sauce is too thin"."""
    foods = {mark.value for mark in whole.marks if mark.role == "food"}
    uses_its_own = bool(foods) and foods <= context.focus_foods and whole.says("use")
    asks = (whole.has("it") or uses_its_own) and _SAID.asking.search(outline)
    tells = whole.marks[0].text in ("the", "my") and _SAID.telling.search(outline)
    return bool(asks or tells) and not _SAID.moving_on.search(outline)


def _is_a_loose_wish(statement: Statement) -> bool:
    if isinstance(statement, About):
        return statement.stance in (Stance.WANTS, Stance.HAS)
    return isinstance(statement, Asks) and isinstance(statement.ask, Evokes)
