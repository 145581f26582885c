"""What a message brings or says of a meal's leftovers is recorded first, whatever else it asks for."""

from actions.diary import phrases
from actions.diary.recording import aim_verdicts
from actions.leftovers import asking, correcting, menus, pairing, showing
from actions.leftovers.finding import tray_meant
from actions.leftovers.logging import follow_diary, log, unlog
from actions.leftovers.photos import take_photos
from actions.leftovers.seating import seat
from actions.leftovers.state import Tray
from actions.leftovers.statements import LeftoversTalk
from actions.profile.table import find
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import words

# After these, "the soup" and "2" still mean what is on the tray.
_ASIDES = ("edit_diary", "show_diary", "undo", "thanks", "greet", "help", "affirm", "deny", "unsure", "off_topic")


def record_leftovers(turn: Turn) -> None:
    state, talk, delivery = turn.dialogue.leftovers, turn.reading.leftovers, turn.delivery
    held, state.held, owners = state.held, None, {None, *(each.id for each in turn.profile.diners)}
    state.trays = [each for each in state.trays if each.owner in owners]
    state.last_owner = state.last_owner if state.last_owner in owners else None
    for each in state.trays if turn.diary_change.removed else ():
        follow_diary(turn, each)
    if turn.intent == "emergency":
        return
    earlier = state.at_hand
    if talk and talk.asks:
        turn.say(f"leftovers.{talk.asks}")
    elif talk and talk.at.unclear:
        turn.puzzle("diary.which_day", date=talk.at.unclear)
    elif talk and talk.whom == Whom() and not find(turn, talk.whom):
        turn.puzzle("leftovers.who")
    elif delivery and delivery.photos:
        if tray := take_photos(turn, delivery, talk := talk or LeftoversTalk()):
            _revise(turn, tray, talk)
    elif talk:
        _hear(turn, talk, held)
        _hear_of_others(turn, talk)
    else:
        state.fresh &= turn.intent in _ASIDES
    if earlier and earlier.unconfirmed and state.trays and not any(each is earlier for each in state.trays):
        foods = phrases.names(each.entry for each in earlier.unconfirmed)
        turn.afterword.append(words("leftovers.unconfirmed", foods=foods))
    if state.at_hand and state.at_hand.is_photographed:
        state.last_owner = state.at_hand.owner
    if (delivery and delivery.shots) or state.keys != turn.dialogue_before.leftovers.keys:
        turn.account.sightings.keep_only(state.keys)


def _hear(turn: Turn, talk: LeftoversTalk, held: str | None) -> None:
    state, asked = turn.dialogue.leftovers, turn.answered.name if turn.answered else None
    tray = state.at_hand if state.fresh or talk.answer else None
    if talk.is_unclear:
        turn.dialogue.question, state.held = turn.answered, held
        return turn.puzzle("leftovers.unclear_amount" if asked == "left" else "leftovers.unclear")
    if tray and (talk.swaps or (talk.role == "before" and (held or tray.after))):
        return _turn_round(turn, tray, talk, held)
    if talk.drops:
        return _drop(turn, tray)
    if asked in ("new_meal", "whose") and tray and not talk.leavings:
        return _settle_photo(turn, tray, talk, held)
    if asked == "guesses" and tray and talk == LeftoversTalk(answer=False):
        return asking.for_names(turn, tray)
    if talk.served and not (tray and (tray.is_photographed or asked == "served")):
        return _tell(turn, talk)
    if talk.leavings and not (tray and (asked in ("left", "served", "way") or talk.namings or talk.served)):
        tray = tray_meant(turn, talk)
    tray = tray or menus.new_tray(turn, talk)
    state.take_up(tray)
    _move(turn, tray, talk)
    if talk.role == "after" and tray.before and not tray.is_estimated:
        _was_the_after_photo(turn, tray)
    if talk.served:
        _name(turn, tray, talk, is_of_guesses=asked in ("served", "guesses"))
    return _revise(turn, tray, talk)


def _hear_of_others(turn: Turn, first: LeftoversTalk) -> None:
    """They were served the same. An answer is of the tray at hand, so none follows one that was asked about."""
    for talk in first.others:
        if turn.dialogue.question or talk.whom == Whom() or not talk.says_whose:
            return turn.say("leftovers.several")
        talk = talk.model_copy(update={"served": first.served, "at": first.at})
        if talk.served:
            _tell(turn, talk)
        else:
            turn.dialogue.leftovers.take_up(tray := tray_meant(turn, talk))
            _revise(turn, tray, talk)
    return None


def _tell(turn: Turn, talk: LeftoversTalk) -> None:
    """Of a meal that is named in full, as in "I had soup and bread, but left half the bread"."""
    tray = menus.new_tray(turn, talk)
    named = menus.told(turn, tray, talk.served)
    named = (
        [menus.the_rest_of(turn, tray, each) for each in named] if talk.is_the_rest else menus.once(turn, tray, named)
    )
    tray.courses, tray.is_estimated = named, True
    turn.dialogue.leftovers.take_up(tray)
    for course in () if talk.leavings or talk.is_the_rest else tray.courses:
        course.doubt = "untold"
    _revise(turn, tray, talk)


