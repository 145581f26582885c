"""What people ate and did, and their goals and answers to advice."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "diary_entry",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), nullable=False),
        sa.Column("owner", sa.Integer, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ("kind", "item", "name", "amount", "source", "said")),
        *(sa.Column(name, sa.Float) for name in ("energy_kcal", "grams", "minutes")),
        *(sa.Column(name, sa.String) for name in ("meal", "recipe", "place")),
        sa.Column("nutrients", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_diary_entry_person_id_owner_day", "diary_entry", ["person_id", "owner", "day"])
    op.create_table(
        "diary_notes",
        sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("owner", sa.Integer, primary_key=True),
        sa.Column("notes", sa.JSON, nullable=False),
    )
