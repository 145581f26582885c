"""The schema. Every change needs a migration for both databases, and deleting a person deletes all that is theirs."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    UniqueConstraint,
    false,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

_LongId = BigInteger().with_variant(Integer, "sqlite")  # which numbers rows only in a column of that very name


def _person(*, primary_key: bool = False) -> Column[Any]:
    return Column("person_id", ForeignKey("person.id", ondelete="CASCADE"), nullable=False, primary_key=primary_key)


person = Table(
    "person",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", String),
    Column("allergy_question", String, nullable=False),
    Column("dial", Integer, nullable=False, server_default="1"),
)

identity = Table(
    "identity",
    metadata,
    Column("channel", String, primary_key=True),
    Column("key", String, primary_key=True),
    _person(),
    Column("chat", String),  # the messenger's private chat that they last wrote in
    Column("realm", String),
    Index(None, "person_id"),
)

diner = Table(
    "diner",
    metadata,
    _person(primary_key=True),
    Column("id", Integer, primary_key=True),
    Column("name", String),
    Column("relation", String),
    Column("guest", Boolean, nullable=False),
    Column("no_allergies", Boolean, nullable=False, server_default=false()),
)

requirement = Table(
    "requirement",
    metadata,
    _person(primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("ask", JSON, nullable=False),
    Column("strength", String, nullable=False),
    Column("owner", Integer),
    Column("source", String, nullable=False),
    Column("unconfirmed", Boolean, nullable=False),
)

chart = Table(
    "chart",
    metadata,
    _person(primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("facts", String, nullable=False),  # a Chart, as JSON
)

kitchen = Table(
    "kitchen",
    metadata,
    _person(primary_key=True),
    Column("edition", Integer, primary_key=True),
    Column("facts", String, nullable=False),  # a Kitchen, as JSON
)

room = Table(
    "room",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("channel", String, nullable=False),
    Column("key", String, nullable=False),
    Column("facts", String, nullable=False),  # a Room, as JSON
    Column("floor", String, nullable=False),  # what its members are looking at, as JSON
    Column("title", String),
    Column("choosing_until", Date),  # the day of its last open decision, so that a private turn need not read `facts`
    UniqueConstraint("channel", "key"),
)


def _room() -> Column[Any]:
    return Column("room_id", ForeignKey("room.id", ondelete="CASCADE"), primary_key=True)


member = Table(
    "member",
    metadata,
    _person(primary_key=True),
    _room(),
    Column("since", _LongId, nullable=False, server_default="0"),  # the last exchange before they joined
    Index(None, "room_id"),
)

code = Table(
    "code",
    metadata,
    Column("digest", String, primary_key=True),
    Column("purpose", String, nullable=False),
    Column("person_id", ForeignKey("person.id", ondelete="CASCADE")),
    Column("room_id", ForeignKey("room.id", ondelete="CASCADE")),
    Column("expires_s", BigInteger),
    Index(None, "person_id"),
    Index(None, "room_id"),
)

bookmark = Table(
    "bookmark", metadata, Column("channel", String, primary_key=True), Column("place", String, nullable=False)
)

# A messenger's message that was acted on, for a few days after its sender was deleted or signed out.
receipt = Table(
    "receipt",
    metadata,
    Column("digest", String, primary_key=True),
    Column("owed", String),
    Column("expires_s", BigInteger, nullable=False),
)

room_kitchen = Table(
    "room_kitchen",
    metadata,
    _room(),
    Column("edition", Integer, primary_key=True),
    Column("facts", String, nullable=False),
)

# Where each dialogue stands: a snapshot, so that turn 1,000 costs what turn 10 does.
conversation = Table(
    "conversation",
    metadata,
    _person(primary_key=True),
    Column("room", String, primary_key=True),
    Column("state", JSON, nullable=False),
)

exchange = Table(
    "exchange",
    metadata,
    Column("id", _LongId, primary_key=True),
    _person(),
    Column("room", String, nullable=False),
    Column("message_id", String),
    Column("at", String, nullable=False),  # ISO 8601, with the sender's own offset
    Column("text", String, nullable=False),
    Column("reply", JSON, nullable=False),
    Column("speaker", String),
    Column("files", JSON, nullable=False, server_default="[]"),
    Column("posted", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("person_id", "room", "message_id"),
    Index(None, "room", "id"),
    Index(None, "person_id", "room", "id"),
    sqlite_autoincrement=True,  # a button names its exchange by id, and must never come to mean another
)

opinion = Table(
    "opinion",
    metadata,
    _person(primary_key=True),
    Column("owner", Integer, primary_key=True),
    Column("recipe", String, primary_key=True),
    Column("written_ns", BigInteger, nullable=False),
    Column("stars", Float),
    Column("never_again", Boolean, nullable=False),
    Column("tags", String),  # JSON
    *(Column(name, Integer, nullable=False) for name in ("cooked", "chosen", "critiqued", "skipped")),
    *(Column(name, Date) for name in ("rated_on", "eaten_on")),
    Index(None, "written_ns"),
    Index(None, "recipe", "eaten_on", "rated_on"),
)


def _recipe() -> list[Column[Any]]:
    return [
        Column("id", String, primary_key=True),
        Column("written_ns", BigInteger, nullable=False),
        Column("edition", String, nullable=False),  # of the code and data that worked out the last three
        Column("draft", String, nullable=False),  # JSON, left as text until the recipe is served
        Column("card", String, nullable=False),
        Column("figures", LargeBinary, nullable=False),
        Column("meaning", LargeBinary, nullable=False),
    ]


shared_recipe = Table("shared_recipe", metadata, *_recipe(), Index(None, "written_ns"))

own_recipe = Table(
    "own_recipe", metadata, _person(primary_key=True), *_recipe(), Index(None, "person_id", "written_ns")
)


def _food() -> list[Column[Any]]:
    """CoFID gives one code to two foods, so the name is part of the key."""
    return [
        *(Column(name, String, primary_key=True) for name in ("source", "code", "name")),
        Column("words", String, nullable=False),  # of the name, as keys between spaces
        Column("nutrients", JSON, nullable=False),
    ]


shared_food = Table("shared_food", metadata, *_food())

own_food = Table("own_food", metadata, _person(primary_key=True), *_food())

diary_entry = Table(
    "diary_entry",
    metadata,
    Column("id", _LongId, primary_key=True),
    _person(),
    Column("owner", Integer, nullable=False),
    Column("day", Date, nullable=False),
    *(Column(name, String, nullable=False) for name in ("kind", "item", "name", "amount", "source", "said")),
    *(Column(name, Float) for name in ("energy_kcal", "grams", "minutes")),
    *(Column(name, String) for name in ("meal", "recipe", "place")),
    Column("nutrients", JSON, nullable=False),
    Column("left", Float),
    Column("served", JSON(none_as_null=True)),
    Index(None, "person_id", "owner", "day"),
    sqlite_autoincrement=True,  # a button and an undo name an entry by id
)

diary_import = Table(
    "diary_import",
    metadata,
    _person(primary_key=True),
    Column("owner", Integer, primary_key=True),
    Column("name", String, primary_key=True),
    Column("value", JSON, nullable=False),
)

diary_notes = Table(
    "diary_notes",
    metadata,
    _person(primary_key=True),
    Column("owner", Integer, primary_key=True),
    Column("notes", JSON, nullable=False),
)

# What was seen in a photo, without its pixels, until the other photo of that meal comes.
sighting = Table(
    "sighting",
    metadata,
    _person(primary_key=True),
    Column("key", String, primary_key=True),
    Column("expires_s", BigInteger, nullable=False),
    Column("facts", String, nullable=False),  # JSON
    Index(None, "expires_s"),
)
