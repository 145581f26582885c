"""Turns that ask for no meal: statements, answers, greetings and emergencies."""

from collections.abc import Callable

from actions.dialogue import Dialogue, OnShow
from actions.meals.recommend import more_meals, offer_meals
from actions.meals.references import referred
from actions.profile.exposure import may_yet_react, warn_of_exposure
from actions.questions import ask_about_allergies
from actions.recipes.opening import objections, show_recipe, take_repair
from actions.statements import Stance, Verdict
from actions.taste.quickstart import quick_start
from actions.turn import Turn
from actions.wording import words

FEW_RATINGS = 2  # after these, people know what a rating does


def carry_on(turn: Turn) -> None:
    """After a statement or an answer, fresh meals if it changed what fits, and otherwise the next step."""
    dialogue = turn.dialogue
    if turn.is_over:
        return
    if turn.quizzing:
        quick_start(turn)
    elif dialogue.request.open and (turn.table_changed or dialogue.request != turn.dialogue_before.request):
        offer_meals(turn)
    elif turn.intent == "affirm" and len(dialogue.on_show.repairs) == 1 and not turn.spoken and not dialogue.question:
        take_repair(turn, dialogue.on_show.repairs[0])
    elif turn.intent == "affirm" and len(referred(turn)) == 1 and not (dialogue.on_show.servings or turn.answered):
        show_recipe(turn)
    elif turn.intent == "deny" and dialogue.request.open and not turn.spoken and not dialogue.on_show.repairs:
        more_meals(turn)
    elif turn.intent == "no_preference" and not (dialogue.on_show.recipes or dialogue.on_show.repairs or turn.spoken):
        offer_meals(turn)
    elif (
        turn.table_changed
        and dialogue.on_show.focus in turn.catalogue.rows
        and (why := objections(turn, turn.search(), referred(turn)[0]))
    ):
        turn.say("own.clashes", title=turn.catalogue.recipes[referred(turn)[0]].title, why=why)
    else:
        ask_about_allergies(turn)
        if not dialogue.question:
            turn.say(_next_step(dialogue))


def _next_step(dialogue: Dialogue) -> str:
    if dialogue.on_show.repairs:
        return "repairs.choose"
    if dialogue.on_show.servings and dialogue.last_intent == "affirm":
        return "talk.enjoy"
    return "talk.pick" if dialogue.request.open else "talk.next"


def rate_meal(turn: Turn) -> None:
    if turn.quizzing or turn.table_changed or (not turn.spoken and not turn.dialogue.question):
        carry_on(turn)
    elif not turn.dialogue.question and turn.dialogue.rated and _teaches(turn.reading.verdicts[-1]):
        if len(turn.opinions.tried) <= FEW_RATINGS:
            turn.say("taste.next")
        turn.attach(suggestions=[words("taste.what_next")])


def _teaches(verdict: Verdict) -> bool:
    return not (verdict.harm or verdict.forgets) and verdict.judges


def greet(turn: Turn) -> None:
    turn.say("talk.greeting")
    ask_about_allergies(turn)
    if not turn.dialogue.question:
        turn.say("talk.next")


def chat(turn: Turn) -> None:
    turn.say(f"talk.{turn.reading.follow_up.kind or 'thanks'}")


def show_help(turn: Turn) -> None:
    turn.say("talk.help")
    turn.attach(suggestions=[*words("talk.examples").splitlines(), words("taste.learn")])


def emergency(turn: Turn) -> None:
    turn.dialogue.on_show, turn.dialogue.question, turn.dialogue.request.open = OnShow(), None, False
    turn.leaves_no_step = turn.dialogue.request.alarm_raised = True
    turn.attach(urgent=True)


def exposure(turn: Turn) -> None:
    """Someone has eaten something. That is urgent if anyone in the household is allergic to it."""
    household = [None, *(diner.id for diner in turn.profile.diners)]
    if turn.exposed or warn_of_exposure(turn, (term.topic for term in turn.reading.terms(Stance.ATE)), household):
        turn.dialogue.alarmed = True
    elif not (turn.reading.verdicts or turn.spoken):
        turn.say("talk.eaten" if turn.has_a_diary else "talk.eaten_in_a_room")


def saying(name: str) -> Callable[[Turn], None]:
    return lambda turn: turn.say(name)


def declining(name: str) -> Callable[[Turn], None]:
    """Words that are not understood may be of a reaction, if an allergen was eaten."""

    def decline(turn: Turn) -> None:
        turn.puzzle(f"talk.{topic}" if (topic := turn.reading.of_ladle) else name)
        turn.afterword += [words("care.watch")] * may_yet_react(turn)

    return decline
