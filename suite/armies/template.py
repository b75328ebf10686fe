"""The spreadsheet that a player starts a list from."""

import csv
import io
from dataclasses import replace

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.columns import SHARE, troop_columns, upgrade_columns
from suite.armies.list_file import list_as_table
from suite.engine.text import _

_CHIEF, _SUBORDINATE = "Commander-in-chief", "Subordinate"


def template(army_list: ArmyList) -> bytes:
    """A CSV file to start from, with that list as its example."""
    rules, table, file = army_list.rules, list_as_table(army_list), io.StringIO()
    if rules.notation:
        keys = {"name": _("Name"), **{trait.id: _(trait.name) for trait in rules.traits}, "elements": _("List")}
        csv.writer(file).writerows([keys.values(), [table.get(key, "") for key in keys]])
        return file.getvalue().encode("utf-8-sig")
    columns = upgrade_columns(rules) if rules.quotas else troop_columns(rules)
    # Spreadsheets turn 10-20 into a date.
    columns = [replace(c, write=lambda band: f"{band[0]} to {band[1]}") if c is SHARE else c for c in columns]
    rows = table["troops"] + table.get("upgrades", [])
    if rules.organisation:
        costs = army_list.commanders
        rows.append({"name": _CHIEF, "type": _CHIEF, "cost": costs.chief_cost})
        most = costs.max_subordinates
        rows.append(
            {"name": _SUBORDINATE, "type": _SUBORDINATE, "cost": costs.subordinate_cost, "max_formations": most}
        )
    writer = csv.writer(file)
    writer.writerow([_("Put your own troops in place of these, and save the file under the army's name.")])
    writer.writerow([_("Types: {types}").format(types=" / ".join(_type_names(rules)))])
    writer.writerows([[], [_(column.title) for column in columns]])
    writer.writerows([column.text(keys) for column in columns] for keys in rows)
    return file.getvalue().encode("utf-8-sig")


def _type_names(rules: ArmyRules) -> list[str]:
    return [kind.id if kind.id == kind.name else f"{kind.id} {_(kind.name)}" for kind in rules.types.values()]
