"""What an event's pages share: the event, the table in hand, and the way to change them."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from suite.events.event import Event, Place
from suite.events.standing import Status
from suite.ui.desk import Desk

# An icon and a colour of the theme for each, so that none is told by colour alone.
SIGNS = {
    Status.UNCHECKED: ("waiting", "muted"),
    Status.LEGAL: ("good", "good"),
    Status.ILLEGAL: ("error", "error"),
    Status.ACCEPTED: ("scales", "warning"),
}


class Office(Protocol):
    desk: Desk
    document: Event
    place: Place

    def amend(self, change: Callable[[Event], Event], what: str, gesture: object = None) -> bool: ...

    def go_to(self, place: Place, on_bench: bool = False) -> None: ...

    def bring_in(self, paths: list[Path]) -> list[Path]: ...
