"""Room for more than two billion exchanges and diary entries, and indexes for deleting a person or a room."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    for table, column in (("member", "room_id"), ("code", "person_id"), ("code", "room_id")):
        op.create_index(f"ix_{table}_{column}", table, [column])
    if op.get_bind().dialect.name == "postgresql":  # all of SQLite's integers have 64 bits
        op.alter_column("member", "since", type_=sa.BigInteger)
        for table in ("exchange", "diary_entry"):
            op.alter_column(table, "id", type_=sa.BigInteger)
            op.execute(f"ALTER SEQUENCE {table}_id_seq AS bigint")
