"""What the language pipeline is told of photos and of the tray at hand."""

from actions.diary.phrases import every_name
from actions.leftovers.statements import LeftoversContext
from actions.turn import Turn
from engine.food.names import key
from engine.leftovers.kinds import called


def leftovers_context(turn: Turn) -> LeftoversContext:
    state, photos = turn.dialogue.leftovers, turn.delivery.photos if turn.delivery else 0
    if not (tray := state.at_hand):
        return LeftoversContext(photos=photos)
    names = [every_name(each.entry) for each in tray.courses]
    names += [word for each in tray.courses for word in called(each.entry.item)]
    return LeftoversContext(
        photos=photos,
        fresh=state.fresh and (tray.is_photographed or bool(tray.doubtful)),
        guesses=state.fresh and bool(tray.unconfirmed),
        waits=any(each.waits for each in state.trays),
        dishes=len(tray.courses) * tray.is_photographed,
        words=tuple(dict.fromkeys(key(" ".join(names)).split())),
    )
