"""The battle die."""

from suite.engine.dice import Die

LIGHT, MEDIUM, HEAVY, LEADER, FLAG, SWORDS = "light", "medium", "heavy", "leader", "flag", "swords"
UNIT_SYMBOLS = (LIGHT, MEDIUM, HEAVY)
BATTLE_DIE = Die("battle", (*UNIT_SYMBOLS, LEADER, FLAG, SWORDS))
