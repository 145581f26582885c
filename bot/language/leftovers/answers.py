"""Words that answer the question at hand, or speak of the photos themselves."""

from typing import Any

from actions.statements import Context
from bot.language.leftovers.phrases import said


def read_answer(text: str, context: Context, asked: str | None) -> dict[str, Any]:
    """As fields of a `LeftoversTalk`."""
    bare, tray = said().tail.sub("", text), context.leftovers
    is_open = tray.fresh and not context.asked
    if tray.fresh and not tray.photos and said().swapping.search(text):
        return {"swaps": True}
    if asked == "way" and (ways := [way for way, phrase in said().ways.items() if phrase.match(bare)]):
        return {"way": ways[0]}
    if tray.guesses and (said().confirming.match(bare) or (is_open and said().agreeing.match(bare))):
        return {"answer": True}
    if asked in ("guesses", "new_meal") and (said().agreeing.match(bare) or said().refusing.match(bare)):
        return {"answer": bool(said().agreeing.match(bare))}
    if asked == "new_meal" and (said().new_meal.search(text) or said().same_meal.search(text)):
        return {"answer": bool(said().same_meal.search(text)) == bool(said().negation.search(text))}
    if is_open and tray.dishes and context.diary.fresh and said().approving.match(bare):
        return {"answer": True}
    if said().dropping.match(bare) and (asked or (tray.waits and (tray.fresh or tray.photos))):
        return {"drops": True}
    return {}
