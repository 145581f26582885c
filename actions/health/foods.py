"""Single foods: a day's set of them, those that help most, and those to go easy on."""

from collections.abc import Callable, Sequence

from actions import phrases as people
from actions.dialogue import OnShow
from actions.health import phrases
from actions.health.care import must_wait
from actions.health.figures import has_eating_disorder, hides_energy
from actions.health.guidance import bearing_on, moved, say_guidance, say_targets
from actions.meals import reasons
from actions.meals.cautions import allergen_line
from actions.meals.recommend import PAGE, attach_meals
from actions.profile.table import subject_of
from actions.questions import ask_about_allergies
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import bulleted, capitalised, listed, words
from engine.advice.meals import recommend
from engine.advice.search import Search
from engine.asks import Follows, Without
from engine.food.measures import MEASURES
from engine.health.claims import OWN
from engine.health.conditions import conditions
from engine.health.targets import ENERGY
from engine.requirements import Requirement
from engine.staples.choosing import choose_foods
from engine.staples.offers import Helping
from engine.staples.ranking import rank_foods, worst_foods
from engine.staples.weights import Weights, is_limited

FEW, LISTED = 5, 8
MOST_MISSES = 4


def advise_foods(turn: Turn) -> None:
    if must_wait(turn):
        return
    talk, owner = turn.reading.health, subject_of(turn)
    found = turn.regimen(owner)
    names = {conditions()[each.key].name for each in talk.named if each.key in conditions()}
    supposed = [each for each in found.applied if each not in turn.regimen_before(owner).applied]
    asked = [
        each for each in found.applied if each in supposed or names & {*each.causes} or {*talk.tests} & {*each.tests}
    ]
    say_guidance(turn, owner, asked)
    say_guidance(turn, owner, bearing_on(found, talk.nutrients))
    of_a_concern = any(conditions()[each.key].kind == "concern" for each in talk.named if each.key in conditions())
    if (age := _age(turn, owner)) is not None and age < 1:
        turn.say("foods.infant")
    elif talk.nutrients:
        _for_nutrients(turn, owner, talk.nutrients)
    elif talk.avoiding:
        _to_avoid(turn, owner)
    elif of_a_concern and any(each.rule.moves_diet for each in asked):
        suggest_briefly(turn, owner)
    elif not of_a_concern:
        _offer_a_day(turn, owner, 0)
    ask_about_allergies(turn)


def another_day_or(act: Callable[[Turn], None]) -> Callable[[Turn], None]:
    """While a day's foods are on show, "something else" and "no spinach" are about them."""

    def either(turn: Turn) -> None:
        shown = turn.dialogue.on_show
        revised = turn.table_changed or turn.dialogue.request.requirements != turn.dialogue_before.request.requirements
        only_refuses = bool(said := [*turn.reading.statements]) and said == turn.reading.about(Stance.AVOIDS)
        if turn.intent == "request_meal" and not only_refuses:
            act(turn)
        elif shown.food_sets and (
            turn.intent == "more_meals"
            or (revised and not turn.answered)
            or turn.profile.requirements != turn.profile_before.requirements
        ):
            if not must_wait(turn):
                _offer_a_day(turn, shown.foods_for, shown.food_sets - (turn.intent != "more_meals"))
        else:
            act(turn)

    return either


def suggest_briefly(turn: Turn, owner: int | None) -> None:
    """The head of the ranked list of foods, and the best meals."""
    targets, requirements = turn.regimen(owner).targets, _requirements(turn, owner)
    if any(target.weight > 0 for target in targets.values()):
        best = rank_foods(turn.staples(), targets, requirements, FEW, age_years=_age(turn, owner))
        named = [
            words("foods.for", name=each.name, nutrients=phrases.nutrient_names(each.gives))
            if each.gives
            else each.name
            for each in best
        ]
        turn.utter(words("foods.helpful", foods="; ".join(named)) if best else words("foods.no_foods"))
        _attach(turn, best)
    search = Search(turn.catalogue, turn.standing, palate=turn.palate(turn.catalogue))
    if meals := recommend(search, PAGE, seed=turn.seed) if search.count else []:
        shown = ["minutes", ENERGY, *moved(turn.regimen(owner))[:3]]
        lines = [
            words("meals.entry", number=number, title=meal.recipe.title, figures=reasons.figures(meal, *shown))
            for number, meal in enumerate(meals, 1)
        ]
        if turn.profile.allergy_question != "answered":
            lines = [f"{line}. {allergen_line(meal)}" for line, meal in zip(lines, meals, strict=True)]
        turn.say("foods.meals")
        turn.utter("\n".join(lines), view="meals")
        turn.dialogue.on_show = OnShow(recipes=[meal.recipe.id for meal in meals])
        attach_meals(turn, meals)


