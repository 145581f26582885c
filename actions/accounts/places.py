"""Where someone is signed in, in words. No key is ever told, since a browser's stands for its secret."""

from collections import Counter
from collections.abc import Iterable

from actions.turn import Turn
from actions.wording import WORDING, capitalised, listed, words
from engine.store.accounts import Identity


def channel_name(channel: str) -> str:
    return WORDING.get(f"accounts.on_{channel}", capitalised(channel))


def places(identities: Iterable[Identity]) -> str:
    counts = Counter(each.channel for each in identities)
    return listed(
        words("accounts.several", place=channel_name(channel), count=count) if count > 1 else channel_name(channel)
        for channel, count in counts.items()
    )


def known(turn: Turn) -> list[str]:
    identities = turn.account.identities()
    return [words("accounts.known", places=places(identities))] * (len(identities) > 1)


def exported(turn: Turn) -> list[str]:
    return [each.channel for each in turn.account.identities()]
