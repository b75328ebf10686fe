"""A process that dies without warning, just before one statement of one change."""

import os
import random
from itertools import count

from sqlalchemy import event

from suite.store.library import Filed, Library
from tests.engine.playing import random_move
from tests.store.killing import _match


def _move(library, kind):
    match = _match(library, library.items(kind)[0].id)
    seats = list(match.game.seats(match.game.scenarios.load(match.steps[0].given)))
    match.act(*random_move(match.game, match.state, seats, random.Random(1)))


CHANGES = {
    "battle": lambda library: _move(library, "battle"),
    "campaign": lambda library: _move(library, "campaign"),
    "edit": lambda library: library.save(library.items("roster")[0].id, Filed("Renamed", "", "after")),
    "import": lambda library: library.add_all([("roster", Filed("Imported", "", "new"))] * 2),
}


def die_at(home, change, write):
    library, writes = Library(home), count()

    def writing(*_arguments):
        if next(writes) == write:
            os._exit(9)

    def executing(_connection, _cursor, statement, *_more):
        if statement.startswith(("INSERT", "UPDATE", "DELETE")):
            writing()

    event.listen(library.database._engine, "before_cursor_execute", executing)
    event.listen(library.database._engine, "commit", writing)
    CHANGES[change](library)
    os._exit(0)  # it has not closed the library
