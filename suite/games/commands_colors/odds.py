"""The exact chances of one roll, with the leader's test and the retreat that follow it."""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction

from suite.engine.game import Chance, Note
from suite.engine.memos import remembered
from suite.engine.phrases import Phrase, say, say_n, series
from suite.engine.table import Forecast
from suite.games.commands_colors import blows, retreat
from suite.games.commands_colors.blows import Blow, Tally
from suite.games.commands_colors.dice import BATTLE_DIE
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import OFF
from suite.games.commands_colors.state import Fight, Piece
from suite.games.commands_colors.units import LEADER_TROOP

_FACE = Fraction(1, len(BATTLE_DIE.faces))


@remembered(512)
def tallies(blow: Blow, blocks: int) -> dict[tuple[int, int], Fraction]:
    """Hits and flags. Counting stops when the target is dead, which ends an elephant's run of swords."""
    found: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    rolling = {Tally(again=blow.dice): Fraction(1)}
    while rolling:
        before, rolling = rolling, defaultdict(Fraction)
        for tally, chance in before.items():
            if tally.hits >= blocks or not tally.again:
                found[tally.hits, tally.flags * (tally.hits < blocks)] += chance
                continue
            for face in BATTLE_DIE.faces:
                rolling[blow.add(tally._replace(again=tally.again - 1), face)] += chance * _FACE
    return found


@dataclass(frozen=True)
class Odds:
    """Of a target whose owner ignores every flag that he may. No rampage, marsh or ride through enemies is counted."""

    dice: int
    loses: tuple[Fraction, ...]  # by the number of blocks; the last is all of them
    retreats: Fraction  # and lives
    leader_falls: Fraction
    notes: tuple[Note, ...]

    @property
    def holds(self) -> Fraction:
        return 1 - self.loses[-1] - self.retreats


def _giving_way(field: Field, fight: Fight, unit: Piece, flags: int) -> tuple[int, list[int]]:
    """The blocks that so many flags cost it, and the hexes where it may end for that price."""
    hexes = max(flags - blows.steadiness(field, fight, unit), 0) * blows.hexes_per_flag(field, fight, unit)
    costs = {
        place: 0 if retreat.trampled(field, unit, place) else retreat.hexes_denied(field, hexes, path)
        for place, path in retreat.ways_back(field, unit, hexes).items()
    }
    least = min(costs.values())
    return least, [place for place, cost in costs.items() if cost == least]


def _is_trapped(field: Field, leader: Piece, places: list[int]) -> bool:
    return not any(retreat.escapes(field, replace(leader, at=place)) for place in places)


def of_a_blow(field: Field, fight: Fight, roller: Piece, target: Piece, is_evaded: bool = False) -> Odds:
    blow = blows.blow(field, fight, roller, target, is_evaded)
    loses, retreats, falls = [Fraction(0)] * (target.blocks + 1), Fraction(0), Fraction(0)
    is_unit = target.troop != LEADER_TROOP
    if not is_unit and _is_trapped(field, target, [target.at]):
        return Odds(blow.dice, (Fraction(0), Fraction(1)), retreats, falls, blow.notes)
    leader, bereft = field.leaders.get(target.at) if is_unit else None, Field(field.state())
    if leader:
        bereft.set(leader, at=OFF)
    for (hits, flags), chance in tallies(replace(blow, notes=()), target.blocks).items():
        risk = _FACE**2 if leader and 0 < hits < target.blocks else Fraction(0)
        falls += chance * risk
        for after, share in ((field, chance * (1 - risk)), (bereft, chance * risk)):
            cost, ends = _giving_way(after, fight, target, flags) if flags and share else (0, [target.at])
            lost = min(hits + cost, target.blocks)
            loses[lost] += share
            retreats += share * (target.at not in ends and lost < target.blocks)
            if leader and after is field and lost == target.blocks and _is_trapped(field, leader, ends):
                falls += share
            elif leader and lost and not risk:  # his one test is still to come
                falls += share * (_FACE if lost == target.blocks else _FACE**2)
    return Odds(blow.dice, tuple(loses), retreats, falls, blow.notes)


def _chances(odds: Odds, target: Piece) -> list[Chance]:
    if target.troop == LEADER_TROOP:
        return [Chance(say("he falls"), odds.loses[-1]), Chance(say("he must escape"), odds.loses[0])]
    return [
        Chance(say("no loss"), odds.loses[0]),
        *(
            Chance(say_n("loses {count} block", "loses {count} blocks", count), chance)
            for count, chance in enumerate(odds.loses[1:-1], 1)
        ),
        Chance(say("eliminated"), odds.loses[-1]),
        Chance(say("driven back"), odds.retreats),
        Chance(say("its leader falls"), odds.leader_falls),
    ]


def _aim(field: Field, target: Piece, odds: Odds) -> Phrase:
    """The target, and whatever changes the roll."""
    why = series(note.text for note in odds.notes)
    return say("{target} ({why})", target=field.title(target), why=why) if odds.notes else field.title(target)


def forecasts(field: Field, fight: Fight) -> list[Forecast]:
    attacker, defender = field[fight.attacker], field[fight.defender]
    first = of_a_blow(field, fight, attacker, defender)
    title = say_n(
        "{count} die at {target}", "{count} dice at {target}", first.dice, target=_aim(field, defender, first)
    )
    if fight.is_shot or defender.troop == LEADER_TROOP:
        return [Forecast(title, _chances(first, defender))]
    reply = of_a_blow(field, fight, defender, attacker)
    back = say_n(
        "If it battles back: {count} die at {target}",
        "If it battles back: {count} dice at {target}",
        reply.dice,
        target=_aim(field, attacker, reply),
    )
    found = [
        Forecast(title, [*_chances(first, defender), Chance(say("battles back"), first.holds)]),
        Forecast(back, _chances(reply, attacker)),
    ]
    if retreat.can_evade(field, defender, attacker):
        evaded = of_a_blow(field, fight, attacker, defender, is_evaded=True)
        found.append(Forecast(say("If it evades"), _chances(evaded, defender)))
    return found
