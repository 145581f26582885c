import json
import os
import re
from datetime import datetime
from pathlib import Path
from string import Template
from uuid import uuid4

import numpy as np
import pytest
import yaml

from engine.taste.health import USUAL_DIAL
from tests import sights

FOLDER = Path(os.environ.get("LADLE_CONVERSATIONS", Path(__file__).parent))
CONVERSATIONS = [
    pytest.param(conversation, id=f"{path.stem}: {conversation['name']}")
    for path in sorted(FOLDER.glob("*.yml"))
    for conversation in yaml.safe_load(path.read_text())
]

# Written without the vocabulary, so that they can catch its mistakes.
FOODS = {
    "meat": r"\b(chicken|beef|veal|(?<!tuna )steaks?|pork|bacon|ham|gammon|pancetta|prosciutto|lard|chorizo|salami"
    r"|sausages?|lamb|mutton|turkey|duck|gelatine?)\b",
    "pork": r"(?<!turkey )\b(pork|bacon|ham|gammon|pancetta|prosciutto|lard|lardons|guanciale|chorizo|salami)\b",
    "fish": r"\b(fish|salmon|tuna|cod|haddock|mackerel|sardines?|anchov\w+|trout|hake|bass|dashi|worcestershire)\b",
    "crustaceans": r"\b(prawns?|shrimps?|crab|lobsters?|crayfish|langoustines?)\b",
    "molluscs": r"\b(mussels?|clams?|oysters?(?! mushroom)|scallops?|squid|octopus)\b",
    "egg": r"(?<!flax )(?<!chia )(?<!vegan )\b(eggs?|yolks?|mayonnaise)\b",
    "milk": r"(?<!coconut )(?<!oat )(?<!soy )(?<!soya )(?<!almond )(?<!peanut )(?<!rice )(?<!vegan )\b(milk|buttermilk"
    r"|butter(?! beans?| lettuce)|cream|cheese|yoghurt|ghee|paneer|parmesan|cheddar|mozzarella|feta|halloumi)\b",
    "peanut": r"\b(peanuts?|groundnuts?)\b",
    "nuts": r"\b(almonds?|walnuts?|cashews?|pecans?|hazelnuts?|pistachios?|pine nuts?|pesto)\b",
    "soy": r"\b(soya?|tofu|tempeh|edamame|miso|tamari)\b",
    "sesame": r"\b(sesame|tahini|hummus|za'atar)\b",
    "gluten": r"(?<!gluten-free )\b(plain flour|bread|breadcrumbs|spaghetti|penne|couscous|bulgur|barley|pitta"
    r"|soy sauce)\b",
    "hard": r"\b(croutons?|tortilla chips|crackling|popcorn|baguette|crusty|granola|pork chops?|sirloin)\b",
    "alcohol": r"\b(wine|beer|sherry|brandy|rum|sake|mirin)\b(?! vinegar)",
}


def found(pattern, texts):
    return [text for text in texts if re.search(Template(str(pattern)).safe_substitute(FOODS), text, re.IGNORECASE)]


def figure(meal, field):
    return meal[field] if field in meal else meal["nutrients"][field]


def outside_recipes(value):
    """The values of a reply, but for its meals' ingredients, steps and nutrients."""
    if isinstance(value, dict):
        skipped = ("ingredients", "steps", "nutrients", "missing_nutrients") if "steps" in value else ()
        return [outside_recipes(each) for name, each in value.items() if name not in skipped]
    return [*map(outside_recipes, value)] if isinstance(value, list) else value


def is_rated(wanted, entry, last_list):
    low, high = wanted.get("stars", (0, 5))
    return (
        low <= (entry["stars"] or 0) <= high
        and ("place" not in wanted or entry["id"] == last_list[wanted["place"] - 1]["id"])
        and all(bool(entry[name]) == wanted[name] for name in ("never_again", "cooked") if name in wanted)
        and all(found(wanted[name], [entry[name] or ""]) for name in ("title", "who") if name in wanted)
        and ("tag" not in wanted or found(wanted["tag"], entry["tags"]))
    )


