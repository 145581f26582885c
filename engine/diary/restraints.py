"""Which goals and advice a person's health rules out. It is asked at each use, so it holds for what was set earlier."""

from collections.abc import Collection, Iterable
from datetime import date

from engine.asks import Leans
from engine.diary.goals import BODY_MEASURES, EXERCISE, Aim
from engine.diary.resolutions import WEIGHT, Piece
from engine.health.chart import Chart
from engine.health.guidelines import Guideline
from engine.health.regimen import regimen
from engine.health.targets import ENERGY

NO_WEIGHT_LOSS, EATING_DISORDER = "no weight loss", "eating disorder"  # keys of guidelines
HEALTHY_BMI = 18.5  # WHO
USUAL_HEIGHT_CM = 170
MOST_ENERGY_CUT = 0.25  # about the 500 kcal that the guideline on weight loss takes off


def against_dieting(chart: Chart, today: date, symptoms: Iterable[str] = ()) -> Guideline | None:
    """The guideline that would refuse them a target for losing weight."""
    wishing = chart.model_copy(update={"body": chart.body.model_copy(update={"goal": "lose"}), "limits": ()})
    rules = (each.rule for each in regimen(wishing, today, symptoms).applied)
    return next((rule for rule in rules if rule.key == NO_WEIGHT_LOSS), None)


def against(aim: Aim, chart: Chart, today: date, symptoms: Iterable[str] = ()) -> Guideline | None:
    """Keeping a weight counts as dieting, since its advice would be to eat less."""
    if aim.measure in (*BODY_MEASURES, ENERGY):
        return None if aim.way == "raise" else against_dieting(chart, today, symptoms)
    if aim.measure == EXERCISE or aim.way == "keep":
        return None
    direction, opposed = ("more", "less") if aim.way == "raise" else ("less", "more")
    rules = (each.rule for each in regimen(chart, today, symptoms).applied)
    return next(
        (e for e in rules if direction in e.bars.get(aim.measure, ()) or aim.measure in getattr(e, opposed)), None
    )


def lowest_target_kg(chart: Chart) -> float:
    return HEALTHY_BMI * ((chart.body.height_cm or USUAL_HEIGHT_CM) / 100) ** 2


def is_too_low(aim: Aim, chart: Chart) -> bool:
    return (aim.measure, aim.way) == (WEIGHT, "lower") and aim.to is not None and aim.to < lowest_target_kg(chart)


def is_too_steep(aim: Aim) -> bool:
    return (aim.measure, aim.way) == (ENERGY, "lower") and (aim.by_share or 0) > MOST_ENERGY_CUT


def still_fitting(pieces: list[Piece], chart: Chart, today: date, symptoms: Collection[str] = ()) -> list[Piece]:
    """With an eating disorder, none is."""
    if not pieces or any(each.rule.key == EATING_DISORDER for each in regimen(chart, today, symptoms).applied):
        return []
    return [each for each in pieces if not any(against(aim, chart, today, symptoms) for aim in _aims(each))]


def _aims(piece: Piece) -> list[Aim]:
    leans = (rule.requirement.ask for rule in piece.rules if isinstance(rule.requirement.ask, Leans))
    aims = [Aim(measure=each.measure, way="lower" if each.direction == "less" else "raise") for each in leans]
    return aims + [Aim(measure=ENERGY, way="lower")] * piece.cuts
