"""The battle as the table draws it."""

import math

from suite.engine.phrases import Figure, Length, Phrase, say, say_n, series
from suite.engine.plane import Point, Pose, nearest_on
from suite.engine.table import Drawing, Gauge, Ink, Mark, Piece, Scene
from suite.games.magna_acies import deployment, movement, orders, play, shooting, victory
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Commander, Formation, Order, Phase
from suite.games.magna_acies.tables import EXHAUSTED_AT, FRONTAGE, OBLIQUE, SEGMENTS, SIDES, SOUTH, Tables
from suite.games.magna_acies.turn import PHASES

_TOKEN = 3.0  # cm across


def turn_name(tables: Tables, turn: int) -> Phrase:
    if not turn:
        return say("Deployment")
    return say(
        "Segment {segment} of {last}: {army}",
        segment=(turn + 1) // 2,
        last=SEGMENTS,
        army=tables.army(SIDES[(turn - 1) % 2]).name,
    )


def _marks(field: Field, formation: Formation) -> tuple[Mark, ...]:
    order = orders.ORDER_NAMES[formation.order]
    if formation.order is Order.ATTACK:
        order = say("Attack {enemy}", enemy=field.name(field[formation.target]))
    elif formation.recalled:
        order = say("In flight, and being recalled")
    is_fighting = formation.order is Order.FIGHTING  # which is marked where the two meet
    marks = [] if is_fighting else [Mark(formation.order.value, order, is_alarm=formation.order is Order.FLIGHT)]
    if formation.damage:
        meaning = say(
            "Damage {damage}; a base goes at {morale}", damage=formation.damage, morale=field.troop(formation).morale
        )
        marks.append(Mark("damage", meaning, str(formation.damage)))
    if formation.fatigue:
        meaning = say(
            "Fatigue {fatigue}; it fights disordered at {limit}", fatigue=formation.fatigue, limit=EXHAUSTED_AT
        )
        marks.append(Mark("fatigue", meaning, str(formation.fatigue), formation.fatigue >= EXHAUSTED_AT))
    if formation.disordered and formation.order is not Order.FLIGHT:
        marks.append(Mark("disorder", say("Disordered"), is_alarm=True))
    return tuple(marks)


def formation_piece(field: Field, formation: Formation, is_awaited: bool = False) -> Piece:
    return Piece(
        formation.id,
        formation.side,
        say("{formation}", formation=field.name(formation)),
        field.troop(formation).symbol,
        field.tables.army(formation.side).colour,
        formation.pose,
        (FRONTAGE, formation.rank_depth),
        formation.bases,
        formation.files,
        _marks(field, formation),
        is_awaited=is_awaited,
    )


def commander_piece(field: Field, commander: Commander) -> Piece:
    place = commander.place
    if commander.attached:  # side by side, if two have joined it
        host, company = field[commander.attached], field.attached_to(commander.attached)
        place = host.pose.world((company.index(commander) - (len(company) - 1) / 2) * _TOKEN, -host.box.depth / 2)
    is_chief = not field.tables.officers[commander.id].name
    size = _TOKEN if is_chief else _TOKEN * 0.8
    left = say_n("{count} order left", "{count} orders left", commander.orders)
    marks = (Mark("orders", left, str(commander.orders)),) if commander.orders else ()
    colour = field.tables.army(commander.side).colour
    return Piece(
        commander.id,
        commander.side,
        field.title(commander),
        "standard",
        colour,
        Pose(*place),
        (size, size),
        marks=marks,
        is_token=True,
    )


def _is_awaited(field: Field, formation: Formation) -> bool:
    if field.phase is Phase.MOVEMENT:
        return movement.why_still(field, formation) is None
    return field.phase is Phase.SHOOTING and len(shooting.volleys(field, formation)) > 1


def arrow(ink: Ink, source: Formation, target: Formation) -> Drawing:
    return Drawing(ink, (source.pose.point, nearest_on(target.box.corners, source.pose.point)))


def _fan(pose: Pose, width: float, reach: float, half_arc: float) -> tuple[Point, ...]:
    """All that is within reach of a front of that width, out to that angle on either side."""
    angles = [math.radians(half_arc * step / 12) for step in range(13)]
    right = [(width / 2, 0.0)] + [
        (width / 2 + reach * math.sin(angle), reach * math.cos(angle)) for angle in reversed(angles)
    ]
    return tuple(pose.world(across, ahead) for across, ahead in right + [(-x, y) for x, y in reversed(right)])


