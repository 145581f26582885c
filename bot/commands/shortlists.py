"""`ladle recommend`: lists for the people whom the operator can name."""

import json
from collections.abc import Sequence
from datetime import datetime

from actions.wording import listed, words
from bot.commands import store
from bot.commands.catalogue import shared_catalogue
from engine.datafiles import DataError
from engine.importers.cleaning import one_line
from engine.store.directory import Directory
from engine.store.opinions import Opinions
from engine.taste.shortlists import shortlists


def recommend(users: Sequence[str], *, everyone: bool, count: int, as_json: bool) -> None:
    if bool(users) == everyone:
        raise DataError(words("imports.whom"))
    with store.opened() as database, database.snapshot() as connection:
        directory = Directory(connection)
        people = _chosen(directory.ids(), users)
        profiles, opinions = directory.profiles(people.values()), Opinions(connection).by_person()
    catalogue = shared_catalogue()
    ids = list(catalogue.rows)
    lists = shortlists(profiles, opinions, catalogue, count=count, today=datetime.now().astimezone().date())
    by_person = dict(zip(profiles, lists, strict=True))  # two users who are linked are one person
    for user, rows in ((user, by_person[person]) for user, person in people.items()):
        if as_json:
            print(json.dumps({"user": user, "recipe_ids": [ids[row] for row in rows]}))
        else:
            lines = [f"{place}. {catalogue.recipes[row].title} ({ids[row]})" for place, row in enumerate(rows, 1)]
            print(one_line(user), *lines or [words("imports.none_fits")], sep="\n  ")


def _chosen(known: dict[str, int], users: Sequence[str]) -> dict[str, int]:
    if unknown := [f'"{user}"' for user in users if user not in known]:
        raise DataError(words("imports.no_user", users=listed(unknown, "or")))
    if not known:
        raise DataError(words("imports.nobody"))
    return {user: known[user] for user in users} or known
