"""What an action would come to, as ghosts on the table."""

import math
from collections.abc import Sequence
from dataclasses import replace

from suite.engine.game import Note, Refusal
from suite.engine.phrases import Length, Phrase, say
from suite.engine.table import Drawing, Foresight, Ink
from suite.games.warmaster import (
    aftermath,
    aside,
    business,
    charges,
    charging,
    commanders,
    commanding,
    encampment,
    movement,
    odds,
    orders,
    pieces,
    play,
    scene,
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
from suite.games.warmaster.shapes import Rect, shape_of, shifted
from suite.games.warmaster.state import Topic, Unit

_PRESSING = (Reply.PURSUE, Reply.SUPPORT, Reply.ADVANCE)


def order_odds(field: Field, order: Order) -> tuple[int, odds.Odds]:
    commander, units = field.commanders[order.commander], [field[each] for each in order.units]
    need = orders.needed(field, commander, units)
    return need, odds.of_an_order(need, orders.is_general(field, commander), orders.fears_camels(field, units))


def outcome_of(field: Field, action: Action) -> Field | None:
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


def moved_in(field: Field, after: Field | None) -> list[Unit]:
    return [each for each in after.standing() if each.stands != field[each.id].stands] if after else []


def _blocks(unit: Unit) -> Sequence[Rect]:
    return unit.shape.blocks if unit.stands else ()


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
    if isinstance(action, Answer) and action.reply is Reply.PICK and field.agenda and action.unit in field.units:
        return Foresight(drawings=tuple(Drawing(Ink.ZONE, each.points) for each in _blocks(field[action.unit])))
    if isinstance(action, Appoint):
        return Foresight(notes=_ending(field, action.commander))
    after = outcome_of(field, action)
    moved, charge = moved_in(field, after), action.charge if isinstance(action, Order) else action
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
        need, chances = order_odds(field, action)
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
