"""The connection to Telegram, and the faults that only the operator can mend."""

from telegram import Bot
from telegram.error import Conflict, InvalidToken
from telegram.request import HTTPXRequest

from bot.channels.messengers.letters import Letter
from bot.channels.messengers.posts import Misconfigured, Post
from bot.channels.messengers.relay import Relay
from bot.channels.messengers.telegram.inbox import Inbox
from bot.channels.messengers.telegram.outbox import Outbox
from bot.channels.messengers.telegram.polling import poll
from bot.logs import logger

ANSWER_SECONDS = 30  # Telegram fetches a whole file before it answers getFile


class Telegram:
    name = "telegram"
    has_buttons = True

    def __init__(self, token: str, url: str) -> None:
        request = HTTPXRequest(read_timeout=ANSWER_SECONDS)
        self._bot = Bot(token, base_url=f"{url}/bot", base_file_url=f"{url}/file/bot", request=request)
        self._outbox = Outbox(self._bot)

    async def listen(self, relay: Relay) -> None:
        try:
            await self._bot.initialize()
            self._announce()
            await poll(self._bot, Inbox(self._bot, relay).start)
        except InvalidToken:  # its message quotes the token
            raise Misconfigured("LADLE_TELEGRAM_TOKEN was rejected. @BotFather shows it, under /mybots.") from None
        except Conflict:
            if (await self._bot.get_webhook_info()).url:  # it is another program's, so it is not Ladle's to delete
                raise Misconfigured("This bot has a webhook. Call deleteWebhook, or make a bot for Ladle.") from None
            logger.warning("Another program is reading this Telegram bot's messages. Only one can.")
            raise
        finally:
            await self._bot.shutdown()

    async def send(self, post: Post, letter: Letter) -> None:
        await self._outbox.send(post, letter)

    async def reaches_only(self, person: str, chat: str) -> bool:
        """A private chat has its person's id, and can take nobody else."""
        return chat == person

    def _announce(self) -> None:
        logger.info("Telegram is connected, at %s", self._bot.link)
        if not self._bot.bot.can_read_all_group_messages:
            logger.warning(
                "The Telegram bot's privacy mode is on, so in groups it may miss mentions, votes and allergies. "
                "See docs/messengers.md."
            )
