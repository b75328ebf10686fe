"""A list's troops, upgrades and limits as rows of typed cells, for spreadsheets and the list editor alike."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from suite.armies.army_rules import ArmyRules
from suite.armies.list_keys import Portion
from suite.armies.troops import Factor, UpgradeKind
from suite.engine.text import N_, NOTATION, _, fold, tidy

Keys = dict[str, Any]  # one troop, upgrade or limit of a list file

_NOTHING = {"-", "–", "—", "none", "n/a"}
BLANKS = {"", "any", "no limit", "unlimited", "∞", *_NOTHING}
_BETWEEN = re.compile(r"(?<=[\d%])\s*(?:[-–—−÷]|\.\.+|to)\s*(?=\d)", re.IGNORECASE)
_UP_TO = re.compile(r"(?:up to|at most|max\.?|<=?|≤)\s*(.+)", re.IGNORECASE)
_AT_LEAST = re.compile(r"(?:at least|min\.?|>=?|≥)\s*(.+)|(.+?)\s*(?:\+|or more)", re.IGNORECASE)
_UNITS = re.compile(r"(?<=\d)\s*(?:\+|cm|mm|pts?\.?|points?)$", re.IGNORECASE)


def figure(text: str) -> str | None:
    """A cell as a list file would have it: "6,5 pts" is "6.5"."""
    if fold(text) in BLANKS:
        return None
    text = _UNITS.sub("", text).replace("−", "-")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        raise ValueError(_("“{given}” could be thousands or a decimal; write it without the comma").format(given=text))
    text = text.replace(",", ".") if text.count(",") == 1 else text
    return f"{Decimal(text):f}" if re.fullmatch(r"\d(\.\d+)?[eE][-+]\d\d", text) else text


def _band(text: str) -> list[str] | None:
    """A single figure is the most."""
    if fold(text) in BLANKS:
        return None
    if len(ends := _BETWEEN.split(text)) != 2:
        if match := _AT_LEAST.fullmatch(text):
            ends = [match[1] or match[2], "100"]
        else:
            ends = ["0", match[1] if (match := _UP_TO.fullmatch(text)) else text]
    return [end.strip().replace(",", ".") for end in ends]


def _least_and_most(text: str) -> list[str | None] | None:
    """As army books print them: "2/-", "-/4", "1/3". A single figure is the most."""
    ends = text.split("/") if "/" in text else _BETWEEN.split(text)
    if len(ends) > 2:
        raise ValueError(_("“{given}” must be the fewest and the most, such as 2/4 or -/4").format(given=text))
    return [figure(end.strip()) for end in ["", *ends][-2:]]


def _names(text: str) -> list[str] | None:
    """Semicolons, if there are any, allow commas within a name."""
    return [tidy(name) for name in text.split(";" if ";" in text else ",") if name.strip(" -–")] or None


def _words(text: str) -> str | None:
    return text or None


def _figure_text(value: object) -> str:
    return (f"{value:f}" if isinstance(value, Decimal) else str(value)).replace(".", NOTATION.decimal_point)


def _band_text(band: list[object]) -> str:
    return "–".join(_figure_text(end) for end in band) + " %" * ("/" not in str(band[1]))


def _names_text(names: list[str]) -> str:
    return "; ".join(names) + ";" * (len(names) == 1) if any("," in name for name in names) else ", ".join(names)


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    meaning: str = ""
    aliases: tuple[str, ...] = ()  # other headings that people give it
    read: Callable[[str], object] = figure  # None for a blank; raises ValueError
    write: Callable[[Any], str] = _figure_text
    choices: Mapping[str, str] | None = None  # as stored, and as a player reads it
    is_factor: bool = False

    def text(self, keys: Keys) -> str:
        value = (keys.get("factors", {}) if self.is_factor else keys).get(self.key)
        return "" if value is None else self.write(value)

    def fill(self, keys: Keys, text: str) -> None:
        value, within = self.read(tidy(text)), keys.setdefault("factors", {}) if self.is_factor else keys
        if value is None:
            within.pop(self.key, None)
        else:
            within[self.key] = value


def _text(key: str, title: str, meaning: str = "", *aliases: str, choices: Mapping[str, str] | None = None) -> Column:
    return Column(key, title, meaning, aliases, _words, str, choices)


def _name_list(key: str, title: str, meaning: str, *aliases: str) -> Column:
    return Column(key, title, meaning, aliases, _names, _names_text)


def _factor(factor: Factor) -> Column:
    def read(text: str) -> str | None:
        """A blank leaves the type's own figure, but a dash for armour or range says that there is none."""
        return "0" if factor.least == 0 and fold(text) in _NOTHING else figure(text)

    return Column(factor.id, factor.name, factor.meaning, factor.aliases, read, is_factor=True)