def range_drawing(field: Field, formation: Formation) -> list[Drawing]:
    reach, width = field.troop(formation).range, formation.box.width - FRONTAGE
    centres = Pose(*formation.pose.world(0, -formation.rank_depth / 2), formation.pose.facing)
    return [Drawing(Ink.RANGE, _fan(centres, width, reach, shooting.half_arc(field, formation)))] if reach else []


def reach_drawing(formation: Formation, distance: float) -> Drawing:
    return Drawing(Ink.REACH, _fan(formation.pose, formation.box.width, distance, OBLIQUE))


def circle(centre: Point, radius: float) -> Drawing:
    return Drawing(Ink.REACH, tuple(Pose(*centre, step * 5).world(0, radius) for step in range(72)))


def scene(field: Field) -> Scene:
    asked, tables = play.prompt(field), field.tables
    acting = asked.seat if asked and asked.topic != "pursue" else ""
    pieces = [
        formation_piece(
            field,
            each,
            (each.side == acting and _is_awaited(field, each)) or (asked is not None and asked.about == each.id),
        )
        for each in field.standing()
    ]
    pieces += [commander_piece(field, each) for each in field.commanders.values() if each.alive]
    drawings = [
        arrow(Ink.AIM if each.order is Order.ATTACK else Ink.SHOT, each, field[each.target])
        for each in field.standing()
        if each.target and field[each.target].bases
    ]
    for fight in field.contacts:
        # Losses can narrow two fronts until they no longer touch, so the mark goes between them.
        far = nearest_on(field[fight.defender].box.corners, field[fight.attacker].pose.point)
        near = nearest_on(field[fight.attacker].box.corners, far)
        drawings.append(Drawing(Ink.CLASH, (((near[0] + far[0]) / 2, (near[1] + far[1]) / 2),)))
    if field.phase is Phase.DEPLOYMENT and acting:
        west, south, east, north = deployment.zone(tables, acting)
        drawings.insert(0, Drawing(Ink.REACH, ((west, south), (east, south), (east, north), (west, north))))
    lost, gauges = victory.points_lost(field), []
    for army in tables.armies:
        gone, half = float(lost[army.side]), float(tables.breaks_at[army.side])
        caption = say("{lost} points lost; breaks at {half}", lost=Figure(gone), half=Figure(half))
        gauges.append(Gauge(army.side, army.name, army.colour, 0 if army.side == SOUTH else 180, gone, half, caption))
    tallies = tuple(
        say_n(
            "{commander}: {count} order left",
            "{commander}: {count} orders left",
            each.orders,
            commander=field.title(each),
        )
        for each in field.commanders.values()
        if field.phase is Phase.ORDERS and each.side == field.active and each.alive
    )
    phase = list(PHASES).index(field.phase) if field.phase in PHASES else None
    return Scene(
        tables.ground, tuple(pieces), tuple(drawings), tuple(gauges), field.turn, tuple(PHASES.values()), phase, tallies
    )


def facts(field: Field, formation: Formation) -> tuple[Phrase, ...]:
    troop, muster = field.troop(formation), field.tables.musters[formation.id]
    found = [
        say("{bases} of {start} bases, {files} wide", bases=formation.bases, start=muster.bases, files=formation.files),
        say(
            "Combat {combat}, Morale {morale}, Resistance {resistance}, move {move}",
            combat=troop.combat,
            morale=troop.morale,
            resistance=troop.resistance,
            move=Length(troop.move),
        ),
    ]
    if enemies := [field.name(field[fight.other(formation.id)]) for fight in field.contacts_of(formation.id)]:
        found.insert(0, say("In combat with {enemies}", enemies=series(enemies)))
    if leader := field.tables.officers[muster.commander].name:
        found.append(say("In the command of {commander}", commander=leader))
    if troop.range:
        found.append(say("Shooting {shooting}, range {range}", shooting=troop.shooting, range=Length(troop.range)))
    if formation.order is Order.MOVE and not formation.disordered:
        found.append(say("On the move, it counts as disordered if attacked or shot at"))
    return tuple(found)
