"""What a tap means in this turn: the intent and the reading that words to the same effect would have."""

from dataclasses import dataclass
from functools import singledispatch
from typing import Any, get_args

from actions import phrases
from actions.advice import checking_in
from actions.advice.pieces import tap_key
from actions.advice.statements import AdviceTalk, Response
from actions.diary.phrases import names
from actions.diary.statements import Amendment, DiaryTalk, Target
from actions.groups.statements import GroupTalk, Move, Pointer
from actions.groups.turn import RoomTurn
from actions.health.form_state import LabForm
from actions.health.statements import Gap
from actions.plans.phrases import meal
from actions.plans.statements import Edit, PlanTalk
from actions.profile.known import facts
from actions.statements import DialMove, Forget, Meaning, Reading, Verdict
from actions.taps import kinds, reaching, standing
from actions.taps.stale import NotInPrivate, Stale
from actions.turn import Turn
from actions.wording import words
from engine.store.accounts import WEB
from engine.taste.opinions import MIDDLING_STARS

__all__ = ["Stale", "Tapped", "tapped"]

_SHOWING = {
    "plan": "show_plan",
    "shopping": "shopping_list",
    "health": "show_labs",
    "profile": "show_profile",
    "decision": "show_decision",
    "diary": "show_diary",
}


@dataclass(frozen=True)
class Tapped:
    text: str  # for the transcript
    meaning: Meaning | None = None  # without one, the text is read as if it had been typed


def tapped(turn: Turn, tap: kinds.Tap) -> Tapped:
    """It readies the dialogue too. No `Meaning` holds a yes or a no, so none can answer the open question."""
    turn.is_aside = not tap.is_told
    if not tap.is_told:
        turn.dialogue.question = None  # so that the reply says nothing of it
    return _meaning(tap, turn)


def _as(text: str, intent: str, **reading: Any) -> Tapped:
    return Tapped(text, Meaning(intent=intent, reading=Reading(**reading)))


@singledispatch
def _meaning(tap: kinds.Tap, turn: Turn) -> Tapped:
    """Of a `Join` or a `Leave`. The other kinds follow."""
    return _as(words(f"taps.{tap.kind}"), "greet" if tap.kind == "join" else "leave_group")


@_meaning.register
def _say(tap: kinds.Say, turn: Turn) -> Tapped:
    if tap.answers in (repairs := standing.repairs(turn)):
        return _as(tap.text, "choose", positions=(repairs.index(tap.answers) + 1,))
    if isinstance(turn, RoomTurn) and (offer := standing.concessions(turn).get(tap.answers or "")):
        if offer.seat != turn.seat_id:
            raise Stale("groups.theirs_to_accept", who=turn.name(offer.seat))
        accepting = Move(kind="backs", at=Pointer(recipe=offer.position.subject.recipe))
        return _as(tap.text, "negotiate", group=GroupTalk(moves=(accepting,)))
    if not tap.answers or tap.answers != standing.question(turn):
        if tap.answers and tap.answers not in standing.subjects(turn):
            raise Stale("taps.unanswerable")
        turn.dialogue.question = None
    if tap.recipe:
        reaching.single_out(turn, tap.recipe)
        turn.dialogue.on_show.servings = tap.servings or turn.dialogue.on_show.servings
    if tap.recipe and tap.text == words("plans.ask_list"):  # these words alone mean a plan's list, if there is one
        return _as(tap.text, "shopping_list", refers=True)
    return Tapped(tap.text)


@_meaning.register
def _open(tap: kinds.Open, turn: Turn) -> Tapped:
    return _as(words("taps.open", title=reaching.single_out(turn, tap.recipe, within_menu=True)), "show_recipe")


@_meaning.register
def _peek(tap: kinds.Peek, turn: Turn) -> Tapped:
    text, when = (
        words("taps.open", title=reaching.single_out(turn, tap.recipe)),
        reaching.when_planned(turn, tap.recipe),
    )
    return _as(text, "show_recipe", servings=tap.servings, group=GroupTalk(when=when))


@_meaning.register
def _rate(tap: kinds.Rate, turn: Turn) -> Tapped:
    text = words("taps.rate", stars=phrases.stars(tap.stars), title=reaching.title_of(turn, tap.recipe))
    if tap.stars > MIDDLING_STARS:
        reaching.refuse_if_ruled_out(turn, tap.recipe)
    if turn.dialogue.question and turn.dialogue.question.verdict:  # which may be a diner's, and of another meal
        turn.dialogue.question = None
    return _as(text, "rate_meal", verdicts=(Verdict(recipe=tap.recipe, stars=tap.stars, in_figures=True),))


