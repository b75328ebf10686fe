"""Rolling a fight or a shot, and the outcome moves that follow."""

from suite.engine.dice import Roll
from suite.engine.game import Note
from suite.engine.phrases import Phrase, Value, say, signed
from suite.games.dba import combat, contact, flight, posts, recoil, routes, shooting
from suite.games.dba.combat import Fighter
from suite.games.dba.fates import Result
from suite.games.dba.field import Field
from suite.games.dba.pushing import Loss
from suite.games.dba.shooting import Exchange
from suite.games.dba.state import Element, Sequel, Where
from suite.games.dba.terrain import BUA

Pair = tuple[Fighter, Fighter]


def _notes(field: Field, fighter: Fighter, roll: Roll) -> list[Note]:
    values: dict[str, Value] = {
        "element": field.name(fighter.element),
        "sum": roll.total + fighter.total,
        "add": signed(fighter.total),
    }
    return [Note(say("{element}: die {add} = {sum}", **values), roll=roll), *(each.note for each in fighter.factors)]


def _throw(field: Field, pair: Pair, what: Phrase, rule: str) -> tuple[Result, Result]:
    first, second = pair
    rolls = [
        field.roll(each.element.side, say("{what}: for {element}", what=what, element=field.name(each.element)))
        for each in pair
    ]
    own, other = first.total + rolls[0].total, second.total + rolls[1].total
    notes = [*_notes(field, first, rolls[0]), *_notes(field, second, rolls[1])]
    field.tell(say("{what}: {own} to {other}.", what=what, own=own, other=other), rule, first.element, notes=notes)
    return first.result(own, other), second.result(other, own)


def lose(field: Field, loss: Loss, by_storm: bool = False) -> None:
    element = field[loss.element]
    if element.where is Where.TABLE:
        field.tell(recoil.obituary(field, loss), loss.rule, element)
        field.set(element, where=Where.LOST, post="")
        if element.post:
            posts.vacated(field, element.post, by_storm)


def sharer(fighter: Fighter) -> Element | None:
    """DBA-120: the supporter that is destroyed if it is."""
    return fighter.support.giver if fighter.support and fighter.support.shares_its_fate else None


def _suffer(field: Field, loser: Fighter, result: Result, winner: Element, by_storm: bool) -> None:
    element, second = loser.element, sharer(loser)
    if result is Result.STANDS:
        return
    if result is Result.DESTROYED or element.post:
        cause = say("it falls to {enemy}", enemy=field.name(winner))
        lose(field, Loss(element.id, cause, "DBA-122" if result is Result.DESTROYED else "DBA-55"), by_storm)
        _fall_with(field, second)
    else:
        field.sequels += (
            Sequel("flee" if result is Result.FLEES else "recoil", element.id, second.id if second else ""),
        )


def _fall_with(field: Field, second: Element | None) -> None:
    if second:
        lose(field, Loss(second.id, say("it falls with the rank that it supported"), "DBA-120"))


def fight(field: Field, first: Element, second: Element) -> None:
    pair = combat.fighter(field, first, second), combat.fighter(field, second, first)
    what = say("{first} fights {second}", first=field.name(first), second=field.name(second))
    outcome = _throw(field, pair, what, "DBA-119")
    helpers = [
        [each for each in contact.flankers(field, foe) if each.id != own.id]
        for own, foe in ((first, second), (second, first))
    ]
    for each in (first, second, *helpers[0], *helpers[1]):
        field.set(each, fights=each.fights + 1)
    for fighter in pair:
        if fighter.support and contact.is_behind(fighter.support.giver, fighter.element):
            field.set(fighter.support.giver, supported=field.turn)
    if outcome == (Result.STANDS, Result.STANDS):
        field.mention(say("Both stand."), "DBA-122", first)
    for at, (loser, winner) in enumerate((pair, pair[::-1])):
        _suffer(field, loser, outcome[at], winner.element, True)
    for at, (loser, winner) in enumerate((pair, pair[::-1])):
        if outcome[at] is Result.STANDS:
            continue
        field.sequels += tuple(Sequel("recoil", each.id) for each in helpers[at])  # DBA-54
        if outcome[1 - at] is not Result.STANDS or winner.element.post:
            continue
        if loser.element.post:
            _storm(field, winner.element, loser.element.post)
        elif contact.face_touched(winner.element, loser.element):
            field.sequels += (Sequel("pursue", winner.element.id, winner.support.giver.id if winner.support else ""),)


