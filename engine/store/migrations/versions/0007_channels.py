"""What channels need: transcripts that a room shares, titles of rooms, codes and bookmarks."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    with op.batch_alter_table("exchange", recreate="auto", table_kwargs={"sqlite_autoincrement": True}) as exchange:
        exchange.alter_column("id", existing_type=sa.Integer, nullable=False)  # SQLite must make the table anew
        exchange.add_column(sa.Column("speaker", sa.String))
        exchange.add_column(sa.Column("files", sa.JSON, nullable=False, server_default="[]"))
        exchange.add_column(sa.Column("posted", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_exchange_room_id", "exchange", ["room", "id"])
    op.create_index("ix_exchange_person_id_room_id", "exchange", ["person_id", "room", "id"])
    op.add_column("identity", sa.Column("chat", sa.String))
    op.add_column("identity", sa.Column("realm", sa.String))
    op.add_column("room", sa.Column("title", sa.String))
    op.add_column("member", sa.Column("since", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "code",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("purpose", sa.String, nullable=False),
        sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE")),
        sa.Column("room_id", sa.Integer, sa.ForeignKey("room.id", ondelete="CASCADE")),
        sa.Column("expires_s", sa.BigInteger),
    )
    op.create_table(
        "bookmark", sa.Column("channel", sa.String, primary_key=True), sa.Column("place", sa.String, nullable=False)
    )
