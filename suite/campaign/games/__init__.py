"""The games that can settle a campaign's battles: one file for each, behind `BattleGame`."""

from suite.campaign.games.commands_colors import CommandsColorsBattles
from suite.campaign.games.contract import BattleGame, Troop
from suite.campaign.games.dba import DbaBattles
from suite.campaign.games.listed import ListedGame
from suite.campaign.games.magna_acies import MagnaAciesBattles
from suite.campaign.games.warmaster import WarmasterBattles
from suite.campaign.tables import Tables

LISTED_GAMES: dict[str, ListedGame] = {
    game.rules.id: game for game in (MagnaAciesBattles(), DbaBattles(), WarmasterBattles())
}
_BLOCKS: BattleGame = CommandsColorsBattles()
BATTLE_GAMES: dict[str, BattleGame] = {_BLOCKS.rules.id: _BLOCKS, **LISTED_GAMES}


def game_of(tables: Tables) -> BattleGame:
    return BATTLE_GAMES[tables.game]


def troop_of(tables: Tables, side: str, troop: str) -> Troop:
    return game_of(tables).offered(tables, tables.side(side))[troop]
