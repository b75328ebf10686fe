"""Skirmishers in front of the line, who must be out of its way when it wants to charge."""

from suite.engine.plane import direction
from suite.games.magna_acies import paths
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation

_SCREENED = 12.0  # cm behind skirmishers
_AT_THEIR_BACKS = 2.0


def masked_by(field: Field, screen: Formation) -> Formation | None:
    """The friend behind them, who cannot get at the enemy while they stand there."""
    if not field.troop(screen).skirmishes:
        return None
    behind = paths.crossed(field, screen.box, direction(screen.pose.facing + 180), _SCREENED, (screen.id,))
    friends = (
        other
        for _span, other in sorted(behind, key=lambda each: each[0])
        if other.side == screen.side and not field.troop(other).skirmishes
    )
    return next(friends, None)


def way_back(field: Field, screen: Formation, friend: Formation) -> float | None:
    """How far they must retire to be behind him, if they can do it in one move and face about again."""
    back, troop = direction(screen.pose.facing + 180), field.troop(screen)
    if (span := paths.sweep(screen.box, back, friend.box)) is None:
        return None
    most = troop.move - screen.moved - 2 * troop.turn
    for wanted in (span[1] + 0.5, most):
        if (far := paths.clear_run(field, screen, back, min(wanted, most), passes=True).distance) >= span[1]:
            return far
    return None


def is_hemmed_in(field: Field, screen: Formation) -> bool:
    """The line has come up, and there is no way back through it."""
    friend = masked_by(field, screen)
    if friend is None or paths.gap(screen.box, friend.box) >= _AT_THEIR_BACKS:
        return False
    return way_back(field, screen.changed(moved=0.0), friend) is None
