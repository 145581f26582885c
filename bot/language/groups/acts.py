"""What each clause of a message does in the room: by its phrasing, or else by how it sounds."""

from collections.abc import Iterator
from dataclasses import replace

from actions.statements import Context
from bot.language.clauses import PEOPLE, Clause
from bot.language.groups.conditions import parted
from bot.language.groups.kinds import MOVES, may_be
from bot.language.groups.phrases import said
from bot.language.groups.sayings import Saying, is_of_safety, saying_of, with_days
from bot.language.groups.sounds import LIKELY, VERY_SURE, by_sound
from bot.language.groups.wondering import mark_questions
from bot.language.marks import TOPICS
from bot.language.plans.draft import Draft, new_mark

LONGEST = 400  # marks
MOST_MARKS_A_DAY = 4


def sayings_in(clauses: list[Clause], whole: Clause, context: Context) -> list[Saying]:
    sayings = [*_with_conditions(_with_lists_joined(clauses, context), context)]
    tells_of_safety = is_of_safety(whole) or whole.has("allergy")
    for saying in sayings:
        saying.act = saying.act or _by_phrase(saying, context)
        if saying.act in ("", "names"):
            saying.act = by_sound(saying, context, alone=len(sayings) == 1) or saying.act
        is_loose = saying.kind in MOVES and not (saying.pointers or saying.condition)
        if is_loose and (not saying.found or saying.detail == "shown") and tells_of_safety:
            saying.act = ""  # "Leo is allergic to egg. I'm not"
    mark_questions(sayings, context)
    if whole.says("me") and len(whole.marks) > 2 and all(each.outline.says(said().only_people) for each in sayings):
        return [replace(each, act=each.act if each.found else "in") for each in sayings]  # "me, Bo and the kids"
    if any(each.act not in ("", "idle", "names") for each in sayings):
        return sayings
    if len(sayings) > 1 and not whole.has(*TOPICS):
        together = saying_of(replace(whole, asks=clauses[-1].asks), whole.marks, context)
        together.act = by_sound(together, context, alone=True)
        if together.act:
            return [together]
    return sayings if all(each.act == "idle" for each in sayings) else [replace(each, act="") for each in sayings]


def _by_phrase(saying: Saying, context: Context) -> str:
    holds = {"always": True, "deciding": context.deciding, "cooking": context.heard.of_cooking}
    for sign in (each for each in said().signs if holds[each.given]):
        found = saying.outline.first(sign.says)
        fits = found and not (sign.unless and saying.outline.says(sign.unless))
        if fits and (not sign.also or saying.dated.says(sign.also)) and may_be(sign.act, saying, context):
            saying.found = found
            return sign.act
    clause = saying.clause
    if not Clause(saying.dated.marks).has(*PEOPLE - {"self"}):
        return ""
    is_away = clause.has("apart") or (clause.has("away") and clause.acts.get("out", 0) > LIKELY)
    return "out" if is_away else "in" if clause.has("present", "together") else ""


def _with_lists_joined(clauses: list[Clause], context: Context) -> list[Clause]:
    """As in "it's only me and Bo" and "away Thursday and Friday"."""
    joined = clauses[:1]
    for clause in clauses[1:]:
        last = joined[-1]
        of_people = clause.link == "and" and clause.marks[0].role in PEOPLE | {"my"} and not is_of_safety(clause)
        of_days = clause.link in ("and", "comma") and len(clause.marks) <= MOST_MARKS_A_DAY
        of_days = of_days and with_days(clause.marks, context).says(said().only_days)
        of_days = of_days and Clause(with_days(last.marks, context).marks).has("day")
        if of_days or (of_people and Draft(last.marks).says(said().listing)):
            joined[-1] = replace(last, marks=[*last.marks, new_mark("and", "and"), *clause.marks], asks=clause.asks)
        else:
            joined.append(clause)
    return joined


def _with_conditions(clauses: list[Clause], context: Context) -> Iterator[Saying]:
    rest = list(clauses)
    while rest:
        clause = rest.pop(0)
        yield _conditional(clause, rest, context) or saying_of(clause, clause.marks, context)


def _conditional(clause: Clause, rest: list[Clause], context: Context) -> Saying | None:
    """The clauses that go on with the condition are taken from `rest`."""
    head, condition = parted(clause)
    if not condition or is_of_safety(Clause(head)) or is_of_safety(Clause(condition)):
        return None
    saying = saying_of(clause, head, context)
    act = _by_phrase(saying, context)
    accepts = (
        act in ("backs", "concedes", "bare", "names", "in", "easy", "follows")
        or saying.outline.says(said().accepting)
        or (head and clause.acts.get("concedes", 0) > VERY_SURE)
        or (Draft(clause.marks).says(said().firm_conditions) and not saying.is_a_question)
        or (not head and Draft(clause.marks).says(said().bare_conditions))
    )
    if not accepts or not (context.deciding or saying.pointers or act in ("easy", "follows")):
        return None
    saying.act, saying.condition = act if act in ("easy", "follows") else "concedes", condition
    while rest and rest[0].link == "and" and rest[0].sentence == clause.sentence and _goes_on(rest[0], context):
        saying.condition += [new_mark("stop", "."), *rest.pop(0).marks]
    return saying


def _goes_on(clause: Clause, context: Context) -> bool:
    return not is_of_safety(clause) and not _by_phrase(saying_of(clause, clause.marks, context), context)
