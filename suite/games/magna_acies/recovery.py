"""The last phase, for both sides: rest, rally, recall, and those still fleeing or pursuing."""

import math

from suite.engine.phrases import say
from suite.engine.plane import nearest_on
from suite.engine.text import N_
from suite.games.magna_acies import flight, morale, paths
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import GIVEN_ORDERS, Formation, Order


def resolve(field: Field) -> None:
    for each in field.standing():
        formation = field[each.id]  # a fugitive may have run through it meanwhile
        if not formation.bases or formation.order is not each.order:
            continue
        if formation.order is Order.FLIGHT:
            _flee_or_return(field, formation)
        elif formation.order is Order.PURSUIT:
            _rein_in(field, formation)
        elif formation.order in GIVEN_ORDERS:
            _rest_and_rally(field, formation, was_disordered=each.disordered)
    _save_lone_commanders(field)


def _flee_or_return(field: Field, formation: Formation) -> None:
    """MA-18, MA-35: a recall is a morale test. It comes back facing the enemy, and still disordered."""
    outcomes = N_("{formation}: recalled."), N_("{formation} will not be recalled.")
    if formation.recalled and morale.test(field, formation, "MA-18", say("recall"), *outcomes):
        field.set(formation, order=Order.HOLD, pose=paths.turned(formation, 180).pose)
    elif not formation.busy:
        flight.run(field, formation)


def _rein_in(field: Field, cavalry: Formation) -> None:
    """MA-50."""
    name, house = field.name(cavalry), field.house
    places = [field.place_of(each) for each in field.commanders.values() if each.alive and each.side == cavalry.side]
    if any(
        cavalry.box.holds(at) or math.dist(at, nearest_on(cavalry.box.corners, at)) <= house.commander_reach
        for at in places
    ):
        field.set(cavalry, order=Order.HOLD)
        field.tell(say("{formation}: reined in by a commander close by.", formation=name), "MA-50", cavalry)
        return
    roll = field.roll(1, cavalry.side, say("To rein in {formation}", formation=name))
    if roll.total <= house.rein_in:
        field.set(cavalry, order=Order.HOLD)
        field.tell(
            say("{formation}: reined in, on {most} or less.", formation=name, most=house.rein_in),
            "MA-50",
            cavalry,
            roll,
        )
    else:
        field.tell(
            say("{formation} will not stop. That needed {most} or less.", formation=name, most=house.rein_in),
            "MA-50",
            cavalry,
            roll,
        )
        if not cavalry.busy:
            flight.gallop_on(field, cavalry)


def _rest_and_rally(field: Field, formation: Formation, was_disordered: bool) -> None:
    if formation.fatigue and formation.order is Order.HOLD and not formation.busy and field.house.rest:
        left = max(formation.fatigue - field.house.rest, 0)
        field.set(formation, fatigue=left)
        field.mention(
            say("{formation}: rested, to fatigue {left}.", formation=field.name(formation), left=left),
            "MA-49",
            formation,
        )
    outcomes = N_("{formation}: rallied."), N_("{formation}: still disordered.")
    if was_disordered and morale.test(field, formation, "MA-35", say("rally"), *outcomes):
        field.set(formation, disordered=False)


def _save_lone_commanders(field: Field) -> None:
    """MA-19: one who is overrun joins his side's nearest formation."""
    for commander in [each for each in field.commanders.values() if each.alive and not each.attached]:
        is_overrun = any(each.side != commander.side and each.box.holds(commander.place) for each in field.standing())
        if is_overrun and (friends := field.standing(commander.side)):
            refuge = min(friends, key=lambda each: math.dist(each.box.centre, commander.place))
            field.set_commander(commander, attached=refuge.id)
            field.tell(
                say(
                    "{commander} is overrun, and escapes to {formation}.",
                    commander=field.title(commander),
                    formation=field.name(refuge),
                ),
                "MA-19",
                refuge,
            )
