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
    names = [every_name(each.entry) for each in tray.courses]
    names += [word for each in tray.courses for word in called(each.entry.item)]
    is_just_told = turn.dialogue.diary.fresh and abs(turn.at - tray.at) < STILL_TOLD
    fresh = state.fresh and (tray.is_photographed or bool(tray.doubtful) or is_just_told)
    return LeftoversContext(
        photos=photos,
        fresh=fresh,
        last=tray.last if fresh and not tray.doubtful else None,
        guesses=bool(tray.unconfirmed),
        waits=any(each.waits for each in state.trays),
        dishes=len(tray.courses) * tray.is_photographed,
        words=tuple(dict.fromkeys(key(" ".join(names)).split())),
    )
