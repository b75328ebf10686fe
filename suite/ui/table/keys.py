"""What the keys do with the piece in hand."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from suite.engine.plane import Pose, direction, turn_between
from suite.engine.table import Grip, Piece
from suite.ui.table import gestures
from suite.ui.table.field import ARROWS, SWINGS
from suite.ui.table.hand import Hand


def step_of(event: QKeyEvent) -> float:
    return 0.2 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1


class Keys(QObject):
    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        self._hand = hand
        self._keyed: tuple[Grip, Pose, float] | None = None  # a move being made by keys, and its turn so far
        hand.selected.connect(self._forget)

    def _forget(self) -> None:
        self._keyed = None

    def press(self, event: QKeyEvent, up: float) -> bool:
        """Says whether the key was one of these. `up` is the facing of the player who is looking."""
        hand, key, modifiers = self._hand, Qt.Key(event.key()), event.modifiers()
        offer = next((each for each in hand.handling.offers if each.key == event.text().upper()), None)
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._keyed = None
            hand.commit()
        elif key == Qt.Key.Key_N:
            hand.select_next(-1 if modifiers & Qt.KeyboardModifier.ShiftModifier else 1)
        elif key in ARROWS and hand.piece and hand.has_groups and modifiers & Qt.KeyboardModifier.ControlModifier:
            hand.gather_towards(ARROWS[key] + up)
        elif key in ARROWS and hand.aiming:
            hand.aim_at_next(1 if ARROWS[key] < 180 else -1)
        elif key in ARROWS and hand.spots:
            hand.try_next_spot(ARROWS[key], up)
        elif hand.piece and (key in ARROWS or key in SWINGS):
            self._nudge(hand.piece, key, step_of(event), up)
        elif offer:
            hand.take_offer(offer)
        elif key == Qt.Key.Key_G and hand.members:
            hand.select_fellows(hand.members[0])
        else:
            return False
        return True

    def _nudge(self, piece: Piece, key: Qt.Key, step: float, up: float) -> None:
        """Each press moves the ghost on from where it stands, and Enter makes the move."""
        hand, grips = self._hand, self._hand.handling.grips
        grip = Grip.SLIDE if key in ARROWS else Grip.SPIN if Grip.SPIN in grips else Grip.WHEEL
        if grip not in grips:
            gestures.Balk(hand).finish()
            return
        if self._keyed and self._keyed[0] is not grip:  # an advance and then a wheel are two moves
            self._keyed = None
            hand.commit()
            piece = hand.piece or piece
        _grip, pose, degrees = self._keyed if self._keyed and self._keyed[0] is grip else (grip, piece.pose, 0.0)
        if grip is Grip.SLIDE:
            pose = pose.shifted(direction(ARROWS[key] + up), step)
        else:
            pose = gestures.swung(piece, grip, degrees := degrees + SWINGS[key] * step)
        hand.try_pose(grip, pose)
        if (trial := hand.trial) and trial.limit and trial.foresight.ghost:  # no winding on past the limit
            pose = trial.foresight.ghost.pose
            degrees = turn_between(piece.pose.facing, pose.facing)
        self._keyed = (grip, pose, degrees)
