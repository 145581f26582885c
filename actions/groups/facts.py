"""Standing facts in a room. Anyone may add to what keeps another from harm; only its owner or carer takes it away."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from actions import phrases
from actions.groups.naming import as_whom, guests_announced, seat_for, seats_of
from actions.groups.phrases import when
from actions.groups.statements import TABLE
from actions.groups.turn import RoomTurn
from actions.meals.requesting import new_requirements
from actions.plans.making import EVENING_HOUR
from actions.profile.facts import facts_in, record_facts
from actions.profile.forgetting import concerns
from actions.questions import ask_to_remove
from actions.statements import About, Asks, Forget, NoAllergies, SomeAllergy, Stance, Statement
from actions.whom import Whom
from actions.wording import listed
from engine.asks import Follows
from engine.groups.seats import HOUSE, Fact, Seat
from engine.plans.brief import MOST_DAYS, When
from engine.plans.sittings import WEEK
from engine.requirements import Requirement, Strength

TAKING_BACK = (Stance.NOT_ALLERGIC, Stance.ALLOWS, Stance.FORGETS)
_BINDING = (Stance.ALLERGIC, Stance.MAYBE_ALLERGIC, Stance.NEVER, Stance.FOLLOWS)
_TASTES = (Stance.LIKES, Stance.DISLIKES)


def record_room_facts(turn: RoomTurn, statements: Sequence[Statement]) -> None:
    heard = turn.reading
    allowed = tuple(each for statement in statements for each in _as_allowed(turn, statement))
    turn.reading = heard.model_copy(update={"statements": allowed, "mentioned": ()})
    stated = record_facts(turn)
    turn.reading = heard
    file_facts(turn, stated)
    _bind_for_the_day(turn)


def file_facts(turn: RoomTurn, stated: Sequence[Requirement] = ()) -> None:
    """Bring the room, and its members' own profiles, into line with what this turn did to the room's profile.

    What is `stated` becomes the speaker's word, even if another had said the same.
    """
    room, before, now = turn.room, turn.party.told(), turn.profile.requirements
    for old in (each for each in before if each not in now and turn.is_theirs(each)):
        facts = [each for each in room.facts if each.requirement == old]
        if old.owner != HOUSE and (not facts or any(each.filed for each in facts)):
            person, owner = turn.party.home(room.seat(old.owner or HOUSE))
            turn.own_profile(person).drop([old.owned_by(owner)])
        room.facts = [each for each in room.facts if each not in facts]
    for new in dict.fromkeys([*stated, *(each for each in now if each not in before)]):
        _file(turn, new)
    if turn.profile.allergy_question == "answered":
        _note_no_allergies(turn, turn.speaker)
    turn.publish()


def _file(turn: RoomTurn, new: Requirement) -> None:
    fact = Fact(requirement=new, by=turn.seat_id)
    if new.owner == HOUSE:
        of_the_table = [each for each in turn.reading.about(*_BINDING) if each.whom == TABLE]
        visits = [day for each in turn.reading.group.coming if each.present for day in each.when.days]
        is_for_one_meal = of_the_table and all(each.today for each in of_the_table)
        fact = fact.model_copy(update={"days": (turn.slot.day, *visits) if is_for_one_meal else ()})
    else:
        seat = turn.room.seat(new.owner or HOUSE)
        homes = [each for each in seat.described if each[0] == turn.account.id and new.binding]
        if seat.answers_to(turn.seat_id):
            person, owner = turn.party.home(seat)
            was_news = not turn.party.profiles[person].covers(new.owned_by(owner))
            fact, homes = fact.model_copy(update={"filed": True, "was_news": was_news}), [(person, owner)]
        for person, owner in homes:
            turn.own_profile(person).keep(new.owned_by(owner))
            if new.is_allergy and not new.unconfirmed and owner is None:
                turn.own_profile(person).allergy_question = "answered"
    _add(turn, fact)
    turn.stirred |= new.strength is Strength.WISH


def _add(turn: RoomTurn, fact: Fact) -> None:
    if not any((e.requirement, e.by, e.days) == (fact.requirement, fact.by, fact.days) for e in turn.room.facts):
        turn.room.facts.append(fact)


def _as_allowed(turn: RoomTurn, statement: Statement) -> Iterator[Statement]:
    """With its owner named, as far as the speaker has the right to say it."""
    match statement:
        case NoAllergies():
            _deny_allergies(turn, statement)
        case About(stance=stance) if stance in TAKING_BACK:
            yield from _taking_back(turn, statement)
        case Forget():
            yield from _taking_back(turn, statement)
        case About(stance=stance) if stance in _BINDING:
            is_a_guests = statement.whom == TABLE and statement.today
            yield _of(turn, statement, guests_announced(turn) if is_a_guests else seat_for(turn, statement.whom))
        case SomeAllergy():
            yield statement
        case About(stance=stance) if stance in _TASTES:
            yield from _taste(turn, statement)
        case Asks(standing=True):
            asked = next(facts_in(turn, statement.model_copy(update={"whom": None})))
            yield from (
                [_of(turn, statement, seat_for(turn, statement.whom))] if asked.binding else _taste(turn, statement)
            )


def _taste(turn: RoomTurn, statement: About | Asks) -> Iterator[Statement]:
    seat = seat_for(turn, statement.whom) or turn.speaker
    if seat.answers_to(turn.seat_id):
        yield _of(turn, statement, seat)
    else:
        turn.say("groups.their_own_word", who=seat.name)


def _taking_back(turn: RoomTurn, statement: About | Forget) -> Iterator[Statement]:
    """What is the speaker's own may be a rule of the house, or their child's."""
    if statement.whom in (None, TABLE, Whom()):
        owners = {each.owner for each in turn.profile.requirements if _is_meant(each, statement)}
        wards = [each.id for each in turn.room.seats if turn.seat_id in each.carers and statement.whom is None]
        first = (HOUSE, turn.seat_id) if statement.whom else (turn.seat_id, HOUSE)
        others = sorted(each for each in owners if each and each not in (*first, *wards))
        owner = next((each for each in first if each in owners), None)
        if owner is None and others and isinstance(statement, About) and statement.stance is Stance.FORGETS:
            _refuse(turn, [*map(turn.room.seat, others)])
        else:
            yield statement.model_copy(update={"whom": as_whom(turn, owner or turn.seat_id)})
        return
    seats = seats_of(turn, statement.whom)
    yield from (_of(turn, statement, each) for each in seats if each.answers_to(turn.seat_id))
    _refuse(turn, [each for each in seats if not each.answers_to(turn.seat_id)])
    if not seats:
        turn.say("groups.nobody_so_called")


def _is_meant(requirement: Requirement, statement: About | Forget) -> bool:
    return isinstance(statement, About) and any(
        concerns(requirement, each, statement.stance) for each in statement.terms
    )


def _refuse(turn: RoomTurn, seats: Sequence[Seat]) -> None:
    for seat in seats:
        keepers = listed(map(turn.name, seat.carers or [seat.id]), "or")
        turn.say("groups.only_they" if seat.person else "groups.only_carers", who=seat.name, carers=keepers)


def _deny_allergies(turn: RoomTurn, statement: NoAllergies) -> None:
    """Said of everyone, it counts for the speaker and those in their care. The others must say so themselves."""
    whom = statement.whom
    seats = seats_of(turn, whom) or [*filter(None, [seat_for(turn, whom)])]
    theirs = [each for each in seats if each.answers_to(turn.seat_id)]
    allergic = {term.topic for term in turn.reading.terms(Stance.ALLERGIC, Stance.MAYBE_ALLERGIC)}
    clear = []
    for seat in theirs:
        allergies = [each for each in turn.profile.requirements if each.owner == seat.id and each.is_allergy]
        if allergies and not (statement.others or allergic or whom == TABLE):
            ask_to_remove(turn, allergies)
        elif not allergies:
            _note_no_allergies(turn, seat)
            clear += [seat.name] * (not allergic or whom is not None or not statement.others)
    if clear:
        turn.say("groups.no_allergies", names=listed(clear))
    if whom != TABLE:
        _refuse(turn, [each for each in seats if each not in theirs])


def _note_no_allergies(turn: RoomTurn, seat: Seat) -> None:
    person, owner = turn.party.home(seat)
    profile = turn.own_profile(person)
    if owner is None:
        profile.allergy_question = "answered"
    else:
        profile.update_diner(profile.diner(owner), no_allergies=True)


def _bind_for_the_day(turn: RoomTurn) -> None:
    """ "Nut-free" may well be for an allergy, so it is nobody else's to overrule, for a meal's day or a plan's."""
    talk = turn.reading.plan
    days: tuple[date, ...] = (turn.slot.day,)
    asked = [*new_requirements(turn)] if turn.intent != "adapt_recipe" else []
    if turn.intent == "request_plan":
        asked += [each.requirement for each in talk.rules if each.when == When() and not each.once]
        late = talk.start is None and turn.at.hour >= EVENING_HOUR
        days = tuple(
            (talk.start or turn.today) + timedelta(days=n) for n in range(min(talk.days or WEEK, MOST_DAYS) + late)
        )
    if new := [each.owned_by(HOUSE) for each in asked if is_for_the_day(each)]:
        for each in new:
            _add(turn, Fact(requirement=each, by=turn.seat_id, days=days))
        turn.publish()
        turn.say(
            "groups.for_the_day",
            asks=phrases.describe_all(new),
            who=turn.speaker.name,
            when=when(turn, When(days=days)),
        )


def is_for_the_day(requirement: Requirement) -> bool:
    """ "Something vegetarian" may be a whim, and is open to negotiation. "Halal" and "soft food" are not."""
    ask = requirement.ask
    return requirement.binding and not (isinstance(ask, Follows) and ask.diet.endswith(("vegan", "tarian")))


def _of(turn: RoomTurn, statement: About | Asks | Forget, seat: Seat | None) -> Statement:
    return statement.model_copy(update={"whom": as_whom(turn, seat.id if seat else HOUSE)})
