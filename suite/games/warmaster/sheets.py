"""The options, the terrain table and the state of the battle, as sheets of numbers that can be read and changed."""

from collections.abc import Mapping
from dataclasses import replace

from suite.engine.phrases import say, term
from suite.engine.sheets import Columns, cells, changed, headings
from suite.engine.table import Cell, Sheet
from suite.games.warmaster.field import Field
from suite.games.warmaster.ground import Effect
from suite.games.warmaster.tables import Special, Tables

_OPTIONS: Columns = {
    "turns": (say("Turns for each side; 0 rolls for six, seven or eight (WMA-160)"), 0, 30),
    "long_edges": (say("Shock cavalry and phalanxes face the long edges of their stands (WMA-171)"), 0, 1),
    "deep_river": (say("A river this many cm wide is deep water (WMA-123, house value)"), 1, 100),
}
_TERRAIN: Columns = {
    "entry": (say("Open to"), 0, 4),
    "dense": (say("Dense"), 0, 1),
    "cover": (say("Foot is"), 0, 4),
    "screen": (say("Hides"), 0, 2),
}
_CHOICES = (
    (say("all"), say("all but wheels"), say("infantry"), say("skirmishers"), say("nobody")),
    (),
    (say("in the open"), say("defended"), say("fortified"), say("defended if higher"), say("defended on the bank")),
    (say("nothing"), say("as a hill"), say("as woods")),
)
_KINDS = {
    "gentle-hill": say("Gentle hill"),
    "steep-hill": say("Steep hill"),
    "broken": say("Rough, marsh or dunes"),
    "woods": say("Woods, scrub or oasis"),
    "village": say("Village or camp"),
    "stream": say("Stream"),
    "low-walls": say("Enclosures"),
    "high-walls": say("Fort"),
    "cliffs": say("Rocky ground or gully"),
    "deep-water": say("Deep water"),
}
_TROOPS: Columns = {
    "attack": (say("Attack"), 0, 20),
    "shots": (say("Shots"), 0, 20),
    "range": (say("Range"), 0, 200),
    "hits": (say("Hits"), 1, 20),
    "armour": (say("Armour"), 0, 6),
}
_OFFICERS: Columns = {"command": (say("Command"), 0, 12), "attack": (say("Attack"), 0, 20)}
_UNITS: Columns = {
    "hits": (say("Hits"), 0, 19),
    "is_confused": (say("Confused"), 0, 1),
    "blunders": (say("Blunders"), 0, 9),
    "is_spent": (say("Done for this turn"), 0, 1),
}
_COMMANDERS: Columns = {
    "is_alive": (say("Alive"), 0, 1),
    "is_finished": (say("Finished"), 0, 1),
    "has_portents": (say("May roll again"), 0, 1),
}


def _effect_cells(effect: Effect) -> tuple[Cell, ...]:
    plain = cells(f"terrain {effect.kind}", effect, _TERRAIN)
    return tuple(replace(cell, choices=choices) for cell, choices in zip(plain, _CHOICES, strict=True))


def house_sheets(tables: Tables, has_begun: bool = False) -> list[Sheet]:
    """Once the battle has begun, its length and the basing are settled."""
    columns = {"deep_river": _OPTIONS["deep_river"]} if has_begun else _OPTIONS
    options = tuple(zip(headings(columns), ((each,) for each in cells("house", tables.house, columns)), strict=True))
    terrain = tuple((_KINDS[each.kind], _effect_cells(each)) for each in tables.house.terrain)
    note = say("As in Warmaster Revolution, and unconfirmed for Ancients. A road is open ground to a column.")
    sheets = [
        Sheet(say("Options"), say("What the players agree before the battle."), (), options, is_lasting=True),
        Sheet(say("Terrain"), note, headings(_TERRAIN), terrain, is_lasting=True),
    ]
    note = say("For this battle. To change them for good, edit the list.")
    for army in tables.armies:
        troops = tuple(
            (term(each.name), cells(f"troop {army.id} {place}", each, _TROOPS))
            for place, each in enumerate(army.troops)
        )
        sheets.append(Sheet(say("{army}", army=army.name), note, headings(_TROOPS), troops))
    officers = tuple(
        (say("{name}", name=each.name), cells(f"officer {each.id}", each, _OFFICERS))
        for each in tables.officers.values()
    )
    return [*sheets, Sheet(say("Command values"), note, headings(_OFFICERS), officers)]


def with_house_values(tables: Tables, values: Mapping[str, int]) -> Tables:
    armies = tuple(
        replace(
            army,
            troops=tuple(changed(f"troop {army.id} {place}", each, values) for place, each in enumerate(army.troops)),
            officers=tuple(changed(f"officer {each.id}", each, values) for each in army.officers),
        )
        for army in tables.armies
    )
    terrain = tuple(changed(f"terrain {each.kind}", each, values) for each in tables.house.terrain)
    return replace(tables, armies=armies, house=changed("house", replace(tables.house, terrain=terrain), values))


def referee_sheets(field: Field) -> list[Sheet]:
    sheets, note = [], say("A unit that is given stands again comes back in line, where there is room.")
    for army in field.tables.armies:
        rows = []
        for unit in (field[each.id] for each in army.units if not field.has(field[each.id], Special.ENCAMPMENT)):
            stands = Cell(f"stands {unit.id}", unit.strength, 0, field.troop(unit).size)
            rows.append((say("{name}", name=field.name(unit)), (stands, *cells(f"unit {unit.id}", unit, _UNITS))))
        sheets.append(
            Sheet(say("Units: {army}", army=army.name), note, (say("Stands"), *headings(_UNITS)), tuple(rows))
        )
    leaders = tuple(
        (say("{name}", name=field.name(each)), cells(f"commander {each.id}", each, _COMMANDERS))
        for each in field.commanders.values()
    )
    note = say("Use these to apply a special rule that Castrum does not enforce.")
    sheets.append(Sheet(say("Commanders"), note, headings(_COMMANDERS), leaders))
    if field.turn:
        last = ((say("Last turn"), (Cell("last turn", field.last_turn // 2, (field.turn + 1) // 2, 30),)),)
        sheets.append(Sheet(say("Time"), say("The battle ends after it."), (), last))
    return sheets + house_sheets(field.tables, has_begun=True)
