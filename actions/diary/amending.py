"""Correcting, moving and removing entries."""

from dataclasses import replace
from datetime import timedelta

from actions.diary import edits, lines, phrases
from actions.diary.lines import Line, overlap
from actions.diary.statements import Amendment, Moment, Target
from actions.diary.telling import keep_at_hand, store
from actions.profile.table import eater, owners
from actions.turn import Turn
from actions.wording import words
from engine.diary.days import mealtime_at
from engine.diary.entries import CHAT, Entry
from engine.diary.exercise import KM_IN, Bout, Extent, activities
from engine.diary.foods import find_foods, foods_in, read_amount, reweighed
from engine.diary.served import as_served, leaving
from engine.food.names import key
from engine.food.vocabulary import vocabulary

RECENT_DAYS = 7
MOST_REMOVED = 60  # so that the step that undoes it stays small


def amend(turn: Turn, amendment: Amendment) -> None:
    entries = _meant(turn, amendment.target)
    if amendment.foods and amendment.target == Target():
        entries = _named(turn, amendment.foods, entries)
    if not entries:
        turn.puzzle("diary.no_entry")
    elif len(entries) > MOST_REMOVED:
        turn.puzzle("diary.too_many", count=len(entries))
    elif fewer := _fewer(entries[0], amendment.count):
        _replace(turn, entries[:1], [Line(fewer)], amendment)
    elif amendment.removes:
        _remove(turn, entries)
    elif amendment.sort:
        _replace(turn, entries, [_of_a_sort(turn, each, amendment.sort) for each in entries], amendment)
    elif amendment.share:
        _replace(turn, entries, [lines.part_of(Line(each), amendment.share) for each in entries], amendment)
    elif not (amendment.foods or amendment.amount or amendment.extent):
        _replace(turn, entries, [*map(Line, entries)], amendment)
    elif len(likeliest := _likeliest(entries, amendment)) > 1:
        keep_at_hand(turn, entries)
        turn.puzzle("diary.which_entry", names=phrases.names(likeliest, "or"), first=phrases.name(likeliest[0]))
    elif new := changed(turn, as_served(likeliest[0]), amendment):
        _replace(turn, likeliest, [_less(each, likeliest[0].left) for each in new], amendment)
    else:
        keep_at_hand(turn, entries)
        turn.puzzle("diary.cannot_change", food=phrases.name(likeliest[0]))


def _meant(turn: Turn, target: Target) -> list[Entry]:
    """Of one food, the entry at hand, or else the latest."""
    diary, at = turn.account.diary, target.at
    at_hand = diary.with_ids([target.id] if target.id else turn.dialogue.diary.ids)
    if target.unknown:
        return [each for each in at_hand if each.energy_kcal is None][:1]
    if not target.words and at == Moment():
        return at_hand[-1:] if target.last else at_hand
    first, last = (at.day, at.day) if at.day else (turn.today - timedelta(RECENT_DAYS), turn.calendar_day)
    recent = [each for owner in owners(turn, target.whom) for each in diary.between(owner, first, last)]
    near = [each for each in at_hand if at.day in (None, each.day) and not target.whom]
    found = [each for each in (*recent, *near) if at.meal in (None, each.meal)]
    if target.words:
        best = max(reversed(found), key=lambda each: overlap(each, target.words), default=None)
        others = [word for word in target.words if best and not overlap(best, [word])]
        more = (
            _meant(turn, target.model_copy(update={"words": tuple(others)}))
            if 0 < len(others) < len(target.words)
            else []
        )
        if not more and target.words[-1] in others and any(each.known for each in find_foods(target.words[-1])):
            return []  # "the burger bun" is not the burger
        return [best, *(each for each in more if each != best)] if best and overlap(best, target.words) else []
    return [*{e.id: e for e in found if (e.day, e.owner) == (found[-1].day, found[-1].owner)}.values()]


def _named(turn: Turn, foods: str, at_hand: list[Entry]) -> list[Entry]:
    """ "Make that 4 rotis" is about today's rotis, though something else was logged since."""
    items = {each.found.food.item for each in find_foods(foods) if each.found and each.amount.is_said}
    earlier = [each for each in turn.account.diary.between(None, turn.today, turn.today) if each.item in items]
    return at_hand if any(each.item in items for each in at_hand) else earlier[-1:] or at_hand


def _likeliest(entries: list[Entry], amendment: Amendment) -> list[Entry]:
    """ "It was three" is about what was counted, and "that was skimmed milk" about the milk."""
    if amendment.foods:
        scores = [overlap(each, key(amendment.foods).split()) for each in entries]
        return [each for each, score in zip(entries, scores, strict=True) if score == max(scores)]
    if amendment.extent and not amendment.extent.energy_kcal:
        return [each for each in entries if each.kind == "exercise"] or entries[-1:]
    unit = getattr(read_amount(amendment.amount), "unit", None)
    alike = [each for each in entries if getattr(read_amount(each.amount), "unit", "?") == unit]
    counted = [each for each in alike or entries if each.amount.partition(" ")[0] not in ("", "1")]
    return counted or alike or entries


def _fewer(entry: Entry, count: float | None) -> Entry | None:
    """Without "one of the coffees", if there were more."""
    amount = read_amount(entry.amount) if count else None
    if not (amount and count and amount.times > count and not amount.is_mass):
        return None
    return reweighed(entry, replace(amount, count=amount.times - count))


