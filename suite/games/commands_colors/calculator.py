"""The odds between two units described in words, such as "HI,leader" against "MI,forest,blocks=2"."""

import re
from dataclasses import replace
from fractions import Fraction

from suite.engine.documents import one_of
from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.games.commands_colors import blows, odds, turn
from suite.games.commands_colors.board import COLUMNS, HEXES, ROWS, BattleMap, Terrain
from suite.games.commands_colors.cards import MOUNTED_CHARGE, SPARTACUS, shipped_cards
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import SIDES, SOUTH, named
from suite.games.commands_colors.state import Play
from suite.games.commands_colors.tables import Army, Muster, Scenario, Tables
from suite.games.commands_colors.units import LEADER_TROOP, UnitType, unit_types

_GROUNDS = {
    each.name.lower(): each
    for each in (Terrain.FOREST, Terrain.HILL, Terrain.BROKEN, Terrain.FORD, Terrain.MARSH, Terrain.CAMP)
}
_CARDS = ("clash", MOUNTED_CHARGE, SPARTACUS)
_WORDS = (*_GROUNDS, *_CARDS, "leader", "supported", "sacred", "rampart", "moved", "blocks")


def _read(description: str) -> tuple[UnitType, dict[str, int]]:
    head, *extras = description.split(",")
    kinds = {name: each for each in unit_types() for name in (each.id, each.name)}
    kind, given = one_of(head, kinds, _("unit type")), dict[str, int]()
    for extra in extras:
        word, _equals, value = extra.partition("=")
        word = one_of(word, {each: each for each in _WORDS}, _("modifier"))
        if not re.fullmatch(f"[1-{kind.blocks}]" if word == "blocks" else "", value.strip()):
            raise ValueError(_("only blocks takes a number, from 1 to {most}").format(most=kind.blocks))
        given[word] = int(value.strip() or 1)
    if max(len(given.keys() & group) for group in (_GROUNDS, _CARDS)) > 1:
        raise ValueError(_("name one terrain and one card at most"))
    return kind, given


def _field(first: str, second: str, shoots: bool) -> Field:
    """In the middle of an open board, with friends at their sides and not in the way of a retreat."""
    places = [[named(each) for each in row.split()] for row in ("F6 F5 F7", "D6 D5 D7" if shoots else "E7 E6 E8")]
    rows, armies, ramparts, told = [["."] * (COLUMNS - row % 2) for row in range(ROWS)], [], [], []
    for side, description, (at, *beside) in zip(SIDES, (first, second), places, strict=True):
        try:
            kind, given = _read(description)
        except ValueError as error:
            raise CastrumError(f"{description}: {error}") from error
        rows[HEXES[at].row][HEXES[at].column] = next((_GROUNDS[each] for each in given if each in _GROUNDS), ".")
        musters = [Muster(kind.id, at, is_sacred="sacred" in given), *[Muster(LEADER_TROOP, at)] * ("leader" in given)]
        musters += [Muster("MI", each) for each in beside if "supported" in given]
        ramparts += [(at, named("E7") if shoots else places[0][0])] * ("rampart" in given and side != SOUTH)
        armies.append(Army(side, side, "", 1, tuple(musters)))
        told.append(given)
    ground = BattleMap(0, "", "", tuple("".join(row) for row in rows))
    tables = Tables("", ground, (armies[0], armies[1]), SOUTH, 1, unit_types(), shipped_cards())
    field = Field(turn.opening(Scenario(replace(tables, ramparts=tuple(ramparts)))))
    for side, given in zip(SIDES, told, strict=True):
        unit = field[f"{side}-1"]
        field.set(unit, blocks=given.get("blocks", unit.blocks), moved=given.get("moved", 0))
    for card in (each for each in _CARDS if each in told[0]):
        field.plays = (Play(SOUTH, card, card),)
        field.set(field["south-1"], play=0)
    return field


def between(first: str, second: str, shoots: bool, evades: bool) -> dict[str, Fraction]:
    """One attack by the first, and the battle back if there is one."""
    field = _field(first, second, shoots)
    attacker, defender = field["south-1"], field["north-1"]
    if shoots and not field.kind(attacker).range:
        raise CastrumError(_("{troops} do not shoot.").format(troops=field.title(attacker)))
    if evades and (shoots or not blows.may_evade(field.kind(defender), field.kind(attacker))):
        raise CastrumError(_("{troops} cannot evade that attack.").format(troops=field.title(defender)))
    fight = blows.new_fight(field, attacker, defender)
    blow = odds.of_a_blow(field, fight, attacker, defender, evades)
    found = _keyed("second", blow)
    if not (shoots or evades):
        found["battle_back"] = blow.holds
        found |= _keyed("then_first", odds.of_a_blow(field, fight, defender, attacker))
    return found


def _keyed(who: str, blow: odds.Odds) -> dict[str, Fraction]:
    found = {f"{who}_loses_{count}": chance for count, chance in enumerate(blow.loses[:-1])}
    found |= {f"{who}_eliminated": blow.loses[-1], f"{who}_retreats": blow.retreats}
    return found | {f"{who}_leader_falls": blow.leader_falls}
