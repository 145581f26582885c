"""What people think of recipes, and how they weigh taste against health."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("person", sa.Column("dial", sa.Integer, nullable=False, server_default="1"))
    op.create_table(
        "opinion",
        sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("owner", sa.Integer, primary_key=True),
        sa.Column("recipe", sa.String, primary_key=True),
        sa.Column("written_ns", sa.BigInteger, nullable=False),
        sa.Column("stars", sa.Float),
        sa.Column("never_again", sa.Boolean, nullable=False),
        sa.Column("tags", sa.String),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("cooked", "chosen", "critiqued", "skipped")),
        *(sa.Column(name, sa.Date) for name in ("rated_on", "eaten_on")),
    )
    op.create_index("ix_opinion_written_ns", "opinion", ["written_ns"])
    op.create_index("ix_opinion_recipe_eaten_on_rated_on", "opinion", ["recipe", "eaten_on", "rated_on"])
