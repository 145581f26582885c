"""Fitting the next meal to the diary: to what is left of the day, and to what is often or was lately eaten."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from actions.diary import phrases
from actions.turn import Turn
from actions.wording import capitalised, words
from engine.advice.search import Search
from engine.asks import Limit, Term
from engine.diary.days import USUAL_DAYS, mealtime_at, next_meal_kcal, remainders, total
from engine.diary.entries import Entry
from engine.food.measures import MEASURES
from engine.food.vocabulary import vocabulary
from engine.health.targets import ENERGY
from engine.requirements import Requirement, Strength

OFTEN_DAYS, MOST_OFTEN = 3, 5
AMPLE_SHARE = 0.5  # of the day's energy: with this much for it, any meal fits

Fit = tuple[list[Requirement], str]  # and what to say of it


def fitted(turn: Turn) -> tuple[Search, str]:
    """The search for the open request, and what to say of how the diary bears on it."""
    if not turn.has_a_diary:
        return turn.search(), ""
    items = turn.account.diary.items(None, turn.today - timedelta(USUAL_DAYS), turn.today)
    often = [item for item, days, _ in sorted(items, key=lambda each: -each[1]) if days >= OFTEN_DAYS]
    today = [item for item, _, last in items if last == turn.today]
    palate = replace(turn.palate(turn.catalogue), often=_terms(often)[:MOST_OFTEN], just_had=_terms(today))
    fits = [] if _is_for_another_day(turn) else [*_fits(turn)]
    requirements = [*turn.requirements, *(each for asked, _ in fits for each in asked)]
    return Search(turn.catalogue, requirements, palate=palate), " ".join(text for _, text in fits)


def _terms(items: Sequence[str]) -> list[Term]:
    topics = (topic for item in items for _, topic in vocabulary().topics_named_in(item))
    return [*map(Term.of, dict.fromkeys(each.name for each in topics if each.facet in ("food", "dish")))]


def _is_for_another_day(turn: Turn) -> bool:
    """Breakfast or lunch that is asked for in the evening is tomorrow's."""
    is_evening = mealtime_at(turn.at.hour) in ("dinner", None)
    return turn.dialogue.diary.ahead or (is_evening and turn.dialogue.request.mealtime in ("breakfast", "lunch"))


def _fits(turn: Turn) -> Iterator[Fit]:
    for owner in (None, *(diner.id for diner in turn.table)):
        entries = turn.account.diary.between(owner, turn.today, turn.today)
        if any(each.kind == "food" for each in entries):
            yield from _within_limits(turn, owner, entries)
            yield from _within_energy(turn, entries) if owner is None else ()


def _within_limits(turn: Turn, owner: int | None, entries: Sequence[Entry]) -> Iterator[Fit]:
    for each in remainders(entries, turn.regimen(owner)):
        left, most = (phrases.amount(each.nutrient, value) for value in (max(each.left, 0), each.most))
        is_sure = not total(entries, each.nutrient).unknown
        name = "diary.limit_spent" if each.is_spent else "diary.limit_left" if is_sure else "diary.limit_unsure"
        text = words(name, whose=phrases.whose(turn, owner), name=MEASURES[each.nutrient].name, left=left, most=most)
        yield [*each.requirements(owner)], text


def _within_energy(turn: Turn, entries: Sequence[Entry]) -> Iterator[Fit]:
    """Only a wish, and none for someone who must not diet."""
    if phrases.counting_for(turn, None) != "counted":
        return
    daily, eaten = turn.regimen(None).energy.kcal, total(entries, ENERGY)
    is_past_lunch = mealtime_at(turn.at.hour) in ("dinner", None) or any(each.meal == "lunch" for each in entries)
    kcal = next_meal_kcal(entries, daily, turn.dialogue.request.mealtime or ("dinner" if is_past_lunch else "lunch"))
    limit, cause = Limit(measure=ENERGY, direction="less", value=kcal), words("diary.rest_of_day")
    wish = Requirement(ask=limit, strength=Strength.WISH, source="guideline", cause=cause)
    is_ample = kcal > AMPLE_SHARE * daily
    name = "diary.fits_any" if is_ample else "diary.fits_floor" if kcal > daily - eaten.value + 10 else "diary.fits"
    name = "diary.fits_unsure" if eaten.unknown and (is_ample or not eaten.value) else name
    yield [] if is_ample else [wish], capitalised(words(name, eaten=phrases.total(ENERGY, eaten), kcal=kcal))
