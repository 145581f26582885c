"""A change between the present and an earlier self, in words: what went together, and never what caused what."""

from actions.advice import phrases
from actions.advice.keeping import Diarist
from actions.wording import capitalised, listed, words
from engine.diary.goals import EXERCISE
from engine.diary.retrospect.results import Change, Gap, Habit
from engine.food.measures import MEASURES
from engine.health.targets import ENERGY


def subject(change: Change) -> str:
    """As in "beer" and "Friday dinners"."""
    return phrases.meals(change.setting, change.item) if change.subject == "meal" else change.item


def title(change: Change) -> str:
    if change.subject == "meal" and change.measure != ENERGY:
        name = phrases.name(change.measure)
        return words(f"advice.title_nutrient_{change.action}", name=name, item=subject(change))
    name = f"meal_{change.action}" if change.subject == "meal" else change.action
    if (change.subject, change.action) == ("food", "less"):
        name = "smaller" if change.kind == "portion" else "seldom"
    item = subject(change) or phrases.name(EXERCISE)
    return words(f"advice.title_{name}", item=item, other=change.replaced.item if change.replaced else "")


def deed(change: Change) -> str:
    """Of one that helped. The title of a swap is the way back."""
    if change.replaced:
        return words("advice.title_swap", item=change.replaced.item, other=change.item)
    return title(change)


def evidence(diarist: Diarist, change: Change, earlier: str) -> str:
    """`earlier` opens it: "In the weeks you were losing"."""
    effect = phrases.amount(change.measure, change.effect)
    told = diarist.words("evidence", earlier=earlier, contrast=_contrast(diarist, change), effect=effect)
    where = phrases.where(change.setting) if change.subject != "meal" else ""
    return " ".join(filter(None, [told, where, *[words("advice.maybe_unlogged")] * change.maybe_unlogged]))


def _contrast(diarist: Diarist, change: Change) -> str:
    then, now, item = change.then, change.now, subject(change) or phrases.name(EXERCISE)
    if change.replaced:
        was, has = phrases.times(change.replaced.habit.times_a_week), phrases.times(now.times_a_week)
        return diarist.words(f"substituted_{change.subject}", other=change.replaced.item, then=was, item=item, now=has)
    if change.kind in ("formed", "dropped", "frequency") and _often(then) != _often(now):
        is_brief = _often(then).endswith("week")
        name = "began" if _often(then) == phrases.times(0) else "had"
        has = phrases.times(now.times_a_week, briefly=is_brief)
        return diarist.words(f"{name}_{change.subject}", item=item, then=_often(then), now=has)
    kind, was, has = _sizes(change)
    return diarist.words(kind, item=item, then=was, now=has)


def _often(habit: Habit) -> str:
    return phrases.times(habit.times_a_week)


def _sizes(change: Change) -> tuple[str, str, str]:
    """Of one time, by the first figure that both periods have, and otherwise of a week."""
    habits = change.then, change.now
    if change.kind == "length" and all(each.minutes for each in habits):
        kind, sizes = "length", [phrases.amount(EXERCISE, each.minutes or 0) for each in habits]
    elif change.kind == "portion" and change.subject == "food" and all(each.grams for each in habits):
        kind, sizes = "portion", [f"{phrases.roughly(each.grams or 0)} g" for each in habits]
    elif change.kind in ("portion", "intensity") and all(each.times_a_week for each in habits):
        kind = f"size_{change.subject}"
        sizes = [phrases.amount(change.measure, each.weekly / each.times_a_week) for each in habits]
    else:
        kind, sizes = "weekly", [phrases.amount(change.measure, each.weekly) for each in habits]
    return kind, sizes[0], sizes[1]


def gap_subject(gap: Gap) -> str:
    return phrases.name(gap.topic) if gap.topic in MEASURES else gap.topic


def gap_title(gap: Gap) -> str:
    is_counted = gap.action == "less" and gap.topic in (ENERGY, "sugary drinks")
    return words(f"advice.title_{'fewer' if is_counted else gap.action}", item=gap_subject(gap))


def gap_evidence(diarist: Diarist, gap: Gap) -> str:
    amount, target = (f"{phrases.roughly(each)} {gap.unit}" for each in (gap.amount, gap.target))
    source = gap.source or diarist.words("own_target")
    told = diarist.words(f"gap_{gap.action}", amount=amount, target=target, per=gap.per, source=source)
    return " ".join(
        [
            capitalised(told),
            *[words("advice.gap_items", items=listed(map(diarist.word_for, gap.items)))] * bool(gap.items),
        ]
    )
