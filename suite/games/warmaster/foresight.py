"""What an action would come to: the ghosts on the table, and the exact odds."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from suite.engine.game import Chance, Note, Refusal
from suite.engine.phrases import Length, Phrase, say, say_n
from suite.engine.table import Drawing, Forecast, Foresight, Ink
from suite.games.warmaster import (
    aftermath,
    aside,
    blows,
    business,
    charges,
    charging,
    combat,
    commanders,
    commanding,
    encampment,
    movement,
    odds,
    orders,
    pieces,
    play,
    scene,
    shooting,
    steering,
    support,
    turn,
)
from suite.games.warmaster.actions import (
    Action,
    Answer,
    Appoint,
    Charge,
    Evade,
    Keep,
    Order,
    Pitch,
    Place,
    Reply,
    Ride,
    Split,
)
from suite.games.warmaster.field import Field
from suite.games.warmaster.losses import Blow
from suite.games.warmaster.shapes import shape_of, shifted
from suite.games.warmaster.state import Task, Topic, Unit
from suite.games.warmaster.tables import SIDES

_ORDER = {"obeyed": say("obeyed"), "failed": say("fails"), "blunder": say("blunder")}
_SHOOTING = {
    "no_hits": say("no effect"),
    "driven_back": say("driven back"),
    "confused": say("confused"),
    "loses_a_stand": say("loses a stand or more"),
    "destroyed": say("destroyed"),
}
_ROUND = {
    "first_wins": say("wins the round"),
    "draw": say("draws"),
    "second_wins": say("loses the round"),
    "second_loses_a_stand": say("the enemy loses a stand or more"),
    "second_destroyed": say("the enemy is wiped out"),
    "first_loses_a_stand": say("loses a stand or more"),
    "first_destroyed": say("is wiped out"),
}
_PRESSING = (Reply.PURSUE, Reply.SUPPORT, Reply.ADVANCE)


def _chances(words: dict[str, Phrase], found: odds.Odds) -> list[Chance]:
    return [Chance(phrase, found[key]) for key, phrase in words.items()]


def _order_odds(field: Field, order: Order) -> tuple[int, odds.Odds]:
    commander, units = field.commanders[order.commander], [field[each] for each in order.units]
    need = orders.needed(field, commander, units)
    return need, odds.of_an_order(need, orders.is_general(field, commander), orders.fears_camels(field, units))


def _after(field: Field, action: Action) -> Field | None:
    """The field if all went well and nobody answered, for an action that throws no dice on its way there."""
    after, task = field.copy(), field.agenda[0] if field.agenda else None
    match action:
        case Order(charge=Charge() as charge):
            reach = commanding.leaves(field, [field[each] for each in action.units])[charge.unit].reach
            if charging.check(field, charge, reach):
                return None
            charging.close(after, charge, reach)
        case Order() | Place():
            for move in action.moves:
                after.put(field[move.unit], move.stands)
        case Keep():
            after.put(field[action.unit], action.stands)
        case Answer(reply=Reply.ASIDE) if task and task.topic in business.MAKING_WAY:
            aside.step(after, task)
        case Charge() if not play.check(field, field[action.unit].side, action):
            play.perform(after, field[action.unit].side, action)
        case Evade():
            way = (
                business.way_out(field, task)
                if task and business.escapes(field, task)
                else play.way_to_evade(field, field[action.unit])
            )
            if isinstance(way, Refusal):
                return None
            after.put(field[action.unit], shifted(field[action.unit].stands, way, action.distance))
        case Answer() if (
            task and task.topic is Topic.WON and action.reply in _PRESSING and not business.check(field, task, action)
        ):
            if action.unit:
                aftermath.decide(after, task, field[action.unit], action.reply)
            else:
                aftermath.decide_all(after, task, action.reply)
        case _:
            return None
    return after


def _moved(field: Field, after: Field | None) -> list[Unit]:
    return [each for each in after.standing() if each.stands != field[each.id].stands] if after else []


def _ending(field: Field, commander: str) -> tuple[Note, ...]:
    if not field.has_commanded or field.commanding == commander:
        return ()
    return (Note(say("This ends the orders of {commander}.", commander=field.name(field.commanding)), "WMA-115"),)


def foresee(field: Field, action: Action) -> Foresight:
    if isinstance(action, Ride):
        commander, host = field.commanders[action.commander], commanders.unit_at(field, action.to)
        far = Length(math.dist(commanders.start_of(field, commander), action.to))
        words = say("{far}: joins {unit}", far=far, unit=field.name(host)) if host else say("{far}", far=far)
        return Foresight(pieces.of_a_commander(field, replace(commander, place=action.to, joined="")), caption=words)
    if isinstance(action, Pitch) and action.camp in field.units:
        ground = Drawing(Ink.ZONE, encampment.outline(action.at))
        return Foresight(pieces.of_a_camp(field, action.camp, action.at), (ground,))
    if isinstance(action, Split):
        text = say("Each stand becomes a unit. It has no extra die to charge, but goes free in a brigade of foot.")
        return Foresight(notes=(Note(text, "WMA-179"),))
    if isinstance(action, Appoint):
        return Foresight(notes=_ending(field, action.commander))
    after = _after(field, action)
    moved, charge = _moved(field, after), action.charge if isinstance(action, Order) else action
    ghosts = [piece for each in moved for piece in pieces.of_a_unit(field, each)]
    drawings, parts, notes = list[Drawing](), list[Phrase](), tuple[Note, ...]()
    if isinstance(charge, Charge) and charge.target in field.units and field[charge.target].stands:
        drawings.append(scene.arrow(Ink.AIM, field[charge.unit].shape, field[charge.target].shape))
        parts.append(say("Charge"))
        if moved and after:
            found = charges.assault(field, charge.unit, charge.target, after.placings[charge.unit].reach)
            notes = () if isinstance(found, Refusal) else tuple(charging.even_split(found))
        if not moved:  # a ghost where it stands, to carry the reason
            ghosts = pieces.of_a_unit(field, field[charge.unit])
        elif isinstance(action, Charge) and not play.has_its_order(field, field[action.unit]):
            parts.append(say("on initiative"))
    elif moved and field.turn and after and not isinstance(action, Keep):
        leave = field.placings.get(moved[0].id) if isinstance(action, Place) else None
        start = shape_of(leave.origin, moved[0].base) if leave else field[moved[0].id].shape
        parts.append(say("{far}", far=Length(movement.length_of(start, moved[0].shape))))
        parts += [say("on the same order")] * bool(leave and field.phase in turn.COMMAND)
        drawings += scene.range_drawings(after, moved[0]) if not moved[1:] else ()
    if isinstance(action, Order) and action.commander in field.commanders:
        need, chances = _order_odds(field, action)
        text = say(
            "{commander} needs {need}: {percent} %",
            commander=field.name(action.commander),
            need=need,
            percent=round(100 * chances["obeyed"]),
        )
        parts.append(text)
        place, notes = field.place_of(field.commanders[action.commander]), notes + _ending(field, action.commander)
        farthest = max((field[each].shape for each in action.units), key=lambda each: each.distance_to(place))
        drawings.append(Drawing(Ink.CLEAR, (place, farthest.frame.nearest(place))))
    caption = parts[0] if parts else None
    for part in parts[1:]:
        caption = say("{first} · {second}", first=caption or "", second=part)
    return Foresight(ghosts[0] if ghosts else None, tuple(drawings), caption, tuple(ghosts[1:]), notes)


def _of_an_order(field: Field, order: Order) -> Forecast:
    commander, units = field.commanders[order.commander], [field[each] for each in order.units]
    need, chances = _order_odds(field, order)
    notes = [Note(say("Command {command}", command=field.tables.officers[commander.id].command), "WMA-115")]
    notes += [each.note for each in orders.modifiers(field, commander, units)]
    title = say("An order from {commander} needs {need} or less", commander=field.name(commander), need=need)
    return Forecast(title, _chances(_ORDER, chances), tuple(notes))


def _of_shooting(field: Field, thrown: Sequence[Blow], drives_back: bool = True) -> Iterator[Forecast]:
    for target in dict.fromkeys(each.target for each in thrown):
        own = [each for each in thrown if each.target == target]
        title = say_n(
            "{count} shot at {enemy}",
            "{count} shots at {enemy}",
            sum(each.dice for each in own),
            enemy=field.name(target),
        )
        notes = tuple(dict.fromkeys(note for each in own for note in each.notes))
        yield Forecast(title, _chances(_SHOOTING, odds.of_shooting(field, field[target], own, drives_back)), notes)


def _of_a_combat(field: Field, unit: Unit) -> Iterator[Forecast]:
    if not (ids := support.combat_of(field, unit.id)):
        return
    units, notes = field.present(ids), []
    for side in sorted(SIDES, key=lambda each: each != unit.side):
        own = [each for each in units if each.side == side]
        dice = sum(blow.dice for each in own for blow in blows.blows_of(field, each))
        bonus = sum(each.change for each in blows.steadiness(field, own))
        text = say_n("{army}: {count} die", "{army}: {count} dice", dice, army=field.side_name(side))
        notes.append(Note(say("{dice}, +{bonus} to the result", dice=text, bonus=bonus) if bonus else text, "WMA-141"))
    title = say(
        "The next round against {enemies}", enemies=field.names(each.id for each in units if each.side != unit.side)
    )
    yield Forecast(title, _chances(_ROUND, odds.of_a_round(field, ids, unit.side)), tuple(notes))


def _prospects(field: Field, units: Iterable[Unit]) -> Iterator[Forecast]:
    units = list(units)
    for unit in {support.combat_of(field, each.id): each for each in units}.values():
        yield from _of_a_combat(field, unit)
    yield from _of_shooting(field, [blow for each in units for blow in shooting.volleys(field, each)])


def of_a_piece(field: Field, piece: str) -> list[Forecast]:
    if field.agenda and field.agenda[0].topic in (Topic.LOSS, *business.MAKING_WAY):
        return []  # nothing stands yet where it will
    units, found = pieces.units_of(field, [piece]), []
    if units and units[0].side == field.active and steering.needs_an_order(field, units):
        order = Order(steering.commander_for(field, units), tuple(each.id for each in units))
        found += [] if play.check(field, field.active, order) else [_of_an_order(field, order)]
    return [*found, *_prospects(field, units)] if play.asked(field) else []


def of_an_action(field: Field, seat: str, action: Action) -> list[Forecast]:
    if play.check(field, seat, action):
        return []
    found, task = (
        [_of_an_order(field, action)] if isinstance(action, Order) else [],
        field.agenda[0] if field.agenda else None,
    )
    if task and task.order and action == Answer(Reply.YES):
        return [_of_an_order(field, task.order)]
    if task and task.topic is Topic.COMBATS and isinstance(action, Answer):
        ids = support.combat_of(field, action.unit) if action.unit else combat.waiting(field)[0]
        return list(_of_a_combat(field, next(each for each in field.present(ids) if each.side == seat)))
    if task and task.topic in (Topic.LOSS, *business.MAKING_WAY):
        return []
    if after := _after(field, action):
        moved = _moved(field, after)
        for unit in (each for each in moved if each.is_charging and not field[each.id].foes):
            replies = (Task(Topic.CHARGED, seat, (foe,), (unit.id,)) for foe in unit.foes)
            found += _of_shooting(
                after, [blow for each in replies for blow in charging.parting_shots(after, each)], False
            )
        found += _prospects(after, moved)
    return found
