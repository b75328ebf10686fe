"""The game's scenarios, as the reader of files and the hex editor see them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from suite.engine import table
from suite.engine.findings import Finding, Severity
from suite.engine.hexes import Hex, Land
from suite.engine.phrases import Phrase, say, say_n, term
from suite.engine.text import N_
from suite.games.commands_colors import movement, scene
from suite.games.commands_colors.board import COLUMNS, ROWS, SECTION_LINES, BattleMap, Terrain
from suite.games.commands_colors.cards import shipped_cards
from suite.games.commands_colors.grid import NORTH, NUMBER, SIDES, SOUTH
from suite.games.commands_colors.tables import GAME, NAME, Army, Muster, Scenario, Tables
from suite.games.commands_colors.units import LEADER_TROOP, unit_types
from suite.hexes.model import Feature, HexGame, HexScenario, Setting, Side, Troop, Unit, finding

_TYPES = {kind.id: kind for kind in unit_types()}
_CLOSED_BY = {Terrain.BROKEN: "CCA-32", Terrain.MARSH: "CCA-34"}


def battle_map(scenario: HexScenario, number: int = 0) -> BattleMap:
    """Its terrain alone."""
    return BattleMap(number, scenario.name, scenario.about, scenario.map.rows)


def scenario_on(field: BattleMap) -> HexScenario:
    """With no troops yet."""
    return replace(HEXES.blank(field.name), about=field.description, map=field.hex_map)


def _army(side: Side) -> Army:
    musters = (Muster(u.type, NUMBER[u.at], u.name, bool(u.values["sacred"])) for u in side.units)
    objectives = tuple(NUMBER[each.at] for each in side.objectives)
    return Army(side.id, side.name, side.colour, side.values["command"], tuple(musters), objectives)


def _start(scenario: HexScenario) -> Scenario:
    tables = Tables(
        scenario.name,
        battle_map(scenario),
        (_army(scenario.side(SOUTH)), _army(scenario.side(NORTH))),
        SIDES[scenario.values["first"]],
        scenario.values["banners"],
        unit_types(),
        shipped_cards(),
        tuple((NUMBER[at], NUMBER[facing]) for at, facing in scenario.map.ramparts),
        in_pairs=bool(scenario.values["pairs"]),
    )
    return Scenario(tables)


def _piece(scenario: HexScenario, side: Side, unit: Unit) -> table.Piece:
    kind = _TYPES.get(unit.type)
    is_attached = not kind and any(each.at == unit.at and each.type != LEADER_TROOP for each in side.units)
    name = term(unit.name or HEXES.troop(unit.type).name)
    block = scene.plain_block("", side.id, name, unit.type, side.colour, NUMBER[unit.at], is_attached)
    return replace(block, bases=kind.blocks if kind else 1, marks=(scene.SACRED,) * unit.values["sacred"])


def _misplaced(scenario: HexScenario) -> Iterator[Finding]:
    crowds: dict[Hex, list[tuple[str, bool]]] = defaultdict(list)
    for side, unit in scenario.units():
        crowds[unit.at].append((side.id, unit.type == LEADER_TROOP))
        ground = Terrain(scenario.map.land(unit.at))
        if ground in movement.closed_to(_TYPES.get(unit.type)):
            piece = term(HEXES.troop(unit.type).name)
            text = say("{piece} at {place} cannot stand on that ground.", piece=piece, place=unit.at.name)
            yield finding(_CLOSED_BY.get(ground, "CCA-37"), text, unit.at)
        if unit.values["sacred"] and unit.type != "HI":
            text = say("At {place}: only heavy infantry can be a Sacred Band.", place=unit.at.name)
            yield finding("CCA-06", text, unit.at)
    for place, crowd in crowds.items():
        if len(set(crowd)) < len(crowd) or len({side for side, _is_leader in crowd}) > 1:
            text = say("{place} has room for one unit and one leader, of one side.", place=place.name)
            yield finding("CCA-11", text, place)


def _check(scenario: HexScenario) -> Iterator[Finding]:
    yield from _misplaced(scenario)
    for side, enemy in (scenario.sides, scenario.sides[::-1]):
        if all(unit.type == LEADER_TROOP for unit in side.units):
            yield finding("CCA-05", say("{army} needs at least one unit.", army=term(side.name)))
        closed = [e.at for e in side.objectives if Terrain(scenario.map.land(e.at)) in movement.IMPASSABLE]
        for place in closed:
            text = say("No unit can enter the objective at {place}.", place=place.name)
            yield finding("CCA-37", text, place, severity=Severity.WARNING)
        if enemy.units and (most := len(enemy.units) + len(side.objectives) - len(closed)) < scenario.values["banners"]:
            text = say_n(
                "{army} can take only {count} banner, so it must destroy every enemy unit to win.",
                "{army} can take only {count} banners, so it must destroy every enemy unit to win.",
                most,
                army=term(side.name),
            )
            yield finding("CCA-04", text, severity=Severity.WARNING)


def _victory(scenario: HexScenario) -> Iterator[Phrase]:
    yield say_n(
        "The first side to take {count} banner wins.",
        "The first side to take {count} banners wins.",
        scenario.values["banners"],
    )
    yield say("Each enemy unit or leader eliminated is a banner, and so is each objective that a unit stops on.")


_EDGES = ((SOUTH, say("The south side")), (NORTH, say("The north side")))
_RAMPARTS = say("Foot that is attacked across one ignores one swords and may ignore one flag.")
HEXES = HexGame(
    GAME,
    NAME,
    lands={Land(each): Feature(term(each.label), term(each.effect)) for each in Terrain},
    troops=(*(Troop(kind.id, kind.name) for kind in unit_types()), Troop(LEADER_TROOP, N_("Leader"))),
    sides=(Side(SOUTH, N_("Rome"), "#a32c22"), Side(NORTH, N_("Carthage"), "#4b3a8c")),
    size=(COLUMNS, ROWS),
    check=_check,
    start=_start,
    piece=_piece,
    is_fixed_size=True,
    sections=SECTION_LINES,
    ramparts=Feature(say("Rampart"), _RAMPARTS),
    settings=(
        Setting("banners", say("Banners to win"), 6, 1, 30, is_required=True, is_victory=True),
        Setting("first", say("Plays first"), 0, choices=_EDGES),
        Setting("pairs", say("In pairs, with couriers"), 0),
    ),
    side_settings=(Setting("command", say("Command"), 5, 1, 10, hint=say("Cards in hand"), is_required=True),),
    unit_settings=(Setting("sacred", say("Sacred Band"), 0, types=("HI",)),),
    victory=_victory,
)
