"""Answers to "seek care now" that give no figure: it was a slip, or the test was done again."""

from actions.health.statements import HealthTalk, WayOut
from actions.statements import Context, Reading
from bot.language.clauses import Clause
from bot.language.health.outline import SAID, Outline, tests_in
from bot.language.health.telling import TELLING
from bot.language.marks import TOPICS

LONGEST = 20  # marks

_SAYS_MORE = (*TOPICS, "allergic", "allergy", "symptom", "result", "build", "condition", "medicine", "question")


def read_way_out(clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading] | None:
    if not context.critical or len(whole.marks) > LONGEST or whole.has(*_SAYS_MORE):
        return None
    if any(each.asks for each in clauses) or not (way := _way_out(Outline(whole.marks), context)):
        return None
    if context.asked == "removal" and way == "slip" and whole.marks[0].role == "yes":
        return "affirm", Reading(answer=True, answer_is_plain=True)
    return TELLING, Reading(health=HealthTalk(way_out=way, tests=tests_in(whole.marks)))


def _way_out(outline: Outline, context: Context) -> WayOut | None:
    if outline.says(SAID.no_way_out):
        return None
    plain = next((way for way, phrase in SAID.ways_out.items() if outline.says(phrase)), None)
    return plain or ("slip" if context.last_result and outline.says(SAID.vague_slip) else None)
