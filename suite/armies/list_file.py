"""The army list format: a TOML table to an ArmyList, and back."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from decimal import Decimal
from typing import Any

import tomlkit
from pydantic import BaseModel
from tomlkit.items import Float, Trivia

from suite.armies.army_list import ArmyList, Commanders
from suite.armies.army_rules import ArmyRules
from suite.armies.list_keys import ListKeys, OfferKeys, Steps, TroopKeys, UpgradeKeys, chosen, refuse_twins
from suite.armies.list_limits import limits_of
from suite.armies.slips import Slip
from suite.armies.troops import Troop, Upgrade, UpgradeKind
from suite.engine.documents import parse_toml, place, validated
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold

Games = Mapping[str, ArmyRules]

_ABOUT = ("name", "id", "period", "note", "opponent", "colour", "house")
_WRITTEN = {"elements", "commanders", "troops", "upgrades", "limits"}
_BY_SHARES = {"commanders", "share", "max_formations"}
_BY_QUOTAS = {"upgrades", "min", "max", "army_min", "army_max"}


def is_a_list(table: Mapping[str, Any]) -> bool:
    keys = set(map(fold, table))
    return bool(keys & {"game", "troops"}) and not keys & {"list", "units"}


def list_from_text(text: str, games: Games) -> ArmyList:
    return list_from_table(parse_toml(text), games)


def list_from_table(table: object, games: Games, within: Steps = ()) -> ArmyList:
    known = {trait.id for rules in games.values() for trait in rules.traits}
    traits = {}
    if isinstance(table, dict):
        traits = {fold(key): str(value) for key, value in table.items() if fold(key) in known}
        table = {key: value for key, value in table.items() if fold(key) not in known}
    file = validated(ListKeys, table, within)
    rules = chosen(file.game, games, _("game"), (*within, "game"))
    _refuse_other_games_keys(file, rules, within)
    about = ArmyList(
        rules,
        file.name,
        (),
        (),
        Commanders(**dict(file.commanders)),
        id=fold(file.id),
        period=file.period,
        note=file.note,
        opponent=fold(file.opponent),
        colour=file.colour,
        house=file.house,
        traits=_traits(traits, rules, within),
        written=file.model_dump(include=_WRITTEN, exclude_defaults=True),
    )
    return _with_elements(about, file, within) if rules.notation else _with_troops(about, file, within)


def _refuse_other_games_keys(file: ListKeys, rules: ArmyRules, within: Steps) -> None:
    foreign = _WRITTEN - {"elements"} if rules.notation else {"elements"} | (_BY_SHARES if rules.quotas else _BY_QUOTAS)
    tables: list[tuple[BaseModel, Steps]] = [(file, within)]
    tables += [(troop, (*within, "troops", index)) for index, troop in enumerate(file.troops)]
    for keys, at in tables:
        for key in sorted(keys.model_fields_set & foreign):
            raise DocumentError(_("has no meaning in {game}").format(game=rules.name), place(*at, key))


def _traits(given: Mapping[str, str], rules: ArmyRules, within: Steps) -> dict[str, str]:
    choices = {trait.id: {key: key for key in trait.choices} for trait in rules.traits}
    for key in sorted(given.keys() - choices.keys()):
        raise DocumentError(_("has no meaning in {game}").format(game=rules.name), place(*within, key))
    return {key: chosen(given[key], choices[key], key, (*within, key)) for key in choices if key in given}


def _with_elements(army_list: ArmyList, file: ListKeys, within: Steps) -> ArmyList:
    assert army_list.rules.notation
    try:
        troops, limits, choices = army_list.rules.notation.read(file.elements)
    except Slip as slip:
        slip.place = place(*within, "elements", slip.place)
        raise
    return replace(army_list, troops=troops, limits=limits, choices=choices)


def _with_troops(army_list: ArmyList, file: ListKeys, within: Steps) -> ArmyList:
    rules = army_list.rules
    if not file.troops:
        raise DocumentError(_("is missing; a list needs at least one troop"), place(*within, "troops"))
    refuse_twins((troop.name for troop in file.troops), (*within, "troops"))
    refuse_twins((upgrade.name for upgrade in file.upgrades), (*within, "upgrades"))
    troops = tuple(_troop(keys, rules, (*within, "troops", index)) for index, keys in enumerate(file.troops))
    names = {troop.name: troop.name for troop in troops}
    upgrades = tuple(_upgrade(keys, rules, names, (*within, "upgrades", n)) for n, keys in enumerate(file.upgrades))
    limits = tuple(limits_of(file, rules, troops, upgrades, within))
    respelt = [keys | {"type": troop.type} for keys, troop in zip(army_list.written["troops"], troops, strict=True)]
    written = {**army_list.written, "troops": respelt}
    return replace(army_list, troops=troops, upgrades=upgrades, limits=limits, written=written)


def _troop(keys: TroopKeys, rules: ArmyRules, at: Steps) -> Troop:
    kind = chosen(keys.type, rules.types, _("troop type"), (*at, "type"))
    return Troop(keys.name, kind.id, keys.cost, _factors(keys, rules, at), tuple(keys.special), keys.note)


def _upgrade(keys: UpgradeKeys, rules: ArmyRules, troops: Mapping[str, str], at: Steps) -> Upgrade:
    return Upgrade(
        keys.name,
        keys.cost,
        tuple(dict.fromkeys(chosen(name, troops, _("troop"), (*at, "troops")) for name in keys.troops)),
        chosen(keys.kind, {kind.value: kind for kind in UpgradeKind}, _("kind"), (*at, "kind")),
        keys.type and chosen(keys.type, rules.types, _("troop type"), (*at, "type")).id,
        _factors(keys, rules, at),
        tuple(keys.special),
        keys.note,
    )


def _factors(keys: OfferKeys, rules: ArmyRules, at: Steps) -> dict[str, int]:
    refuse_twins(keys.factors, (*at, "factors"))
    factors = {}
    for key, value in keys.factors.items():
        factor = chosen(key, {factor.id: factor for factor in rules.factors}, _("factor"), (*at, "factors"))
        if not factor.least <= value <= factor.most:
            cause = _("must be from {least} to {most}, not {given}")
            cause = cause.format(least=factor.least, most=factor.most, given=value)
            raise DocumentError(cause, place(*at, "factors", factor.id))
        factors[factor.id] = value
    return factors


def list_as_table(army_list: ArmyList) -> dict[str, Any]:
    """What `list_from_table` reads as the same list. It is the caller's to change."""
    about = {key: getattr(army_list, key) for key in _ABOUT}
    traits = {key: int(value) if value.isdecimal() else value for key, value in army_list.traits.items()}
    given = {key: value for key, value in about.items() if value}
    return {"format": 1, "game": army_list.rules.game, **given, **traits, **deepcopy(army_list.written)}


def list_as_text(army_list: ArmyList) -> str:
    return as_toml(list_as_table(army_list))


def as_toml(table: Mapping[str, Any]) -> str:
    return tomlkit.dumps(_with_exact_decimals(table))


def _with_exact_decimals(value: Any) -> Any:
    match value:
        case Decimal():
            return Float(float(value), Trivia(), f"{value:f}")
        case dict():
            return {key: _with_exact_decimals(item) for key, item in value.items()}
        case list() | tuple():
            return [_with_exact_decimals(item) for item in value]
    return value
