"""A meal in free words, from its foods and its time, where no pattern fits: "oops, 3 cookies and a latte"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actions.diary.statements import DiaryContext, Helping, Moment
from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.diary.eating import LIKELY, SURE
from bot.language.diary.foods import ALL, MOSTLY, SOME, food_share, food_span
from bot.language.diary.moments import by_meal, meal_in, take_moment
from bot.language.diary.phrases import said
from bot.language.diary.pieces import Piece, deed_of
from bot.language.marks import lexicon
from bot.language.requests import FOR_MEALS
from engine.diary.foods import Amount, Mention, find_foods
from engine.diary.foods.kinds import kinds

POSSIBLE = 0.25


class Gist(NamedTuple):
    helpings: tuple[Helping, ...] = ()
    is_sure: bool = False  # or else it may as well ask for a meal


def read_gist(pieces: Sequence[Piece], chance: float, context: Context) -> Gist:
    """`chance` is the classifier's, that it tells of eating. It is never enough without a sign in the words."""
    text = " ".join(each.text for each in pieces)
    signs = (said().weight, said().bought, said().poured)
    if not (context.diary.words or chance > POSSIBLE or any(each.search(text) for each in signs)):
        return Gist()
    if any(each.asks or said().no_entry.search(each.plain) for each in pieces):
        return Gist()
    if not (helpings := tuple(_helpings(pieces, text, context))):
        return Gist()
    foods = [food for each in helpings for food in find_foods(each.foods) if food.known]
    is_sure = _is_sure(text, helpings, foods, chance, context)
    is_a_list = food_share(text) >= MOSTLY and (len(foods) > 1 or any(each.amount.is_said for each in foods))
    is_a_name = context.diary.today and not context.titles and food_share(text) >= 1
    return Gist(helpings, is_sure) if is_sure or is_a_list or is_a_name or chance > POSSIBLE else Gist()


def _is_sure(text: str, helpings: Sequence[Helping], foods: Sequence[Mention], chance: float, context: Context) -> bool:
    is_a_diarist, is_bare = bool(context.diary.words), food_share(text) >= ALL
    if context.asked_about_allergies and not (said().an_occasion.search(text) or any(e.at.meal for e in helpings)):
        return False  # "walnuts, found out yesterday" is the answer
    if said().bought.search(text) and foods and food_share(said().bought.sub("", text)) > SOME:
        return not said().wished_alike.search(text)
    if said().past.search(text) or len({each.at.meal for each in helpings}) > 1:
        return chance > LIKELY
    if not foods or (context.titles and context.advice.last_intent in FOR_MEALS):
        return False  # "with a beer" goes on with the request
    if is_bare and (_is_a_tray(foods, context.diary) or (said().poured.match(text) and _is_ready(foods[0]))):
        return True
    is_an_amount = foods[0].amount.is_said and (is_a_diarist or foods[0].amount != Amount(1))
    if is_an_amount and any(map(_is_ready, foods)):
        return chance > LIKELY or (is_bare and is_a_diarist and not any(map(_is_raw, foods)))
    return not is_bare and chance > SURE and any(each.amount.is_said for each in foods)  # "2 onions" are still to cook


def _is_a_tray(foods: Sequence[Mention], diary: DiaryContext) -> bool:
    """Nobody wants one recipe for "toast egg banana coffee"."""
    is_served = any(each.found and kinds()[each.found.food.kind].no_ingredient for each in foods)
    return is_served and len(foods) > (0 if diary.fresh else 1 if diary.words else 2)


def _is_ready(food: Mention) -> bool:
    return food.found is not None and kinds()[food.found.food.kind].ready


def _is_raw(food: Mention) -> bool:
    return food.found is not None and (kinds()[food.found.food.kind].cooked or food.found.food.kind == "vegetable")


def _helpings(pieces: Sequence[Piece], message: str, context: Context) -> Iterator[Helping]:
    """A time that is named once holds for all of them."""
    parts = [part for each in pieces if _is_own(each, context) for part in by_meal(each.plain)]
    moments = [take_moment(each, context.diary) for each in parts]
    overall = take_moment(message, context.diary)[0].over(Moment(meal=meal_in(said().a_drink.sub("", message))))
    if len({at.meal for at, _ in moments} - {None}) > 1:
        overall = Moment(day=overall.day)
    for at, rest in moments:
        if foods := food_span(said().company.sub(" ", rest)):
            yield Helping(foods=foods, name=foods, at=at.over(overall))


def _is_own(piece: Piece, context: Context) -> bool:
    """It is of the speaker, and of something that happened."""
    deed, marks = deed_of(piece, context, None), lexicon().mark(said().company.sub(" ", piece.plain), context.diners)
    is_real = not said().unreal.search(piece.plain) and not Clause(marks).has("household", "guest", "name", "pronoun")
    if not (is_real and deed and deed.eaters == (None,)) or said().no_meal.search(piece.plain):
        return False
    return not (said().not_eating.match(deed.predicate) or said().cooked.match(deed.predicate))
