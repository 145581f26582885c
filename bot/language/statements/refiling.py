"""Messages that only say whose the last fact really was: "no, that's my son, not me", "the other way round"."""

from actions.statements import ALLERGY, About, Context, Stance
from actions.whom import Refiling, Whom
from bot.language.clauses import PEOPLE, Clause
from bot.language.health.outline import Outline
from bot.language.statements.diners import subjects
from bot.language.statements.people import phrasing, with_names_marked
from engine.food.vocabulary import vocabulary

LONGEST = 24  # marks


def read_refiling(whole: Clause, context: Context) -> Refiling | None:
    if not context.just_told or not 0 < len(whole.marks) <= LONGEST:
        return None
    said, rest = phrasing(), with_names_marked(whole)
    outline = Outline(rest.marks)
    if said.around_a_refiling.sub("", said.only_the_cook.sub("", said.swapping.sub("", outline.text))).strip():
        return None
    if outline.says(said.swapping):
        return Refiling(swaps=True) if context.just_told == 2 else None
    for start, end, _ in (asides := [*outline.find(said.only_the_cook)])[::-1]:
        del rest.marks[start:end]
    theirs, not_theirs = _people(rest, context)
    if len(theirs) != 1:
        return None
    if said.sharing.fullmatch(outline.text):
        return Refiling(to=theirs[0], shares=True) if context.just_charted or context.last else None
    is_of_safety = context.just_charted or (context.last and context.last.stance in ALLERGY and not context.requesting)
    if not_theirs or asides or outline.says(said.refiles) or (is_of_safety and outline.says(said.asked_for_another)):
        return Refiling(to=theirs[0], away_from=tuple(each for each in not_theirs if each != Whom()))
    return None


def read_misnamed(whole: Clause, context: Context) -> list[About]:
    """As in "wait, walnuts is Dave, not me"."""
    said = with_names_marked(whole) if whole.has("food") and whole.says("not") else Clause([])
    terms = tuple(mark.term for _, mark in said.each("food") if vocabulary().allergens_in(mark.value))
    if not (terms and phrasing().misnamed.fullmatch(Outline(said.marks).text)):
        return []
    theirs, not_theirs = _people(said, context)
    stances = ((Stance.MAYBE_ALLERGIC, theirs), (Stance.FORGETS, not_theirs))
    return [About(stance=stance, terms=terms, whom=whom) for stance, people in stances for whom in people]


def _people(said: Clause, context: Context) -> tuple[list[Whom | None], list[Whom | None]]:
    """Those who are meant, and those who are ruled out."""
    found: dict[bool, list[Whom | None]] = {True: [], False: []}
    for place, mark in said.each(*PEOPLE):
        if mark.text == "i" or said.after(place).role == "name":
            continue
        lead = said.before(place, {"my", "for", "about", "household", "guest"})
        is_denied = lead.role == "negation" and lead.text != "no"
        start = said.marks.index(lead) + (lead.role in PEOPLE) if lead.role else 0
        found[is_denied] += subjects(Clause(said.marks[start : place + 1]), place, [context.last_whom])
    return [*dict.fromkeys(found[False])], found[True]
