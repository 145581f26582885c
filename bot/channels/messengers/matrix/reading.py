"""What a message's content says. Any sender can put anything in it, so it is validated first."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from bs4 import BeautifulSoup
from pydantic import BaseModel, Field

THUMBS_UP = "👍"
ENTRY = "org.ladle.entry"  # in Ladle's own messages, so that a reply to an old one finds its choices

_PILL = r"(?:https://matrix\.to/#/(?:@|%40)|matrix:u/)"
_WRITTEN_PILL = re.compile(rf"\[([^\[\]\n]{{1,256}})\]\({_PILL}[^\s)]{{1,800}}\)")
_USER_ID = re.compile(r"(?<!\w)@[^\s:@]{1,255}:[\w.-]*\w(?::\d+)?")
_FALLBACK = re.compile(r"\A> (?:\* )?<@.*(?:\n>.*)*")
_QUOTE = re.compile(r"^>(?! ?=? ?\d).*\n?", re.MULTILINE)  # "> 30 g protein" quotes nobody


class Target(BaseModel):
    event_id: str | None = None


class Relation(Target):
    rel_type: str | None = None
    key: str = ""
    is_falling_back: bool = False  # the reply is only there for clients that know no threads
    in_reply_to: Target = Field(Target(), alias="m.in_reply_to")

    def to(self, kind: str) -> str | None:
        return self.event_id if self.rel_type == kind else None

    @property
    def replies_to(self) -> str | None:
        return None if self.is_falling_back else self.in_reply_to.event_id

    @property
    def answers(self) -> str | None:
        return self.replies_to or self.to("m.thread")

    @property
    def approves(self) -> str | None:
        """A skin tone may follow the thumb."""
        return self.to("m.annotation") if self.key.startswith(THUMBS_UP) else None


class Mentions(BaseModel):
    user_ids: list[str] = []


class FileInfo(BaseModel):
    size: int | None = None
    mimetype: str | None = None


class SealedFile(BaseModel):
    url: str
    key: dict[str, object]
    iv: str
    hashes: dict[str, str]


class Content(BaseModel):
    msgtype: str | None = None
    body: str = ""
    formatted_body: str | None = None
    mentions: Mentions = Field(Mentions(), alias="m.mentions")
    relation: Relation = Field(Relation.model_validate({}), alias="m.relates_to")
    new_content: "Content | None" = Field(None, alias="m.new_content")
    filename: str | None = None
    url: str | None = None
    file: SealedFile | None = None
    info: FileInfo | None = None
    entry_id: int | None = Field(None, alias=ENTRY)

    @property
    def is_text(self) -> bool:
        return self.msgtype in ("m.text", "m.emote")

    @property
    def typed(self) -> str:
        """What is quoted is not the sender's own."""
        return _QUOTE.sub("", self._written).strip()

    @property
    def quotes(self) -> bool:
        return bool(_QUOTE.search(self._written))

    @property
    def _written(self) -> str:
        """A file's body is a caption only when its name is given apart."""
        return _FALLBACK.sub("", self.body) if self.is_text or self.filename not in (None, self.body) else ""


@dataclass(frozen=True)
class Said:
    text: str
    calls_ladle: bool


def said(content: Content, me: str, names: Mapping[str, str]) -> Said:
    """`names` holds each member's display name, by their id."""
    text = _WRITTEN_PILL.sub(lambda pill: me if _is_of(me, pill[0][:-1]) else pill[1], content.typed)
    pills = _pills(content.formatted_body or "", me)
    name = "|".join(map(re.escape, sorted({names.get(me, me), *pills}, key=len, reverse=True)))
    is_listed = me in content.mentions.user_ids
    forms = [rf"{re.escape(me)}(?![.:-]?\w)", rf"\A(?i:{name})(?=[,:])", rf"@(?i:{name})(?![.:-]?\w)"]
    text, found = _without("|".join(forms), text)
    if not found and (pills or is_listed):
        text, found = _without(rf"(?:{name})(?!\w)", text, most=1)
    text = _USER_ID.sub(lambda user: names.get(user[0], user[0]), text)
    # Some clients copy a message's mentions into every reply to it.
    return Said(text, bool(found) or (is_listed and not content.relation.in_reply_to.event_id))


def _without(mention: str, text: str, most: int = 0) -> tuple[str, int]:
    rest, found = re.subn(rf"(?<!\w)(?:{mention})[,:]? ?", "", text, count=most)
    return rest.strip(" ,\n") if found else text, found


def _pills(html: str, me: str) -> list[str]:
    """The names under which Ladle is linked, outside quotations."""
    if "<a" not in html:
        return []
    links = BeautifulSoup(html, "lxml").find_all("a", href=lambda address: _is_of(me, address or ""))
    return [name for each in links if (name := each.text.strip()) and not each.find_parent(["mx-reply", "blockquote"])]


def _is_of(user: str, link: str) -> bool:
    return unquote(link).partition("?")[0].endswith((f"matrix.to/#/{user}", f"matrix:u/{user[1:]}"))
