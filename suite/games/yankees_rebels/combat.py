"""Reactions, fire, and what it costs."""

from collections.abc import Sequence

from suite.engine.game import Note
from suite.engine.phrases import Phrase, say, say_n, series, term
from suite.games.yankees_rebels import movement
from suite.games.yankees_rebels.dice import ARROW, CROSS, flags_for
from suite.games.yankees_rebels.field import Field
from suite.games.yankees_rebels.house import House
from suite.games.yankees_rebels.state import ELIMINATED, Step, Task


def dice_for(house: House, strength: int, cover: int) -> int:
    """YR-22, YR-23"""
    return max(strength - cover, house.limits.least_dice)


def targets(field: Field, unit: int, start: int) -> list[int]:
    """The enemy's hexes that it could fire at from there (YR-20, YR-21)."""
    held, zone = field.presence(1 - field.side(unit))
    reach = field.tables.troops[unit].range
    if reach == 1 and not zone >> start & 1:
        return []
    return [at for at in field.chart.sight(start, reach) if held >> at & 1]


def may_react(field: Field, side: int, place: int, tried: Sequence[int] = ()) -> list[int]:
    """YR-12 to YR-15: the side's units that have not acted, next to a hex that an enemy has just entered."""
    ring, at, acted = field.chart.ring[place], field.at, field.acted
    return [
        unit
        for unit in field.tables.ranks[side]
        if at[unit] >= 0 and ring >> at[unit] & 1 and not acted[unit] and unit not in tried
    ]


def try_to_react(field: Field, task: Task, unit: int) -> None:
    tables, name = field.tables, field.tables.names[unit]
    reason = say("{unit} tries to react.", unit=name)
    roll = field.dice.roll(tables.house.white.die, 1, field.seat(task.side), reason)
    if reacts := roll.faces[0] in tables.lucky_faces(task.side):
        field.acted[unit], field.reacting = True, (*field.reacting, unit)  # YR-14
    text = say("{unit} reacts, and will fire.", unit=name) if reacts else say("{unit} does not react.", unit=name)
    field.tell(text, "YR-12", field.at[unit], (roll,), is_routine=not reacts)
    field.agenda[0] = Task(Step.REACT, task.side, task.unit, done=(*task.done, unit))


def exchange(field: Field, unit: int, target: int | None) -> None:
    """The unit's fire, and that of all who reacted to it. Every die is rolled before any result applies (YR-12)."""
    volleys = [] if target is None else [_volley(field, unit, target)]
    volleys += [_volley(field, each, field.at[unit]) for each in field.reacting]
    field.reacting = ()
    field.first(*[each for _losses, retreats in volleys for each in retreats])
    field.first(*[each for losses, _retreats in volleys for each in losses])


def _volley(field: Field, unit: int, target: int) -> tuple[list[Task], list[Task]]:
    tables, side, name = field.tables, field.side(unit), field.tables.names[unit]
    seat, cover, stack, foe = (
        field.seat(side),
        field.chart.cover[target],
        field.stack(target),
        target_name(field, target),
    )
    count = dice_for(tables.house, field.strength[unit], cover)
    white = field.dice.roll(
        tables.house.white.die, count, seat, say("{unit} fires at {target}.", unit=name, target=foe)
    )
    if count > tables.house.limits.least_dice or not cover:  # YR-30: the fewest dice fit more than one strength
        field.shown[unit], field.hurt[unit] = count + cover, 0
    hits = flags_for(side, white.faces)
    reason = say("What the hits of {unit} do to {target}.", unit=name, target=foe)
    black = field.dice.roll(tables.house.black.die, hits, seat, reason)  # YR-24
    text = say_n(
        "{unit} fires at {target}: {count} hit.", "{unit} fires at {target}: {count} hits.", hits, unit=name, target=foe
    )
    notes = (cover_note(field, target),) if cover else ()
    field.tell(text, "YR-22", target, (white, black) if hits else (white,), notes, reveals=True)
    crosses, arrows = black.faces.count(CROSS), black.faces.count(ARROW)
    losses = [Task(Step.LOSS, 1 - side, number=crosses, at=target)] if crosses else []
    return losses, [Task(Step.RETREAT, 1 - side, each, arrows, field.at[unit]) for each in stack if arrows]  # YR-26


def target_name(field: Field, target: int) -> Phrase:
    return series(field.tables.names[each] for each in field.stack(target))


