"""A turn's orders: each army is given a post, within reach of the city if it is needed there, and marches to it."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from suite.campaign import movement
from suite.campaign.actions import March, Order
from suite.campaign.state import Flag
from suite.campaign.tactics.situation import MIGHT, WEAR, Situation, value_to
from suite.campaign.tactics.survey import chance

_WATCHED = 3  # enemies so many steps from the city are matched; those further off need only be outrun
_INERTIA = 0.2  # an army stays where it is, unless another zone is better by this share
_RISK = 0.3  # that an enemy who could attack does
_ATTACKS_WEIGHED = 6
_ONE_MARCH = 1.8  # turns; a rough path is still one march


@dataclass(frozen=True)
class Temper:
    nerve: float  # the least chance of winning at which it attacks
    guard: float  # the strength kept near the city, as a share of the enemy's there
    whim: float = 0.1  # how far its liking for a zone may stray from the zone's worth


@dataclass(frozen=True)
class _Post:
    gain: float  # for each army
    armies: tuple[str, ...]
    zone: str


class Staff:
    """Plans one side's march."""

    def __init__(self, now: Situation, side: str, temper: Temper, rng: random.Random) -> None:
        self._now, self._temper, self._flags = now, temper, now.flags[side]
        enemy = now.tables.enemy(side)
        self._city, self._enemy_city = now.tables.side(side).city, now.tables.side(enemy).city
        self._enemies, self._home = now.garrisons[enemy], now.survey.turns[self._city]
        self._ways = {flag.id: now.turns_from(flag) for flag in self._flags}
        self._leashes = self._guards() if now.tables.cities_fall else {}
        # Even with as many armies as the enemy, one that he loses would give a zone its full value.
        lead = len(self._flags) - len(now.flags[enemy]) + 0.3
        self._values = {
            zone.id: value_to(zone, lead) * (1 + temper.whim * (2 * rng.random() - 1)) for zone in now.survey.prizes
        }
        self._posts = sorted(self._all_posts(), key=lambda post: -post.gain)

    def orders(self, sent: Mapping[str, str] | None = None) -> March:
        """`sent` are armies whose posts are settled already."""
        sent = sent or {}
        attacks = [post for post in self._posts if post.zone in self._enemies][:_ATTACKS_WEIGHED]
        # An army may leave a rich zone to attack, if another can take its place.
        shares = (self._share_out(sent, first) for first in ((), *((post,) for post in attacks)))
        posts = max(shares, key=lambda share: share[0])[1]
        routes = ((flag.id, self._route(flag, posts.get(flag.id, self._city))) for flag in self._flags)
        return March(tuple(Order(army, route) for army, route in sorted(routes) if route))

    def _share_out(self, sent: Mapping[str, str], first: Sequence[_Post]) -> tuple[float, dict[str, str]]:
        """The best post that is left is filled, again and again. Gives their gain, and each army's zone."""
        gain, posts, taken = 0.0, dict(sent), set(sent.values())
        for post in chain(first, self._posts):
            if post.zone not in taken and posts.keys().isdisjoint(post.armies):
                gain += post.gain * len(post.armies)
                posts |= dict.fromkeys(post.armies, post.zone)
                taken.add(post.zone)
                if len(posts) == len(self._flags):
                    break
        return gain, posts

    def within(self, turns: float, zone: str) -> list[str]:
        """The armies that could be there by then and can be spared, strongest first."""
        near = (army for army, way in self._ways.items() if way[zone] <= turns and self._may_go(army, zone))
        return sorted(near, key=lambda army: -self._now.strength[army])

    def beside(self, zone: str) -> list[str]:
        return self.within(_ONE_MARCH, zone)

    def _threat_to(self, zone: str) -> float:
        """The enemy strength that may come against it soon."""
        steps = self._now.survey.steps[zone]
        return sum(each / 3 ** max(steps[at] - 1, 0) for at, each in self._enemies.items() if steps[at] <= 2)

    # The city

    def _guards(self) -> dict[str, float]:
        """For each army that the city needs, how many turns away it may be after this march."""
        now, steps = self._now, self._now.survey.steps[self._city]
        free = sorted(self._ways, key=lambda army: (self._ways[army][self._city], now.strength[army]))
        leashes: dict[str, float] = {}
        for away in sorted({max(steps[zone], 1) for zone in self._enemies if steps[zone] <= now.left}):
            besiegers = sum(each for zone, each in self._enemies.items() if steps[zone] <= away)
            wanted = self._temper.guard * besiegers * (away <= _WATCHED)
            while free and (not leashes or sum(now.strength[army] for army in leashes) < wanted):
                if leashes and self._ways[free[0]][self._city] > away + 1:
                    break
                leashes[free.pop(0)] = away - 1
        return leashes

    def _may_go(self, army: str, zone: str) -> bool:
        """A guard that is not the last one may also sally against the enemies whom it watches."""
        leash = self._leashes.get(army, math.inf)
        may_sally = zone in self._enemies and army != next(iter(self._leashes), None)
        return self._home[zone] <= leash + may_sally

    # Posts

    def _all_posts(self) -> Iterator[_Post]:
        for zone in self._values:
            if zone == self._enemy_city and self._now.tables.cities_fall:
                yield from self._sieges()
            elif zone in self._enemies:
                yield from self._attacks(zone)
            else:
                yield from self._holdings(zone)

    def _holdings(self, zone: str) -> Iterator[_Post]:
        now, threat, value = self._now, self._threat_to(zone), self._values[zone]
        for army, way in self._ways.items():
            if (way[zone] <= 3 or value > 1.5) and self._may_go(army, zone):
                gain = now.harvest(value, way[zone]) * (1 + _INERTIA * (not way[zone])) - 0.2 * way[zone]
                if threat:
                    strength = now.strength[army]
                    gain -= _RISK * chance(threat, strength) * (gain + MIGHT * strength * (now.left - 1))
                yield _Post(gain, (army,), zone)

    def _attacks(self, zone: str) -> Iterator[_Post]:
        now, defenders, value = self._now, self._enemies[zone], self._values[zone]
        parties: list[Sequence[str]] = [(army,) for army in self.within(4, zone)]
        parties += [pair for turns in (_ONE_MARCH, 3) if len(pair := self.within(turns, zone)[:2]) > 1]
        for party in parties:
            strength, turns = sum(now.strength[army] for army in party), max(self._ways[army][zone] for army in party)
            if (odds := chance(strength, defenders)) >= self._temper.nerve and turns <= now.left:
                after = now.left - max(turns, 1)
                # The zone changes hands; armies beyond the first go back to lesser zones.
                prize = now.harvest(value, turns + 1) + value * (after + 1) * 0.85**turns + (len(party) - 1) * after
                slaughter = MIGHT * (1 - WEAR) * after * (odds * defenders - (1 - odds) * strength)
                yield _Post((odds * prize + slaughter) / len(party), tuple(party), zone)

    def _sieges(self) -> Iterator[_Post]:
        """Against all that could get home in time. To win there is to win the war."""
        now, city = self._now, self._enemy_city
        home = now.survey.turns[city]
        for turns in range(1, min(now.left, 5) + 1):
            if party := self.within(turns + 0.5, city):
                defenders = sum(each for zone, each in self._enemies.items() if home[zone] <= turns)
                odds = chance(sum(now.strength[army] for army in party), defenders)
                if odds >= self._temper.nerve + 0.1:
                    yield _Post(odds * 0.7**turns * (20 + 10 * now.left) / len(party), tuple(party), city)

    # The way there

    def _route(self, flag: Flag, post: str) -> movement.Route:
        now, turns = self._now, self._now.survey.turns
        routes = movement.routes(now.tables, flag)
        if post == flag.zone or not routes:
            return ()

        def cost(route: movement.Route) -> float:
            step, end = route[0], route[-1]
            way = turns[flag.zone][step] + turns[step][end] + turns[end][post] - 0.1 * self._values.get(step, 0)
            blocked = chance(self._enemies[end], now.strength[flag.id]) if end != post and end in self._enemies else 0
            # A guard goes home whoever is in the way.
            return way + 6 * (blocked > 1 - self._temper.nerve and flag.id not in self._leashes)

        best = min(routes, key=cost)
        is_pointless = cost(best) > turns[flag.zone][post] + 2.5
        return () if is_pointless and not movement.needs_an_order(now.tables, flag) else best
