"""The quick start: a few dishes to rate, and then meals that follow from the answers."""

from actions.dialogue import OnShow, Question
from actions.meals.cautions import allergen_line
from actions.meals.recommend import attach_meals, blurb, offer_meals
from actions.taste.verdicts import STARS
from actions.turn import Turn
from actions.wording import words
from engine.advice.meals import serve
from engine.advice.search import Search
from engine.asks import Follows, Without
from engine.taste.quickstart import most_revealing

QUESTIONS = 5


def quick_start(turn: Turn) -> None:
    """Puts the next dish. It is one that the table may eat, since a liking for any other would be of no use."""
    dialogue, catalogue, request = turn.dialogue, turn.catalogue, turn.dialogue.request
    asked = turn.answered.recipes if turn.answered and turn.quizzing else ()
    if dialogue.question:
        return
    if turn.intent == "undo":
        asked = asked[:-2]
    elif not asked:
        turn.say("taste.quick_start", count=QUESTIONS)
        request.requirements = [each for each in request.requirements if isinstance(each.ask, Without | Follows)]
    elif turn.answered and not (turn.reading.verdicts or turn.reading.statements):
        turn.ask(turn.answered.model_copy(update={"text": words("taste.say_again")}))
        turn.attach(understood=False)
        return
    search = Search(catalogue, turn.requirements)
    known = [catalogue.rows[each] for each in dict.fromkeys([*asked, *turn.opinions.tried]) if each in catalogue.rows]
    row = most_revealing(catalogue, search.fits & catalogue.tagged("dinner"), known)
    if row is None or len(asked) >= QUESTIONS or any(each.stops for each in turn.reading.verdicts):
        turn.say("taste.quick_start_done")
        dialogue.rated = ()
        offer_meals(turn)
        return
    meal = serve(search, row)
    dialogue.on_show, dialogue.rated = OnShow(recipes=[meal.recipe.id], focus=meal.recipe.id), ()
    allergens = allergen_line(meal) if turn.profile.allergy_question != "answered" else ""
    dish = words("taste.dish", number=len(asked) + 1, count=QUESTIONS, title=meal.recipe.title)
    turn.utter("\n".join(filter(None, [dish, blurb(meal), allergens])))
    attach_meals(turn, [meal])
    answers = (*STARS, words("taste.skip"), words("taste.stop"))
    turn.ask(Question(name="taste", text=words("taste.would_you"), answers=answers, recipes=(*asked, meal.recipe.id)))
