"""The house tables as the window shows them, so that an owner of the boxed game can enter its true values."""

from collections.abc import Mapping
from dataclasses import replace

from suite.engine.game import Refusal, Refused
from suite.engine.phrases import Phrase, say, term
from suite.engine.sheets import Columns, cells, changed, headings
from suite.engine.table import Cell, Sheet
from suite.games.yankees_rebels.dice import BLACK_NAMES, FACES_TO_A_DIE, WHITE_NAMES
from suite.games.yankees_rebels.house import MOST_STRENGTH, House
from suite.games.yankees_rebels.tables import Roster, Scenario, Tables

_WHITE: Columns = {face: (name, 0, FACES_TO_A_DIE) for face, name in WHITE_NAMES.items()}
_BLACK: Columns = {face: (name, 0, FACES_TO_A_DIE) for face, name in BLACK_NAMES.items()}
_TROOPS: Columns = {"move": (say("Move"), 1, 8), "range": (say("Range"), 1, 8)}
_TERRAIN: Columns = {
    "cost": (say("Cost"), 0, 8),
    "cover": (say("Cover"), 0, 5),
    "blocks_sight": (say("Blocks sight"), 0, 1),
}
_LIMITS: Columns = {
    "stacking": (say("Most units in a hex"), 1, 4),
    "road": (say("Hexes of road for a movement point"), 1, 3),
    "stream": (say("Extra cost to cross a stream"), 0, 8),
    "least_dice": (say("Cover always leaves one die"), 0, 1),
    "union_dice": (say("Union command dice"), 1, 9),
    "confederate_dice": (say("Confederate command dice"), 1, 9),
}
_OPTIONS: Columns = {
    "even_losses": (say("No unit of a stack takes a second loss before each has taken one"), 0, 1),
    "doubles_count": (say("A double flag also counts for a reaction or a recovery"), 0, 1),
}


def _lines(prefix: str, record: object, columns: Columns) -> tuple[tuple[Phrase, tuple[Cell, ...]], ...]:
    return tuple((name, (cell,)) for name, cell in zip(headings(columns), cells(prefix, record, columns), strict=True))


def house_sheets(tables: Tables) -> list[Sheet]:
    house = tables.house
    faces = say("House values: how many of the six faces bear each symbol.")
    terrain = say("House values. Cover is the dice that the attacker loses. No unit enters ground that costs 0.")
    return [
        Sheet(
            say("Options"),
            say("Sharing losses is the option of YR-25."),
            (),
            _lines("options", tables.options, _OPTIONS),
            True,
        ),
        Sheet(say("White die"), faces, (), _lines("white", house.white, _WHITE), True),
        Sheet(say("Black die"), faces, (), _lines("black", house.black, _BLACK), True),
        Sheet(
            say("Terrain"),
            terrain,
            headings(_TERRAIN),
            tuple((term(each.name), cells(f"terrain/{each.land}", each, _TERRAIN)) for each in house.terrains),
            True,
        ),
        Sheet(
            say("Troops"),
            say("These are the rules' own values."),
            headings(_TROOPS),
            tuple((term(each.name), cells(f"troop/{each.id}", each, _TROOPS)) for each in house.troops),
            True,
        ),
        Sheet(
            say("Limits"),
            say("House values, but for the command dice."),
            (),
            _lines("limits", house.limits, _LIMITS),
            True,
        ),
    ]


def with_house_values(tables: Tables, values: Mapping[str, int]) -> Tables:
    """Raises Refused."""
    old = tables.house
    house = House(
        changed("white", old.white, values),
        changed("black", old.black, values),
        changed("limits", old.limits, values),
        tuple(changed(f"troop/{each.id}", each, values) for each in old.troops),
        tuple(changed(f"terrain/{each.land}", each, values) for each in old.terrains),
    )
    for name, die in ((say("White die"), house.white.die), (say("Black die"), house.black.die)):
        if len(die.faces) != FACES_TO_A_DIE:
            raise Refused(
                Refusal(
                    say("{die}: the faces must add up to 6, not {faces}.", die=name, faces=len(die.faces)), "YR-101"
                )
            )
    return replace(tables, house=house, options=changed("options", tables.options, values))


def _unit_key(tables: Tables, unit: int) -> str:
    """It names the scenario and the unit, so that it fits no other."""
    return f"unit/{tables.name}/{unit}/{tables.units[unit].name}"


def strength_sheet(scenario: Scenario) -> Sheet:
    tables = scenario.tables
    rows = tuple(
        (
            say("{army}: {unit}", army=tables.army_names[roster.side], unit=tables.names[unit]),
            (
                Cell(f"{_unit_key(tables, unit)}/strength", strength, 1, MOST_STRENGTH),
                Cell(f"{_unit_key(tables, unit)}/printed", printed, 1, MOST_STRENGTH),
            ),
        )
        for roster in scenario.rosters
        for unit, strength, printed in zip(tables.ranks[roster.side], roster.at_first, roster.printed, strict=True)
    )
    note = say("House values. To change corps, places and arrivals too, open the scenario in the hex editor.")
    return Sheet(term(tables.name), note, (say("Strength at the start"), say("Printed strength")), rows, True)


def with_strengths(tables: Tables, roster: Roster, values: Mapping[str, int]) -> Roster:
    """A unit is never stronger than its counter says, so a greater strength raises that too."""
    keys = [_unit_key(tables, unit) for unit in tables.ranks[roster.side]]
    first = tuple(values.get(f"{key}/strength", old) for key, old in zip(keys, roster.at_first, strict=True))
    printed = (values.get(f"{key}/printed", old) for key, old in zip(keys, roster.printed, strict=True))
    return Roster(roster.side, first, tuple(map(max, first, printed)), first)