def _of_a_sort(turn: Turn, entry: Entry, sort: str) -> Line:
    """Only what held the thing is named afresh, so the tea beside gluten-free toast stays tea."""
    was = {food for each in find_foods(entry.said) for food in foods_in(each)}
    found = [*lines.of_foods(turn, f"{entry.amount} {sort} {entry.said}", entry.day)] if entry.said else []
    is_changed = len(found) == 1 and (was - {*found[0].foods} or found[0].entry.name != entry.name)
    return found[0] if is_changed else Line(entry)


def _less(line: Line, left: float | None) -> Line:
    """Where some was left, a correction is of what was served."""
    return line if left is None else line._replace(entry=leaving(line.entry, left))


def changed(turn: Turn, entry: Entry, amendment: Amendment) -> list[Line]:
    if entry.kind == "exercise":
        is_timed = amendment.amount.isdigit() and not entry.amount  # so a bare figure can only be its minutes
        extent = Extent(minutes=float(amendment.amount)) if is_timed else amendment.extent
        return _redone(turn, entry, extent) if extent else []
    if amendment.foods:
        return _other_foods(turn, entry, amendment.foods)
    is_a_total = not entry.item and amendment.amount.isdigit()  # whose only amount is its energy
    if amendment.extent or is_a_total:
        kcal = amendment.extent.energy_kcal if amendment.extent else float(amendment.amount)
        figures = {
            name: value * kcal / entry.energy_kcal
            for name, value in entry.nutrients.items()
            if kcal and entry.energy_kcal
        }
        return [Line(entry._replace(energy_kcal=kcal, nutrients=figures))] if kcal else []
    new = (amount := read_amount(amendment.amount)) and reweighed(entry, amount)
    return [Line(new)] if new else []


def _other_foods(turn: Turn, entry: Entry, text: str) -> list[Line]:
    """Without an amount of its own, a food takes that of the one it replaces."""
    mentions, found = find_foods(text), [*lines.of_foods(turn, text, entry.day)]
    if len(found) == 1 and _is_a_part(found[0], entry):
        return [*lines.of_foods(turn, words("diary.made_with", food=phrases.portion(entry), part=text), entry.day)]
    if len(found) == 1 and mentions[0].amount.is_said and _is_named_in_short(found[0].entry, entry):
        return [Line(reweighed(entry, mentions[0].amount) or found[0].entry)]
    if len(found) != 1 or mentions[0].amount.is_said:
        return found
    is_vague = entry.grams and "serving" in entry.amount
    is_alike = _is_alike(found[0].entry, entry)  # a serving of crisps weighs far less than one of chips
    amount = f"{entry.grams:g} g" if is_vague and is_alike else entry.amount
    return [*lines.of_foods(turn, f"{amount} {text[mentions[0].start :]}", entry.day)]


def _is_named_in_short(entry: Entry, other: Entry) -> bool:
    """As a chicken sandwich is, in "I had two sandwiches"."""
    return entry.item == other.item and {*key(entry.said).split()} < {*key(other.said).split()}


def _is_alike(entry: Entry, other: Entry) -> bool:
    """As oat milk and milk are."""
    return entry.item.split()[-1:] == other.item.split()[-1:]


def _is_a_part(line: Line, entry: Entry) -> bool:
    """As skimmed milk is of a flat white."""
    kinds = {each.found.food.kind for each in find_foods(line.entry.said) if each.found}
    dishes = (each for each in find_foods(entry.said) if each.found and each.found.food.kind not in kinds)
    held = {trace for each in dishes for food in foods_in(each) for trace in vocabulary().traces(food)}
    return not _is_alike(line.entry, entry) and line.entry.item.split()[-1] in held


def _redone(turn: Turn, entry: Entry, extent: Extent) -> list[Line]:
    """What is not said again stays as it was."""
    if entry.item not in activities():
        return []
    count, _, unit = entry.amount.partition(" ")
    km = {"km": float(count) * KM_IN[unit]} if unit in KM_IN else {}
    told = turn.dialogue.diary.bouts.get(entry.item)
    is_that_one = told and (told.amount, round(told.duration_minutes, 1)) == (entry.amount, entry.minutes)
    stored = Extent(minutes=None if extent.steps else entry.minutes, amount=entry.amount, **km)
    kept = (told if told and is_that_one else stored).model_dump(exclude={"activity"})
    return [
        lines.of_bout(
            turn, Bout(activity=entry.item, **kept | extent.model_dump(exclude_defaults=True)), entry.owner, entry.day
        )
    ]


def _replace(turn: Turn, old: list[Entry], new: list[Line], amendment: Amendment) -> None:
    to, placed = amendment.to, []
    for line, was in zip(new, [*old, *old[-1:] * len(new)], strict=False):
        by_clock = mealtime_at(to.hour) if to.hour and was.meal != "snack" else None
        meal = (to.meal or by_clock or was.meal) if was.kind != "exercise" else None
        owner = eater(turn, amendment.whom) if amendment.whom else was.owner
        entry = line.entry._replace(day=to.day or was.day, meal=meal, place=to.place or was.place, owner=owner)
        placed.append(line._replace(entry=entry._replace(source=CHAT)))
    others = [each for each in turn.account.diary.with_ids(turn.dialogue.diary.ids) if each not in old]
    if not any(each.is_a_slip for each in placed):
        edits.remove(turn, old)
    keep_at_hand(turn, others if len(others) < len(turn.dialogue.diary.ids) else [])
    store(turn, placed, "diary.corrected")


def _remove(turn: Turn, entries: list[Entry]) -> None:
    edits.remove(turn, entries)
    keep_at_hand(turn, turn.account.diary.with_ids(turn.dialogue.diary.ids))
    meal = entries[0].meal if len({each.meal for each in entries}) == 1 else None
    turn.say("diary.removed", what=phrases.names(entries), when=phrases.when(turn, entries[0].day, meal))
