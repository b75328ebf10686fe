"""What an action would come to: its ghosts and its cost, and then its odds."""

from collections.abc import Sequence

from suite.engine.game import Note
from suite.engine.phrases import Phrase, say, say_n, series
from suite.engine.plane import Pose
from suite.engine.table import Drawing, Forecast, Foresight, Ink
from suite.games.dba import (
    camps,
    contact,
    deployment,
    facing,
    groups,
    landing,
    movement,
    odds,
    play,
    posts,
    recoil,
    scene,
    shooting,
    sight,
    tracing,
)
from suite.games.dba.actions import (
    Action,
    Aim,
    Deploy,
    Dismount,
    Enter,
    FormColumn,
    GiveWay,
    Land,
    Manoeuvre,
    March,
    Move,
    Pitch,
    Swap,
)
from suite.games.dba.field import Field
from suite.games.dba.groups import Body
from suite.games.dba.movement import Plan
from suite.games.dba.reasons import Why, paces, total
from suite.games.dba.state import Element, Phase, Where


def _ghosts(
    field: Field,
    elements: Sequence[Element],
    caption: Phrase | None = None,
    drawings: Sequence[Drawing] = (),
    notes: Sequence[Note] = (),
) -> Foresight:
    pieces = tuple(scene.piece(field, each) for each in elements)
    return Foresight(pieces[0] if pieces else None, tuple(drawings), caption, pieces[1:], tuple(notes))


def _caption(field: Field, found: Plan) -> Phrase | None:
    if found.underway is None:
        return None
    used = paces(max(found.underway.used))
    cost = say_n("{count} PIP", "{count} PIPs", total(found.costs)) if found.costs else say("the same move")
    if found.met.enemies and not found.refusal:
        enemies = series(dict.fromkeys(map(field.name, found.met.enemies)))
        return say("{cost}: {used}, into contact with {enemies}", cost=cost, used=used, enemies=enemies)
    return say("{cost}: {used}, {left} left", cost=cost, used=used, left=paces(found.left))


def _of_a_move(field: Field, action: Manoeuvre) -> Foresight:
    found, body = movement.plan(field, action), groups.body_of(field, action.piece)
    legs = found.legs
    if (
        not legs
        and isinstance(body, Body)
        and isinstance(action, Move | March)
        and abs(getattr(action, "wheel", 0)) <= 180
    ):
        legs = (
            next(tracing.tracings(field, body, action)) if isinstance(action, March) or len(body.members) == 1 else ()
        )
    after = [leg.after for leg in legs]
    if isinstance(action, Enter) and after:
        after = [after[0].at(posts.seat(field.terrain.posts[action.post], after[0]))]
    drawings = [Drawing(Ink.RANGE, sight.arc(field, each)) for each in after if field.troop(each).range]
    notes = [each.note for each in found.costs]
    if found.tests_river:
        notes.append(Note(say("It will test the river, which may cut the move short."), "DBA-23"))
    if any(leg.is_unmeasured for leg in legs) and found.costs:
        notes.append(Note(say("This move may exceed its paces."), "DBA-45"))
    return _ghosts(field, [*after, *filter(None, [found.met.conforms])], _caption(field, found), drawings, notes)


def foresee(field: Field, seat: str, action: Action) -> Foresight:
    if play.why_not_now(field, seat, action):
        return Foresight()
    match action:
        case Enter() if field.phase is Phase.DEPLOYMENT and action.post in field.terrain.posts:
            element, post = field[action.piece], field.terrain.posts[action.post]
            return _ghosts(
                field, [element.at(posts.seat(post, element))], say("Garrison {post}", post=posts.name(field, post))
            )
        case Move() | March() | FormColumn() | Enter() | Dismount():
            return _of_a_move(field, action)
        case Deploy() if isinstance(body := groups.body_of(field, action.piece), Body):
            return _ghosts(field, deployment.deployed(body, action.to))
        case Pitch() if action.x is not None:
            site = camps.camp_site(field, seat, action.x)
            folk = field.elements.get(camps.followers_of(seat))
            middle = Pose(action.x, (site[0][1] + site[2][1]) / 2, folk.pose.facing if folk else 0)
            ghosts = [folk.at(contact.offset(middle, 0, folk.depth / 2))] if folk else []
            return _ghosts(field, ghosts, drawings=[Drawing(Ink.REACH, site)])
        case Swap() if action.other in field.elements and action.other != action.piece:
            return _ghosts(field, deployment.swapped(field, action))
        case Land():
            return _ghosts(field, landing.landed(field, seat, action.near), say("1 PIP"))
        case Aim() if action.target in field.elements and field[action.target].where is Where.TABLE:
            shooting.shot(field, field[action.piece], field[action.target], why=(why := Why()))
            return Foresight(drawings=tuple(why.drawings), notes=tuple(why.notes))
        case GiveWay():
            found = recoil.recoil(field, field[action.piece], action.passes, why=(why := Why()))
            return _ghosts(field, found.moved, drawings=why.drawings, notes=why.notes)
        case _:
            return Foresight()


def forecasts(field: Field, seat: str, piece: str, action: Action | None) -> list[Forecast]:
    """As if movement ended there."""
    members = groups.members_of(field, piece)
    if not members or field.phase not in (Phase.MOVEMENT, Phase.SHOOTING, Phase.COMBAT) or field.sequels:
        return []
    if action is not None and play.check(field, seat, action):
        return []
    if isinstance(action, Manoeuvre):
        movement.place(field, action, movement.plan(field, action))
    elif isinstance(action, Aim):
        play.perform(field, seat, action)
    if field.phase is Phase.MOVEMENT:
        facing.turn_to_face(field)
    return odds.involving(field, [each.id for each in members])
