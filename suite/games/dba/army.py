"""How an army is raised: twelve elements from its list's choices, one of them the general (DBA-101 to DBA-104)."""

from collections.abc import Iterator

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules, Notation, Trait
from suite.armies.limits import Counted, Fixed, Limit
from suite.armies.slips import Slip
from suite.armies.slots import Choices, Pattern, Slot
from suite.armies.troops import Troop
from suite.engine.memos import remembered
from suite.engine.text import N_, _, ngettext
from suite.games.dba.elements import DISMOUNTS, FACTORS, TYPES, element
from suite.games.dba.notation import MAX_PATTERNS, Line, Reader, size
from suite.games.dba.spelling import codes, names_general, start_of_elements, tokens

GAME = "dba"
ELEMENTS = 12

AGGRESSION = Trait("aggression", N_("Aggression"), {str(n): str(n) for n in range(5)}, ("agg", "ag", "af"))
TOPOGRAPHY = Trait(
    "topography",
    N_("Topography"),
    {
        "arable": N_("Arable"),
        "forest": N_("Forest"),
        "hilly": N_("Hilly"),
        "steppe": N_("Steppe"),
        "dry": N_("Dry"),
        "tropical": N_("Tropical"),
        "littoral": N_("Littoral"),
    },
    ("home topography", "home terrain", "terrain type", "terrain", "home", "topo"),
)


def _elements(count: int) -> str:
    return ngettext("{count} element", "{count} elements", count).format(count=count)


@remembered(64)
def _read(text: str) -> tuple[tuple[Troop, ...], tuple[Limit, ...], Choices]:
    reader = Reader(text)

    def whole_list(cause: str) -> Slip:
        return Slip(cause, text, len(text) - len(text.lstrip()), len(text.rstrip()))

    if (sizes := sorted({size(way) for way in reader.ways})) != [ELEMENTS]:
        cause = _("the list totals {count} elements, not {wanted}")
        raise whole_list(cause.format(count=_(" or ").join(map(str, sizes)), wanted=ELEMENTS))
    marked = {sum(line.has_general for line in way) for way in reader.ways}
    if marked not in ({0}, {1}):
        raise whole_list(_("an army has one general; mark one entry with (Gen)"))
    troops: dict[str, Troop] = {}

    def slot(count: int, of: tuple[str, ...], is_general: bool = False) -> Slot:
        offered = [element(code, is_general, ", ".join(dict.fromkeys(reader.notes[code]))) for code in of]
        troops.update({troop.name: troop for troop in offered})
        return Slot(count, tuple(troop.name for troop in offered))

    patterns = []
    for way in reader.ways:
        for place, leaders in _generals(way):
            rest = [(line.count - (at == place), line.codes) for at, line in enumerate(way)]
            patterns.append((slot(1, leaders, True), *(slot(count, of) for count, of in rest if count)))
    if len(patterns) > MAX_PATTERNS:
        raise whole_list(_("the choices make more than {most} armies").format(most=MAX_PATTERNS))
    order = list(reader.notes)
    generals = tuple(name for name, troop in troops.items() if troop.is_general)
    limits = (
        Limit("DBA-101", Counted.PIECES, (), Fixed(ELEMENTS), Fixed(ELEMENTS)),
        Limit("DBA-102", Counted.PIECES, generals, Fixed(1), Fixed(1), N_("General")),
    )
    choices = Choices("DBA-103", tuple(dict.fromkeys(_dismounting_is_optional(each, troops) for each in patterns)))
    return (
        tuple(sorted(troops.values(), key=lambda troop: (not troop.is_general, order.index(troop.code)))),
        limits,
        choices,
    )


def _generals(way: tuple[Line, ...]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """DBA-102: the lines that he may be taken from, and as what. If the list marks none, any will do."""
    marked = [(at, line.codes) for at, line in enumerate(way) if line.has_general]
    starred = [(at, line.starred) for at, line in enumerate(way) if line.starred]
    yield from marked or starred or [(at, line.codes) for at, line in enumerate(way)]


def _dismounting_is_optional(pattern: Pattern, troops: dict[str, Troop]) -> Pattern:
    """Where a list has both LCh and LCh//4Sp, a roster may call them all LCh."""

    def accepted(slot: Slot) -> Iterator[str]:
        yield from slot.troops
        for name in slot.troops:
            if (mounted := element(troops[name].type, troops[name].is_general).name) in troops:
                yield mounted

    return tuple(Slot(slot.count, tuple(dict.fromkeys(accepted(slot)))) for slot in pattern)


def _troop(code: str, is_general: bool, army_list: ArmyList) -> Troop:
    found = [token for token in tokens(code) if token.kind != "general"]
    if [token.kind for token in found] != ["code"]:
        raise ValueError(_("“{text}” is not an element such as 4Bd").format(text=code))
    is_general |= len(found) < len(tokens(code))
    try:
        meant = codes(found[0], code)
    except Slip as slip:
        raise ValueError(slip.cause) from slip
    offered = [troop for troop in army_list.troops if troop.is_general == is_general]
    exact = [troop for troop in offered if troop.code in meant]
    dismounting = [troop for troop in offered if troop.code.partition(DISMOUNTS)[0] in meant]
    return [*exact, *dismounting, element(meant[0], is_general)][0]


RULES = ArmyRules(
    GAME,
    "DBA 2.2",
    _elements,
    types=TYPES,
    factors=FACTORS,
    usual_points=ELEMENTS,
    notation=Notation(_read, _troop, start_of_elements, names_general, "1x3Cv (Gen), 8x4Sp, 3x2Ps or 3Ax"),
    traits=(AGGRESSION, TOPOGRAPHY),
    source=N_("Factors are from players' DBA 2.2 reference sheets; check them against your rulebook."),
)
