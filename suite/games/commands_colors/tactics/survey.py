"""One side's reading of the field: what a piece could do from a hex, what it would risk there, and how it stands."""

from functools import cached_property

from suite.games.commands_colors import blows, movement
from suite.games.commands_colors.board import HEXES, Terrain
from suite.games.commands_colors.cards import Card
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import ENEMY, HOME_ROW, HOMEWARD, NORTH, RING, SOUTH, distances
from suite.games.commands_colors.state import Piece
from suite.games.commands_colors.tactics import exchanges, stakes
from suite.games.commands_colors.tactics.exchanges import LEADER_WORTH, Exchange, Fighter
from suite.games.commands_colors.tactics.roads import nearest, roads
from suite.games.commands_colors.units import LEADER_TROOP, WARRIORS, UnitType

_ORDERED = 0.36  # the chance that an enemy unit is ordered against a given one
_REACHING = 0.75  # the share of that, if it must first move or shoot
_PULL_OF_FOOT = 0.019  # for each die, and each hex nearer to the enemy
_PULL_OF_HORSE, _PULL_OF_LIGHTS, _PUSH_OF_THE_SPENT = 0.035, 0.025, 0.04  # for each hex
_HOMESICK = 0.01  # for each row between a spent unit and its own edge
_NEIGHBOUR, _HELMETS, _CORNERED = 0.015, 0.06, 0.02
_LEADING = 0.025  # for each die of a leader's unit
_GANGING_UP = 0.05
_KILL = 0.05  # a banner in hand, beyond the blocks
_PATIENCE = 30  # turns, after which caution wears away
_DEPTH = {side: tuple(abs(place.row - row) for place in HEXES) for side, row in HOME_ROW.items()}
_FOOTING = {Terrain.HILL: 0.025, Terrain.CAMP: 0.02, Terrain.FORD: -0.02, Terrain.MARSH: -0.08}
_NOTHING, _NOWHERE = Exchange(0), frozenset[int]()


