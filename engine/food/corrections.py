"""Changing a line of a draft, on its owner's word."""

import re
from collections.abc import Iterator

from engine.food.drafts import Draft
from engine.food.lines.reading import read_line
from engine.food.vocabulary import vocabulary


def corrected_line(old: str, words: str) -> str | None:
    """`words` are a whole line, a food for the old amount, or an amount of the old food. None if it is no better."""
    for text in _readings(old, words):
        line = read_line(text, vocabulary())
        if line.food and (line.grams is not None or not read_line(old, vocabulary()).food):
            return text
    return None


def with_line(draft: Draft, old: str, new: str) -> Draft:
    """An empty line takes the old one out. Steps that name a food which was not known are put right too."""
    lines, was = (new if line.strip() == old else line for line in draft.ingredients), read_line(old, vocabulary())
    now = read_line(new, vocabulary()).name if new else f"{was.name} (left out)"
    unknown = re.compile(rf"\b{re.escape(was.name)}\b", re.IGNORECASE)
    steps = draft.steps if was.food or not was.name else tuple(unknown.sub(lambda _: now, step) for step in draft.steps)
    return draft.model_copy(update={"ingredients": tuple(filter(None, lines)), "steps": steps})


def _readings(old: str, words: str) -> Iterator[str]:
    was, said = read_line(old, vocabulary()), read_line(words, vocabulary())
    if said.food and said.amount is None and was.amount is not None:
        yield (
            old.replace(was.name, words)
            if was.name and was.name in old
            else was.as_food(words, vocabulary()[said.food]).text
        )
        yield was.as_food(words, vocabulary()[said.food]).text
    elif said.food:
        yield words
    elif said.amount is not None and was.food and not said.name:
        yield f"{words} {', '.join([was.name, *was.others])}"
