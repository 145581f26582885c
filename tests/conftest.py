from random import choices

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import delete

from engine.food.catalogue import shipped_catalogue
from engine.store import tables

settings.register_profile(
    "ladle", max_examples=250, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
)
settings.load_profile("ladle")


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