def _offer_a_day(turn: Turn, owner: int | None, earlier: int) -> None:
    found, staples = turn.regimen(owner), turn.staples()
    asked, seed, age = (found.targets, _requirements(turn, owner)), turn.seed + earlier, _age(turn, owner)
    day = turn.errands.result((asked, seed, age), lambda: choose_foods(staples, *asked, seed=seed, age_years=age))
    if day is None:
        say_targets(turn, owner)
        turn.say("foods.none_found")
        return
    needing_salt = [each for each in found.applied if "less" in each.rule.bars.get("sodium_mg", ())]
    say_guidance(turn, owner, needing_salt)  # as the foods are unsalted
    lines = [_line(each, phrases.nutrient_names(each.gives)) for each in day.helpings]
    turn.say("foods.day", whose=people.possessive(owner, turn.profile))
    turn.utter(bulleted("", lines).lstrip(), view="foods")
    named = [
        name
        for name in dict.fromkeys([*moved(found), "protein_g", "fibre_g"])
        if name in day.totals and name in found.targets
    ]
    totals = [
        words(
            "foods.total",
            figure=_figure(ENERGY, day.totals),
            target=words("health.energy", kcal=phrases.number(found.energy.kcal)),
        )
    ]
    totals += [
        words("foods.total", figure=_figure(name, day.totals), target=phrases.daily_target(name, found.targets[name]))
        for name in named
    ]
    misses = {"short": day.short, "over": day.over, "unmeasured": [name for name in day.unknown if name in named]}
    notes = [
        words(f"foods.{name}", nutrients=phrases.nutrient_names(these[:MOST_MISSES]))
        for name, these in misses.items()
        if these
    ]
    if assumed := [each for each in found.energy.assumed if each != "activity"]:
        notes.append(
            words("health.assumed", whose=people.possessive(owner, turn.profile), things=listed(assumed, "or"))
        )
    turn.utter(
        " ".join([words("foods.together", totals=", ".join(totals)), *notes, words("foods.table", table=staples.table)])
    )
    _attach(turn, day.helpings)
    turn.attach(suggestions=[words("foods.other"), words("health.ask_meals"), words("health.ask_avoid")])
    turn.dialogue.on_show, turn.dialogue.request.open = OnShow(food_sets=earlier + 1, foods_for=owner), False


def _for_nutrients(turn: Turn, owner: int | None, nutrients: Sequence[str]) -> None:
    """More of them, unless less is asked for or is what this person needs. A move that a guideline bars is not made."""
    found = turn.regimen(owner)
    talk = turn.reading.health
    less = talk.avoiding or talk.sparing or any(is_limited(name, found.targets) for name in nutrients)
    barred = {
        name for each in found.applied for name, ways in each.rule.bars.items() if ("less" if less else "more") in ways
    }
    if not (nutrients := [name for name in nutrients if name not in barred]):
        return
    weights = dict.fromkeys(nutrients, -1.0 if less else 1.0)
    best = rank_foods(
        turn.staples(), found.targets, _requirements(turn, owner), LISTED, weights=weights, age_years=_age(turn, owner)
    )
    heading = words("foods.light" if less else "foods.rich", nutrients=phrases.nutrient_names(nutrients))
    turn.utter(
        bulleted(heading, [_with_figures(each, nutrients) for each in best]) if best else words("foods.no_foods")
    )
    _attach(turn, best)
    if less:
        _go_easy(turn, owner, weights)


def _to_avoid(turn: Turn, owner: int | None) -> None:
    requirements = _requirements(turn, owner)
    banned = [people.name(each.ask.term) for each in requirements if each.binding and isinstance(each.ask, Without)]
    lessened = [topic for each in turn.regimen(owner).applied for topic in each.rule.limit if topic not in banned]
    if lines := [
        words(name, foods=listed(foods)) for name, foods in (("foods.out", banned), ("foods.less", lessened)) if foods
    ]:
        turn.utter(" ".join(lines))
    targets = turn.regimen(owner).targets
    if not lines or any(is_limited(name, targets) for name in targets):
        _go_easy(turn, owner, None)


def _go_easy(turn: Turn, owner: int | None, weights: Weights | None) -> None:
    targets, requirements = turn.regimen(owner).targets, _requirements(turn, owner)
    if hides_energy(turn) or has_eating_disorder(turn, owner):
        medical = [name for name, each in targets.items() if each.ceiling and each.ceiling.rule not in ("", OWN)]
        if not (weights := {name: -1.0 for name in medical if name != ENERGY and name in (weights or medical)}):
            turn.say("care.nothing_to_cut")
            return
    worst = worst_foods(turn.staples(), targets, requirements, LISTED, weights=weights, age_years=_age(turn, owner))
    turn.utter(
        bulleted(words("foods.heavy"), [_with_figures(each, each.gives) for each in worst])
        if worst
        else words("foods.no_foods")
    )


def _requirements(turn: Turn, owner: int | None) -> list[Requirement]:
    """These foods are for one person, and not for the table."""
    refused = [each for each in turn.dialogue.request.requirements if isinstance(each.ask, Without | Follows)]
    return [*turn.profile.needs(owner, turn.calendar_day, turn.regimen(owner)), *refused]


def _age(turn: Turn, owner: int | None) -> float | None:
    return turn.profile.chart(owner).body.age_years(turn.calendar_day)


def _line(helping: Helping, remark: str) -> str:
    named = words("foods.helping", name=capitalised(helping.name), portion=helping.portion, grams=round(helping.grams))
    return words("foods.gives", helping=named, nutrients=remark) if remark else named


def _with_figures(helping: Helping, nutrients: Sequence[str]) -> str:
    return _line(
        helping, ", ".join(_figure(name, helping.nutrients) for name in nutrients if name in helping.nutrients)
    )


def _figure(nutrient: str, figures: dict[str, float]) -> str:
    return people.figure(nutrient, round(figures[nutrient], MEASURES[nutrient].digits))


def _attach(turn: Turn, helpings: Sequence[Helping]) -> None:
    turn.attach(
        foods=[
            {"name": each.name, "grams": round(each.grams, 1), "portion": each.portion, "gives": each.gives}
            for each in helpings
        ]
    )