def _revise(turn: Turn, tray: Tray, talk: LeftoversTalk) -> None:
    for naming in talk.namings:
        correcting.rename(turn, tray, naming)
    pending = [each.model_copy(update={"way": each.way or talk.way}) for each in tray.pending]
    leavings = [*(each for each in pending if each.way), *talk.leavings]
    if turn.delivery and tray.seen and tray.is_estimated:  # "couldn't finish" leaves it to the photo
        leavings = [each for each in leavings if not each.is_vague]
    tray.pending = ()
    if leavings:
        correcting.leave(turn, tray, leavings)
    for course in (each for each in tray.courses if talk.answer and each.is_a_guess):
        course.source = "told"
    if tray.before and not tray.is_estimated:
        return showing.acknowledge(turn, tray)
    if tray.courses and not tray.pending and (turn.delivery or _has_changed(turn, tray)):
        showing.show(turn, tray, turn.delivery.shots if turn.delivery else ())
    if turn.delivery:
        showing.tell_of_the_unseen(turn, tray)
    log(turn, tray)
    if tray.courses and not tray.doubtful:
        tray.before = tray.after = None
    asking.what_is_open(turn, tray)
    aim_verdicts(turn, [each.entry for each in tray.kept if each.entry.id])
    if turn.delivery and tray.seen and not turn.dialogue.question:
        turn.afterword.append(words("leftovers.how_to_correct"))
    elif not (turn.spoken or turn.dialogue.question):
        turn.say("leftovers.unchanged")
    return None


def _has_changed(turn: Turn, tray: Tray) -> bool:
    return tray != turn.dialogue_before.leftovers.at_hand


def _move(turn: Turn, tray: Tray, talk: LeftoversTalk) -> None:
    """The names that came from one meal do not go with the photos to another."""
    was, moved = (tray.owner, tray.day, tray.meal), tray.model_copy()
    menus.place(turn, moved, talk)
    if tray.is_photographed and was != (moved.owner, moved.day, moved.meal):
        unlog(turn, tray)
        menus.place(turn, tray, talk)
        seat(turn, tray, tray.as_corrected)
    menus.place(turn, tray, talk)


def _name(turn: Turn, tray: Tray, talk: LeftoversTalk, *, is_of_guesses: bool) -> None:
    """A list of foods takes the place of the names so far, unless only the guesses were asked about."""
    named = menus.told(turn, tray, talk.served)
    if not is_of_guesses:
        unlog(turn, tray)
    dishes = tray.as_corrected
    if len(named) > 1 and not is_of_guesses:
        tray.courses = []
    tray.is_estimated |= not tray.before
    seat(turn, tray, dishes, named)


def _was_the_after_photo(turn: Turn, tray: Tray) -> None:
    tray.before, tray.after, tray.is_estimated = None, tray.before, True
    seat(turn, tray, ())
    turn.say("leftovers.no_before")


def _turn_round(turn: Turn, tray: Tray, talk: LeftoversTalk, held: str | None) -> None:
    """Only while what was seen in the photos is still kept."""
    before, after = pairing.recalled(turn, held or tray.after), pairing.recalled(turn, tray.before)
    if not (before and before.dishes):
        return turn.say("leftovers.cannot_swap")
    unlog(turn, tray)
    pairing.begin(turn, tray, before, menus.told(turn, tray, talk.served))
    if not after or pairing.pair(turn, tray, before, after, may_swap=False):
        _revise(turn, tray, LeftoversTalk())
    return None


def _settle_photo(turn: Turn, tray: Tray, talk: LeftoversTalk, held: str | None) -> None:
    """One that did not go with the before photo, or went with several."""
    sighting = pairing.recalled(turn, held)
    theirs = pairing.waiting_for(turn, talk) if turn.answered and turn.answered.name == "whose" else []
    if sighting and theirs:
        menus.place(turn, theirs[0], talk)
        if pairing.complete(turn, theirs[0], sighting, is_after=True):
            _revise(turn, theirs[0], LeftoversTalk())
    elif talk.answer is False:
        tray.is_estimated = True
        asking.what_is_open(turn, tray)
    elif sighting and sighting.dishes:
        new = menus.new_tray(turn, talk)
        pairing.begin(turn, new, sighting, menus.told(turn, new, talk.served))
        showing.acknowledge(turn, new)
    else:
        turn.say("leftovers.send_again")


def _drop(turn: Turn, tray: Tray | None) -> None:
    """What is in the diary stays there."""
    state = turn.dialogue.leftovers
    if tray and any(each.entry.id for each in tray.kept):
        for course in tray.kept:
            course.is_dropped, course.doubt = not course.entry.id, None
        tray.before, tray.after, tray.pending = None, None, ()
    elif tray:
        state.trays, state.fresh = state.trays[:-1], False
    turn.say("leftovers.dropped")
