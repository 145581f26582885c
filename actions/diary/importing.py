"""A diary that is sent as a file. What is sure goes in at once, and the rest waits in the store for an answer."""

from collections.abc import Sequence

from actions import phrases as people
from actions.dialogue import Question
from actions.diary.edits import note_import
from actions.diary.import_edits import apply, merged
from actions.diary.import_phrases import doubted, faults_in, outcome
from actions.diary.import_statements import QUESTION, ImportTalk
from actions.profile.table import owner_of
from actions.turn import Turn
from actions.wording import bulleted, some_of, words
from engine.diary.days import counting
from engine.importers.diaries.merging import Merger
from engine.importers.diaries.parts import Part, rows_in
from engine.importers.diaries.settling import LEAVE_OUT, Doubt, answered, apart, doubt_in, with_evidence
from engine.importers.faults import Fault
from engine.store.diary_imports import WAITING

MOST_WAITING_ROWS = 30_000
MOST_FAULTS = 10


def record_import(turn: Turn) -> None:
    talk, found = turn.reading.importing, turn.delivery.diary if turn.delivery else []
    if found:
        _take(turn, talk or ImportTalk(), found)
    elif talk:
        _go_on(turn, talk)
    elif turn.answered and turn.answered.name == QUESTION and turn.intent not in ("undo", "emergency", "delete_data"):
        turn.afterword.append(words("diary_import.waiting"))


def _take(turn: Turn, talk: ImportTalk, found: Sequence[Part]) -> None:
    owner, again = owner_of(turn, talk.whom), apart(found)[1]
    earlier = _waiting(turn).get(owner, [])
    parts = [*(each for each in earlier if each not in again), *answered(with_evidence(found), talk.answers)]
    _store(turn, owner, with_evidence(parts), had_waiting=bool(earlier))
    _ask(turn)


def _go_on(turn: Turn, talk: ImportTalk) -> None:
    owner, parts = next(iter(_waiting(turn).items()), (None, []))
    if not (doubt := doubt_in(parts)):
        turn.say("diary_import.nothing_waits")
    elif (answer := _answer(doubt, talk)) in (*doubt.options, LEAVE_OUT):
        if answer == LEAVE_OUT:
            turn.say("diary_import.dropped")
        _store(turn, owner, doubt.settled(parts, answer), had_waiting=True)
    _ask(turn)


def _answer(doubt: Doubt, talk: ImportTalk) -> str:
    if talk.place:
        return dict(enumerate([*doubt.options, LEAVE_OUT], 1)).get(talk.place, "")
    orders = [each.order for each in doubt.datings if each.day.month == talk.month]
    return orders[0] if len(orders) == 1 else talk.answers.get(doubt.topic, "")


def _store(turn: Turn, owner: int | None, parts: Sequence[Part], *, had_waiting: bool) -> None:
    (sure, waiting), chart, standing = apart(parts), turn.profile.chart(owner), turn.standing
    merger: Merger | str = words("diary_import.too_many_waiting", most=MOST_WAITING_ROWS)
    if rows_in(waiting) <= MOST_WAITING_ROWS:
        merger = merged(turn.errands, turn.account.diary, sure, chart, turn.calendar_day)
    if isinstance(merger, str):
        turn.say("diary_import.too_many", cause=merger)
        return
    note_import(turn, apply(turn.account.diary, merger, [each.model_dump(mode="json") for each in waiting]))
    if merger.measured:
        turn.profile.file(merger.chart)
        turn.table_changed |= turn.standing != standing
    if rows_in(sure) or not (waiting or had_waiting):
        turn.utter(" ".join(outcome(sure, merger, people.possessive(owner, turn.profile), turn.calendar_day)))
    _report(turn, faults_in(sure, merger))
    if not waiting and (merger.days or (had_waiting and merger.known)):
        _offer(turn, merger)


def _offer(turn: Turn, merger: Merger) -> None:
    """Losing weight is not brought up with anyone whom it could harm."""
    chart = merger.chart
    if turn.intent == "ask_advice":
        return
    if chart.owner is None and counting(chart, turn.calendar_day) == "counted":
        question = words("diary_import.ask_why" if len(chart.weigh_ins) > 1 else "diary_import.ask_advice")
        turn.say("diary_import.next", question=question)
        turn.attach(suggestions=[question])
    else:
        turn.say("diary_import.next_plain")


def _ask(turn: Turn) -> None:
    doubt = next(filter(None, map(doubt_in, _waiting(turn).values())), None)
    turn.dialogue.import_waits = doubt is not None
    if doubt and turn.dialogue.question:
        turn.afterword.append(words("diary_import.waiting"))
    elif doubt:
        text = f"{doubted(doubt)} {words(f'diary_import.ask_{doubt.topic}')}"
        answers = tuple(words(f"diary_import.answer_{each}") for each in (*doubt.options, LEAVE_OUT))
        turn.ask(Question(name=QUESTION, text=text, answers=answers))


def _waiting(turn: Turn) -> dict[int | None, list[Part]]:
    stored = turn.account.diary.imports.named(WAITING)
    return {owner: [*map(Part.model_validate, parts)] for owner, parts in stored.items()}


def _report(turn: Turn, faults: Sequence[Fault]) -> None:
    if faults:
        lines = some_of([f"{each.place}: {each.cause}" for each in faults], MOST_FAULTS)
        turn.utter(bulleted(words("diary_import.faults"), lines))
