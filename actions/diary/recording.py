"""What a message says to the diary is recorded first, whatever else it asks for."""

from collections.abc import Iterator
from itertools import groupby

from actions.diary import edits, lines, phrases
from actions.diary.amending import amend
from actions.diary.erasing import ask_to_erase, settle_erasing
from actions.diary.helpings import day_of, lines_of
from actions.diary.intake import mind_intake
from actions.diary.lines import Line
from actions.diary.statements import OwnFood
from actions.diary.telling import store
from actions.diary.totals import standing
from actions.profile.exposure import warn_of_exposure
from actions.profile.table import eater, owners
from actions.statements import Stance
from actions.talk import carry_on
from actions.taste.rated import candidates
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import listed, words
from engine.diary.entries import Entry
from engine.food.names import key


def record_diary(turn: Turn) -> None:
    talk, hand = turn.reading.diary, turn.dialogue.diary
    hand.fresh, hand.maybe, hand.awaits = talk.aside == "disputed", talk.maybe, talk.awaits
    hand.of_the_day = False
    if talk.maybe:
        turn.afterword.append(words("diary.maybe"))
    hand.ahead = talk.ahead or (hand.ahead and turn.intent not in ("request_meal", "start_over"))
    if turn.answered and turn.answered.name == "erasing":
        settle_erasing(turn, turn.answered)
    if talk.erases:
        ask_to_erase(turn, talk.erases.whom)
    for food in talk.own_foods:
        _remember(turn, food)
    if unclear := talk.unclear_date:
        turn.puzzle("diary.which_day", date=unclear)
    for amendment in () if unclear else talk.amendments:
        amend(turn, amendment)
    found = [] if unclear else [*_eaten(turn), *_done(turn)]
    if found:
        store(turn, found, "diary.logged")
        aim_verdicts(turn, [each.entry for each in found])
    if talk.helpings and not turn.exposed:  # someone else may be known by another name
        diners = [each.id for each in turn.profile.diners if any(e.whom or e.we for e in talk.helpings)]
        warn_of_exposure(turn, (term.topic for term in turn.reading.terms(Stance.ATE)), [None, *diners])


def _eaten(turn: Turn) -> Iterator[Line]:
    for (_, whom, we), some in groupby(turn.reading.diary.helpings, lambda each: (each.at, each.whom, each.we)):
        helpings = [*some]
        for owner in [None, *(each.id for each in turn.table)] if we == "all" else _eaters(turn, whom):
            yield from lines_of(turn, helpings, owner)


def _done(turn: Turn) -> Iterator[Line]:
    if turn.reading.diary.returns:
        yield from _way_back(turn)
    for each in turn.reading.diary.workouts:
        yield from (lines.of_bout(turn, each.bout, owner, day_of(turn, each.at)) for owner in _eaters(turn, each.whom))


def _way_back(turn: Turn) -> list[Line]:
    """For each who did the exercise that was last logged."""
    hand = turn.dialogue.diary
    done = [each for each in turn.account.diary.with_ids(hand.ids) if each.item in hand.bouts]
    if not (last := {each.owner: each for each in done if each.item == done[-1].item}):
        turn.puzzle("diary.way_back")
    return [lines.of_bout(turn, hand.bouts[each.item], owner, each.day) for owner, each in last.items()]


def _eaters(turn: Turn, whom: Whom | None) -> list[int | None]:
    return (owners(turn, whom) if whom and whom.plural else []) or [eater(turn, whom)]


def count_as_eaten(turn: Turn) -> None:
    """A recipe that is logged was eaten that day, and one that is taken out again was not."""
    for entry in (each for each in turn.diary_change.removed if each.recipe):
        if (old := turn.opinions.of(entry.recipe or "", entry.owner)).eaten_on == entry.day and not old.stars:
            turn.opinions.revise(old._replace(cooked=max(old.cooked - 1, 0), eaten_on=None))
    for entry in (each for each in _logged(turn) if each.recipe and each.kind == "food"):
        if not (old := turn.opinions.of(entry.recipe or "", entry.owner)).eaten_on or old.eaten_on < entry.day:
            turn.opinions.revise(old._replace(cooked=old.cooked + 1, eaten_on=entry.day), aloud=True)


def round_off(turn: Turn) -> None:
    """After entries are read back: how the day stands."""
    if turn.exposed or turn.dialogue.question:
        return
    if turn.table_changed:
        carry_on(turn)
    elif turn.reading.diary.aside:
        turn.say(f"diary.{turn.reading.diary.aside}")
    elif not turn.spoken:
        turn.puzzle("diary.what")
    else:
        _sum_up(turn, [each for each in _logged(turn) if each.kind == "food"][-1:])
        turn.attach(suggestions=[words("diary.ask_today"), words("diary.ask_meal")])
        for owner in dict.fromkeys(each.owner for each in _logged(turn) if each.kind != "exercise"):
            mind_intake(turn, owner)


def _sum_up(turn: Turn, foods: list[Entry]) -> None:
    parts = [standing(turn, each.owner, each.day) for each in foods if each.day == turn.today]
    if not (turn.dialogue_before.diary.words or turn.reading.leftovers):
        parts += [words("diary.how_to_correct", food=phrases.name(each)) for each in foods if each.item]
    if any(parts):
        turn.utter(" ".join(filter(None, parts)))


def _logged(turn: Turn) -> list[Entry]:
    talk = turn.reading.diary
    ids = (each for span in turn.diary_change.added for each in range(*span))
    return turn.account.diary.with_ids(ids) if talk.helpings or talk.amendments or turn.reading.leftovers else []


def _remember(turn: Turn, food: OwnFood) -> None:
    edits.note(turn, None, **{lines.OWN_FOOD + food.name: food})
    figures = [f"{food.grams:g} g"] if food.grams else []
    figures += [words("diary.kcal", kcal=food.energy_kcal)] * (phrases.counting_for(turn, None) != "uncounted")
    turn.dialogue.diary.words = (*key(food.name).split(), *turn.dialogue.diary.words)
    turn.say("diary.own_food", name=food.name, figures=listed(figures) or food.name)


def aim_verdicts(turn: Turn, entries: list[Entry]) -> None:
    """ "It was lovely" is about the recipe just logged. Said of a banana, it rates nothing."""
    if recipes := [each.recipe for each in entries if each.recipe]:
        turn.dialogue.rated = (recipes[-1],)
    else:
        named = (each for each in turn.reading.verdicts if each.judges and (each.terms or each.place or each.recipe))
        kept = (each for each in named if turn.intent == "rate_meal" or len(candidates(turn, each, ())) == 1)
        turn.reading = turn.reading.model_copy(update={"verdicts": tuple(kept)})
