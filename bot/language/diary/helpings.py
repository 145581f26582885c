"""What the words for something eaten stand for: foods, a recipe, an earlier meal or a food of one's own."""

import re
from collections.abc import Collection
from typing import Any

from actions.diary.statements import Helping, Moment, OwnFood
from actions.statements import Context
from bot.language.diary.moments import meal_in, take_meal_too
from bot.language.diary.phrases import number, said

_RANKS = {"fir": 1, "1st": 1, "sec": 2, "2nd": 2, "thi": 3, "3rd": 3, "fou": 4, "fif": 5, "las": -1}


def read_own_food(text: str) -> OwnFood | None:
    """As in "my bar is 45 g and 180 kcal"."""
    if not (told := said().own_food.match(text)) or not (energy := said().energy.search(told["figures"])):
        return None
    weights = {(each["nutrient"] or "").lower(): number(each["grams"]) for each in said().weight.finditer(text)}
    grams, nutrients = weights.pop("", None), {said().nutrients[name]: value for name, value in weights.items()}
    return OwnFood(name=told["name"].lower(), energy_kcal=number(energy["kcal"]), grams=grams, nutrients=nutrients)


def read_earlier_meal(text: str, context: Context) -> Helping | None:
    """As in "same lunch as yesterday". The text still has its days and meals."""
    if not (same := said().same.match(text)):
        return None
    other = same["like"] or same["repeated"] or ""
    if other.lower().strip(" .") in ("usual", "always", "ever"):
        return Helping(kind="usual", at=Moment(meal=meal_in(text)))
    like, rest = take_meal_too(other, context.diary)
    meal = meal_in(text.removesuffix(other))
    if rest or (other and like == Moment()):
        return None
    return Helping(kind="same" if other or meal else "again", at=Moment(meal=meal), like=like)


def helpings_in(text: str, own_foods: Collection[str]) -> list[Helping]:
    text = text.strip(" ,:")
    found: list[Helping] = []
    for name in own_foods:
        text = _take_own(text, name, found)
    if said().vague.match(text) and found:
        return found
    portion = said().portion.match(text)
    name, portions = (text[portion.end() :], number(portion["share"])) if portion else (text, 1)
    return [*found, Helping(foods=text, name=name, **{"portions": portions} | _kind(text, name))]


def _kind(text: str, name: str) -> dict[str, Any]:
    if place := said().place.match(text) or said().place.match(name):
        return {
            "kind": "shown",
            "position": _RANKS[place["rank"][:3].lower()] if place["rank"] else number(place["number"]),
        }
    if said().pointer.match(name):
        return {"kind": "shown"}
    if said().planned.match(name) or said().usual.match(name):
        return {"kind": "usual" if said().usual.match(name) else "planned", "at": Moment(meal=meal_in(name))}
    if another := said().another.match(text):
        return {"kind": "again", "portions": number(another["share"])}
    return {}


def _take_own(text: str, name: str, found: list[Helping]) -> str:
    if not (
        named := re.search(
            rf"(?:\bmy |{said().counted.pattern}){re.escape(name.removesuffix('s'))}(?:e?s)?\b(?! of)",
            text,
            re.IGNORECASE,
        )
    ):
        return text
    lead = re.split(r",|\b(?:and(?! a half)|with|plus)\b", text[: named.start()])[-1]
    weight, portion = said().weight.search(lead), said().portion.match(lead)
    grams, portions = weight and number(weight["grams"]), number(portion["share"]) if portion and not weight else 1
    found.append(Helping(kind="own", foods=name, portions=portions, grams=grams))
    rest = f"{text[: named.start()].removesuffix(lead)} {text[named.end() :]}"
    return re.sub(r"^(?:\W|and\b|with\b)+|(?:\W|\band|\bwith)+$", "", rest)
