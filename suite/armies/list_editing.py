"""What a player does to a list. Each edit changes a list file's table, which may then be read as a list or refused."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.columns import Column, Keys
from suite.armies.list_file import list_as_table, list_from_table
from suite.armies.list_limits import UPGRADE_MARK
from suite.engine.text import _, fold

Table = dict[str, Any]

_REFERENCES = ("troops", "per_troops", "needs", "excludes")


def blank_list(rules: ArmyRules) -> ArmyList:
    table: Table = {"format": 1, "game": rules.game, "name": _("New list")}
    if rules.notation:
        table["elements"] = rules.notation.example
    else:
        add_row(table, "troops", rules)
        generals = [kind for kind in rules.types.values() if kind.is_general]
        table["troops"] += [{"name": _(kind.name), "type": kind.id, "cost": 100} for kind in generals]
    return list_from_table(table, {rules.game: rules})


def as_read(army_list: ArmyList) -> ArmyList:
    """Written in the words that the player reads, which in his own copy of a house list are his to change."""
    table, word = list_as_table(army_list), army_list.word

    def reference(name: str) -> str:
        bare = name.removeprefix(UPGRADE_MARK)
        return name.removesuffix(bare) + word(bare)

    rows = [keys for section in ("troops", "upgrades", "limits") for keys in table.get(section, [])]
    for keys in (table, *rows):
        keys |= {key: word(keys[key]) for key in keys.keys() & {"name", "period", "note"}}
    for keys in rows:
        keys |= {key: list(map(reference, keys[key])) for key in keys.keys() & _REFERENCES}
    if army_list.rules.notation:
        table["elements"] = army_list.elements
    return list_from_table(table, {army_list.rules.game: army_list.rules})


def add_row(table: Table, section: str, rules: ArmyRules) -> None:
    rows, first = table.setdefault(section, []), [troop["name"] for troop in table.get("troops", [])[:1]]
    cost = rules.usual_points // 25
    if section == "troops":
        rows.append({"name": _free_name(_("Troop {number}"), rows), "type": next(iter(rules.types)), "cost": cost})
    elif section == "upgrades":
        rows.append({"name": _free_name(_("Upgrade {number}"), rows), "troops": first, "cost": cost // 4})
    else:
        rows.append({"name": _free_name(_("Limit {number}"), rows), "troops": first, "share": [0, 100]})


def _free_name(words: str, rows: Iterable[Keys]) -> str:
    taken = {fold(keys.get("name", "")) for keys in rows}
    return next(name for number in count(1) if fold(name := words.format(number=number)) not in taken)


def set_cell(table: Table, section: str, row: int, column: Column, text: str) -> None:
    """Raises ValueError. Limits and upgrades follow a troop that is renamed."""
    keys = table[section][row]
    old = keys.get("name", "")
    if column.key == "name" and section != "limits":
        if not text.strip():
            raise ValueError(_("must not be empty"))
        if any(fold(other["name"]) == fold(text) for other in table[section] if other is not keys):
            raise ValueError(_("the name “{name}” is given twice").format(name=text))
    column.fill(keys, text)
    if column.key == "name" and section != "limits":
        _refer(table, section, old, [keys["name"]])
    elif section == "limits" and text.strip() and column.key not in ("name", "troops", "share"):
        keys.pop("share", None)  # a limit says one thing, and this is the later word


def remove_row(table: Table, section: str, row: int) -> None:
    """A limit goes with the last of the troops that it names."""
    keys = table[section].pop(row)
    if section != "limits":
        _refer(table, section, keys["name"], [])
        table["limits"] = [each for each in table.get("limits", []) if all(each.get(key, 1) for key in _REFERENCES)]


def _refer(table: Table, section: str, old: str, new: list[str]) -> None:
    spellings = {fold(old)}
    if section == "upgrades":
        spellings = {fold(UPGRADE_MARK + old), fold(old)} - {fold(troop["name"]) for troop in table["troops"]}
        new = [UPGRADE_MARK + name for name in new]
    for keys in (*table.get("upgrades", []), *table.get("limits", [])):
        for key in keys.keys() & _REFERENCES:
            keys[key] = [each for name in keys[key] for each in (new if fold(name) in spellings else [name])]
