"""Short phrases for figures, people and requirements."""

from collections.abc import Iterable
from datetime import date

from actions.health import phrases as health
from actions.wording import WORDING, listed, words
from engine.asks import Ask, Evokes, Follows, Leans, Limit, Resembles, Stocked, Term, Unseen, Unspoken, With, Without
from engine.food.measures import MEASURES
from engine.food.names import key
from engine.food.recipes import DIFFICULTIES
from engine.food.vocabulary import vocabulary
from engine.health.changes import Change
from engine.money import money
from engine.people import Diner, Profile
from engine.requirements import Requirement, Strength
from engine.taste.health import DIAL


def figure(measure: str, value: float) -> str:
    """As in "25 minutes", "$2.10", "30 g protein"."""
    if measure == "effort":
        return DIFFICULTIES[min(max(round(value), 1), len(DIFFICULTIES)) - 1]
    if measure == "cost":
        return money(value)
    own = "phrases.figure_minute" if (measure, value) == ("minutes", 1) else f"phrases.figure_{measure}"
    return words(own if own in WORDING else "phrases.figure", value=f"{value:,.10g}", **MEASURES[measure].model_dump())


def stars(count: float) -> str:
    return f"{count:g} star{'s' * (count != 1)}"


def dial(step: int) -> str:
    return words("taste.dial", name=words(f"taste.dial_{step}"), step=step + 1, steps=len(DIAL))


def for_diner(owner: int | None, profile: Profile) -> str:
    return "" if owner is None else words("taste.for_diner", who=who(profile.diner(owner)))


def who(diner: Diner) -> str:
    return diner.name or words("phrases.relative", relation=diner.relation)


def person(owner: int | None, profile: Profile) -> str:
    return "you" if owner is None else who(profile.diner(owner))


def possessive(owner: int | None, profile: Profile) -> str:
    return _possessive(None if owner is None else profile.diner(owner))


def removed(change: Change, profile: Profile, today: date) -> str:
    """What a change takes off a chart."""
    facts = listed(health.contents(change.removed, today))
    return words("health.from_chart", facts=facts, whose=possessive(change.owner, profile))


def purpose(requirement: Requirement, profile: Profile) -> str:
    """Of one that follows from a guideline: "pregnancy", "high blood pressure (your dad)"."""
    about = requirement.cause or health.about(requirement.rule)
    return (
        about
        if requirement.owner is None
        else words("health.of_diner", about=about, who=person(requirement.owner, profile))
    )


def name(term: Term) -> str:
    """The person's own word for a food or a dish."""
    if vocabulary().facet(term.topic) == "cuisine":
        return term.topic.title()
    is_a_name = vocabulary().facet(term.topic) not in ("meal", "mood") and vocabulary().find(term.said)  # not "cheesy"
    return term.said if is_a_name else term.topic


def allergy_names(ask: Without) -> list[str]:
    """The food that was named, and the allergens ruled out with it."""
    allergens = vocabulary().allergens
    named, *families = ask.ruled_out(vocabulary())
    return list(
        dict.fromkeys([allergens.get(named, ask.term.said), *(allergens.get(family, family) for family in families)])
    )


def describe(ask: Ask) -> str:
    match ask:
        case Without(family=True):
            return words("phrases.without", foods=listed(allergy_names(ask), "or"))
        case Without():
            return words("phrases.without", foods=_refused(ask))
        case With(any_of=terms):
            names = listed(map(name, terms), "or")
            return words("phrases.with", foods=names) if ask.facet(vocabulary()) == "food" else names
        case Follows(diet=diet):
            return diet.title() if diet == "jain" else diet
        case Limit(measure="effort", direction="less", value=1):
            return figure("effort", 1)
        case Limit(measure="effort", direction=direction, value=value):
            return words(f"phrases.effort_{direction}", figure=figure("effort", value))
        case Limit(measure="heat", direction=direction) if ask == Leans(measure="heat", direction=direction).as_limit():
            return words(f"phrases.level_heat_{direction}")
        case Limit(measure=measure, direction=direction, value=value):
            return words(f"phrases.limit_{direction}", figure=figure(measure, value))
        case Leans():
            return comparative(ask)
        case Evokes(text=text, wanted=wanted):
            return text if wanted else words("phrases.against", text=text)
        case Unseen() | Resembles() | Stocked() | Unspoken():
            return words(f"phrases.{ask.kind}")


def _refused(ask: Without) -> str:
    """The food, with any exceptions to it."""
    return name(ask.term) + (words("phrases.unless", foods=listed(map(name, ask.unless))) if ask.unless else "")


def comparative(lean: Leans) -> str:
    """As in "cheaper", "more protein"."""
    own = f"phrases.{lean.measure}_{lean.direction}"
    return words(own) if own in WORDING else f"{lean.direction} {MEASURES[lean.measure].name}"


