"""Losses and tests (MA-33, MA-35), and what they do to commanders and commands (MA-12, MA-62, MA-63)."""

from collections.abc import Callable

from suite.engine.phrases import Phrase, say, say_n
from suite.engine.plane import Pose
from suite.engine.text import N_
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Commander, Formation, Order, Rout
from suite.games.magna_acies.tables import EXHAUSTED_AT, FRONTAGE, Points


def is_disordered(formation: Formation) -> bool:
    """In a fight: from a failed test, from being caught on the move (MA-16), or from six fatigue (MA-49)."""
    return is_unready(formation) or formation.fatigue >= EXHAUSTED_AT


def is_unready(formation: Formation) -> bool:
    """When shooting or shot at. Fatigue tells only in a fight."""
    return formation.disordered or formation.order in (Order.MOVE, Order.FLIGHT, Order.PURSUIT)


def bases_lost(damage: int, hits: int, morale: int) -> tuple[int, int]:
    """MA-33: a base for each full Morale of damage, and the remainder, which carries over."""
    return divmod(damage + hits, morale)


def passes(face: int, morale: int) -> bool:
    """MA-35."""
    return face <= morale


def chance_to_fail(morale: int) -> float:
    return max(6 - morale, 0) / 6


def test(field: Field, formation: Formation, rule: str, cause: Phrase, success: str, failure: str) -> bool:
    """Rolls, and tells the result. `success` and `failure` are untranslated sentences about {formation}."""
    name, morale = field.name(formation), field.troop(formation).morale
    roll = field.roll(
        1,
        formation.side,
        say(
            "Morale test for {formation}, passed on {morale} or less: {cause}",
            formation=name,
            morale=morale,
            cause=cause,
        ),
    )
    holds = passes(roll.total, morale)
    result = say(success if holds else failure, formation=name)
    field.tell(
        say("{result} The test needed {morale} or less: {cause}.", result=result, morale=morale, cause=cause),
        rule,
        formation,
        roll,
    )
    return holds


def test_against_disorder(field: Field, formation: Formation, rule: str, cause: Phrase) -> None:
    if not formation.disordered and not test(
        field, formation, rule, cause, N_("{formation}: still in good order."), N_("{formation}: disordered.")
    ):
        field.set(formation, disordered=True)


def test_against_flight(field: Field, formation: Formation, rule: str, cause: Phrase) -> None:
    formation = field[formation.id]
    if not formation.bases or formation.order is Order.FLIGHT:
        return
    if not test(field, formation, rule, cause, N_("{formation}: standing firm."), N_("{formation}: broken.")):
        # MA-48: its enemies may follow, if it was their only one.
        winners = [fight.other(formation.id) for fight in field.contacts_of(formation.id)]
        field.disengage(formation)
        field.set(formation, order=Order.FLIGHT, target="", disordered=True)
        field.routs = (*field.routs, Rout(formation.id, tuple(winners)))


def take_damage(field: Field, formation: Formation, hits: int) -> int:
    """Returns the bases lost."""
    formation = field[formation.id]
    lost, damage = bases_lost(formation.damage, hits, field.troop(formation).morale)
    if lost >= formation.bases:
        remove(field, formation, say("{formation}: destroyed.", formation=field.name(formation)), "MA-33")
        return formation.bases
    left = formation.bases - lost
    formation = field.set(
        formation, bases=left, files=min(formation.files, left), damage=damage, pose=_narrowed(field, formation, left)
    )
    if lost:
        text = say_n(
            "{formation}: {count} base lost.", "{formation}: {count} bases lost.", lost, formation=field.name(formation)
        )
        field.tell(text, "MA-33", formation)
        for commander in field.attached_to(formation.id):
            _risk(field, commander, formation)
    return lost


def _narrowed(field: Field, formation: Formation, bases: int) -> Pose:
    """A front that shrinks loses the files farthest from the fighting."""
    spare = max(formation.files - bases, 0) * FRONTAGE / 2
    enemies = [field[fight.other(formation.id)].box for fight in field.contacts_of(formation.id)]
    if not (spare and enemies):
        return formation.pose
    toward = sum(formation.pose.local(each.centre)[0] for each in enemies) / len(enemies)
    return Pose.at(formation.pose.world(min(max(toward, -spare), spare), 0), formation.pose.facing)


def _risk(field: Field, commander: Commander, formation: Formation) -> None:
    """MA-12."""
    name, risk = field.title(commander), field.house.commander_risk
    roll = field.roll(
        1,
        commander.side,
        say("{commander} is in danger with {formation}", commander=name, formation=field.name(formation)),
    )
    if roll.total <= risk:
        field.set_commander(commander, alive=False, orders=0)
        field.tell(say("{commander} falls, on {risk} or less.", commander=name, risk=risk), "MA-12", formation, roll)
    else:
        field.tell(say("{commander} is unhurt.", commander=name), "MA-12", formation, roll)


def remove(field: Field, formation: Formation, why: Phrase, rule: str) -> None:
    field.tell(why, rule, formation)
    field.disengage(formation)
    for commander in field.attached_to(formation.id):
        field.set_commander(commander, alive=False, orders=0)
        field.tell(say("{commander} is lost with the formation.", commander=field.title(commander)), "MA-12", formation)
    field.set(formation, bases=0, damage=0, order=Order.HOLD, target="")


def command_losses(field: Field) -> dict[str, Points]:
    """The points that each command has lost, its commander's among them."""
    tables = field.tables
    lost = {each.id: 0 if each.alive else tables.officers[each.id].cost for each in field.commanders.values()}
    for formation in field.formations.values():
        muster = tables.musters[formation.id]
        if formation.bases != muster.bases:
            lost[muster.commander] += (muster.bases - formation.bases) * tables.troops[formation.id].cost
    return lost


def shake_a_command(field: Field) -> bool:
    """Tests one command for one loss that it has not tested for yet, and says whether there was any."""
    tables, lost = field.tables, command_losses(field)
    for commander in field.commanders.values():
        is_chief = not tables.officers[commander.id].name

        def in_command(formation: Formation, commander: Commander = commander) -> bool:
            return tables.musters[formation.id].commander == commander.id

        if not commander.alive and is_chief:
            if _shock(
                field, commander, "dead", "MA-63", say("the commander-in-chief is lost"), lambda _formation: True
            ):
                return True
        elif not commander.alive and _shock(
            field, commander, "dead", "MA-62", say("the commander is lost"), in_command
        ):
            return True
        is_halved = 0 < tables.command_points[commander.id] <= 2 * lost[commander.id]
        if is_halved and _shock(
            field, commander, "halved", "MA-62", say("the command has lost half its points"), in_command
        ):
            return True
    return False


def _shock(
    field: Field, commander: Commander, loss: str, rule: str, cause: Phrase, tests: Callable[[Formation], bool]
) -> bool:
    if (key := f"{commander.id} {loss}") in field.shocks:
        return False
    field.shocks = (*field.shocks, key)
    for formation in filter(tests, field.standing(commander.side)):
        test_against_flight(field, formation, rule, cause)
    return True
