"""Who is asked, and whether and how each action is carried out."""

import math
from collections.abc import Sequence
from dataclasses import replace

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.engine.plane import Point
from suite.games.warmaster import (
    business,
    charging,
    commanders,
    commanding,
    deployment,
    elephants,
    encampment,
    evading,
    movement,
    placing,
    pushing,
    turn,
)
from suite.games.warmaster.actions import (
    Action,
    Answer,
    Appoint,
    Charge,
    DeployAll,
    Done,
    Evade,
    Keep,
    Loosen,
    Move,
    Order,
    Pitch,
    Place,
    Ride,
    Split,
)
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Leave, Phase, Placing, State, Unit

_NOT_NOW = Refusal(say("That is not done at this point of the turn."), "WMA-112")
_NOT_YOURS = Refusal(say("That is not one of your pieces, or not a place on the table."), "WMA-112")
_FAR = 1e6  # cm


def asked(state: State | Field) -> str | None:
    """One side is asked at a time."""
    return None if state.phase is Phase.OVER else state.agenda[0].side if state.agenda else state.active


def _owns(field: Field, seat: str, units: Sequence[str]) -> bool:
    return 0 < len(units) == len({*units}) and all(
        (unit := field.units.get(each)) is not None and unit.side == seat and unit.stands for each in units
    )


def _are_sound(field: Field, seat: str, moves: Sequence[Move]) -> bool:
    return _owns(field, seat, [each.unit for each in moves]) and all(
        len(each.stands) == len(field[each.unit].stands)
        and all(abs(pose.x) < _FAR and abs(pose.y) < _FAR and math.isfinite(pose.facing) for pose in each.stands)
        for each in moves
    )


def _is_own(field: Field, seat: str, action: Action) -> bool:
    if isinstance(action, Order | Appoint | Ride) and all(each.id != action.commander for each in field.living(seat)):
        return False
    match action:
        case Order():
            return _owns(field, seat, action.units) and (not action.moves or _are_sound(field, seat, action.moves))
        case Place():
            return _are_sound(field, seat, action.moves)
        case Charge() | Evade() | Keep() | Loosen() | Split():
            return _owns(field, seat, (action.unit,))
        case _:
            return True


def check(field: Field, seat: str, action: Action) -> Refusal | None:
    if asked(field) != seat:
        return Refusal(say("It is not your turn."), "WMA-112")
    if not _is_own(field, seat, action):
        return _NOT_YOURS
    task, is_deploying = field.agenda[0] if field.agenda else None, field.phase is Phase.DEPLOYMENT
    is_commanding = not task and field.phase in turn.COMMAND
    match action:
        case Place() if is_deploying:
            return deployment.check(field, action.moves)
        case Place() if is_commanding or (task and task.topic in business.AFTER_A_ROUND):
            return placing.check(field, action.moves, field.placings)
        case Place() if task and task.aside:
            return placing.check(field, action.moves, {each: field.placings[each] for each, _unit in task.aside})
        case Keep() if task:
            return business.check_keep(field, task, action)
        case Split() if is_deploying:
            return elephants.check(field, field[action.unit])
        case Pitch() if is_deploying:
            return encampment.check(field, seat, action)
        case Loosen() if is_deploying or action.unit in field.placings:
            return None
        case Answer() if task:
            return business.check(field, task, action)
        case Evade() if task:
            return business.check_evade(field, task, action)
        case Order() if is_commanding:
            return commanding.check(field, action)
        case Charge() if is_commanding:
            reach = charge_reach(field, action)
            return reach if isinstance(reach, Refusal) else charging.check(field, action, reach)
        case Evade() if is_commanding:
            way = way_to_evade(field, field[action.unit])
            return way if isinstance(way, Refusal) else evading.check(field, field[action.unit], way, action.distance)
        case Appoint() if is_commanding and not field.commanders[action.commander].is_finished:
            return (
                None
                if action.commander != field.commanding
                else Refusal(say("He is giving the orders now."), "WMA-115")
            )
        case Ride() if is_deploying:
            return deployment.check_ride(field, action)
        case Ride() if field.phase is Phase.COMMANDERS:
            return commanders.check(field, action)
        case Ride():
            return Refusal(say("Commanders move when all the orders have been given."), "WMA-150")
        case DeployAll() if is_deploying:
            has_room = deployment.draw_up(field.copy(), seat, action.array)
            return None if has_room else Refusal(say("There is no room for that deployment."), "WMA-162")
        case Done() if not task:
            return None
    return _NOT_NOW


