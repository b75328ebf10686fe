"""Everything that Castrum can play, by game id."""

from collections.abc import Callable, Sequence
from typing import Any

from suite.armies.army_rules import ArmyRules
from suite.armies.roster import Roster
from suite.campaign.game import Campaign
from suite.engine.game import AnyGame
from suite.games.commands_colors import scenario as commands_colors
from suite.games.commands_colors.game import CommandsColors
from suite.games.dba import army as dba
from suite.games.dba.game import Dba
from suite.games.dba.scenario import tables as dba_tables
from suite.games.magna_acies import army as magna_acies
from suite.games.magna_acies.game import MagnaAcies
from suite.games.magna_acies.scenario import tables as magna_acies_tables
from suite.games.warmaster import army as warmaster
from suite.games.warmaster.game import Warmaster
from suite.games.warmaster.scenario import tables as warmaster_tables
from suite.games.yankees_rebels import scenario as yankees_rebels
from suite.games.yankees_rebels.game import YankeesRebels
from suite.terrain.layout import Layout

ARMY_RULES: dict[str, ArmyRules] = {rules.game: rules for rules in (magna_acies.RULES, dba.RULES, warmaster.RULES)}
GAMES: dict[str, AnyGame] = {
    game.id: game for game in (MagnaAcies(), Dba(), Warmaster(), CommandsColors(), YankeesRebels(), Campaign("sicily"))
}
# The games fought with rosters: how each makes a scenario of a name, two rosters and perhaps a layout.
BATTLES: dict[str, Callable[[str, Sequence[Roster], Layout | None], Any]] = {
    magna_acies.GAME: magna_acies_tables,
    dba.GAME: dba_tables,
    warmaster.GAME: warmaster_tables,
}
# Those of them that take each side's allies too.
ALLIED_BATTLES = {warmaster.GAME: warmaster_tables}
# Those on hexes, whose scenario file holds the whole battle.
HEX_GAMES = {game.id: game for game in (commands_colors.HEXES, yankees_rebels.HEXES)}
