"""Reads a list's special rules by their names, and notes those that Castrum does not enforce (WMA-185)."""

from collections.abc import Iterable

from suite.engine.text import fold
from suite.games.warmaster.tables import Special

PORTENTS = ("portents", "porents")  # as one published list spells it
_SPELLINGS: dict[str, tuple[Special, ...]] = {
    **{each.value: (each,) for each in Special if each is not Special.RESTRICTED},
    **dict.fromkeys(("skirmisher", "skirmishers", "skirmishing"), (Special.SKIRMISH,)),
    **dict.fromkeys(("warband (restricted)", "restricted warband"), (Special.WARBAND, Special.RESTRICTED)),
    "shock cavalry": (Special.SHOCK,),
    "shield wall": (Special.SHIELDWALL,),
    "maniples": (Special.MANIPLE,),
    "triari": (Special.TRIARII,),
    "fanatic": (Special.FANATICS,),
    "camel": (Special.CAMELS,),
    "heavy chariot": (Special.HEAVY_CHARIOTS,),
    "scythed chariot": (Special.SCYTHED,),
    # These follow from a unit's type, or bear only on choosing the army.
    **dict.fromkeys(("elephant", "elephants", "chariot/elephant", "chariot", *PORTENTS), ()),
}
# The Selector's lists give a unit the rule of its own name without saying so.
_BY_NAME = {
    *(Special.PHALANX, Special.LEGION, Special.WARBAND, Special.CAMELS, Special.FANATICS, Special.SCYTHED),
    *(Special.HEAVY_CHARIOTS, Special.ENCAMPMENT, Special.RUNNERS, Special.HAMIPPOI, Special.TRIARII),
}


def is_known(name: str) -> bool:
    return fold(name) in _SPELLINGS


def specials(troop: str, names: Iterable[str]) -> tuple[Special, ...]:
    found = {each for name in names for each in _SPELLINGS.get(fold(name), ())}
    found |= _BY_NAME.intersection(_SPELLINGS.get(fold(troop), ())) - (
        {Special.LEGION} if Special.MANIPLE in found else set()
    )
    if Special.HEAVY_ARTILLERY in found:
        found.add(Special.SLOW)
    return tuple(each for each in Special if each in found)
