"""The odds between two formations described in words, such as "6xBG,deep" against "4xFP,fatigue=2"."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace

from suite.engine.documents import one_of
from suite.engine.errors import CastrumError
from suite.engine.plane import Pose
from suite.engine.table import Ground
from suite.engine.text import _
from suite.games.magna_acies import odds, shooting
from suite.games.magna_acies.army import RULES
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Commander, Contact, Formation, State
from suite.games.magna_acies.tables import SIDES, Army, Muster, Officer, Tables, Troop, shipped_house

MAX_BASES = 60
_SWITCHES = ("deep", "disordered", "commander")
_COUNTS = ("front", "fatigue", "damage", "lost")


def _side(side: str, description: str) -> tuple[Army, Formation, Commander]:
    head, *extras = (part.strip() for part in description.split(","))
    count, code = re.fullmatch(r"(?:(\d{1,4})\s*[x×]?\s*)?(.*)", head, re.IGNORECASE | re.DOTALL).groups()  # type: ignore[union-attr]
    kinds = {**RULES.types, **{each.name: each for each in RULES.types.values()}}
    kind, bases, given = one_of(code, kinds, _("troop type")), int(count or 1), dict[str, int]()
    for extra in extras:
        word, _equals, value = extra.partition("=")
        word = one_of(word, {each: each for each in _SWITCHES + _COUNTS}, _("modifier"))
        if (word in _COUNTS) != bool(re.fullmatch(r"[0-9]{1,2}", value.strip())) or (value and word in _SWITCHES):
            raise ValueError(_("write {example}").format(example=f"{word}=2" if word in _COUNTS else word))
        given[word] = int(value or 1)
    troop = Troop(kind.name, kind.symbol, kind.mounted, 1, **kind.factors)
    files = given.get("front", math.ceil(bases / 2) if "deep" in given else bases)
    if not 1 <= files <= bases <= MAX_BASES or given.get("damage", 0) >= troop.morale:
        raise ValueError(
            _("it needs 1 to {most} bases, a front no wider, and damage below its Morale").format(most=MAX_BASES)
        )
    muster = Muster(side, kind.name, 0, bases + given.get("lost", 0), f"{side}-chief")
    formation = Formation(side, side, Pose(0, 0), bases, files, troop.depth / 10, disordered="disordered" in given)
    formation = replace(formation, fatigue=given.get("fatigue", 0), damage=given.get("damage", 0))
    commander = Commander(muster.commander, side, (0, 0), side if "commander" in given else "")
    return Army(side, "", "", (troop,), (muster,), (Officer(commander.id, "", 0),)), formation, commander


def between(first: str, second: str, shoots: bool, options: Mapping[str, int]) -> odds.Odds:
    """A round of combat front to front in the open, or a volley from the whole front rank of the first."""
    sides = []
    for side, description in zip(SIDES, (first, second), strict=True):
        try:
            sides.append(_side(side, description))
        except ValueError as error:
            raise CastrumError(f"{description}: {error}") from error
    armies, formations, commanders = zip(*sides, strict=True)
    house = replace(
        shipped_house(), any_hit_shakes=options["any_hit_shakes"], half_losses_test=options["half_losses_test"]
    )
    field = Field(
        State(Tables("", armies, Ground(0, 0, ""), house), formations, commanders, contacts=(Contact(*SIDES),))
    )
    if not shoots:
        return odds.of_a_round(field, field.contacts[0])
    if not field.troop(formations[0]).range:
        raise CastrumError(_("{troops} do not shoot.").format(troops=field.name(formations[0])))
    return odds.of_a_volley(field, shooting.volley(field, formations[0], formations[1], formations[0].files))
