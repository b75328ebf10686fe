"""The combat phase (MA-40 to MA-47, MA-49)."""

from collections import Counter
from dataclasses import dataclass

from suite.engine.game import Note
from suite.engine.phrases import Length, say, say_n
from suite.engine.plane import direction
from suite.games.magna_acies import contact, ground, morale, paths
from suite.games.magna_acies.factors import Factor, notes, terrain_name, total
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Contact, Face, Formation
from suite.games.magna_acies.tables import RETREAT

_AWAY_FROM = {Face.FRONT: 180, Face.LEFT: 90, Face.RIGHT: -90, Face.REAR: 0}


@dataclass(frozen=True)
class Fighter:
    formation: Formation
    bases: int  # that fight this enemy
    factors: list[Factor]


def duel(first_die: int, second_die: int, edge: int, first_strikes: bool, second_strikes: bool) -> tuple[int, int]:
    """MA-41: the damage that each takes from one pair of dice. MA-42: a die rolled in defence does none."""
    lead = first_die + edge - second_die
    return int(lead < 0 and second_strikes), int(lead > 0 and first_strikes)


def has_depth(field: Field, formation: Formation) -> bool:
    """MA-43: a second rank of infantry helps if it is at least half as wide as the first."""
    return not field.troop(formation).mounted and 2 * formation.second_rank >= formation.files


def must_test(is_disordered: bool, retreats: bool, is_halved: bool, half_losses_test: int) -> bool:
    """MA-47."""
    return (is_disordered and (retreats or is_halved)) or (is_halved and bool(half_losses_test))


def factors(field: Field, formation: Formation, enemy: Formation, face: Face) -> list[Factor]:
    troop, house = field.troop(formation), field.house
    found = [Factor(say("Combat"), troop.combat, "MA-41")]
    if face is Face.FRONT and has_depth(field, formation):
        found.append(Factor(say("second rank"), house.depth_bonus, "MA-43"))
    if field.attached_to(formation.id):
        found.append(Factor(say("commander"), house.commander_bonus, "MA-12"))
    if formation.disordered:
        found.append(Factor(say("disordered"), -house.disorder, "MA-44"))
    elif morale.is_disordered(formation):
        found.append(Factor(say("worn out"), -house.disorder, "MA-49"))
    if enemy.fatigue:
        found.append(Factor(say("the enemy's fatigue"), enemy.fatigue, "MA-49"))
    for effect in ground.under(field.tables, formation):
        if value := ground.combat_effect(effect, troop):
            found.append(Factor(terrain_name(effect), value, "MA-102"))
    return found


def _bases_on(formation: Formation, face: Face) -> int:
    """MA-40: the whole front rank, touching or not. MA-45: on another side, the bases of that side."""
    return {Face.FRONT: formation.files, Face.REAR: formation.last_rank}.get(face, formation.ranks)


def _bases_against(field: Field, formation: Formation, fight: Contact) -> int:
    """Facing several enemies on one side, it shares its bases out, each to whoever outnumbers it most."""
    face = fight.face_of(formation.id)
    fights = [each for each in field.contacts_of(formation.id) if each.face_of(formation.id) is face]
    if len(fights) == 1:
        return _bases_on(formation, face)
    enemies = {each: _bases_on(field[other := each.other(formation.id)], each.face_of(other)) for each in fights}
    shares = dict.fromkeys(fights, 0)
    for _base in range(_bases_on(formation, face)):
        shares[min(fights, key=lambda each: (shares[each] / enemies[each], -enemies[each]))] += 1
    return shares[fight]


def fighters(field: Field, fight: Contact) -> tuple[Fighter, Fighter]:
    attacker, defender = field[fight.attacker], field[fight.defender]
    return (
        Fighter(attacker, _bases_against(field, attacker, fight), factors(field, attacker, defender, Face.FRONT)),
        Fighter(defender, _bases_against(field, defender, fight), factors(field, defender, attacker, fight.face)),
    )


def melees(field: Field) -> list[list[Contact]]:
    """Contacts that share a formation are one combat."""
    groups: list[tuple[set[str], list[Contact]]] = []
    for fight in field.contacts:
        members, fights = {fight.attacker, fight.defender}, [fight]
        for joined in [group for group in groups if group[0] & members]:
            groups.remove(joined)
            members, fights = members | joined[0], joined[1] + fights
        groups.append((members, fights))
    return [fights for _members, fights in groups]


def resolve(field: Field) -> None:
    contact.face_lone_enemies(field)
    for melee in melees(field):
        _fight(field, melee)


