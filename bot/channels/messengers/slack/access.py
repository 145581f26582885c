"""Where Slack is, the app's two tokens, and whether Slack takes them."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry.builtin_async_handlers import (
    AsyncConnectionErrorRetryHandler,
    AsyncRateLimitErrorRetryHandler,
    AsyncServerErrorRetryHandler,
)
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from bot.channels.messengers.posts import Misconfigured

BOT_TOKEN, APP_TOKEN, ADDRESS = "LADLE_SLACK_BOT_TOKEN", "LADLE_SLACK_APP_TOKEN", "LADLE_SLACK_URL"
SCOPES = frozenset(
    {"chat:write", "files:read", "files:write", "users:read"}
    | {f"{kind}:{right}" for kind in ("channels", "groups", "im", "mpim") for right in ("history", "read")}
)
MOST_RETRIES = 5

_REJECTIONS = {
    "account_inactive",
    "invalid_auth",
    "missing_scope",
    "not_allowed_token_type",
    "token_expired",
    "token_revoked",
}


@dataclass(frozen=True)
class Access:
    url: URL
    bot_token: str = field(repr=False)
    app_token: str = field(repr=False)

    @staticmethod
    def configured() -> "Access":
        """A person's token is refused: with it, Ladle would take their chats with others for chats with itself."""
        return Access(_address(), _token(BOT_TOKEN, "xoxb-"), _token(APP_TOKEN, "xapp-"))

    def client(self) -> AsyncWebClient:
        """No call of Ladle's does harm if it is repeated: at worst an answer shows twice, which beats losing it."""
        kinds = (AsyncRateLimitErrorRetryHandler, AsyncConnectionErrorRetryHandler, AsyncServerErrorRetryHandler)
        return AsyncWebClient(self.bot_token, str(self.url), retry_handlers=[kind(MOST_RETRIES) for kind in kinds])


@dataclass(frozen=True)
class Installation:
    bot: str  # Ladle's own user id
    team: str

    @staticmethod
    async def of(web: AsyncWebClient) -> "Installation":
        """Without a scope, Slack would keep some events back and say nothing."""
        with trying(BOT_TOKEN):
            response = await web.auth_test()
        if lacking := SCOPES - {each.strip() for each in response.headers["x-oauth-scopes"].split(",")}:
            raise Misconfigured(f"the app lacks {', '.join(sorted(lacking))}. Add each as a bot scope, and reinstall.")
        return Installation(response["user_id"], response["team_id"])


@contextmanager
def trying(variable: str) -> Iterator[None]:
    try:
        yield
    except SlackApiError as error:
        if (cause := error.response.get("error")) in _REJECTIONS:
            raise Misconfigured(f"Slack rejects {variable} ({cause}). See docs/messengers.md.") from None
        raise


def _token(variable: str, prefix: str) -> str:
    if not re.fullmatch(rf"{prefix}[!-~]+", token := os.environ.get(variable, "").strip()):
        raise Misconfigured(f"{variable} must hold the token that starts with {prefix}. See docs/messengers.md.")
    return token


def _address() -> URL:
    address = os.environ.get(ADDRESS) or AsyncWebClient.BASE_URL
    if not re.fullmatch(r"(https://[\w.-]+|http://(127\.0\.0\.1|localhost))(:\d{1,5})?(/[\w/.-]*)?", address):
        raise Misconfigured(f"{ADDRESS} must be an https address, such as https://slack-gov.com/api/.")
    return URL(address)
