"""Short phrases for results, bodies, targets and guidelines."""

from collections.abc import Iterable, Sequence
from datetime import date

from actions.wording import WORDING, capitalised, counted, listed, words
from engine.food.measures import MEASURES
from engine.health.chart import Body, Chart, DailyLimit, Dated
from engine.health.claims import CLINICIAN, OWN
from engine.health.conditions import conditions, medicines
from engine.health.guidelines import guidelines
from engine.health.matching import Applied
from engine.health.series import SERIES, WAIST, Series
from engine.health.targets import ENERGY, Target
from engine.health.weights import KG_IN
from engine.labs.catalogue import lab_tests
from engine.labs.results import Range, Told
from engine.labs.settling import Doubt

LB_IN_A_STONE = 14
MOST_NAMED = 4  # results, where they are only mentioned


def number(value: float) -> str:
    return f"{value:,.10g}"


def amount(nutrient: str, value: float) -> str:
    measure = MEASURES[nutrient]
    return f"{number(round(value, measure.digits))} {measure.unit}"


def nutrient_names(nutrients: Iterable[str]) -> str:
    return listed(MEASURES[each].name for each in nutrients)


def test_name(told: Told) -> str:
    return lab_tests()[told.test].name if told.test else ""


def titled(name: str) -> str:
    """At the start of a line, unless it has capitals of its own, as eGFR does."""
    return capitalised(name) if name.partition(" ")[0].islower() else name


def figure(told: Told) -> str:
    """As in "<5 µg/L", "7.1%" and "positive"."""
    if told.value is None:
        return told.finding or ""
    unit = told.unit or ""
    return f"{told.bound or ''}{number(told.value)}{'' if unit in ('', '%') else ' '}{unit}"


def result(told: Told) -> str:
    return f"{test_name(told)} {figure(told)}".strip()


def day(when: date) -> str:
    return f"{when.day} {when:%B %Y}"


def ends(normal: Range) -> str:
    name = "labs.up_to" if not normal.low else "labs.from" if normal.high is None else "labs.between"
    return words(name, low=number(normal.low or 0), high=number(normal.high or 0))


def doubted(doubt: Doubt) -> str:
    return words(f"labs.doubt_{doubt.gap}", name=titled(test_name(doubt.told)), figure=figure(doubt.told))


def weight(kg: float, unit: str | None) -> str:
    """As in "82.4 kg", "180 lb" and "13 st 2 lb"."""
    lb = round(kg / KG_IN["lb"], 1)
    stone, lb = divmod(lb, LB_IN_A_STONE) if unit == "stone" else (0, lb)
    return words(f"weight.{unit or 'kg'}", kg=round(kg, 1), lb=round(lb, 1), stone=int(stone))


def size(value: float, unit: str | None) -> str:
    """A weight, or a waist if the unit is a length."""
    if unit and unit in WAIST.sizes:
        length = round(value / WAIST.sizes[unit], 1)
        return words("weight.one_inch" if (length, unit) == (1, "in") else f"weight.{unit}", length=length)
    return weight(value, unit)


def dated(measured: Dated, unit: str | None) -> str:
    return words("labs.dated", figure=size(measured[1], unit), day=day(measured[0]))


def measurement(series: Series, measured: Dated, unit: str) -> str:
    """Among other facts, where a length could be a height."""
    return words(f"weight.a_{series.name}", dated=dated(measured, unit))


def _with_kg(kg: float, unit: str | None) -> str:
    in_kg = weight(kg, "kg")
    return in_kg if unit in ("kg", None) else words("weight.in_kg_too", weight=weight(kg, unit), kg=in_kg)


def body(told: Body, today: date) -> list[str]:
    age, activity = told.age_years(today), f"health.activity_{told.activity}"
    facts = [
        age is not None and words("health.age" if age >= 2 else "health.months", years=int(age), months=int(age * 12)),
        told.sex,
        told.height_cm and f"{told.height_cm:.0f} cm",
        told.weight_kg and _with_kg(told.weight_kg, told.weight_unit),
        words(activity) if activity in WORDING else told.activity,
        told.goal and words(f"health.goal_{told.goal}"),
    ]
    return [fact for fact in facts if isinstance(fact, str)]


def daily_limits(limits: Sequence[DailyLimit]) -> list[str]:
    """A floor and a ceiling of one figure are a target."""
    directions: dict[DailyLimit, list[str]] = {}
    for limit in limits:
        directions.setdefault(limit.model_copy(update={"direction": "less"}), []).append(limit.direction)
    return [_daily_limit(limit, ways) for limit, ways in directions.items()]


