"""Who fights whom, with what totals, and what a pair of dice does to them (DBA-119 to DBA-122)."""

from dataclasses import dataclass

from suite.engine.phrases import say
from suite.games.dba import contact, posts, support
from suite.games.dba.fates import LOSERS, WINNERS, Result, result_of
from suite.games.dba.field import Field
from suite.games.dba.reasons import Factor, total
from suite.games.dba.state import Element, Face
from suite.games.dba.support import Support
from suite.games.dba.terrain import BUA

_OVERLAPS = {
    Face.FRONT: Factor(say("A second enemy, on the front"), -1, "DBA-118"),
    Face.LEFT: Factor(say("Enemy on the left"), -1, "DBA-50"),
    Face.RIGHT: Factor(say("Enemy on the right"), -1, "DBA-50"),
    Face.REAR: Factor(say("Enemy on the rear"), -1, "DBA-50"),
}


@dataclass(frozen=True)
class Fighter:
    element: Element
    factors: tuple[Factor, ...]
    if_beaten: Result
    if_doubled: Result
    if_tied: Result = Result.STANDS
    support: Support | None = None

    @property
    def total(self) -> int:
        return total(self.factors)

    def result(self, own: int, other: int) -> Result:
        """DBA-122, from both totals with their dice."""
        if own >= other:
            return self.if_tied if own == other else Result.STANDS
        return self.if_doubled if 2 * own <= other else self.if_beaten


def own_factor(field: Field, element: Element, opponent: Element, is_shooting: bool = False) -> Factor:
    troop, name = field.troop(element), field.type_name(element)
    if is_shooting and troop.shooting:
        return Factor(say("{troops} at a distance", troops=name), troop.shooting, "DBA-105")
    if field.troop(opponent).mounted:
        return Factor(say("{troops} against mounted", troops=name), troop.horse, "DBA-105")
    return Factor(say("{troops} against foot", troops=name), troop.foot, "DBA-105")


def steadiness(field: Field, element: Element) -> list[Factor]:
    """DBA-121: what counts both in close combat and when shot at."""
    figures = field.figures
    found = [Factor(say("General"), figures.general, "DBA-121")] if element.is_general else []
    if posts.is_garrison(field, element):
        post = field.terrain.posts[element.post]
        if post.kind == BUA:
            found.append(Factor(say("Holding a BUA"), figures.town, "DBA-121"))
        elif field.owner(post) == element.side:
            found.append(Factor(say("Holding its camp"), figures.camp, "DBA-121"))
    return found


def results(field: Field, loser: Element, winner: Element, is_shot: bool) -> tuple[Result, Result]:
    """If it is beaten, and if it is doubled."""
    row, column = LOSERS.index(loser.kind), winner.kind
    if is_shot:  # a house table may give any type a range
        column = f"{winner.kind} shot" if winner.kind in ("Art", "WWg") else "Bw shot"
    is_in_bad = field.is_in_bad_going(loser, winner if loser.kind == "Ps" else loser)
    has_charged = bool(loser.arrived) and not is_shot and contact.face_touched(loser, winner) is Face.FRONT
    beaten, doubled = (
        result_of(fates[row][WINNERS.index(column)], is_in_bad, has_charged, bool(winner.post))
        for fates in (field.house.beaten, field.house.doubled)
    )
    if loser.post and loser.kind in ("Hd", "WWg") and beaten is Result.STANDS:
        beaten = Result.DESTROYED
    return beaten, doubled


def fighter(field: Field, element: Element, opponent: Element) -> Fighter:
    """One side of a close combat. Combat on a road uses the ground beneath (DBA-20)."""
    figures, troop = field.figures, field.troop(element)
    factors = [own_factor(field, element, opponent)]
    is_to_its_front = opponent.post or contact.face_touched(element, opponent)
    second = support.rear_support(field, element, opponent) if is_to_its_front else None
    if second:
        factors.append(
            Factor(say("Rear support by {element}", element=field.name(second.giver)), second.bonus, "DBA-120")
        )
    factors += steadiness(field, element)
    if support.is_uphill(field, element, opponent):
        factors.append(Factor(say("Uphill"), figures.uphill, "DBA-25"))
    elif field.terrain.rivers and (is_to_its_front or element.post) and support.holds_bank(field, element):
        factors.append(Factor(say("Holding the bank"), figures.bank, "DBA-21"))
    factors += [_OVERLAPS[face] for face in sorted(support.overlaps(field, element, opponent))]
    is_mired = not troop.loose and field.is_in_bad_going(element)
    if is_mired or (troop.mounted and not element.post and field.is_in_bad_going(opponent, element)):
        factors.append(Factor(say("Bad going"), -figures.bad_going, "DBA-121"))
    tied = Result.DESTROYED if element.kind == "SCh" else Result.STANDS
    return Fighter(element, tuple(factors), *results(field, element, opponent, False), tied, second)


def fights(field: Field) -> list[tuple[Element, Element]]:
    """Those still to be fought in this bound, each with the active side's element first."""
    if (found := field.memo.get("fights")) is None:
        found = field.memo["fights"] = _fights(field)
    return list(found)


def _fights(field: Field) -> list[tuple[Element, Element]]:
    found: list[tuple[Element, Element]] = []
    taken = set[str]()
    # Fronts come first; but war wagons never close, and make a front of whichever edge was touched first.
    touching = sorted(
        (
            each
            for each in contact.contacts(field).items()
            if field[each[0]].kind != "WWg" or field[each[1][0]].kind == "WWg"
        ),
        key=lambda each: (each[1][1] is not Face.FRONT and field[each[1][0]].kind != "WWg", field[each[0]].arrived),
    )
    for attacker, (target, _face) in touching:
        # One that could not turn, or need not, fights its first attacker as it stands.
        pair = field[attacker], field[target]
        if not any(each.id in taken for each in pair) and not contact.assaulted_by(field, pair[1]):
            taken |= {attacker, target}
            if not (pair[0].fights or pair[1].fights):
                found.append(pair)
    for post in field.terrain.posts.values():
        if (held := field.occupant(post.id)) and held.fights < posts.MOST_ASSAULTS[post.kind]:
            found += [
                (each, held) for each in contact.assailants(field, held) if not each.fights and each.id not in taken
            ]
    pairs = [(first, second) if first.side == field.active else (second, first) for first, second in found]
    return sorted(pairs, key=lambda pair: list(field.elements).index(pair[0].id))