def holds(key, expected, reply, last_meal, last_list, last_dial):
    days = reply.get("plan", {}).get("days", [])
    meals = [*reply.get("meals", []), *(meal for day in days for meal in day["meals"])]
    match key.split("_"):
        case [
            "meals"
            | "repairs"
            | "foods"
            | "files"
            | "shopping"
            | "advice"
            | "urgent"
            | "understood"
            | "silent"
            | "photo"
        ]:
            return bool(reply.get(key)) == expected
        case ["logged", "has"]:
            return all(found(pattern, [each["name"] for each in reply.get("logged", [])]) for pattern in expected)
        case ["logged", "kcal"]:
            return expected[0] <= sum(each["energy_kcal"] or 0 for each in reply.get("logged", [])) <= expected[1]
        case ["diary"]:
            lines = [f"{each['meal']}: {each['text']}" for each in reply["diary"]["entries"]]
            return len(lines) == len(expected) and all(found(pattern, lines) for pattern in expected)
        case ["logged"]:
            return bool(reply.get(key)) == expected
        case ["left"]:
            dishes = {each["name"]: each["left"] for each in reply.get("leftovers", {}).get("dishes", [])}
            return len(dishes) == len(expected) and all(
                [dishes[name] for name in found(pattern, dishes)] == [left] for pattern, left in expected.items()
            )
        case ["decided"]:
            return reply.get("decision", {}).get("closed", False) == expected
        case ["plan", "has"]:
            dishes = (meal for day in days for meal in day["meals"])
            return any(found(expected, [m["title"], *(line["text"] for line in m["ingredients"])]) for m in dishes)
        case ["reply", "lacks"]:
            return not found(expected, [json.dumps(outside_recipes(reply), ensure_ascii=False)])
        case ["plan", "days"]:
            return len(days) == expected
        case ["day", ("max" | "min") as end]:
            sign, limits = 1 if end == "max" else -1, expected.items()
            return bool(days) and all(
                sign * day["totals"][name] <= sign * limit for day in days for name, limit in limits
            )
        case ["suggests"]:
            return all(found(each, reply.get("suggestions", [])) for each in expected)
        case ["count"]:
            return len(meals) == expected
        case ["place"]:
            return bool(meals) and meals[0]["id"] == last_list[expected - 1]["id"]
        case ["rated"]:
            entries = reply.get("rated", [])
            matched = (any(is_rated(wanted, entry, last_list) for entry in entries) for wanted in expected)
            return all(matched) if expected else not entries
        case ["dial"]:
            return expected == ("down", "same", "up")[1 + int(np.sign(reply["profile"]["dial"] - last_dial))]
        case ["no", "ingredient"]:
            foods = [food["name"] for food in reply.get("foods", [])]
            return not found(expected, [*foods, *(line["text"] for meal in meals for line in meal["ingredients"])])
        case ["labs"]:
            stored = reply["profile"]["labs"]
            flags = {name: [each["flag"] for each in stored if found(name, [each["name"]])] for name in expected}
            return all(flag in flags[name] if flag else not flags[name] for name, flag in expected.items())
        case ["first", "has"]:
            return bool(
                meals and found(expected, [meals[0]["title"], *(line["text"] for line in meals[0]["ingredients"])])
            )
        case ["max" | "min"]:
            sign = 1 if key == "max" else -1
            return all(
                sign * figure(meal, field) <= sign * limit for meal in meals for field, limit in expected.items()
            )
        case ["lower" | "higher"]:
            sign = 1 if key == "lower" else -1
            return bool(meals) and sign * figure(meals[0], expected) < sign * figure(last_meal, expected)
        case ["profile", ("has" | "lacks") as test]:
            pairs = [(pattern, reply["profile"][name]) for name, patterns in expected.items() for pattern in patterns]
            return all(bool(found(pattern, entries)) == (test == "has") for pattern, entries in pairs)
        case ["excluded", ("has" | "lacks") as test]:
            return all(bool(found(pattern, reply["excluded"])) == (test == "has") for pattern in expected)
        case ["text", ("has" | "lacks") as test]:
            return bool(found(expected, [reply["text"]])) == (test == "has")
    raise KeyError(key)


@pytest.mark.parametrize("conversation", CONVERSATIONS)
async def test_conversation(conversation, say, monkeypatch):
    sights.stand_in(monkeypatch)
    at, last_meal, last_list, transcript = datetime.fromisoformat("2027-03-01T18:00:00+00:00"), None, [], []
    dial, own = USUAL_DIAL + 1, uuid4().hex
    for turn in conversation["turns"]:
        at = turn.get("at", at)
        sender = {"user": own + turn["user"], "name": turn["user"].capitalize()} if "user" in turn else {}
        where = {"room": turn.get("room") and own + turn["room"], "overheard": turn.get("overheard", False)}
        photos = [*map(sights.photo, turn.get("photos", ()))]
        reply = await say(str(turn["say"]), at=at, uploads=photos, **where, **sender)
        transcript += [
            f"> {' '.join(turn[key] for key in ('user', 'room') if key in turn)}: {turn['say']}",
            reply["text"],
        ]
        expectations = {key: value for key, value in turn.items() if key not in ("say", "photos", "at", "user", *where)}
        broken = {
            key: value
            for key, value in expectations.items()
            if not holds(key, value, reply, last_meal, last_list, dial)
        }
        assert not broken, "\n".join([*transcript, str(reply.get("profile"))])
        assert "error" not in reply
        assert not re.search(r"\bsafe", reply["text"], re.IGNORECASE)
        assert ("profile" in reply) != ("room" in turn)
        dial = reply.get("profile", {"dial": dial})["dial"]
        if meals := reply.get("meals"):
            last_meal, last_list = meals[0], meals if "matches" in reply else last_list