def bound(requirement: Requirement, limit: Limit) -> str:
    """A critique's limit is one step past the figure that was critiqued, and that figure is the one to name."""
    step = MEASURES[limit.measure].step * (1 if limit.direction == "less" else -1)
    return figure(limit.measure, limit.value + (step if requirement.source == "critique" else 0))


def describe_requirement(requirement: Requirement) -> str:
    ask = requirement.ask
    if isinstance(ask, Limit) and requirement.source == "critique":
        has_a_word = f"phrases.{ask.measure}_{ask.direction}" in WORDING and ask.measure != "ingredient_count"
        word = comparative(Leans(measure=ask.measure, direction=ask.direction)) if has_a_word else ask.direction
        return words("phrases.critique", comparative=word, figure=bound(requirement, ask))
    return describe(ask)


def describe_all(requirements: Iterable[Requirement]) -> str:
    """One line for a whole request, with its refusals gathered: "dinner, up to 25 minutes, no egg or sesame"."""
    asked, refused = [], []
    for requirement in requirements:
        ask = requirement.ask
        if isinstance(ask, Without) and not ask.unless:
            refused += (allergy_names(ask)[1:] or allergy_names(ask)) if ask.family else [name(ask.term)]
        elif not isinstance(ask, Unspoken):
            asked.append(describe_requirement(requirement))
    if refused:
        asked.append(words("phrases.without", foods=listed({key(food): food for food in refused}.values(), "or")))
    return ", ".join(dict.fromkeys(asked))


def fact(requirement: Requirement, profile: Profile) -> str:
    """A standing requirement as a thing that someone has: "Leo's allergy to egg", "your vegan diet"."""
    ask, owner = requirement.ask, possessive(requirement.owner, profile)
    match ask:
        case Without() if requirement.strength is Strength.SAFETY:
            kind = "possible_allergy" if requirement.unconfirmed else "allergy"
            return words(f"phrases.{kind}", whose=owner, food=allergy_names(ask)[0])
        case Without() if requirement.strength is Strength.FIRM:
            return words("phrases.dislike", whose=owner, food=name(ask.term))
        case With(any_of=terms):
            return words("phrases.liking", whose=owner, food=listed(map(name, terms)))
        case Follows():
            return words("phrases.diet", whose=owner, diet=describe(ask))
        case _:
            return words("phrases.rule", whose=owner, rule=describe(ask))


def cite(requirement: Requirement, profile: Profile) -> str:
    """A requirement as it is named in a conflict or a reason."""
    if isinstance(requirement.ask, Unspoken):
        return describe(requirement.ask)
    if requirement.source == "rating":
        return words("phrases.never_again")
    if requirement.source == "diary":
        return words("advice.cited", title=requirement.cause)
    if requirement.source == "guideline":
        ask, about = requirement.ask, purpose(requirement, profile)
        cap = figure(ask.measure, ask.value) if isinstance(ask, Limit) else ""
        return words("health.cap" if cap else "health.rule", figure=cap, about=about)
    standing = requirement in profile.requirements
    return fact(requirement, profile) if standing else f"“{describe_requirement(requirement)}”"


def summary(requirements: Iterable[Requirement], profile: Profile) -> str:
    """As in "you are allergic to egg and milk; Leo dislikes peas"."""
    groups: dict[tuple[int | None, str], list[str]] = {}
    for requirement in requirements:
        kind, thing = kind_of_fact(requirement)
        groups.setdefault((requirement.owner, kind), []).append(thing)
    sentences = []
    for (owner, kind), things in groups.items():
        diner = None if owner is None else profile.diner(owner)
        number = "plural" if diner is None or diner.is_several else "singular"
        subject, whose = person(owner, profile), _possessive(diner)
        sentences.append(words(f"facts.{number}_{kind}", who=subject, whose=whose, things=listed(things)))
    return "; ".join(sentences)


def _possessive(diner: Diner | None) -> str:
    if diner is None:
        return "your"
    return who(diner) + ("'" if diner.is_several and who(diner).endswith("s") else "'s")


def kind_of_fact(requirement: Requirement) -> tuple[str, str]:
    match requirement.ask:
        case Without() as ask if requirement.strength is Strength.SAFETY:
            return "suspect" if requirement.unconfirmed else "allergy", allergy_names(ask)[0]
        case Without() as ask:
            return "never" if requirement.binding else "dislike", _refused(ask)
        case With(any_of=terms):
            return "like", name(terms[0])
        case Leans(measure="heat", direction="more"):
            return "like", words("phrases.spicy_food")
        case Limit(measure="heat", direction="less"):
            return "dislike", words("phrases.spicy_food")
        case Leans() as ask:
            return "lean", comparative(ask)
        case ask:
            return "diet" if isinstance(ask, Follows) else "rule", describe(ask)
