"""Storing a file of ratings, beside a server that goes on answering."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from sqlalchemy import Connection

from engine.store.database import Database
from engine.store.directory import Directory
from engine.store.opinions import Opinions
from engine.taste.merging import merged
from engine.taste.opinions import Opinion

BATCH = 12_500  # opinions in one transaction, which a turn may have to wait for
CACHE_KIB = 64_000  # a batch touches pages all over the index by recipe, which would otherwise spill to disk
GIVE_WAY_SECONDS = 0.11  # SQLite keeps no queue: whoever waits for the lock tries again every 0.1 s


@dataclass
class Tally:
    new: int = 0
    changed: int = 0
    known: int = 0
    new_people: int = 0


def store_ratings(
    database: Database, by_user: Mapping[str, Mapping[str, Opinion]], progress: Callable[[int, int], None]
) -> Tally:
    """Users who are new are created. If this is cut short, running it again finishes it."""
    pairs = ((user, opinion) for user, opinions in by_user.items() for opinion in opinions.values())
    tally, total = Tally(), sum(map(len, by_user.values()))
    for done in range(0, total, BATCH):
        if done:
            progress(done, total)
            time.sleep(GIVE_WAY_SECONDS)
        with database.transaction() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql(f"PRAGMA cache_size = -{CACHE_KIB}")
            _store(connection, list(islice(pairs, BATCH)), tally)
    return tally


def _store(connection: Connection, batch: Sequence[tuple[str, Opinion]], tally: Tally) -> None:
    directory, opinions = Directory(connection), Opinions(connection)
    users = dict.fromkeys(user for user, _ in batch)
    ids = directory.ids(users)
    theirs = opinions.by_person(ids.values())
    stored = {(person, each.recipe): each for person in theirs for each in theirs[person] if each.owner is None}
    tally.new_people += len(users) - len(ids)
    ids |= directory.add([user for user in users if user not in ids])
    changes = []
    for user, new in batch:
        if (old := stored.get((ids[user], new.recipe))) is None:
            tally.new += 1
        elif (new := merged(old, new)) != old:
            tally.changed += 1
        else:
            tally.known += 1
            continue
        changes.append((ids[user], new))
    opinions.put(changes)
