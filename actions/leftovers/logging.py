"""Keeping the diary and the tray at hand in step."""

from actions.diary import edits, phrases
from actions.diary.lines import Line
from actions.diary.telling import keep_at_hand, store
from actions.leftovers.state import Course, Leftovers, Tray
from actions.turn import Turn
from actions.wording import words
from engine.diary.entries import CHAT, Entry
from engine.diary.served import as_served, leaving


def log(turn: Turn, tray: Tray) -> None:
    """Whatever has a name and an amount, and is not in the diary just so already."""
    stored = {each.id: each for each in turn.account.diary.with_ids(_ids(tray))}
    ready = [each for each in tray.kept if not (each.is_a_guess or each.doubt)]
    new = [(each, entry) for each in ready if _differs(entry := _eaten(tray, each), stored.get(each.entry.id))]
    old = [stored[each.entry.id] for each, _ in new if each.entry.id in stored]
    dropped = [stored[each.entry.id] for each in tray.courses if each.is_dropped and each.entry.id in stored]
    edits.remove(turn, [*old, *dropped])
    if dropped:
        turn.say("diary.removed", what=phrases.names(dropped), when=phrases.when(turn, tray.day, tray.meal))
    lines = [Line(entry, course.assumed, course.foods) for course, entry in new]
    for (course, entry), number in zip(
        new, store(turn, lines, "diary.corrected" if old else "diary.logged"), strict=False
    ):
        course.entry = entry._replace(id=number)
    turn.dialogue.diary.fresh = False
    if entries := turn.account.diary.with_ids(_ids(tray)):
        keep_at_hand(turn, entries)


def unlog(turn: Turn, tray: Tray) -> None:
    """The diary is then as it was before the photos came."""
    borrowed = [each.borrowed for each in tray.courses if each.borrowed]
    stored = turn.account.diary.with_ids(_ids(tray))
    edits.remove(turn, [each for each in stored if each not in borrowed])
    edits.add(turn, [each for each in borrowed if each not in stored])
    for course in tray.courses:
        course.entry, course.borrowed = course.entry._replace(id=None), None


def follow_diary(turn: Turn, tray: Tray) -> None:
    """After its entries have been corrected, moved or removed as any others may be."""
    removed, ids = turn.diary_change.removed, (each for span in turn.diary_change.added for each in range(*span))
    added = turn.account.diary.with_ids(ids) if turn.reading.diary.amendments else []
    successors = dict(zip((each.id for each in removed), [*added, *[None] * len(removed)], strict=False))
    for course in (each for each in tray.courses if each.entry.id in successors):
        if entry := successors[course.entry.id]:
            course.entry, course.left, course.assumed, course.foods = entry, entry.left, (), ()
            tray.owner, tray.day, tray.meal = entry.owner, entry.day, entry.meal or tray.meal
        else:
            course.is_dropped = True


def restore_trays(turn: Turn, earlier: Leftovers) -> list[str]:
    """For an undo. What was seen in a photo is not brought back, so words must stand in for the other one."""
    turn.dialogue.leftovers = state = earlier.model_copy(deep=True, update={"fresh": True, "held": None}).as_of(turn.at)
    turn.account.sightings.keep_only(state.keys)
    tray = state.at_hand
    return [words("leftovers.unlogged")] * bool(tray and tray.kept and not any(each.entry.id for each in tray.kept))


def _ids(tray: Tray) -> list[int]:
    return [each.entry.id for each in tray.courses if each.entry.id]


def _eaten(tray: Tray, course: Course) -> Entry:
    entry = course.entry
    if course.source != "logged":
        entry = entry._replace(owner=tray.owner, day=tray.day, meal=tray.meal)
    return (as_served(entry) if course.left is None else leaving(entry, course.left))._replace(source=CHAT)


def _differs(entry: Entry, stored: Entry | None) -> bool:
    return not stored or entry._replace(source=stored.source) != stored
