"""The sets of orders that are worth comparing."""

import random
from collections.abc import Iterator
from dataclasses import replace

from suite.campaign.actions import March
from suite.campaign.state import View
from suite.campaign.tactics import prospects
from suite.campaign.tactics.luck import luck
from suite.campaign.tactics.orders import Staff, Temper
from suite.campaign.tactics.situation import Situation
from suite.campaign.tactics.survey import chance

MOST = 8
_FORLORN = 0.3  # no attack is proposed at worse odds


def marches(view: View, rng: random.Random) -> Iterator[March]:
    seen: set[March] = set()
    for march in _ideas(Situation(view), view.viewer, luck(rng, view.viewer, view.board.turn)):
        if march not in seen:
            seen.add(march)
            yield march
        if len(seen) == MOST:
            return


def _temper(now: Situation, side: str) -> Temper:
    """A side that is behind must force matters, and one that is ahead need not."""
    ahead = prospects.lead(now, side) / (2 + 2.5 * now.left)
    return Temper(nerve=0.55 + 0.2 * min(max(ahead, -1), 1))


def _ideas(now: Situation, side: str, rng: random.Random) -> Iterator[March]:
    temper = _temper(now, side)
    staff = Staff(now, side, temper, rng)
    yield staff.orders()
    yield Staff(now, side, replace(temper, nerve=0.9, guard=1.3), rng).orders()
    yield Staff(now, side, replace(temper, nerve=max(temper.nerve - 0.2, _FORLORN), guard=0.7), rng).orders()
    for _worth, sent in sorted(_concentrations(now, side, staff), key=lambda idea: -idea[0]):
        yield staff.orders(sent)
    for _try in range(4):
        yield Staff(now, side, replace(temper, whim=0.4), rng).orders()


def _concentrations(now: Situation, side: str, staff: Staff) -> Iterator[tuple[float, dict[str, str]]]:
    """Blows at enemies within a march, and help for friends in danger; each with how promising it looks."""
    enemy = now.tables.enemy(side)
    for zone in now.survey.prizes:
        near, value = staff.beside(zone.id), zone.value + 1 + 5 * (zone.id == now.tables.side(enemy).city)
        if defenders := now.garrisons[enemy].get(zone.id):
            for count in range(1, len(near) + 1):
                odds = chance(sum(now.strength[army] for army in near[:count]), defenders)
                if odds >= _FORLORN:
                    yield odds * value / count**0.5, dict.fromkeys(near[:count], zone.id)
                if odds > 0.9:
                    break
        elif (held := now.garrisons[side].get(zone.id)) and len(near) > 1:
            danger = chance(staff.threat_to(zone.id), held)
            there = [army for army in near if now.view.board.flag(army).zone == zone.id]
            relief = [army for army in near if army not in there][:1]
            if danger >= _FORLORN:
                yield 0.7 * danger * value, dict.fromkeys(there + relief, zone.id)
