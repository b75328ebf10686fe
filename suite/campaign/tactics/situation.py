"""The map as one viewer can size it up."""

from suite.campaign import scoring
from suite.campaign.map import Zone
from suite.campaign.state import Flag, Phase, View
from suite.campaign.tables import Side
from suite.campaign.tactics.survey import survey

# What an army of strength 1 is worth each turn, in points, beyond the zone that it holds.
MIGHT = 1.0
# The share of its enemy's strength that a victor loses.
WEAR = 0.5
# What an army scores in a turn on its way somewhere else.
PICKINGS = 0.7
# The share of their zones that mercenaries score, by their side's naval lead.
_LOYAL = (0.72, 0.85, 0.92)


def spare_points(view: View, side: Side) -> float:
    """What each army that has not been seen probably has above its CORE."""
    sizes, raised = view.tables.sizes, [flag for flag in view.board.flags + view.board.fallen if flag.side == side.id]
    seen = [flag.seen.size for flag in raised if flag.seen]
    spent = sum((sizes[size].extra + sizes[max(size - 1, 0)].extra) / 2 for size in seen)
    spare = view.tables.max_points - len(raised) * side.cost(side.core) - spent
    return min(max(spare / max(len(raised) - len(seen), 1), 0), sizes[-1].extra)


class Situation:
    def __init__(self, view: View) -> None:
        self.view, self.tables, self.survey = view, view.tables, survey(view.tables)
        board = view.board
        self.left = view.tables.turns - max(board.turn, 1) + 1  # scoring phases to come
        self.has_moved = board.phase not in (Phase.RAISING, Phase.ORDERS)
        self.flags = {side: board.flags_of(side) for side in view.tables.side_ids}
        self.strength: dict[str, float] = {}
        self.garrisons: dict[str, dict[str, float]] = {}  # each side's strength, by zone
        known = {army.id: army.force for secrets in view.secrets for army in secrets.armies}
        for side in view.tables.sides:
            unseen = self.survey.strength(side.core) * (1 + spare_points(view, side) / side.cost(side.core))
            held = self.garrisons[side.id] = {}
            for flag in self.flags[side.id]:
                force = known.get(flag.id) or (flag.seen and flag.seen.force)
                self.strength[flag.id] = self.survey.strength(force) if force else unseen
                held[flag.zone] = held.get(flag.zone, 0) + self.strength[flag.id]

    def turns_from(self, flag: Flag) -> dict[str, float]:
        """To each zone, for an army that may be bound elsewhere or have to rest first."""
        turns = self.survey.turns
        if flag.heading:
            delay = turns[flag.zone][flag.heading]
            return {zone: delay + onward for zone, onward in turns[flag.heading].items()}
        if flag.exhausted:
            return {zone: onward + 1 for zone, onward in turns[flag.zone].items()} | {flag.zone: 0}
        return turns[flag.zone]

    def pay(self, side: str) -> float:
        """The share of its zones' value that the side can count on."""
        if not self.tables.side(side).mercenaries:
            return 1.0
        return _LOYAL[min(scoring.trade_allowance(self.view, side), len(_LOYAL) - 1)]

    def harvest(self, value: float, turns: float) -> float:
        """The points from marching for so many turns to a zone, and holding it to the end."""
        on_the_way = min(max(turns - 1 + self.has_moved, 0), self.left)
        return on_the_way * PICKINGS + (self.left - on_the_way) * value


def value_to(zone: Zone, lead: float) -> float:
    """SIC-33, for a side with so many more armies than its enemy."""
    if zone.lesser_value is None:
        return zone.value
    return zone.lesser_value + (zone.value - zone.lesser_value) * min(max(lead, 0), 1)
