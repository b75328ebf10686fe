"""The odds of a close combat in good going between elements named by their codes, such as 4Pk+4Pk and 3Kn."""

from fractions import Fraction

from suite.engine.documents import one_of
from suite.engine.errors import CastrumError
from suite.engine.plane import Pose
from suite.engine.table import Ground
from suite.engine.text import _, fold
from suite.games.dba import combat, contact, odds
from suite.games.dba.elements import TYPES, USUAL
from suite.games.dba.fates import FOLK
from suite.games.dba.field import placed
from suite.games.dba.state import Element
from suite.games.dba.tables import BOARD, SIDES, TYPE_OF, House, Troop, shipped_house

Odds = dict[str, Fraction]
_CODES = {code: code for code in TYPES} | {letters: codes[0] for letters, codes in USUAL.items()}
_GENERAL = ("(gen)", ",gen", ",general")


def _file(side: str, description: str) -> list[Element]:
    pose, found = Pose(BOARD / 2, BOARD / 2, 180 * SIDES.index(side)), list[Element]()
    if description.count("+") > 1:
        raise CastrumError(
            _("{text}: give one element, or one and the element behind it").format(text=description[:40])
        )
    for part in description.split("+"):
        written = fold(part).replace(" ", "")
        mark = next((each for each in _GENERAL if written.endswith(each)), "")
        try:
            code = one_of(written.removesuffix(mark), _CODES, _("element"))
        except ValueError as error:
            raise CastrumError(str(error)) from error
        found.append(Element(f"{side}-{len(found)}", side, code, pose, bool(mark)))
        pose = contact.offset(pose, 0, -found[-1].depth)
    return found


def between(first: str, second: str, house: House | None = None) -> Odds:
    """Front to front, with room to recoil. Raises CastrumError."""
    south, north = _file(SIDES[0], first), _file(SIDES[1], second)
    field = placed(Ground(BOARD, BOARD, "arable"), [*south, *north], house)
    return odds.chances(combat.fighter(field, south[0], north[0]), combat.fighter(field, north[0], south[0]))


def every_pair(house: House | None = None) -> tuple[list[Troop], list[list[Odds]]]:
    """The troop types, and for each a row of its odds against each."""
    troops = [each for each in (house or shipped_house()).troops if each.id not in (FOLK, "Lit")]
    codes = [next(code for code, kind in TYPE_OF.items() if kind == troop.id) for troop in troops]
    return troops, [[between(first, second, house) for second in codes] for first in codes]
