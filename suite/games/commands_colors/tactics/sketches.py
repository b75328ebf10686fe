"""Thinking a card's orders and moves over: one piece is changed at a time, and kept if the whole army stands better."""

from math import inf
from typing import NamedTuple

from suite.engine.game import Plan
from suite.games.commands_colors import movement, orders
from suite.games.commands_colors.actions import Action, Done, Move, Order
from suite.games.commands_colors.cards import Kind
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.state import Step, Task, View, side_of
from suite.games.commands_colors.tactics import evaluation, marches
from suite.games.commands_colors.tactics.commands import Staff
from suite.games.commands_colors.tactics.survey import Survey

_HEXES = 6  # that are tried for each piece
_SUBSTITUTES = 4  # pieces that are tried in the place of each ordered one
_ROUNDS = 2


class Sketch(NamedTuple):
    picks: tuple[str, ...]  # the orders still to give
    moves: tuple[Move, ...]

    @property
    def parts(self) -> frozenset[str | Move]:
        return frozenset((*self.picks, *self.moves))


class Drawing:
    """Sketches for what is left of the card whose orders or moves the view asks for."""

    def __init__(self, view: View) -> None:
        task = view.board.agenda[0]
        self._view, self._side, self._number = view, side_of(view.viewer), task.number
        self._field, self._play = Field(view), view.board.plays[task.number]
        self._card = self._field.effect(self._play)
        self.may_battle = Task(Step.BATTLE, task.seat, number=task.number) in view.board.agenda
        self._is_ordering = task.step is Step.ORDER
        self._values: dict[Sketch, float] = {}

    def _ordered(self, picks: tuple[str, ...]) -> Field:
        field = Field(self._view)
        for name in picks:
            orders.mark(field, self._number, field[name])
        return field

    def _after(self, sketch: Sketch) -> Field | None:
        """None if the rules do not allow it."""
        picked = [self._field[each] for each in sketch.picks]
        if not all(orders.may_follow(self._field, self._play, picked[:n], each) for n, each in enumerate(picked)):
            return None
        field = self._ordered(sketch.picks)
        for move in sketch.moves:
            if (path := movement.moves(field, field[move.piece], self._card).get(move.to)) is None:
                return None
            movement.suppose(field, field[move.piece], path)
        return field

    def first(self, picks: tuple[str, ...], caution: float = 1) -> Sketch:
        """Each piece goes where it would do best by itself."""
        field = self._ordered(picks)
        survey = Survey(field, self._side, caution)
        return Sketch(picks, marches.march(survey, field.ordered(self._number), self._card, self.may_battle))

    def orders(self, picks: tuple[str, ...]) -> Plan[Action]:
        field = self._ordered(picks)
        return (*map(Order, picks), *[Done()] * any(orders.orderable(field, field.plays[self._number])))

    def plan(self, sketch: Sketch) -> Plan[Action]:
        given = self.orders(sketch.picks) if self._is_ordering else ()
        return (*given, *sketch.moves, Done()) if self._card.moves and (sketch.picks or self._play.picks) else given

    def judged(self, sketch: Sketch, next_turns: evaluation.NextTurns) -> float:
        field, effort = self._after(sketch), marches.WORTH_MOVING * len(sketch.moves)
        return evaluation.evaluate(field, self._side, next_turns) - effort if field else -inf

    def value(self, sketch: Sketch) -> float:
        if sketch not in self._values:
            self._values[sketch] = self.judged(sketch, evaluation.guessed)
        return self._values[sketch]

    def best(self, count: int) -> list[Sketch]:
        """Of all that it has valued, leaving out those that differ only in their order."""
        ranked = sorted((each for each in self._values if self._values[each] > -inf), key=self.value, reverse=True)
        unlike: dict[frozenset[str | Move], Sketch] = {}
        for sketch in ranked:
            unlike.setdefault(sketch.parts, sketch)
        return list(unlike.values())[:count]

    def _with_moved(self, sketch: Sketch, name: str, hexes: int) -> list[Sketch]:
        """That piece goes last, to each of its best hexes, once the others have gone."""
        others = tuple(each for each in sketch.moves if each.piece != name)
        if (field := self._after(Sketch(sketch.picks, others))) is None:
            return []
        ways = marches.ways(Survey(field, self._side), field[name], self._card, self.may_battle)
        best = sorted(ways, reverse=True)[:hexes]
        return [Sketch(sketch.picks, (*others, Move(name, path[-1])) if path else others) for _value, path in best]

    def _with_swapped(self, sketch: Sketch, dropped: str, name: str) -> list[Sketch]:
        picks = (*(each for each in sketch.picks if each != dropped), name)
        return self._with_moved(Sketch(picks, tuple(each for each in sketch.moves if each.piece != dropped)), name, 1)

    def improved(self, sketch: Sketch, staff: Staff, breadth: int = 1) -> Sketch:
        # Only the damaged may be rallied, which the staff has seen to.
        may_swap = self._is_ordering and self._card.kind is not Kind.RALLY
        suited = orders.suited(self._field, self._play) if may_swap else []
        suited.sort(key=lambda each: -staff.gain(each, self._card))
        for _round in range(_ROUNDS):
            before = sketch
            for name in [each.id for each in suited if each.id not in sketch.picks][: _SUBSTITUTES * breadth]:
                swaps = (each for dropped in sketch.picks for each in self._with_swapped(sketch, dropped, name))
                sketch = max([sketch, *swaps], key=self.value)
            for piece in self._ordered(sketch.picks).ordered(self._number):
                sketch = max([sketch, *self._with_moved(sketch, piece.id, _HEXES * breadth)], key=self.value)
            if sketch == before:
                break
        return sketch
