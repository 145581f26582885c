"""What a message costs when PostgreSQL holds a million people, from which docs/operating.md sizes an installation.

    python -m benchmarks.million postgresql://ladle@localhost/scratch

The database must be empty and on this machine. The people are made up, and their ratings are random. The messages are
those of benchmarks/conversations. Processor time is counted, so the machine need not be idle.
"""

import argparse
import asyncio
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import psycopg

from benchmarks.speed.conversations import held_out
from benchmarks.speed.homes import Home
from benchmarks.speed.interfaces import served
from engine.food.catalogue import shipped_catalogue
from engine.store.database import Database
from engine.store.postgres import Postgres

RATINGS_EACH = 10
PEOPLE = "INSERT INTO person (allergy_question) SELECT 'unasked' FROM generate_series(1, %s)"
NAMES = "INSERT INTO identity (channel, key, person_id) SELECT 'name', 'made up ' || id, id FROM person"
# Squaring makes a few recipes far the most rated. The ratings span the last year, the oldest first.
RATINGS = """
    INSERT INTO opinion
        (person_id, owner, recipe, written_ns, stars, never_again, cooked, chosen, critiqued, skipped, rated_on)
    SELECT id, 0, (%(recipes)s::text[])[1 + floor(random() ^ 2 * %(count)s)], id * %(each)s::bigint + number,
        1 + floor(random() * 5), false, 0, 0, 0, 0, current_date - floor(365 - 365.0 * id / %(people)s)::int
    FROM person, generate_series(1, %(each)s) AS number
    ON CONFLICT DO NOTHING
"""


def populate(url: str, people: int) -> None:
    Database(Postgres(url)).close()
    recipes = [*shipped_catalogue().rows]
    with psycopg.connect(url, autocommit=True) as connection:
        if figure(connection, "SELECT count(*) FROM person"):
            raise SystemExit("The database is not empty.")
        connection.execute(PEOPLE, [people])
        connection.execute(NAMES)
        connection.execute(RATINGS, {"recipes": recipes, "count": len(recipes), "each": RATINGS_EACH, "people": people})
        connection.execute("VACUUM ANALYZE")


def figure(connection: psycopg.Connection, query: str) -> float:
    return float(next(connection.execute(query))[0])


def seconds_of(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


async def measure(url: str, home: Home) -> None:
    with closing(psycopg.connect(url, autocommit=True)) as connection:

        def spent() -> list[float]:
            """By the server and the database in seconds, and by the log in bytes."""
            pids = connection.execute("SELECT pid FROM pg_stat_activity WHERE backend_type != 'autovacuum worker'")
            database = seconds_of([psutil.Process(pid) for (pid,) in pids])
            return [seconds_of([server]), database, figure(connection, "SELECT pg_current_wal_lsn() - '0/0'")]

        def stored(*tables: str) -> float:
            return sum(figure(connection, f"SELECT pg_total_relation_size('{each}')") for each in tables)

        began = time.perf_counter()
        async with served(home) as (http, _):
            start, [server] = time.perf_counter() - began, psutil.Process().children()
            before = spent()
            await held_out(http)
            turns, talkers = (
                figure(connection, f"SELECT count(*) FROM {each}") for each in ("exchange", "conversation")
            )
            server_s, database_s, log_bytes = ((now - then) / turns for now, then in zip(spent(), before, strict=True))
            memory = server.memory_info().rss
        connection.execute("VACUUM FULL conversation, kitchen")
        people = figure(connection, "SELECT count(*) FROM person")
        rows = {
            "Messages": f"{turns:,.0f}",
            "A server's processor time for a message, refits included": f"{1000 * server_s:.1f} ms",
            "PostgreSQL's": f"{1000 * database_s:.1f} ms",
            "A server's memory": f"{memory / 1e6:,.0f} MB",
            "Its start, with the first fit of the taste model": f"{start:.0f} s",
            "Stored for a message": f"{stored('exchange') / turns / 1e3:.1f} kB",
            "Write-ahead log for a message": f"{log_bytes / 1e3:.1f} kB",
            "Stored for a person with ten ratings": f"{stored('person', 'identity', 'opinion') / people / 1e3:.1f} kB",
            "And for their dialogue, facts and plans": (
                f"{stored('conversation', 'kitchen', 'requirement', 'chart') / talkers / 1e3:.1f} kB"
            ),
        }
    print("| | |\n|---|---|", *(f"| {name} | {value} |" for name, value in rows.items()), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("--people", type=int, default=1_000_000)
    options = parser.parse_args()
    populate(options.url, options.people)
    with TemporaryDirectory() as folder:
        asyncio.run(measure(options.url, Home(Path(folder), {"LADLE_DATABASE_URL": options.url})))


if __name__ == "__main__":
    main()