_NAME = _text("name", N_("Name"), "", "troop", "troops", "unit", "units", "troop name", "unit name")
_PRICES = [f"{word} {per}" for word in ("cost", "points", "pts") for per in ("", "each", "per base", "per unit")]
_COST = Column("cost", N_("Cost"), N_("Points for each."), ("price", *_PRICES))
SHARE = Column(
    "share",
    N_("Share"),
    N_("Of the agreed points, such as 60-80. One figure is the most."),
    ("share of points", "percent", "percentage", "%", "limit", "limits", "min max"),
    _band,
    _band_text,
)
_FORMATIONS = Column(
    "max_formations", N_("Formations"), N_("The most formations."), ("maximum formations", "formations max")
)
_QUOTAS = (
    Column("min", N_("Min"), N_("For each full 1000 points."), ("minimum", "min per 1000")),
    Column("max", N_("Max"), N_("For each full 1000 points."), ("maximum", "max per 1000")),
    Column("army_min", N_("Army min"), N_("In an army of any size."), ("min per army",)),
    Column("army_max", N_("Army max"), N_("In an army of any size."), ("max per army",)),
)
BOTH_QUOTAS = Column("min_max", N_("Min/Max"), aliases=("min max per 1000",), read=_least_and_most)
_SPECIAL = _name_list("special", N_("Special rules"), N_("Their names, with commas between."), "rules")
_NOTE = _text("note", N_("Note"), "", "notes", "comment", "comments", "remarks", "description")
HOLDERS = _name_list("troops", N_("Upgrade of"), N_("The troops that may take it."), "upgrade for", "upgrade to")
_KINDS = {UpgradeKind.CHANGE: N_("Change"), UpgradeKind.MOUNT: N_("Mount"), UpgradeKind.EXTRA: N_("Extra")}
KIND = _text(
    "kind",
    N_("Kind"),
    N_("A change replaces factors; a mount or an extra adds to them. A unit takes one change and one mount."),
    choices={kind.value: name for kind, name in _KINDS.items()},
)


def in_readers_words(columns: Iterable[Column], special_rules: Iterable[str]) -> list[Column]:
    """These special rules are read and typed in the player's language, and kept by the names that the game knows."""
    shown = {name: _(name) for name in special_rules}
    known = {fold(word): name for name, word in shown.items()}
    special = replace(
        _SPECIAL,
        read=lambda text: [known.get(fold(name), name) for name in _names(text) or ()] or None,
        write=lambda names: _names_text([shown.get(name, name) for name in names]),
    )
    return [special if column is _SPECIAL else column for column in columns]


def troop_columns(rules: ArmyRules) -> list[Column]:
    types = {kind.id: kind.name for kind in rules.types.values()}
    kind = _text("type", N_("Type"), N_("It supplies the factors left blank."), "troop type", "code", choices=types)
    limits = (SHARE, _FORMATIONS) if rules.organisation else _QUOTAS
    return [_NAME, kind, _COST, *limits, *map(_factor, rules.factors), *[_SPECIAL] * bool(rules.quotas), _NOTE]


def upgrade_columns(rules: ArmyRules) -> list[Column]:
    name, *rest = troop_columns(rules)
    return [name, HOLDERS, KIND, *rest]


def limit_columns() -> list[Column]:
    """A row says one thing: a share, counts, a portion, what it needs or what it excludes."""
    portions = {
        Portion.HALF_OR_MORE.value: N_("Half or more"),
        Portion.HALF_OR_NONE.value: N_("Half or none"),
        Portion.HALF_OR_ALL.value: N_("Half, all or none"),
        Portion.ALL_OR_NONE.value: N_("All or none"),
    }
    return [
        _NAME,
        _name_list("troops", N_("Troops"), N_("What is counted together. Put + before an upgrade's name.")),
        SHARE,
        Column("min_count", N_("At least"), N_("A number of pieces, or a fraction such as 1/2.")),
        Column("max_count", N_("At most"), N_("A number of pieces, or a fraction such as 1/2.")),
        Column("per_points", N_("Per points"), N_("The counts are for each full so many agreed points.")),
        _name_list("per_troops", N_("Per piece of"), N_("The counts, or the portion, are of these troops.")),
        _text("portion", N_("Portion"), N_("Of the troops under “Per piece of”."), choices=portions),
        _name_list("needs", N_("Only with"), N_("At least one of these must be in the army.")),
        _name_list("excludes", N_("Never with"), N_("None of these may be in the army.")),
    ]
