"""The whole library as ordinary files."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from suite.engine.files import free_name, safe_name
from suite.engine.text import _, fold
from suite.store.library import Library
from suite.ui.armies.keeping import COLLECTION
from suite.ui.document_workspace import DocumentWorkspace
from suite.ui.shelves import SHELVES
from suite.ui.terrain.collection import CLUB_TERRAIN


def library_as_zip(library: Library) -> bytes:
    """A folder for each shelf whose things can be imported again. Games in play hold secrets, and are in backups."""
    shelves = [each for each in SHELVES.values() if each.suffixes and issubclass(each.workspace(), DocumentWorkspace)]
    places = {shelf.kind: (_(shelf.title) + "/", shelf.suffixes[0]) for shelf in shelves}
    places |= {COLLECTION: ("", ".toml"), CLUB_TERRAIN: ("", ".json")}
    file, taken = io.BytesIO(), set[str]()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for kind, (folder, suffix) in places.items():
            for item in library.items(kind):
                name = free_name(folder + safe_name(item.name), suffix, taken)
                taken.add(fold(name))
                archive.writestr(name, library.body(item.id))
    return file.getvalue()
