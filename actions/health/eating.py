"""“Can I eat grapefruit?”"""

from collections.abc import Iterator
from functools import lru_cache

from actions import phrases as people
from actions.health import phrases
from actions.health.care import must_wait
from actions.health.foods import advise_foods
from actions.health.guidance import moved, say_guidance
from actions.meals.bans import banning
from actions.profile.table import subject_of
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.asks import Term
from engine.food.diets import DIETS
from engine.food.lookup import Helping, helping
from engine.food.measures import MEASURES
from engine.food.vocabulary import vocabulary
from engine.health.matching import Applied
from engine.health.regimen import Regimen
from engine.staples.cooked import COOKED, as_cooked

SLIGHT_SHARE, LARGE_SHARE = 0.04, 0.15  # of a daily limit, in one helping
SEASONING_MG = 2_500  # in 100 g


def ask_may_eat(turn: Turn) -> None:
    talk = turn.reading.health
    if must_wait(turn):
        return
    if not talk.foods:
        if talk.nutrients or talk.named:
            advise_foods(turn)
        else:
            turn.puzzle("foods.which")
        return
    owner = subject_of(turn)
    found = turn.regimen(owner)
    bearing = [each for each in found.applied if any(_speaks_of(each, term) for term in talk.foods)]
    turn.utter(" ".join(dict.fromkeys(line for term in talk.foods for line in _verdicts(turn, owner, term, bearing))))
    say_guidance(
        turn, owner, bearing or [each for each in found.applied if each not in turn.regimen_before(owner).applied]
    )


def _speaks_of(applied: Applied, term: Term) -> bool:
    """Of the food, of what it holds, or of some kinds of it."""
    rule = applied.rule
    if term.topic in DIETS:
        limited = {*DIETS[term.topic].at_most, *DIETS[term.topic].at_least}
        return term.topic in (*rule.refuses, *rule.warns) or not limited.isdisjoint(rule.nutrients)
    topics = {*rule.avoid, *rule.limit, *rule.favour, *rule.foods}
    rich = (found := _helping(term.topic)) and any(
        found.nutrients.get(name, 0) > MEASURES[name].high for name in (*rule.bars, *rule.less, *rule.targets)
    )
    return bool(rich or topics & vocabulary().traces(term.topic) or _some_kinds(term, topics))


@lru_cache(256)
def _helping(food: str) -> Helping | None:
    """100 g, a cooked portion of what is sold dry, or a spoonful of what is too salty to be eaten so."""
    found = helping(vocabulary(), food) if food in vocabulary() else None
    if found and (cooked := as_cooked(food, found)):
        return cooked
    is_a_seasoning = (
        found and max(found.nutrients.get(name, 0) for name in ("sodium_mg", "potassium_mg")) > SEASONING_MG
    )
    return helping(vocabulary(), food, 1, "tsp") if is_a_seasoning else found


def _some_kinds(term: Term, topics: set[str]) -> list[str]:
    """Fish may be swordfish, and an oyster may be raw seafood."""
    kinds = vocabulary().kinds(term.topic)
    return [
        topic
        for topic in sorted(topics)
        if term.topic in vocabulary().kinds(topic)
        or topic.removeprefix("raw ") in kinds - {topic}
        or topic in _held_by_some(term.topic)
    ]


@lru_cache(256)
def _held_by_some(kind: str) -> frozenset[str]:
    return frozenset(trace for member in vocabulary().members(kind) for trace in vocabulary().traces(member.name))


def _verdicts(turn: Turn, owner: int | None, term: Term, bearing: list[Applied]) -> Iterator[str]:
    food, found, traces = capitalised(term.said), turn.regimen(owner), vocabulary().traces(term.topic)
    traces |= {*vocabulary().as_allergy(term.topic)}
    binding = [each for each in turn.profile.needs(owner, turn.calendar_day, found) if each.binding]
    if against := banning(term, binding):
        yield words("foods.ruled_out", food=term.said, rule=listed(people.cite(each, turn.profile) for each in against))
    elif refusing := [each for each in bearing if term.topic in each.rule.refuses]:
        yield words("foods.refused", diet=food, causes=phrases.causes(refusing))
    elif warning := [each for each in bearing if term.topic in each.rule.warns]:
        yield words("foods.warned", diet=food, causes=phrases.causes(warning))
    elif some := _some_kinds(term, {topic for each in binding for topic in each.ask.ruled_out(vocabulary())}):
        yield words("foods.depends", food=food, kinds=listed(some))
    elif limiting := [each for each in bearing if traces & {*each.rule.limit}]:
        yield words("foods.kept_low", food=food, causes=phrases.causes(limiting))
    else:
        shares = [*_against_limits(term, found)]
        barred = any(each.rule.bars and each.rule.care for each in bearing)
        yield words("foods.ask_first" if barred else "foods.counts" if shares else "foods.allowed", food=term.said)
        yield from shares


def _against_limits(term: Term, found: Regimen) -> Iterator[str]:
    targets = {name: found.targets[name] for name in moved(found)}
    limits = {
        name: each.ceiling.daily if each.ceiling and each.ceiling.rule else each.ease
        for name, each in targets.items()
        if each.weight < 0 or (each.ceiling and each.ceiling.rule)
    }
    if not (known := _helping(term.topic)):
        return
    shares = {
        name: (known.nutrients[name], limit)
        for name, limit in limits.items()
        if limit and known.nutrients.get(name, 0) > SLIGHT_SHARE * limit
    }
    figures = [
        words(
            "foods.of_limit",
            figure=people.figure(name, round(value, MEASURES[name].digits)),
            limit=phrases.amount(name, limit),
        )
        for name, (value, limit) in shares.items()
    ]
    if figures:
        food = known.description if known.description.startswith(COOKED) else term.said
        yield words("foods.share", grams=known.grams, food=food, figures="; ".join(figures))
    if any(value > LARGE_SHARE * limit for value, limit in shares.values()):
        yield words("foods.plenty")
