"""What is being edited, what is selected, and which tool is in hand. The map and every panel watch it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from suite.engine.findings import Finding
from suite.engine.hexes import Hex, Land
from suite.hexes.editing import Line, Which, units_at
from suite.hexes.model import HexScenario, Side


class Job(Enum):
    SELECT = auto()
    ERASE = auto()
    LABEL = auto()
    OBJECTIVE = auto()
    PICTURE = auto()


@dataclass(frozen=True)
class Troops:
    type: str


Tool = Job | Land | Line | Troops
Keep = Callable[[HexScenario, str, object], None]  # a scenario, the edit's name, and the gesture that it is part of


class Editor(QObject):
    changed = Signal()  # anything at all, but for a gesture that is still under way
    previewed = Signal()
    naming_wanted = Signal()  # of the selected hex
    pointed = Signal()  # a panel has selected a hex, which may be out of view

    def __init__(self, scenario: HexScenario, keep: Keep) -> None:
        super().__init__()
        self._keep = keep
        self.scenario = self.shown = scenario
        self.findings: list[Finding] = []
        self.tool: Tool = Job.SELECT
        self.place: Hex | None = None
        self.unit: Which | None = None
        # What new units and objectives are given.
        self.side_id, self.arrives = scenario.sides[0].id, 0
        self.corps = next((each.name for each in self.side.corps), "")
        self.shows_picture = True

    @property
    def side(self) -> Side:
        return self.scenario.side(self.side_id)

    def load(self, scenario: HexScenario) -> None:
        """After every edit, undo and redo. Whatever no longer exists is let go of."""
        self.scenario = self.shown = scenario
        self.findings = sorted(scenario.game.check(scenario), key=lambda each: not each.is_error)
        if self.tool is Job.PICTURE and not scenario.picture:
            self.tool = Job.SELECT
        self.select(self.place, self.unit)

    def edit(self, scenario: HexScenario, what: str, gesture: object = None) -> None:
        self._keep(scenario, what, gesture)

    def preview(self, scenario: HexScenario) -> None:
        if scenario != self.shown:
            self.shown = scenario
            self.previewed.emit()

    def select(self, place: Hex | None, unit: Which | None = None) -> None:
        """The unit if it is in that hex, or else the uppermost there."""
        self.place = place if place and place in self.scenario.map else None
        here = units_at(self.scenario, self.place) if self.place else []
        self.unit = unit if unit in here else next(iter(here), None)
        self.choose()

    def point_at(self, place: Hex, unit: Which | None = None) -> None:
        self.select(place, unit)
        self.pointed.emit()

    def choose(self, tool: Tool | None = None, side_id: str = "") -> None:
        self.tool, self.side_id = tool or self.tool, side_id or self.side_id
        names = [*(each.name for each in self.side.corps), ""]
        self.corps = self.corps if self.corps in names else names[0]
        self.changed.emit()
