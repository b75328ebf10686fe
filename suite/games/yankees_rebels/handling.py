"""What the player can do with a unit at the table, and what each click would come to."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from suite.engine.game import Chance
from suite.engine.phrases import Figure, Phrase, say, say_n, term
from suite.engine.table import Drawing, Forecast, Foresight, Grip, Handling, Ink, Offer, Spot
from suite.games.yankees_rebels import combat, command, movement, odds, play, scene
from suite.games.yankees_rebels.actions import Action, Fire, Move, Pick, Recover, Withdraw
from suite.games.yankees_rebels.chart import POINT
from suite.games.yankees_rebels.field import UNKNOWN, Field
from suite.games.yankees_rebels.house import Terrain
from suite.games.yankees_rebels.state import Step

_TO_STACK = say("To join a friend, drag it onto him.")
_MOST_FORECASTS = 2


def effect_of(ground: Terrain) -> Phrase:
    if not ground.cost:
        return say("No unit may enter.")
    if ground.blocks_sight:
        return say("Cost {cost}, cover {cover}. It blocks the guns' sight.", cost=ground.cost, cover=ground.cover)
    return say("Cost {cost}, cover {cover}.", cost=ground.cost, cover=ground.cover)


def about_hex(field: Field, at: int) -> Iterator[Phrase]:
    tables, ground = field.tables, field.chart.terrain[at]
    yield say(
        "{place}: {ground}. {effect}", place=field.place_name(at), ground=term(ground.name), effect=effect_of(ground)
    )
    if at in tables.objective_at:
        (one, other), (first, second) = tables.objectives[tables.objective_at[at]].points, tables.army_names
        yield say(
            "An objective: {one} to {first}, {other} to {second}.", one=one, other=other, first=first, second=second
        )


def _strength(field: Field, unit: int) -> Phrase:
    if field.strength[unit] != UNKNOWN:
        return say("Strength {now} of {printed}", now=field.strength[unit], printed=field.printed(unit))
    if shown := field.shown[unit]:
        return say(
            "Its dice last showed a strength of {shown}. Lost since: {lost}.", shown=shown, lost=field.hurt[unit]
        )
    return say("Its dice have not yet shown its strength. Lost so far: {lost}.", lost=field.hurt[unit])


def _facts(field: Field, unit: int) -> Iterator[Phrase]:
    tables = field.tables
    each, troop = tables.units[unit], tables.troops[unit]
    yield say("{troop}, {corps}", troop=term(troop.name), corps=tables.corps_name(each.side, each.corps))
    yield _strength(field, unit)
    if troop.is_artillery:
        yield say("Move {move} or fire, at range {range}", move=troop.move, range=troop.range)
    else:
        yield say("Move {move} and fire, at range {range}", move=troop.move, range=troop.range)
    yield from about_hex(field, field.at[unit])
    if field.acted[unit] and field.command and all(task.unit != unit for task in field.agenda):
        yield say("It has acted this turn.")


def _spots(field: Field, unit: int, order: Callable[[int, int], Action], places: Iterable[int]) -> list[Spot]:
    return [Spot(field.chart.points[to], order(unit, to), is_shared=to in field.at) for to in places]


def _targets(field: Field, unit: int) -> list[Spot]:
    places = combat.targets(field, unit, field.at[unit])
    return [Spot(field.chart.points[at], Fire(unit, at), is_target=True) for at in places]


def _orders(field: Field, unit: int) -> tuple[list[Spot], list[Offer[Action]]]:
    """A bugle's hexes are lit at once only if the unit can do nothing else."""
    spots, offers = list[Spot](), list[Offer[Action]]()
    if is_ready := command.can_activate(field, field.in_play, unit):
        spots = _spots(field, unit, Move, movement.moves(field, unit)) + _targets(field, unit)
    if command.can_hear_the_bugle(field, field.in_play, unit):
        if back := _spots(field, unit, Withdraw, movement.withdrawals(field, unit)):
            offers.append(Offer(say("Withdraw"), "W", spots=tuple(back)))
        if play.may_recover(field, unit):
            offers.append(Offer(say("Recover"), "R", Recover(unit)))
        spots = spots if is_ready else back
    return spots, offers


