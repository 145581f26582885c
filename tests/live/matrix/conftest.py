import pytest
from aiohttp import ClientSession

from tests.live.matrix.people import Ladle, Person, registered
from tests.live.matrix.proxy import Proxy
from tests.live.matrix.synapse import synapse


@pytest.fixture(scope="session")
def homeserver(tmp_path_factory):
    with synapse(tmp_path_factory.mktemp("synapse")) as address:
        yield address


@pytest.fixture
async def ladle(homeserver, assistant, tmp_path, monkeypatch):
    """With a new account, and not yet started."""
    account = await registered(homeserver, "Ladle", has_keys=False)
    await account.close()
    monkeypatch.setenv("LADLE_HOME", str(tmp_path))
    monkeypatch.setenv("LADLE_MATRIX_HOMESERVER", homeserver)
    monkeypatch.setenv("LADLE_MATRIX_TOKEN", account.access_token)
    ladle = Ladle(assistant, account)
    yield ladle
    await ladle.stop()


@pytest.fixture
async def proxy(homeserver, ladle, aiohttp_raw_server, monkeypatch):
    async with ClientSession() as session:
        proxy = Proxy(homeserver, session)
        server = await aiohttp_raw_server(proxy.handle)
        monkeypatch.setenv("LADLE_MATRIX_HOMESERVER", str(server.make_url("")))
        yield proxy
        await ladle.stop()


def _person(name):
    @pytest.fixture
    async def person(homeserver, ladle):
        client = await registered(homeserver, name, has_keys=True)
        yield Person(client, ladle)
        await client.close()

    return person


ana, ben, cleo = map(_person, ["Ana", "Ben", "Cleo"])
