"""How a day stands against its targets."""

from collections.abc import Sequence
from datetime import date

from actions.diary import phrases
from actions.health.guidance import moved
from actions.turn import Turn
from actions.wording import capitalised, words
from engine.diary.days import total
from engine.diary.entries import Entry
from engine.food.measures import MEASURES
from engine.health.regimen import Regimen
from engine.health.targets import ENERGY, Target

BASICS = ("protein_g", "carbohydrate_g", "fat_g", "fibre_g", "sodium_mg")
MOST_NUTRIENTS = 8
NEARLY_KCAL = 50


def standing(turn: Turn, owner: int | None, day: date) -> str:
    """The day's energy. Only someone who may diet is told what is left, and nobody that they are over."""
    entries, counting = turn.account.diary.between(owner, day, day), phrases.counting_for(turn, owner)
    if counting == "uncounted" or all(each.kind != "food" or each.energy_kcal is None for each in entries):
        return ""
    eaten, need = total(entries, ENERGY), turn.regimen(owner).energy.kcal
    values = {"eaten": phrases.total(ENERGY, eaten), "kcal": need, "when": phrases.when(turn, day)}
    if counting == "needs" or day != turn.today:
        return words("diary.needs" if counting == "needs" else "diary.day_total", **values)
    if (left := need - eaten.value) < NEARLY_KCAL:
        return f"{words('diary.against', **values, left='')} {words('diary.reached')}"
    return words("diary.against", **values, left="" if eaten.unknown else words("diary.left", kcal=round(left, -1)))


def nutrients_for(turn: Turn, owner: int | None, asked: Sequence[str]) -> list[str]:
    """Where nothing is counted, a medical limit still is."""
    regimen = turn.regimen(owner)
    if phrases.counting_for(turn, owner) == "uncounted":
        asked = () if owner is None else asked  # a carer may need a child's carbohydrate
        return [each for each in dict.fromkeys([*asked, *limited(regimen)]) if each != ENERGY]
    return (
        [each for each in asked if each != ENERGY]
        if asked
        else [*dict.fromkeys([*moved(regimen), *BASICS])][:MOST_NUTRIENTS]
    )


def ends(target: Target) -> tuple[float | None, float | None]:
    least = target.floor.daily if target.floor else target.aim
    return least, target.ceiling.daily if target.ceiling and target.ceiling.rule else target.ease


def against_target(entries: Sequence[Entry], nutrient: str, regimen: Regimen) -> str:
    least, most = ends(target := regimen.targets.get(nutrient, Target()))
    if most and (not least or target.weight < 0 or MEASURES[nutrient].better == "less" or nutrient in limited(regimen)):
        bound = words("diary.most", most=phrases.amount(nutrient, most))
    else:
        bound = words("diary.aim", aim=phrases.amount(nutrient, least)) if least else ""
    figure = phrases.total(nutrient, total(entries, nutrient))
    return capitalised(words("diary.nutrient", name=MEASURES[nutrient].name, figure=figure, target=bound))


def limited(regimen: Regimen) -> list[str]:
    return [name for name, target in regimen.targets.items() if target.ceiling and target.ceiling.rule]
