"""The battle as the table draws it."""

from suite.engine.phrases import Phrase, say, say_n, series
from suite.engine.plane import nearest_on
from suite.engine.table import Drawing, Gauge, Ink, Mark, Piece, Scene
from suite.games.dba import (
    array,
    camps,
    combat,
    contact,
    further,
    limits,
    movement,
    posts,
    prompts,
    shooting,
    victory,
    zones,
)
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field
from suite.games.dba.groups import JOIN, Body
from suite.games.dba.state import Element, Face, Phase, Where
from suite.games.dba.tables import BW, SOUTH, SYMBOL_OF
from suite.games.dba.turn import PHASES

_GENERAL = Mark("star", say("The general"), is_worn=True)
_SACKING = Mark("disorder", say("Sacking, until its side rolls 5 or 6 for PIPs"), is_alarm=True)
_BACKING = Mark("flight", say("Backing out of the river"), is_alarm=True)


def piece(field: Field, element: Element, is_awaited: bool = False) -> Piece:
    marks = (_GENERAL,) * element.is_general + (_SACKING,) * element.is_sacking + (_BACKING,) * element.is_backing
    colour, symbol = field.tables.army(element.side).colour, SYMBOL_OF[element.code]
    base = BW, element.depth
    return Piece(
        element.id,
        element.side,
        field.name(element),
        symbol,
        colour,
        element.pose,
        base,
        marks=marks,
        is_awaited=is_awaited,
    )


def frame(field: Field, body: Body) -> Piece:
    first, count = body.members[0], len(body.members)
    name = say("A column of {count}", count=count) if body.is_column else say("A group of {count}", count=count)
    base = body.frame.width, sum(each.depth for each in body.members) if body.is_column else body.frame.depth
    return Piece(
        body.id, first.side, name, SYMBOL_OF[first.code], field.tables.army(first.side).colour, body.frame.pose, base
    )


def may_move(field: Field, element: Element) -> bool:
    if limits.why_still(field, element):
        return False
    if field.underway and element.id in field.underway.piece.split(JOIN):
        move = field.underway
        if move.is_on_road or all(far < most - 0.2 for far, most in zip(move.used, move.limits, strict=True)):
            return True
    return field.pips > 0 and (not element.moves or further.might_move_again(field, element))


def _awaited(field: Field, seat: str | None) -> list[str]:
    topic = prompts.topic(field)
    if seat is None or topic == prompts.GIVE_WAY:
        return [each.element for each in field.sequels[:1]]
    if topic == prompts.LANDING:
        return [each.id for each in field.elements.values() if each.where is Where.AFLOAT and each.side == seat]
    match field.phase:
        case Phase.CAMPS:
            return [camps.followers_of(seat)]
        case Phase.MOVEMENT:
            return [each.id for each in field.present(seat) if may_move(field, each)]
        case Phase.SHOOTING:
            shooters = shooting.shooters(field, seat)
            return [each.id for each in shooters if seat == field.active or len(shooting.targets(field, each)) > 1]
        case Phase.COMBAT:
            return [own.id for own, _enemy in combat.fights(field)]
        case _:
            return []


def shot_arrow(field: Field, shooter: Element, target: Element) -> Drawing:
    return Drawing(Ink.SHOT, (shooter.pose.point, nearest_on(field.outline(target), shooter.pose.point)))


def shot_arrows(field: Field) -> list[Drawing]:
    volleys = [volley for each in shooting.exchanges(field) for volley in (each.volley, each.reply) if volley]
    return [shot_arrow(field, shooter, volley.target) for volley in volleys for shooter in volley.shooters]


def zone_drawing(element: Element) -> Drawing:
    return Drawing(Ink.ZONE, zones.square(element).corners)


def _gauge(field: Field, side: str) -> Gauge:
    army, lost, most = field.tables.army(side), victory.losses(field, side), field.tables.breaks_at(side)
    caption = say("{lost} lost; beaten at {most}, or with its general", lost=lost, most=most)
    if victory.has_lost_its_general(field, side):
        caption = say("{lost} lost, the general among them", lost=lost)
    return Gauge(side, army.name, army.colour, 0 if side == SOUTH else 180, lost, most, caption)


def scene(field: Field) -> Scene:
    seat, tables = prompts.asked(field), field.tables
    awaited = _awaited(field, seat)
    shown = [each for each in field.elements.values() if each.where in (Where.TABLE, Where.AFLOAT)]
    drawings = [Drawing(Ink.REACH, array.zone(field, seat))] if seat and field.phase is Phase.DEPLOYMENT else []
    drawings += shot_arrows(field) if field.phase is Phase.SHOOTING else []
    for each in field.standing() if field.turn else ():
        hit = contact.contacts(field).get(each.id)
        is_mirrored = hit and hit[1] is Face.FRONT and each.side != SOUTH
        if contact.is_engaged(field, each) and not is_mirrored:
            drawings.append(Drawing(Ink.CLASH, (each.pose.point,)))
    tallies = [say_n("{count} PIP left", "{count} PIPs left", field.pips)] if field.phase is Phase.MOVEMENT else []
    tallies += [movement.river_state(field)] if field.river else []
    return Scene(
        tables.ground,
        tuple(piece(field, each, each.id in awaited) for each in shown),
        tuple(drawings),
        tuple(_gauge(field, army.side) for army in tables.armies),
        field.turn,
        tuple(PHASES.values()),
        list(PHASES).index(field.phase) if field.phase in PHASES else None,
        tuple(tallies),
    )


def facts(field: Field, element: Element) -> tuple[Phrase, ...]:
    troop = field.troop(element)
    found = [
        say(
            "{code}: +{foot} against foot, +{horse} against mounted",
            code=field.type_name(element) if element.kind == FOLK else element.code,
            foot=troop.foot,
            horse=troop.horse,
        )
    ]
    if element.kind != FOLK:
        text = say(
            "Moves {good} paces, {bad} in bad going and {road} by road", good=troop.good, bad=troop.bad, road=troop.road
        )
        found.append(text)
    found += [say("Shoots {range} paces", range=troop.range)] if troop.range else []
    if element.where is Where.AFLOAT:
        return (*found, say("Waits to land in its first bound"))
    if element.post:
        found.append(say("In {post}", post=posts.name(field, field.terrain.posts[element.post])))
    elif field.is_in_bad_going(element):
        found.append(say("In bad going"))
    if (
        enemies := contact.assailants(field, element)
        if element.post
        else list(contact.attackers(field, element).values())
    ):
        found.append(say("In combat with {enemies}", enemies=series(map(field.name, enemies))))
    elif not element.post and (owners := zones.holders(field, element)):
        found.append(say("In the zone of {enemies}", enemies=series(map(field.name, owners))))
    return tuple(found)
