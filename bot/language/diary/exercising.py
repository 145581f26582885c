"""Reading exercise: what, for how long, how far and how hard."""

import re

from actions.diary.statements import DiaryContext, Workout
from bot.language.diary.phrases import number, said
from bot.language.diary.pieces import Deed, Piece
from engine.diary.exercise import KM_IN, Bout, Extent, activities, activity_among, activity_names
from engine.food.names import key

LIKELY = 0.6


def read_workouts(deed: Deed, chance: float) -> list[Workout]:
    """`chance` is the classifier's, that it tells of exercise."""
    text = deed.predicate
    if not said().sports.search(text) or said().no_sport.search(text):
        return []
    parts = re.split(r",\s|\s(?:and|plus|then)\s(?!a half|\d+ ?min\w*$)", text)
    parts = parts if all(map(said().sports.search, parts)) else [text]
    told = bool(said().did.match(text)) or f"did {text.strip()}".lower() in deed.piece.text.lower()
    bouts = [_bout(part, told=told, chance=chance) for part in parts]
    return [Workout(bout=bout, at=deed.at, whom=whom) for whom in deed.eaters for bout in bouts if bout]


def is_the_way_back(piece: Piece, diary: DiaryContext) -> bool:
    """ "And back again", just after exercise. "Back" by itself undoes it, and "ran back" after a walk is a run."""
    if not (diary.fresh and (told := said().way_back.match(piece.plain))) or len(piece.text.split()) == 1:
        return False
    done = [each for name, each in activities().items() if {*key(name).split()} <= {*diary.at_hand}]
    return any(not told["verb"] or told["verb"].lower() in each.did for each in done)


def take_extent(text: str) -> tuple[Extent, str]:
    """And the text without it."""
    found: dict[str, object] = {}
    if duration := said().duration.search(text):
        found["minutes"], text = _minutes(duration) * _ways(duration), text.replace(duration[0], " ", 1)
    if energy := said().energy.search(text):
        found["energy_kcal"], text = number(energy["kcal"]), text.replace(energy[0], " ", 1)
    if distance := said().distance.search(text):
        found, text = found | _distance(distance), text.replace(distance[0], " ", 1)
    for effort, phrase in said().efforts.items():
        if phrase.search(text):
            found["effort"], text = effort, phrase.sub(" ", text)
    return Extent.model_validate(found), text


def _bout(text: str, *, told: bool, chance: float) -> Bout | None:
    """Words that are not of sport count against it, and a verb or a figure for it."""
    names = [name.lower().replace("-", " ") for name in said().sports.findall(text)]
    activity = activity_among(names)
    extent, rest = take_extent(text)
    is_measured = bool(extent.minutes or extent.km or extent.steps or extent.energy_kcal)
    is_told = told or any(name in activities()[activity_names()[name]].did for name in names)
    is_plain = said().of_sport.fullmatch(said().sports.sub(" ", said().did.sub("", rest.strip())))
    if names == ["steps"] and not extent.steps:
        return None
    is_sure = (is_told and is_measured and chance > 1 - LIKELY) or (is_plain and (is_told or is_measured))
    extent = extent.over(names)
    return Bout(activity=activity, **extent.model_dump()) if is_sure or (is_measured and chance > LIKELY) else None


def _ways(figure: re.Match[str]) -> int:
    """A figure before "and back" or "each way" is of one way."""
    return 2 if said().both_ways.search(figure.string, figure.end()) else 1


def _minutes(found: re.Match[str]) -> float:
    if found["clock"]:
        *hours, minutes, seconds = map(int, found["clock"].split(":"))
        is_hours = not hours and minutes < 4  # "in 1:45"
        return minutes * 60 + seconds if is_hours else sum(hours) * 60 + minutes + seconds / 60
    if found["minutes"]:
        return number(found["minutes"])
    return 60 * number(found["hours"]) + 30 * bool(found["and_a_half"]) + int(found["more"] or 0)


def _distance(found: re.Match[str]) -> dict[str, object]:
    count, unit = number(found["count"]) * _ways(found), found["unit"].lower()
    if unit.endswith("steps"):
        steps = count * (1000 if unit.startswith("k") else 1)
        return {"steps": steps, "amount": f"{steps:,.0f} steps"}
    unit = next(name for start, name in said().units.items() if unit.startswith(start))
    return {"km": count * KM_IN[unit], "amount": f"{count:g} {unit.removesuffix('s') if count == 1 else unit}"}
