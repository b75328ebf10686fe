"""What a veteran sees besides: the enemy's answer, the hour of the next count, and who has no way back."""

from functools import cached_property

from suite.games.yankees_rebels.tactics.survey import Survey

_PENNED = (1.0, 0.55, 0.3, 0.1, 0.0, 0.0, 0.0)  # by the free hexes round a unit: the chance that an arrow finds none


class Foresight(Survey):
    FEAR = 0.5  # of the harm that an enemy could do here, beyond what he could do anyway
    WARINESS = 0.1  # and of the rest
    BY_MARCH = 0.7  # for an enemy who must first come up
    SPENT = 0.7  # and for one who has acted this turn
    PENNING = 0.5
    ENGAGING = 0.04  # for each strength point within reach of the enemy
    EARLY = 0.7  # what an objective's stake counts for, before the turn of its count

    def counts_in_view(self) -> float:
        return super().counts_in_view() * (1 if self.field.hour in self.tables.clock.counts else self.EARLY)

    # Ways back

    @cached_property
    def _lone_zone(self) -> int:
        """The hexes that are in the zone of just one friend."""
        once = twice = 0
        for unit in self.friends:
            ring = self.chart.ring[self.field.at[unit]]
            twice |= once & ring
            once |= ring
        return once & ~twice

    def _barred_without(self, unit: int) -> int:
        """To a retreating enemy, once the unit has left its hex."""
        (held, zone), at = self.field.presence(self.side), self.field.at[unit]
        return held | zone & ~(self._lone_zone & self.chart.ring[at])

    def is_cut_off(self, unit: int, start: int, target: int) -> bool:
        barred, far, most = self._barred_without(unit), self.chart.distances(start), self.tables.house.limits.stacking
        for at in self.chart.beside[target]:
            is_full = at in self.enemy_hexes and self.field.at.count(at) >= most
            if far[at] > far[target] and not barred >> at & 1 and not is_full:
                return False
        return True

    def _penning(self, unit: int, at: int) -> float:
        """How much of the enemy's room to retreat its zone would take away."""
        barred, ring, far, worth = self._barred_without(unit), self.chart.ring, self.chart.distances(at), 0.0
        for place in self.enemy_hexes:
            if far[place] <= 2 and (barred | ring[at]) >> place & 1:
                free = ring[place] & ~barred
                worth += _PENNED[(free & ~ring[at] & ~(1 << at)).bit_count()] - _PENNED[free.bit_count()]
        return worth

    # The enemy's answer

    def _exposure(self, firer: int, at: int, defenders: int) -> float:
        enemy = 1 - self.side
        harm = self.harm(enemy, firer, at, defenders)[0]
        if penned := _PENNED[(self.chart.ring[at] & self._open_ground).bit_count()]:
            harm += penned * (self.harm(enemy, firer, at, defenders, is_cut_off=True)[0] - harm)
        return harm

    @cached_property
    def _open_ground(self) -> int:
        return ~(self.enemy_zone | self.field.presence(1 - self.side)[0])

    @cached_property
    def _threats(self) -> list[tuple[int, dict[int, bool], float, list[tuple[float, int]]]]:
        """For each enemy: his strength, what he could fire at, how soon, and his two best targets now."""
        field, found = self.field, []
        for foe in self.foes:
            if field.acted[foe] and not self.turns_left:
                continue
            troop, strength = self.tables.troops[foe], self.strength[foe]
            reach = self.chart.field_of_fire(field.at[foe], 0 if troop.is_artillery else troop.move, troop.range)
            targets = [
                (self._exposure(strength, at, defenders) * (self.BY_MARCH if reach[at] else 1), at)
                for at, defenders in self.own_hexes.items()
                if at in reach
            ]
            targets = [*sorted(targets, reverse=True), (0.0, -1), (0.0, -1)][:2]
            found.append((strength, reach, self.SPENT if field.acted[foe] else 1, targets))
        return found

    def _danger(self, unit: int, at: int, is_joined: bool) -> float:
        """An enemy fires once, so a unit costs its side only what it adds to his best shot."""
        start, danger = self.field.at[unit], 0.0
        defenders = self.strength[unit] + (self.own_hexes[at] - self.strength[unit] * (at == start) if is_joined else 0)
        for strength, reach, readiness, (best, second) in self._threats:
            if at in reach:
                harm = self._exposure(strength, at, defenders) * (self.BY_MARCH if reach[at] else 1)
                anyway = second[0] if best[1] == start else best[0]
                danger += readiness * (self.FEAR * max(harm - anyway, 0) + self.WARINESS * harm)
        return danger

    def footing(self, unit: int, at: int, is_joined: bool) -> float:
        worth = -self._danger(unit, at, is_joined)
        if self.near_enemy >> at & 1:
            is_gun = self.tables.troops[unit].is_artillery
            worth += self.PENNING * self._penning(unit, at) - self.CROWDING * is_joined
            exposure = self.UNSUPPORTED * (1 + (self.enemy_zone >> at & 1))
            worth += -exposure if is_gun else self.ENGAGING * self.strength[unit]
            worth += self.COVER * self.chart.cover[at]
        return worth
