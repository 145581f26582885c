"""The recipes that are for everyone, outside a chat."""

import json

from actions.reply import MealView
from bot.commands import store
from engine.advice.meals import serve
from engine.advice.search import Search
from engine.food.catalogue import Catalogue
from engine.library import Library


def shared_catalogue() -> Catalogue:
    library = Library()  # before the transaction, which a running server waits for
    with store.transaction() as connection:
        return library.shared(connection)


def export_recipes() -> None:
    search = Search(shared_catalogue(), [])
    for row in range(search.count):
        print(json.dumps(MealView.of(serve(search, row), why=[]).model_dump()))
