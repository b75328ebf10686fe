"""Exact chances. They map the functions that the phases roll with over every face of the dice."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from suite.engine.game import Chance
from suite.engine.memos import remembered
from suite.engine.phrases import say
from suite.engine.plane import direction
from suite.games.magna_acies import combat, flight, morale, paths, shooting
from suite.games.magna_acies.factors import total
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.shooting import Volley
from suite.games.magna_acies.state import Contact, Formation

FACES = range(1, 7)
Odds = dict[str, Fraction]


def _spread(die: Any) -> dict[Any, Fraction]:
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


@remembered(256)
def _damage(edge: int, first_bases: int, second_bases: int) -> dict[tuple[int, int], Fraction]:
    """The damage that each side takes in a round."""
    import icepool  # type: ignore[import-untyped]  # slow to load, and most starts never ask for odds

    def pair(first_strikes: bool, second_strikes: bool) -> Any:
        return icepool.map(
            lambda a, b: icepool.Vector(combat.duel(a, b, edge, first_strikes, second_strikes)), icepool.d6, icepool.d6
        )

    paired, spare = min(first_bases, second_bases), abs(first_bases - second_bases)
    dice: Any = icepool.Die([icepool.Vector((0, 0))])
    for count, die in ((paired, pair(True, True)), (spare, pair(first_bases > paired, second_bases > paired))):
        dice = dice + count @ die if count else dice
    return {tuple(outcome): chance for outcome, chance in _spread(dice).items()}


@remembered(256)
def _hits(edge: int, shots: int) -> dict[int, Fraction]:
    import icepool

    shot: Any = icepool.map(lambda a, b: int(shooting.scores(a, b, edge)), icepool.d6, icepool.d6)
    return _spread(shots @ shot)


def _fails(field: Field, formation: Formation) -> Fraction:
    return Fraction(sum(not morale.passes(face, field.troop(formation).morale) for face in FACES), len(FACES))


def of_a_round(field: Field, fight: Contact) -> Odds:
    """`first` is the attacker. Losses and flight are given only where the two fight alone, as then they are exact."""
    sides = dict(zip(("first", "second"), combat.fighters(field, fight), strict=True))
    first, second = sides.values()
    is_alone = all(len(field.contacts_of(each.formation.id)) == 1 for each in sides.values())
    odds = dict.fromkeys(("first_wins", "draw", "second_wins"), Fraction(0))
    odds |= {f"{name}_{what}": Fraction(0) for what in ("loses_a_base", "flees") for name in sides} if is_alone else {}
    for taken, chance in _damage(total(first.factors) - total(second.factors), first.bases, second.bases).items():
        odds["draw" if taken[0] == taken[1] else "first_wins" if taken[0] < taken[1] else "second_wins"] += chance
        if not is_alone:
            continue
        formations = [each.formation for each in sides.values()]
        lost = [
            morale.bases_lost(f.damage, hits, field.troop(f).morale)[0]
            for f, hits in zip(formations, taken, strict=True)
        ]
        both_stand = all(f.bases > gone for f, gone in zip(formations, lost, strict=True))
        for place, (name, formation) in enumerate(zip(sides, formations, strict=True)):
            odds[f"{name}_loses_a_base"] += chance * bool(lost[place])
            is_halved = 2 * (formation.bases - lost[place]) <= field.tables.musters[formation.id].bases
            retreats = taken[place] > taken[1 - place]
            if both_stand and combat.must_test(
                morale.is_disordered(formation), retreats, is_halved, field.house.half_losses_test
            ):
                odds[f"{name}_flees"] += chance * _fails(field, formation)
    return odds


def of_a_volley(field: Field, volley: Volley) -> Odds:
    target, odds = volley.target, dict.fromkeys(("any_hit", "loses_a_base", "disordered"), Fraction(0))
    for hits, chance in _hits(total(volley.shooting) - total(volley.resistance), volley.shots).items():
        lost = morale.bases_lost(target.damage, hits, field.troop(target).morale)[0]
        odds["any_hit"] += chance * bool(hits)
        odds["loses_a_base"] += chance * bool(lost)
        if lost < target.bases and not target.disordered and shooting.is_shaken(lost, hits, field.house.any_hit_shakes):
            odds["disordered"] += chance * _fails(field, target)
    return odds


def of_a_flight(field: Field, fugitive: Formation, pursuer: Formation | None) -> Fraction:
    """That the fugitive is lost: caught by that pursuer, cut off, or off the table."""
    running, table = replace(fugitive, pose=paths.turned(fugitive, 180).pose), field.tables.ground
    way, lost = direction(running.pose.facing), 0
    pursuits = [
        paths.clear_run(field, pursuer, way, face * flight.stride(field, pursuer), False, (fugitive.id,)).distance
        if pursuer
        else 0
        for face in FACES
    ]
    for face in FACES:
        fled, met = flight.flight_path(field, running, face * flight.stride(field, fugitive))
        end = running.box.at(running.pose.shifted(way, fled))
        is_lost = flight.is_cut_off(field, running, end, met) or not end.is_within(0, 0, table.width, table.depth)
        lost += sum(is_lost or flight.catches(pursuit, fled) for pursuit in pursuits)
    return Fraction(lost, len(FACES) ** 2)


def round_chances(field: Field, fight: Contact, own: str) -> list[Chance]:
    odds = of_a_round(field, fight)
    we, they = ("first", "second") if own == fight.attacker else ("second", "first")
    named = {
        f"{we}_wins": say("wins the round"),
        "draw": say("draws"),
        f"{they}_wins": say("loses the round"),
        f"{they}_loses_a_base": say("the enemy loses a base"),
        f"{they}_flees": say("the round breaks the enemy"),
        f"{we}_loses_a_base": say("it loses a base"),
        f"{we}_flees": say("the round breaks it"),
    }
    return [Chance(name, odds[key]) for key, name in named.items() if key in odds]


def volley_chances(field: Field, volley: Volley) -> list[Chance]:
    names = {
        "any_hit": say("a hit or more"),
        "loses_a_base": say("the enemy loses a base"),
        "disordered": say("the enemy is disordered"),
    }
    return [Chance(names[key], chance) for key, chance in of_a_volley(field, volley).items()]
