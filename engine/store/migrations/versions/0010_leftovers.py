"""What was served and left of a diary's foods, and what was seen in a photo that waits for its pair."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("diary_entry", sa.Column("left", sa.Float))
    op.add_column("diary_entry", sa.Column("served", sa.JSON))
    op.create_table(
        "sighting",
        sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("expires_s", sa.BigInteger, nullable=False),
        sa.Column("facts", sa.String, nullable=False),
    )
    op.create_index("ix_sighting_expires_s", "sighting", ["expires_s"])
