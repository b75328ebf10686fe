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
from suite.games.commands_colors.tactics.roads import roads
from suite.games.commands_colors.units import LEADER_TROOP, WARRIORS

# The chance that an enemy unit is ordered against a hex that it touches, can reach, or can shoot at.
_TOUCHING, _REACHING, _SHOOTING = 0.55, 0.35, 0.2
_PULL = 0.04  # for each hex nearer to the enemy
_NEIGHBOUR = 0.02
_PATIENCE = 30  # turns, after which caution wears away
_DEPTH = {side: tuple(abs(place.row - row) for place in HEXES) for side, row in HOME_ROW.items()}
_FOOTING = {Terrain.HILL: 0.01, Terrain.CAMP: 0.01, Terrain.FORD: -0.01, Terrain.MARSH: -0.08}
_NOTHING = Exchange(0)


class Survey:
    def __init__(self, field: Field, side: str, caution: float = 1) -> None:
        self.field, self.side = field, side
        self.caution = caution * min(1, _PATIENCE / (field.turn + 1)) ** 2
        self.prize, self.dread = stakes.urgency(field, ENEMY[side]), stakes.urgency(field, side)
        self.marked: dict[int, float] = {}  # the hexes that are to be attacked, and the chance of a kill so far
        self._types, self._terrain = field.tables.types, field.terrain
        self._walled = {at for at, _facing in field.tables.ramparts}
        self._roads = roads(field.tables.field.rows)
        self._targets: dict[int, Fighter] = {}
        self._reaches: dict[int, set[int]] = {}
        self._threats: dict[int, tuple[list[tuple[int, Fighter, float]], int]] = {}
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
        ways = [self._roads[at] for at in self.foes] or [[0] * len(HEXES)]
        return list(map(min, ways[0], *ways))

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
        is_sheltered = (ground == "C" or at in self._walled) and kind.is_foot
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
            if target in self.marked:  # two on one is how units die, unless the first is enough
                value = value * (1 - self.marked[target]) + 0.05 * (target in RING[at])
            if value > best[0] and (target in RING[at] or blows.sees(self.field, at, target)):
                best = (value, target, exchange)
        return best

    # What it would risk

    def _reach(self, foe: Piece, hexes: int) -> set[int]:
        if (found := self._reaches.get(foe.at)) is None:
            found = self._reaches[foe.at] = set(movement.walks(self.field, foe, hexes, False))
        return found

    def _threats_to(self, at: int) -> tuple[list[tuple[int, Fighter, float]], int]:
        """Those who could attack the hex, each with his own hex and the chance that he does; and how many could shoot."""
        if (found := self._threats.get(at)) is None:
            far, attackers, shooters = distances(at), [], 0
            for place, foe in self.foes.items():
                kind, gap = self._types[foe.troop], far[place]
                if gap == 1:
                    attackers.append((place, self.target(place), _TOUCHING))
                elif not kind.swords:
                    shooters += gap <= kind.range + 1
                elif gap <= (hexes := kind.move + (kind.id == WARRIORS)) + 1 and RING[at] & self._reach(foe, hexes):
                    attackers.append((place, self.target(place), _REACHING))
            found = self._threats[at] = (attackers, shooters)
        return found

    def danger(self, own: Fighter, at: int, struck: int | None = None, holds: float = 1) -> float:
        """In the enemy's next turn. The enemy in the hex `struck` is attacked first, and may not hold."""
        attackers, shooters = self._threats_to(at)
        total = worst = 0.0
        for place, foe, chance in attackers:
            gain, kills, _dies, _holds = exchanges.melee(foe, own)
            if (loss := (gain + kills * self.dread) * chance * (0.4 + 0.6 * holds if place == struck else 1)) > 0:
                total += loss
                if loss > worst:
                    worst = loss
        if shooters:
            total += _SHOOTING * min(shooters, 3) * exchanges.shot(1, own).gain
        return worst + 0.7 * (total - worst)

    # How it stands

    def station(self, unit: Piece, own: Fighter, at: int) -> float:
        """Sound troops belong near the enemy, in line and near a leader; spent ones belong out of his way."""
        kind, gap = own.kind, self.gaps[at]
        if own.blocks == 1 < kind.blocks and self.field.turn < _PATIENCE:
            value = 0.01 * min(gap, 4)
        elif kind.swords:
            value = -_PULL * gap * (1 if kind.is_foot else 0.55)
        else:
            value = -_PULL * 0.5 * max(gap - kind.range, 0)
        neighbours = 2 if own.is_supported else self._neighbours(unit, at)
        value += (_NEIGHBOUR * neighbours + 0.02 * own.has_helmets) * (1 if kind.swords else 0.5)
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
            attackers, shooters = self._threats_to(at)
            risk = sum(chance for _place, _foe, chance in attackers) * 0.5 + 0.05 * shooters
            return -0.2 - min(risk, 0.6) * (LEADER_WORTH + self.dread) + 0.02 * self._neighbours(leader, at)
        kind = self._types[host.troop]
        use = 0.035 * kind.dice * (kind.swords and not kind.is_elephant) + 0.015 * self._neighbours(leader, at)
        return use - 0.025 * gap - 0.15 * (gap < 4) / host.blocks**2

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
