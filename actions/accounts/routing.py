"""What is done about an account, in private and in a room."""

from actions.accounts.codes import can_recover, cancel_codes, give_code, take_code
from actions.accounts.linking import link
from actions.accounts.places import channel_name
from actions.accounts.statements import AccountTalk, Pending
from actions.accounts.unlinking import ask_to_unlink, show_places, unlink
from actions.groups.turn import RoomTurn
from actions.turn import Turn
from engine.store.accounts import WEB
from engine.store.directory import NAMES


def manage_account(turn: Turn) -> None:
    talk = turn.reading.account
    assert talk is not None
    match talk.ask:
        case "link" | "group" if talk.channels == ("another",):
            turn.say("accounts.not_there")
        case "recovery" if not talk.wants_a_code and can_recover(turn):  # a question must not void what is written down
            turn.say("accounts.has_recovery")
        case "link" | "recovery":
            give_code(turn, talk.ask)
        case "code":
            take_code(turn)
        case "lost" if len(turn.account.identities()) > 1:
            ask_to_unlink(turn, AccountTalk(ask="unlink"))
        case "keep":
            turn.say("profile.not_deleted")
        case "enter" | "lost":
            turn.say("accounts.enter")
        case "pairing" | "unclear":
            turn.puzzle(f"accounts.{talk.ask}")
        case "list":
            show_places(turn)
        case "unlink":
            ask_to_unlink(turn, talk)
        case "cancel":
            cancel_codes(turn)
        case "group":
            _explain(turn, "start")


def manage_in_a_room(turn: RoomTurn) -> None:
    """A code that opens a profile was cancelled before the turn began, and is not among the turn's."""
    ask = turn.reading.account and turn.reading.account.ask
    if ask == "group":
        _explain(turn, "invite")
    elif ask == "keep":
        turn.say("profile.not_deleted")
    elif ask != "code":
        turn.utter(turn.for_private("accounts.in_private", who=turn.speaker.name))
    elif turn.codes:
        take_code(turn)


def settle_account(turn: Turn, pending: Pending) -> None:
    """Only a bare yes will do."""
    if turn.intent != "affirm":
        if turn.intent not in ("manage_account", "emergency"):
            turn.say("accounts.not_joined" if pending.digest else "accounts.unchanged")
    elif pending.digest:
        link(turn, pending.digest)
    else:
        unlink(turn, pending)


def _explain(turn: Turn, what: str) -> None:
    channel = turn.identity.channel
    turn.say(f"accounts.{what}_{channel if channel in (WEB, NAMES) else 'messenger'}", place=channel_name(channel))
    turn.say("accounts.instead")
    if channel == WEB:
        turn.fields["points_to"] = "group"
