"""Signing out. The profile stays whole, and whatever is unlinked starts again as a stranger."""

from collections.abc import Collection

from actions.accounts.codes import ask, can_recover
from actions.accounts.parting import keep_receipts
from actions.accounts.places import channel_name, places
from actions.accounts.statements import AccountTalk, Pending
from actions.reply import ProfileView
from actions.turn import Turn
from actions.wording import listed, quoted, words
from engine.store.accounts import WEB, Identity
from engine.store.codes import Codes
from engine.store.rooms import RoomBox, Rooms


def show_places(turn: Turn) -> None:
    others = _others(turn)
    where = words("accounts.here_and", places=places(others)) if others else words("accounts.only_here")
    turn.utter(f"{where} {words('accounts.recoverable' if can_recover(turn) else 'accounts.unrecoverable')}")


def ask_to_unlink(turn: Turn, talk: AccountTalk) -> None:
    meant = _meant(turn, talk)
    if not meant:
        if talk.channels:
            turn.say("accounts.not_linked", places=listed(map(channel_name, talk.channels), "or"))
        show_places(turn)
    elif meant == turn.account.identities() and not can_recover(turn):
        turn.say("accounts.last_way_in")
    else:
        cancels = not (talk.channels or talk.here) and can_recover(turn)  # whoever is shut out may have made it
        ask(turn, "unlinking", _question(turn, meant, cancels=cancels), Pending(identities=meant, cancels=cancels))


def unlink(turn: Turn, pending: Pending) -> None:
    codes, identities = Codes(turn.connection), pending.identities
    turn.signed_out = turn.identity in identities
    if identities:
        for box in _left(turn, identities):
            Rooms(turn.connection).withdraw(box, turn.account.id, turn.calendar_day)
        keep_receipts(turn, identities, "accounts.signed_out")
        turn.account.remove_identities(identities)
        codes.revoke(person_id=turn.account.id, purpose="link")
        turn.relinked = [turn.account.id]
        turn.reload()
        turn.say("accounts.signed_out" if turn.signed_out else "accounts.unlinked", places=places(identities))
    if pending.cancels:
        codes.revoke(person_id=turn.account.id, purpose="recovery")
        turn.say("accounts.recovery_cancelled")
    if turn.signed_out:
        turn.fields |= {"profile": ProfileView(), "excluded": []}


def _others(turn: Turn) -> list[Identity]:
    return [each for each in turn.account.identities() if each != turn.identity]


def _meant(turn: Turn, talk: AccountTalk) -> list[Identity]:
    """In Telegram, "unlink my Telegram" means this chat, unless there is a second."""
    named = [each for each in _others(turn) if each.channel in talk.channels or not talk.channels]
    return [turn.identity] if talk.here or (not named and turn.identity.channel in talk.channels) else named


def _cut_off(turn: Turn, identities: Collection[Identity]) -> list[RoomBox]:
    """Their rooms in the channels where they would no longer be known."""
    staying = {each.channel for each in turn.account.identities() if each not in identities}
    return [box for box in turn.rooms if box.identity.channel in {each.channel for each in identities} - staying]


def _left(turn: Turn, identities: Collection[Identity]) -> list[RoomBox]:
    """In a messenger they would speak again as a newcomer, beside their old seat. Any browser leads back to one."""
    return [box for box in _cut_off(turn, identities) if box.identity.channel != WEB]


def _question(turn: Turn, meant: list[Identity], *, cancels: bool) -> str:
    left = _left(turn, meant)
    rooms = {"accounts.leaves": left, "accounts.stays": [box for box in _cut_off(turn, meant) if box not in left]}
    lines = [words("accounts.ask_here" if turn.identity in meant else "accounts.ask_unlink", places=places(meant))]
    lines += [words(name, rooms=quoted(box.name for box in boxes)) for name, boxes in rooms.items() if boxes]
    if can_recover(turn):
        lines.append(words("accounts.cancels_too" if cancels else "accounts.recovery_stays"))
    return " ".join([*lines, words("accounts.shall_i")])
