"""The kinds of element, by their codes."""

from suite.armies.troops import Factor, Troop, TroopType
from suite.engine.resources import shipped_toml
from suite.engine.text import N_, _

_TABLE = shipped_toml("dba", "troop-types.toml")
_ROWS = {code: row for row in _TABLE["types"] for code in row["depths"]}

DISMOUNTS = "//"


def _paces(paces: int) -> str:
    return _("{paces} p").format(paces=paces) if paces else "–"


def _millimetres(depth: int) -> str:
    return _("{length} mm").format(length=depth)


FACTORS = (
    Factor("foot", N_("v foot"), N_("Added to the die against foot."), 0, 9),
    Factor("horse", N_("v mounted"), N_("Added to the die against mounted troops."), 0, 9),
    Factor("good", N_("Good going"), N_("Paces that it moves in good going."), 0, 900, _paces),
    Factor("bad", N_("Bad going"), N_("Paces that it moves in bad going."), 0, 900, _paces, is_minor=True),
    Factor("road", N_("Road"), N_("Paces that it moves along a road."), 0, 900, _paces, is_minor=True),
    Factor("range", N_("Range"), N_("Paces that it shoots."), 0, 900, _paces),
    Factor("depth", N_("Depth"), N_("Of a base 40 mm wide."), 10, 120, _millimetres, is_minor=True),
)

TYPES = {
    code: TroopType(
        code,
        row["name"],
        _TABLE["symbols"].get(code, row["symbol"]),
        row["mounted"],
        {factor.id: row.get(factor.id, 0) for factor in FACTORS} | {"depth": row["depths"][code]},
        house=code in _TABLE["house"],
    )
    for code, row in _ROWS.items()
}

# What the letters of a code mean when no number of figures is given.
USUAL: dict[str, list[str]] = {code: [code] for code in TYPES if code.isalpha()} | _TABLE["usual"]
WORDS: dict[str, str] = {word: letters for letters, words in _TABLE["words"].items() for word in words}


def element(code: str, is_general: bool, note: str = "") -> Troop:
    """The general's element is a troop of its own, so that limits can count it."""
    mounted, _slashes, dismounted = code.partition(DISMOUNTS)
    name, special = f"{code} (Gen)" if is_general else code, tuple(_ROWS[mounted].get("special", ()))
    return Troop(name, mounted, 1, special=special, note=note, code=code, is_general=is_general, dismounts=dismounted)