def handling(field: Field, unit: int) -> Handling[Action]:
    facts, task = tuple(_facts(field, unit)), field.agenda[0] if field.agenda else None
    spots, offers, why = list[Spot](), list[Offer[Action]](), play.NOT_NOW
    if task is None or task.side != field.side(unit):
        return Handling(facts, why_fixed=why)
    if task.step is Step.COMMAND:
        (spots, offers), why = _orders(field, unit), play.why_idle(field, unit) or why
    elif task.step is Step.SHIFT and unit not in task.done:
        spots = _spots(field, unit, Move, movement.shifts(field, unit))
    elif task.step is Step.RETREAT and unit == task.unit:
        spots = [replace(each, is_shared=False) for each in _spots(field, unit, Move, combat.ways_back(field, task))]
    elif task.step is Step.FIRE and unit == task.unit:
        spots = _targets(field, unit)
    facts += (_TO_STACK,) * any(each.is_shared for each in spots)
    grips = (Grip.SLIDE,) * any(not each.is_target for each in spots)
    return Handling(facts, grips=grips, offers=tuple(offers), why_fixed=why, spots=tuple(spots))


def steer(field: Field, unit: int, to: int) -> Action:
    """What a drag to that hex means."""
    if field.presence(1 - field.side(unit))[0] >> to & 1:
        return Fire(unit, to)
    is_ordering = field.agenda and field.agenda[0].step is Step.COMMAND
    if is_ordering and play.why_idle(field, unit) and command.can_hear_the_bugle(field, field.in_play, unit):
        return Withdraw(unit, to)
    return Move(unit, to)


def _caption(field: Field, action: Move | Withdraw) -> Phrase:
    place, move = field.chart.names[action.to], field.tables.troops[action.unit].move
    if isinstance(action, Withdraw):
        return say("Withdraw to {place}", place=place)
    if field.agenda[0].step is Step.COMMAND and (cost := movement.reach(field, action.unit).get(action.to)):
        return say("{place}: {cost} of {move}", place=place, cost=Figure(cost / POINT), move=move)
    return say("{place}", place=place)


def foresee(field: Field, action: Action) -> Foresight:
    points = field.chart.points
    match action:
        case Move(unit, to) | Withdraw(unit, to) if field.agenda:
            start, caption = points[field.at[unit]], _caption(field, action)
            field.at[unit] = to
            return Foresight(scene.counter(field, unit), (Drawing(Ink.AIM, (start, points[to])),), caption)
        case Fire(unit, at):
            return Foresight(drawings=(Drawing(Ink.BLOW, (points[field.at[unit]], points[at])),))
    return Foresight()


def chances(field: Field, action: Action) -> list[Chance]:
    match action:
        case Fire(unit, at):
            return list(odds.forecast(field, unit, at).chances)
        case Recover(unit):
            return [Chance(say("to recover"), odds.luck(field.tables, field.side(unit)))]
        case Pick(unit) if field.agenda[0].step is Step.REACT:
            return [Chance(say("to react"), odds.luck(field.tables, field.side(unit)))]
    return []


def _fire_from(field: Field, unit: int, action: Action | None) -> list[Forecast]:
    places = [action.at] if isinstance(action, Fire) else combat.targets(field, unit, field.at[unit])
    return [odds.forecast(field, unit, at) for at in places[:_MOST_FORECASTS]]


def forecasts(field: Field, unit: int, action: Action | None) -> list[Forecast]:
    """Of the fire that is pointed at, or that the unit would have where it stands or is going."""
    task, side = field.agenda[0] if field.agenda else None, field.side(unit)
    if task is None or (action and play.check(field, task.side, action)):
        return []
    if isinstance(action, Recover):
        return [Forecast(field.tables.names[unit], chances(field, action))]
    if task.step is Step.REACT and isinstance(action, Pick):
        return [odds.forecast(field, action.unit, field.at[task.unit], is_answer=True)]
    if task.step is Step.FIRE and unit == task.unit:
        answers = [odds.forecast(field, each, field.at[unit], is_answer=True) for each in field.reacting]
        return _fire_from(field, unit, action) + answers
    if task.step is not Step.COMMAND or isinstance(action, Withdraw) or play.why_idle(field, unit):
        return []
    if not isinstance(action, Move):
        return _fire_from(field, unit, action)
    field.put(unit, action.to)
    found = [] if field.tables.troops[unit].is_artillery else _fire_from(field, unit, None)
    if watchers := combat.may_react(field, 1 - side, action.to):
        reactions = [Chance(field.tables.names[each], odds.luck(field.tables, 1 - side)) for each in watchers]
        title = say_n("{count} enemy may try to react", "{count} enemies may try to react", len(watchers))
        found.append(Forecast(title, reactions))
    return found