class Survey:
    def __init__(self, field: Field, side: str, caution: float = 1) -> None:
        self.field, self.side = field, side
        self.caution = caution * min(1, _PATIENCE / (field.turn + 1)) ** 2
        self.prize, self.dread = _KILL + stakes.urgency(field, ENEMY[side]), _KILL + stakes.urgency(field, side)
        self._marked: dict[int, float] = {}  # the hexes that are to be attacked, and the chance of a kill so far
        self._types, self._terrain = field.tables.types, field.terrain
        self._shelters = field.tables.shelters
        self._roads = roads(field.tables.field.rows)
        self._targets: dict[int, Fighter] = {}
        self._reaches: dict[int, set[int]] = {}
        self._threats: dict[int, list[tuple[int, Fighter, float]]] = {}
        self.look_again()
        self.foes = {at: each for at, each in field.units.items() if each.side != side}

    def look_again(self) -> None:
        """After one of its own pieces has moved. The enemy's reach is left as it was."""
        self._held: dict[str, set[int]] = {SOUTH: set(), NORTH: set()}
        self._inspired: dict[str, set[int]] = {SOUTH: set(), NORTH: set()}
        for at, unit in self.field.units.items():
            self._held[unit.side].add(at)
        for at, leader in self.field.leaders.items():
            self._held[leader.side].add(at)
            self._inspired[leader.side].update(RING[at], (at,))

    @cached_property
    def gaps(self) -> list[int]:
        """From each hex to the nearest enemy unit."""
        return nearest(self.field.tables.field.rows, frozenset(self.foes))

    @cached_property
    def uses(self) -> list[tuple[float, Piece]]:
        """How much use an order may soon be to each unit, the greatest first. Sound foot in the fight have 1."""
        found = []
        for at, unit in self.field.units.items():
            if unit.side == self.side:
                kind = self._types[unit.troop]
                use = (1 if kind.swords else 0.5) * (1 if unit.blocks > 1 else 0.5)
                found.append((use * (1 if self.gaps[at] <= max(kind.move, kind.range) + 2 else 0.5), unit))
        return sorted(found, key=lambda each: -each[0])

    @cached_property
    def _goals(self) -> list[tuple[int, bool]]:
        """The objectives still to be won, and whether each is this side's to take."""
        field = self.field
        armies = field.tables.armies
        return [(at, a.side == self.side) for a in armies for at in a.objectives if (a.side, at) not in field.taken]

    def _neighbours(self, piece: Piece, at: int) -> int:
        ring = RING[at]
        return len(ring & self._held[piece.side]) - (piece.at in ring)

    def fighter(self, unit: Piece, at: int) -> Fighter:
        kind, units, terrain, leaders = self._types[unit.troop], self.field.units, self._terrain, self.field.leaders
        is_led, ground, room = unit.at in leaders or at in leaders, terrain[at], 0
        for behind in HOMEWARD[unit.side][at]:
            if (behind not in units or behind == unit.at) and terrain[behind] not in movement.IMPASSABLE:
                room = min(_DEPTH[unit.side][at], 2 * kind.retreat)
                break
        has_helmets = is_led or at in self._inspired[unit.side] or self.field.tables.musters[unit.id].is_sacred
        is_sheltered = at in self._shelters and kind.is_foot
        is_supported = self._neighbours(unit, at) > 1
        return exchanges.fighter(kind, unit.blocks, ground, is_led, has_helmets, is_supported, is_sheltered, room)

    def target(self, at: int) -> Fighter:
        if (found := self._targets.get(at)) is None:
            found = self._targets[at] = self.fighter(self.foes[at], at)
        return found

    # What it could do

    def value(self, exchange: Exchange) -> float:
        return exchange.gain + exchange.kills * self.prize - exchange.dies * self.dread

    def exchange(self, own: Fighter, at: int, target: int, card: Card, has_moved: bool) -> Exchange:
        if target in RING[at]:
            bonus = card.melee_bonus + card.first_bonus
            if target in self.foes:
                return exchanges.melee(own, self.target(target), bonus)
            return exchanges.hunt(blows.dice_against(own.kind, None) + bonus)
        is_hampered = has_moved or self._terrain[target] is Terrain.FOREST
        dice = (2 - is_hampered + card.shot_bonus) * card.shots
        return exchanges.shot(dice, self.target(target)) if target in self.foes else exchanges.hunt(dice)

    def attack(self, own: Fighter, at: int, card: Card, moved: int) -> tuple[float, int | None, Exchange]:
        """Its best attack from that hex: the value, the target's hex and the exchange."""
        best: tuple[float, int | None, Exchange] = (0, None, _NOTHING)
        kind, enemy = own.kind, self._held[ENEMY[self.side]]
        if targets := RING[at] & enemy:
            if not card.melee:
                return best
        elif kind.range and card.shots:
            far = distances(at)
            targets = frozenset([each for each in enemy if far[each] <= kind.range])
        if not targets or not blows.is_ready(kind, card, moved, own.ground):
            return best
        for target in sorted(targets):
            exchange = self.exchange(own, at, target, card, moved > 0)
            value = self.value(exchange)
            if target in self._marked:  # two on one is how units die, unless the first is enough
                value = value * (1 - self._marked[target]) + _GANGING_UP * (target in RING[at])
            if value > best[0] and (target in RING[at] or blows.sees(self.field, at, target)):
                best = (value, target, exchange)
        return best

    def mark(self, target: int, exchange: Exchange) -> None:
        self._marked[target] = 1 - (1 - self._marked.get(target, 0)) * (1 - exchange.kills)

    # What it would risk

    def _reach(self, place: int, hexes: int) -> set[int]:
        """Near enough where the enemy there could go, and several times quicker than the rules' own paths."""
        if (found := self._reaches.get(place)) is None:
            found = self._reaches[place] = set()
            frontier, ways = frozenset([place]), self._roads
            for _step in range(hexes):
                frontier = _NOWHERE.union(*[RING[at] for at in frontier]).difference(found, ways.closed)
                frontier -= self._held[SOUTH] | self._held[NORTH]
                found |= frontier
                frontier -= ways.stopping
        return found

    @cached_property
    def _strikers(self) -> list[tuple[int, UnitType, int]]:
        """Each enemy unit, and the hexes beyond its neighbours that it threatens."""
        kinds = ((place, self._types[foe.troop]) for place, foe in self.foes.items())
        return [(place, k, k.move + (k.id == WARRIORS) if k.swords else k.range) for place, k in kinds]

    def threats(self, at: int) -> list[tuple[int, Fighter, float]]:
        """Those who could attack the hex: each one's own hex, and how freely he could."""
        if (found := self._threats.get(at)) is None:
            far, found = distances(at), []
            for place, kind, hexes in self._strikers:
                if (gap := far[place]) > hexes + 1:
                    continue
                if gap == 1:
                    found.append((place, self.target(place), 1))
                elif not kind.swords or not RING[at].isdisjoint(self._reach(place, hexes)):
                    found.append((place, self.target(place), _REACHING))
            self._threats[at] = found
        return found

    @staticmethod
    def blow(foe: Fighter, own: Fighter, start: int, at: int) -> Exchange:
        """Light troops and machines shoot, and the rest close."""
        if foe.kind.swords or start in RING[at]:
            return exchanges.melee(foe, own)
        return exchanges.shot(1 + (distances(start)[at] <= foe.kind.range), own)

    def danger(self, own: Fighter, at: int, struck: int | None = None, holds: float = 1) -> float:
        """In the enemy's next turn. The enemy in the hex `struck` is attacked first, and may not hold."""
        total = worst = 0.0
        for place, foe, chance in self.threats(at):
            gain, kills, _dies, _holds = self.blow(foe, own, place, at)
            if (loss := (gain + kills * self.dread) * chance * (0.4 + 0.6 * holds if place == struck else 1)) > 0:
                total += loss
                if loss > worst:
                    worst = loss
        return _ORDERED * (worst + 0.6 * (total - worst))

    # How it stands

    def station(self, unit: Piece, own: Fighter, at: int, zeal: float = 1) -> float:
        """Sound troops belong near the enemy, in line and near a leader; spent ones belong out of his way."""
        kind, gap = own.kind, self.gaps[at]
        if own.blocks == 1 < kind.blocks and self.field.turn < _PATIENCE:
            value = _PUSH_OF_THE_SPENT * (min(gap, 4) - 4) - _HOMESICK * _DEPTH[unit.side][at] * (gap < 6)
        elif kind.swords:
            value = -zeal * gap * (_PULL_OF_FOOT * kind.dice if kind.is_foot else _PULL_OF_HORSE)
        else:
            value = -_PULL_OF_LIGHTS * max(gap - kind.range, 0)
        neighbours = 2 if own.is_supported else self._neighbours(unit, at)
        value += (_NEIGHBOUR * neighbours + _HELMETS * own.has_helmets) * (1 if kind.swords else 0.3)
        value -= _CORNERED * (own.room < kind.retreat and gap < 4)
        for goal, is_to_take in self._goals:
            if is_to_take:
                value += 1 if at == goal else 0.03 * max(5 - self._roads[goal][at], 0)
            elif at == goal and self.gaps[goal] <= 3:
                value += 0.4
        return value + _FOOTING.get(own.ground, 0)

    def post(self, leader: Piece, at: int) -> float:
        """A leader belongs with a strong unit, where the fighting is, among others whom he can inspire."""
        gap, host = min(self.gaps[at], 8), self.field.units.get(at)
        if host is None:
            risk = sum(chance * (0.25 if foe.kind.swords else 0.08) for _place, foe, chance in self.threats(at))
            return -0.2 - min(risk, 0.6) * (LEADER_WORTH + self.dread) + 0.02 * self._neighbours(leader, at)
        kind = self._types[host.troop]
        use = _LEADING * kind.dice * (kind.swords and not kind.is_elephant) + 0.015 * self._neighbours(leader, at)
        return use - 0.045 * gap - 0.15 * (gap < 4) / host.blocks**2

    def resting(self, piece: Piece, at: int) -> float:
        """The value of ending the turn there, with no attack to come."""
        if piece.troop == LEADER_TROOP:
            return self.post(piece, at)
        own = self.fighter(piece, at)
        return self.station(piece, own, at) - self.caution * self.danger(own, at)

    def acting(self, unit: Piece, at: int, card: Card, moved: int) -> float:
        """The value of making its best attack from there."""
        own = self.fighter(unit, at)
        value, target, exchange = self.attack(own, at, card, moved)
        if target is None and moved and movement.is_charging(self.field, unit, moved):
            value = -0.2  # it would have to attack all the same
        return value + self.station(unit, own, at) - self.caution * self.danger(own, at, target, exchange.holds)
