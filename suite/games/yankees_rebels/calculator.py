"""The odds between two units described in words, such as "4" against "3,woods,cut-off"."""

from dataclasses import dataclass
from fractions import Fraction

from suite.engine.documents import one_of
from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.games.yankees_rebels import combat, odds
from suite.games.yankees_rebels.house import MOST_STRENGTH, shipped_house
from suite.games.yankees_rebels.tables import CONFEDERACY, UNION

_SECRET, _CUT_OFF = "secret", "cut-off"


@dataclass(frozen=True)
class _Unit:
    strength: int | None
    cover: int
    is_cut_off: bool


def _read(description: str) -> _Unit:
    head, *extras = (each.strip().lower() for each in description.split(","))
    covers = {each.name.lower().replace(" ", "-"): each.cover for each in shipped_house().terrains if each.cost}
    try:
        if head not in (_SECRET, *map(str, range(1, MOST_STRENGTH + 1))):
            raise ValueError(_("begin with a strength from 1 to {most}, or “secret”").format(most=MOST_STRENGTH))
        known = {word: word for word in (*covers, _CUT_OFF)}
        words = {one_of(each.replace(" ", "-"), known, _("modifier")) for each in extras}
        if len(grounds := words - {_CUT_OFF}) > 1:
            raise ValueError(_("name one terrain at most"))
    except ValueError as error:
        raise CastrumError(f"{description}: {error}") from error
    return _Unit(None if head == _SECRET else int(head), sum(covers[each] for each in grounds), _CUT_OFF in words)


def _fire(side: int, firer: _Unit, target: _Unit, who: str, whom: str) -> dict[str, Fraction]:
    if firer.strength is None:
        raise CastrumError(_("A unit that fires needs a strength."))
    house = shipped_house()
    chances = odds.tallies(house.white, house.black, side, combat.dice_for(house, firer.strength, target.cover))
    found = {f"{who}_hits_{count}": chance for count, chance in enumerate(odds.by_hits(chances))}
    if target.strength is None:  # YR-30
        return found
    fate = odds.fate(chances, target.strength, lambda hexes: 0 if target.is_cut_off else hexes)
    found |= {f"{whom}_loses_{count}": chance for count, chance in enumerate(fate.loses[:-1])}
    return found | {f"{whom}_eliminated": fate.loses[-1], f"{whom}_retreats": fate.retreats}


def between(first: str, second: str, reacts: bool) -> dict[str, Fraction]:
    """The first's fire, and the second's at the same time if it has reacted (YR-12)."""
    one, other = _read(first), _read(second)
    found = _fire(UNION, one, other, "first", "second")
    return found | _fire(CONFEDERACY, other, one, "second", "first") if reacts else found
