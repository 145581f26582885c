"""Commands that work on someone's stored plan, outside their chat."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TextIO

from actions.dialogue import SLOT, Dialogue
from actions.errands import Errands
from actions.health.care import must_wait
from actions.plans.checking import checked
from actions.plans.choosing import chosen
from actions.plans.exporting import files_of
from actions.turn import Turn
from actions.wording import words
from bot.commands import store
from engine.datafiles import DataError
from engine.learner import Learner
from engine.library import Library
from engine.store.accounts import Account
from engine.store.directory import named
from engine.store.transcripts import PRIVATE


def export_plan(user: str, ending: str) -> None:
    """What had to change in it goes to standard error."""
    with _turn_of(user, sys.stderr) as turn:
        if must_wait(turn):
            raise DataError(" ".join(turn.health.warning))
        if not (planned := chosen(turn)):
            raise DataError(words("plans.no_plan_for", user=user))
        (file,) = files_of(*checked(turn, planned), [ending])
    sys.stdout.buffer.write(file.content.encode())


def recheck_plans(user: str) -> None:
    """While care is needed no food is named, and the plans are checked when they are next used."""
    with _turn_of(user, sys.stdout) as turn:
        if not must_wait(turn):
            for planned in turn.kitchen.ahead(turn.calendar_day):
                checked(turn, planned)
            if not turn.spoken:
                turn.say("plans.still_fits")


@contextmanager
def _turn_of(user: str, stream: TextIO) -> Iterator[Turn]:
    """A turn with no message. What it says is printed once its kitchen is stored."""
    library, now = Library(), datetime.now().astimezone()
    with store.opened() as database, database.transaction() as connection:
        if not (account := Account.find(connection, named(user))):
            raise DataError(words("plans.nobody", user=user))
        slots = account.conversation(PRIVATE).get("slots", {})
        dialogue = Dialogue.model_validate_json(slots.get(SLOT, "{}"))
        dialogue = dialogue.as_of(now).model_copy(update={"history": dialogue.history})  # whose editions must stay
        learner = Learner(database, library.shared(connection))
        parts = (connection, account, library, learner, now, account.profile(), dialogue, Errands(most=0))
        yield (turn := Turn(*parts, identity=named(user)))
        turn.save()
    for text in filter(None, (each["text"] for each in turn.dispatcher.messages)):
        print(text, file=stream)
