"""The house tables and the state of the battle, as sheets of numbers that can be read and changed."""

from collections.abc import Mapping
from dataclasses import replace

from suite.engine.phrases import Phrase, say, term
from suite.engine.sheets import Columns, cells, changed, headings
from suite.engine.table import Cell, Sheet
from suite.games.magna_acies.army import FACTORS
from suite.games.magna_acies.factors import terrain_name
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.ground import ROAD
from suite.games.magna_acies.orders import ORDER_NAMES
from suite.games.magna_acies.state import Order
from suite.games.magna_acies.tables import SEGMENTS, Tables

_OPTIONS: Columns = {
    "any_hit_shakes": (say("Any hit by shooting forces a test against disorder, not only a lost base (MA-34)"), 0, 1),
    "half_losses_test": (say("Half its bases lost force a test against flight even in good order (MA-47)"), 0, 1),
}
_NUMBERS: Columns = {
    "depth_bonus": (say("Bonus for a second rank of infantry (MA-43)"), 0, 6),
    "disorder": (say("Penalty for disorder, in combat and shooting (MA-44)"), 0, 6),
    "trapped_damage": (say("Damage for each 25 m that cannot be given (MA-45)"), 0, 6),
    "rest": (say("Fatigue removed by a turn of holding (MA-49)"), 0, 6),
    "commander_bonus": (say("Bonus for a commander who fights (MA-12)"), 0, 6),
    "commander_risk": (say("He falls with a lost base on this or less (MA-12)"), 0, 6),
    "commander_move": (say("A commander's move, in cm (MA-19)"), 1, 200),
    "commander_reach": (say("He stops a pursuit within this many cm (MA-50)"), 0, 200),
    "rein_in": (say("Otherwise cavalry stops on this or less (MA-50)"), 0, 6),
    "reform_cost": (say("A change of array, in % of the move (MA-21)"), 10, 100),
    "deployment_depth": (say("Depth of a deployment zone, in cm (MA-101)"), 10, 200),
}
_TERRAIN: Columns = {
    "foot_pace": (say("Foot pace %"), 0, 100),
    "mounted_pace": (say("Mounted pace %"), 0, 100),
    "foot_combat": (say("Foot combat"), -6, 6),
    "mounted_combat": (say("Mounted combat"), -6, 6),
    "cover": (say("Cover"), -6, 6),
}
_ROAD: Columns = _TERRAIN | {name: (_TERRAIN[name][0], 100, 300) for name in ("foot_pace", "mounted_pace")}
# A base's depth is its size on the table, so only its list changes it.
_TROOPS: Columns = {each.id: (term(each.name), each.least, each.most) for each in FACTORS if each.id != "depth"}
REFEREE_ORDERS = (Order.HOLD, Order.MOVE, Order.FLIGHT, Order.PURSUIT, Order.ATTACK, Order.FIGHTING)


def house_sheets(tables: Tables) -> list[Sheet]:
    def single(title: Phrase, note: Phrase, columns: Columns) -> Sheet:
        rows = zip(headings(columns), ((cell,) for cell in cells("house", tables.house, columns)), strict=True)
        return Sheet(title, note, (), tuple(rows), is_lasting=True)

    terrain = tuple(
        (terrain_name(each), cells(f"terrain {each.kind}", each, _ROAD if each.kind == ROAD else _TERRAIN))
        for each in tables.house.terrain
    )
    terrain_note = say(
        "House values. Pace counts while the front is in the terrain: 0 is impassable, and only a column uses a road. "
        "Combat and cover count where the middle stands."
    )
    troops_note = say(
        "House values, for this battle. Range, move and turn are in cm. To change them for good, edit the list."
    )
    return [
        single(say("Options"), say("Other readings of the rules."), _OPTIONS),
        single(say("Figures"), say("House values, where the rules give none."), _NUMBERS),
        Sheet(say("Terrain"), terrain_note, headings(_TERRAIN), terrain, is_lasting=True),
        *(
            Sheet(
                say("{army}", army=army.name),
                troops_note,
                headings(_TROOPS),
                tuple((term(t.name), cells(f"troop {army.side} {n}", t, _TROOPS)) for n, t in enumerate(army.troops)),
            )
            for army in tables.armies
        ),
    ]


def with_house_values(tables: Tables, values: Mapping[str, int]) -> Tables:
    terrain = tuple(changed(f"terrain {each.kind}", each, values) for each in tables.house.terrain)
    south, north = (
        replace(
            army, troops=tuple(changed(f"troop {army.side} {n}", troop, values) for n, troop in enumerate(army.troops))
        )
        for army in tables.armies
    )
    return replace(
        tables, armies=(south, north), house=changed("house", replace(tables.house, terrain=terrain), values)
    )


def referee_sheets(field: Field) -> list[Sheet]:
    sheets, orders = [], tuple(ORDER_NAMES[each] for each in REFEREE_ORDERS)
    titles = (say("Bases"), say("Front rank"), say("Damage"), say("Fatigue"), say("Disordered"), say("Order"))
    for army in field.tables.armies:
        rows = []
        for muster in army.formations:
            formation, prefix = field[muster.id], f"formation {muster.id}"
            limits = {
                "bases": (0, muster.bases),
                "files": (1, muster.bases),
                "damage": (0, 5),
                "fatigue": (0, 99),
                "disordered": (0, 1),
            }
            row = [Cell(f"{prefix}/{name}", int(getattr(formation, name)), *limit) for name, limit in limits.items()]
            row.append(Cell(f"order {muster.id}", REFEREE_ORDERS.index(formation.order), 0, len(orders) - 1, orders))
            rows.append((say("{formation}", formation=muster.name), tuple(row)))
        note = say("No bases takes a formation off the table; giving it some brings it back where it was.")
        sheets.append(Sheet(say("Formations: {army}", army=army.name), note, titles, tuple(rows)))
    columns: Columns = {"alive": (say("Alive"), 0, 1), "orders": (say("Orders left"), 0, 9)}
    commanders = tuple(
        (
            say("{commander}, {army}", commander=field.title(each), army=field.tables.army(each.side).name),
            cells(f"commander {each.id}", each, columns),
        )
        for each in field.commanders.values()
    )
    sheets.append(
        Sheet(say("Commanders"), say("Orders last until the orders phase ends."), headings(columns), commanders)
    )
    if field.turn:
        segment = ((say("Segment"), (Cell("segment", (field.turn + 1) // 2, 1, SEGMENTS),)),)
        sheets.append(Sheet(say("Time"), say("The battle ends after the last segment."), (), segment))
    return sheets + house_sheets(field.tables)
