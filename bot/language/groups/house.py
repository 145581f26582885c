"""Whose a fact is: a member's, by the name that the room has for them, or else the whole table's."""

from collections.abc import Iterator

from actions.groups.statements import TABLE
from actions.statements import ALLERGY, About, Context, NoAllergies, Presence, Reading, SomeAllergy, Stance, Statement
from actions.whom import Whom
from bot.language.groups.people import known
from bot.language.groups.phrases import said
from bot.language.groups.sayings import Saying
from engine.food.diets import DIETS

_BINDING = (*ALLERGY, Stance.NEVER, Stance.FOLLOWS)


def binds(statement: Statement) -> bool:
    return isinstance(statement, SomeAllergy) or (isinstance(statement, About) and statement.stance in _BINDING)


def with_owners(reading: Reading, sayings: list[Saying], context: Context, kin: dict[str, Whom]) -> Reading:
    """`kin` are those whom the message introduces, by name."""
    is_hosting = any(each.dated.says(said().hosting) for each in sayings)

    def named(whom: Whom | None) -> Whom | None:
        found = known(kin.get(whom.name or "", whom) if whom else None, context)
        is_a_guest = is_hosting and found and found.name and found.name not in context.diners
        return found.model_copy(update={"guest": True}) if found and is_a_guest else found

    def owned(statement: Statement) -> Statement:
        whom = getattr(statement, "whom", None)
        return statement.model_copy(update={"whom": named(whom)}) if whom else statement

    said_of = (owned(each) for each in reading.statements if not isinstance(each, Presence))
    statements = dict.fromkeys(
        each for statement in said_of for each in _for_the_table(statement, sayings, deciding=context.deciding)
    )
    mentioned = filter(None, map(named, (*kin.values(), *(e for e in reading.mentioned if e.name or not kin))))
    update = {"statements": tuple(statements), "mentioned": tuple(dict.fromkeys(mentioned))}
    conditions = tuple(
        each.model_copy(update={"whom": TABLE if _is_one_of_us(each.whom) else named(each.whom)})
        for each in reading.health.named
    )
    health = reading.health.model_copy(update={"named": conditions})
    return reading.model_copy(update=update | {"last_whom": named(reading.last_whom), "health": health})


def _is_one_of_us(whom: Whom | None) -> bool:
    return whom is not None and whom.relation == "family" and not whom.name


def _for_the_table(statement: Statement, sayings: list[Saying], *, deciding: bool) -> Iterator[Statement]:
    """In "no nuts in this house, my niece is allergic" the allergy is hers, and the house's too."""
    if not isinstance(statement, About | SomeAllergy | NoAllergies):
        yield statement
        return
    naming, whom = [each for each in sayings if _names(each, statement)], statement.whom
    in_house = any(each.dated.says(said().house) for each in naming)
    is_a_rule = in_house and not any(each.dated.says(said().no_stock) for each in naming)
    is_ours = in_house or any(each.dated.says(said().we) for each in naming)
    is_anyone = _is_one_of_us(whom) or (in_house and whom == Whom(relation="guest", guest=True))
    is_mine = any(each.clause.says("i", "im", "ive") and each.clause.has("allergic", "allergy") for each in sayings)
    as_the_tables = statement.model_copy(update={"whom": TABLE})
    if is_anyone and isinstance(statement, About) and any(each.dated.says(said().occasion) for each in sayings):
        as_the_tables = as_the_tables.model_copy(update={"today": True})
    if isinstance(statement, NoAllergies):
        yield as_the_tables if is_anyone or (is_ours and not whom) else statement
    elif binds(statement):
        is_shared = is_anyone or in_house or (is_ours and not whom)
        yield from [as_the_tables] if is_shared else []
        yield from [statement] if not is_shared or (not is_anyone if whom else is_mine) else []
    elif is_a_rule and isinstance(statement, About) and not statement.today and (stance := _as_a_rule(statement)):
        yield as_the_tables.model_copy(update={"stance": stance})
    elif isinstance(statement, About) and statement.stance is Stance.AVOIDS and not deciding and _is_a_habit(naming):
        yield statement.model_copy(update={"stance": Stance.DISLIKES})
    else:
        yield statement


def _is_a_habit(naming: list[Saying]) -> bool:
    return any(each.dated.says(said().never_for_me) for each in naming)


def _names(saying: Saying, statement: Statement) -> bool:
    if not isinstance(statement, About):
        return saying.clause.has("allergy", "allergic")
    return any(mark.value == term.topic for mark in saying.clause.marks for term in statement.terms)


def _as_a_rule(statement: About) -> Stance | None:
    if statement.stance is Stance.WANTS and statement.terms[0].topic in DIETS:
        return Stance.FOLLOWS
    return Stance.NEVER if statement.stance in (Stance.AVOIDS, Stance.FORBIDS) else None
