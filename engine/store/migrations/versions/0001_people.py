"""People, their requirements and their conversations."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "person",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.String),
        sa.Column("allergy_question", sa.String, nullable=False),
    )
    op.create_table(
        "identity",
        sa.Column("channel", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), nullable=False, index=True),
    )
    op.create_table(
        "diner",
        sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.String),
        sa.Column("relation", sa.String),
        sa.Column("guest", sa.Boolean, nullable=False),
    )
    op.create_table(
        "requirement",
        sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("ask", sa.JSON, nullable=False),
        sa.Column("strength", sa.String, nullable=False),
        sa.Column("owner", sa.Integer),
        sa.Column("source", sa.String, nullable=False),
        sa.Column("unconfirmed", sa.Boolean, nullable=False),
    )
    op.create_table(
        "conversation",
        sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("state", sa.JSON, nullable=False),
    )
    op.create_table(
        "exchange",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), nullable=False),
        sa.Column("room", sa.String, nullable=False),
        sa.Column("message_id", sa.String),
        sa.Column("at", sa.String, nullable=False),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("reply", sa.JSON, nullable=False),
        sa.UniqueConstraint("person_id", "room", "message_id"),
    )
