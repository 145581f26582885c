"""People and chats on the stand-in, which make updates in the documented shapes."""

import time
from itertools import count

from tests.bot.channels.messengers.telegram.bot_api import ME
from tests.bot.channels.messengers.telegram.formatting import parsed

LADLE = f"@{ME['username']}"
_ids = count(5_000_000_000)  # they outgrow 32 bits


def person(name, **fields):
    return {"id": next(_ids), "is_bot": False, "first_name": name, **fields}


class Chat:
    def __init__(self, api, **chat):
        self.api, self.chat, self.id = api, chat, chat["id"]
        api.chats[self.id] = chat

    @property
    def sent(self):
        return [each for each in self.api.sent if each.message["chat"]["id"] == self.id]

    def write(self, sender, markup=None, **fields):
        """What is typed is given in Telegram's HTML."""
        number = next(self.api.message_ids[self.id])
        message = {"message_id": number, "chat": self.chat, "from": sender, "date": int(time.time())}
        message |= _text(markup, fields) | fields
        if not self._is_hidden(message):
            self.api.deliver("message", message)
        return message

    async def say(self, sender, markup=None, **fields):
        self.write(sender, markup, **fields)
        return await self.answers()

    async def edit(self, message, markup):
        self.api.deliver("edited_message", message | _text(markup, message) | {"edit_date": int(time.time())})
        return await self.answers()

    async def press(self, sender, message, data):
        query = {"id": str(next(_ids)), "from": sender, "chat_instance": "1", "message": message, "data": data}
        self.api.unanswered.add(query["id"])
        self.api.deliver("callback_query", query)
        return await self.answers()

    async def answers(self):
        """All that the bot sends here before it confirms what is waiting."""
        before = len(self.sent)
        await self.api.settled()
        return self.sent[before:]

    def document(self, name, content, **fields):
        self.api.files[key := f"file{next(_ids)}"] = content
        return {"file_id": key, "file_unique_id": key, "file_name": name, "file_size": len(content)} | fields

    def _is_hidden(self, message):
        """In privacy mode a bot gets commands meant for it, replies to it and service messages, but no mention."""
        if not (self.api.privacy_mode and self.chat["type"] != "private" and "text" in message):
            return False
        is_command = message["text"].startswith("/") and message["text"].split()[0].endswith(LADLE)
        return not (is_command or message.get("reply_to_message", {}).get("from") == ME)


def private(api, user):
    return Chat(api, id=user["id"], type="private", first_name=user["first_name"])


def group(api, kind="supergroup", **fields):
    return Chat(api, id=-next(_ids), type=kind, title="The flat", **fields)


def _text(markup, message):
    if markup is None:
        return {}
    text, entities = parsed(markup)
    if "document" in message or "photo" in message:
        return {"caption": text, "caption_entities": entities}
    return {"text": text, "entities": entities}
