"""Giving what was last told to the person whom it was meant for. Its first owner is asked before a safeguard goes."""

from dataclasses import dataclass

from actions import phrases
from actions.health.charting import file_told, tell_what_follows
from actions.health.removing import apply_or_ask
from actions.profile.forgetting import remove_requirements
from actions.profile.table import owner_of, owners
from actions.turn import Turn
from actions.whom import Refiling
from actions.wording import listed
from engine.health.changes import Change
from engine.health.chart import Chart
from engine.health.filing import filed
from engine.requirements import Requirement


@dataclass(frozen=True)
class Facts:
    """What one message stored of one person."""

    requirements: list[Requirement]
    change: Change


def last_told(turn: Turn) -> dict[int | None, Facts]:
    """By owner. A plain "no allergies" since then is passed over."""
    steps = (each for each in turn.dialogue.history[::-1] if each.added or each.changes or not each.answered)
    if not (step := next(steps, None)):
        return {}
    added = [each for each in step.added if each in turn.profile.requirements]
    changes = {each.owner: each for each in step.changes if each.added != Chart(owner=each.owner)}
    return {
        owner: Facts(
            [each for each in added if each.owner == owner],
            changes.get(owner) or Change.between(Chart(owner=owner), Chart(owner=owner)),
        )
        for owner in (*(each.owner for each in added), *changes)
    }


def refile(turn: Turn, refiling: Refiling) -> None:
    told = last_told(turn)
    if not (moves := _moves(turn, refiling, [*told])):
        turn.puzzle("facts.whose", names=listed(phrases.person(each, turn.profile) for each in told))
        return
    turn.table_changed = True
    if refiling.shares:
        for old, new in moves.items():
            _share(turn, told[old], new)
        return
    _move_charts(turn, {new: told[old].change for old, new in moves.items()})
    _move_requirements(turn, {new: told[old].requirements for old, new in moves.items()})


def _moves(turn: Turn, refiling: Refiling, told_of: list[int | None]) -> dict[int | None, int | None]:
    """From whom to whom. None are made where that is not plain."""
    if refiling.swaps:
        return dict(zip(told_of, told_of[::-1], strict=True))
    new, named = owner_of(turn, refiling.to), [each for whom in refiling.away_from for each in owners(turn, whom)]
    old = [each for each in told_of if each != new and (each in named or not named)]
    return {old[0]: new} if len(old) == 1 else {}


def _share(turn: Turn, facts: Facts, owner: int | None) -> None:
    """Results and figures of the body are one person's alone."""
    added = facts.change.added
    if added.conditions or added.medicines:
        told = Chart(owner=owner, conditions=added.conditions, medicines=added.medicines)
        file_told(turn, turn.profile.chart(owner), told)
        tell_what_follows(turn)
    elif not facts.requirements:
        turn.puzzle("facts.whose", names=phrases.person(added.owner, turn.profile))
    _give(turn, {owner: facts.requirements})


def _give(turn: Turn, moving: dict[int | None, list[Requirement]]) -> list[Requirement]:
    moved = [each.model_copy(update={"owner": new}) for new, theirs in moving.items() for each in theirs]
    for requirement in moved:
        turn.profile.keep(requirement)
    if moved:
        turn.say("facts.noted", facts=phrases.summary(moved, turn.profile))
    return moved


def _move_requirements(turn: Turn, moving: dict[int | None, list[Requirement]]) -> None:
    moved = _give(turn, moving)
    left = (each for theirs in moving.values() for each in theirs if each in turn.profile.requirements)
    remove_requirements(turn, [each for each in left if each not in moved], denied=True)


def _move_charts(turn: Turn, moving: dict[int | None, Change]) -> None:
    moved = {new: change.added.model_copy(update={"owner": new}) for new, change in moving.items()}
    moved = {new: told for new, told in moved.items() if told != Chart(owner=new)}
    for told in moved.values():
        file_told(turn, turn.profile.chart(told.owner), told)
    taken_back = []
    for change in moving.values():
        without = change.reversed.applied_to(turn.profile_before.chart(change.owner))
        meant = filed(without, moved.get(change.owner, Chart(owner=change.owner)), turn.calendar_day)
        if meant != (chart := turn.profile.chart(change.owner)):
            taken_back.append(Change.between(chart, meant))
    if made := apply_or_ask(turn, taken_back):
        turn.say(
            "facts.forgotten", facts=listed(phrases.removed(each, turn.profile, turn.calendar_day) for each in made)
        )
    tell_what_follows(turn)
