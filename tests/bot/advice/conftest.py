import pytest

from tests.bot.advice.people import WHY, Person


@pytest.fixture
def person(assistant):
    return Person(assistant)


@pytest.fixture
async def advised(person):
    assert (await person.plateau().say(WHY))["advice"]
    return person
