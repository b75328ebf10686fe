"""What goes wrong with disks."""

from sqlalchemy import event


def scribble_on(database):
    """Spoils a page near the end, which opening the library does not read."""
    with database.open("r+b") as file:
        file.seek(database.stat().st_size - 3 * 4096)
        file.write(b"\xff" * 4096)


def fill_the_disk(library):
    """SQLite then reports a full disk if the file would grow. Returns what makes room again."""

    def limit(connection, _record):
        connection.execute("PRAGMA max_page_count=1")

    def free():
        event.remove(library.database._engine, "connect", limit)
        library.database.close()

    library.database.close()
    event.listen(library.database._engine, "connect", limit)
    return free
