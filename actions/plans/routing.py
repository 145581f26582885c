"""While a plan or a menu is on show, "cheaper", "something else", "why?" and "2" are about it."""

from collections.abc import Callable

from actions.health.care import must_wait
from actions.meals.nutrition import foods_asked_about
from actions.meals.references import pointed_at
from actions.meals.requesting import new_requirements
from actions.plans.changing import change_plan, drop
from actions.plans.choosing import meals_meant, on_show
from actions.plans.figures import say_figures, say_where
from actions.plans.habits import allows_again
from actions.plans.making import attempt_on_show, make, take_repair
from actions.plans.menus import MOST_SEEN, offer_menu
from actions.plans.pantry import planned_too_late, state_pantry
from actions.plans.shopping import show_list
from actions.plans.showing import at_hand, explain_plan, show_meals
from actions.plans.statements import PlanTalk
from actions.questions import ask_about_allergies
from actions.recipes.opening import show_recipe
from actions.statements import Reading, Stance
from actions.turn import Turn
from actions.wording import words
from engine.asks import Evokes, Follows, Leans, Limit, Without
from engine.food.vocabulary import vocabulary

Act = Callable[[Turn], None]


def changing_or(act: Act) -> Act:
    def either(turn: Turn) -> None:
        shown = turn.dialogue.on_show.plan
        if shown and shown.what == "menu":
            seen = turn.dialogue.on_show.recipes if turn.intent == "more_meals" else []
            offer_menu(turn, shown.model_copy(update={"seen": (*shown.seen, *seen)[-MOST_SEEN:]}))
        elif on_show(turn) or attempt_on_show(turn):
            change_plan(turn)
        else:
            act(turn)

    return either


def constraining_or(act: Act) -> Act:
    """ "I only have a kettle now" is news for the plan on show, as is a sum of money for its shopping list."""

    def either(turn: Turn) -> None:
        shown, asks = turn.dialogue.on_show.plan, [each.ask for each in new_requirements(turn)]
        sums = [each.value for each in asks if isinstance(each, Limit) and each.direction == "less"]
        if shown and shown.what == "menu" and asks and all(isinstance(each, Without | Follows) for each in asks):
            changing_or(act)(turn)
        elif on_show(turn) and _needs_changed(turn) and {*map(type, asks)} - {Evokes} == {Without}:
            change_plan(turn)
        elif not (shown and asks and _is_of_many_meals(turn)):
            act(turn)
        elif all(isinstance(each, Without) and _is_equipment(each) for each in asks):
            change_plan(turn)
        elif (
            shown.what == "list"
            and sums
            and all(isinstance(each, Limit | Leans) and each.measure == "cost" for each in asks)
        ):
            turn.dialogue.request.requirements = turn.dialogue_before.request.requirements
            turn.reading = Reading(plan=PlanTalk(budget=sums[0]))
            change_plan(turn)
        else:
            act(turn)

    return either


def carrying_on_or(act: Act) -> Act:
    """After a statement or an answer."""

    def either(turn: Turn) -> None:
        shown, attempt = turn.dialogue.on_show.plan, attempt_on_show(turn)
        if turn.erased or turn.quizzing or not shown:
            act(turn)
        elif any(new_requirements(turn)) or (shown.what == "menu" and _needs_changed(turn)):
            changing_or(act)(turn)
        elif (planned := on_show(turn)) and allows_again(turn, planned.brief):
            drop(turn, PlanTalk(), planned)
        elif attempt and turn.intent == "affirm" and not turn.answered:
            take_repair(turn, attempt)
        elif attempt and attempt.fresh and _needs_changed(turn) and not must_wait(turn):
            make(turn, attempt.brief, attempt.setting)
        elif on_show(turn) and turn.intent == "affirm" and not turn.answered and _one_meal_unopened(turn):
            opening_or(act)(turn)
        elif attempt or on_show(turn):
            ask_about_allergies(turn)
            if not turn.dialogue.question:
                turn.say("repairs.choose" if attempt and attempt.repairs else "plans.carry_on")
                turn.attach(suggestions=[] if attempt else [words("plans.ask_show"), words("plans.ask_list")])
        else:
            act(turn)

    return either