def _storm(field: Field, winner: Element, post_id: str) -> None:
    """DBA-28: the winner enters, alone."""
    post = field.terrain.posts[post_id]
    posts.enter(field, winner, post, post.kind == BUA and field.owner(post) != winner.side)
    field.tell(
        say("{element} takes {post}.", element=field.name(winner), post=posts.name(field, post)), "DBA-28", winner
    )


def shoot(field: Field, exchange: Exchange) -> None:
    pair, volleys = shooting.fighters(field, exchange), (exchange.reply, exchange.volley)
    outcome = _throw(field, pair, shooting.title(field, exchange), "DBA-125")
    for volley in filter(None, volleys):
        field.set(volley.target, was_shot=True)
        for each in volley.shooters:
            field.set(each, has_shot=True)
    if outcome == (Result.STANDS, Result.STANDS):
        field.mention(say("No effect."), "DBA-122", pair[1].element)
    for loser, winner, result, at_it in zip(pair, pair[::-1], outcome, volleys, strict=True):
        element = loser.element
        if result is not Result.STANDS and element.id == posts.DENIZENS and winner.element.kind == "Art":
            field.set(element, side=winner.element.side)
            field.tell(say("The denizens surrender, and change sides."), "DBA-126", element)
        elif result is Result.RECOILS and at_it and at_it.is_at_rear:
            lose(field, Loss(element.id, say("it must recoil from shooting at its rear"), "DBA-62"))
        else:
            _suffer(field, loser, result, winner.element, False)


def is_a_choice(field: Field, sequel: Sequel) -> bool:
    """DBA-52: whether to pass through the friend behind."""
    element = field[sequel.element]
    if sequel.kind != "recoil" or field.options.must_pass or element.where is not Where.TABLE:
        return False
    return recoil.passage(field, element) is not None


def fall_back(field: Field, element: Element, passes: bool, second: Element | None = None) -> None:
    found, name = recoil.recoil(field, element, passes, second), field.name(element)
    pushed = [field.name(each) for each in found.moved if each.id != element.id]
    if found.passed:
        field.tell(
            say("{element} recoils through {friend}.", element=name, friend=field.name(field[found.passed])),
            "DBA-52",
            element,
        )
    else:
        notes = [Note(say("{element} is pushed back.", element=each), "DBA-52") for each in pushed]
        field.tell(say("{element} recoils.", element=name), "DBA-52", element, notes=notes)
    for loss in found.losses:
        lose(field, loss)
    field.put(*(field[each.id].at(each.pose) for each in found.moved))
    if found.destroys(element):
        _fall_with(field, second)
    elif field.terrain.rivers and not (field.options.no_backing or field.is_river_dry):  # DBA-22
        pose = field[element.id].pose
        is_wet = routes.is_front_in_river(field, pose) and not any(
            road.holds(pose.point) for road in field.terrain.roads
        )
        field.set(element, is_backing=is_wet)


def next_sequel(field: Field, passes: bool = True) -> None:
    sequel, field.sequels = field.sequels[0], field.sequels[1:]
    element, second = field[sequel.element], field.elements.get(sequel.support)
    second = second if second and second.where is Where.TABLE else None
    if element.where is not Where.TABLE:
        return
    if sequel.kind == "pursue":
        flight.pursue(field, element, second)
        return
    fall_back(field, element, passes, second)
    if sequel.kind == "flee" and field[element.id].where is Where.TABLE:
        end = flight.flight(field, field[element.id])
        if isinstance(end, Loss):
            lose(field, end)
        else:
            field.put(end.changed(is_backing=False))
            field.tell(say("{element} flees.", element=field.name(end)), "DBA-124", end)
