"""Storing entries, and reading them back."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby

from actions import phrases as people
from actions.dialogue import Question
from actions.diary import edits, phrases
from actions.diary.allergens import held_in, warn_of_allergens
from actions.diary.cautions import caution
from actions.diary.lines import Line
from actions.reply import LoggedView
from actions.turn import Turn
from actions.wording import bulleted, capitalised, quoted, words
from engine.diary.entries import Entry
from engine.food.names import key
from engine.plans.brief import Mealtime

MOST_WORDS = 150


def store(turn: Turn, lines: Sequence[Line], heading: str) -> range:
    """Returns the ids of those that were stored."""
    for slip in (each for each in lines if each.is_a_slip):
        turn.puzzle("diary.unbelievable", what=phrases.portion(slip.entry))
    lines = [each for each in lines if not each.is_a_slip]
    warn_of_allergens(turn, lines)
    turn.dialogue.diary.bouts |= {each.bout.activity: each.bout for each in lines if each.bout}
    ids = edits.add(turn, [each.entry for each in lines])
    for (owner, day, meal, place), group in groupby(lines, lambda each: _occasion(each.entry)):
        title = words(heading, who=people.for_diner(owner, turn.profile), when=phrases.when(turn, day, meal, place))
        turn.utter(bulleted(title, (_read_back(turn, each) for each in group)))
    caution(turn, [(each.entry, held_in(turn, each)) for each in lines])
    if lines:
        keep_at_hand(turn, turn.account.diary.with_ids(ids))
        eaten = [each for each in lines if each.entry.kind != "uneaten"]
        turn.fields.setdefault("logged", []).extend(_view(turn, each.entry) for each in eaten)
        _ask_about(turn, [each for each in eaten if each.is_unknown])
    return ids


def keep_at_hand(turn: Turn, entries: Sequence[Entry], others: Iterable[Entry] = ()) -> None:
    """So that "that" and "the toast" can be told from talk of a recipe."""
    hand, every = turn.dialogue.diary, [*entries, *others]
    ids, words = (hand.ids, hand.at_hand) if hand.fresh else ((), ())  # of this very message
    hand.ids, hand.at_hand = (*ids, *(each.id for each in entries if each.id)), _words(entries, words)
    hand.fresh, hand.at, hand.of_another = True, turn.at, any(each.owner for each in entries)
    hand.words, hand.today = _words(every, hand.words), _words((e for e in every if e.day == turn.today), hand.today)


def _words(entries: Iterable[Entry], earlier: Sequence[str]) -> tuple[str, ...]:
    named = key(" ".join(map(phrases.every_name, entries))).split()
    return tuple(dict.fromkeys([*named, *earlier]))[:MOST_WORDS]


def _occasion(entry: Entry) -> tuple[int | None, date, Mealtime | None, str | None]:
    return entry.owner, entry.day, entry.meal, entry.place


def _read_back(turn: Turn, line: Line) -> str:
    entry, text = line.entry, capitalised(phrases.portion(line.entry))
    if entry.kind == "uneaten":
        return capitalised(words("diary.not_eaten", food=phrases.name(entry)))
    if phrases.counting_for(turn, entry.owner) == "uncounted":
        return text
    notes = [phrases.of_served(entry)] if entry.left else []
    return f"{text}: {phrases.energy(entry)}" + f" ({'; '.join([*notes, *line.assumed])})" * bool(notes or line.assumed)


def _view(turn: Turn, entry: Entry) -> LoggedView:
    """A carer has the figure, for whatever keeps their records."""
    is_given = entry.owner is not None or phrases.counting_for(turn, None) != "uncounted"
    kcal = entry.energy_kcal and round(entry.energy_kcal, 1) if is_given else None
    return LoggedView(name=entry.name, grams=entry.grams, energy_kcal=kcal, kind=entry.kind)


def _ask_about(turn: Turn, unknown: Sequence[Line]) -> None:
    if unknown:
        is_counted = phrases.counting_for(turn, unknown[0].entry.owner) != "uncounted"
        text = words(
            "diary.what_is" if is_counted else "diary.what_is_uncounted", foods=quoted([unknown[0].entry.said])
        )
        turn.ask(Question(name="food", text=text, answers=(words("diary.skip"),)))
    if unknown[1:]:
        turn.say("diary.not_counted", foods=quoted(each.entry.said for each in unknown[1:]))