def cover_note(field: Field, target: int) -> Note:
    ground = field.chart.terrain[target]
    text = say_n("{ground}: {count} die fewer", "{ground}: {count} dice fewer", ground.cover, ground=term(ground.name))
    return Note(text, "YR-23")


def may_take_the_loss(field: Field, task: Task) -> list[int]:
    """YR-25"""
    stack = field.stack(task.at)
    if field.tables.options.even_losses:
        return [unit for unit in stack if unit not in task.done] or stack
    return stack


def take_a_loss(field: Field, task: Task, unit: int) -> None:
    field.agenda[:1] = [Task(Step.LOSS, task.side, -1, task.number - 1, task.at, (*task.done, unit))] * (
        task.number > 1
    )
    lose(field, unit, 1, "YR-24")


def share_losses(field: Field, task: Task) -> bool:
    """Deals out a loss if the defender has no choice, and otherwise says that he must be asked."""
    stack, takers = field.stack(task.at), may_take_the_loss(field, task)
    if len(stack) <= 1:
        del field.agenda[0]
        for unit in stack:
            lose(field, unit, task.number, "YR-24")
        return False
    is_forced = field.tables.options.even_losses and takers[0] not in task.done and task.number >= len(takers)
    if is_forced or len(takers) == 1:
        take_a_loss(field, task, takers[0])
        return False
    return True


def lose(field: Field, unit: int, count: int, rule: str) -> None:
    tables, side, place = field.tables, field.side(unit), field.at[unit]
    count, name = min(count, field.strength[unit]), tables.names[unit]
    field.strength[unit] -= count
    field.hurt[unit] += count
    field.lost[side] += count
    field.points[1 - side] += count * tables.loss_points
    if field.strength[unit]:
        text = say_n("{unit} loses {count} strength point.", "{unit} loses {count} strength points.", count, unit=name)
    else:
        text = say("{unit} is eliminated.", unit=name)
        field.points[1 - side] += tables.unit_points
        field.put(unit, ELIMINATED)
    field.tell(text, rule, place, reveals=True)


def ways_back(field: Field, task: Task) -> list[int]:
    return movement.retreats(field, task.side, field.at[task.unit], task.number, task.at)[1]


def give_ground(field: Field, task: Task) -> bool:
    """Carries out a retreat, or says that its owner must choose the way."""
    unit, ends = task.unit, list[int]()
    if field.at[unit] >= 0:
        given, ends = movement.retreats(field, task.side, field.at[unit], task.number, task.at)
        if short := task.number - given:
            name = field.tables.names[unit]
            text = say_n(
                "{unit} has no room for {count} hex of its retreat.",
                "{unit} has no room for {count} hexes of its retreat.",
                short,
                unit=name,
            )
            field.tell(text, "YR-27", field.at[unit])
            lose(field, unit, short, "YR-27")
            field.agenda[0] = Task(Step.RETREAT, task.side, unit, given, task.at)
    if field.at[unit] < 0 or not ends:
        del field.agenda[0]
    elif len(ends) == 1:
        retreat(field, unit, ends[0])
    else:
        return True
    return False


def retreat(field: Field, unit: int, to: int) -> None:
    del field.agenda[0]
    text = say("{unit} retreats to {place}.", unit=field.tables.names[unit], place=field.place_name(to))
    field.tell(text, "YR-26", to)
    field.put(unit, to)


def try_to_recover(field: Field, unit: int) -> None:
    """YR-05, YR-28. Where strengths are secret, so is whether it had anything to regain."""
    tables, side, name = field.tables, field.side(unit), field.tables.names[unit]
    roll = field.dice.roll(tables.house.white.die, 1, field.seat(side), say("{unit} tries to recover.", unit=name))
    if roll.faces[0] not in tables.lucky_faces(side):
        text = say("{unit} tries to recover, and fails.", unit=name)
    elif tables.options.secret_strengths:
        text = say("{unit} regains a strength point, if it is short of one.", unit=name)
    else:
        text = say("{unit} regains a strength point.", unit=name)
    field.tell(text, "YR-05", field.at[unit], (roll,))
    if roll.faces[0] in tables.lucky_faces(side):
        regain(field, unit, 1)


def regain(field: Field, unit: int, count: int) -> None:
    field.strength[unit] = min(field.strength[unit] + count, field.printed(unit))
    field.hurt[unit] = max(field.hurt[unit] - count, 0)
