"""How any sensible player sees the field: where each unit is wanted, and what a shot or a hex is worth.

All worths are in victory points.
"""

from functools import cached_property
from operator import truediv

from suite.engine.memos import remembered
from suite.games.yankees_rebels import combat, odds, victory
from suite.games.yankees_rebels.chart import POINT
from suite.games.yankees_rebels.field import Field
from suite.games.yankees_rebels.house import House
from suite.games.yankees_rebels.tactics import guesses

Effect = tuple[float, float, float]  # the mean loss, and the chances of elimination and of retreat


@remembered(16)
def _effects(_house: House, _side: int) -> dict[tuple[int, int, bool], Effect]:
    """Filled as it is asked, since house tables are slow to hash."""
    return {}


class Survey:
    PULL = 0.22  # for each movement point nearer to its goal
    TAKING = 0.5  # the share of an objective's stake that is gained by standing in it
    GUARDING = 0.25
    DISLODGING = 0.25
    SPREAD = 2.0  # how soon a place's call for troops is met
    PUSH = 0.15  # an enemy's retreat from open ground
    FIREPOWER = 0.75  # what a strength point will yet do, early in the battle
    KILL = 0.5  # a unit's last point is worth more, since one die is always left to it
    LAYING = 0.6  # the share of next turn's shot that guns gain by moving to it
    COVER = 0.15
    CROWDING = 0.15
    UNSUPPORTED = 0.5  # guns, or a unit at its last point, within an enemy's reach

    def __init__(self, field: Field, side: int) -> None:
        self.field, self.side, self.chart, self.tables = field, side, field.chart, field.tables
        self.strength = guesses.strengths(field)
        self.friends, self.foes = field.standing(side), field.standing(1 - side)
        self.own_hexes = self._strength_by_hex(self.friends)
        self.enemy_hexes = self._strength_by_hex(self.foes)
        self.enemy_zone = field.presence(1 - side)[1]
        self.turns_left = self.tables.clock.turns - field.hour
        self.point_worth = self.tables.loss_points + self.FIREPOWER * min(self.turns_left + 0.5, 6) / 6
        self._effects = [_effects(self.tables.house, each) for each in (0, 1)]
        self._shots: dict[tuple[int, int, bool], float] = {}

    def _strength_by_hex(self, units: list[int]) -> dict[int, int]:
        found: dict[int, int] = {}
        for unit in units:
            at = self.field.at[unit]
            found[at] = found.get(at, 0) + self.strength[unit]
        return found

    # Where troops are wanted

    def counts_in_view(self) -> float:
        """The next, and perhaps the one after."""
        return min(victory.counts_left(self.field), 1.6)

    @cached_property
    def stakes(self) -> dict[int, float]:
        """By hex: the points that change hands with it."""
        counts = self.counts_in_view()
        return {each.at: sum(each.points) * counts for each in self.tables.objectives}

    @cached_property
    def menace(self) -> dict[int, float]:
        """For each objective, from 0 to 1: how soon the enemy could be there."""
        found = {}
        for at in self.stakes:
            nearest = min(map(self.chart.distances(at).__getitem__, self.enemy_hexes), default=12)
            found[at] = min(3 / max(nearest, 1), 1) ** 2
        return found

    def holds(self, at: int) -> bool:
        return self.field.holders[self.tables.objective_at[at]] == self.side

    def _calls(self) -> list[tuple[int, float, float]]:
        """The places that want troops: each with its worth, and the strength that would do."""
        found: list[tuple[int, float, float]] = []
        for at, stake in self.stakes.items():
            far = self.chart.distances(at)
            need = 3 + sum([strength for place, strength in self.enemy_hexes.items() if far[place] <= 3])
            found.append((at, stake * (self.menace[at] if self.holds(at) else 1), need))
        return found or [(at, 1, strength) for at, strength in self.enemy_hexes.items()]

    @cached_property
    def goals(self) -> dict[int, tuple[int, ...]]:
        """For each unit, the cost from every hex to where it is wanted. The nearest answer a call first."""
        calls, at = self._calls(), self.field.at
        if not calls:
            return dict.fromkeys(self.friends, (0,) * len(self.chart.hexes))
        ways, worths = [self.chart.marches(place) for place, _worth, _need in calls], [each[1] for each in calls]
        costs = {unit: [way[at[unit]] + 2 * POINT for way in ways] for unit in self.friends}
        sent, found = [0] * len(calls), {}
        for unit in sorted(costs, key=lambda each: min(costs[each])):
            appeals = list(map(truediv, worths, costs[unit]))
            best = appeals.index(max(appeals))
            sent[best] += self.strength[unit]
            worths[best] = calls[best][1] / (1 + self.SPREAD * sent[best] / calls[best][2])
            found[unit] = ways[best]
        return found

    # Fire

    def harm(
        self, side: int, strength: int, target: int, defenders: int, is_cut_off: bool = False
    ) -> tuple[float, float]:
        """What a side's fire would cost the other, and the chance that it clears the hex."""
        key = (strength - self.chart.cover[target], defenders, is_cut_off)
        if (effect := self._effects[side].get(key)) is None:
            house = self.tables.house
            chances = odds.tallies(house.white, house.black, side, combat.dice_for(house, key[0], 0))
            fate = odds.fate(chances, defenders, lambda hexes: 0 if is_cut_off else hexes)
            mean = sum(count * chance for count, chance in enumerate(fate.loses))
            effect = self._effects[side][key] = (float(mean), float(fate.loses[-1]), float(fate.retreats))
        loss, kill, retreat = effect
        return loss * self.point_worth + kill * (self.tables.unit_points + self.KILL), kill + retreat

    def is_cut_off(self, unit: int, start: int, target: int) -> bool:
        return False

    def shot(self, unit: int, start: int, target: int) -> float:
        key = (self.strength[unit], target, self.is_cut_off(unit, start, target))
        if (worth := self._shots.get(key)) is None:
            harm, cleared = self.harm(self.side, key[0], target, self.enemy_hexes[target], key[2])
            push = self.PUSH * (1 + self.chart.cover[target]) + self.DISLODGING * self.stakes.get(target, 0)
            worth = self._shots[key] = harm + cleared * push
        return worth

    def best_shot(self, unit: int, start: int) -> tuple[float, int]:
        """Its worth and its target, or 0 and -1."""
        best = (0.0, -1)
        for target in combat.targets(self.field, unit, start):
            if (worth := self.shot(unit, start, target)) > best[0]:
                best = (worth, target)
        return best

    def reaction(self, unit: int, at: int) -> float:
        """What it may suffer for entering the hex."""
        if not self.enemy_zone >> at & 1:
            return 0.0
        enemy, strength = 1 - self.side, self.strength[unit]
        watchers = combat.may_react(self.field, enemy, at)
        return self._enemy_luck * sum(self.harm(enemy, self.strength[each], at, strength)[0] for each in watchers)

    @cached_property
    def _enemy_luck(self) -> float:
        return float(odds.luck(self.tables, 1 - self.side))

    # Ground

    @cached_property
    def near_enemy(self) -> int:
        """The hexes within two of one."""
        found, ring, beside = self.enemy_zone, self.chart.ring, self.chart.beside
        for at in self.enemy_hexes:
            for each in beside[at]:
                found |= ring[each]
        return found

    def post(self, unit: int, at: int) -> float:
        """The worth of its standing there."""
        worth = -self.PULL * self.goals[unit][at] / POINT
        is_joined = self.own_hexes.get(at, 0) > self.strength[unit] * (at == self.field.at[unit])
        if stake := self.stakes.get(at):
            worth += stake * (self.TAKING * (not self.holds(at)) + self.GUARDING * self.menace[at] * (not is_joined))
        if self.turns_left and self.tables.troops[unit].is_artillery:
            worth += self.LAYING * self.best_shot(unit, at)[0]
        return worth + self.footing(unit, at, is_joined)

    def footing(self, unit: int, at: int, is_joined: bool) -> float:
        """How well it would stand there in the face of the enemy."""
        if not self.near_enemy >> at & 1:
            return 0.0
        is_frail = self.tables.troops[unit].is_artillery or self.strength[unit] == 1
        exposure = self.UNSUPPORTED * is_frail * (1 + (self.enemy_zone >> at & 1))
        return self.COVER * self.chart.cover[at] - self.CROWDING * is_joined - exposure
