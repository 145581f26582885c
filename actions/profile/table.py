"""Who is being cooked for."""

from actions import phrases
from actions.statements import Presence
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import listed
from engine.people import CHILDREN, Diner, Profile


def owner_of(turn: Turn, whom: Whom | None) -> int | None:
    """Whose a new fact is. Someone not yet known becomes a diner, and is at the table from now."""
    if whom is None:
        return None
    if whom == Whom():
        diner = next(iter(find(turn, whom)), None) or turn.profile.meet(name=None, relation="guest", guest=False)
    else:
        diner = turn.profile.meet(name=whom.name, relation=whom.relation, guest=whom.guest, another=whom.another)
    _join(turn, [diner])
    return diner.id


def eater(turn: Turn, whom: Whom | None) -> int | None:
    """That someone had a meal does not seat them at today's table."""
    known = find(turn, whom) if whom else []
    joining = turn.dialogue.request.joining
    owner = known[0].id if len(known) == 1 else owner_of(turn, whom)
    turn.dialogue.request.joining = joining
    return owner


def find(turn: Turn, whom: Whom) -> list[Diner]:
    return meant(turn.profile, whom)


def meant(profile: Profile, whom: Whom) -> list[Diner]:
    diners = profile.diners
    if whom == Whom():
        return diners if len(diners) == 1 else []
    if whom.relation == "children":
        return [diner for diner in diners if diner.relation in CHILDREN]
    found = profile.find_diners(name=whom.name, relation=whom.relation)
    if found or whom.name:
        return found
    singular = whom.relation.removesuffix("s") if whom.relation and whom.plural else None
    children = ("son", "daughter", "eldest", "youngest") if whom.relation == "child" else ()
    return [diner for diner in diners if diner.relation and diner.relation in (singular, *children)]


def owners(turn: Turn, whom: Whom | None) -> list[int | None]:
    """Of those who are known already."""
    return [None] if whom is None else [diner.id for diner in find(turn, whom)]


def subject_of(turn: Turn) -> int | None:
    """Whose health a question is about."""
    return owner_of(turn, turn.reading.health.whom)


def record_presence(turn: Turn) -> None:
    before = {diner.id for diner in turn.table}
    for whom in (*turn.reading.mentioned, *turn.reading.introduced):
        _join(turn, find(turn, whom))
        if whom.name and whom.relation and len(find(turn, whom)) == 1 and not find(turn, whom)[0].name:
            owner_of(turn, whom)  # "his name is Tom"
            turn.say("facts.named", relation=whom.relation, name=whom.name)
    for whom in turn.reading.introduced:
        owner_of(turn, whom)
    for statement in turn.reading.statements:
        if isinstance(statement, Presence):
            _seat(turn, statement)
    now = {diner.id for diner in turn.table}
    for name, ids in (("facts.away", before - now), ("facts.present", now - before)):
        if ids:
            turn.say(name, names=listed(phrases.who(turn.profile.diner(each)) for each in sorted(ids)))
    turn.table_changed |= now != before


def _join(turn: Turn, diners: list[Diner]) -> None:
    request = turn.dialogue.request
    request.joining = sorted({*request.joining, *(diner.id for diner in diners if diner.guest)})


def _seat(turn: Turn, statement: Presence) -> None:
    request, whom = turn.dialogue.request, statement.whom
    diners = list(turn.profile.diners) if whom is None else find(turn, whom)
    if whom and not whom.plural and not statement.present and len(diners) > 1:
        turn.puzzle("facts.which_diner", names=listed(map(phrases.who, diners), "or"))
        return
    ids = {diner.id for diner in diners}
    if statement.present:
        request.away, request.joining = sorted(set(request.away) - ids), sorted(set(request.joining) | ids)
    else:
        request.away, request.joining = sorted(set(request.away) | ids), sorted(set(request.joining) - ids)
        request.away_for = statement.meal
    if statement.lasting and (moved := [diner for diner in diners if diner.guest == statement.present]):
        for diner in moved:
            turn.profile.update_diner(diner, guest=not statement.present)
        turn.say("facts.moved_in" if statement.present else "facts.moved_out", names=listed(map(phrases.who, moved)))
