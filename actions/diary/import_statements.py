"""What a message says of an imported diary, as the language pipeline hands it over."""

from typing import Literal

from pydantic import Field

from actions.whom import Whom
from engine.datafiles import Record
from engine.health.series import SeriesName

QUESTION = "import"


class ImportTalk(Record):
    """With nothing in it, it asks to go on with what waits."""

    answers: dict[Literal["dates"] | SeriesName, str] = Field(default_factory=dict)
    month: int | None = None  # that the date in doubt is in
    place: int | None = None  # among the answers offered, from 1
    whom: Whom | None = None
