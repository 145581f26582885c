"""Who is being cooked for."""

from actions import phrases
from actions.statements import Presence, Whom
from actions.turn import Turn
from actions.wording import listed
from engine.people import Diner


def owners(turn: Turn, whom: Whom | None) -> list[int | None]:
    """Whose a new fact is. Someone not yet known becomes a diner, and is at the table from now."""
    if whom is None:
        return [None]
    found = find(turn, whom) if whom == Whom() else []
    relation = "guest" if whom == Whom() else whom.relation
    diner = found[0] if found else turn.profile.meet(name=whom.name, relation=relation, guest=whom.guest)
    if diner.guest and diner.id not in turn.dialogue.request.joining:
        turn.dialogue.request.joining.append(diner.id)
    return [diner.id]


def find(turn: Turn, whom: Whom) -> list[Diner]:
    diners = turn.profile.diners
    if whom == Whom():
        return diners if len(diners) == 1 else []
    found = turn.profile.find_diners(name=whom.name, relation=whom.relation)
    if not found and whom.relation == "child" and not whom.name:
        return [diner for diner in diners if diner.relation in ("son", "daughter")]
    return found


def record_presence(turn: Turn, statements: list[Presence]) -> None:
    request, before = turn.dialogue.request, {diner.id for diner in turn.table}
    for statement in statements:
        diners = turn.profile.diners if statement.whom is None else find(turn, statement.whom)
        if statement.whom and not statement.present and len(diners) > 1 and not statement.whom.plural:
            turn.puzzle("facts.which_diner", names=listed(map(phrases.who, diners), "or"))
            continue
        ids = {diner.id for diner in diners}
        if statement.lasting:
            turn.profile.diners = [
                each.model_copy(update={"guest": True}) if each.id in ids else each for each in turn.profile.diners
            ]
        request.away = sorted(set(request.away) - ids if statement.present else set(request.away) | ids)
        request.joining = sorted(set(request.joining) | ids if statement.present else set(request.joining) - ids)
    now = {diner.id for diner in turn.table}
    if gone := [diner for diner in turn.profile.diners if diner.id in before - now]:
        turn.say("facts.away", names=listed(map(phrases.who, gone)))
    if come := [diner for diner in turn.table if diner.id not in before]:
        turn.say("facts.present", names=listed(map(phrases.who, come)))
    turn.table_changed |= now != before
