"""A message, as every channel hands it to the assistant."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError

from actions.reply import Reply
from actions.taps.kinds import Tap
from actions.wording import words
from bot.deliveries import Parcel
from engine.importers.cleaning import storable
from engine.importers.files import File

LONGEST_TEXT = 4000
LONGEST_PASTE = 30_000  # a message that holds a recipe or a lab report
LONGEST_LABEL = 200
Label = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_LABEL, pattern=r"^[^\x00]*$")]


def _storable(text: object) -> object:
    return storable(text) if isinstance(text, str) else text


# Words lose what cannot be stored. A label that holds any is refused, since without it it may be someone else's.
Words = Annotated[str, BeforeValidator(_storable)]
Name = Annotated[Label | None, BeforeValidator(lambda name: _storable(name) or None)]


def _in_a_zone(at: datetime) -> datetime:
    if not 1970 < at.year < 3000:
        raise ValueError("the year is not plausible")
    return at if at.tzinfo else at.astimezone()


Moment = Annotated[datetime, AfterValidator(_in_a_zone)]


def now() -> datetime:
    return datetime.now().astimezone()


class Message(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: Words
    name: Name = None
    room: Label | None = None
    room_name: Name = None
    overheard: bool = False  # it was said in the room, and not to Ladle
    only_if_known: bool = False  # it may not make its sender a new person, or a member of the room
    id: Label | None = None
    edits: Label | None = None  # the id of the message that it is a new wording of
    tap: Tap | None = None  # in place of the text
    at: Moment = Field(default_factory=now)
    files: list[str] = []

    def parcel(self, uploads: Sequence[File]) -> Parcel | str:
        """The message taken apart, or else why it will not be read."""
        if self.tap or self.overheard:  # no link that was not meant for Ladle is followed
            is_bare = (
                len(self.text) <= LONGEST_TEXT and not (uploads or self.files) and bool(self.tap or self.text.strip())
            )
            return Parcel(self.text, None, (), (), self.at.date()) if is_bare else words("talk.tap_alone")
        parcel = Parcel.of(self.text, uploads, self.at.date()) if len(self.text) <= LONGEST_PASTE else None
        if parcel is None or len(parcel.words) > LONGEST_TEXT:
            return words("talk.too_long", length=len(self.text), most=LONGEST_TEXT, pasted=LONGEST_PASTE)
        if self.files:  # only the terminal opens paths, and it hands the files on as uploads
            return words("talk.no_paths")
        return parcel if self.text.strip() or uploads else words("talk.empty")


class NamedMessage(Message):
    """From a caller who is trusted to say who is speaking."""

    user: Label


def invalid(error: ValidationError) -> Reply:
    causes = (": ".join([*map(str, fault["loc"]), fault["msg"]]) for fault in error.errors())
    return Reply.refusing(words("talk.bad_message", cause="; ".join(causes)))