def _why_no_initiative(field: Field, unit: Unit) -> Refusal:
    if field.phase is not Phase.INITIATIVE:
        return Refusal(say("Initiative is used before any order is given."), "WMA-113")
    return charging.why_idle(field, unit) or Refusal(
        say("On initiative a unit acts against the nearest enemy that it sees, within 20 cm."), "WMA-113"
    )


def has_its_order(field: Field, unit: Unit) -> bool:
    """And has not moved on it yet."""
    leave = field.placings.get(unit.id)
    return leave is not None and leave.leave is Leave.MOVE and leave.origin == unit.stands


def charge_reach(field: Field, charge: Charge) -> float | Refusal:
    unit = field[charge.unit]
    if has_its_order(field, unit):
        return field.placings[unit.id].reach
    if field.phase is Phase.INITIATIVE and any(each.id == charge.target for each in charging.provocations(field, unit)):
        return movement.pace(field, unit)
    if (leave := field.placings.get(unit.id)) and leave.leave is Leave.CRAWL:
        return Refusal(say("After that blunder it may not charge."), "WMA-118")
    if leave and leave.leave is Leave.MOVE:
        return Refusal(say("A charge is declared before the unit moves."), "WMA-15")
    return _why_no_initiative(field, unit)


def way_to_evade(field: Field, unit: Unit) -> Point | Refusal:
    enemies = charging.provocations(field, unit) if field.phase is Phase.INITIATIVE else []
    return pushing.away_from(unit, enemies[0]) if enemies else _why_no_initiative(field, unit)


def perform(field: Field, seat: str, action: Action) -> None:
    match action:
        case Place() if field.phase is Phase.DEPLOYMENT:
            names = field.names(each.unit for each in action.moves)
            field.mention(say("{units}: deployed.", units=names), "WMA-162", action.moves[0].stands[0].point)
            for move in action.moves:
                field.put(field[move.unit], move.stands)
        case Place():
            placing.place(field, action.moves)
        case Loosen():
            _loosen(field, field[action.unit])
        case Keep():
            business.keep(field, action)
        case Split():
            elephants.split(field, field[action.unit])
        case Pitch():
            encampment.pitch(field, action)
        case Answer():
            business.answer(field, field.agenda[0], action)
        case Evade() if field.agenda:
            business.evade(field, field.agenda[0], action)
        case Evade():
            way = way_to_evade(field, unit := field[action.unit])
            assert not isinstance(way, Refusal)
            field.placings = {}
            evading.evade(field, field.set(unit, is_spent=True), way, action.distance, "WMA-114")
        case Charge():
            reach = charge_reach(field, action)
            assert not isinstance(reach, Refusal)
            field.placings = {} if field.phase is Phase.INITIATIVE else field.placings
            charging.make(field, action, reach)
        case Order():
            commanding.give(field, action)
        case Appoint():
            commander = field.commanders[action.commander]
            field.mention(
                say("{commander} will give the next orders.", commander=field.name(commander)),
                "WMA-115",
                field.place_of(commander),
            )
            commanding.appoint(field, commander)
        case Ride():
            commanders.ride(field, action)
        case DeployAll():
            field.mention(say("{army} is drawn up afresh.", army=field.side_name(seat)), "WMA-162", None)
            field.placings = {}
            deployment.draw_up(field, seat, action.array)
        case Done():
            turn.finish(field)


def _loosen(field: Field, unit: Unit) -> None:
    leave = field.placings.get(unit.id) or Placing(unit.id, Leave.DEPLOY, unit.stands, 0)
    field.allow(replace(leave, is_loose=not leave.is_loose))
    text = (
        say("{unit} is moved as one.", unit=field.name(unit))
        if leave.is_loose
        else say("{unit} is moved stand by stand.", unit=field.name(unit))
    )
    field.mention(text, "WMA-110", unit)
