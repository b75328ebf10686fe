"""Reads the JSON lists of the Warmaster Army Selector."""

import html
import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.list_file import Games, list_from_table
from suite.armies.list_keys import MAX_NOTE_LENGTH, Portion, Steps
from suite.armies.list_limits import UPGRADE_MARK
from suite.armies.troops import UpgradeKind
from suite.engine.documents import parse_json, place, validated
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold

Figure = int | float | str | None

# The Selector's other games limit their armies by these. To pass over one would be to call an illegal army legal.
_NOT_UNDERSTOOD = ("homologousUnits", "homologousUpgrades", "addOnUpgrades", "upgradeConstraints", "magic")


class _Table(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="allow", defer_build=True)


class _Offer(_Table):
    order: int = 0
    type: str = ""
    points: Figure
    attack: Figure = None
    range: Figure = None
    hits: Figure = None
    armour: Figure = None
    size: Figure = None
    command: Figure = None
    min: Figure = None
    max: Figure = None
    army_min: Figure = None
    army_max: Figure = None
    no_count: bool = False
    upgrades: list[str] = Field(default_factory=list)
    special_rules: list[str] = Field(default_factory=list)
    augend_units: list[str] = Field(default_factory=list)
    required_units: list[str] = Field(default_factory=list)
    required_upgrades: list[str] = Field(default_factory=list)
    prohibited_units: list[str] = Field(default_factory=list)
    prohibited_upgrades: list[str] = Field(default_factory=list)


class _Rule(_Table):
    text: list[str] = Field(default_factory=list)


class _List(_Table):
    name: str
    group: str = ""
    units: dict[str, _Offer]
    upgrades: dict[str, _Offer] = Field(default_factory=dict)
    special_rules: dict[str, _Rule] = Field(default_factory=dict)
    army_rules: list[str] = Field(default_factory=list)


def list_from_selector(text: str, games: Games) -> ArmyList:
    rules = next(rules for rules in games.values() if rules.quotas)
    file = validated(_List, parse_json(text))
    _refuse_what_is_not_understood(file, ())
    table: dict[str, Any] = {"troops": [], "upgrades": [], "limits": []}
    for section, key, offers in (("troops", "units", file.units), ("upgrades", "upgrades", file.upgrades)):
        for name, offer in sorted(offers.items(), key=lambda pair: pair[1].order):
            _refuse_what_is_not_understood(offer, (key, name))
            for unknown in sorted(set(offer.upgrades) - file.upgrades.keys()):
                raise DocumentError(_("unknown upgrade “{name}”").format(name=unknown), place(key, name, "upgrades"))
            holders = [unit for unit, each in file.units.items() if name in each.upgrades and key == "upgrades"]
            own = _troop_keys(offer, (key, name)) if key == "units" else _upgrade_keys(offer, holders, rules, name)
            table[section].append({"name": name, **_common_keys(offer), **own, "note": _note(name, offer, file)})
            item = name if key == "units" else UPGRADE_MARK + name
            table["limits"] += [{"troops": [item], **keys} for keys in _dependence(offer, holders, (key, name))]
    about = {"format": 1, "game": rules.game, "name": file.name, "period": file.group, "note": _plain(file.army_rules)}
    try:
        return list_from_table(about | table, games)
    except DocumentError as error:
        if found := re.match(r"(troops|upgrades) (\d+)", error.place):  # as the file itself names the place
            at = found[1].replace("troops", "units"), table[found[1]][int(found[2]) - 1]["name"]
            error.place = place(*at) + error.place[found.end() :]
        raise


def _refuse_what_is_not_understood(table: _Table, at: Steps) -> None:
    for key in _NOT_UNDERSTOOD:
        if (table.model_extra or {}).get(key):
            raise DocumentError(_("belongs to another Warmaster game; Castrum reads Ancients lists"), place(*at, key))


def _is_number(given: Figure) -> bool:
    return given is not None and not re.search(r"[^\d.+\s-]|^\s*-?\s*$", str(given))


