"""The connection to the homeserver: nio's client, with the calls that it lacks."""

import json
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar

from aiohttp import ClientConnectionError, ClientResponse
from nio import ErrorResponse, Response, SyncResponse
from nio.client.async_client import AsyncClient, AsyncClientConfig
from nio.store.database import SqliteStore
from yarl import URL

from bot.channels.messengers.posts import Misconfigured

Json = dict[str, Any]
Success = TypeVar("Success", bound=Response)

MOST_RETRIES = 10  # nio doubles its pause, so these last a minute or two
LONGEST_REQUEST_SECONDS = 120
PASSING_FAULTS = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)
FILTER = {
    "presence": {"types": []},
    "account_data": {"types": []},
    "room": {"ephemeral": {"types": []}, "account_data": {"types": []}, "timeline": {"limit": 50}},
}


class Rejected(Exception):
    """The homeserver answered with an error."""

    def __init__(self, status: int) -> None:
        self.status = status


@dataclass
class _Plain(Response):
    body: Json

    @classmethod
    def from_dict(cls, body: Json) -> "_Plain | ErrorResponse":
        return ErrorResponse.from_dict(body) if "errcode" in body else cls(body)


def ok(response: Success | ErrorResponse) -> Success:
    """nio returns its errors."""
    answer: Any = response.transport_response
    if answer.status == HTTPStatus.UNAUTHORIZED:
        raise Misconfigured("the homeserver does not accept LADLE_MATRIX_TOKEN. Log in again for a new one.")
    if isinstance(response, ErrorResponse) or not answer.ok:
        raise Rejected(answer.status)
    return response


class Client(AsyncClient):
    """nio waits out a rate limit, and repeats a request whose connection was lost."""

    def __init__(self, address: str, token: str, keys: Path) -> None:
        keys.mkdir(mode=0o700, parents=True, exist_ok=True)
        config = AsyncClientConfig(store=SqliteStore, max_timeouts=MOST_RETRIES)
        super().__init__(address, store_path=str(keys), config=config)
        self.access_token = token

    async def send(
        self,
        method: str,
        path: str,
        data: Any = None,
        headers: dict[str, str] | None = None,
        trace_context: Any = None,
        timeout: float | None = None,
    ) -> ClientResponse:
        """Left alone, nio waits for ever on some requests, and gives up at once while a homeserver restarts."""
        seconds = timeout or LONGEST_REQUEST_SECONDS
        answer: ClientResponse = await super().send(method, path, data, headers, trace_context, seconds)
        if answer.status in PASSING_FAULTS and answer.content_type != "application/json":  # so, from a proxy
            answer.release()
            raise ClientConnectionError
        return answer

    async def call(self, method: str, *path: str, body: Json | None = None) -> Json:
        address = URL("/_matrix/client/v3").joinpath(*path).raw_path
        answer: _Plain = ok(await self._send(_Plain, method, address, None if body is None else json.dumps(body)))
        return answer.body

    async def sign_in(self) -> None:
        try:
            me = ok(await self.whoami())
        except Rejected as error:
            if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                raise
            raise Misconfigured("no homeserver lets Ladle in at LADLE_MATRIX_HOMESERVER. Check the address.") from None
        if not me.device_id:
            raise Misconfigured("LADLE_MATRIX_TOKEN has no device, which encryption needs. Log in for one that has.")
        self.restore_login(me.user_id, me.device_id, self.access_token)
        await self._check_keys()

    async def _check_keys(self) -> None:
        """A device has one set of keys for life. With others, Ladle could read nothing and would break that session."""
        assert self.olm
        known = await self.call("POST", "keys", "query", body={"device_keys": {self.user_id: [self.device_id]}})
        device = known.get("device_keys", {}).get(self.user_id, {}).get(self.device_id)
        if device and self.olm.account.identity_keys["ed25519"] not in device["keys"].values():
            raise Misconfigured(
                "LADLE_MATRIX_TOKEN belongs to a session whose encryption keys are not in this Ladle home. "
                "Log in again, as docs/messengers.md shows, for a token of Ladle's own."
            )

    async def news(self, since: str | None, wait_seconds: int) -> SyncResponse:
        """Rooms are known only in memory, so the first call asks for all their state."""
        is_first = not self.next_batch
        news: SyncResponse = ok(await self.sync(0 if is_first else wait_seconds * 1000, FILTER, since, is_first))
        assert self.olm
        if news.device_key_count.signed_curve25519 == 0:  # which nio takes for no news, and so never makes more
            self.olm.uploaded_key_count = 0
        if self.should_upload_keys:
            ok(await self.keys_upload())
        if self.should_query_keys:
            await self.keys_query()
        if self.should_claim_keys:
            await self.keys_claim(self.get_users_for_key_claiming())
        await self.send_to_device_messages()
        return news

    async def aclose(self) -> None:
        await self.close()  # type: ignore[no-untyped-call]
        if self.store:
            self.store.database.close()
