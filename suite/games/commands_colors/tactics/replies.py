"""The attacks that each card could make next turn: with the pieces that it may order, and the reach that it gives."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from suite.games.commands_colors import orders
from suite.games.commands_colors.cards import DOUBLE_TIME, LINE_COMMAND, MOUNTED_CHARGE, Card, Kind
from suite.games.commands_colors.dice import HEAVY
from suite.games.commands_colors.grid import CENTRE, LEFT, RIGHT, RING, SECTIONS, distances
from suite.games.commands_colors.state import Piece
from suite.games.commands_colors.tactics import exchanges
from suite.games.commands_colors.tactics.evaluation import Fates, guessed, presence
from suite.games.commands_colors.tactics.roads import roads
from suite.games.commands_colors.tactics.survey import Survey
from suite.games.commands_colors.units import WARRIORS, UnitType

_FRESH_CARDS = 4  # the rest of a hand is what he has found no use for
_GUESS, _SEQUEL = 0.4, 0.25  # the weights that best foretell what happens when the turns are played out


class Stroke(NamedTuple):
    value: float
    start: int
    target: int
    is_shot: bool
    doors: frozenset[int]  # the hexes that it could close from, if it must move
    chance: float  # that both are still there


def _pace(kind: UnitType, card_id: str) -> int:
    """The hexes that it may move and still close."""
    if kind.is_machine:
        return 0
    if card_id == LINE_COMMAND:
        return 1
    if card_id == DOUBLE_TIME and kind.is_foot:
        return 2 + (kind.id == WARRIORS)
    if card_id == MOUNTED_CHARGE and kind.symbol == HEAVY and not kind.is_foot:
        return max(kind.move, 3)
    return kind.move + (kind.id == WARRIORS)


class Reply:
    """For the side of the survey, once the fights in hand have had their fates."""

    def __init__(self, survey: Survey, victims: Survey, fates: Fates) -> None:
        self._survey, self._victims, self._fates, self._field = survey, victims, fates, survey.field
        self._roads = roads(self._field.tables.field.rows)
        self._blocked = self._roads.closed.union(self._field.units, self._field.leaders)
        self._near: list[tuple[int, Piece, UnitType, list[tuple[int, int]]]] = []  # with each gap and target
        for at, unit in victims.foes.items():
            kind = self._field.kind(unit)
            far, pace = distances(at), max(_pace(kind, DOUBLE_TIME), _pace(kind, MOUNTED_CHARGE)) if kind.swords else 0
            most = max(pace, kind.range) + 1
            if targets := [(far[each], each) for each in survey.foes if far[each] <= most]:
                self._near.append((at, unit, kind, targets))
        self._best: dict[tuple[int, int, int, int], list[Stroke]] = {}
        self._ranked: dict[tuple[object, ...], list[list[Stroke]]] = {}

    def _reach(self, start: int, hexes: int) -> frozenset[int]:
        found = frontier = RING[start] - self._blocked if hexes else frozenset()
        for _step in range(hexes - 1):
            frontier = frozenset().union(*[RING[at] for at in frontier - self._roads.stopping]) - found - self._blocked
            found |= frontier
        return found

    def _strokes(self, at: int, targets: list[tuple[int, int]], pace: int, bonus: int, shots: int) -> list[Stroke]:
        """The best first."""
        if (found := self._best.get(key := (at, pace, bonus, shots))) is None:
            survey, own, found, reach = self._survey, self._victims.target(at), [], None
            kind, there = own.kind, presence(self._fates, at)
            is_free = RING[at].isdisjoint(survey.foes)
            for gap, target in targets:
                doors = frozenset[int]()
                if 1 < gap <= pace + 1 and kind.swords:
                    reach = self._reach(at, pace) if reach is None else reach
                    doors = reach & RING[target]
                is_shot = gap > 1 and not doors
                if not is_shot:
                    exchange = exchanges.melee(own, survey.target(target), bonus)
                elif shots and kind.range and gap <= kind.range + (not kind.is_machine):
                    exchange = exchanges.shot(shots * (1 + (is_free and gap <= kind.range)), survey.target(target))
                else:
                    continue
                chance = there * presence(self._fates, target)
                if (value := survey.value(exchange) * chance) > 0:
                    found.append(Stroke(value, at, target, is_shot, doors, chance))
            found.sort(reverse=True)
            self._best[key] = found
        return found

    def _able(self, card: Card) -> list[list[Stroke]]:
        """Each unit that suits the card and has something to attack, the best first."""
        is_plain = card.kind in (Kind.SECTION, Kind.LEADERSHIP)
        if (found := self._ranked.get(key := () if is_plain else (card.id,))) is None:
            bonus = card.melee_bonus + card.first_bonus
            able = [
                self._strokes(at, targets, _pace(kind, card.id) * card.moves, bonus, card.shots * bool(kind.range))
                for at, unit, kind, targets in self._near
                if orders.suits(self._field, card, unit)
            ]
            if not card.melee:
                able = [[each for each in strokes if each.is_shot] for strokes in able]
            found = self._ranked[key] = sorted(filter(None, able), reverse=True)
        return found

    def _linked(self, head: int, steps: int, is_foot: bool) -> set[int]:
        """The units in a chain from that hex."""
        units, found, frontier = self._victims.foes, {head}, [head]
        for _step in range(steps):
            frontier = [
                at
                for at in frozenset().union(*[RING[each] for each in frontier]) - found
                if at in units and (not is_foot or self._victims.target(at).kind.is_foot)
            ]
            if not frontier:
                break
            found.update(frontier)
        return found

    def _commands(self, card: Card) -> Iterator[list[list[Stroke]]]:
        """Near enough the best sets of units that the card could order."""
        able, side = self._able(card), self._survey.side
        sections = SECTIONS[side]
        if not able:
            return
        if card.kind is Kind.SECTION:
            picked: list[list[Stroke]] = []
            for bit, most in zip((LEFT, CENTRE, RIGHT), card.quotas, strict=True):
                if most:
                    picked += [each for each in able if sections[each[0].start] & bit and each not in picked][:most]
            yield picked
        elif card.kind is Kind.LEADERSHIP:
            yield able[:1]
            for at, leader in self._field.leaders.items():
                if leader.side == side and sections[at] & card.sections:
                    group = self._linked(at, 2, False)
                    yield [each for each in able if each[0].start in group][: max(card.quotas) - 1]
        elif card.kind is Kind.CHAIN:
            group = self._linked(able[0][0].start, card.most // 2 or len(self._victims.foes), True)
            yield [each for each in able if each[0].start in group][: card.most or None]
        elif card.kind is Kind.DICE:
            yield able[:3:2]  # the dice find about half of the best
        else:
            yield able if card.kind is Kind.ALL else able[: self._field.tables.army(side).command]

    def _total(self, command: list[list[Stroke]], bonus: int) -> float:
        """Two cannot close from one hex, and those on one target attack it in turn."""
        total, taken, assaults = 0.0, set[int](), dict[int, list[Stroke]]()
        for strokes in command:
            for stroke in strokes:
                if stroke.is_shot:
                    total += stroke.value
                    break
                if stroke.doors:
                    if not (free := stroke.doors - taken):
                        continue
                    taken.add(min(free))
                assaults.setdefault(stroke.target, []).append(stroke)
                break
        for target, strokes in assaults.items():
            if len(strokes) == 1:
                total += strokes[0].value
                continue
            attackers = tuple([(self._victims.target(each.start), bonus) for each in strokes[:3]])
            value = self._survey.value(exchanges.assault(attackers, self._survey.target(target)))
            apart = sum([each.value for each in strokes])
            together = value * apart / sum([each.value / each.chance for each in strokes])
            total += max(together, (together + apart) / 2)  # or he turns on another
        return total

    def worth(self, card: Card) -> float:
        if card.kind in (Kind.COUNTER, Kind.REACTION, Kind.RALLY):
            return 0
        bonus = card.melee_bonus + card.first_bonus
        return max([self._total(each, bonus) for each in self._commands(card)], default=0)


def best_of(values: list[tuple[float, int]], held: int) -> float:
    """The average of the best card in a hand dealt from these values, each with its copies."""
    left, total, none_yet = sum(copies for _value, copies in values), 0.0, 1.0
    for value, copies in sorted(values, reverse=True):
        for _copy in range(copies):
            chance = none_yet * min(held / left, 1)
            total, none_yet, left = total + chance * value, none_yet - chance, left - 1
    return total


def by_the_cards(ours: Survey, theirs: Survey, fates: Fates) -> float:
    """The enemy's reply from any hand that he may hold, and then the best card of those that are kept."""
    field, reply, sequel = ours.field, Reply(theirs, ours, fates), Reply(ours, theirs, fates)
    cards, held = field.tables.card, field.secrets[ours.side].hand
    unseen = field.tables.deck - Counter((*field.discards, *held, *(play.card for play in field.plays)))
    risks = best_of([(reply.worth(cards[card]), copies) for card, copies in unseen.items()], _FRESH_CARDS)
    chances = max((sequel.worth(cards[card]) for card in held), default=0)
    return _GUESS * guessed(ours, theirs, fates) + _SEQUEL * chances - (1 - _GUESS) * ours.caution * risks
