"""Adding and removing battle maps, so that the dice table stays whole."""

from dataclasses import replace
from itertools import count

from suite.campaign.design.addresses import with_entry, with_value, without_entry
from suite.campaign.design.field_checks import fields_key
from suite.campaign.tables import Battlefield, Tables
from suite.games.commands_colors.board import BattleMap


def add_field(tables: Tables, field: BattleMap | Battlefield) -> Tables:
    """It takes the first free number, and any roll that picks no map."""
    numbers = [each.number for each in tables.fields]
    number = next(each for each in count(1) if each not in numbers)
    rolls = tuple(each if each in numbers else number for each in tables.maps_by_roll)
    return with_entry(replace(tables, maps_by_roll=rolls), (fields_key(tables),), replace(field, number=number))


def remove_field(tables: Tables, place: int) -> Tables:
    """Its rolls go to the first that is left, and its zones back to the dice."""
    gone, tables = tables.fields[place].number, without_entry(tables, (fields_key(tables),), place)
    heir = tables.fields[0].number if tables.fields else 0
    zones = tuple(replace(zone, battle_map=0) if zone.battle_map == gone else zone for zone in tables.map.zones)
    rolls = tuple(heir if each == gone else each for each in tables.maps_by_roll)
    return with_value(replace(tables, maps_by_roll=rolls), ("map", "zones"), zones)
