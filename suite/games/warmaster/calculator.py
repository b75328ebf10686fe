"""The odds between units described in words, such as "cavalry,armour=5,charge" against "infantry,support=3"."""

import re
from dataclasses import replace

from suite.engine.documents import one_of
from suite.engine.errors import CastrumError
from suite.engine.plane import Pose
from suite.engine.table import Ground, Patch
from suite.engine.text import _
from suite.games.warmaster import odds, shooting, special
from suite.games.warmaster.army import TYPES
from suite.games.warmaster.field import Field
from suite.games.warmaster.shapes import Array, arrayed, stepped
from suite.games.warmaster.state import Commander, State, Unit
from suite.games.warmaster.tables import (
    NORTH,
    SIDES,
    SOUTH,
    Arm,
    Army,
    Muster,
    Officer,
    Rank,
    Special,
    Tables,
    Troop,
    shipped_house,
)

_COUNTS = {
    "attack": (0, 20),
    "shots": (1, 20),
    "hits": (1, 20),
    "armour": (2, 6),
    "stands": (1, 12),
    "support": (1, 12),
    "commander": (1, 9),
    "pursuit": (0, 30),
}
_SWITCHES = ("charge", "confused", "retreated", "defended", "fortified")
_RULES = {each.value.replace(" ", "-"): each for each in Special if each not in (Special.ENCAMPMENT, Special.NOT_CORE)}
_MIDDLE, _APART = 100.0, 10.0  # cm


def _read(description: str) -> tuple[Troop, dict[str, int]]:
    head, *extras = (part.strip() for part in description.split(","))
    arm, given = one_of(head, {each.value.lower(): each for each in Arm}, _("troop type")), dict[str, int]()
    for extra in extras:
        word, _equals, value = (part.strip() for part in extra.partition("="))
        word = one_of(word, {each: each for each in (*_COUNTS, *_SWITCHES, *_RULES)}, _("modifier"))
        least, most = _COUNTS.get(word, (0, -1))
        if word in _COUNTS and not (re.fullmatch(r"[0-9]{1,2}\+?", value) and least <= int(value.rstrip("+")) <= most):
            raise ValueError(
                _("write {word}=N, with N from {least} to {most}").format(word=word, least=least, most=most)
            )
        if value and word not in _COUNTS:
            raise ValueError(_("write {example}").format(example=word))
        given[word] = int(value.rstrip("+") or 1)
    figures, rules = (
        {**TYPES[arm].factors, **given},
        special.specials("", [_RULES[each] for each in given if each in _RULES]),
    )
    rules += (Special.WARBAND, Special.RESTRICTED) * ("restricted" in given)
    shots = given.get("shots", 3 if Special.HEAVY_ARTILLERY in rules else 1)
    size = max(
        given.get("stands", 0), 1 if Special.HEAVY_ARTILLERY in rules or Special.SCYTHED in rules else figures["size"]
    )
    if given.get("support", 0) > given.get("stands", size) or ("support" in given and arm is not Arm.INFANTRY):
        raise ValueError(_("only infantry is supported, by at most one stand behind each of its own"))
    return Troop(head, arm, "", 0, figures["attack"], shots, 0, figures["hits"], figures["armour"], size, rules), given


def between(first: str, second: str, shoots: bool, long_edges: bool) -> odds.Odds:
    """A round of combat, with the two lines front to front; or the shots of all of the first's stands."""
    armies, units, leaders, patches = [], [], [], []
    for side, description in zip(SIDES, (first, second), strict=True):
        try:
            troop, given = _read(description)
        except ValueError as error:
            raise CastrumError(f"{description}: {error}") from error
        troop = replace(troop, range=int(_MIDDLE) * (shoots and side == SOUTH))
        base, count, enemy = troop.base(long_edges), given.get("stands", troop.size), NORTH if side == SOUTH else SOUTH
        front = stepped(Pose(_MIDDLE, _MIDDLE, 0 if side == SOUTH else 180), 0, -_APART * shoots)
        stands = arrayed(front, count, base, Array.LINE)
        is_moving = bool({"charge", "pursuit", "retreated"} & given.keys())
        unit = Unit(
            side,
            side,
            base,
            stands,
            is_confused="confused" in given,
            is_charging="charge" in given,
            has_left_cover=is_moving,
        )
        has_fought = "pursuit" in given or "retreated" in given
        pursuit = ((enemy, given["pursuit"]),) if "pursuit" in given else ()
        units.append(replace(unit, has_retreated="retreated" in given, has_fought=has_fought, pursuit=pursuit))
        behind = tuple(stepped(each, 0, -base[1]) for each in stands[: given.get("support", 0)])
        units.append(Unit(f"{side}-support", side, base, behind))
        officer = Officer(f"{side}-general", "", Rank.GENERAL, 0, 0, given.get("commander", 0))
        leaders.append(Commander(officer.id, side, (0, 0), side))
        armies.append(
            Army(side, side, "", "", (troop,), tuple(Muster(each.id, "", 0) for each in units[-2:]), (officer,))
        )
        if kind := "fort" if "fortified" in given else "enclosures" if "defended" in given else "":
            patches.append(
                Patch(side, kind, tuple(front.world(x, y) for x, y in ((-50, 0), (50, 0), (50, -50), (-50, -50))))
            )
    house = replace(shipped_house(), long_edges=long_edges)
    tables = Tables("", tuple(armies), Ground(2 * _MIDDLE, 2 * _MIDDLE, "", tuple(patches)), house)
    field = Field(State(tables, tuple(units), tuple(leaders), 0))
    for unit in units:
        field.put(unit, unit.stands)
    if shoots:
        return odds.of_shooting(field, field[NORTH], shooting.volleys(field, field[SOUTH], field[NORTH]))
    return odds.of_a_round(field, list(field.units), SOUTH)


def of_an_order(command: str, modifier: str, by_general: bool) -> odds.Odds:
    texts = [each.strip().replace("−", "-") for each in (command, modifier)]
    if not all(re.fullmatch(r"[+-]?[0-9]{1,2}", each) for each in texts):
        raise CastrumError(_("Give the Command value and the sum of its modifiers, such as 8 and -2."))
    return odds.of_an_order(sum(map(int, texts)), by_general)
