"""What is said of one person: why they get no plan, how their row was read, and what to know of their plan."""

from collections.abc import Iterator
from datetime import date

from actions import phrases
from actions.health import phrases as health
from actions.plans import phrases as plans
from actions.wording import listed, quoted, some_of, words
from engine.asks import Follows, Without
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary
from engine.health.chart import DailyLimit
from engine.health.energy import adjusted_weight_kg
from engine.health.regimen import regimen
from engine.health.targets import ENERGY
from engine.plans.aims import Aims
from engine.plans.outcomes import DayBound, Energy, NoPlan
from engine.plans.totals import Account
from engine.requirements import Requirement, Strength
from engine.ward.people import Person

MOST_MISSES = 4
ROUNDING = 0.01  # by which a target may differ from the limit that set it
SPECIALIST = "specialist diets"  # the key of a guideline


def objections(person: Person, aims: Aims, today: date) -> Iterator[str]:
    """In a chat these are told to the person. Here nobody would hear, so nothing but what was asked is planned."""
    found = regimen(person.chart, today, person.symptoms)
    grave = [cause for each in found.applied if each.rule.care == "now" or each.rule.first_aid for cause in each.causes]
    critical = [health.result(each.result) for each in found.assessments if each.critical]
    if grave or critical:
        yield words("ward.urgent", causes=listed([*grave, *critical]))
    if (age := person.chart.body.age_years(today)) is not None and age < 1:
        yield words("ward.infant")
    if not aims.followed:
        yield words("ward.other_energy", asked=aims.asked, kcal=aims.kcal)
    for limit in (each for each in person.chart.limits if not _is_kept(each, person, aims, today)):
        yield words("ward.limit_set_aside", limit=listed(health.daily_limits([limit])))
    for each in found.applied:
        for diet in (diet for diet in _diets(person) if diet in each.rule.refuses):
            yield words("ward.diet_refused", diet=diet, causes=listed(each.causes))


def no_plan(person: Person, answer: NoPlan) -> str:
    causes = []
    for part in answer.conflict:
        match part:
            case Requirement():
                causes.append(phrases.cite(part, person.profile).replace("your ", "their "))
            case DayBound():
                causes.append(plans.bound(part.nutrient, part.direction, part.daily, health.about(part.rule)))
            case Energy():
                causes.append(words("plans.a_day", kcal=plans.kcal(part.kcal)))
    return words(
        "ward.impossible" if answer.proven else "ward.none_found", causes=listed(causes) or words("ward.all_of_it")
    )


def allergies(person: Person) -> list[str]:
    asks = (each.ask for each in person.requirements if each.is_allergy)
    return [*dict.fromkeys(name for ask in asks if isinstance(ask, Without) for name in phrases.allergy_names(ask))]


def diets(person: Person, today: date) -> list[str]:
    """With the allergens that a guideline rules out, as gluten is in coeliac disease."""
    foods = [
        each.ask.term.topic
        for each in person.profile.needs(None, today)
        if isinstance(each.ask, Without)
        and (
            each.strength is Strength.CONVICTION
            or (each.rule and each.binding and each.ask.term.topic in vocabulary().allergens)
        )
    ]
    return [*_diets(person), *(words("ward.without", food=food) for food in dict.fromkeys(foods))]


def dislikes(person: Person) -> list[str]:
    return [thing for kind, thing in map(phrases.kind_of_fact, person.requirements) if kind == "dislike"]


def notes(person: Person, sums: Account, today: date) -> Iterator[str]:
    found = regimen(person.chart, today, person.symptoms)
    if person.unchecked:
        yield words("ward.unchecked", things=quoted(person.unchecked))
    if person.other_allergies:
        yield words("ward.other_allergies", allergies=listed(person.other_allergies))
    if person.unread:
        yield words("ward.unread", tastes=quoted(person.unread))
    if causes := [cause for each in found.applied if each.rule.care for cause in each.causes]:
        yield words("ward.referral", causes=listed(causes))
    for each in found.applied:
        yield from [each.rule.says] * (each.rule.key == SPECIALIST)
        for diet in (diet for diet in _diets(person) if diet in each.rule.warns):
            yield words("ward.warns", diet=diet, causes=listed(each.causes))
    if person.kcal is None and (unknown := [each for each in found.energy.assumed if each != "activity"]):
        yield words("ward.assumed", things=listed(unknown, "or"))
    short = [each for each in sums.short if each not in sums.usually_short]
    for name, nutrients in (("ward.short", short), ("ward.over", sums.over)):
        if nutrients:
            yield words(name, nutrients=listed(some_of([health.nutrient_names([n]) for n in nutrients], MOST_MISSES)))
    yield from (
        words("meals.diet_note", diet=diet, note=DIETS[diet].note) for diet in _diets(person) if DIETS[diet].note
    )
    if allergies(person):
        yield words("ward.check_labels")


def _diets(person: Person) -> list[str]:
    return [each.ask.diet for each in person.requirements if isinstance(each.ask, Follows)]


def _is_kept(limit: DailyLimit, person: Person, aims: Aims, today: date) -> bool:
    target, body = aims.targets.get(limit.nutrient), person.chart.body
    weights = [body.weight_kg or 0, adjusted_weight_kg(body, today)] if limit.per_kg else [1]
    if not target:
        return False
    if limit.direction == "less":
        most = target.ease if limit.nutrient == ENERGY else target.ceiling.daily if target.ceiling else None
        return most is not None and most <= limit.value * max(weights) * (1 + ROUNDING)
    least = target.aim if limit.nutrient == ENERGY else target.floor.daily if target.floor else None
    return least is not None and least >= limit.value * min(weights) * (1 - ROUNDING)
