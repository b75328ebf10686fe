"""Plans for the movement phase: the line goes forward as one, and whoever has a good charge makes it."""

import math
from collections.abc import Iterator, Mapping

from suite.engine.game import Plan
from suite.engine.plane import TOLERANCE
from suite.games.magna_acies import movement, paths
from suite.games.magna_acies.actions import Action, Done, Manoeuvre
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Formation, Order
from suite.games.magna_acies.tactics import prospects, screening, steering, wishes
from suite.games.magna_acies.tactics.drill import March, room_ahead
from suite.games.magna_acies.tactics.survey import IN_LINE, Survey, lane

_HORSE_AHEAD = 4.0  # cm ahead of the line
_SCREEN_AHEAD = 5.0


def habit(field: Field, side: str) -> list[Manoeuvre]:
    return _Advance(field, side, {}).manoeuvres()


def plans(field: Field, side: str) -> Iterator[Plan[Action]]:
    """The habit; then with one formation bolder or more wary than is its habit; then a general halt, and a rush."""
    usual = _Advance(field, side, {})
    yield usual.plan()
    for _weight, piece, is_bold in sorted(usual.doubts, reverse=True):
        yield _Advance(field, side, {piece: is_bold}).plan()
    if usual.doubts:
        yield _Advance(field, side, {each.id: False for each in field.standing(side)}).plan()
        yield _Advance(field, side, {piece: True for _weight, piece, is_bold in usual.doubts if is_bold}).plan()


class _Advance:
    """One way to spend the phase, tried out on a field of its own. `tempers` says who is bold and who is wary."""

    def __init__(self, field: Field, side: str, tempers: Mapping[str, bool]) -> None:
        self._field, self._side, self._tempers = Field(field.state()), side, tempers
        self._march = March(self._field)
        self.doubts: list[tuple[float, str, bool]] = []  # how much hangs on it, the piece, and its other temper

    def plan(self) -> Plan[Action]:
        return (*self.manoeuvres(), Done())

    def manoeuvres(self) -> list[Manoeuvre]:
        field = self._field
        movers = [each for each in field.standing(self._side) if movement.can_move(field, each)]
        survey = Survey(field, self._side)
        line = self._line(survey)
        for mover in sorted(movers, key=lambda each: -self._progress(each)):  # the foremost clear the way
            mover = field[mover.id]
            if not movement.can_move(field, mover):
                continue
            contacts, standing = field.contacts, len(field.standing())
            room = line + self._lead(mover) - self._progress(mover)
            if mover.order is Order.ATTACK:
                self._attack(survey, mover, room)
            else:
                self._move(survey, mover, room)
            if field.contacts is not contacts or len(field.standing()) != standing:
                survey = Survey(field, self._side)
        return self._march.made

    def _progress(self, formation: Formation) -> float:
        return prospects.sign_of(self._side) * formation.pose.y

    def _line(self, survey: Survey) -> float:
        """How far forward the first line of foot can be, at the pace of its slowest. Once it fights, nobody waits."""
        field, foot = self._field, survey.foot()
        if not foot or any(each.order is Order.FIGHTING for each in foot):
            return math.inf
        front = max(self._progress(each) - each.moved for each in foot)
        first = [each for each in foot if self._progress(each) > front - IN_LINE]
        if any(each.order is Order.HOLD and wishes.awaits_attack(survey, each) for each in first):
            return front
        return front + min(field.troop(each).move for each in first)

    def _lead(self, formation: Formation) -> float:
        troop = self._field.troop(formation)
        return _SCREEN_AHEAD if troop.skirmishes else _HORSE_AHEAD if troop.mounted else 0

    def _attack(self, survey: Survey, attacker: Formation, room: float) -> None:
        field, temper = self._field, self._tempers.get(attacker.id)
        if attacker.busy and temper is None and not self._march.would_strike(attacker):
            return  # the player has moved it as far as he wants
        way, worth = lane(field, attacker, field[attacker.target]), prospects.worth(field, attacker)
        left = movement.move_left(field, attacker)
        if way is None:
            self._march.close_up(attacker, left if temper else room)
        elif way.distance <= left + TOLERANCE:
            profit = survey.profit(attacker, way, at_once=True)
            strikes = profit >= wishes.least_to_strike(survey, attacker) if temper is None else temper
            to_shoot = way.distance - steering.shooting_distance(field, attacker) if field.troop(attacker).range else 0
            self.doubts.append((worth - abs(profit), attacker.id, not strikes))
            self._march.advance(attacker, way.oblique, math.inf if strikes else to_shoot)
        else:
            wanted = room if temper is None else math.inf if temper else 0
            if way.distance <= left + field.troop(way.enemy).move and survey.is_enemy_coming():
                self.doubts.append((worth / 3, attacker.id, room < left))
            self._march.advance(attacker, way.oblique, min(wanted, room_ahead(field, attacker, way.oblique)))

    def _move(self, survey: Survey, mover: Formation, room: float) -> None:
        temper = self._tempers.get(mover.id)
        if not survey.enemies or (mover.busy and temper is None):
            return
        enemy = survey.nearest(mover)[0]
        is_close = paths.gap(mover.box, enemy.box) < self._field.troop(mover).move + self._field.troop(enemy).move
        if is_close and survey.is_enemy_coming() and not screening.masked_by(self._field, mover):
            self.doubts.append((prospects.worth(self._field, mover) / 4, mover.id, False))
        if temper is not False:
            steering.steer(self._march, survey, mover, math.inf if temper else room)
