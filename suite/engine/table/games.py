"""What the table asks of every game, and what only some games add."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from suite.engine.game import Action, Edit, Game, Refusal, Scenario, State, View
from suite.engine.phrases import Phrase
from suite.engine.plane import Point, Pose
from suite.engine.table.handling import Forecast, Foresight, Grip, Group, Handling, Steered
from suite.engine.table.scene import (
    Scene,
)
from suite.engine.table.values import Sheet


@runtime_checkable
class TableGame(Game[Scenario, State, View, Action, Edit], Protocol[Scenario, State, View, Action, Edit]):
    name: str
    has_secrets: bool
    provenance: Phrase  # of its figures

    def scene(self, view: View) -> Scene: ...

    def turn_name(self, view: View, turn: int) -> Phrase: ...

    def handling(self, view: View, piece: str) -> Handling[Action]: ...

    def steer(self, view: View, piece: str, grip: Grip, to: Pose) -> Steered[Action]: ...

    def foresee(self, view: View, action: Action) -> Foresight:
        """Of any action, allowed or not. It runs at every step of a drag."""

    def forecasts(self, view: View, piece: str, action: Action | None) -> Sequence[Forecast]:
        """The exact odds of what the piece would then be in for."""

    def summary(self) -> Sequence[tuple[Phrase, Phrase]]:
        """The rules of a turn, with headings, for the printed sheet."""

    def house_sheets(self, tables: Any) -> Sequence[Sheet]:
        """Of a scenario, or of a state's tables."""

    def with_house_values(self, scenario: Scenario, values: Mapping[str, int]) -> Scenario: ...

    def modes(self, scenario: Scenario) -> Sequence[tuple[Phrase, Scenario]]:
        """The ways in which it can be played, if there is a choice."""

    def referee_sheets(self, view: View) -> Sequence[Sheet]:
        """What is changed on these, or on the house sheets, comes to `correct` as a `SetValues`."""

    def referee_move(self, piece: str, to: Pose) -> Edit: ...


@runtime_checkable
class HasGroups(Protocol):
    """A TableGame whose pieces can be moved together."""

    def group(self, view: Any, pieces: Sequence[str]) -> Group | Refusal: ...

    def fellows(self, view: Any, piece: str) -> tuple[str, ...]:
        """The largest group that it could move with, itself included."""


@runtime_checkable
class DescribesHexes(Protocol):
    """A TableGame that can say what a hex is, whoever stands in it."""

    def about_hex(self, view: Any, point: Point) -> Sequence[Phrase]: ...


TERRAIN = "terrain"  # the topic of a prompt that is answered in the terrain editor


@runtime_checkable
class LaysTerrain(Protocol):
    """A TableGame in whose set-up a player lays the table. The layouts are the terrain editor's."""

    def layout_to_edit(self, view: Any) -> Any: ...

    def laying(self, layout: Any) -> Any:
        """The action that lays it."""


@dataclass(frozen=True)
class Strength:
    side: str
    name: Phrase
    began: int  # bases
    left: int


@runtime_checkable
class HasRosters(Protocol):
    """A TableGame that is fought with players' own armies."""

    def strengths(self, state: Any) -> Sequence[Strength]:
        """Of every formation of both rosters, in the same order all game long."""


AnyTableGame = TableGame[Any, Any, Any, Any, Any]