def _fight(field: Field, melee: list[Contact]) -> None:
    taken: Counter[str] = Counter()
    worse_by: Counter[str] = Counter()
    for fight in melee:
        attacker_takes, defender_takes = _roll(field, *fighters(field, fight))
        taken.update({fight.attacker: attacker_takes, fight.defender: defender_takes})
        worse_by.update(
            {fight.attacker: attacker_takes - defender_takes, fight.defender: defender_takes - attacker_takes}
        )
    beset = [each for each in taken if contact.is_beset(field, field[each])]
    for formation in (field[each] for each in beset if worse_by[each] > 0):
        extra = worse_by[formation.id] * field.house.trapped_damage
        taken[formation.id] += extra
        field.tell(
            say(
                "{formation} cannot retreat, and must take {extra} more damage.",
                formation=field.name(formation),
                extra=extra,
            ),
            "MA-45",
            formation,
        )
    # As it fought this round: fatigue that it gains now tells in the next.
    disordered = {each: morale.is_disordered(field[each]) for each in taken}
    for each, hits in taken.items():
        field.set(field[each], fatigue=field[each].fatigue + 1, busy=True)  # MA-49
        morale.take_damage(field, field[each], hits)
    left = [field[each] for each in taken if field[each].bases]
    if not beset:
        _give_ground(field, [each for each in left if field.contacts_of(each.id)], worse_by)
    for formation in [each for each in left if field.contacts_of(each.id)]:
        is_halved = 2 * formation.bases <= field.tables.musters[formation.id].bases
        retreats = worse_by[formation.id] > 0
        if must_test(disordered[formation.id], retreats, is_halved, field.house.half_losses_test):
            cause = (
                say("beaten in disorder") if retreats and disordered[formation.id] else say("half the bases are lost")
            )
            morale.test_against_flight(field, formation, "MA-47", cause)


def _roll(field: Field, first: Fighter, second: Fighter) -> tuple[int, int]:
    names = {"formation": field.name(first.formation), "enemy": field.name(second.formation)}
    dice, edge = max(first.bases, second.bases), total(first.factors) - total(second.factors)
    own = field.roll(dice, first.formation.side, say("Combat dice for {formation}, against {enemy}", **names))
    other = field.roll(dice, second.formation.side, say("Combat dice for {enemy}, against {formation}", **names))
    duels = [
        duel(int(own.faces[pair]), int(other.faces[pair]), edge, pair < first.bases, pair < second.bases)
        for pair in range(dice)
    ]
    first_takes, second_takes = (sum(each[side] for each in duels) for side in (0, 1))
    working = notes(names["formation"], first.factors, own) + notes(names["enemy"], second.factors, other)
    if spare := abs(first.bases - second.bases):
        fewer = field.name(min(first, second, key=lambda fighter: fighter.bases).formation)
        text = say_n(
            "the last die of {name} only defends", "the last {count} dice of {name} only defend", spare, name=fewer
        )
        working.append(Note(text, "MA-42"))
    text = say(
        "{formation} against {enemy}: {done} damage done, {taken} taken.", done=second_takes, taken=first_takes, **names
    )
    field.tell(text, "MA-41", first.formation, notes=working)
    return first_takes, second_takes


def _give_ground(field: Field, members: list[Formation], worse_by: Counter[str]) -> None:
    """MA-46: the loser retreats and the winner follows up, so the whole combat moves as one body."""
    sides = Counter[str]()
    for formation in members:
        sides[formation.side] += worse_by[formation.id]
    losers = [each for each in members if sides[each.side] > 0]
    if not losers:
        return
    loser = max(losers, key=lambda each: worse_by[each.id])
    way = direction(loser.pose.facing + _AWAY_FROM[field.contacts_of(loser.id)[0].face_of(loser.id)])
    owed, ids = sides[loser.side] * RETREAT, [each.id for each in members]
    given = min(paths.clear_run(field, each, way, owed, passes=False, but=ids).distance for each in members)
    for formation in members if given > 0.05 else ():
        field.set(formation, pose=formation.pose.shifted(way, given))
    names = {"formation": field.name(loser)}
    if given > owed - 0.05:
        field.tell(
            say("{formation}: pushed back {given}, and the enemy follows up.", given=Length(given), **names),
            "MA-46",
            loser,
        )
    else:
        field.tell(
            say(
                "{formation} should retreat {owed}, and there is room for {given}.",
                owed=Length(owed),
                given=Length(given),
                **names,
            ),
            "MA-46",
            loser,
        )
    for winner in (each for each in members if each.side != loser.side):
        contact.meet(field, field[winner.id])
