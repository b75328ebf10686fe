"""How large each value of a design may be. The editor offers no more, and a file with more is refused."""

from dataclasses import dataclass

from suite.campaign.design.addresses import Address, value_at
from suite.campaign.design.parts import MAX_POINTS, MOST, Layer
from suite.campaign.map import CampaignMap, Decoration, Ornament, Path, Zone
from suite.campaign.tables import Battlefield, CardLine, Clause, Effect, NavalCard, Side, Size, Tables
from suite.engine.documents import MAX_NAME_LENGTH
from suite.games.commands_colors.board import BattleMap

SHEET_SIDES = (100, 600)
MAX_POINTS_IN_ALL = 10_000
MAX_PICTURE_BYTES = 1_000_000
# The least, the usual and the greatest size of each ornament.
SIZES = {
    **dict.fromkeys((Ornament.MOUNTAINS, Ornament.HILLS, Ornament.FOREST, Ornament.MARSH), (2.0, 10.0, 40.0)),
    **dict.fromkeys((Ornament.LAND_NAME, Ornament.SEA_NAME), (2.0, 5.0, 30.0)),
    **dict.fromkeys((Ornament.VOLCANO, Ornament.GALLEY, Ornament.COMPASS), (5.0, 26.0, 80.0)),
    Ornament.RIVER: (0.0, 1.0, 8.0),
    Ornament.FRONTIER: (1.0, 2.0, 8.0),
    Ornament.TITLE: (4.0, 12.0, 40.0),
    Ornament.TOWER: (3.0, 7.0, 40.0),
    Ornament.SCALE: (10.0, 50.0, 200.0),
    Ornament.KEY: (50.0, 104.0, 200.0),
}


@dataclass(frozen=True)
class Limit:
    least: float = 0
    most: float = 0  # of a number, or the letters of a text
    entries: tuple[tuple[int, int], ...] = ()  # the fewest and the most of a list, and of the lists in it


def _list(fewest: int, most: int, each: Limit | None = None) -> Limit:
    each = each or Limit()
    return Limit(each.least, each.most, ((fewest, most), *each.entries))


_NAME, _TITLE, _ID, _TEXT, _FILE = (Limit(0, letters) for letters in (40, 60, 100, 600, 500_000))
_COUNT, _PLACE, _DICE, _FIELD = Limit(0, 99), Limit(-2000, 2000), Limit(1, 4), Limit(1, 99)
_OUTLINE = _list(3, MAX_POINTS, _PLACE)
_A_FIELD = {"number": _FIELD, "name": Limit(0, MAX_NAME_LENGTH), "description": _TEXT}

LIMITS: dict[type, dict[str, Limit]] = {
    Tables: {
        "name": Limit(0, MAX_NAME_LENGTH),
        "about": _TEXT,
        "game": _NAME,
        "turns": Limit(1, 50),
        "max_armies": Limit(1, 12),
        "max_points": Limit(1, 99_999),
        "max_leaders": Limit(0, 9),
        "max_stake": Limit(1, 20),
        "top_naval_level": Limit(0, 20),
        "track_name": _NAME,
        "hands": _list(1, 10, Limit(2, 8)),
        "sizes": _list(1, 8),
        "maps_by_roll": _list(11, 11, _COUNT),
        "naval_cards": _list(0, 100),
        "battle_maps": _list(0, 30),
        "battlefields": _list(0, 30),
        "forest_dice": _DICE,
        "mountain_dice": _DICE,
        "loyalty_dice": _DICE,
        "max_pursuit": _COUNT,
        "scatters_below": Limit(0, 100),
    },
    Side: {
        "id": _ID,
        "name": _NAME,
        "colour": _NAME,
        "city": _ID,
        "naval": Limit(0, 20),
        "card": _list(0, 100),
        "army_names": _list(0, 24, _NAME),
        "army_list": _FILE,
    },
    CardLine: {"troop": Limit(0, MAX_NAME_LENGTH), "cost": Limit(1, 9999), "core": _COUNT, "bonus": _COUNT},
    Size: {"name": _NAME, "extra": Limit(0, 9999), "deployment": Limit(-9, 9)},
    NavalCard: {"id": _ID, "name": _TITLE, "year": _NAME, "story": _TEXT, "clauses": _list(0, 6)},
    Clause: {"changes": Limit(-20, 20), "side": _ID, "zone": _ID, "number": Limit(0, 999), "effects": _list(0, 4)},
    Effect: {"side": _ID, "number": Limit(-99, 99), "zone": _ID, "troop": Limit(0, MAX_NAME_LENGTH)},
    BattleMap: {**_A_FIELD, "rows": _list(9, 9, _NAME)},
    Battlefield: {**_A_FIELD, "layout": _FILE},
    CampaignMap: {
        "zones": _list(0, MOST[Layer.ZONES]),
        "paths": _list(0, MOST[Layer.PATHS]),
        "decorations": _list(0, MOST[Layer.DECORATIONS]),
        "land": _list(0, MOST[Layer.LAND], _OUTLINE),
        "waters": _list(0, MOST[Layer.WATERS], _OUTLINE),
        "size": Limit(*SHEET_SIDES),
        "credits": Limit(0, 200),
        "km": Limit(0.01, 100),
        "picture": Limit(0, MAX_PICTURE_BYTES * 3 // 2),
    },
    Zone: {
        "id": _ID,
        "name": _NAME,
        **dict.fromkeys(("x", "y", "name_at", "flags_at"), _PLACE),
        **dict.fromkeys(("value", "lesser_value", "battle_map"), _COUNT),
    },
    Path: {"ends": _ID, "bends": _list(0, MAX_POINTS, _PLACE)},
    Decoration: {
        "points": _list(1, MAX_POINTS, _PLACE),
        "size": Limit(0, 200),
        "text": _NAME,
        "angle": Limit(-180, 180),
    },
}


def limit_at(tables: Tables, address: Address) -> Limit:
    place = max(place for place, step in enumerate(address) if isinstance(step, str))
    return LIMITS[type(value_at(tables, address[:place]))][str(address[place])]
