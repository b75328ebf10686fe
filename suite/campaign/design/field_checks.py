"""Checks of the battle maps and their dice table (CAM-09)."""

from collections.abc import Iterator
from dataclasses import replace

from suite.campaign.design.army_checks import has_sound_cards, most_units
from suite.campaign.design.found import error, warning
from suite.campaign.design.map_checks import reach
from suite.campaign.force import LEADER
from suite.campaign.games import game_of
from suite.campaign.map import CampaignMap
from suite.campaign.tables import COMMANDS_COLORS, CardLine, Side, Tables
from suite.engine.findings import Finding
from suite.engine.memos import remembered
from suite.engine.phrases import Phrase, say, say_n, term
from suite.games.commands_colors.board import HEXES, BattleMap, Edge, deployment_zone
from suite.games.commands_colors.deployment import room
from suite.games.commands_colors.movement import IMPASSABLE

LOWEST_ROLL = 2


def fields_key(tables: Tables) -> str:
    return "battle_maps" if tables.game == COMMANDS_COLORS else "battlefields"


def check_fields(tables: Tables) -> Iterator[Finding]:
    key, numbers = fields_key(tables), [field.number for field in tables.fields]
    if not numbers:
        yield error("CAM-09", say("There is no battle map."), (key,))
        return
    for place, number in enumerate(tables.maps_by_roll):
        if number not in numbers:
            text = say("A roll of {roll} picks no battle map.", roll=place + LOWEST_ROLL)
            yield error("CAM-09", text, ("maps_by_roll", place))
    for place, zone in enumerate(tables.map.zones):
        if zone.battle_map and zone.battle_map not in numbers:
            text = say("{zone} names a battle map that does not exist.", zone=zone.name)
            yield error("CAM-09", text, ("map", "zones", place, "battle_map"))
    used = {*tables.maps_by_roll, *(zone.battle_map for zone in tables.map.zones)}
    has_armies = has_sound_cards(tables)
    for place, field in enumerate(tables.fields):
        if not field.name:
            yield error("CAM-09", say("A battle map has no name."), (key, place, "name"))
        if field.number not in used:
            yield warning("CAM-09", say("No roll and no zone picks “{name}”.", name=term(field.name)), (key, place))
        faults = _hex_faults(tables, field) if isinstance(field, BattleMap) else ()
        if has_armies and not isinstance(field, BattleMap):
            faults = _table_faults(_essentials(replace(tables, battlefields=(field,))))
        yield from (error("CAM-09", fault, (key, place)) for fault in faults)


def _essentials(tables: Tables) -> Tables:
    """Setting a battle up is slow, so it is tried again only if something that it reads has changed."""

    def led(side: Side) -> tuple[CardLine, ...]:
        spare = tables.max_leaders - side.core.leaders
        return tuple(
            replace(line, bonus=min(line.bonus, spare)) if line.troop == LEADER else line for line in side.card
        )

    first, second = (
        Side(side.id, side.name, "#000000", "", 0, led(side), (), army_list=side.army_list) for side in tables.sides
    )
    return Tables(
        name="",
        game=tables.game,
        turns=1,
        max_armies=1,
        max_points=1,
        max_leaders=tables.max_leaders,
        sizes=tuple(replace(size, name="", deployment=0) for size in tables.sizes),
        maps_by_roll=(),
        sides=(first, second),
        map=CampaignMap((), ()),
        battlefields=tuple(replace(field, description="") for field in tables.battlefields),
    )


@remembered(128)
def _table_faults(tables: Tables) -> tuple[Phrase, ...]:
    return tuple(game_of(tables).faults(tables))


def _hex_faults(tables: Tables, field: BattleMap) -> tuple[Phrase, ...]:
    most, places, name = max(most_units(tables, side) for side in tables.sides), _room(field), term(field.name)
    if most > places:
        text = say_n(
            "An army may have {count} unit, and one edge of “{name}” has room for {room}.",
            "An army may have {count} units, and one edge of “{name}” has room for {room}.",
            most,
            name=name,
            room=places,
        )
        return (text,)
    if _is_divided(field):
        return (say("On “{name}”, troops could deploy where the enemy can never reach them.", name=name),)
    return ()


@remembered(64)
def _room(field: BattleMap) -> int:
    return min(room(field, edge) for edge in Edge)


@remembered(64)
def _is_divided(field: BattleMap) -> bool:
    ground = {place for place in HEXES if field.terrain(place) not in IMPASSABLE}
    starts = [place for edge in Edge for place in deployment_zone(edge) if place in ground]
    return not starts or not set(starts) <= reach(starts[0], lambda place: ground.intersection(place.neighbours()))
