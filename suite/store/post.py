"""A campaign by file in the library. The referee's is a match; a player's is a document, his latest briefing."""

from sqlmodel import col, select

from suite.store.database import Database
from suite.store.library import Filed, add_item
from suite.store.tables import DocumentRow, ItemRow, SeatNoteRow


def is_briefing(database: Database, item_id: int) -> bool:
    with database.transaction() as session:
        return session.get(DocumentRow, item_id) is not None


def items_noting(database: Database, topic: str, text: str) -> list[tuple[int, str, bool]]:
    """Each item with such a note, the seat whose note it is, and whether the item is deleted. Those come last."""
    query = select(SeatNoteRow.item_id, SeatNoteRow.seat, ItemRow.deleted).where(SeatNoteRow.item_id == ItemRow.id)
    query = query.where(SeatNoteRow.topic == topic, SeatNoteRow.text == text).order_by(col(ItemRow.deleted))
    with database.transaction() as session:
        return list(session.exec(query))


def add_briefing(database: Database, kind: str, briefing: Filed, seat: str, note: tuple[str, str]) -> int:
    """With the note, a topic and its text, by which the next briefing will find it."""
    with database.transaction() as session:
        item_id = add_item(session, kind, briefing.name, briefing.summary, briefing.contents)
        session.add(DocumentRow(item_id=item_id, body=briefing.body))
        session.add(SeatNoteRow(item_id=item_id, seat=seat, topic=note[0], text=note[1]))
        return item_id
