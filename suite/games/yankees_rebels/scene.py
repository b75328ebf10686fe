"""The battle as the table draws it."""

from collections import Counter
from collections.abc import Iterator

from suite.engine import counters, table
from suite.engine.counters import Face, Tray
from suite.engine.phrases import Phrase, say, say_n, series
from suite.engine.plane import Point, Pose
from suite.engine.table import HEX_WIDTH, Drawing, Gauge, Ink, Mark, Scene, Spot
from suite.games.yankees_rebels import combat, command, movement, odds, play, turn, victory
from suite.games.yankees_rebels.actions import Concede, Pick
from suite.games.yankees_rebels.dice import (
    BUGLE,
    CHIT,
    DOUBLE,
    FLAGS,
    HAT,
    WHITE,
    WHITE_NAMES,
    tag_of,
)
from suite.games.yankees_rebels.field import UNKNOWN, Field
from suite.games.yankees_rebels.state import Step, Task
from suite.games.yankees_rebels.tables import NOBODY, RESERVE, SIDES, Tables

_WIDTH, _HEIGHT, _PILE = 0.8 * HEX_WIDTH, 0.64 * HEX_WIDTH, 0.84 * HEX_WIDTH
_REACTS = Mark("attack", say("It has reacted, and is about to fire"), is_alarm=True)


def turn_name(tables: Tables, number: int) -> Phrase:
    if not number:
        return say("Deployment")
    game, before = divmod(number - 1, tables.clock.turns)
    hour, turns, time = before + 1, tables.clock.turns, tables.clock.time(before + 1)
    if tables.options.is_match:
        return say("Game {game}, turn {turn} of {turns}, {time}", game=game + 1, turn=hour, turns=turns, time=time)
    return say("Turn {turn} of {turns}, {time}", turn=hour, turns=turns, time=time)


def berth(centre: Point, place: int, count: int) -> tuple[Pose, tuple[float, float]]:
    """The counters of a stack lie one below another, so that each can be read and clicked."""
    height = min(_HEIGHT, _PILE / count)
    return Pose(centre[0], round(centre[1] + height * ((count - 1) / 2 - place), 3)), (_WIDTH, height)


def guess(field: Field, unit: int) -> int | None:
    """YR-30: its strength when its dice last showed it, less what it has lost since."""
    return max(field.shown[unit] - field.hurt[unit], 1) if field.shown[unit] else None


def counter(field: Field, unit: int, is_awaited: bool = False) -> table.Piece:
    tables, each, stack = field.tables, field.tables.units[unit], field.stack(field.at[unit])
    army, strength = tables.armies[each.side], field.strength[unit]
    figure = f"{guess(field, unit) or ''}?" if strength == UNKNOWN else str(strength)
    is_firing = unit in field.reacting or any(task.step is Step.FIRE and task.unit == unit for task in field.agenda)
    tag = "" if each.corps == RESERVE else tag_of(army.corps[each.corps].name)
    return table.Piece(
        str(unit),
        field.seat(each.side),
        tables.names[unit],
        each.troop,
        army.colour,
        *berth(field.chart.points[field.at[unit]], stack.index(unit), len(stack)),
        marks=(_REACTS,) * (unit in field.reacting),
        is_awaited=is_awaited,
        is_block=True,
        counter=counters.Counter(figure, tag, field.acted[unit] and field.command is not None and not is_firing),
    )


def _to_pick(field: Field, task: Task) -> list[int]:
    if task.step is Step.REACT:
        return combat.may_react(field, task.side, field.at[task.unit], task.done)
    return combat.may_take_the_loss(field, task) if task.step is Step.LOSS else []


def _awaited(field: Field, task: Task) -> list[int]:
    match task.step:
        case Step.COMMAND:
            now = field.in_play
            ready, has_flags = command.ready(field, now), command.dice_left(field, now)[0]
            # A hat would light the whole army, and hide the corps whose chit it is.
            corps = [unit for unit in ready if has_flags and command.is_of_the_corps(field, now, unit)]
            return (corps or ready) + command.within_bugle_call(field, now)
        case Step.SHIFT:
            return [unit for unit in turn.may_shift(field, task) if movement.shifts(field, unit)]
        case Step.FIRE | Step.RETREAT:
            return [task.unit]
    return _to_pick(field, task)