def opening_or(act: Act) -> Act:
    """A planned recipe opens in the amounts that were planned, unless others are asked for."""

    def either(turn: Turn) -> None:
        reading, planned = turn.reading, on_show(turn)
        if (attempt := attempt_on_show(turn)) and turn.intent == "choose":
            take_repair(turn, attempt)
        elif not planned or reading.servings or reading.factor or turn.dialogue.on_show.focus_is_adapted:
            act(turn)
        elif not (whens := meals_meant(turn, planned)):
            (show_recipe if reading.recipe else _ask_which)(turn)
        elif found := at_hand(turn):
            show_meals(*found, whens)

    return either


def explaining_or(act: Act) -> Act:
    def either(turn: Turn) -> None:
        if attempt_on_show(turn):
            turn.say("explain.see_conflict")
        else:
            (explain_plan if on_show(turn) else act)(turn)

    return either


def figuring_or(act: Act) -> Act:
    def either(turn: Turn) -> None:
        if not _is_of_many_meals(turn) or foods_asked_about(turn):
            act(turn)
        elif found := at_hand(turn):
            say_figures(*found, meals_meant(turn, found[1]), turn.reading.measures)

    return either


def searching_or(act: Act) -> Act:
    """ "Any nuts in there?" """

    def either(turn: Turn) -> None:
        reading, terms = turn.reading, turn.reading.terms(Stance.MENTIONS)
        if not _is_of_many_meals(turn) or (terms and not (reading.asks_within or reading.refers or reading.pronoun)):
            act(turn)
        elif not terms:
            show_list(turn)
        elif found := at_hand(turn):
            say_where(*found, terms)

    return either


def adapting_or(act: Act) -> Act:
    """ "Make it vegan" """

    def either(turn: Turn) -> None:
        if not _is_of_many_meals(turn) or turn.reading.swapping.asks or turn.reading.swapping.instead:
            act(turn)
        elif turn.reading.plan.used_up:
            show_list(turn)
        else:
            change_plan(turn)

    return either


def change_plan_or_pantry(turn: Turn) -> None:
    """With a plan on show, "I have rice" may be taken for a change to it."""
    talk = turn.reading.plan
    only_stocks = talk == PlanTalk(stocked=talk.stocked, used=talk.used, used_up=talk.used_up) != PlanTalk()
    (listing_or(state_pantry) if only_stocks else change_plan)(turn)


def listing_or(act: Act) -> Act:
    """What turns out to be at home comes off the list on show, and is no cue for other meals."""

    def either(turn: Turn) -> None:
        shown = turn.dialogue.on_show.plan
        if shown and shown.what == "list":
            show_list(turn)
        elif late := planned_too_late(turn):
            turn.utter(" ".join(late))
        elif on_show(turn) and turn.spoken and not any(each.use_by for each in turn.reading.plan.stocked):
            turn.say("pantry.for_plan" if turn.reading.plan.stocked else "pantry.to_buy")
            turn.attach(suggestions=[words("plans.ask_list"), words("pantry.ask_cook")])
        else:
            act(turn)

    return either


def _is_equipment(ask: Without) -> bool:
    return vocabulary().facet(ask.term.topic) == "equipment"


def _needs_changed(turn: Turn) -> bool:
    now, before = turn.profile, turn.profile_before
    return (now.requirements, now.charts) != (before.requirements, before.charts)


def _is_of_many_meals(turn: Turn) -> bool:
    return bool(on_show(turn)) and not (turn.dialogue.on_show.focus or pointed_at(turn) or turn.delivery)


def _one_meal_unopened(turn: Turn) -> bool:
    return bool(turn.dialogue.on_show.focus) and not turn.dialogue.on_show.servings


def _ask_which(turn: Turn) -> None:
    turn.puzzle("plans.which_meal")
