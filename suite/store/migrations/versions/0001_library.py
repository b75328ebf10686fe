"""The library, its documents, its photos and its matches."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, LargeBinary, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "item",
        Column("id", Integer, primary_key=True),
        Column("kind", String, nullable=False, index=True),
        Column("name", String, nullable=False),
        Column("summary", String, nullable=False),
        Column("changed", Float, nullable=False),
        Column("deleted", Boolean, nullable=False),
    )
    op.create_table(
        "document",
        Column("item_id", Integer, ForeignKey("item.id"), primary_key=True),
        Column("body", String, nullable=False),
    )
    op.create_table(
        "photo",
        Column("digest", String, primary_key=True),
        Column("picture", LargeBinary, nullable=False),
    )
    op.create_table(
        "match",
        Column("item_id", Integer, ForeignKey("item.id"), primary_key=True),
        Column("game", String, nullable=False),
        Column("seed", String, nullable=False),
        Column("typed_dice", Boolean, nullable=False),
        Column("head", Integer, nullable=False),
        Column("pending", String),
        Column("computers", String, nullable=False),
    )
    op.create_table(
        "game_tables",
        Column("digest", String, primary_key=True),
        Column("packed", LargeBinary, nullable=False),
    )
    op.create_table(
        "step",
        Column("item_id", Integer, ForeignKey("match.item_id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("step", String, nullable=False),
        Column("packed_state", LargeBinary, nullable=False),
        Column("tables_digest", String, ForeignKey("game_tables.digest"), nullable=False),
    )
    op.create_table(
        "notice",
        Column("id", Integer, primary_key=True),
        Column("item_id", Integer, ForeignKey("match.item_id"), nullable=False, index=True),
        Column("notice", String, nullable=False),
    )
    op.create_table(
        "seat_note",
        Column("item_id", Integer, ForeignKey("match.item_id"), primary_key=True),
        Column("seat", String, primary_key=True),
        Column("topic", String, primary_key=True),
        Column("text", String, nullable=False),
    )
