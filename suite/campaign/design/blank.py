"""What a new design starts with: an empty sheet, and armies and battle maps that work."""

from suite.campaign.games.switching import with_game
from suite.campaign.map import CampaignMap
from suite.campaign.tables import Side, Tables
from suite.engine.text import _


def blank_design(name: str, game: str) -> Tables:
    sides = Side("first", _("Red"), "#a32c22", "", 0, (), ()), Side("second", _("Blue"), "#33507c", "", 0, (), ())
    chart = CampaignMap((), (), inland=True)
    empty = Tables(
        name=name, turns=8, max_armies=4, max_points=1, max_leaders=3, sizes=(), maps_by_roll=(), sides=sides, map=chart
    )
    return with_game(empty, game)