def _common_keys(offer: _Offer) -> dict[str, Any]:
    quotas = {key: getattr(offer, key) for key in ("min", "max", "army_min", "army_max")}
    given = {key: str(value) for key, value in quotas.items() if _is_number(value)}
    special = offer.special_rules + ["Not core"] * offer.no_count
    return {"cost": str(offer.points), **given, "special": special}


def _troop_keys(offer: _Offer, at: Steps) -> dict[str, Any]:
    blank = dict.fromkeys(("attack", "shots", "range", "hits", "armour", "command"), 0)
    return {"type": offer.type, "factors": blank | {"size": 1} | _factors(offer, at)}


def _upgrade_keys(offer: _Offer, holders: list[str], rules: ArmyRules, name: str) -> dict[str, Any]:
    factors = _factors(offer, ("upgrades", name))
    if fold(offer.type) not in map(fold, rules.types):
        kind = UpgradeKind.MOUNT if fold(offer.type).endswith("mount") else UpgradeKind.EXTRA
        return {"troops": holders, "kind": kind.value, "factors": {key: n for key, n in factors.items() if n}}
    if "hits" in factors:  # a whole profile, so what it leaves out it lacks
        factors = {"shots": 0, "range": 0, "armour": 0} | factors
    else:
        factors.pop("size", None)  # a commander is one stand, whatever the file says
    return {"troops": holders, "type": offer.type, "factors": factors}


def _factors(offer: _Offer, at: Steps) -> dict[str, int]:
    """Attack "2/1" is 2 in combat and 1 shot, and range "3x60" is 3 shots at 60 cm."""
    figures: dict[str, list[int]] = {}
    for key in ("attack", "range", "hits", "armour", "size", "command"):
        if (given := getattr(offer, key)) is not None and str(given).strip(" -–"):
            given = int(given) if isinstance(given, float) and given.is_integer() else given
            figures[key] = [int(digits) for digits in re.findall(r"\d{1,6}", str(given))]
            if not figures[key]:
                raise DocumentError(_("must be a number, not “{given}”").format(given=given), place(*at, key))
    factors = {key: numbers[-1 if key == "range" else 0] for key, numbers in figures.items()}
    if factors.get("range"):
        factors["shots"] = [*figures.get("attack", [])[1:], *figures["range"][:-1], 1][0]
    return factors


def _note(name: str, offer: _Offer, file: _List) -> str:
    varying = [_("Command {values}.").format(values=offer.command)] * ("/" in str(offer.command))
    rules = (file.special_rules.get(rule) for rule in dict.fromkeys((name, *offer.special_rules)))
    return _plain(varying + [paragraph for rule in rules if rule for paragraph in rule.text])


def _plain(paragraphs: list[str]) -> str:
    return html.unescape(re.sub(r"</?[a-z]{1,9}\b[^<>]{0,200}>", "", " ".join(paragraphs)))[:MAX_NOTE_LENGTH]


def _dependence(offer: _Offer, holders: list[str], at: Steps) -> Iterator[dict[str, Any]]:
    required = offer.required_units + [UPGRADE_MARK + name for name in offer.required_upgrades]
    ends = {key: fold(str(end)) for key in ("min", "max") if (end := getattr(offer, key)) and not _is_number(end)}
    ends = {key: words for key, words in ends.items() if words.strip("-")}
    for words in dict.fromkeys(words for words in ends.values() if words in set(Portion)):
        yield {"portion": words, "per_troops": required or holders}
    is_capped = False
    for key, words in ends.items():
        if words.startswith("as ") or (key, words) == ("max", "up to half"):
            is_capped |= key == "max"
            yield {f"{key}_count": 1 if words.startswith("as ") else "1/2", "per_troops": required or holders}
        elif words not in set(Portion):
            raise DocumentError(_("“{given}” is not a limit that Castrum knows").format(given=words), place(*at, key))
    if required and not is_capped and not (holders and set(holders) <= set(required)):
        yield {"needs": required}
    if offer.augend_units:
        yield {"max_count": 1, "per_troops": offer.augend_units}
    if prohibited := offer.prohibited_units + [UPGRADE_MARK + name for name in offer.prohibited_upgrades]:
        yield {"excludes": prohibited}
