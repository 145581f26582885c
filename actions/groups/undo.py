"""Taking back one's own last message in a room. What others have said since stands."""

from actions import phrases
from actions.groups.deciding import advance, check_settled, reopen
from actions.groups.facts import file_facts
from actions.groups.membership import share
from actions.groups.plans import keep_in_step
from actions.groups.turn import RoomTurn
from actions.plans.keeping import restore_kitchen
from actions.questions import ask_to_remove
from actions.wording import listed, words
from engine.requirements import Strength


def undo(turn: RoomTurn) -> None:
    deed, turn.dialogue.group.deed, turn.leaves_no_step = turn.dialogue.group.deed, None, True
    if turn.answered and turn.answered.name == "removal":
        return
    if deed is None:
        turn.say("groups.undo_own" if turn.decision and turn.decision.outcome else "profile.nothing_to_undo")
        return
    profile, room, turn.slot = turn.profile, turn.room, deed.slot
    if (deed.taken or deed.closed) and not turn.decision:  # the meal has been moved or dropped since
        deed = deed.model_copy(update={"taken": (), "left": (), "closed": False, "kitchen": None})
    added = turn.removable([each for each in deed.added if each in profile.requirements])
    for place, fact in enumerate(room.facts):
        if fact.requirement in added and not fact.was_news:  # so that what was told before stays on their profile
            room.facts[place] = fact.model_copy(update={"filed": False})
    guarded = [each for each in added if each.strength is Strength.SAFETY]
    undone = [each for each in added if each not in guarded]
    lines = [words("facts.forgotten", facts=listed(phrases.fact(each, profile) for each in undone))] * bool(undone)
    profile.drop(undone)
    seated = {each.id for each in profile.diners}
    if restored := [
        each for each in deed.removed if each.owner in seated and not deed.shared and not profile.keep(each)
    ]:
        lines.append(words("profile.restored", facts=phrases.summary(restored, profile)))
    file_facts(turn)
    ask_to_remove(turn, guarded)
    room.attendance = [each for each in room.attendance if each not in deed.attendance]
    check_settled(turn)
    keep_in_step(turn)
    if deed.kitchen is not None and not deed.closed:
        is_latest = turn.kitchen_edition == deed.kitchen + 1
        lines += restore_kitchen(turn, deed.kitchen) if is_latest else [words("groups.plan_moved_on")]
    if lines or deed.kitchen is not None or deed.taken or deed.left or deed.attendance or deed.closed:
        turn.utter(" ".join([words("profile.undone"), *lines]))
    if deed.shared:
        share(turn, shares=False)
    if not (turn.spoken or turn.dialogue.question):
        turn.say("profile.nothing_to_undo")
    elif decision := turn.decision:
        decision.drop(deed.taken)
        decision.positions += [each for each in deed.left if each.leader is None or each.leader in seated]
        if deed.closed:
            reopen(turn, decision)
        if (not guarded and deed.kitchen is None) or deed.closed:
            advance(turn, may_close=False)
