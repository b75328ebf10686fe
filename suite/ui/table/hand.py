"""What the player has in hand: the selected piece, and the action that is being tried on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from suite.engine.game import Refusal
from suite.engine.plane import Point, Pose
from suite.engine.table import HEX_WIDTH, Foresight, Grip, Group, Handling, HasGroups, Offer, Piece, Spot
from suite.engine.text import _
from suite.ui.table import pointing
from suite.ui.table.battle import Battle


@dataclass(frozen=True)
class Trial:
    action: Any  # or in the referee's mode his edit
    foresight: Foresight
    refusal: Refusal | None = None
    limit: Refusal | None = None  # what held a gesture back
    is_edit: bool = False


class Hand(QObject):
    selected = Signal()
    tried = Signal()

    def __init__(self, battle: Battle, parent: QObject) -> None:
        super().__init__(parent)
        self.battle = battle
        self.piece: Piece | None = None  # or the frame of a group
        self.members: tuple[str, ...] = ()
        self.foretold: Foresight | None = None  # what the computer is about to do, or advises
        self.handling: Handling[Any] = Handling(())
        self.trial: Trial | None = None
        self.aiming: Offer[Any] | None = None  # an offer that waits for its target
        self._was_about = False  # the last question chose the piece, and not the player
        battle.changed.connect(self.refresh)
        battle.foretold.connect(self._foretell)

    def refresh(self) -> None:
        prompt = self.battle.prompt
        self.foretold = None
        if self._was_about and self.piece and self.piece.counter:  # or a stray click would move it on the next chit
            self.members = ()
        self._was_about = bool(prompt and prompt.about)
        self.select(*(prompt.about,) if prompt and prompt.about else self.members)

    def _foretell(self, foresight: Foresight | None) -> None:
        self.foretold = foresight
        self.tried.emit()

    @property
    def has_groups(self) -> bool:
        return isinstance(self.battle.game, HasGroups) and not self.battle.is_refereed

    def _group(self, pieces: Sequence[str]) -> Group | Refusal | None:
        game = self.battle.game
        return (
            game.group(self.battle.view, pieces)
            if pieces[1:] and self.has_groups and isinstance(game, HasGroups)
            else None
        )

    def gather(self, pieces: Sequence[str]) -> None:
        """Selects them, or says why they are no group."""
        if isinstance(group := self._group(pieces), Refusal):
            self.battle.desk.refuse(str(group.reason), group.rule)
        else:
            self.battle.desk.message.emit(None)
            self.select(*pieces)

    def gather_towards(self, heading: float) -> None:
        """Adds the nearest friend that way who can join the group, or says why the nearest cannot."""
        pieces = self.battle.pieces
        others = pointing.pieces_that_way(list(pieces.values()), [pieces[each] for each in self.members], heading)
        groups = [(*self.members, each.id) for each in others]
        if groups:
            self.gather(next((each for each in groups if isinstance(self._group(each), Group)), groups[0]))

    def select_fellows(self, piece_id: str) -> None:
        if isinstance(game := self.battle.game, HasGroups):
            self.select(*game.fellows(self.battle.view, piece_id) or (piece_id,))

    def select(self, *pieces: str) -> None:
        """Of several that are no group, the first."""
        battle, present = self.battle, [each for each in pieces if each in self.battle.pieces]
        if isinstance(group := self._group(present), Group):
            self.piece, self.members = group.frame, group.members
        else:
            self.piece, self.members = battle.pieces[present[0]] if present else None, tuple(present[:1])
        self.trial, self.aiming = None, None
        self.handling = battle.game.handling(battle.view, self.piece.id) if self.piece else Handling(())
        if battle.computer_seat:
            self.handling = Handling(self.handling.facts, self.handling.drawings)
        if self.piece and battle.is_refereed and battle.replaying is None:
            grips = (Grip.SLIDE,) if self.piece.is_token or self.piece.is_block else (Grip.SLIDE, Grip.SPIN)
            self.handling = Handling(self.handling.facts, grips=grips)
        self.selected.emit()
        self.tried.emit()

    def select_next(self, step: int) -> None:
        """Those that can act come first; then the rest of the side's, and the enemy's."""
        pieces = sorted(
            self.battle.pieces.values(), key=lambda each: (not each.is_awaited, each.side != self.battle.seat)
        )
        if pieces:
            place = pieces.index(self.piece) + step if self.piece in pieces else min(step, 0)
            self.select(pieces[place % len(pieces)].id)

    def try_action(self, action: Any, limit: Refusal | None = None) -> None:
        game, view = self.battle.game, self.battle.view
        verdict = self.battle.check(action)
        self._hold(Trial(action, game.foresee(view, action), verdict if isinstance(verdict, Refusal) else None, limit))

    def try_pose(self, grip: Grip, pose: Pose) -> None:
        if self.piece is None:
            return
        game = self.battle.game
        if self.battle.is_refereed:
            self._hold(
                Trial(game.referee_move(self.piece.id, pose), Foresight(replace(self.piece, pose=pose)), is_edit=True)
            )
        else:
            steered = game.steer(self.battle.view, self.piece.id, grip, pose)
            self.try_action(steered.action, steered.limit)

    def let_go(self) -> None:
        self._hold(None)

    def _hold(self, trial: Trial | None) -> None:
        self.trial = trial
        self.tried.emit()

    def is_free(self) -> bool:
        """Says so if a move made with the keys is still waiting, since ending the phase would lose it."""
        if is_busy := bool(self.trial and self.trial.foresight.ghost and not self.trial.refusal):
            self.battle.desk.refuse(_("Press Enter to make the move that is shown, or Esc to drop it."))
        return not is_busy

    def commit(self) -> None:
        if (trial := self.trial) is not None:
            self.let_go()
            if trial.is_edit:
                self.battle.attempt(lambda match: match.correct(trial.action))
            else:
                if self.spots:  # or the next click, meant to pick another piece, might move this one again
                    self.select()
                self.battle.act(trial.action)

    @property
    def spots(self) -> tuple[Spot, ...]:
        battle = self.battle
        return battle.scene.spots + self.handling.spots if battle.prompt and not battle.is_refereed else ()

    @property
    def spot(self) -> Spot | None:
        """The one that is being tried."""
        return next((each for each in self.spots if self.trial and each.action == self.trial.action), None)

    def point_at(self, point: Point, piece: Piece | None) -> bool:
        """Tries the lit hex that is there, and says whether there is one."""
        near = [each for each in self.spots if math.dist(each.at, point) <= HEX_WIDTH / 2]
        named = [each for each in self.spots if piece and each.piece == piece.id]
        is_on_a_piece = piece is not None and piece.box.holds(point)
        free = [each for each in near if not (each.piece and piece) and not (each.is_shared and is_on_a_piece)]
        spot = next(iter(named or free), None)
        if spot is None and self.spot:
            self.let_go()
        elif spot and spot != self.spot:
            self.try_action(spot.action)
        return spot is not None

    def try_next_spot(self, arrow: float, up: float) -> None:
        start = self.piece.pose.point if self.piece else None
        self.try_action(pointing.next_spot(self.spots, self.spot, start, arrow, up).action)

    def take_offer(self, offer: Offer[Any]) -> None:
        if offer.spots:
            self.handling = replace(self.handling, spots=offer.spots, grips=())
            self.let_go()
            return
        if not offer.targets:
            self.battle.act(offer.action)
            return
        self.aiming = offer
        allowed = self.allowed_targets()
        self.aim_at(allowed[0] if allowed else offer.targets[0][0])

    def allowed_targets(self) -> list[str]:
        targets = self.aiming.targets if self.aiming else ()
        return [target for target, action in targets if not isinstance(self.battle.check(action), Refusal)]

    def aim_at(self, piece_id: str) -> bool:
        """Says whether that piece is among the targets."""
        action = dict(self.aiming.targets).get(piece_id) if self.aiming else None
        if action is not None and (self.trial is None or action != self.trial.action):
            self.try_action(action)
        return action is not None

    def aim_at_next(self, step: int) -> None:
        if self.aiming and (allowed := self.allowed_targets()):
            actions = [dict(self.aiming.targets)[each] for each in allowed]
            place = actions.index(self.trial.action) if self.trial and self.trial.action in actions else -1
            self.aim_at(allowed[(place + step) % len(allowed)])
