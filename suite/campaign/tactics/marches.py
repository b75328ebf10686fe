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

_MOST = 8
_NERVE, _GUARD = 0.55, 0.8
_OPENING = 2  # the turns in which it tries other ways to spread out
_FORLORN = 0.3  # no attack is proposed at worse odds


def marches(view: View, rng: random.Random) -> Iterator[March]:
    seen: set[March] = set()
    for march in _ideas(Situation(view), view.viewer, luck(rng, view.viewer, view.board.turn)):
        if march not in seen:
            seen.add(march)
            yield march
        if len(seen) == _MOST:
            return


def _temper(now: Situation, side: str) -> Temper:
    """A side that is behind must force matters, and one that is ahead need not."""
    ahead = min(max(prospects.margin(now, side), -1), 1)
    return Temper(nerve=_NERVE + 0.2 * ahead, guard=_GUARD + 0.3 * ahead)


def _ideas(now: Situation, side: str, rng: random.Random) -> Iterator[March]:
    temper = _temper(now, side)
    staff = Staff(now, side, temper, rng)
    yield staff.orders()
    yield Staff(now, side, replace(temper, nerve=0.9, guard=temper.guard + 0.4), rng).orders()
    yield Staff(
        now, side, replace(temper, nerve=max(temper.nerve - 0.2, _FORLORN), guard=temper.guard - 0.3), rng
    ).orders()
    for _worth, sent in sorted(_concentrations(now, side, staff), key=lambda idea: -idea[0]):
        yield staff.orders(sent)
    for _try in range(6 if now.view.board.turn <= _OPENING else 0):
        yield Staff(now, side, replace(temper, whim=0.4), rng).orders()


def _concentrations(now: Situation, side: str, staff: Staff) -> Iterator[tuple[float, dict[str, str]]]:
    """Blows at enemies within a march, and help for friends in danger; each with how promising it looks."""
    enemy = now.tables.enemy(side)
    for zone in now.survey.prizes:
        near, value = (
            staff.beside(zone.id),
            zone.value + 1 + 5 * (now.tables.cities_fall and zone.id == now.tables.side(enemy).city),
        )
        if defenders := now.garrisons[enemy].get(zone.id):
            for count in range(1, len(near) + 1):
                odds = chance(sum(now.strength[army] for army in near[:count]), defenders)
                if odds >= _FORLORN:
                    yield odds * value / count**0.5, dict.fromkeys(near[:count], zone.id)
                if odds > 0.9:
                    break
        elif (held := now.garrisons[side].get(zone.id)) and len(near) > 1:
            steps = now.survey.steps[zone.id]
            danger = chance(sum(each for at, each in now.garrisons[enemy].items() if steps[at] <= 1), held)
            there = [army for army in near if now.view.board.flag(army).zone == zone.id]
            relief = [army for army in near if army not in there][:1]
            if danger >= _FORLORN:
                yield 0.7 * danger * value, dict.fromkeys(there + relief, zone.id)
