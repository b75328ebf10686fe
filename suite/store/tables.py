"""The database's tables. A change here, or to the JSON in them, needs a migration and a fixture."""

from sqlmodel import Field, Index, SQLModel


class ItemRow(SQLModel, table=True):
    """Something that the library lists."""

    __tablename__ = "item"
    # A search reads this index alone, in the order in which cards are shown, and stops when it has a screenful.
    __table_args__ = (Index("ix_item_search", "deleted", "changed", "kind", "words"),)

    id: int | None = Field(default=None, primary_key=True)
    kind: str = Field(index=True)
    name: str
    summary: str
    changed: float  # seconds since 1970
    deleted: bool = False
    game: str = ""  # of a roster, so that one can be picked without reading them all
    words: str = ""  # all that a search finds it by, folded
    language: str = Field(default="", index=True)  # of the summary and the words; none until they are made


class DocumentRow(SQLModel, table=True):
    """A roster or a layout, as the text of its exported file."""

    __tablename__ = "document"

    item_id: int = Field(primary_key=True, foreign_key="item.id")
    body: str


class PhotoRow(SQLModel, table=True):
    """A JPEG that layouts name by its digest. It stays when they let go of it, since Undo may want it back."""

    __tablename__ = "photo"

    digest: str = Field(primary_key=True)
    picture: bytes


class MatchRow(SQLModel, table=True):
    __tablename__ = "match"

    item_id: int = Field(primary_key=True, foreign_key="item.id")
    game: str
    seed: str
    typed_dice: bool
    head: int
    pending: str | None
    computers: str  # JSON


class TablesRow(SQLModel, table=True):
    """A game's lists, maps and cards, kept once however many steps use them."""

    __tablename__ = "game_tables"

    digest: str = Field(primary_key=True)
    packed: bytes


class StepRow(SQLModel, table=True):
    __tablename__ = "step"

    item_id: int = Field(primary_key=True, foreign_key="match.item_id")
    number: int = Field(primary_key=True)
    step: str
    packed_state: bytes
    tables_digest: str = Field(foreign_key="game_tables.digest")


class NoticeRow(SQLModel, table=True):
    __tablename__ = "notice"

    id: int | None = Field(default=None, primary_key=True)
    item_id: int = Field(index=True, foreign_key="match.item_id")
    notice: str


class SeatNoteRow(SQLModel, table=True):
    """What a seat keeps outside the game: its drafts and notes, and the hash of its passphrase."""

    __tablename__ = "seat_note"

    item_id: int = Field(primary_key=True, foreign_key="item.id")  # a match, or a briefing that came by file
    seat: str = Field(primary_key=True)
    topic: str = Field(primary_key=True)
    text: str
