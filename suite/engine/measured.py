"""What the games of rosters and tape measures share: nothing is secret, and the scenario is the Tables."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, Literal

from pydantic import Field

from suite.engine.codec import Codec
from suite.engine.game import Action, Chance, Scenario, State
from suite.engine.phrases import Phrase, term
from suite.engine.plane import Pose
from suite.engine.resources import shipped_toml
from suite.engine.table import Forecast, SetValues


@dataclass(frozen=True)
class OpenView(Generic[State]):
    viewer: str
    state: State


@dataclass(frozen=True)
class MovePiece:
    piece: str
    pose: Pose
    kind: Literal["move"] = "move"


Edit = MovePiece | SetValues


def look_alike(first: str, second: str) -> bool:
    """Two armies' colours, as #rrggbb."""
    return sum(abs(a - b) for a, b in zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)) < 70


class MeasuredGame(ABC, Generic[Scenario, State, Action]):
    """The part of a TableGame that is the same whatever the rules."""

    id: str
    has_secrets = False
    edits: Codec[Edit] = Codec(Annotated[Edit, Field(discriminator="kind")])

    @abstractmethod
    def forecasts(self, view: OpenView[State], piece: str, action: Action | None) -> Sequence[Forecast]: ...

    def view(self, state: State, viewer: str) -> OpenView[State]:
        return OpenView(viewer, state)

    def imagine(self, view: OpenView[State], rng: random.Random) -> State:
        return view.state

    def odds(self, view: OpenView[State], action: Action) -> list[Chance]:
        forecasts = self.forecasts(view, getattr(action, "piece", ""), action)
        return [chance for forecast in forecasts for chance in forecast.chances]

    def summary(self) -> Sequence[tuple[Phrase, Phrase]]:
        return [(term(step["title"]), term(step["text"])) for step in shipped_toml(self.id, "summary.toml")["steps"]]

    def modes(self, scenario: Scenario) -> list[tuple[Phrase, Scenario]]:
        return []

    def referee_move(self, piece: str, to: Pose) -> Edit:
        return MovePiece(piece, Pose.at(to.point, to.facing))
