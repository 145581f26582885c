"""Reading a question about the diary."""

from collections.abc import Callable
from datetime import timedelta

from actions.diary.statements import Showing
from actions.statements import Context
from actions.whom import Whom
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.diary.foods import ALL, food_share, food_words
from bot.language.diary.moments import meal_in, take_moment
from bot.language.diary.phrases import said
from bot.language.diary.pieces import Piece, is_about_the_diary, person
from bot.language.marks import lexicon
from bot.language.requests import UNSURE
from bot.language.statements.amounts import measure_of
from engine.food.measures import NUTRIENTS

LIKELY, SURE = 0.7, 0.8
_MACROS = ("energy_kcal", "protein_g", "carbohydrate_g", "fat_g")
_OF_A_MEAL = ("ask_nutrition", "ask_why")
_LOST = (OFF_TOPIC, UNSURE, "help", "greet")


def read_showing(piece: Piece, context: Context, chance: Callable[[], float], *, logs: bool) -> Showing | None:
    text = piece.plain
    if (often := said().how_often.match(text)) and food_share(often["food"]) >= ALL and not meal_in(text):
        return Showing(food=often["food"])
    if (room := said().room_for.match(text)) and context.diary.today and food_share(room["food"]) >= ALL:
        return Showing(room_for=room["food"])
    words = _logged_food(text, context)
    nutrient = said().a_nutrient.match(text)
    is_of_a_meal = said().of_that.match(text) or (nutrient and (piece.asks or nutrient["asks"]))
    is_past = meal_in(text) or (context.diary.at_hand and "was" in text.lower().split())
    is_at_hand = logs or context.diary.fresh or (is_past and is_about_the_diary(context))
    of_that = bool(words or (is_at_hand and is_of_a_meal))
    if not of_that and not _asks(text, context, chance):
        return None
    of_that &= bool(words or logs or meal_in(text)) or not context.diary.of_the_day
    return _showing_in(text, context).model_copy(update={"of_that": of_that, "words": words})


def likely_showing(text: str, whole: Clause, intent: str, context: Context) -> Showing | None:
    """In words that no phrase has. Just after an entry, a question about a meal is about that one."""
    diary = context.diary
    is_of_another = whole.has("position", "numbered", "number", "food", "dish") or context.focused
    if diary.fresh and intent in _OF_A_MEAL and not is_of_another:
        return _showing_in(text, context).model_copy(update={"of_that": not diary.of_the_day})
    is_likely = diary.today and intent in _LOST and whole.diary_asks(whole)["show_diary"] > SURE
    return _showing_in(text, context) if is_likely else None


def _showing_in(text: str, context: Context) -> Showing:
    week, owner = said().a_week.search(text), said().whose.search(text)
    at = take_moment(said().a_week.sub("", text), context.diary)[0]
    if week and week["last"]:
        at = at.model_copy(update={"day": context.diary.day - timedelta(context.diary.day.weekday() + 1)})
    named = filter(None, map(measure_of, lexicon().mark(text)))
    return Showing(
        at=at.model_copy(update={"meal": None if said().what_is_left.search(text) else meal_in(text)}),
        week=bool(week),
        exercise=bool(said().of_exercise.search(text)) and not said().ate_too.search(text),
        nutrients=_MACROS if said().macros.search(text) else tuple(each for each in named if each in NUTRIENTS),
        whom=owner and _meant(owner.groupdict(), context),
    )


def _logged_food(text: str, context: Context) -> tuple[str, ...]:
    """As in "how many calories were in the fries"."""
    words = food_words(told["food"] or told["high"]) if (told := said().of_a_food.match(text)) else ()
    return words if {*words} <= {*context.diary.today} and is_about_the_diary(context) else ()


def _meant(owner: dict[str, str], context: Context) -> Whom | None:
    name = owner["other"] or owner["owner"]
    return context.last_whom if name.lower() in ("he", "she") else person(name, context, known=True)


def _asks(text: str, context: Context, chance: Callable[[], float]) -> bool:
    """ "My week" is the plan's, for someone who is planning or keeps no diary."""
    if said().shows_a_week.match(text):
        return not context.planning and bool(context.diary.words or not context.plan_days)
    if said().shows_a_day.match(text):
        return not context.planning and (context.diary.fresh or bool(context.diary.words and not context.plan_days))
    if is_about_the_diary(context) and said().shows_next.match(text):
        return True
    if context.diary.today and said().shows_today.match(text):
        return True
    if context.diary.fresh and text.lower().startswith(("what about", "how about")):
        return take_moment(text, context.diary)[1].lower() in ("what about", "how about", "what about this week")
    is_plain = bool(said().shows.match(text))
    is_of_intake = said().of_intake.search(text) or (context.diary.words and said().of_a_day.search(text))
    if not (is_of_intake or (is_plain and not text.lower().startswith(("how m", "how's", "how is")))):
        return is_plain and bool(
            (owner := said().whose.search(text)) and person(owner["other"] or "", context, known=True)
        )
    if said().not_shown.search(text) or (context.planning and not is_plain):
        return False
    return is_plain or (not said().had.match(text) and chance() > LIKELY)
