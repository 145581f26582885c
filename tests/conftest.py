from contextlib import closing
from functools import cache
from random import choices

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import delete, select

from engine.food.catalogue import shipped_catalogue
from engine.store import tables
from tests.postgres import Cluster

settings.register_profile(
    "ladle", max_examples=250, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("ladle"), max_examples=5000, derandomize=False)
settings.load_profile("ladle")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="give each home a database in a real PostgreSQL")


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite: it is about SQLite's file")


def pytest_collection_modifyitems(config, items):
    if config.getoption("postgres"):
        items[:] = [each for each in items if not each.get_closest_marker("sqlite")]


@pytest.fixture(scope="session")
def cluster():
    with closing(Cluster()) as cluster:
        yield cluster


@pytest.fixture(scope="session", autouse=True)
def _databases(request):
    """No test may reach the database of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LADLE_DATABASE_URL", raising=False)
        if request.config.getoption("postgres"):
            from engine.store.postgres import Postgres

            cluster = request.getfixturevalue("cluster")
            patch.setattr("engine.store.database.backend_of", cache(lambda _home: Postgres(cluster.new_database())))
        yield


@pytest.fixture(scope="session")
def catalogue():
    return shipped_catalogue()


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="session")
def assistant(home):
    from bot.assistant import Assistant

    assistant = Assistant(home)
    yield assistant
    assistant.close()


@pytest.fixture
def stored(assistant):
    """Every row of the database, as text."""

    def stored():
        with assistant.database.snapshot() as connection:
            rows = (row for each in tables.metadata.sorted_tables for row in connection.execute(select(each)))
            return "\n".join(repr(tuple(row)) for row in rows)

    return stored


@pytest.fixture
def say(assistant):
    """Chat as a new person, through the trained model. Replies come as their JSON."""
    from bot.messages import Message
    from engine.store.directory import named

    me = "".join(choices("jqvwxz", k=32))  # a room says it, so it must hold no figure or word that a test looks for

    async def say(text, user=me, at="2027-03-01T18:00:00Z", uploads=(), **fields):
        return (await assistant.handle(named(user), Message(text=text, at=at, **fields), uploads)).as_json()

    yield say
    with assistant.database.transaction() as connection:  # so that no test learns from the people of another
        connection.execute(delete(tables.opinion))
    assistant.learner.refit()
