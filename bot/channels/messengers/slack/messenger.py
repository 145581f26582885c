"""The connection to Slack, and acknowledging what comes over it."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.async_client import AsyncBaseSocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.socket_mode.response import SocketModeResponse

from bot.channels.messengers.letters import Letter
from bot.channels.messengers.posts import Post
from bot.channels.messengers.relay import Relay
from bot.channels.messengers.slack.access import APP_TOKEN, Access, Installation, trying
from bot.channels.messengers.slack.directory import Directory
from bot.channels.messengers.slack.events import Press, Said
from bot.channels.messengers.slack.incoming import Reader
from bot.channels.messengers.slack.outgoing import deliver
from bot.logs import log_failure, logger

ACKNOWLEDGE_SECONDS = 2.0  # Slack waits three
PING_SECONDS = 5.0
LONGEST_GAP_SECONDS = 30.0


def configured() -> "Slack":
    return Slack(Access.configured())


class Slack:
    name = "slack"
    has_buttons = True

    def __init__(self, access: Access) -> None:
        self._access, self._web = access, access.client()
        self._private_url = access.url.with_path("/app_redirect")

    async def listen(self, relay: Relay) -> None:
        installation = await Installation.of(self._web)
        with trying(APP_TOKEN):
            opened = await self._web.apps_connections_open(app_token=self._access.app_token)
        async with asyncio.TaskGroup() as tasks:  # answers that are under way outlast the connection
            inbox = Inbox(relay, Reader(self._web, installation.bot), tasks)

            async def receive(socket: AsyncBaseSocketModeClient, request: SocketModeRequest) -> None:
                app = request.payload["api_app_id"]
                self._private_url = self._private_url.with_query(app=app, team=installation.team)
                await inbox.receive(socket, request)

            socket = SocketModeClient(self._access.app_token, web_client=self._web, ping_interval=PING_SECONDS)
            socket.wss_uri = opened["url"]
            socket.socket_mode_request_listeners.append(receive)
            await _stay_connected(socket, installation)
        raise ConnectionError("Slack is out of reach")

    async def send(self, post: Post, letter: Letter) -> None:
        await deliver(self._web, post, letter, str(self._private_url))

    async def reaches_only(self, person: str, chat: str) -> bool:
        return (await Directory(self._web).chat(chat)).alone_with == person


async def _stay_connected(socket: SocketModeClient, installation: Installation) -> None:
    """The library reconnects by itself, but would go on for ever with a revoked token or an address that is spent."""
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_GAP_SECONDS) as gap:
                await socket.connect()  # type: ignore[no-untyped-call]
                logger.info("slack is connected to the workspace %s.", installation.team)
                while True:
                    if await socket.is_connected():
                        gap.reschedule(asyncio.get_running_loop().time() + LONGEST_GAP_SECONDS)
                    await asyncio.sleep(PING_SECONDS)
    finally:
        await socket.close()  # type: ignore[no-untyped-call]


class Inbox:
    def __init__(self, relay: Relay, reader: Reader, tasks: asyncio.TaskGroup) -> None:
        self._relay, self._reader, self._tasks = relay, reader, tasks
        self._chats: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def receive(self, socket: AsyncBaseSocketModeClient, request: SocketModeRequest) -> None:
        """Slack sends again what is not acknowledged, so that is put off until it is answered or time is nearly up."""
        taking = self._tasks.create_task(self._try(request))
        await asyncio.wait([taking], timeout=ACKNOWLEDGE_SECONDS)
        if not taking.done() or taking.result():
            await socket.send_socket_mode_response(SocketModeResponse(request.envelope_id))

    async def _try(self, request: SocketModeRequest) -> bool:
        try:
            return await self._take(request)
        except Exception as error:
            log_failure("Reading an event of Slack's", error)
            return False

    async def _take(self, request: SocketModeRequest) -> bool:
        """An `app_mention` is passed over, since the same words also come as a `message`."""
        match request.payload:
            case {"type": "block_actions", "channel": {"id": chat}}:
                async with self._in_order(chat):
                    return await self._relay.take(await self._reader.press(Press.model_validate(request.payload)))
            case {"event": {"type": "message", "channel": chat} as event}:
                async with self._in_order(chat):
                    if post := await self._reader.message(chat, Said.model_validate(event)):
                        return await self._relay.take(post)
            case {"event": {"type": "member_left_channel", "channel": chat, "user": user}}:
                async with self._in_order(chat):
                    await self._relay.left(chat, user)
        return True

    def _in_order(self, chat: str) -> asyncio.Lock:
        """Or a post would overtake one whose sender has to be looked up."""
        return self._chats.setdefault(chat, asyncio.Lock())
