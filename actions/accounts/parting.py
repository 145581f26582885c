"""What a messenger may bring again after a crash must not open a new profile for someone who has gone."""

from collections.abc import Iterable

from actions.turn import Turn
from engine.store.accounts import WEB, Identity
from engine.store.directory import NAMES
from engine.store.receipts import Receipts
from engine.store.transcripts import PRIVATE


def keep_receipts(turn: Turn, parting: Iterable[Identity], farewell: str) -> None:
    """`farewell` names the sentence that answers this very message, if it came by one of those identities."""
    receipts = Receipts(turn.connection)
    for identity in (each for each in parting if each.channel not in (WEB, NAMES)):
        receipts.keep_latest(turn.account.id, identity.channel)
        if identity == turn.identity and turn.message_id:
            receipts.keep(PRIVATE, turn.message_id, farewell)
