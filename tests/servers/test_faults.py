"""Whatever befalls the servers or the database, nothing confirmed is lost or doubled, and no error lies."""

import asyncio
import os
from contextlib import closing, contextmanager, suppress
from copy import copy
from itertools import count

import pytest

from engine.store.database import Database
from engine.store.postgres import Postgres
from tests.postgres import Cluster
from tests.servers.crowd import Crowd
from tests.servers.processes import serving, until
from tests.servers.wire import Wire


@pytest.fixture(scope="module")
def database(cluster):
    with closing(Database(Postgres(url := cluster.new_database()))) as database:
        database.url = url
        yield database


@pytest.fixture(scope="module")
async def to_database(cluster):
    async with Wire(cluster.port).laid() as wire:
        yield wire


@pytest.fixture(scope="module")
async def servers(cluster, database, to_database, tmp_path_factory):
    url = database.url.replace(f":{cluster.port}/", f":{to_database.port}/")
    async with serving(2, tmp_path_factory.mktemp("home"), url) as servers:
        yield servers


@contextmanager
def full(disk):
    with (disk / "ballast").open("wb", buffering=0) as ballast, suppress(OSError):
        while True:
            ballast.write(bytes(2**20))
    yield
    os.remove(ballast.name)  # noqa: PTH107


async def is_unwell(server):
    return not await server.is_healthy()


async def test_killing_a_server(servers, database):
    crowd = Crowd(servers)
    await crowd.until("confirmed", 100)
    servers[0].kill()
    await crowd.check(database)
    assert crowd.outcomes["cut off"]
    await servers[0].start()


async def test_stopping_and_crashing_the_database(servers, database, cluster):
    crowd = Crowd(servers)
    for mode in ("fast", "immediate"):
        await crowd.until("confirmed", crowd.outcomes["confirmed"] + 60)
        await asyncio.to_thread(cluster.stop, mode)
        await crowd.until("not stored", crowd.outcomes["not stored"] + 60)
        assert await is_unwell(servers[0])
        async with servers[0].client.post("/web/session", json={}) as response:
            assert (response.status, (await response.json())["error"]) == (503, "failed")
        await asyncio.to_thread(cluster.start)
    await crowd.check(database)
    assert all([await each.is_healthy() for each in servers])


async def test_dropping_the_connections_to_the_database_even_as_it_commits(servers, database, to_database):
    crowd, commits = Crowd(servers), count()
    to_database.cuts_at = lambda data: b"COMMIT\0" in data and next(commits) % 10 == 0
    for confirmed in (40, 80, 120, 160):
        await crowd.until("confirmed", confirmed)
        to_database.cut()
    to_database.cuts_at = None
    await crowd.check(database)
    assert crowd.outcomes["in doubt"]


async def test_dropping_peoples_connections(servers, database):
    async with Wire(servers[0].port).laid() as wire:
        far = copy(servers[0])
        far.port, requests = wire.port, count()
        wire.cuts_at = lambda data: b"banana" in data and next(requests) % 3 == 0
        async with far.new_client() as far.client:
            crowd = Crowd([far, servers[1]])
            await crowd.until("confirmed", 100)
            wire.cut()
            await crowd.check(database)
    assert crowd.outcomes["cut off"]


async def test_filling_postgresqls_disk(small_disk, tmp_path):
    with closing(Cluster(small_disk)) as cluster:
        async with serving(1, tmp_path, url := cluster.new_database()) as servers:
            crowd = Crowd(servers)
            await crowd.until("confirmed", 60)
            with full(small_disk):
                await crowd.until("not stored", 60)
            await asyncio.to_thread(cluster.stop, "immediate", check=False)  # it may have given up by itself
            await asyncio.to_thread(cluster.start)
            with closing(Database(Postgres(url))) as database:
                await crowd.check(database)


async def test_filling_sqlites_disk_and_killing_its_server(small_disk):
    async with serving(1, small_disk / "home") as [server]:
        crowd = Crowd([server])
        await crowd.until("confirmed", 20)
        with full(small_disk):
            await crowd.until("not stored", 60)
            await until(lambda: is_unwell(server))
        await until(server.is_healthy)
        await crowd.until("confirmed", crowd.outcomes["confirmed"] + 40)
        server.kill()
        await server.start()
        with closing(Database(small_disk / "home")) as database:
            await crowd.check(database)
    assert crowd.outcomes["cut off"] and not crowd.outcomes["in doubt"]
