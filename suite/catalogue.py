"""Everything that Castrum can play, by game id."""

from suite.armies.model import ArmyRules
from suite.campaign.game import Campaign
from suite.engine.game import AnyGame
from suite.games.dba import army as dba
from suite.games.magna_acies import army as magna_acies
from suite.games.warmaster import army as warmaster

ARMY_RULES: dict[str, ArmyRules] = {rules.game: rules for rules in (magna_acies.RULES, dba.RULES, warmaster.RULES)}
GAMES: dict[str, AnyGame] = {game.id: game for game in (Campaign("sicily"),)}
