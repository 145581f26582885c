"""Deleting a whole diary, which waits for a yes."""

from actions import phrases as people
from actions.dialogue import Question
from actions.diary import phrases
from actions.diary.state import AtHand
from actions.leftovers.state import Leftovers
from actions.profile.table import owners
from actions.questions import YES_OR_NO
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import words
from engine.store.diary_imports import WAITING


def ask_to_erase(turn: Turn, whom: Whom | None) -> None:
    diary = turn.account.diary
    kept = [
        each
        for each in owners(turn, whom)
        if diary.count(each) or diary.notes(each) or each in diary.imports.named(WAITING)
    ]
    if not kept:
        return turn.say("diary.none_kept")
    whose, entries = people.possessive(kept[0], turn.profile), phrases.entries(diary.count(kept[0]))
    if turn.dialogue.question:
        return turn.say("diary.stays", whose=phrases.whose(turn, kept[0]))
    text = words("diary.erasing", whose=whose, entries=entries)
    return turn.ask(Question(name="erasing", text=text, answers=YES_OR_NO, owner=kept[0]))


def settle_erasing(turn: Turn, question: Question) -> None:
    if turn.intent == "affirm":
        turn.account.diary.erase(question.owner)
        turn.dialogue.history, turn.leaves_no_step = [], True  # whose steps hold entries
        turn.dialogue.diary, turn.dialogue.leftovers = AtHand(), Leftovers()
        turn.reread_resolutions()
        turn.say("diary.erased", whose=people.possessive(question.owner, turn.profile))
    elif not turn.reading.diary.erases:
        turn.say("profile.not_deleted")
