"""Whether and how each action is carried out."""

from suite.engine.game import Refusal
from suite.engine.phrases import say
from suite.engine.text import N_
from suite.games.dba import (
    array,
    camps,
    combat,
    deployment,
    groups,
    landing,
    movement,
    opening,
    posts,
    prompts,
    resolving,
    shooting,
)
from suite.games.dba.actions import (
    Action,
    Aim,
    Deploy,
    DeployAll,
    Dismount,
    Done,
    Embark,
    Enter,
    FormColumn,
    GiveWay,
    Land,
    Lay,
    LayAny,
    March,
    Move,
    Pitch,
    Prefer,
    Resolve,
    Revolt,
    Swap,
)
from suite.games.dba.fates import FOLK
from suite.games.dba.field import Field
from suite.games.dba.shooting import Exchange
from suite.games.dba.state import Element, Phase, Where

_TAKES: dict[str, tuple[type, ...]] = {
    Phase.AGGRESSION: (Done,),
    Phase.TERRAIN: (Lay, LayAny, Done),
    Phase.EDGE: (Prefer,),
    Phase.CAMPS: (Pitch, Done),
    Phase.DEPLOYMENT: (Deploy, DeployAll, Enter, Embark, Done),
    Phase.SWAPS: (Swap, Done),
    Phase.MOVEMENT: (Move, March, FormColumn, Enter, Dismount, Revolt, Done),
    Phase.SHOOTING: (Aim, Resolve, Done),
    Phase.COMBAT: (Resolve, Done),
    prompts.LANDING: (Land, Done),
    prompts.GIVE_WAY: (GiveWay,),
}
_READY = N_("{army}: ready.")
_ENDINGS = {
    Phase.AGGRESSION: N_("The armies roll for aggression."),
    Phase.TERRAIN: N_("The agreed table is kept by {army}."),
    Phase.CAMPS: N_("{army}: the camp is settled."),
    Phase.MOVEMENT: N_("{army}: no more moves."),
    Phase.SHOOTING: N_("{army}: the targets are chosen."),
    Phase.COMBAT: N_("The fights are taken in turn."),
}
_FOR_GROUPS = Deploy, Move, March, FormColumn, Dismount
_PLAIN = str, int, type(None)
_FARTHEST = 10_000


def _is_finite(value: object) -> bool:
    if isinstance(value, float):
        return abs(value) <= _FARTHEST  # which no NaN is
    if isinstance(value, tuple):
        return all(map(_is_finite, value))
    return isinstance(value, _PLAIN) or all(map(_is_finite, vars(value).values()))


def why_not_now(field: Field, seat: str, action: Action) -> Refusal | None:
    """All but the action's own rules: the turn, the phase, and whose piece it is."""
    if prompts.asked(field) != seat:
        return Refusal(say("It is not your turn."), "DBA-111")
    if not isinstance(action, _TAKES[topic := prompts.topic(field)]):
        if topic == prompts.LANDING:
            return Refusal(say("Those that wait offshore must land first."), "DBA-24")
        return Refusal(say("That is not done in this phase."), "DBA-111")
    if not (isinstance(action, Done) or _is_finite(action)):
        return Refusal(say("That is not a place on the table."), "DBA-111")
    if (piece := getattr(action, "piece", None)) is not None:
        members = groups.members_of(field, piece)
        is_one = len(members) == 1 or isinstance(action, _FOR_GROUPS)
        is_own = isinstance(action, Resolve) or all(each.side == seat and each.kind != FOLK for each in members)
        if not (members and is_one and is_own) or any(each.where in (Where.LOST, Where.RESERVE) for each in members):
            return Refusal(say("That is not one of your elements."), "DBA-111")
    return None


def fight_of(field: Field, piece: str) -> tuple[Element, Element] | None:
    return next((pair for pair in combat.fights(field) if piece in (pair[0].id, pair[1].id)), None)


def exchange_of(field: Field, piece: str) -> Exchange | None:
    """The one in which it shoots, or else is shot at."""
    found = shooting.exchanges(field)
    for each in found:
        if any(shooter.id == piece for volley in (each.volley, each.reply) if volley for shooter in volley.shooters):
            return each
    return next((each for each in found if each.volley.target.id == piece), None)


def _check_done(field: Field, seat: str) -> Refusal | None:
    if field.phase is Phase.TERRAIN and not field.tables.is_agreed:
        return Refusal(say("The terrain must be laid first."), "DBA-106")
    if prompts.topic(field) == prompts.LANDING and landing.beaches(field, seat):
        return Refusal(say("Those that wait offshore must land first."), "DBA-24")
    return None


