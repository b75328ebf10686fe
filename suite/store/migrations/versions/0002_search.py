"""Cards carry their game, their language, and the words that a search reads. A briefing may have a seat's notes."""

import re

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, String

from suite.engine.text import fold

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for name in ("game", "words", "language"):
        op.add_column("item", Column(name, String, nullable=False, server_default=""))
    database = op.get_bind()
    items = "SELECT id, kind, name, summary, body FROM item LEFT JOIN document ON item_id = id"
    for item, kind, name, summary, body in database.exec_driver_sql(items).all():
        named = re.search(r'^game = "(.+)"$', body, re.MULTILINE) if kind == "roster" else None
        game = named[1] if named else ""
        # Its language stays blank, so the window words the card in full once it is open.
        database.exec_driver_sql(
            "UPDATE item SET game = ?, words = ? WHERE id = ?", (game, fold(f"{name} {summary}"), item)
        )
    op.create_index("ix_item_search", "item", ["deleted", "changed", "kind", "words"])
    op.create_index("ix_item_language", "item", ["language"])
    owner = Column("item_id", Integer, ForeignKey("item.id"), primary_key=True)
    with op.batch_alter_table("seat_note", recreate="always", reflect_args=(owner,)):
        pass
