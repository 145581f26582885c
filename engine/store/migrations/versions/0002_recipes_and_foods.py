"""Recipes and food tables: the operator's, and people's own."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table("shared_recipe", *_recipe())
    op.create_index("ix_shared_recipe_written_ns", "shared_recipe", ["written_ns"])
    op.create_table("own_recipe", _person(), *_recipe())
    op.create_index("ix_own_recipe_person_id_written_ns", "own_recipe", ["person_id", "written_ns"])
    op.create_table("shared_food", *_food())
    op.create_table("own_food", _person(), *_food())


def _person() -> sa.Column[Any]:
    return sa.Column("person_id", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), primary_key=True)


def _food() -> list[sa.Column[Any]]:
    return [
        *(sa.Column(name, sa.String, primary_key=True) for name in ("source", "code", "name")),
        sa.Column("words", sa.String, nullable=False),
        sa.Column("nutrients", sa.JSON, nullable=False),
    ]


def _recipe() -> list[sa.Column[Any]]:
    return [
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("written_ns", sa.BigInteger, nullable=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ("edition", "draft", "card")),
        *(sa.Column(name, sa.LargeBinary, nullable=False) for name in ("figures", "meaning")),
    ]
