"""The way from a campaign to a battle of its own, and back. No screen ever holds the child's scenario."""

from typing import Any

from suite.engine.errors import CastrumError
from suite.engine.game import PUBLIC
from suite.engine.hosting import Child, Host
from suite.engine.match import Match
from suite.engine.phrases import Phrase
from suite.engine.text import _
from suite.store.children import ChildJournal, child_of
from suite.store.library import Library
from suite.store.matches import SeatNotes
from suite.ui.curtain import Lock
from suite.ui.matches import stored_match

AnyMatch = Match[Any, Any, Any, Any]


def _host(match: AnyMatch) -> Host:
    assert isinstance(match.game, Host)
    return match.game


def _children(match: AnyMatch) -> dict[int, tuple[str, Child]]:
    """Those that are open on the present line, each with its place, by the step that opened it."""
    host, actions = _host(match), (step for step in match.line() if step.kind == "action")
    latest = {host.place_opened(match.game.actions.load(step.given)): step.number for step in actions}
    return {
        step: (place, child) for place, step in latest.items() if place and (child := host.child(match.state, place))
    }


def open_child(library: Library, host_id: int, match: AnyMatch, place: str) -> int:
    """Its item. It is started the first time that it is wanted."""
    step, child = next((step, child) for step, (at, child) in _children(match).items() if at == place)
    if (known := child_of(library.database, host_id, step)) is not None:
        return known
    journal = ChildJournal(library.database, str(child.name), host_id, step)
    Match.start(child.game, child.scenario, journal, typed_dice=match.typed_dice)
    return journal.item_id


class Parent:
    """A battle's campaign. It is read afresh for each change, since it may have moved on."""

    def __init__(self, library: Library, item_id: int, step: int) -> None:
        self._library, self.item_id, self._step = library, item_id, step
        self._seats = self._find()[2].seats

    def _find(self) -> tuple[AnyMatch, str, Child]:
        match = stored_match(self._library, self.item_id)
        if (found := _children(match).get(self._step)) is None:
            raise CastrumError(_("The campaign is no longer fighting this battle."))
        return match, *found

    def lock(self, side: str, battle: AnyMatch) -> Lock:
        """The side's passphrase in the campaign guards its hand too."""

        def announce(text: Phrase) -> None:
            for match in (self._find()[0], battle):
                match.announce(text)

        return Lock(SeatNotes(self._library.database, self.item_id, self._seats[side]), announce)

    def take_result(self, battle: AnyMatch) -> None:
        match, place, _child = self._find()
        match.act(PUBLIC, _host(match).result(match.state, place, battle.state))
