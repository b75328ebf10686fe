"""Who shoots at whom, and with what totals (DBA-62 to DBA-66, DBA-125)."""

from dataclasses import dataclass

from suite.engine.game import Refusal
from suite.engine.phrases import Phrase, say
from suite.games.dba import combat, contact, sight, support
from suite.games.dba.combat import Fighter
from suite.games.dba.fates import Result
from suite.games.dba.field import Field
from suite.games.dba.reasons import Factor, Why
from suite.games.dba.sight import Sighting
from suite.games.dba.state import Element
from suite.games.dba.tables import PACE, SLACK, enemy_of

MOST_SHOOTERS = 3


@dataclass(frozen=True)
class Volley:
    target: Element
    shooters: tuple[Element, ...]  # the nearest first
    is_at_rear: bool


@dataclass(frozen=True)
class Exchange:
    volley: Volley
    reply: Volley | None = None  # by its target, at its first shooter


def why_busy(field: Field, element: Element) -> Refusal | None:
    """DBA-65"""
    name = field.name(element)
    if element.is_sacking:
        return Refusal(say("{element} is sacking, so it neither shoots nor is shot at.", element=name), "DBA-65")
    if contact.is_in_combat(field, element):
        return Refusal(
            say("{element} is in close combat, so it neither shoots nor is shot at.", element=name), "DBA-65"
        )
    if not element.post and support.gives_overlap(field, element):
        return Refusal(say("{element} gives an overlap, so it neither shoots nor is shot at.", element=name), "DBA-65")
    return None


def why_silent(field: Field, shooter: Element, replies: bool = False) -> Refusal | None:
    if not field.troop(shooter).range:
        return Refusal(say("{troops} do not shoot.", troops=field.type_name(shooter)), "DBA-125")
    if shooter.has_shot:
        return Refusal(say("{element} has shot in this bound.", element=field.name(shooter)), "DBA-63")
    if shooter.kind == "Art" and shooter.moves:
        return Refusal(say("Artillery that moved in its own bound neither shoots nor replies."), "DBA-64")
    if shooter.kind == "Art" and shooter.side != field.active and not replies:
        return Refusal(say("In the enemy's bound artillery only replies."), "DBA-64")
    return why_busy(field, shooter)


def shot(
    field: Field, shooter: Element, target: Element, replies: bool = False, why: Why | None = None
) -> Sighting | None:
    """Whether the one may shoot at the other, whatever other targets it has."""
    seen = sight.sighting(field, shooter, target, why) if field.troop(shooter).range else None
    if not (seen or why):
        return None
    refusal = why_silent(field, shooter, replies) or why_busy(field, target)
    if not refusal and target.was_shot:
        refusal = Refusal(say("{element} has been shot at in this bound.", element=field.name(target)), "DBA-63")
    if why and refusal:
        why.note(refusal.reason, refusal.rule)
    elif why and seen and seen.is_at_rear:
        why.note(say("The shot comes at its rear, so a recoil would destroy it."), "DBA-62")
    return None if refusal else seen


def _about(field: Field, shooter: Element) -> list[Element]:
    """The enemies that might be in range."""
    side = enemy_of(shooter.side)
    if shooter.post:
        return field.present(side)
    reach = field.troop(shooter).range * PACE + SLACK
    posts = (
        each.id for each in field.terrain.posts.values() if each.is_near(shooter.box.centre, reach + shooter.box.radius)
    )
    return field.near(shooter.box, reach, side=side) + [
        each for each in map(field.occupant, posts) if each and each.side == side
    ]


def targets(field: Field, shooter: Element) -> list[tuple[Element, Sighting]]:
    """DBA-66: those that it may choose from, the nearest first."""
    found: list[tuple[Element, Sighting]] | None = field.memo.get(("targets", shooter.id, shooter.pose))
    if found is None:
        enemies = [] if shooter.has_shot or not field.troop(shooter).range else _about(field, shooter)
        enemies = enemies if enemies and not why_silent(field, shooter) else []
        found = [(each, seen) for each in enemies if (seen := shot(field, shooter, each))]
        found = [each for each in found if shot(field, each[0], shooter, True)] or found
        found.sort(key=lambda each: round(each[1].distance, 2))
        field.memo["targets", shooter.id, shooter.pose] = found
    return found


def shooters(field: Field, side: str | None = None) -> list[Element]:
    found: list[Element] | None = field.memo.get("shooters")
    if found is None:
        troops = field.house.by_code
        found = field.memo["shooters"] = [e for e in field.present() if troops[e.code].range and targets(field, e)]
    return [each for each in found if side in (None, each.side)]


def _volley(target: Element, aimed: list[tuple[Element, Sighting]]) -> Volley:
    aimed = sorted(aimed, key=lambda each: round(each[1].distance, 2))[:MOST_SHOOTERS]
    return Volley(target, tuple(each for each, _seen in aimed), all(seen.is_at_rear for _each, seen in aimed))


def exchanges(field: Field) -> list[Exchange]:
    """Those still to be shot in this bound, the active side's first. A shooter with no order takes its nearest."""
    aimed: dict[str, list[tuple[Element, Sighting]]] = {}
    for shooter in sorted(shooters(field), key=lambda each: each.side != field.active):
        options = targets(field, shooter)
        target, seen = next((each for each in options if each[0].id == shooter.target), options[0])
        aimed.setdefault(target.id, []).append((shooter, seen))
    found, told = [], set[str]()
    for target_id, shots in aimed.items():
        if target_id in told:
            continue
        volley, reply = _volley(field[target_id], shots), None
        first = volley.shooters[0]
        if back := shot(field, volley.target, first, True):  # DBA-63
            helpers = [each for each in aimed.get(first.id, ()) if each[0].id != target_id][: MOST_SHOOTERS - 1]
            is_at_rear = back.is_at_rear and all(seen.is_at_rear for _each, seen in helpers)
            reply = Volley(first, (volley.target, *(each for each, _seen in helpers)), is_at_rear)
            told.add(first.id)
        found.append(Exchange(volley, reply))
    return found


def _fighter(field: Field, element: Element, opponent: Element, at_it: Volley | None) -> Fighter:
    factors = [combat.own_factor(field, element, opponent, True)]
    if at_it is None:  # DBA-125: one that is not shot at comes to no harm
        return Fighter(element, tuple(factors), Result.STANDS, Result.STANDS)
    factors += combat.steadiness(field, element)
    factors += [
        Factor(say("Also shot at by {element}", element=field.name(each)), -1, "DBA-125") for each in at_it.shooters[1:]
    ]
    return Fighter(element, tuple(factors), *combat.results(field, element, opponent, True))


def fighters(field: Field, exchange: Exchange) -> tuple[Fighter, Fighter]:
    """The nearest shooter, and its target."""
    shooter, target = exchange.volley.shooters[0], exchange.volley.target
    return _fighter(field, shooter, target, exchange.reply), _fighter(field, target, shooter, exchange.volley)


def title(field: Field, exchange: Exchange) -> Phrase:
    names = {"first": field.name(exchange.volley.shooters[0]), "second": field.name(exchange.volley.target)}
    return (
        say("{first} and {second} exchange shots", **names)
        if exchange.reply
        else say("{first} shoots at {second}", **names)
    )
