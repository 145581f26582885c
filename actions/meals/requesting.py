"""Working a message into the open request: what it adds, what it replaces and what carries over."""

from collections.abc import Iterable, Iterator

from actions import phrases
from actions.dialogue import Request
from actions.meals.references import referred
from actions.statements import About, Asks, Critique, Stance
from actions.turn import Turn
from engine.advice.critiques import beyond
from engine.advice.search import Search
from engine.asks import Evokes, Follows, Leans, Limit, Resembles, Term, With, Without
from engine.food.diets import DIETS, FREE_OF, SOFT
from engine.food.vocabulary import vocabulary
from engine.requirements import Requirement, Strength, diet, firm, wish

MOST_SERVINGS = 200
_SLOW_COOKED = With(any_of=(Term.of("slow-cooked food"),))  # few recipes are written for the appliance
_EASIER, _FEWER_INGREDIENTS = (Leans(measure=each, direction="less") for each in ("effort", "ingredient_count"))
_OF_ONE_RECIPE = ("scale_recipe", "show_recipe", "choose", "adapt_recipe", "save_recipe", "correct_recipe")


def revise_request(turn: Turn) -> None:
    request, reading = turn.dialogue.request, turn.reading
    if turn.intent == "start_over":
        request = turn.dialogue.request = Request(joining=request.joining, symptoms=request.symptoms)
    new = list(new_requirements(turn))
    if reading.servings is not None and turn.intent not in _OF_ONE_RECIPE:
        if 0 < reading.servings <= MOST_SERVINGS:
            request.servings = reading.servings
            request.for_a_menu = turn.intent == "request_menu"
        else:
            turn.say("meals.servings_range", most=MOST_SERVINGS)
    if not new and turn.intent not in ("request_meal", "more_meals"):
        return
    if request.away_for and any(_facet(each) == "meal" and request.away_for not in each.subject for each in new):
        request.away, request.away_for = [], None
    if _is_new_request(turn, new):
        carried = [old for old in request.requirements if _outlives_request(turn, old, new)]
        request.waived, request.asked = [], []
    else:
        carried = [old for old in request.requirements if not _is_out_of_the_question(turn, old)]
    carried = [_aged(old, new) for old in carried if not any(_replaces(turn, each, old) for each in new)]
    request.requirements = _ordered([*carried, *new])
    request.adapting = [each for each in request.adapting if each in carried]
    if turn.intent == "adapt_recipe":
        request.adapting += [
            each for each in new if not (may_be_for_an_allergy(each) or isinstance(each.ask, Resembles))
        ]
    elif turn.intent in ("request_meal", "more_meals") and any(_facet(each) for each in new):
        wanted = [old for old in carried if old.strength is Strength.FIRM and (_facet(old) or old.source == "critique")]
        _give_way(turn, list(dict.fromkeys([*request.adapting, *wanted])))


def stop_adapting(turn: Turn, row: int) -> None:
    """Drop what was asked just to adapt a recipe, as far as this one breaks it. What stands in the profile holds."""
    request, broken = turn.dialogue.request, turn.search().broken_by(row)
    request.requirements = [each for each in request.requirements if each not in broken or each not in request.adapting]


def may_be_for_an_allergy(requirement: Requirement) -> bool:
    ask = requirement.ask
    return (isinstance(ask, Without) and ask.family) or (isinstance(ask, Follows) and ask.diet in FREE_OF)