def _check_aim(field: Field, aim: Aim) -> Refusal | None:
    shooter = field[aim.piece]
    if aim.target in [each.id for each, _seen in shooting.targets(field, shooter)]:
        return None
    target = field.elements.get(aim.target)
    if target and target.side != shooter.side and target.where is Where.TABLE and shooting.shot(field, shooter, target):
        return Refusal(say("It must shoot at an enemy that can shoot back."), "DBA-66")
    return shooting.why_silent(field, shooter) or Refusal(say("That is not in its arc, range and sight."), "DBA-61")


def check(field: Field, seat: str, action: Action) -> Refusal | None:
    if refusal := why_not_now(field, seat, action):
        return refusal
    match action:
        case Enter() if field.phase is Phase.DEPLOYMENT:
            return deployment.check_garrison(field, action)
        case Move() | March() | FormColumn() | Enter() | Dismount():
            return movement.plan(field, action).refusal
        case Done():
            return _check_done(field, seat)
        case Lay():
            return opening.check_ground(field, action.ground)
        case Prefer() if action.edge not in opening.edges_to_prefer(field):
            return Refusal(say("The invader may not prefer one of the two edges nearest to a BUA."), "DBA-107")
        case Pitch():
            return camps.check_camp(field, seat, action.x)
        case Deploy():
            return deployment.check(field, action)
        case Embark():
            return landing.check_embarking(field, field[action.piece])
        case Swap():
            return deployment.check_swap(field, action)
        case Land():
            return landing.check(field, seat, action.near)
        case Revolt() if not posts.can_revolt(field, seat):
            return Refusal(say("It takes 6 PIPs, and denizens who have surrendered and have no garrison."), "DBA-126")
        case Aim():
            return _check_aim(field, action)
        case Resolve():
            due = fight_of(field, action.piece) if field.phase is Phase.COMBAT else exchange_of(field, action.piece)
            is_allowed = due and seat == field.active
            return (
                None if is_allowed else Refusal(say("The side whose bound it is picks from what is left."), "DBA-111")
            )
        case GiveWay() if action.piece != field.sequels[0].element:
            return Refusal(say("That is not the element that recoils."), "DBA-52")
        case _:
            return None


def _finish(field: Field, seat: str) -> None:
    ending = _ENDINGS.get(field.phase, _READY)
    field.mention(say(ending, army=field.army_name(seat)), "")
    field.waiting = field.waiting[1:]
    if field.waiting and field.phase is Phase.CAMPS:
        camps.pitch_anywhere(field, field.waiting[0])
    elif field.waiting and field.phase is Phase.DEPLOYMENT:
        array.draw_up(field, field.waiting[0])


def perform(field: Field, seat: str, action: Action) -> None:
    match action:
        case Enter() if field.phase is Phase.DEPLOYMENT:
            deployment.garrison(field, action)
        case Move() | March() | FormColumn() | Enter() | Dismount():
            movement.make(field, action)
        case Done() if prompts.topic(field) == prompts.LANDING:
            landing.land(field, seat, None)
        case Done():
            _finish(field, seat)
        case Lay():
            opening.lay(field, action.ground)
        case LayAny():
            opening.lay(field, opening.generated(field, field.seed if action.seed is None else action.seed))
        case Prefer():
            opening.roll_for_the_edge(field, action.edge)
        case Pitch():
            camps.pitch(field, seat, action.x)
            field.mention(camps.camp_news(field, seat, action.x), "DBA-108")
        case Deploy():
            deployment.deploy(field, action)
        case DeployAll():
            array.draw_up(field, seat)
            field.mention(say("{army}: drawn up afresh.", army=field.army_name(seat)), "DBA-109")
        case Embark():
            landing.embark(field, field[action.piece])
        case Swap():
            deployment.swap(field, action)
        case Land():
            landing.land(field, seat, action.near)
        case Revolt():
            field.pips -= posts.REVOLT
            field.tell(
                say("The denizens return to their own side."), "DBA-126", field.set(field[posts.DENIZENS], side=seat)
            )
        case Aim():
            shooter = field.set(field[action.piece], target=action.target)
            names = {"element": field.name(shooter), "enemy": field.name(field[action.target])}
            field.mention(say("{element} aims at {enemy}.", **names), "DBA-66", shooter)
        case Resolve():
            chosen = field[action.piece]
            field.mention(say("{element} is taken next.", element=field.name(chosen)), "DBA-111", chosen)
            if field.phase is Phase.COMBAT and (pair := fight_of(field, action.piece)):
                resolving.fight(field, *pair)
            elif exchange := exchange_of(field, action.piece):
                resolving.shoot(field, exchange)
        case GiveWay():
            resolving.next_sequel(field, action.passes)
