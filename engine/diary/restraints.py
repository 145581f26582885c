"""Who may diet, and which goals and advice their health rules out. It is asked at each use, and never stored."""

from collections.abc import Collection, Iterable
from datetime import date

from engine.asks import Leans
from engine.diary.goals import BODY_MEASURES, EXERCISE, WAIST, WEIGHT, Aim
from engine.diary.resolutions import Piece
from engine.food.vocabulary import vocabulary
from engine.health.chart import Chart
from engine.health.facts import Facts
from engine.health.guidelines import Guideline
from engine.health.regimen import Regimen, regimen
from engine.health.signs import signs_of
from engine.health.targets import ENERGY
from engine.people import Profile
from engine.requirements import Requirement

NO_WEIGHT_LOSS = "no weight loss"  # a guideline's key
HEALTHY_BMI = 18.5  # WHO
HEALTHY_WAIST_SHARE = 0.4  # of the height; NICE NG246
USUAL_HEIGHT_CM = 170
ADVISED_MINUTES_A_DAY = 150 / 7  # WHO 2020
FUELS = ("fat_g", "carbohydrate_g", "protein_g")
# Of energy, that is about the 500 kcal which the guideline on weight loss takes off.
MOST_CUT = {ENERGY: 0.25, WAIST: 0.25, **dict.fromkeys(FUELS, 0.5)}


def as_if_dieting(chart: Chart, today: date, symptoms: Iterable[str] = ()) -> Regimen:
    """Whatever the chart says that they want."""
    return regimen(chart.model_copy(update={"body": chart.body.model_copy(update={"goal": "lose"})}), today, symptoms)


def against_dieting(chart: Chart, today: date, symptoms: Iterable[str] = ()) -> Guideline | None:
    """The guideline that would refuse them a target for losing weight."""
    rules = (each.rule for each in as_if_dieting(chart, today, symptoms).applied)
    return next((rule for rule in rules if rule.key == NO_WEIGHT_LOSS), None)


def struggles_with_eating(chart: Chart, today: date, symptoms: Iterable[str] = ()) -> bool:
    return bool(Facts(chart, today, symptoms).matches(signs_of(["eating disorder", "barely eating"])))


def is_a_child(chart: Chart, today: date) -> bool:
    return bool(Facts(chart, today).matches(signs_of(["child"])))


def is_dieting(aim: Aim) -> bool:
    """Keeping a weight counts, since its advice would be to eat less. So does exercise beyond the guideline."""
    if aim.measure == EXERCISE:
        return aim.way == "raise" and (aim.to or 0) > ADVISED_MINUTES_A_DAY
    return (
        aim.way != "raise" if aim.measure in (*BODY_MEASURES, ENERGY) else aim.way == "lower" and aim.measure in FUELS
    )


def against(aim: Aim, chart: Chart, today: date, symptoms: Collection[str] = ()) -> Guideline | None:
    if is_dieting(aim) and (rule := against_dieting(chart, today, symptoms)):
        return rule
    if aim.measure in (*BODY_MEASURES, ENERGY, EXERCISE) or aim.way == "keep":
        return None
    return next((each.rule for each in regimen(chart, today, symptoms).applied if _opposes(each.rule, aim)), None)


def _opposes(rule: Guideline, aim: Aim) -> bool:
    target, bars = rule.targets.get(aim.measure), rule.bars.get(aim.measure, ())
    if aim.way == "raise":
        return "more" in bars or aim.measure in rule.less or bool(target and (target.ceiling or target.ease))
    return "less" in bars or aim.measure in rule.more or bool(target and target.floor and not target.ceiling)


def lowest_target(measure: str, chart: Chart) -> float:
    cm = chart.body.height_cm or USUAL_HEIGHT_CM
    return HEALTHY_BMI * (cm / 100) ** 2 if measure == WEIGHT else HEALTHY_WAIST_SHARE * cm


def is_too_low(aim: Aim, chart: Chart) -> bool:
    is_lowered = aim.measure in BODY_MEASURES and aim.way == "lower"
    return is_lowered and aim.to is not None and aim.to < lowest_target(aim.measure, chart)


def is_too_steep(aim: Aim) -> bool:
    return aim.way == "lower" and (aim.by_share or 0) > MOST_CUT.get(aim.measure, 1)


def still_fitting(
    pieces: list[Piece], profile: Profile, owner: int | None, today: date, symptoms: Collection[str] = ()
) -> list[Piece]:
    """Where eating is a struggle, none is."""
    chart = profile.chart(owner)
    if not pieces or struggles_with_eating(chart, today, symptoms):
        return []
    needs = profile.needs(owner, today)
    allowed = (each for each in pieces if each.foods is None or may_eat(each.foods, needs))
    return [each for each in allowed if not any(against(aim, chart, today, symptoms) for aim in _aims(each))]


def may_eat(foods: Collection[str], needs: Iterable[Requirement]) -> bool:
    """A food that is not known could be anything, and "nuts" could be the walnuts that are ruled out."""
    known = vocabulary()
    ruled_out = [(topic, each.binding) for each in needs for topic in each.ask.ruled_out(known)]
    if not foods:
        return not any(is_binding for _, is_binding in ruled_out)
    return not any(
        topic in known.traces(food) or food in known.kinds(topic) for topic, _ in ruled_out for food in foods
    )


def _aims(piece: Piece) -> list[Aim]:
    leans = (rule.requirement.ask for rule in piece.rules if isinstance(rule.requirement.ask, Leans))
    aims = [Aim(measure=each.measure, way="lower" if each.direction == "less" else "raise") for each in leans]
    return aims + [Aim(measure=ENERGY, way="lower")] * piece.cuts
