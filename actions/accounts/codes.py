"""Making, taking and cancelling codes."""

from actions.accounts.statements import Pending
from actions.dialogue import Question
from actions.questions import YES_OR_NO
from actions.turn import Turn
from actions.wording import words
from engine.store.codes import LIFETIMES, PERSONAL, Codes, Purpose


def give_code(turn: Turn, purpose: Purpose) -> None:
    """It is a paragraph by itself, so that it is easy to copy."""
    codes, lifetime = Codes(turn.connection), LIFETIMES[purpose]
    replaced = codes.revoke(person_id=turn.account.id, purpose=purpose)
    turn.fields["code"] = code = codes.issue(purpose, turn.account.id)
    turn.say(f"accounts.{purpose}_code", minutes=lifetime and lifetime.seconds // 60)
    turn.utter(code)
    turn.utter(" ".join([words(f"accounts.{purpose}_caution"), *[words("accounts.replaced")] * bool(replaced)]))


def take_code(turn: Turn) -> None:
    """A yes is asked for even in an empty chat, since all that is told there later would be seen too."""
    grant = next(filter(None, map(Codes(turn.connection).find, turn.codes)), None)
    if not grant:
        turn.say("accounts.no_such_code")
    elif grant.purpose not in PERSONAL:
        turn.say(f"accounts.{grant.purpose}_typed")
    elif grant.person_id == turn.account.id:
        turn.say(f"accounts.own_{grant.purpose}")
    else:
        ask(turn, "linking", words(f"accounts.ask_{grant.purpose}"), Pending(digest=grant.digest))


def cancel_codes(turn: Turn) -> None:
    """A link code is cancelled at once, since another is had for the asking."""
    had_one = Codes(turn.connection).revoke(person_id=turn.account.id, purpose="link")
    if had_one:
        turn.say("accounts.link_cancelled")
    if can_recover(turn):
        ask(turn, "unlinking", words("accounts.ask_cancel"), Pending(cancels=True))
    elif not had_one:
        turn.say("accounts.no_code")


def holds_a_code(turn: Turn) -> bool:
    return any(Codes(turn.connection).holds(turn.account.id, purpose) for purpose in PERSONAL)


def can_recover(turn: Turn) -> bool:
    return Codes(turn.connection).holds(turn.account.id, "recovery")


def ask(turn: Turn, name: str, text: str, pending: Pending) -> None:
    """In place of any question that the rest of the message raised, all of which err on the strict side."""
    turn.dialogue.question = Question(name=name, text=text, answers=YES_OR_NO, account=pending)
