"""The design that is being edited, what is wrong with it, and what is selected. It knows no widget."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from suite.campaign.design.addresses import Address, with_value
from suite.campaign.design.checks import check_design
from suite.campaign.design.parts import Layer, Part, handles
from suite.campaign.map import CampaignMap
from suite.campaign.tables import Tables
from suite.engine.findings import Finding
from suite.ui.campaign_editor.tools import SELECT, Tool
from suite.ui.desk import Desk

Keep = Callable[[Tables, str, object], None]


class Editor:
    """`keep` takes a changed design, the edit's name and its gesture, and calls `load` with whatever was kept."""

    def __init__(self, desk: Desk, tables: Tables, keep: Keep, is_begun: bool = False) -> None:
        self.desk, self.tables, self._keep = desk, tables, keep
        self.is_begun = is_begun  # the players have drafted armies, so the troops must stay those that they know
        self.findings: list[Finding] = check_design(tables)
        self.watchers: list[Callable[[], None]] = []
        self.tool: Tool = SELECT
        self.part: Part | None = None
        self.handle: int | None = None

    @property
    def chart(self) -> CampaignMap:
        return self.tables.map

    def load(self, tables: Tables) -> None:
        before, self.tables, self.findings = self.chart, tables, check_design(tables)
        if part := self.part:
            if len(getattr(before, part.layer)) != len(getattr(self.chart, part.layer)):
                self.part = self.handle = None  # its place in the list may now be another's
            elif (self.handle or 0) >= len(handles(self.chart, part)):
                self.handle = None
        self._tell()

    def edit(self, tables: Tables, what: str, gesture: object = None) -> None:
        self._keep(tables, what, gesture)

    def put(self, address: Address, value: Any, what: str) -> None:
        """Changes in a row to one value undo as one."""
        self.edit(with_value(self.tables, address, value), what, address)

    def redraw(self, chart: CampaignMap, what: str, gesture: object = None) -> None:
        self.edit(replace(self.tables, map=chart), what, gesture)

    def add(self, addition: Callable[[CampaignMap], tuple[CampaignMap, Part]], what: str) -> None:
        """Draws one more thing and selects it, or says why not."""

        def draw() -> None:
            chart, part = addition(self.chart)
            self.redraw(chart, what)
            if self.chart == chart:
                self.select(part)

        self.desk.attempt(draw)

    def select(self, part: Part | None, handle: int | None = None) -> None:
        if (part, handle) != (self.part, self.handle):
            self.part, self.handle = part, handle
            self._tell()

    def take_up(self, tool: Tool) -> None:
        self.tool = tool
        self._tell()

    def zone_part(self, zone_id: str) -> Part:
        return Part(Layer.ZONES, [zone.id for zone in self.chart.zones].index(zone_id))

    def _tell(self) -> None:
        for watcher in self.watchers:
            watcher()
