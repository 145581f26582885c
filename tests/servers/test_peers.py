"""The locks and the news between servers, from inside one process. The messages are model-written."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress

import pytest

from bot.assistant import Assistant
from bot.commands.imports import import_ratings
from bot.messages import Message
from bot.peers import peers_of
from engine import learner
from engine.store.accounts import Account
from engine.store.database import Database
from engine.store.directory import named
from engine.store.faults import Busy
from engine.store.rooms import Rooms
from tests.servers.processes import until

ANA, BO, FLAT = named("ana"), named("bo"), named("flat")


@pytest.fixture
def database(cluster, tmp_path, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(tmp_path))
    monkeypatch.setenv("LADLE_DATABASE_URL", cluster.new_database())
    with closing(Database(tmp_path)) as database:
        yield database


@asynccontextmanager
async def running(work):
    task = asyncio.create_task(work)
    yield task
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


@pytest.fixture
async def assistants(database, tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "SHORTEST_REST_S", 0)
    monkeypatch.setattr(learner, "REST_TO_WORK", 0)
    async with AsyncExitStack() as stack:
        both = [stack.enter_context(closing(Assistant(tmp_path))) for _ in range(2)]
        for each in both:
            await stack.enter_async_context(running(each.peers.listen(each.hear)))
        yield both


@pytest.mark.parametrize("exists", [True, False])
@pytest.mark.parametrize(
    "opening", [lambda each: Account.open(each, ANA), lambda each: Rooms(each).open(FLAT)], ids=["person", "room"]
)
def test_what_one_writer_has_opened_is_refused_to_another_and_nothing_else_is(database, opening, exists):
    if exists:
        with database.transaction() as connection:
            opening(connection)
    with database.transaction() as first:
        opening(first)
        with pytest.raises(Busy), database.transaction(waits=False) as second:
            opening(second)
        with database.transaction(waits=False) as second:
            assert Account.open(second, BO)


async def test_a_senders_messages_are_taken_in_the_order_that_they_came_to_any_server(database):
    servers, taken, let_go = [peers_of(database) for _ in range(3)], [], asyncio.Event()

    async def take(number, server, sender=ANA):
        async with servers[server].in_order(sender):
            taken.append(number)
            await (let_go.wait() if sender == ANA else asyncio.sleep(0))

    line = [asyncio.create_task(take(*each)) for each in enumerate([0, 1, 0, 2, 1, 0])]
    await asyncio.create_task(take("another's", 1, BO))
    assert taken == [0, "another's"]
    let_go.set()
    await asyncio.gather(*line)
    assert taken[2:] == [1, 2, 3, 4, 5]
    for each in servers:
        each.close()


async def test_a_duty_is_dropped_with_the_connection_and_taken_up_by_one_again(database, cluster):
    at_work, most = [], 0

    async def work():
        nonlocal most
        at_work.append(None)
        most = max(most, len(at_work))
        try:
            await asyncio.Event().wait()
        finally:
            at_work.pop()

    async def count_is(count):
        return len(at_work) == count

    async with running(peers_of(database).alone("duty", work)), running(peers_of(database).alone("duty", work)):
        await until(lambda: count_is(1))
        await asyncio.to_thread(cluster.stop)
        await until(lambda: count_is(0))
        await asyncio.to_thread(cluster.start)
        await until(lambda: count_is(1))
        await asyncio.sleep(1.5)  # for the other to have tried
    assert most == 1


async def test_a_turn_whose_person_is_locked_holds_up_nobody_else(assistants, database):
    server = assistants[0]
    await server.handle(ANA, Message(text="hello"))
    with database.transaction() as importing:
        Account.find(importing, ANA)
        waiting = asyncio.create_task(server.handle(ANA, Message(text="I'm allergic to egg")))
        await asyncio.sleep(0.1)
        assert (await server.handle(BO, Message(text="no allergies, dinner"))).meals
        assert not waiting.done()
    assert (await waiting).profile.allergies == ["egg"]


async def test_ratings_and_their_deletion_reach_an_idle_servers_taste_model(assistants, catalogue, tmp_path):
    busy, idle = assistants

    async def knows(people):
        return len(idle.learner.learnt(catalogue).community) == people

    await busy.handle(ANA, Message(text="5 stars for the tarka dal"))
    await until(lambda: knows(1))
    (file := tmp_path / "ratings.csv").write_text(f"user,recipe_id,rating\nbo,{next(iter(catalogue.rows))},4\n")
    import_ratings(file)
    await until(lambda: knows(2))
    for text in ("delete my data", "yes"):
        await busy.handle(ANA, Message(text=text))
    await until(lambda: knows(1))
