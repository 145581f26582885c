"""What the language pipeline is told of photos and of the tray at hand."""

from datetime import timedelta

from actions.diary.phrases import every_name
from actions.leftovers.statements import LeftoversContext
from actions.turn import Turn
from engine.food.names import key
from engine.leftovers.kinds import called

STILL_TOLD = timedelta(hours=1)  # after which "I ate the soup" is of another meal than the one that was told of


def leftovers_context(turn: Turn) -> LeftoversContext:
    state, photos = turn.dialogue.leftovers, turn.delivery.photos if turn.delivery else 0
    if not (tray := state.at_hand):
        return LeftoversContext(photos=photos)
    is_just_told = turn.dialogue.diary.fresh and abs(turn.at - tray.at) < STILL_TOLD
    fresh = state.fresh and (tray.is_photographed or bool(tray.doubtful) or is_just_told)
    waits = any(each.waits for each in state.trays)
    if not (fresh or waits or tray.is_photographed):
        return LeftoversContext(photos=photos)
    names = [name for each in tray.courses for name in (every_name(each.entry), *called(each.entry.item))]
    return LeftoversContext(
        photos=photos,
        fresh=fresh,
        last=tray.last if fresh and not tray.doubtful else None,
        guesses=bool(tray.unconfirmed),
        waits=waits,
        dishes=len(tray.courses) * tray.is_photographed,
        words=tuple(dict.fromkeys(key(" ".join(names)).split())),
    )
