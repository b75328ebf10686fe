"""A Game whose battles are Games of their own."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from suite.engine.game import AnyGame
from suite.engine.phrases import Phrase


@dataclass(frozen=True)
class Child:
    """It holds both sides' secrets, so it goes to a Match and never to a screen."""

    game: AnyGame
    scenario: Any
    name: Phrase
    seats: Mapping[str, str]  # for each of its sides, the host's seat


@runtime_checkable
class Host(Protocol):
    """A child is known by its place, which is what the host's prompt is about."""

    def opening(self, view: Any) -> Any | None:
        """An action that would open a child now."""

    def place_opened(self, action: Any) -> str | None: ...

    def child(self, state: Any, place: str) -> Child | None:
        """None unless one is being fought there."""

    def result(self, state: Any, place: str, final: Any) -> Any:
        """The action that closes the child, from its last state."""