def _daily_limit(limit: DailyLimit, directions: list[str]) -> str:
    measure = MEASURES[limit.nutrient]
    bound = f"{number(limit.value)} {measure.unit}{'' if limit.nutrient == ENERGY else f' {measure.name}'}"
    bound = bound if len(directions) > 1 else words(f"phrases.limit_{directions[0]}", figure=bound)
    told = words("health.daily_per_kg" if limit.per_kg else "health.daily", amount=bound)
    return words("health.prescribed", limit=told) if limit.prescribed else told


def condition_names(chart: Chart) -> list[str]:
    return [conditions()[key].name for key in chart.conditions]


def medicine_names(chart: Chart) -> list[str]:
    return [medicines()[key].name for key in chart.medicines]


def facts(chart: Chart, today: date) -> list[str]:
    """All but its results and weigh-ins."""
    weeks = chart.weeks_pregnant(today)
    dated = {conditions()["pregnancy"].name: words("health.weeks", weeks=round(weeks))} if weeks else {}
    taking = [words("health.taking", medicines=listed(medicine_names(chart)))] * bool(chart.medicines)
    hiding = [words("care.hiding")] * bool(chart.hides_energy)
    named = [dated.get(name, name) for name in condition_names(chart)]
    return [*body(chart.body, today), *named, *taking, *daily_limits(chart.limits), *hiding]


def contents(chart: Chart, today: date) -> list[str]:
    results = chart.results
    return [
        *facts(chart, today),
        *(each for series in SERIES.values() for each in _measurements(series, chart)),
        *(map(result, results) if len(results) <= MOST_NAMED else [counted(len(results), "result")]),
    ]


def _measurements(series: Series, chart: Chart) -> list[str]:
    """One that is the present weight is told with the body."""
    if len(all_dated := series.of(chart)) > 1:
        return [counted(len(all_dated), series.noun)]
    unsaid = [each for each in all_dated if series is WAIST or each[1] != chart.body.weight_kg]
    return [measurement(series, each, series.unit_of(chart)) for each in unsaid]


def about(rule: str) -> str:
    """What a bound or a requirement is there for."""
    if rule in (CLINICIAN, OWN):
        return words(f"health.{rule}")
    return guidelines()[rule].about if rule else words("health.reference")


def causes(applied: Iterable[Applied]) -> str:
    return listed(cause for each in applied for cause in each.causes)


def seek_care(urgent: Sequence[Applied], whom: str = "", *, briefly: bool = False) -> str:
    """After first aid it is said briefly, since "food won't put it right" would contradict that."""
    why = [] if briefly else [each.rule.says for each in urgent]
    return " ".join([words("health.seek_care", whom=whom, causes=causes(urgent)), *why])


def guidance(applied: Sequence[Applied]) -> str:
    """What the guidelines for one cause say, and on what grounds."""
    rules = [each.rule for each in applied]
    bases = [
        words(
            "health.source" if rule.evidence == "none" else "health.basis", source=rule.source, evidence=rule.evidence
        )
        * bool(rule.when)
        for rule in rules
    ]
    sentences = [
        rule.says + basis * (basis != after) for rule, basis, after in zip(rules, bases, [*bases[1:], ""], strict=True)
    ]
    return words("health.guidance", causes=titled(causes(applied)), says=" ".join(sentences))


def target(nutrient: str, wanted: Target) -> str:
    return f"{MEASURES[nutrient].name} {daily_target(nutrient, wanted)}"


def daily_target(nutrient: str, wanted: Target) -> str:
    """As in "at most 2,300 mg (920 mg a meal)". An upper intake level, which food hardly reaches, is not named."""
    ceiling = wanted.ceiling if wanted.ceiling and wanted.ceiling.rule else None
    least = wanted.floor.daily if wanted.floor else wanted.aim
    if ceiling:
        most = amount(nutrient, ceiling.daily)
        a_meal = words("health.a_meal", amount=amount(nutrient, ceiling.meal)) if ceiling.meal is not None else ""
        if wanted.floor:
            return words("health.between", least=amount(nutrient, wanted.floor.daily), most=most) + a_meal
        return words("health.at_most", amount=most) + a_meal
    if wanted.ease and (wanted.weight < 0 or not least):
        return words("health.under", amount=amount(nutrient, wanted.ease))
    if wanted.weight < 0 or not least:
        return words("health.little" if wanted.weight < 0 else "health.steady")
    if wanted.ease and wanted.ease > least:
        return words("health.between", least=amount(nutrient, least), most=amount(nutrient, wanted.ease))
    return words("health.at_least" if wanted.floor or wanted.weight else "health.about", amount=amount(nutrient, least))