def _gauge(field: Field, side: int) -> Gauge:
    army, name = field.tables.armies[side], field.tables.army_names[side]
    caption = say_n("{count} strength point lost", "{count} strength points lost", field.lost[side])
    if field.tables.options.is_match:
        name = say("{player}: {army}", player=victory.player_name(field, side), army=name)
    if field.first_game:
        caption = say(
            "First game {first}, second {second}", first=field.first_game[1 - side], second=field.points[side]
        )
    return Gauge(
        field.seat(side),
        str(name),
        army.colour,
        0,
        field.lost[side],
        0,
        caption,
        score=victory.total(field, side),
        flag=FLAGS[side],
    )


def _drawn(field: Field) -> Iterator[Face]:
    """The chit in play, and its dice."""
    if (now := field.command) is None:
        return
    chit, (flags, hats, bugles) = field.tables.chits[now.chit], command.dice_left(field, now)
    yield Face(CHIT, chit.face, chit.name)
    shifts = sum(each.number - len(each.done) for each in field.agenda if each.step is Step.SHIFT)
    own = FLAGS[now.side]
    left = Counter(
        {own: 0 if field.tables.options.whole_corps else flags, HAT: hats, BUGLE: bugles, FLAGS[1 - now.side]: shifts}
    )
    for face in sorted(now.faces, key=[own, DOUBLE, HAT, BUGLE, FLAGS[1 - now.side]].index):
        left[kind := own if face == DOUBLE else face] -= 1
        yield Face(WHITE, face, WHITE_NAMES[face], is_used=left[kind] < 0)


def _tray(field: Field) -> Tray:
    chits = [Face(CHIT, each.face, each.name) for each in field.tables.chits]
    return Tray(tuple(_drawn(field)), tuple(chits[each] for each in field.bag), tuple(chits), victory.next_count(field))


def _tallies(field: Field, task: Task) -> Iterator[Phrase]:
    if task.step is Step.READY and not field.turn:
        yield next(victory.conditions(field.tables))
        yield say("The order of battle lists the objectives, and who is still to come.")
    elif task.step is Step.COMMAND:
        now = field.in_play
        flags, hats, bugles = command.dice_left(field, now)
        if field.tables.options.whole_corps:
            if now.corps >= 0:
                yield say("All of {corps} may act.", corps=field.tables.corps_name(now.side, now.corps))
        elif flags and now.corps >= 0:
            corps = field.tables.corps_name(now.side, now.corps)
            yield say_n("Flag: {count} unit of {corps}", "Flags: {count} units of {corps}", flags, corps=corps)
        elif flags:
            yield say_n("Flag: {count} unit of any corps", "Flags: {count} units of any corps", flags)
        if hats:
            yield say_n("Hat: all in {count} hex, of any corps", "Hats: all in {count} hexes, of any corps", hats)
        if bugles:
            yield say_n(
                "Bugle: {count} unit withdraws or recovers", "Bugles: {count} units withdraw or recover", bugles
            )
    elif task.step is Step.REACT:
        yield say("A try succeeds {chance} times in 100.", chance=round(100 * odds.luck(field.tables, task.side)))
    elif task.step is Step.FIRE and field.reacting:
        yield say(
            "Firing at the same time: {units}.", units=series(field.tables.names[each] for each in field.reacting)
        )


def _drawings(field: Field, task: Task) -> Iterator[Drawing]:
    points = field.chart.points
    for objective, holder in zip(field.tables.objectives, field.holders, strict=True):
        yield Drawing(Ink.PRIZE, (points[objective.at],), flag="" if holder == NOBODY else FLAGS[holder])
    if task.step is Step.RETREAT and field.at[task.unit] >= 0:
        yield Drawing(Ink.BLOW, (points[task.at], points[field.at[task.unit]]))


def scene(field: Field) -> Scene:
    task = field.agenda[0] if field.agenda else Task(Step.TURN)
    awaited = set(_awaited(field, task))
    return Scene(
        table.hex_ground(field.tables.map),
        tuple(counter(field, unit, unit in awaited) for side in SIDES for unit in field.standing(side)),
        tuple(_drawings(field, task)),
        tuple(_gauge(field, side) for side in SIDES),
        field.turn,
        (),
        None,
        tuple(_tallies(field, task)),
        spots=tuple(Spot(field.chart.points[field.at[each]], Pick(each), str(each)) for each in _to_pick(field, task)),
        concession=None if play.check(field, task.side, Concede()) else Concede(),
        tray=_tray(field),
    )
