"""Talk of health in a room. It counts, and is never repeated: it is recorded by a private turn that nobody hears."""

from dataclasses import fields

from actions import phrases
from actions.advice.goals import mind_low_figure
from actions.dialogue import Dialogue, Question
from actions.groups.naming import bring_in, guests_announced, seats_of
from actions.groups.statements import TABLE
from actions.groups.turn import RoomTurn
from actions.health.care import raise_emergency
from actions.health.charting import record_health
from actions.health.statements import HealthTalk
from actions.questions import YES_OR_NO
from actions.statements import Reading
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import words
from engine.groups.seats import HOUSE
from engine.health.changes import Change
from engine.health.chart import Chart
from engine.health.targets import ENERGY
from engine.people import Profile

_TOLD = ("named", "measured", "builds", "limits")


def record_health_aside(turn: RoomTurn) -> None:
    talk = turn.reading.health
    told = HealthTalk(**{name: getattr(talk, name) for name in _TOLD}, whom=talk.whom)
    told = told.model_copy(update={"named": tuple(each for each in talk.named if each.stance == "has")})
    told = _without_low_figures(turn, told)
    if told.owners or told.limits or turn.reports or talk.unread:
        _warn(turn, told)
        own = {name: tuple(each for each in getattr(told, name) if _is_own(turn, each.whom)) for name in _TOLD}
        record_health(_aside(turn, turn.own_profile(turn.account.id), told.model_copy(update=own)))
        for whom in filter(None, {*told.owners, *(each.whom for each in told.limits)}):
            bring_in(turn, whom)
        _vouch(turn, told)
        if not turn.health.warning:
            has_results = talk.measured or talk.unread or turn.reports
            turn.utter(turn.for_private("groups.results" if has_results else "groups.health", who=turn.speaker.name))
    elif talk.forgets or any(each.stance == "denies" for each in talk.named):
        _unsay(turn, talk)
    elif turn.intent == "request_meal" and (supposed := [each.key for each in talk.named if each.key]):
        turn.deciding().supposed += supposed
        turn.say("groups.supposed")
    elif turn.intent == "request_plan" and (supposed := [each.key for each in talk.named if each.key]):
        turn.health.supposed[None] = supposed
        turn.say("group_plans.supposed")
    if turn.intent == "emergency":
        raise_emergency(turn)
    turn.publish()


def _without_low_figures(turn: RoomTurn, told: HealthTalk) -> HealthTalk:
    """A day's energy that is too little for anyone is warned of and not kept. The room's profile has no charts."""
    energy = [e for e in told.limits if (e.limit.nutrient, e.limit.direction) == (ENERGY, "less")]
    refused = [each for each in energy if not each.limit.prescribed and mind_low_figure(turn, None, each.limit.value)]
    if not refused and (asked := turn.reading.advice.kcal_a_day) is not None:
        mind_low_figure(turn, None, asked)
    return told.model_copy(update={"limits": tuple(each for each in told.limits if each not in refused)})


def _warn(turn: RoomTurn, told: HealthTalk) -> None:
    """By what this message says alone, or an alarm would give away what was told before."""
    record_health(stranger := _aside(turn, Profile(), told))
    aid = [each.rule.first_aid for owner in stranger.health.told for each in stranger.regimen(owner).applied]
    if stranger.health.warning:
        turn.health.warning += filter(None, aid)
    if stranger.health.warning and turn.intent != "emergency":
        turn.health.warning.append(turn.for_private("groups.seek_care", who=turn.speaker.name))
        turn.health.urgent = stranger.health.urgent
        turn.attach(urgent=stranger.health.urgent)


def _vouch(turn: RoomTurn, told: HealthTalk) -> None:
    """What is said of anyone but the speaker holds in this room, whoever has a record of it, and stays off theirs."""
    said = [
        *((each.whom, Chart().supposing([each.key])) for each in told.named if each.key),
        *((each.whom, Chart(limits=(each.limit,))) for each in told.limits),
    ]
    for whom, chart in said:
        for owner in (each for each in _owners(turn, whom) if each != turn.seat_id):
            turn.room.hearsay[owner] = Change(added=chart, removed=Chart()).applied_to(
                turn.room.hearsay.get(owner, Chart())
            )


def _unsay(turn: RoomTurn, talk: HealthTalk) -> None:
    """Only its owner or a carer takes back what the room was told; or the organiser, where it was said of all."""
    for each in (each for each in talk.named if each.stance == "denies"):
        for owner in _owners(turn, each.whom):
            heard = turn.room.hearsay.get(owner, Chart())
            may = (
                turn.room.organiser == turn.seat_id
                if owner == HOUSE
                else turn.room.seat(owner).answers_to(turn.seat_id)
            )
            if may and each.key in (*heard.conditions, *heard.medicines):
                text = words("groups.unsay", who=turn.speaker.name, whose=phrases.possessive(owner, turn.profile))
                change = Change(added=Chart(owner=owner), removed=Chart().supposing([each.key]))
                turn.ask(Question(name="hearsay", text=text, answers=YES_OR_NO, changes=(change,)))
    if not turn.dialogue.question:
        turn.utter(turn.for_private("groups.change_in_private"))


def settle_hearsay(turn: RoomTurn, question: Question) -> None:
    for change in question.changes if turn.intent == "affirm" else ():
        if change.owner in turn.room.hearsay:
            turn.room.hearsay[change.owner] = change.applied_to(turn.room.hearsay[change.owner])
            turn.say("groups.unsaid")


def _owners(turn: RoomTurn, whom: Whom | None) -> list[int]:
    if whom in (TABLE, Whom()):
        return [guests.id if (guests := guests_announced(turn)) else HOUSE]
    return [each.id for each in seats_of(turn, whom)]


def _is_own(turn: RoomTurn, whom: Whom | None) -> bool:
    on_file = (turn.party.home(each)[0] == turn.account.id for each in seats_of(turn, whom))
    return whom not in (TABLE, Whom()) and all(on_file)


def _aside(turn: RoomTurn, profile: Profile, talk: HealthTalk) -> Turn:
    shared = {each.name: getattr(turn, each.name) for each in fields(Turn) if each.name in _SHARED}
    return Turn(**shared, profile=profile, dialogue=Dialogue(), reading=Reading(health=talk))


_SHARED = ("connection", "account", "identity", "library", "learner", "at", "errands", "delivery", "intent")
