"""Messages that only say who is cooked for: "my kids are Mia and Tom", "I look after a lady called Edna"."""

from actions.whom import Whom
from bot.language.clauses import Clause
from bot.language.health.outline import HEALTH, Outline
from bot.language.marks import TOPICS
from bot.language.statements.diners import subjects
from bot.language.statements.people import phrasing, with_names_marked

_SAYS_MORE = (*TOPICS, *HEALTH, "allergic", "allergy", "diagnosis", "question", "want", "negation", "away", "apart")


def read_meeting(whole: Clause) -> tuple[Whom, ...]:
    if whole.has(*_SAYS_MORE) or not whole.has("household") or any(mark.fact for mark in whole.marks):
        return ()
    said = with_names_marked(whole)
    if not Outline(said.marks).says(phrasing().introducing):
        return ()
    met: list[Whom] = []
    people = [*said.each("household", "name")]
    for place, mark in people[::-1] if said.marks[0].role == "name" else people:
        whom = subjects(Clause([mark]), 1, [])[0] or Whom()
        if mark.role == "name" and met:
            relation = _one_of(met[-1])
            met = [*(met if met[-1].name else met[:-1]), Whom(name=whom.name, relation=relation)]
        elif mark.role == "household" and said.before(place, {"article"}).text not in ("im", "am"):
            met.append(whom)
    return tuple(met)


def _one_of(whom: Whom) -> str | None:
    if not (whom.plural and whom.relation):
        return whom.relation
    return whom.relation.removesuffix("ren" if whom.relation.endswith("children") else "s")
