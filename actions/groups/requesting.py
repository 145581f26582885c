"""A request in a room: a proposal, and whatever its speaker insists on."""

from collections.abc import Sequence

from actions.groups import phrases
from actions.groups.facts import is_for_the_day
from actions.groups.pointing import MEALTIMES, dated
from actions.groups.positions import LONGEST_QUOTE, insisting, take
from actions.groups.turn import RoomTurn
from actions.meals.requesting import MOST_SERVINGS, new_requirements
from actions.wording import words
from engine.asks import Ask, Follows, Limit, With, Without
from engine.groups.decisions import Decision, Position, Subject
from engine.requirements import Strength


def record_request(turn: RoomTurn) -> None:
    """What is wanted is a proposal. A limit, a refusal or a diet holds for the table, and is the speaker's to lift."""
    _record_for_other_meals(turn)
    decision, reading = turn.deciding(), turn.reading
    asked = [each for each in new_requirements(turn) if not is_for_the_day(each) and not _is_a_mealtime(each.ask)]
    wanted = [each.ask for each in asked if isinstance(each.ask, With) and each.strength is Strength.FIRM]
    reason = reading.group.reason[:LONGEST_QUOTE]
    positions = [insisting(turn, each, reason) for each in asked if each.ask not in wanted]
    if reading.recipe:
        positions.append(Position(seat=turn.seat_id, kind="backs", subject=Subject(recipe=reading.recipe)))
    elif wanted:
        subject = _refined(turn, decision, wanted)
        positions.insert(0, Position(seat=turn.seat_id, kind="wants", subject=subject, reason=reason))
    if reading.servings and reading.servings <= MOST_SERVINGS:
        decision.servings = reading.servings
    turn.stirred |= any(not isinstance(each.ask, Without | Limit | Follows) for each in asked)
    take(turn, positions)


def _record_for_other_meals(turn: RoomTurn) -> None:
    """They wait until someone asks about those meals. One that is settled is not opened in passing."""
    at_hand = turn.slot
    for proposal in turn.reading.group.proposals:
        turn.slot, subject = dated(turn, proposal.when, at_hand), Subject(asks=proposal.asks)
        what = {"who": turn.speaker.name, "what": phrases.subject(turn, subject), "meal": phrases.slot(turn, turn.slot)}
        if not (decision := turn.deciding()).outcome:
            decision.take([Position(seat=turn.seat_id, kind="wants", subject=subject)], besides=False)
        turn.afterword.append(words("groups.settled_already" if decision.outcome else "groups.for_later", **what))
    turn.slot = at_hand


def _refined(turn: RoomTurn, decision: Decision, wanted: Sequence[Ask]) -> Subject:
    """ "Something Mexican", after their own "beef", asks for both. Another dish or food is a change of mind."""

    def facets(asks: Sequence[Ask]) -> set[str]:
        return {each.facet(turn.catalogue.vocabulary) for each in asks if isinstance(each, With)}

    for old in (each.subject.asks for each in decision.of(turn.seat_id, "wants")[-1:]):
        both = Subject(asks=tuple(dict.fromkeys([*old, *wanted])))
        refines = turn.reading.adds or facets(wanted).isdisjoint({"dish", *facets(old)})
        if refines and (both.mask(turn.catalogue) & turn.board().open).any():
            decision.drop(decision.of(turn.seat_id, "wants")[-1:])
            return both
    return Subject(asks=tuple(wanted))


def _is_a_mealtime(ask: Ask) -> bool:
    return isinstance(ask, With) and all(term.topic in MEALTIMES for term in ask.any_of)