@_meaning.register
def _vote(tap: kinds.Vote, turn: Turn) -> Tapped:
    move = Move(kind=tap.stance, at=Pointer(recipe=tap.recipe))
    talk = GroupTalk(when=reaching.candidacy(turn, tap.recipe), moves=(move,))
    return _as(words(f"taps.{tap.stance}", title=turn.title(tap.recipe)), "negotiate", group=talk)


@_meaning.register
def _settle(tap: kinds.Settle, turn: Turn) -> Tapped:
    talk = GroupTalk(when=reaching.candidacy(turn, tap.recipe), closes=Pointer(recipe=tap.recipe))
    return _as(words("taps.settle", title=turn.title(tap.recipe)), "negotiate", group=talk)


@_meaning.register(kinds.Swap)
@_meaning.register(kinds.Pin)
def _edit(tap: kinds.Swap | kinds.Pin, turn: Turn) -> Tapped:
    edit: Edit = "another" if tap.kind == "swap" else "pin" if tap.pinned else "unpin"
    talk = PlanTalk(when=(reaching.planned_meal(turn, tap.date, tap.slot),), edit=edit)
    return _as(words(f"taps.{edit}", meal=meal(tap.date, tap.slot)), "change_plan", plan=talk)


@_meaning.register
def _tick(tap: kinds.Tick, turn: Turn) -> Tapped:
    reaching.widen_to_whole(turn)
    return _as(words("taps.tick"), "shopping_list", plan=PlanTalk(item=(tap.food, tap.ticked)))


@_meaning.register
def _look(tap: kinds.Look, turn: Turn) -> Tapped:
    if tap.at in ("health", "profile", "diary"):
        _only_in_private(turn)
    turn.dialogue.form = LabForm(asked=[*get_args(Gap)])
    of_recipes = reaching.widen_to_whole(turn) and tap.at == "shopping"
    return _as(words(f"taps.look_{tap.at}"), _SHOWING[tap.at], refers=of_recipes, group=GroupTalk(only_looks=True))


@_meaning.register
def _forget(tap: kinds.Forget, turn: Turn) -> Tapped:
    _only_in_private(turn)
    if not (fact := next((each for each in facts(turn) if each.key == tap.fact), None)):
        raise Stale("taps.no_fact")
    return _as(words("taps.forget", fact=fact.text), "inform", statements=(Forget(fact=fact.key),))


@_meaning.register
def _unlog(tap: kinds.Unlog, turn: Turn) -> Tapped:
    _only_in_private(turn)
    if not (entries := turn.account.diary.with_ids([tap.entry])):
        raise Stale("diary.tap_gone")
    talk = DiaryTalk(amendments=(Amendment(target=Target(id=tap.entry), removes=True),))
    return _as(words("diary.tap_unlog", what=names(entries)), "edit_diary", diary=talk)


@_meaning.register
def _dial(tap: kinds.Dial, turn: Turn) -> Tapped:
    _only_in_private(turn)
    return _as(words("taps.dial", setting=phrases.dial(tap.to - 1)), "inform", dial=DialMove(to=tap.to - 1))


@_meaning.register
def _answer(tap: kinds.Answer, turn: Turn) -> Tapped:
    _only_in_private(turn)
    known = {tap_key(owner, piece): piece for owner, each in turn.resolutions.items() for piece in each.pieces}
    if tap.advice not in known:
        raise Stale("advice.gone")
    talk = AdviceTalk(responses=(Response(answer=tap.answer, key=tap.advice),))
    return _as(words(f"advice.button_{tap.answer}", title=known[tap.advice].title), "answer_advice", advice=talk)


@_meaning.register
def _check_in(tap: kinds.CheckIn, turn: Turn) -> Tapped:
    """It would close an open question, so it waits for the answer."""
    if not checking_in.due(turn) or turn.dialogue.question or turn.dialogue.alarmed:
        raise Stale("advice.not_due")
    return _as(words("advice.check_in_tap"), "set_check_in", advice=AdviceTalk(act="send"))


@_meaning.register
def _dismiss(tap: kinds.Dismiss, turn: Turn) -> Tapped:
    """Elsewhere the platform says who is in a chat, and they would stay in it without counting."""
    if not (isinstance(turn, RoomTurn) and turn.box.identity.channel == WEB and turn.room.organiser == turn.seat_id):
        raise Stale("web.only_organiser_takes_out")
    if tap.seat == turn.seat_id or all(each.id != tap.seat for each in turn.room.members):
        raise Stale("web.no_such_member")
    return _as(words("web.take_out", who=turn.name(tap.seat)), "leave_group", group=GroupTalk(dismissed=tap.seat))


def _only_in_private(turn: Turn) -> None:
    if isinstance(turn, RoomTurn):
        raise NotInPrivate("taps.private")