def new_requirements(turn: Turn) -> Iterator[Requirement]:
    reading = turn.reading
    on_show = referred(turn)[:1] if turn.intent in ("critique", "adapt_recipe") or reading.similar else []
    wanted = reading.terms(Stance.WANTS)
    for statement in reading.statements:
        match statement:
            case About(stance=Stance.WANTS) if set(statement.terms) <= set(reading.terms(Stance.FORGETS)):
                pass  # "beef, no sorry, make that lamb"
            case About(stance=Stance.AVOIDS) if _name_a_meal(statement.terms) and _name_a_meal(wanted):
                pass  # "dinner, not lunch": most dinners would do for lunch too
            case About():
                yield from from_stance(statement)
            case Asks(standing=False, ask=ask):
                yield firm(ask) if isinstance(ask, Limit) else wish(ask)
            case Critique(lean=lean):
                if lean == _EASIER and on_show and turn.catalogue.recipes[on_show[0]].difficulty == "easy":
                    lean = _FEWER_INGREDIENTS  # since no recipe is graded easier
                limit = beyond(turn.catalogue, on_show[0], lean) if on_show else None
                yield from [firm(limit, "critique")] if limit else []
                yield wish(lean, "critique")
    if reading.swallowing and not reading.names_a_texture:
        yield diet(SOFT)  # no promise that it is right, but anything harder is surely not
    if on_show and (reading.similar or (reading.statements and turn.intent == "critique")):
        yield wish(Resembles(recipe=turn.catalogue.recipes[on_show[0]].id))


def _name_a_meal(terms: Iterable[Term]) -> bool:
    return any(vocabulary().facet(term.topic) == "meal" for term in terms)


def from_stance(statement: About) -> Iterator[Requirement]:
    terms = statement.terms
    match statement.stance, vocabulary().facet(terms[0].topic):
        case Stance.WANTS, _ if terms[0].topic in DIETS:
            for term in terms:
                only_limits = not (DIETS[term.topic].without or DIETS[term.topic].only)
                yield from map(firm, Follows(diet=term.topic).limits) if only_limits else [diet(term.topic)]
        case Stance.WANTS | Stance.HAS, "mood" | "equipment":
            yield from (wish(With(any_of=(term,))) for term in terms)
            yield from [wish(_SLOW_COOKED)] * any(term.topic == "slow cooker" for term in terms)
        case Stance.WANTS, facet:
            alternatives = statement.either or facet in ("meal", "cuisine")
            yield from (
                firm(With(any_of=group)) for group in ([terms] if alternatives else [(term,) for term in terms])
            )
        case Stance.HAS, _:
            yield firm(With(any_of=terms))
            yield from (wish(With(any_of=(term,))) for term in terms if len(terms) > 1)
        case Stance.AVOIDS | Stance.FORBIDS, facet:
            # No repair can conjure up an oven.
            negotiable = statement.stance is Stance.AVOIDS and facet != "equipment"
            strength = Strength.FIRM if negotiable else Strength.CONVICTION
            yield from (Requirement(ask=_without(term, statement), strength=strength) for term in terms)


def _without(term: Term, statement: About) -> Without:
    return Without(term=term, unless=statement.unless, family=statement.stance is Stance.FORBIDS)


def _facet(requirement: Requirement) -> str | None:
    return requirement.ask.facet(vocabulary())


def _is_new_request(turn: Turn, new: list[Requirement]) -> bool:
    """Naming a meal or a dish starts afresh, and so does "what should I eat?". The rest refines."""
    reading, facets = turn.reading, {_facet(each) for each in new}
    if _gives_up(turn) or (_names_another_meal(turn, new) and not reading.similar):
        return True
    had_a_dish = any(_facet(old) == "dish" for old in turn.dialogue.request.requirements)
    if turn.intent == "more_meals" and had_a_dish and ("meal" in facets or ("food" in facets and _saw_all(turn))):
        return True  # "a different dinner"
    if reading.similar and had_a_dish and ("cuisine" in facets or not reading.statements) and _saw_all(turn):
        return True
    if turn.intent != "request_meal" or reading.similar or reading.adds:
        return False
    if reading.anew:
        return True
    if facets == {"meal"} and not any(_facet(old) == "meal" for old in turn.dialogue.request.requirements):
        return False
    kinds = {each.ask.kind for each in new}
    if turn.dialogue.on_show.repairs and kinds & {"with", "evokes"} and "limit" not in kinds:
        return True
    return bool(facets & {"meal", "dish"}) or not (reading.statements or reading.servings)


def _saw_all(turn: Turn) -> bool:
    return turn.search().count <= len(turn.dialogue.on_show.recipes)


def _names_another_meal(turn: Turn, new: list[Requirement]) -> bool:
    return len({each.subject for each in (*new, *turn.dialogue.request.requirements) if _is_a_meal_named(each)}) > 1


