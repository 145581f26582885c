"""The weekly check-in, for those who ask for it."""

from collections.abc import Callable
from datetime import timedelta

from actions.advice import phrases, pieces
from actions.advice.answering import set_aside_what_no_longer_fits
from actions.advice.concerns import raise_concern
from actions.advice.following import say_how_it_went
from actions.advice.keeping import Diarist
from actions.advice.looking import LookBack
from actions.advice.reviewing import say_trend
from actions.advice.statements import INTENTS
from actions.turn import Turn
from actions.wording import words
from engine.diary.resolutions import CHECK_IN_EVERY, CheckIn, next_due

USUAL_WEEKDAY, USUAL_HOUR = 6, 18
EARLIEST_HOUR, LATEST_HOUR = 7, 21
NO_TIME_FOR_IT = (*INTENTS, "emergency", "exposure", "export_data", "delete_data", "manage_account", "undo")


def set_check_in(turn: Turn) -> None:
    diarist, talk = Diarist(turn, None), turn.reading.advice
    standing = diarist.resolutions.check_in
    if talk.act == "send" and standing:
        _check_in(diarist, standing)
    elif talk.act == "set":
        _opt_in(diarist, standing)
    elif not standing:
        diarist.say("no_check_in")
    elif talk.act == "drop":
        stop(diarist)
    else:
        diarist.say("check_in_is", when=phrases.weekly_time(standing.due))


def stop(diarist: Diarist) -> None:
    diarist.resolve(check_in=None)
    diarist.say("check_in_stopped")


def due(turn: Turn) -> CheckIn | None:
    """It waits while anything is urgent."""
    standing = turn.resolutions[None].check_in if None in turn.resolutions else None
    if not standing or turn.at < standing.due:
        return None
    return None if turn.dialogue.request.alarm_raised or turn.regimen(None).urgent else standing


def with_afterthoughts(act: Callable[[Turn], None]) -> Callable[[Turn], None]:
    """What follows the answer to a private message, whatever it was about."""

    def answer(turn: Turn) -> None:
        act(turn)
        if turn.is_over or not turn.resolutions:
            return
        set_aside_what_no_longer_fits(turn)
        if (standing := due(turn)) and _is_a_quiet_moment(turn):
            _check_in(Diarist(turn, None), standing)

    return answer


def _is_a_quiet_moment(turn: Turn) -> bool:
    dialogue, health = turn.dialogue, turn.health
    is_busy = dialogue.question or dialogue.on_show.repairs or turn.intent in NO_TIME_FOR_IT or turn.is_aside
    return not (
        is_busy or health.warning or health.told or turn.reading.health.bereaved or turn.dialogue_before.alarmed
    )


def _opt_in(diarist: Diarist, standing: CheckIn | None) -> None:
    turn, talk = diarist.turn, diarist.turn.reading.advice
    if diarist.is_harmed_by_figures:
        diarist.say("no_figures")
        return
    weekday, hour = (standing.due.weekday(), standing.due.hour) if standing else (USUAL_WEEKDAY, USUAL_HOUR)
    hour = min(max(hour if talk.hour is None else talk.hour, EARLIEST_HOUR), LATEST_HOUR)
    first = next_due(turn.at, weekday if talk.weekday is None else talk.weekday, hour)
    diarist.resolve(check_in=CheckIn(due=first, channel=turn.identity.channel, key=turn.identity.key))
    diarist.say("check_in_set", when=phrases.weekly_time(first), day=f"{first.day} {first:%B}")


def _check_in(diarist: Diarist, standing: CheckIn) -> None:
    turn = diarist.turn
    if diarist.is_harmed_by_figures:
        diarist.note(check_in=None)
        diarist.say("check_in_ended")
        return
    diarist.note(check_in=standing.after(turn.at))
    ended = (
        min(standing.after(turn.at).due - CHECK_IN_EVERY, turn.at).date() if standing.due <= turn.at else diarist.today
    )
    first = ended - CHECK_IN_EVERY + timedelta(days=1)  # one that comes late still covers its own week
    week = turn.account.diary.between(None, first, diarist.today)
    days = len({each.day for each in week if each.kind == "food"})
    diarist.say("check_in" if days else "check_in_unlogged", days=days, span=(diarist.today - first).days + 1)
    if days:
        _report(LookBack(diarist))
    diarist.say("check_in_how_to_stop")


def _report(look: LookBack) -> None:
    """Advice that was given before and got no answer is not pressed."""
    diarist = look.diarist
    say_trend(look)
    if raise_concern(look):
        return
    say_how_it_went(diarist)
    unanswered = {each.key for each in diarist.resolutions.pieces if not each.answer}
    if new := [each for each in look.advice if each.piece.key not in unanswered][:1]:
        pieces.offer(diarist, new)
        diarist.turn.dialogue.on_show.advice = []  # so that "that advice" is this
        diarist.turn.utter(words("advice.how_to_answer_one"), view="buttons")
