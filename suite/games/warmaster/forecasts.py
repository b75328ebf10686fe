"""The exact odds that are shown for a piece, or for what it is about to do."""

from collections.abc import Iterable, Iterator, Sequence

from suite.engine.game import Chance, Note
from suite.engine.phrases import Phrase, say, say_n
from suite.engine.table import Forecast
from suite.games.warmaster import (
    blows,
    business,
    charging,
    combat,
    odds,
    orders,
    pieces,
    play,
    shooting,
    steering,
    support,
)
from suite.games.warmaster.actions import (
    Action,
    Answer,
    Order,
    Reply,
)
from suite.games.warmaster.field import Field
from suite.games.warmaster.foresight import moved_in, order_odds, outcome_of
from suite.games.warmaster.losses import Blow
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


def _chances(words: dict[str, Phrase], found: odds.Odds) -> list[Chance]:
    return [Chance(phrase, found[key]) for key, phrase in words.items()]


def _of_an_order(field: Field, order: Order) -> Forecast:
    commander, units = field.commanders[order.commander], [field[each] for each in order.units]
    need, chances = order_odds(field, order)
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
    if task and task.topic is Topic.AIM and isinstance(action, Answer):
        business.answer(aimed := field.copy(), task, action)
        return list(_of_a_combat(aimed, aimed[task.units[0]]))
    if task and task.topic is Topic.CHARGED and isinstance(action, Answer):
        shots = _of_shooting(field, charging.parting_shots(field, task), False)
        return [*_of_a_combat(field, field[task.units[0]]), *shots]
    if after := outcome_of(field, action):
        moved = moved_in(field, after)
        for unit in (each for each in moved if each.is_charging and not field[each.id].foes):
            replies = (Task(Topic.CHARGED, seat, (foe,), (unit.id,)) for foe in unit.foes)
            found += _of_shooting(
                after, [blow for each in replies for blow in charging.parting_shots(after, each)], False
            )
        found += _prospects(after, moved)
    return found
