"""Reads a campaign's file. It holds numbers and text, and every key is a field of the Tables."""

import base64
import binascii
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from functools import cache, partial
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, create_model

from suite.campaign.design.flaws import flaws
from suite.campaign.design.limits import LIMITS, MAX_PICTURE_BYTES, Limit
from suite.campaign.games import BATTLE_GAMES
from suite.campaign.tables import Tables
from suite.engine.documents import (
    MAX_FILE_BYTES,
    FileModel,
    Format,
    checked_colour,
    not_a_truth,
    one_of,
    over_the_limit,
    parse_toml,
    place,
    reading,
    validated,
)
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold, tidy
from suite.games.commands_colors.board import COLUMNS, ROWS, Terrain
from suite.terrain.files import parse_layout

CAMPAIGN = "campaign"  # what the file gives as its game
# The keys that are not called after their fields.
KEYS = {"game": "battles", "naval": "track", "top_naval_level": "track_top", "naval_cards": "events"}
NOT_IN_FILES = ("unit_types",)


def is_a_campaign(table: Mapping[str, Any]) -> bool:
    return any(fold(key) == "game" and fold(str(value)) == CAMPAIGN for key, value in table.items())


def read_design(path: Path) -> Tables:
    with reading(path) as text:
        return parse_design(text)


def parse_design(text: str) -> Tables:
    if len(text.encode()) > MAX_FILE_BYTES:
        raise DocumentError(over_the_limit())
    return design_from(parse_toml(text))


def design_from(table: Mapping[str, Any]) -> Tables:
    heading = {key: value for key, value in table.items() if fold(key) in ("format", "game")}
    validated(_Heading, heading)
    tables: Tables = _made(Tables, validated(_model(Tables), {k: v for k, v in table.items() if k not in heading}))
    if not tables.name:
        raise DocumentError(_("must not be empty"), "name")
    for address, cause in flaws(tables):
        raise DocumentError(
            cause, place(*(KEYS.get(step, step) if isinstance(step, str) else step for step in address))
        )
    return tables


# The file's shape follows from the dataclasses and their limits.


class _Heading(FileModel):
    format: Format
    game: Annotated[str, AfterValidator(lambda name: one_of(name, {CAMPAIGN: CAMPAIGN}, _("game")))]


@cache
def _model(kind: type) -> type[FileModel]:
    hints, keys = get_type_hints(kind), dict[str, Any]()
    for field in (field for field in fields(kind) if field.name not in NOT_IN_FILES):
        shape = _shape(hints[field.name], LIMITS[kind].get(field.name, Limit()), field.name)
        if field.name in _READERS and hints[field.name] is not str:
            shape = Annotated[shape, AfterValidator(_READERS[field.name])]
        keys[KEYS.get(field.name, field.name)] = (shape, ... if field.default is MISSING else field.default)
    return create_model(kind.__name__, __base__=FileModel, **keys)


def _made(kind: type, entry: FileModel) -> Any:
    names = {key: name for name, key in KEYS.items()}
    return kind(**{names.get(key, key): value for key, value in entry})


def _shape(hint: Any, limit: Limit, name: str = "") -> Any:
    arguments: Any = get_args(hint)
    generic: Any = tuple
    if isinstance(hint, UnionType):  # a file says None by leaving the key out
        return _shape(arguments[0], limit)
    if get_origin(hint) is tuple and arguments[-1] is ...:
        (fewest, most), *inner = limit.entries
        entry = _shape(arguments[0], Limit(limit.least, limit.most, tuple(inner)))
        return Annotated[generic[entry, ...], BeforeValidator(partial(_counted, fewest, most))]
    if get_origin(hint) is tuple:
        entries = tuple(_shape(each, limit) for each in arguments)
        return Annotated[generic[entries], BeforeValidator(partial(_counted, len(entries), len(entries)))]
    if is_dataclass(hint) and isinstance(hint, type):
        return Annotated[_model(hint), AfterValidator(partial(_made, hint))]
    if issubclass(hint, StrEnum):
        return Annotated[str, AfterValidator(lambda word: one_of(word, {each.value: each for each in hint}, _("kind")))]
    if hint is str:
        return Annotated[str, Field(max_length=int(limit.most)), AfterValidator(_READERS.get(name, tidy))]
    if hint is bool:
        return StrictBool
    return Annotated[hint, Field(ge=limit.least, le=limit.most), BeforeValidator(not_a_truth)]


def _counted(fewest: int, most: int, entries: Any) -> Any:
    if isinstance(entries, list) and not fewest <= len(entries) <= most:
        text = _("has {count} where it may have from {fewest} to {most}")
        text = _("has {count} where it needs {most}") if fewest == most else text
        raise ValueError(text.format(count=len(entries), fewest=fewest, most=most))
    return entries


def _id(text: str) -> str:
    if not re.fullmatch(r"[\w-]+", tidy(text)):
        raise ValueError(_("must be one word of letters, digits and hyphens"))
    return fold(text)


def _picture(text: str) -> str:
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
    except (binascii.Error, ValueError):
        data = b""
    if text and not data.startswith(b"\xff\xd8\xff"):
        raise ValueError(_("is not a JPEG picture in base64"))
    if len(data) > MAX_PICTURE_BYTES:
        raise ValueError(over_the_limit(MAX_PICTURE_BYTES))
    return base64.b64encode(data).decode()


def _rows(given: Sequence[str]) -> tuple[str, ...]:
    rows, letters = tuple(row.replace(" ", "").upper() for row in given), "".join(Terrain)
    if [len(row) for row in rows] != [COLUMNS - row % 2 for row in range(ROWS)] or set("".join(rows)) - set(letters):
        text = _("needs rows of 13 and 12 hexes in turn, each one of these letters: {letters}")
        raise ValueError(text.format(letters=" ".join(letters)))
    return rows


@cache
def _layout(text: str) -> str:
    try:
        parse_layout(text)
    except DocumentError as error:
        raise ValueError(str(error)) from error
    return text


_READERS: dict[str, Callable[[Any], Any]] = {
    "game": lambda name: one_of(name, {each: each for each in BATTLE_GAMES}, _("game")),
    "id": _id,
    "city": fold,
    "zone": fold,
    "side": fold,
    "ends": lambda ends: tuple(map(fold, ends)),
    "colour": checked_colour,
    "picture": _picture,
    "rows": _rows,
    "layout": _layout,
    "army_list": str,
}
