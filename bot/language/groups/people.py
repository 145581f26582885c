"""Whom a saying is about."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from actions.groups.statements import TABLE
from actions.statements import Context
from actions.whom import Whom
from bot.language.clauses import PEOPLE, Clause
from bot.language.groups.members import spellings_of, words_of
from bot.language.groups.phrases import said
from bot.language.groups.sayings import Saying, is_of_safety
from bot.language.marks import Mark
from bot.language.plans.draft import Draft, new_mark
from bot.language.statements.diners import subjects

People = list[Whom | None]


def people_in(marks: Sequence[Mark], others: People, context: Context) -> list[People]:
    """Each run of people, such as "me and Bo". `others` are whom "she" would mean."""
    found: list[People] = []
    for run in _runs(marks):
        people = [known(whom, context) for whom in subjects(Clause(run), len(run), others)]
        found.append(people)
        others = [whom for whom in people if whom] or others
    return found


def subjects_of(sayings: list[Saying], context: Context) -> Iterator[tuple[Saying, list[People], People]]:
    """With each saying, the people whom it names, and those whom it is about if it names none."""
    others: People = [context.last_whom] if context.last_whom else []
    before: People = [None]
    for place, saying in enumerate(sayings):
        if place and saying.clause.sentence != sayings[place - 1].clause.sentence:
            before = [None]
        words = Draft(_up_to_the_subject(saying) if saying.kind == "out" else saying.outline.marks)
        for found in words.find(said().bystanders) if saying.kind != "only" else ():
            words.put(found.meant)
        named: list[People] = [[TABLE]] if words.says(said().everyone) else people_in(words.marks, others, context)
        yield saying, named, before
        is_addressed = saying.act or saying.dated.says(said().greeting)
        before = named[-1] if named and (not is_addressed or saying.kind in ("in", "out")) else [None]
        for people in named:
            others = [whom for whom in people if whom] or others


def with_subjects_joined(clauses: list[Clause]) -> list[Clause]:
    """In "Dan, Eve and I are allergic" the allergy is Dan's too."""
    joined: list[Clause] = []
    for clause in clauses:
        is_of_several = clause.link in ("and", "comma") and Draft(clause.marks).says(said().several)
        is_a_list = is_of_several and (clause.link == "and" or clause.after(0).role == "and") and is_of_safety(clause)
        while is_a_list and joined and clause.link in ("and", "comma") and joined[-1].is_only(PEOPLE | {"my", "and"}):
            last = joined.pop()
            clause = replace(clause, marks=[*last.marks, new_mark("and", "and"), *clause.marks], link=last.link)
        joined.append(clause)
    return joined


def kin_in(clauses: list[Clause], whole: Clause) -> dict[str, Whom]:
    """As in "my kids are Leo and Mia"."""
    kin = {}
    for found in Draft.of(clauses, whole).find(said().kin) if whole.has("household") else ():
        relation = found["relation"][0]
        for mark in found["names"]:
            if relation.role == "household" and (mark.role == "name" or (mark.role == "word" and mark.is_capitalised)):
                name = mark.value if mark.role == "name" else mark.words[0].typed
                kin[name] = Whom(name=name, relation=relation.value)
    return kin


def known(whom: Whom | None, context: Context) -> Whom | None:
    """With the name as the room spells it. The speaker is None, even by name."""
    if not (whom and whom.name):
        return whom
    if said().no_names.fullmatch(whom.name):
        return TABLE
    name = spellings_of(context).get(words_of(whom.name), whom.name)
    return None if name == context.speaker and not whom.relation else whom.model_copy(update={"name": name})


def _up_to_the_subject(saying: Saying) -> list[Mark]:
    """In "Cy won't be joining us" it is Cy who is out."""
    marks = saying.outline.marks
    subject = next(_runs(saying.found.marks), None) if saying.found else None
    return marks[: marks.index(subject[-1]) + 1] if subject else marks


def _runs(marks: Sequence[Mark]) -> Iterator[list[Mark]]:
    run: list[Mark] = []
    for mark in marks:
        last = run[-1].role if run else ""
        is_named = last in ("household", "guest", "who") and mark.role == "name"
        if run and not (is_named or mark.role in ("and", "comma", "who") or last in ("and", "comma", "my")):
            yield run
            run = []
        if mark.role in PEOPLE or (run and mark.role in ("and", "comma", "my", "who")):
            run.append(mark)
    yield from [run] if run else []
