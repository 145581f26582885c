"""Sizing up a meal that was logged, or a food that is fancied, against the day."""

from collections.abc import Iterator, Sequence

from actions.diary import lines, phrases
from actions.diary.allergens import held_in, may_hold, warn_of_allergens
from actions.diary.cautions import caution, on_foods
from actions.diary.statements import Showing
from actions.diary.telling import keep_at_hand
from actions.diary.totals import ends, limited, nutrients_for, standing
from actions.profile.exposure import allergies_to
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.diary.days import total
from engine.diary.entries import Entry
from engine.food.measures import MEASURES
from engine.health.targets import ENERGY, Target

WATCHED = ("sodium_mg", "saturated_fat_g", "sugars_g")
HIGH = 0.4  # of a day's limit, in one meal


def say_of_that(turn: Turn, asked: Showing) -> None:
    if not (foods := _meant(turn, asked)):
        return turn.say("diary.no_entry")
    owner, names = foods[0].owner, capitalised(phrases.names(foods))
    is_counted = phrases.counting_for(turn, owner) != "uncounted"
    told = [*[ENERGY] * is_counted, *nutrients_for(turn, owner, asked.nutrients)]
    if figures := [_figure(turn, foods, each) for each in told if each in asked.nutrients]:
        turn.say("diary.of_that", foods=names, figures=", ".join(figures))
    else:
        _warn_again(turn, foods)
        turn.utter(" ".join(filter(None, _in_proportion(turn, foods))) if is_counted else words("diary.no_counting"))
    return keep_at_hand(turn, foods)


def say_room_for(turn: Turn, text: str) -> None:
    """Energy never rules a food out, but an allergy or a medical rule does."""
    eaten = [(each.entry, held_in(turn, each)) for each in lines.of_foods(turn, text, turn.today)]
    foods = [entry for entry, _ in eaten]
    if facts := allergies_to(turn, (food for _, held in eaten for food in held), [None]):
        turn.say("diary.room_against", facts=facts)
    elif notes := [*on_foods(turn, None, eaten, step=words("diary.leave_out"))]:
        turn.utter(" ".join(notes))
    elif phrases.counting_for(turn, None) == "uncounted":
        turn.say("diary.no_counting")
    else:
        portions, kcal = listed(map(phrases.portion, foods)), phrases.total(ENERGY, total(foods, ENERGY))
        turn.say("diary.room_for", foods=capitalised(portions), kcal=kcal, standing=standing(turn, None, turn.today))
        if facts := allergies_to(turn, (topic for each in foods for topic in may_hold(each)), [None]):
            turn.say("diary.check_first", facts=facts)


def _meant(turn: Turn, asked: Showing) -> list[Entry]:
    diary = turn.account.diary
    foods = [each for each in diary.with_ids(turn.dialogue.diary.ids) if each.kind == "food"]
    if not (asked.words or asked.at.meal) or (
        foods and not (asked.words or asked.at.day) and foods[-1].meal == asked.at.meal
    ):
        return foods
    first, last = asked.at.day or turn.today, asked.at.day or turn.calendar_day
    then = diary.between(foods[0].owner if foods else None, first, last)
    named = [each for each in then if lines.overlap(each, asked.words) > 1][-1:]
    return named if asked.words else [each for each in then if each.kind == "food" and each.meal == asked.at.meal]


def _warn_again(turn: Turn, foods: Sequence[Entry]) -> None:
    """ "Was that ok?" must not get calories alone for an answer, if it was not."""
    if not turn.reading.diary.helpings:
        warn_of_allergens(turn, eaten := [*map(lines.Line, foods)])
        caution(turn, [(each.entry, held_in(turn, each)) for each in eaten])


def _figure(turn: Turn, foods: Sequence[Entry], nutrient: str) -> str:
    figure = f"{MEASURES[nutrient].name} {phrases.total(nutrient, total(foods, nutrient))}"
    share = _shares_of_limits(turn, foods).get(nutrient)
    return words("diary.of_a_limit", figure=figure, share=share) if share else figure


def _shares_of_limits(turn: Turn, foods: Sequence[Entry]) -> dict[str, float]:
    regimen = turn.regimen(foods[0].owner)
    watched = {name: regimen.targets.get(name, Target()) for name in (*WATCHED, *limited(regimen)) if name != ENERGY}
    return {name: total(foods, name).value / most for name, target in watched.items() if (most := ends(target)[1])}


def _in_proportion(turn: Turn, foods: Sequence[Entry]) -> Iterator[str]:
    """No food is called good or bad."""
    owner, eaten = foods[0].owner, total(foods, ENERGY)
    regimen, values = turn.regimen(owner), {"foods": capitalised(phrases.names(foods))}
    if not eaten.value:
        yield words("diary.of_that", **values, figures=phrases.total(ENERGY, eaten))
        return
    yield words("diary.in_all", **values, kcal=phrases.total(ENERGY, eaten), share=eaten.value / regimen.energy.kcal)
    if foods[1:]:
        most = max(foods, key=lambda each: each.energy_kcal or 0)
        yield words("diary.largest", food=phrases.name(most), kcal=phrases.energy(most))
    shares = _shares_of_limits(turn, foods)
    if high := [words("diary.share_of", share=s, name=MEASURES[name].name) for name, s in shares.items() if s >= HIGH]:
        yield words("diary.high_in", shares=listed(high))
    yield standing(turn, owner, foods[0].day)