def _is_a_meal_named(requirement: Requirement) -> bool:
    """And not the kind of meal that a repair put in the place of a dish."""
    return _facet(requirement) == "meal" and requirement.source != "repair"


def _gives_up(turn: Turn) -> bool:
    """ "Something else", in answer to a request that led nowhere."""
    on_show = turn.dialogue.on_show
    return (
        turn.intent == "more_meals"
        and bool(on_show.repairs)
        and not any(each.source == "critique" for each in turn.requirements)
    )


def _outlives_request(turn: Turn, old: Requirement, new: list[Requirement]) -> bool:
    """ "No pork tonight" holds all day. "In 20 minutes" holds for that meal, unless it led nowhere."""
    if isinstance(old.ask, Without | Follows) or _is_a_meal_named(old):
        return old.strength is not Strength.WISH
    is_limit = isinstance(old.ask, Limit) and old.strength is Strength.FIRM and old.source == "words"
    return is_limit and not _names_another_meal(turn, new) and not turn.dialogue.on_show.repairs


def _is_out_of_the_question(turn: Turn, old: Requirement) -> bool:
    """A wish for something forbidden, or a critique that no meal meets, has been answered once and is dropped."""
    if old.source == "critique" and old.strength is Strength.FIRM:
        return not turn.search().count
    if not (isinstance(old.ask, With) and turn.dialogue.on_show.repairs):
        return False
    return not Search(turn.catalogue, [old, *(each for each in turn.requirements if each.binding)]).count


def _replaces(turn: Turn, new: Requirement, old: Requirement) -> bool:
    if new.subject == old.subject:
        return not old.binding or new.binding or isinstance(new.ask, With)
    if isinstance(new.ask, Limit) and isinstance(old.ask, Limit) and new.ask.measure == old.ask.measure:
        clash = (new.ask.value < old.ask.value) == (new.ask.direction == "less")
        return clash or new.source == "critique"  # "milder" ends "spicy"
    if isinstance(new.ask, Limit) and isinstance(old.ask, Leans):
        return new.ask.measure == old.ask.measure and new.ask.direction != old.ask.direction
    if isinstance(old.ask, With) and isinstance(new.ask, Without):
        return all(new.ask.term.topic in vocabulary().kinds(term.topic) for term in old.ask.any_of)
    if isinstance(old.ask, Evokes | Resembles):
        return _facet(new) in ("dish", "cuisine", "food") and turn.intent != "critique"
    return _facet(new) is not None and _facet(new) == _facet(old) and not (_facet(new) == "food" and turn.reading.adds)


def _aged(old: Requirement, new: list[Requirement]) -> Requirement:
    """A critique was about one meal. Once another is critiqued, it is only a wish."""
    superseded = old.source == "critique" and any(each.source == "critique" for each in new)
    return old.model_copy(update={"strength": Strength.WISH}) if superseded else old


def _give_way(turn: Turn, carried: list[Requirement]) -> None:
    """If "paneer" cannot refine "Italian", it was a change of mind. What was wanted before is dropped, aloud."""
    if not carried or turn.search().count:
        return
    others = [each for each in turn.requirements if each not in carried]
    kept: list[Requirement] = []
    if Search(turn.catalogue, others).count:
        for old in carried:
            kept += [old] if Search(turn.catalogue, [*others, *kept, old]).count else []
        dropped = [old for old in carried if old not in kept]
        request = turn.dialogue.request
        request.requirements = [each for each in request.requirements if each not in dropped]
        turn.say("meals.gave_way", asks=phrases.describe_all(dropped))


def _ordered(requirements: list[Requirement]) -> list[Requirement]:
    """As a person would say them, the meal first. Of two on one subject, the binding or else the later stands."""
    by_strength = sorted(requirements, key=lambda each: each.binding)
    latest = {(each.subject, each.strength is Strength.WISH): each for each in by_strength}
    order = ["meal", "cuisine", "dish", "food"]
    return sorted(latest.values(), key=lambda each: order.index(f) if (f := _facet(each)) in order else len(order))
