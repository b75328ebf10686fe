"""Everything that Castrum can play, by game id."""

from suite.armies.model import ArmyRules
from suite.games.magna_acies import army as magna_acies

ARMY_RULES: dict[str, ArmyRules] = {rules.game: rules for rules in (magna_acies.RULES,)}
