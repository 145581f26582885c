"""The loose words of a request for a plan: those that describe its meals, and those that nothing is made of."""

from collections.abc import Iterable

from actions.statements import Asks, Statement
from bot.language.clauses import Clause
from bot.language.plans.days import Calendar
from bot.language.plans.draft import Draft
from bot.language.plans.phrases import said
from engine.asks import Evokes, Term, With
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary
from engine.plans.brief import Rule
from engine.requirements import diet, wish


def take_qualities(draft: Draft, calendar: Calendar) -> list[Rule]:
    """As in "three plain dinners" and "something plain on Tuesday"."""
    rules = []
    for topic, phrase in said().qualities.items():
        for found in draft.find(phrase):
            when = calendar.when(draft.clause_of(found.meant[0]).marks, for_a_rule=True)
            asked = diet(topic) if topic in DIETS else wish(With(any_of=(Term.of(topic),)))
            rules.append(Rule(when=when, requirement=asked))
            draft.remove(found.meant)
    return rules


def unheeded_in(statements: Iterable[Statement], clauses: Iterable[Clause], lead_in: str) -> tuple[str, ...]:
    """A wish by meaning alone would steer every meal by whatever else the message says, so it is named instead.

    `lead_in` is what came before the plan was asked for, such as "help me figure out".
    """
    loose = (each.ask for each in statements if isinstance(each, Asks) and isinstance(each.ask, Evokes))
    wanted = (aspect for each in loose if each.wanted for aspect in each.text.split(", ") if aspect not in lead_in)
    refusals = (found.marks for each in clauses for found in Draft(each.marks).find(said().refusal))
    refused = (Clause(marks).text for marks in refusals if marks[-1].role == "word")
    return tuple(
        each for each in (*wanted, *refused) if not (vocabulary().find(each) or said().no_wish.fullmatch(each))
    )
