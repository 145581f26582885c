"""A menu of courses that go together."""

from actions import phrases
from actions.dialogue import OnShow
from actions.health.care import must_wait
from actions.meals import reasons
from actions.meals.cautions import allergen_line, cautions
from actions.meals.recommend import FIGURES, attach_meals
from actions.meals.repairs import usual_clashes
from actions.meals.requesting import MOST_SERVINGS
from actions.plans.shown import PlanOnShow
from actions.questions import ask_about_allergies
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.advice.meals import Meal, serve
from engine.advice.search import Search
from engine.asks import Evokes, Resembles, Stocked, Unseen, With
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary
from engine.plans.courses import menu_rules
from engine.plans.menus import Course, Revision, compose_menu
from engine.requirements import firm

FEWEST_COURSES, MOST_COURSES = 2, 4
MOST_LINKS = 3
MOST_SEEN = 20


def request_menu(turn: Turn) -> None:
    courses = turn.reading.plan.courses
    if courses is not None and not FEWEST_COURSES <= courses <= MOST_COURSES:
        turn.say("menus.range", least=FEWEST_COURSES, most=MOST_COURSES)
        return
    request = turn.dialogue.request
    for each in turn.reading.plan.company:
        if not 0 < (count := each.people + (request.servings or 1) * each.joining) <= MOST_SERVINGS:
            turn.say("meals.servings_range", most=MOST_SERVINGS)
            return
        request.servings, request.for_a_menu = count, True
    if (shown := turn.dialogue.on_show.plan) and shown.served and turn.reading.plan.same_again:
        _revise(turn, shown)
        return
    asked = PlanOnShow(what="menu")
    offer_menu(turn, asked.model_copy(update={"courses": courses or asked.courses}))


def _revise(turn: Turn, shown: PlanOnShow) -> None:
    """A course that the menu lacks is added. A food that is asked for now replaces those that were before."""
    talk, changing = turn.reading.plan, turn.reading.plan.changing_courses
    served = {name: recipe for name, recipe in shown.served if name not in talk.dropped_courses}
    if "main" not in served or len(served) < FEWEST_COURSES <= len(shown.served):
        turn.say("menus.needs_a_main")
        return
    revising: Revision = {
        name: None if name in changing else turn.catalogue.rows.get(served[name])
        for name in menu_rules().courses
        if name in served or (name in changing and len(changing) == 1)
    }
    seen = (*shown.seen, *(served[name] for name in changing if name in served))[-MOST_SEEN:]
    wanted = () if turn.reading.terms(Stance.WANTS) else shown.wanted
    asked = shown.model_copy(update={"what": "menu", "seen": seen, "wanted": wanted, "courses": len(revising)})
    offer_menu(turn, asked, revising)


def offer_menu(turn: Turn, asked: PlanOnShow, revising: Revision | None = None) -> None:
    """What is wanted is for some course to have, and so is no requirement of each."""
    if must_wait(turn):
        return
    request, catalogue = turn.dialogue.request, turn.catalogue
    named = (each for each in turn.reading.terms(Stance.WANTS, Stance.HAS) if vocabulary().facet(each.topic) != "meal")
    wanted = dict.fromkeys([*(each for each in named if each.topic not in DIETS), *asked.wanted])
    asked = asked.model_copy(update={"wanted": tuple(wanted)})
    request.requirements = [
        each for each in request.requirements if not isinstance(each.ask, With | Unseen | Resembles | Stocked)
    ]
    request.requirements = [
        each
        for each in request.requirements
        if not isinstance(each.ask, Evokes) or each not in turn.dialogue_before.request.requirements
    ]
    request.open = False
    search = Search(catalogue, [*turn.requirements, firm(Unseen(recipes=asked.seen))], palate=turn.palate(catalogue))
    if not (menu := compose_menu(search, asked.wanted, asked.courses, seed=turn.seed, revising=revising)):
        turn.utter(" ".join([words("menus.none"), *usual_clashes(turn, [each.topic for each in asked.wanted])]))
        turn.attach(meals=[])
        return
    meals = [serve(search, each.row, servings=request.servings) for each in menu.courses]
    now = tuple((course.name, meal.recipe.id) for course, meal in zip(menu.courses, meals, strict=True))
    if revising and (changed := [name for name, recipe in now if (name, recipe) not in asked.served]):
        turn.say("menus.changed", courses=listed(changed))
    asked = asked.model_copy(update={"served": now})
    people = words("plans.people", count=request.servings) if request.servings else ""
    turn.say(
        "menus.heading_of" if menu.cuisine else "menus.heading", cuisine=(menu.cuisine or "").title(), people=people
    )
    served = [*zip(menu.courses, meals, strict=True)]
    turn.utter("\n".join(_entry(turn, number, *each) for number, each in enumerate(served, 1)), view="meals")
    links = [
        words("menus.link", food=each.food, course=each.course, other=each.other_food, its=each.other_course)
        for each in menu.links[:MOST_LINKS]
    ]
    notes = [words("menus.links", links="; ".join(links))] if links else []
    if menu.unmet:
        notes += [words("menus.unmet", foods=listed(map(phrases.name, menu.unmet), "or"))]
        notes += usual_clashes(turn, [each.topic for each in menu.unmet])
    notes += [words("menus.lacking", courses=listed(menu.lacking, "or"))] if menu.lacking else []
    if remarks := " ".join(filter(None, [*notes, cautions(turn, meals)])):
        turn.utter(remarks)
    turn.utter(words("menus.next"), view="buttons")
    attach_meals(turn, meals, [f"{capitalised(each.name)}. {_has(each)}".strip() for each in menu.courses])
    turn.attach(suggestions=[*map(str, range(1, len(meals) + 1)), words("meals.other"), words("plans.ask_list")])
    turn.dialogue.on_show = OnShow(recipes=[each.recipe.id for each in meals], plan=asked, servings=request.servings)
    ask_about_allergies(turn)


def _entry(turn: Turn, number: int, course: Course, meal: Meal) -> str:
    name, figures = capitalised(course.name), reasons.figures(meal, *FIGURES)
    line = words("menus.course", number=number, course=name, title=meal.recipe.title, figures=figures)
    notes = [_has(course), allergen_line(meal) * (turn.profile.allergy_question != "answered")]
    return "\n   ".join(filter(None, [line, " ".join(filter(None, notes))]))


def _has(course: Course) -> str:
    return words("menus.has", foods=listed(map(phrases.name, course.wanted))) if course.wanted else ""
