"""The army list format: a TOML table to an ArmyList, and back."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, model_validator

from suite.armies.figures import Cost, Part, Points, Whole, written, written_share
from suite.armies.limits import Bound, Counted, Fixed, Limit, PerPiece, PerPoints, Share
from suite.armies.model import DEFAULT_COLOUR, ArmyList, ArmyRules, Commanders, Organisation, Troop
from suite.engine.documents import MAX_NAME_LENGTH, FileModel, Format, Name, one_of, place, validated
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold, tidy

MAX_TROOPS = 200
MAX_NOTE_LENGTH = 2000

Games = Mapping[str, ArmyRules]
Steps = tuple[str | int, ...]
Choice = TypeVar("Choice")


def _pair(given: object) -> object:
    if not (isinstance(given, list) and len(given) == 2):
        raise ValueError(_("must be the least and the greatest percentage, such as [60, 80]"))
    return given


def _in_order(band: tuple[Part, Part]) -> tuple[Part, Part]:
    if band[0] > band[1]:
        raise ValueError(_("the least share is above the greatest; give the least first"))
    return band


def _colour(given: str) -> str:
    if not re.fullmatch(r"#[0-9a-f]{6}", fold(given)):
        raise ValueError(_('must be a colour such as "#a8322a"'))
    return fold(given)


Band = Annotated[tuple[Part, Part], BeforeValidator(_pair), AfterValidator(_in_order)]
Words = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(tidy)]
Names = Annotated[list[Name], Field(min_length=1, max_length=MAX_TROOPS)]


class _Commanders(FileModel):
    chief_cost: Cost = 0
    subordinate_cost: Cost = 0
    max_subordinates: Whole = 0


class _Troop(FileModel):
    name: Name
    type: Name
    cost: Cost
    share: Band = (0, 1)
    max_formations: Whole | None = None
    factors: dict[str, Whole] = Field(default_factory=dict)


class _Limit(FileModel):
    name: Name
    troops: Names
    share: Band | None = None
    max_count: Cost | None = None
    per_points: Points | None = None
    per_troops: Names | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if (self.share is None) == (self.max_count is None):
            raise ValueError(_("needs either share or max_count"))
        if (self.per_points and self.per_troops) or (self.share and (self.per_points or self.per_troops)):
            raise ValueError(_("may have per_points or per_troops, and only beside max_count"))
        return self


class _List(FileModel):
    format: Format
    game: Name
    name: Name
    id: Words = ""
    period: Words = ""
    note: Annotated[str, Field(max_length=MAX_NOTE_LENGTH), AfterValidator(tidy)] = ""
    opponent: Words = ""
    colour: Annotated[str, AfterValidator(_colour)] = DEFAULT_COLOUR
    house: StrictBool = False
    commanders: _Commanders | None = None
    troops: Annotated[list[_Troop], Field(min_length=1, max_length=MAX_TROOPS)]
    limits: Annotated[list[_Limit], Field(max_length=MAX_TROOPS)] = Field(default_factory=list)


def chosen(name: str, choices: Mapping[str, Choice], what: str, at: Steps) -> Choice:
    """The choice that a name in a file means."""
    try:
        return choices[name] if name in choices else one_of(name, choices, what)
    except ValueError as error:
        raise DocumentError(str(error), place(*at)) from error


def refuse_twins(names: Iterable[str], at: Steps) -> None:
    seen = set()
    for index, name in enumerate(names):
        if fold(name) in seen:
            raise DocumentError(_("the name “{name}” is given twice").format(name=name), place(*at, index))
        seen.add(fold(name))


def list_from_table(table: object, games: Games, within: Steps = ()) -> ArmyList:
    file = validated(_List, table, within)
    rules = chosen(file.game, games, _("game"), (*within, "game"))
    assert rules.organisation, "every game that has list files has formations"
    refuse_twins((troop.name for troop in file.troops), (*within, "troops"))
    troops = tuple(_troop(troop, rules, (*within, "troops", index)) for index, troop in enumerate(file.troops))
    limits = tuple(_limits(file, rules.organisation, within))
    commanders = Commanders(**dict(file.commanders or {}))
    about = {"period": file.period, "note": file.note, "opponent": fold(file.opponent), "colour": file.colour}
    return ArmyList(rules, file.name, troops, limits, commanders, id=fold(file.id), house=file.house, **about)


def _troop(troop: _Troop, rules: ArmyRules, at: Steps) -> Troop:
    refuse_twins(troop.factors, (*at, "factors"))
    factors = {}
    for key, value in troop.factors.items():
        factor = chosen(key, {factor.id: factor for factor in rules.factors}, _("factor"), (*at, "factors"))
        if not factor.least <= value <= factor.most:
            cause = _("must be from {least} to {most}, not {given}")
            cause = cause.format(least=factor.least, most=factor.most, given=value)
            raise DocumentError(cause, place(*at, "factors", factor.id))
        factors[factor.id] = value
    return Troop(troop.name, chosen(troop.type, rules.types, _("troop type"), (*at, "type")).id, troop.cost, factors)


def _limits(file: _List, rule: Organisation, within: Steps) -> Iterator[Limit]:
    for troop in file.troops:
        yield Limit(rule.shares, Counted.POINTS, (troop.name,), Share(troop.share[0]), Share(troop.share[1]))
        if troop.max_formations is not None:
            yield Limit(rule.formation_caps, Counted.FORMATIONS, (troop.name,), most=Fixed(troop.max_formations))
    names = {troop.name: troop.name for troop in file.troops}
    for index, limit in enumerate(file.limits):
        yield _further_limit(limit, names, rule.shares, (*within, "limits", index))
    yield Limit(rule.total, Counted.POINTS, most=Share(1))


def _further_limit(limit: _Limit, names: Mapping[str, str], rule: str, at: Steps) -> Limit:
    def troops(given: list[str], key: str) -> tuple[str, ...]:
        refuse_twins(given, (*at, key))
        return tuple(chosen(name, names, _("troop"), (*at, key, index)) for index, name in enumerate(given))

    over, count = troops(limit.troops, "troops"), limit.max_count or 0
    if limit.share:
        return Limit(rule, Counted.POINTS, over, Share(limit.share[0]), Share(limit.share[1]), limit.name)
    most: Bound = Fixed(count)
    if limit.per_points:
        most = PerPoints(count, limit.per_points)
    elif limit.per_troops:
        most = PerPiece(count, troops(limit.per_troops, "per_troops"))
        if set(most.troops) & set(over):
            raise DocumentError(_("must name other troops than those it limits"), place(*at, "per_troops"))
    return Limit(rule, Counted.PIECES, over, most=most, name=limit.name)


def list_as_table(army_list: ArmyList) -> dict[str, Any]:
    """What `list_from_table` reads as the same list."""
    troops: dict[str, dict[str, Any]] = {
        troop.name: {"name": troop.name, "type": troop.type, "cost": written(troop.cost)} for troop in army_list.troops
    }
    further = []
    for limit in army_list.limits:
        if limit.name:
            further.append({"name": limit.name, "troops": list(limit.troops), **_limit_keys(limit)})
        elif limit.troops:
            troops[limit.troops[0]] |= _limit_keys(limit)
    for troop in army_list.troops:
        if troop.factors:
            troops[troop.name]["factors"] = dict(troop.factors)
    about = {key: getattr(army_list, key) for key in ("name", "id", "period", "note", "opponent", "colour", "house")}
    table = {
        "format": 1,
        "game": army_list.rules.game,
        **about,
        "commanders": {key: written(value) for key, value in asdict(army_list.commanders).items()},
        "troops": list(troops.values()),
        "limits": further,
    }
    return {key: value for key, value in table.items() if value}


def _limit_keys(limit: Limit) -> dict[str, Any]:
    match limit.least, limit.most:
        case Share(least), Share(most):
            return {"share": [written_share(least), written_share(most)]}
        case None, Fixed(amount):
            return {"max_formations" if limit.counted is Counted.FORMATIONS else "max_count": written(amount)}
        case None, PerPoints(amount, step):
            return {"max_count": written(amount), "per_points": written(step)}
        case None, PerPiece(amount, troops):
            return {"max_count": written(amount), "per_troops": list(troops)}
    raise ValueError(f"a list file has no way to say {limit}")
