"""The messages that were acted on for someone who has since been deleted or signed out."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "receipt",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("owed", sa.String),
        sa.Column("expires_s", sa.BigInteger, nullable=False),
    )
