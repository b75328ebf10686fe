"""Writes a campaign as one file that a person could have typed. What has its usual value is left out."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

import tomlkit

from suite.campaign.design.reading import CAMPAIGN, KEYS, NOT_IN_FILES
from suite.campaign.tables import Tables

_SECTIONS = ("sides", "naval_cards", "battle_maps", "battlefields")
_ALWAYS = ("game", "size")
_NOT_LITERAL = re.compile("'''|[\x00-\x08\x0b-\x1f\x7f]")
_WIDTH = 120


def design_text(tables: Tables) -> str:
    lines = ["format = 1", f'game = "{CAMPAIGN}"', *_keys(tables, (*_SECTIONS, "map"))]
    for section in _SECTIONS:
        for entry in getattr(tables, section):
            lines += ["", f"[[{KEYS.get(section, section)}]]", *_keys(entry)]
    lines += ["", "[map]", *_keys(tables.map, ("picture",))]
    if picture := tables.map.picture:
        lines += ["picture = '''", *(picture[at : at + _WIDTH] for at in range(0, len(picture), _WIDTH)), "'''"]
    return "\n".join(lines) + "\n"


def _keys(entry: Any, left_out: tuple[str, ...] = (), inline: bool = False) -> Iterator[str]:
    for field in fields(entry):
        value = getattr(entry, field.name)
        if field.name not in (*left_out, *NOT_IN_FILES) and (value != field.default or field.name in _ALWAYS):
            text = _value(value) if inline else _block(value, field.name == "rows")
            yield f"{KEYS.get(field.name, field.name)} = {text}"


def _block(value: Any, is_tall: bool) -> str:
    """On several lines, if it is a list of tables or of outlines, or a whole file."""
    if isinstance(value, str) and "\n" in value and not _NOT_LITERAL.search(value):
        return f"'''\n{value}'''"
    if not (value and isinstance(value, tuple) and (is_tall or isinstance(value[0], tuple) or is_dataclass(value[0]))):
        return _value(value)
    entries = (
        "\n   ".join(textwrap.wrap(_value(each), _WIDTH - 4)) if isinstance(each, tuple) else _value(each)
        for each in value
    )
    return "[\n" + "".join(f"  {each},\n" for each in entries) + "]"


def _value(value: Any) -> str:
    if isinstance(value, tuple):
        return "[" + ", ".join(map(_value, value)) + "]"
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if is_dataclass(value):
        return "{ " + ", ".join(_keys(value, inline=True)) + " }"
    return tomlkit.item(str(value) if isinstance(value, str) else value).as_string()
