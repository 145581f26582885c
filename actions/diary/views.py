"""The diary, for a channel to draw."""

from collections.abc import Sequence
from datetime import date

from actions import phrases as people
from actions.diary import phrases
from actions.diary.totals import ends, nutrients_for
from actions.health.views import attach_chart
from actions.plans.phrases import day as long_day
from actions.reply import ChartView, DiaryView, EntryView, PointView, RangeView
from actions.turn import Turn
from actions.wording import capitalised, counted, words
from engine.diary.days import total
from engine.diary.entries import Entry
from engine.food.measures import MEASURES
from engine.health.targets import ENERGY, Target


def day_view(turn: Turn, owner: int | None, day: date, entries: Sequence[Entry]) -> DiaryView:
    counts = phrases.counting_for(turn, owner) != "uncounted"
    totals = {each: total(entries, each) for each in [*[ENERGY] * counts, *nutrients_for(turn, owner, ())]}
    return DiaryView(
        date=day,
        who=None if owner is None else people.person(owner, turn.profile),
        entries=[
            EntryView(**each._asdict() | ({} if counts else {ENERGY: None}), text=capitalised(phrases.portion(each)))
            for each in entries
            if each.kind != "uneaten"
        ],
        totals={name: round(each.value, 1) for name, each in totals.items()},
        targets={name: _range(turn, owner, name) for name in totals},
        missing_nutrients=[name for name, each in totals.items() if each.unknown],
    )


def attach_days(turn: Turn, owner: int | None, entries: Sequence[Entry], asked: Sequence[str]) -> None:
    """A day with no such figure is a gap."""
    nutrient = next(iter(asked), ENERGY)
    days = sorted({each.day for each in entries if each.kind == "food" and not total([each], nutrient).unknown})
    if len(days) < 2 or phrases.counting_for(turn, owner) == "uncounted":
        return
    values = [round(total((each for each in entries if each.day == day), nutrient).value, 1) for day in days]
    name, target = capitalised(MEASURES[nutrient].name), _range(turn, owner, nutrient)
    low, high = (phrases.amount(nutrient, end(values)) for end in (min, max))
    chart = ChartView(
        kind="bars",
        title=words("diary.chart", name=name),
        unit=MEASURES[nutrient].unit,
        points=[PointView(date=day, value=value) for day, value in zip(days, values, strict=True)],
        low=target.min,
        high=target.max,
        summary=words(
            "diary.chart_summary",
            name=name,
            days=counted(len(days), "day"),
            last=long_day(days[-1]),
            low=low,
            high=high,
        ),
    )
    attach_chart(turn, chart)


def _range(turn: Turn, owner: int | None, nutrient: str) -> RangeView:
    regimen = turn.regimen(owner)
    if nutrient == ENERGY:
        is_a_budget = phrases.counting_for(turn, owner) == "counted"
        return RangeView(min=regimen.energy.kcal, max=regimen.energy.kcal if is_a_budget else None)
    least, most = ends(regimen.targets.get(nutrient, Target()))
    return RangeView(min=least, max=most)
