"""The last day that a room is still choosing a meal for."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("room", sa.Column("choosing_until", sa.Date))
    if op.get_bind().dialect.name == "sqlite":  # no other can have rooms at this revision
        op.execute(
            "UPDATE room SET choosing_until = (SELECT max(json_extract(value, '$.slot[0]'))"
            " FROM json_each(facts, '$.decisions') WHERE json_extract(value, '$.outcome') IS NULL)"
        )
