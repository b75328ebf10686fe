"""What a veteran sees besides: the enemy's answer, and who has no way back."""

from functools import cached_property

from suite.games.yankees_rebels.chart import FAR
from suite.games.yankees_rebels.tactics.survey import Survey

FEAR = 0.6
BY_MARCH = 0.6  # beside the chance that an enemy fires from where he stands, that he comes up to do so
TRAPPED = 1.0


class Foresight(Survey):
    @cached_property
    def threats(self) -> dict[int, list[tuple[int, float]]]:
        """By hex: the strength of each enemy who could fire at it next, and how likely he is to choose it."""
        field, chart, found = self.field, self.chart, dict[int, list[tuple[int, float]]]()
        for foe in self.foes:
            if field.acted[foe] and not self.turns_left:
                continue
            troop, at = self.tables.troops[foe], field.at[foe]
            weights = {} if troop.is_artillery else dict.fromkeys(chart.within_a_move(at, troop.move), BY_MARCH)
            weights |= dict.fromkeys(chart.sight(at, troop.range), 1.0)
            others = sum(weights.get(place, 0) for place in self.own_hexes)
            strength = self.strength[foe]
            for place, weight in weights.items():
                found.setdefault(place, []).append((strength, weight * weight / max(others + weight / 2, weight)))
        return found

    def safety(self, unit: int, at: int, is_joined: bool) -> float:
        if not (threats := self.threats.get(at)):
            return 0.0
        strength, enemy = self.strength[unit], 1 - self.side
        ways = self.chart.ring[at] & ~self.enemy_zone & ~self.field.presence(enemy)[0]
        room = FAR if ways.bit_count() > 1 else 1 if ways else 0
        risk = sum(weight * self.harm(enemy, firer, at, strength, room)[0] for firer, weight in threats)
        return -FEAR * risk - 0.1 * is_joined

    def shot(self, unit: int, start: int, target: int) -> float:
        room = self._room(unit, start, target)
        harm, cleared = self.harm(self.side, self.strength[unit], target, self.enemy_hexes[target], room)
        return harm + cleared * self.push(target)

    def _room(self, unit: int, start: int, target: int) -> int:
        zone, far = self.field.presence(self.side)[1], self.chart.distances(start)
        for at in self.chart.beside[target]:
            if far[at] > far[target] and not zone >> at & 1 and at not in self.own_hexes:
                return FAR
        return 0
