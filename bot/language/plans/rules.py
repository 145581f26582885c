"""What is asked of a plan's meals. With its days taken out, each such clause is an ordinary request."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from actions.meals.requesting import from_stance
from actions.statements import About, Asks, Context, Critique, Stance, Statement
from bot.language.clauses import Clause
from bot.language.marks import TOPICS, Mark
from bot.language.plans.draft import Draft, Found, mealtimes_in, new_mark
from bot.language.plans.phrases import said
from bot.language.splitting import split_clauses
from bot.language.statements.amounts import measure_of
from bot.language.statements.parts import read_clauses
from bot.language.statements.wishes import mark_moods
from engine.asks import Ask, Evokes, Follows, Leans, Limit, Term, With, Without
from engine.food.vocabulary import vocabulary
from engine.plans.brief import Quota, Rule, When
from engine.requirements import Requirement, Strength, firm, wish

# On certain days, what would be a standing fact is asked of those days alone.
_FOR_THOSE_DAYS = {
    Stance.LIKES: Stance.WANTS, Stance.FOLLOWS: Stance.WANTS, Stance.HAS: Stance.WANTS, Stance.ALLOWS: Stance.WANTS,
    Stance.NEVER: Stance.AVOIDS, Stance.DISLIKES: Stance.AVOIDS, Stance.FORGETS: Stance.AVOIDS,
}  # fmt: skip
_LOOSE_LEVELS = [Leans(measure=measure, direction="less").as_limit() for measure in ("cost", "energy_kcal")]
FEW_MEALS, MANY_MEALS = 2, 4  # of a week, for "less meat" and "more fish"


def requirements_in(marks: Iterable[Mark]) -> list[Requirement]:
    words = [replace(mark) for mark in marks if mark.role not in ("day", "always") and not mealtimes_in([mark])]
    clause = Clause([*words, new_mark("make", "make")], intent="request_meal", confidence=1.0)
    mark_moods(clause)
    statements = (
        each.model_copy(update={"stance": _FOR_THOSE_DAYS.get(each.stance, each.stance)})
        if isinstance(each, About)
        else each.model_copy(update={"standing": False})
        for each in read_clauses([clause], clause, Context())[0].statements
        if isinstance(each, About | Asks | Critique)
    )
    return list(as_requirements(statements if clause.has("with") else map(_as_a_dish, statements)))


def _as_a_dish(statement: Statement) -> Statement:
    """As in "chilli on Monday"."""
    if not (isinstance(statement, About) and statement.stance is Stance.WANTS and len(statement.terms) == 1):
        return statement
    dishes = tuple(map(Term.of, said().as_dishes.get(statement.terms[0].topic, ())))
    return statement.model_copy(update={"terms": dishes, "either": True}) if dishes else statement


def as_requirements(statements: Iterable[Statement]) -> Iterator[Requirement]:
    for statement in statements:
        match statement:
            case About():
                yield from from_stance(statement)
            case Asks(ask=Limit() as limit):
                yield firm(limit)
            case Asks(ask=ask) if not isinstance(ask, Evokes):
                yield wish(ask)
            case Critique(lean=lean):
                yield wish(lean, "critique")


def rules_for(when: When, requirements: Sequence[Requirement]) -> list[Rule]:
    """Soup on Monday is one of its meals. Vegetarian on Monday is all of them."""
    is_one_dish = sum(map(_names_a_dish, requirements)) > 1  # a prawn curry, and not prawns and then a curry
    meal = when.model_copy(update={"mealtimes": when.mealtimes or ("dinner",) * is_one_dish})
    return [
        Rule(when=meal, requirement=each, once=not meal.mealtimes)
        if _names_a_dish(each)
        else Rule(when=when, requirement=each)
        for each in requirements
    ]


def for_the_whole_plan(requirements: Iterable[Requirement]) -> Iterator[Rule | Quota]:
    """A plan "with salmon" has some, and not at every meal. A "cheap" or "light" one leans so, and bars no meal."""
    for each in dict.fromkeys(requirements):
        if each.ask in _LOOSE_LEVELS:
            continue
        if _names_a_dish(each):
            yield Quota(ask=each.ask, least=1)
        elif not (isinstance(each.ask, With) and each.ask.facet(vocabulary()) == "meal"):
            yield Rule(requirement=each)


def take_quotas(draft: Draft) -> list[Quota]:
    quotas = []
    for found in draft.find(said().quotas):
        if asked := [each for each in requirements_in(found["what"]) if each.strength is not Strength.WISH]:
            quotas += [_quota(each, found) for each in asked]
            draft.remove(found.meant, new_mark("comma", ","))
    return quotas


def take_leanings(draft: Draft) -> list[Quota]:
    """Of a food. "Less salt" is of a nutrient, and "more fish on Friday" of a day."""
    quotas = []
    for direction, phrase in said().leanings.items():
        for found in draft.find(phrase):
            if not measure_of(food := found["what"][0]) and food.role in ("food", "dish", "diet"):
                ask: Ask = Follows(diet=food.value) if food.role == "diet" else With(any_of=(food.term,))
                quotas.append(
                    Quota(ask=ask, most=FEW_MEALS) if direction == "less" else Quota(ask=ask, least=MANY_MEALS)
                )
                draft.remove(found.meant, new_mark("comma", ","))
    return quotas


def take_helpings(draft: Draft) -> list[Rule]:
    """Bigger portions are more calories."""
    ways = (way for way, phrase in said().helpings.items() if draft.take(phrase))
    return [Rule(requirement=wish(Leans(measure="energy_kcal", direction=way), "critique")) for way in ways]


def timed_pieces(draft: Draft) -> Iterator[tuple[list[Mark], list[Mark]]]:
    """The stretches that each say one thing of some days or meals, each with any clause that may go on about them."""
    clauses = split_clauses(draft.marks)
    for clause, following in zip(clauses, [*clauses[1:], Clause([])], strict=False):
        sequel = [] if following.has("day") or _is_of_another_meal(following) else following.marks
        for stretch in _by_last_comma(clause.marks):
            yield from ((marks, sequel) for marks in _by_time(stretch))


def _is_of_another_meal(clause: Clause) -> bool:
    """And not "…so no dinner needed"."""
    return clause.has("meal") and not Draft(clause.marks).says(said().out)


def _names_a_dish(requirement: Requirement) -> bool:
    ask = requirement.ask
    is_named = isinstance(ask, With) and ask.facet(vocabulary()) in ("food", "dish")
    return is_named and requirement.strength is not Strength.WISH


def _quota(requirement: Requirement, found: Found) -> Quota:
    """So many meals without meat is a floor, since no other meal is spoilt by having none."""
    figures = (mark for mark in found["count"] if mark.role in ("number", "factor") or mark.text in said().counts)
    counts = [said().counts.get(mark.text) or int(float(mark.value)) for mark in figures] or [1]
    if found["most"] or found["fewer"]:
        return Quota(ask=requirement.ask, most=max(max(counts) - bool(found["fewer"]), 0))
    is_a_floor = found["least"] or isinstance(requirement.ask, Follows | Without | Limit)
    return Quota(ask=requirement.ask, least=min(counts), most=None if is_a_floor else max(counts))


def _by_last_comma(marks: list[Mark]) -> list[list[Mark]]:
    """ "No pork, fish on Fridays" is two things, and "no pork, beef or lamb on Fridays" one."""
    commas = [place for place, mark in enumerate(marks) if mark.role == "comma"]
    if not commas:
        return [marks]
    before, last = marks[: commas[-1]], marks[commas[-1] + 1 :]
    is_apart = Clause(last).has("day", "meal") and Clause(last).has(*TOPICS) and not Clause(last).has("and", "or")
    return [before, last] if is_apart else [marks]


def _by_time(marks: list[Mark]) -> Iterator[list[Mark]]:
    """As in "soup monday fish friday" and "monday soup friday fish"."""
    times = [found.marks for found in Draft(marks).find(said().when)]
    if len(times) < 2 or not all(Clause(each).has("day") for each in times):
        yield from [marks] if times else []
        return
    leads = not _says_something(marks[: marks.index(times[0][0])])
    cuts = [marks.index(each[0]) for each in times[1:]] if leads else [marks.index(each[-1]) + 1 for each in times[:-1]]
    yield from (marks[start:end] for start, end in zip([0, *cuts], [*cuts, len(marks)], strict=True))


def _says_something(marks: Sequence[Mark]) -> bool:
    return Clause(list(marks)).has(*TOPICS, "quality", "number", "away", "critique")
