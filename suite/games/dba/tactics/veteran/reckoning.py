"""The veteran's survey of the field: he is in no hurry, and he knows the score."""

from suite.games.dba import victory
from suite.games.dba.field import Field
from suite.games.dba.state import Element
from suite.games.dba.tables import enemy_of
from suite.games.dba.tactics.stances import GENERAL_WORTH
from suite.games.dba.tactics.survey import Spot, Survey

_PATIENCE = 14  # bounds
_EAGERNESS = 0.12  # of the habit's, until his patience ends. Whoever walks into reach gives away the first blow.
_UNEVEN = 2.2  # a general's worth when one side leads


class Reckoning(Survey):
    def __init__(self, field: Field, side: str) -> None:
        self._general_worth = _of_a_general(field, side)
        super().__init__(field, side, _PATIENCE)
        for foe in self.foes:
            if foe.element.is_general and not foe.element.post:
                foe.worth = _of_a_general(field, enemy_of(side))

    def spot(self, element: Element) -> Spot:
        spot = super().spot(element)
        if element.is_general and not element.post:
            spot.stance.worth = 1.2 * self._general_worth  # with him go the PIPs
        return spot

    def _draw(self, spot: Spot) -> float:
        return min(_EAGERNESS * self.haste, 1) * super()._draw(spot)


def _of_a_general(field: Field, side: str) -> float:
    """His fall loses the battle unless the enemy has lost more; but near the end so does any loss."""
    own, his = victory.losses(field, side), victory.losses(field, enemy_of(side))
    to_spare = max(field.tables.breaks_at(side) - own, 1)
    return min(0.6 + 0.7 * to_spare, GENERAL_WORTH if own == his else _UNEVEN)
