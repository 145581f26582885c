"""Wording the engine's record of why a meal suits, or does not."""

from collections.abc import Iterator

from actions import phrases
from actions.wording import capitalised, listed, quoted, words
from engine.advice.explanation import Reason
from engine.advice.meals import Meal
from engine.asks import Follows, Leans, Limit, Term, Unspoken, With, Without
from engine.food.lights import LIGHTS, lights
from engine.food.measures import MEASURES
from engine.food.traits import TRAITS
from engine.food.vocabulary import vocabulary
from engine.people import Profile
from engine.requirements import Requirement, Strength
from engine.taste.opinions import Opinion


def why(meal: Meal, profile: Profile) -> list[str]:
    """What it meets of the request, what it leaves out, and what was traded away."""
    suits = [
        *shared_reasons(meal),
        *own_reasons(meal, profile),
        *for_health(meal, profile),
        *from_the_diary(meal, profile),
        *from_taste(meal, profile),
        _plain_facts(meal),
    ]
    return [*suits, *health(meal), *trade_offs(meal, profile)]


def health(meal: Meal) -> list[str]:
    found = lights(meal.figures)
    names = {light: [words(f"taste.{name}") for name in found if found[name] == light] for light in LIGHTS}
    told = "; ".join(words("taste.light", light=light, nutrients=listed(its)) for light, its in names.items() if its)
    return [words("taste.health", score=meal.figures["fsa_score"], lights=told)] if found else []


def from_taste(meal: Meal, profile: Profile) -> list[str]:
    def told(opinion: Opinion, title: str) -> str:
        stars = phrases.stars(opinion.stars or 0)
        return words(
            "taste.rated" if opinion.stars else "taste.had",
            who=phrases.person(opinion.owner, profile),
            title=title,
            stars=stars,
        )

    evidence = meal.evidence
    sentences = [f"{told(each, words('taste.this'))}." for each in evidence.own if each.stars or each.cooked]
    if like := evidence.precedent:
        name = "taste.both_use" if like.foods else "taste.both_are" if like.kinds else "taste.alike"
        kinds = " ".join(phrases.name(Term.of(kind)) for kind in like.kinds[:2])
        sentences.append(words(name, opinion=told(like.opinion, like.title), foods=listed(like.foods), kinds=kinds))
    if remedy := evidence.remedy:
        figure = phrases.figure(remedy.measure, remedy.value)
        sentences.append(
            words(
                "taste.remedy",
                figure=figure,
                who=phrases.person(remedy.opinion.owner, profile),
                tag=remedy.tag.words,
                title=remedy.title,
            )
        )
    sentences += [words("taste.kindred")] * evidence.kindred + [words("taste.popular")] * evidence.popular
    return [*map(capitalised, sentences)]


def shared_reasons(meal: Meal) -> list[str]:
    """True of every meal that fits."""
    met = [each.requirement for each in _asked(meal) if each.met and each.requirement.strength is not Strength.WISH]
    kinds = [each for each in met if isinstance(each.ask, With) and each.ask.facet(vocabulary()) != "food"]
    rules = [each for each in met if isinstance(each.ask, Without | Follows) and not meal.recipe.unknown]
    ways = [each for each in rules if isinstance(each.ask, Without) and is_of_method(each.ask.term)]
    groups = {"as_asked": kinds, "method": ways, "listed": [each for each in rules if each not in ways]}
    return [words(f"reasons.{name}", asks=phrases.describe_all(group)) for name, group in groups.items() if group]


def is_of_method(term: Term) -> bool:
    """Whether it is told from a recipe's title and steps, and not from its ingredients."""
    return term.topic in TRAITS or vocabulary().facet(term.topic) == "equipment"


def own_reasons(meal: Meal, profile: Profile) -> list[str]:
    """Each figure is cited once: for a limit if there is one, and otherwise for a leaning."""
    cited: set[str] = set()
    sentences: list[str] = []
    for reason in sorted(_asked(meal), key=lambda each: isinstance(each.requirement.ask, Leans)):
        measure = getattr(reason.requirement.ask, "measure", None)
        if reason.met and measure not in cited:
            sentences += _for(reason, profile)
            cited |= {measure} if measure else set()
    return list(dict.fromkeys(sentences))


def for_health(meal: Meal, profile: Profile) -> list[str]:
    """A sentence for each guideline that it serves by a figure or a food. Each figure is cited once."""
    served: dict[str, list[str]] = {}
    cited: set[str] = set()
    for reason in (each for each in meal.reasons if each.met and each.requirement.source == "guideline"):
        ask, things = reason.requirement.ask, [line.name for line in reason.ingredients[:2]]
        if isinstance(ask, Limit | Leans) and reason.value is not None and ask.measure not in cited:
            cited.add(ask.measure)
            figure = phrases.figure(ask.measure, reason.value)
            things = [words("health.within", figure=figure, limit=ask.value) if isinstance(ask, Limit) else figure]
        served.setdefault(phrases.purpose(reason.requirement, profile), []).extend(things)
    return [words("health.because", about=about, things=listed(things)) for about, things in served.items() if things]


