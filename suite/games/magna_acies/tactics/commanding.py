"""Plans for the orders phase: the few orders that the dice allow go where they are needed most."""

import math
from collections.abc import Iterator

from suite.engine.game import Plan
from suite.games.magna_acies import orders, paths, play
from suite.games.magna_acies.actions import Action, Done, GiveOrder, Recall
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import GIVEN_ORDERS, Formation, Order, Phase
from suite.games.magna_acies.tactics import leading, prospects, screening, wishes
from suite.games.magna_acies.tactics.survey import Survey

Needs = dict[str, tuple[float, Action]]  # by piece: how urgent, and what to do
_MOST = 9  # second thoughts
_IN_TOUCH = 2.5  # moves from an enemy, within which a formation's order is worth a second thought


def plans(field: Field, side: str) -> Iterator[Plan[Action]]:
    """The habit, and then the habit with one thing done otherwise, the weightiest first."""
    survey = Survey(field, side)
    needs = _needs(survey)
    yield _afforded(field, needs)
    for _weight, piece, action in sorted(_second_thoughts(survey, needs), key=lambda each: -each[0])[:_MOST]:
        others = {each: need for each, need in needs.items() if each != piece}
        yield _afforded(field, others | ({piece: (math.inf, action)} if action else {}))


def _can_be_ordered(field: Field, formation: Formation) -> bool:
    return field.phase is Phase.DEPLOYMENT or orders.payer(field, orders.commander_of(field, formation)) is not None


def _needs(survey: Survey) -> Needs:
    field, needs = survey.field, Needs()
    for formation in field.standing(survey.side):
        if formation.order is Order.FLIGHT and not formation.recalled:
            needs[formation.id] = 0.5 * prospects.worth(field, formation), Recall(formation.id)
        elif formation.order in GIVEN_ORDERS and _can_be_ordered(field, formation):
            wish = wishes.wish(survey, formation)
            if not wish.is_met_by(formation):
                needs[formation.id] = wish.urgency, GiveOrder(formation.id, wish.order, wish.target)
    for commander in leading.free_commanders(field, survey.side):
        if need := leading.need(survey, commander):
            needs[commander.id] = need
    return needs


def _second_thoughts(survey: Survey, needs: Needs) -> Iterator[tuple[float, str, Action | None]]:
    """How much may hang on it, the piece, and what it might do instead."""
    field = survey.field
    for formation in field.standing(survey.side):
        if formation.order not in GIVEN_ORDERS or not survey.enemies or not _can_be_ordered(field, formation):
            continue
        if screening.masked_by(field, formation) and not survey.threat(formation):
            continue  # it must clear the way
        enemy, worth = survey.nearest(formation)[0], prospects.worth(field, formation)
        if paths.gap(formation.box, enemy.box) > _IN_TOUCH * max(field.troop(each).move for each in (formation, enemy)):
            continue
        options = [
            (0.3 * worth + profit / 2, Order.ATTACK, way.enemy.id)
            for _appeal, profit, way in wishes.attacks(survey, formation)
        ]
        options += [(0.25 * worth, Order.HOLD, "")]
        options += [] if survey.threat(formation) else [(0.25 * worth, Order.MOVE, "")]
        usual = needs[formation.id][1] if formation.id in needs else None
        for weight, order, target in options:
            is_kept = (order, target) == (formation.order, formation.target)
            if (action := None if is_kept else GiveOrder(formation.id, order, target)) != usual:
                yield weight, formation.id, action
    for commander in leading.free_commanders(field, survey.side):
        usual = needs[commander.id][1] if commander.id in needs else None
        for weight, ride in leading.options(survey, commander):
            if ride != usual:
                yield weight, commander.id, ride


def _afforded(field: Field, needs: Needs) -> Plan[Action]:
    side, trial, plan = field.waiting[0], Field(field.state()), list[Action]()
    for _urgency, action in sorted(needs.values(), key=lambda need: -need[0]):
        if not play.breach(trial, action):
            play.perform(trial, side, action)
            plan.append(action)
    return (*plan, Done())
