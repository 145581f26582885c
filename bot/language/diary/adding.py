"""Food that is added to a meal already logged: "the toast had jam on it", "add a banana to breakfast"."""

from dataclasses import replace

from actions.statements import Context
from bot.language.diary.eating import ALL
from bot.language.diary.helpings import food_share
from bot.language.diary.leftovers import food_words
from bot.language.diary.phrases import said
from bot.language.diary.pieces import Piece


def as_an_entry(piece: Piece, context: Context) -> Piece:
    """In the usual words for logging. With a plan or a list of meals at hand, adding is to those."""
    diary = context.diary
    if (told := said().came_with.match(piece.plain)) and diary.fresh and not piece.asks:
        is_logged = {*food_words(told["what"])} <= {*diary.at_hand}
        return (
            replace(piece, text=f"and had {told['foods']}") if is_logged and food_share(told["foods"]) >= ALL else piece
        )
    is_free = not context.planning and (diary.fresh or (diary.today and not context.titles))
    if (told := said().added_to.match(piece.plain)) and is_free:
        return replace(piece, text=f"log {told['foods']} for {told['meal']}")
    return piece
