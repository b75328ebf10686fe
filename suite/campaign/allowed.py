"""Allowed answers, picked by chance."""

import random
from collections import Counter
from collections.abc import Iterator

from suite.campaign import losses, movement, raising, scoring
from suite.campaign.actions import (
    TO_THE_DEATH,
    Action,
    BattleResult,
    Ending,
    Levy,
    March,
    Order,
    RaiseArmies,
    Remedy,
    StrikeOff,
)
from suite.campaign.force import LEADER, Force
from suite.campaign.games import game_of
from suite.campaign.prompts import Question
from suite.campaign.state import View


def answers(view: View, question: Question, rng: random.Random) -> Iterator[Action]:
    """`view` is that of the seat which is asked."""
    if question.choices:
        yield from (choice.action for choice in question.choices)
    elif question.topic == "raise":
        yield _levies(view, rng)
    elif question.topic == "march":
        yield _orders(view, rng)
    elif question.topic == "result":
        yield _result(view, question.about, rng)
    elif question.topic == "table":
        yield BattleResult(question.about, rng.choice(view.tables.side_ids), (Force(), Force()), Ending.CONCEDED)
    elif question.topic == "strike-off":
        debt = losses.debt_of(view.board, question.about)
        yield StrikeOff(debt.army, _some(losses.eligible(view, debt.army, debt.symbol), losses.owed(view, debt), rng))
    else:
        yield from (scoring.suggested_loyalty(view, remedy) for remedy in (Remedy.FORFEIT, Remedy.STRIKE))


def _some(force: Force, count: int, rng: random.Random) -> Force:
    pieces = [troop for troop, held in force.counts for _each in range(held)]
    return Force.of(Counter(rng.sample(pieces, min(count, len(pieces)))))


def _levies(view: View, rng: random.Random) -> RaiseArmies:
    tables, side = view.tables, view.tables.side(view.viewer)
    most = raising.most_armies(tables, side)
    forces = [side.core] * rng.randint((most + 1) // 2, most)
    for _try in range(8 * len(forces)):
        place, line = rng.randrange(len(forces)), rng.choice(side.card)
        bigger = forces[place].with_count(line.troop, forces[place].count(line.troop) + 1)
        is_affordable = sum(map(side.cost, forces)) + line.cost <= tables.max_points
        if is_affordable and not raising.levy_findings(tables, side, Levy("", bigger)):
            forces[place] = bigger
    return RaiseArmies(tuple(map(Levy, raising.flag_names(side, len(forces)), forces)))


def _orders(view: View, rng: random.Random) -> March:
    """The first army stays at home, or random campaigns would end as soon as anybody wandered into a city."""
    orders = []
    for place, flag in enumerate(view.board.flags_of(view.viewer)):
        routes = movement.routes(view.tables, flag)
        if movement.needs_an_order(view.tables, flag) or (routes and place and rng.random() < 0.7):
            orders.append(Order(flag.id, rng.choice(routes)))
    return March(tuple(orders))


def _result(view: View, zone: str, rng: random.Random) -> BattleResult:
    battle, has_cards = view.board.battle(zone), game_of(view.tables).has_cards
    winner, lost = rng.choice(battle.corners).side, []
    for corner in battle.corners:
        force = view.board.revealed(corner.army).force
        assert corner.stake is not None
        breaking = force.banners if corner.stake == TO_THE_DEATH else corner.stake
        if not has_cards:  # any count will do (CAM-124)
            breaking = rng.randint(1, force.banners)
        if corner.side == winner:
            lost.append(_some(force.with_count(LEADER, 0), rng.randrange(min(breaking, force.units)), rng))
        else:
            lost.append(_some(force, breaking, rng))
    return BattleResult(
        zone, winner, (lost[0], lost[1]), Ending.BROKE if has_cards or rng.random() < 0.8 else Ending.NIGHTFALL
    )
