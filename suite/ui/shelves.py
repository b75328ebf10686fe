"""The kinds of thing in the library, and the workspace that opens each."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from suite.engine.text import N_

if TYPE_CHECKING:
    from suite.ui.workspace import Workspace


@dataclass(frozen=True)
class Shelf:
    kind: str  # as stored
    icon: str
    title: str
    noun: str
    new: str
    invitation: str
    suffixes: tuple[str, ...]  # of the files that it imports
    opener: str  # named and not imported, so that the window starts without it
    page: str = "library"  # of the manual
    is_job: bool = True  # offered on the first page

    def workspace(self) -> type[Workspace]:
        module, name = self.opener.split(":")
        found: type[Workspace] = getattr(import_module(module), name)
        return found


ROSTERS = Shelf(
    "roster",
    "armies",
    N_("Armies"),
    N_("Army"),
    N_("New army"),
    N_("Pick a list and the agreed points. Castrum checks the army as you build it."),
    (".toml",),
    "suite.ui.armies.workspace:ArmiesWorkspace",
    page="armies",
)
LISTS = Shelf(
    "list",
    "lists",
    N_("Lists"),
    N_("Army list"),
    N_("New list"),
    N_("Bring in the army lists that you own, or write your own."),
    (".toml", ".json", ".txt", ".tsv", ".csv", ".xlsx"),
    "suite.ui.lists.workspace:ListsWorkspace",
    page="lists",
    is_job=False,
)
LAYOUTS = Shelf(
    "layout",
    "terrain",
    N_("Terrain"),
    N_("Table"),
    N_("New table"),
    N_("Lay out a DBA table. Castrum checks every terrain rule as you place the pieces."),
    (".json", ".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif"),
    "suite.ui.terrain.workspace:TerrainWorkspace",
    page="terrain",
)
EVENTS = Shelf(
    "event",
    "events",
    N_("Events"),
    N_("Event"),
    N_("New event"),
    N_("Prepare a tournament: its rules, its players' armies, and every table of every round."),
    (),
    "suite.ui.events.workspace:EventsWorkspace",
    page="events",
    is_job=False,
)
BATTLES = Shelf(
    "battle",
    "battle",
    N_("Battle"),
    N_("Battle"),
    N_("New battle"),
    N_("Fight a friend or the computer on screen, with Castrum keeping the rules."),
    (),
    "suite.ui.table.workspace:TableWorkspace",
    page="battle",
)
SCENARIOS = Shelf(
    "scenario",
    "hexes",
    N_("Scenarios"),
    N_("Scenario"),
    N_("New scenario"),
    N_("Draw a map of hexes, set out both armies, and play the battle."),
    (".toml",),
    "suite.ui.hexes.workspace:ScenariosWorkspace",
    page="hex-editor",
    is_job=False,
)
POSITIONS = Shelf(
    "position",
    "scales",
    N_("Judge"),
    N_("Position"),
    N_("New position"),
    N_("Set out a few DBA elements as they stand on your table, and ask what the rules say."),
    (),
    "suite.ui.judge.workspace:JudgeWorkspace",
    page="judge",
    is_job=False,
)
CAMPAIGNS = Shelf(
    "campaign",
    "campaign",
    N_("Campaign"),
    N_("Campaign"),
    N_("New campaign"),
    N_("Sicily, the Rhine or your own war, with a friend or against the computer. Castrum referees."),
    (".castrum-briefing", ".castrum-reply"),
    "suite.ui.campaign.workspace:CampaignWorkspace",
    page="campaign",
)
DESIGNS = Shelf(
    "design",
    "design",
    N_("Designs"),
    N_("Campaign design"),
    N_("New campaign design"),
    N_("Make a campaign of your own: draw its map, write its cards, and let the computer test it."),
    (".toml",),
    "suite.ui.campaign_editor.workspace:DesignWorkspace",
    page="campaign-editor",
    is_job=False,
)
SHELVES = {
    shelf.kind: shelf for shelf in (ROSTERS, LISTS, LAYOUTS, EVENTS, BATTLES, SCENARIOS, POSITIONS, CAMPAIGNS, DESIGNS)
}
