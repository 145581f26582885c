"""`ladle import diary`: food, exercise, weights and waists into one person's diary and chart."""

import sys
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from rich.prompt import Prompt
from rich.text import Text

from actions.dialogue import MOST_UNDO_STEPS, SLOT, Dialogue, Step
from actions.diary.import_edits import apply, merged
from actions.diary.import_phrases import doubted, faults_in, outcome
from actions.diary.state import DiaryChange
from actions.errands import Errand, Errands
from actions.wording import listed, words
from bot.commands import store
from bot.commands.inputs import check_user, read_paths
from bot.commands.outputs import complain
from bot.progress import Progress
from engine.datafiles import DataError
from engine.health.changes import Change
from engine.importers.diaries.files import read_diary
from engine.importers.diaries.parts import Part, rows_in
from engine.importers.diaries.settling import Answers, answered, doubt_in, with_evidence
from engine.people import Profile
from engine.store.accounts import Account
from engine.store.directory import named
from engine.store.transcripts import PRIVATE

MOST_FAULTS = 50
OPTIONS = {"dates": "--dates", "weight": "--weight-unit", "waist": "--waist-unit"}


def import_diary(paths: Sequence[Path], user: str, answers: Answers) -> bool:
    """Whether every path was a diary, and anything could be used. A new user is created only then."""
    check_user(user)
    found, refused, all_used = read_paths(paths, read_diary, Progress(lambda _: None))
    complain(refused)
    parts = _settled(with_evidence(found), answers)
    if not rows_in(parts):
        complain([each for part in parts for each in part.faults][:MOST_FAULTS])
        raise DataError(words("diary_import.nothing", whose=f"{user}'s"))
    errands = Errands()
    while True:
        try:
            return _store(parts, user, errands) and all_used
        except Errand as errand:  # outside the transaction, which a running server waits for
            errands.run(errand)


def _settled(parts: list[Part], answers: Answers) -> list[Part]:
    parts = answered(parts, answers)
    while doubt := doubt_in(parts):
        if not sys.stdin.isatty():
            options = listed((f"{OPTIONS[doubt.topic]} {each}" for each in doubt.options), "or")
            raise DataError(words("diary_import.no_answer", doubt=doubted(doubt), options=options))
        parts = doubt.settled(parts, Prompt.ask(Text(doubted(doubt)), choices=doubt.options))
    return parts


def _store(parts: Sequence[Part], user: str, errands: Errands) -> bool:
    today = datetime.now().astimezone().date()
    with store.transaction() as connection:
        profile = (account := Account.open(connection, named(user))).profile()
        before, has_plans = profile.chart(), account.kitchens.latest()[1].ahead(today)
        if isinstance(merger := merged(errands, account.diary, parts, before, today), str):
            raise DataError(merger)
        if change := apply(account.diary, merger):
            _leave_step(account, profile, change, [Change.between(before, merger.chart)] if merger.measured else [])
        if merger.measured:
            profile.file(merger.chart)
            account.save_profile(profile)
    complain((faults := faults_in(parts, merger))[:MOST_FAULTS])
    print(*outcome(parts, merger, f"{user}'s", today), sep="\n")
    if merger.removed:
        print(words("diary_import.to_undo", user=user))
    if faults:
        print(words("diary_import.skipped", count=len(faults), most=MOST_FAULTS))
    if has_plans and merger.chart.body != before.body:
        from bot.commands.stored_plans import recheck_plans  # which loads the recipes and the planner

        recheck_plans(user)
    return bool(merger.days or merger.known or merger.outranked or merger.outdated)


def _leave_step(account: Account, profile: Profile, diary: DiaryChange, charts: Sequence[Change]) -> None:
    """In their private chat, so that "undo" takes it back as it does an upload."""
    state = account.conversation(PRIVATE)
    slots = state.get("slots", {})
    dialogue = Dialogue.model_validate_json(slots.get(SLOT, "{}"))
    step = Step(
        added=(),
        removed=(),
        diners=tuple(profile.diners),
        answered=False,
        request=dialogue.request,
        on_show=dialogue.on_show,
        changes=tuple(charts),
        diary=diary,
    )
    dialogue.history = [*dialogue.history, step][-MOST_UNDO_STEPS:]
    account.diary.imports.keep_undoable(dialogue.undoable_imports)
    account.save_conversation(PRIVATE, state | {"slots": slots | {SLOT: dialogue.model_dump_json()}})
