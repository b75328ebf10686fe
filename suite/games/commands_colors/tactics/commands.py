"""Which pieces to order with a card, and what that is worth."""

from typing import NamedTuple

from suite.games.commands_colors import movement, orders
from suite.games.commands_colors.cards import MOVE_FIRE_MOVE, Card, Kind
from suite.games.commands_colors.grid import RING
from suite.games.commands_colors.state import Piece, Play
from suite.games.commands_colors.tactics import marches
from suite.games.commands_colors.tactics.survey import Survey
from suite.games.commands_colors.units import LEADER_TROOP

_RALLIED_BLOCK = 0.22


class Command(NamedTuple):
    gain: float
    picks: tuple[str, ...]


class Staff:
    """Weighs orders. Most cards let a piece do the same things, so each piece is thought about once or twice."""

    def __init__(self, survey: Survey) -> None:
        self.survey, self.field = survey, survey.field
        self._gains: dict[tuple[object, ...], float] = {}

    def gain(self, piece: Piece, card: Card) -> float:
        hexes = movement.allowance(self.field, piece, card)
        shots = card.shots if piece.troop != LEADER_TROOP and self.field.kind(piece).range else 0
        key = (piece.id, hexes, shots, card.melee, card.melee_bonus + card.first_bonus)
        if (found := self._gains.get(key)) is None:
            found = max(marches.ways(self.survey, piece, card))[0] - self.survey.resting(piece, piece.at)
            self._gains[key] = found
        if card.kind is Kind.RALLY:
            return found + _RALLIED_BLOCK + 0.1 / piece.blocks
        return found + 0.02 * (card.id == MOVE_FIRE_MOVE)

    def command(self, play: Play) -> Command:
        """The best orders that the card has still to give."""
        field, card = self.field, self.field.effect(play)
        is_linked = card.kind in (Kind.CHAIN, Kind.LEADERSHIP)
        pool = orders.suited(field, play) if is_linked else list(orders.orderable(field, play))
        gains = {each.id: self.gain(each, card) for each in pool}
        # A leader with an order is left behind by his unit, so he gets one only if he has somewhere to go.
        pool = sorted((p for p in pool if p.troop != LEADER_TROOP or gains[p.id] > 0.02), key=lambda p: -gains[p.id])
        if not is_linked:
            options = [self._in_turn(play, pool)]
        elif play.picks:
            options = [self._chain(play, pool, [])]
        else:
            options = self._chains(play, pool, card)
        commands = (
            Command(sum(gains[each.id] for each in pieces), tuple(each.id for each in pieces)) for pieces in options
        )
        return max(commands, key=lambda each: each.gain, default=Command(0, ()))

    def _may(self, play: Play, picked: list[Piece], piece: Piece) -> bool:
        return orders.may_follow(self.field, play, picked, piece)

    def _in_turn(self, play: Play, pool: list[Piece]) -> list[Piece]:
        picked: list[Piece] = []
        is_rally = self.field.effect(play).kind is Kind.RALLY
        for piece in pool:
            missing = self.field.kind(piece).blocks - piece.blocks if is_rally else 1
            for _order in range(missing):
                if self._may(play, picked, piece):
                    picked.append(piece)
        return picked

    def _chains(self, play: Play, pool: list[Piece], card: Card) -> list[list[Piece]]:
        heads = [each for each in pool if self._may(play, [], each)]
        if card.kind is Kind.LEADERSHIP:
            heads = heads[:1] + [each for each in heads[1:] if each.at in self.field.leaders]
        chains, covered = [], set[str]()
        for head in heads:
            if head.id not in covered or card.kind is Kind.LEADERSHIP:
                chains.append(self._chain(play, pool, [head]))
                covered.update(each.id for each in chains[-1])
        return chains

    def _chain(self, play: Play, pool: list[Piece], picked: list[Piece]) -> list[Piece]:
        """Grown by the best neighbour each time."""
        links = [*picked, *map(self.field.__getitem__, play.picks)]
        beside = {place for each in links for place in RING[each.at]}
        left = [each for each in pool if not picked or each is not picked[0]]
        while piece := next((each for each in left if each.at in beside and self._may(play, picked, each)), None):
            picked.append(piece)
            beside |= RING[piece.at]
            left = [each for each in left if each is not piece]
        return picked
