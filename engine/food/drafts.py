"""A recipe as its author wrote it. This is what is stored, so that a better reader can read it again."""

from pydantic import Field, PositiveInt

from engine.datafiles import Record


class Draft(Record):
    title: str = Field(min_length=1)
    ingredients: tuple[str, ...] = Field(min_length=1)  # lines, with any headings among them
    steps: tuple[str, ...] = ()
    identifier: str | None = None  # schema.org's, which becomes the recipe's id
    about: str = ""
    servings: PositiveInt | None = None
    minutes: PositiveInt | None = None
    keywords: tuple[str, ...] = ()  # cuisines, categories and tags, in the author's words
    source: str = ""  # an address or a credit