def from_the_diary(meal: Meal, profile: Profile, *, absences: bool = True) -> list[str]:
    """That a dinner has no beer in it does not set it apart in a list."""
    followed = (each.requirement for each in meal.reasons if each.met and each.requirement.source == "diary")
    told = (
        words("advice.reason", title=each.cause, who=phrases.person(each.owner, profile))
        for each in followed
        if absences or not isinstance(each.ask, Without)
    )
    return [*dict.fromkeys(told)]


def _asked(meal: Meal) -> list[Reason]:
    return [each for each in meal.reasons if each.requirement.source not in ("guideline", "diary")]


def trade_offs(meal: Meal, profile: Profile, *, rivals: bool = True) -> list[str]:
    """The wishes of this request that it misses, and where it loses most to its rivals."""
    missed = [
        reason
        for reason in _asked(meal)
        if not reason.met
        and reason.requirement not in profile.requirements
        and (reason.requirement.source != "words" or reason.requirement.strength is not Strength.WISH)
        and isinstance(reason.requirement.ask, Limit | With | Without)
    ]
    sentences = [words("reasons.traded", what=against(reason, profile)) for reason in missed]
    if (traded := meal.traded) and rivals and not missed:
        ours, theirs = (phrases.figure(traded.measure, value) for value in (traded.value, traded.other_value))
        sentences.append(
            words("reasons.traded_figure", ours=ours, theirs=_bare(theirs, traded.measure), other=traded.other)
        )
    return sentences


def against(reason: Reason, profile: Profile) -> str:
    """As in "it has tahini, against your allergy to sesame"."""
    ask, rule = reason.requirement.ask, phrases.cite(reason.requirement, profile)
    if isinstance(ask, Unspoken):
        return words("reasons.unspoken")
    if reason.requirement.source == "rating":
        return words("taste.banned")
    if isinstance(ask, Limit) and reason.value is not None:
        return words("reasons.outside", figure=phrases.figure(ask.measure, reason.value), rule=rule)
    if isinstance(ask, Limit):
        return words("reasons.unmeasured", measure=MEASURES[ask.measure].name, rule=rule)
    if (foods := culprits(reason)) and not isinstance(ask, With):
        return words("reasons.has", foods=foods, rule=rule)
    if reason.unknown and reason.requirement.binding:
        return words("reasons.unknown", lines=quoted(line.text for line in reason.unknown), rule=rule)
    if isinstance(ask, With):
        facet = ask.facet(vocabulary())
        return words(
            "reasons.lacks" if facet == "food" else "reasons.is_not", what=listed(map(phrases.name, ask.any_of), "or")
        )
    return words("reasons.misses", rule=rule)


def culprits(reason: Reason) -> str:
    """A line that offers a choice of foods is quoted whole, since any of them may be the one."""
    lines = (line.name if line.food and not line.others else f"“{line.text}”" for line in reason.ingredients)
    return listed([*lines, *(words("reasons.in_steps", food=food) for food in reason.mentioned)])


def _for(reason: Reason, profile: Profile) -> Iterator[str]:
    requirement, ask = reason.requirement, reason.requirement.ask
    if isinstance(ask, Limit | Leans) and reason.value is not None:
        yield _for_a_figure(requirement, ask, phrases.figure(ask.measure, reason.value))
    elif isinstance(ask, With):
        lines = listed(line.name for line in reason.ingredients)
        if requirement in profile.requirements:
            yield words(
                "reasons.liked_food" if lines else "reasons.liked", foods=lines, fact=phrases.fact(requirement, profile)
            )
        elif lines:
            yield words("reasons.made_with", foods=lines)
        elif requirement.strength is Strength.WISH:
            yield words("reasons.as_wished", wish=capitalised(phrases.describe(ask)))


def _for_a_figure(requirement: Requirement, ask: Limit | Leans, figure: str) -> str:
    lean, asked = Leans(measure=ask.measure, direction=ask.direction), capitalised(phrases.describe(ask))
    if ask.measure in ("heat", "effort") and ask in (lean, lean.as_limit()):
        return words("reasons.level", ask=asked)
    if isinstance(ask, Leans):
        return words("reasons.leans", ask=asked, figure=_bare(figure, ask.measure))
    bound, kind = phrases.bound(requirement, ask), "critique" if requirement.source == "critique" else "limit"
    if (kind, ask.measure, ask.direction) == ("limit", "minutes", "less"):  # every meal shows its minutes
        return words("reasons.in_time", bound=bound)
    return words(f"reasons.{kind}_{ask.direction}", figure=capitalised(figure), bound=_bare(bound, ask.measure))


def _bare(figure: str, measure: str) -> str:
    """ "30 g", in a sentence that has named the protein."""
    return figure.removesuffix(f" {MEASURES[measure].name}") if MEASURES[measure].unit in ("g", "mg", "µg") else figure


def _plain_facts(meal: Meal) -> str:
    known = figures(meal, "minutes", "protein_g", "fibre_g")
    return words(
        "reasons.plain" if known else "reasons.effort", difficulty=capitalised(meal.recipe.difficulty), figures=known
    )


def figures(meal: Meal, *measures: str) -> str:
    return ", ".join(phrases.figure(measure, meal.figures[measure]) for measure in measures if measure in meal.figures)
