"""Naming a conflict, offering repairs and taking the one that is accepted."""

from collections.abc import Iterable
from itertools import product

from actions import phrases
from actions.questions import ask_about_allergies
from actions.recipes import versions
from actions.reply import RepairView
from actions.turn import Turn
from actions.wording import capitalised, counted, listed, words
from engine.advice.ranking import rank
from engine.advice.repair import MAIN_MEAL, Change, Repair, minimal_conflict, repairs
from engine.advice.search import Search
from engine.advice.versions import swap_repairs, with_versions
from engine.asks import Evokes, Follows, Leans, Limit, Unseen, With, Without
from engine.food.vocabulary import vocabulary
from engine.requirements import Requirement, wish


def offer_repairs(turn: Turn, search: Search) -> None:
    found = [*swap_repairs(search), *repairs(search)]
    turn.dialogue.on_show.repairs, turn.dialogue.on_show.plan = found, None
    conflict, clashes = minimal_conflict(search), usual_clashes(turn, _wanted(search))
    says_it_all = clashes and all(each.binding or isinstance(each.ask, With) for each in conflict) and len(conflict) < 3
    turn.utter(" ".join(clashes if says_it_all else [_conflict(turn, conflict), *clashes]))
    views = [
        RepairView(text=capitalised(_wording(turn, each)), count=each.count, example=_example(turn, each))
        for each in found
    ]
    write_repairs(turn, views, map(_entry, views), otherwise="repairs.none")
    turn.attach(matches=0)
    ask_about_allergies(turn)


def write_repairs(turn: Turn, views: list[RepairView], entries: Iterable[str], *, otherwise: str) -> None:
    numbers = [str(number) for number in range(1, len(views) + 1)]
    if views:
        turn.say("repairs.heading")
        turn.utter("\n".join(map(". ".join, zip(numbers, entries, strict=True))), view="repairs")
        turn.utter(words("repairs.choose"), view="buttons")
    else:
        turn.say(otherwise)
    turn.attach(meals=[], repairs=[each.model_dump() for each in views], suggestions=numbers)


def accept(turn: Turn, repair: Repair) -> None:
    request = turn.dialogue.request
    standing = [change for change in repair.changes if change.requirement in turn.standing]
    request.waived += [change.requirement for change in standing]
    replacements = [change.replacement for change in standing if change.replacement]
    request.requirements = [*repair.apply(request.requirements), *replacements, *given_up(repair)]
    turn.dialogue.on_show.repairs = []
    turn.dialogue.on_show.versions += filter(None, [repair.version])


def after(turn: Turn, repair: Repair) -> Search:
    catalogue = with_versions(turn.catalogue, [*filter(None, [repair.version])])
    return Search(catalogue, [*repair.apply(turn.requirements), *given_up(repair)], palate=turn.palate(catalogue))


def usual_clashes(turn: Turn, topics: list[str]) -> list[str]:
    """Satay is usually made with peanut, whether or not the catalogue has one."""
    clashes = []
    for topic, requirement in product(topics, (each for each in turn.requirements if each.binding)):
        ruled_out, rule = set(requirement.ask.ruled_out(vocabulary())), phrases.cite(requirement, turn.profile)
        if ruled_out & vocabulary().kinds(topic):
            clashes.append(words("repairs.ruled_out", food=capitalised(topic), rule=rule))
        elif foods := sorted(ruled_out & vocabulary().traces(topic)):
            parts = [part for part in vocabulary()[topic].contains if ruled_out & vocabulary().traces(part)]
            clashes.append(words("repairs.usually", dish=capitalised(topic), foods=listed(parts or foods), rule=rule))
    return list(dict.fromkeys(clashes))


def _wanted(search: Search) -> list[str]:
    return [term.topic for each in search.constraints if isinstance(each.ask, With) for term in each.ask.any_of]


def given_up(repair: Repair) -> list[Requirement]:
    """What was relaxed stays as a wish, so that the closest meals come first and say what they lack."""
    asks = [change.requirement.ask for change in repair.changes if not isinstance(change.requirement.ask, Unseen)]
    dishes = [
        term.said
        for ask in asks
        if isinstance(ask, With)
        for term in ask.any_of
        if vocabulary().facet(term.topic) != "meal"
    ]
    return [wish(ask, "repair") for ask in asks] + ([wish(Evokes(text=", ".join(dishes)), "repair")] if dishes else [])


def _example(turn: Turn, repair: Repair) -> str | None:
    return None if repair.version else turn.catalogue.recipes[rank(after(turn, repair), 1, seed=turn.seed)[0]].title


def _entry(view: RepairView) -> str:
    example = words("repairs.example" if view.count > 1 else "repairs.only_example", title=view.example)
    return words(
        "repairs.entry", text=view.text, meals=counted(view.count, "meal"), example=example * bool(view.example)
    )


def _conflict(turn: Turn, conflict: list[Requirement]) -> str:
    rules = [phrases.cite(each, turn.profile) for each in conflict if not each.is_passing_over]
    if critiques := [each.ask for each in conflict if each.source == "critique" and isinstance(each.ask, Limit)]:
        better = listed(phrases.comparative(Leans(measure=ask.measure, direction=ask.direction)) for ask in critiques)
        others = [phrases.cite(each, turn.profile) for each in conflict if each.ask not in critiques]
        return words("repairs.no_better_within" if others else "repairs.no_better", better=better, rules=listed(others))
    if len(rules) < len(conflict):
        return words("repairs.all_seen")
    return words("repairs.conflict" if len(rules) > 1 else "repairs.nothing_for", rules=listed(rules))


def _wording(turn: Turn, repair: Repair) -> str:
    if repair.version is None:
        return listed(_change(turn, change) for change in repair.changes)
    original = turn.catalogue.recipes[turn.catalogue.rows[repair.version.recipe]]
    return words("swaps.repair", title=original.title, swaps=versions.in_brief(repair.version, original))


def _change(turn: Turn, change: Change) -> str:
    ask, to = change.requirement.ask, change.to
    match ask, to:
        case Limit(), Limit():
            new, old = (phrases.figure(ask.measure, value) for value in (to.value, ask.value))
            return words(f"repairs.limit_{ask.direction}", new=new, old=old)
        case With(), With() if to != MAIN_MEAL:
            return words("repairs.widen", new=phrases.name(to.any_of[0]), old=phrases.name(ask.any_of[0]))
        case With(any_of=terms), _:
            return words(
                f"repairs.drop_{vocabulary().facet(terms[0].topic)}", old=listed(map(phrases.name, terms), "or")
            )
        case Without(term=term), _:
            return words("repairs.allow", food=phrases.name(term))
        case Follows(diet=diet), _:
            return words("repairs.set_aside", diet=diet)
    return words("repairs.unban" if change.requirement.source == "rating" else "repairs.see_again")
