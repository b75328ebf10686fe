"""Photos of tables. They are in the database, so that a backup holds them."""

import hashlib

from suite.store.library import Library
from suite.store.tables import PhotoRow


def keep_photo(library: Library, picture: bytes) -> str:
    """Returns its name. The same picture is kept once."""
    digest = hashlib.sha256(picture).hexdigest()[:32]
    with library.database.transaction() as session:
        session.merge(PhotoRow(digest=digest, picture=picture))
    return digest


def kept_photo(library: Library, digest: str) -> bytes | None:
    """None for the photo of a layout that came from another library."""
    with library.database.transaction() as session:
        row = session.get(PhotoRow, digest)
        return row.picture if row else None
