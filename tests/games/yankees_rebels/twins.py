"""For the test kit: a short battle, and states that differ only in one side's strengths."""

from dataclasses import replace

from suite.engine.documents import parse_toml
from suite.games.yankees_rebels.scenario import HEXES
from suite.games.yankees_rebels.state import side_of
from suite.hexes.reading import scenario_from, start_of

SKIRMISH = '''
format = 1
game = "yankees-rebels"
name = "Skirmish"
turns = 3
count_every = 2
turns_a_day = 2
night_recovery = 1
hexes = """
. . . . . . .
 . F . . H .
. . . T . . .
 . . . . W .
. . . . . . .
"""
roads = ["C1 C2 C3 C4 C5"]
streams = ["B3 A3 A4"]

[union]
name = "Union"
colour = "#27488f"
corps = [{ name = "I Corps", chits = 2 }]
objectives = [{ at = "C4", held = true }]
units = [
  { type = "infantry", at = "C4", name = "Wadsworth", corps = "I Corps", strength = 3, printed = 4 },
  { type = "cavalry", at = "C4", name = "Gamble", corps = "I Corps" },
  { type = "artillery", at = "B5", name = "Taft" },
  { type = "infantry", at = "E7", name = "Robinson", corps = "I Corps", arrives = 2 },
]

[confederacy]
name = "Confederacy"
colour = "#a3342a"
corps = [{ name = "II Corps" }, { name = "III Corps" }]
objectives = [{ at = "C4", points = 3 }]
units = [
  { type = "infantry", at = "C2 C2", corps = "III Corps" },
  { type = "infantry", at = "A3", name = "Doles", corps = "II Corps" },
  { type = "horse-artillery", at = "E2", name = "Beckham", corps = "II Corps" },
]
'''


def skirmish(**options):
    start = start_of(scenario_from(parse_toml(SKIRMISH), HEXES))
    return replace(start, tables=replace(start.tables, options=replace(start.tables.options, **options)))


def twin(state, keeper):
    """Each of the keeper's units has another strength, and is weakened if it was not."""

    def other(roster):
        now = tuple(strength and strength % 4 + 1 for strength in roster.now)
        printed = tuple(new + (old == full) for new, old, full in zip(now, roster.now, roster.printed, strict=True))
        return replace(roster, now=now, printed=printed, at_first=printed)

    side = side_of(state.tables, state.board, keeper)
    return replace(state, rosters=tuple(other(each) if each.side == side else each for each in state.rosters))
