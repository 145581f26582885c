"""How much: "a third", "70%", "two spoonfuls", "hardly any"."""

from typing import Any, NamedTuple

from bot.language.diary.phrases import number
from bot.language.leftovers.phrases import said
from engine.leftovers.estimates import UNTOUCHED

A_TRACE = 0.15


class Quantity(NamedTuple):
    fields: dict[str, Any]  # of a `Leaving`. None of them for "some"
    rest: str  # what it is of
    is_on_the_scale: bool = False  # and so is what was left
    is_of_a_vessel: bool = False  # "half a bowl", which may as well be an amount to log

    @property
    def is_a_trace(self) -> bool:
        """So that to deny it is to deny any at all: "didn't drink a drop"."""
        return self.fields.get("share", 1) <= A_TRACE or "mouthfuls" in self.fields


def take_quantity(text: str) -> Quantity | None:
    """From the start of the text."""
    text = said().hedge.sub("", text)
    if figure := said().figure.match(text):
        whole = 100 if figure["percent"] else UNTOUCHED if figure["points"] else 1
        share = number(figure["percent"] or figure["points"] or figure["fraction"]) / whole
        return _of({"share": share}, text[figure.end() :], bool(figure["points"])) if share <= 1 else None
    if found := said().mouthfuls.match(text):
        count = (found["count"] or "a few").lower().removesuffix(" of")
        return _of({"mouthfuls": said().counts.get(count) or number(count)}, text[found.end() :])
    shares = [(found.end(), share) for share, phrase in said().shares.items() if (found := phrase.match(text))]
    if shares:
        end, share = max(shares)
        return _of({"share": share}, text[end:])
    if found := said().amount.match(text):
        return _of({"amount": found[0].partition(" of ")[0]}, text[found.end() :])
    return _of({}, text[found.end() :]) if (found := said().some.match(text)) else None


def read_points(text: str) -> Quantity | None:
    """A bare number, where only the scale can be meant."""
    found = said().bare_points.match(said().hedge.sub("", text))
    return Quantity({"share": float(found["points"]) / UNTOUCHED}, "", is_on_the_scale=True) if found else None


def _of(fields: dict[str, Any], rest: str, is_on_the_scale: bool = False) -> Quantity:
    bare = said().of_a_vessel.sub("", rest)
    return Quantity(fields, said().of.sub("", bare), is_on_the_scale, is_of_a_vessel=bare != rest)
