from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZipFile

import pytest

from suite.armies.check import check
from suite.armies.editing import with_counts
from suite.armies.limits import Upgraded
from suite.armies.list_file import list_from_table
from suite.armies.roster import Entry, Roster
from suite.catalogue import ARMY_RULES
from suite.engine.documents import parse_toml

AWKWARD = "Æthel/réd: 50% & <b>co</b>? – {x}"

LIST = """\
format = 1
game = "magna-acies"
name = "Alamanni"

[commanders]
chief_cost = 0
subordinate_cost = 10
max_subordinates = 2

[[troops]]
name = "Warband"
type = "BG"
cost = 6
share = [60, 80]
max_formations = 2

[[troops]]
name = "Archers"
type = "Ar"
cost = 4
share = [0, "1/3"]
max_formations = 2
"""

ROSTER = """\
format = 1
name = "Chnodomar's host"
list = "tribe.toml"
points = 150
subordinates = ["Serapio"]

[[units]]
troop = "Warband"
count = 10
command = "Serapio"

[[units]]
troop = "Warband"
count = 5
"""


def write(folder, roster=ROSTER, army_list=LIST, name="host.toml"):
    """A roster file, with its list beside it."""
    (folder / "tribe.toml").write_bytes(army_list.encode())
    (folder / name).write_bytes(roster.encode())
    return folder / name


def read_list(text=LIST):
    return list_from_table(parse_toml(text), ARMY_RULES)


def list_of(limits="", **troops):
    """A list whose troops are given as `Name="cost = 6, share = [60, 80]"`."""
    rows = ", ".join(f'{{ name = "{name}", type = "FP", {keys} }}' for name, keys in troops.items())
    return read_list(f'format = 1\ngame = "magna-acies"\nname = "Test"\ntroops = [{rows}]\nlimits = [{limits}]')


def army(*entries, points=150, of=None, subordinates=()):
    return Roster("Host", of or read_list(), points, tuple(Entry(*entry) for entry in entries), subordinates)


def said(roster):
    return [f"{finding.rule} {finding.message}" for finding in check(roster)]


def dba_list(elements, **keys):
    return list_from_table({"format": 1, "game": "dba", "name": "Test", "elements": elements, **keys}, ARMY_RULES)


def warmaster_list(text):
    """`text` is the TOML of its troops, upgrades and limits."""
    return read_list(f'format = 1\ngame = "warmaster-ancients"\nname = "Test"\n{text}')


def counted(army_list, counts, points=None):
    """A roster of a game without formations. A key is a troop's name, or a troop's and an upgrade's."""
    items = {key if isinstance(key, str) else Upgraded(key[1], key[0]): count for key, count in counts.items()}
    return with_counts(Roster("Host", army_list, points or army_list.rules.usual_points), items)


def outside_data(name):
    """Other people's lists, which are not ours to ship."""
    path = Path(__file__).parents[3] / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"other people's lists are not at ../shared/data/{name}")
    return path


def write_workbook(path, **sheets):
    """The least xlsx that holds these rows. A number is a numeric cell, as a spreadsheet keeps 60% or 4.5."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    space = 'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    numbers = dict(enumerate(sheets, 1))
    with ZipFile(path, "w") as book:
        main = f'<Relationship Id="b" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
        book.writestr("_rels/.rels", f"<Relationships>{main}</Relationships>")
        names = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>' for n, name in numbers.items())
        book.writestr("xl/workbook.xml", f"<workbook {space}><sheets>{names}</sheets></workbook>")
        links = (f'<Relationship Id="s{n}" Type="{kind}/worksheet" Target="worksheets/s{n}.xml"/>' for n in numbers)
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{''.join(links)}</Relationships>")
        for n, name in numbers.items():
            rows = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in sheets[name])
            book.writestr(f"xl/worksheets/s{n}.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")
    return path


SHIELDWALL = """
troops = [
  { name = "Spears", type = "Infantry", cost = 50, min = 2, max = 6, factors = { armour = 6 } },
  { name = "Horse", type = "Cavalry", cost = 85, max = 1 },
  { name = "Slingers", type = "Infantry", cost = 30, special = ["Skirmish"] },
  { name = "Scythes", type = "Chariot", cost = 45, army_max = 1, special = ["Scythed Chariots"] },
  { name = "General", type = "General", cost = 125 },
]
upgrades = [
  { name = "Guard", troops = ["Spears"], cost = 30, army_max = 1, factors = { attack = 4 } },
  { name = "Raw", troops = ["Spears"], cost = -10, special = ["Unreliable"] },
  { name = "Banner", troops = ["Spears"], cost = 5, kind = "extra" },
  { name = "Mail", troops = ["Slingers"], cost = 10, special = ["Skirmish"], factors = { armour = 6 } },
  { name = "Chariot", troops = ["General"], cost = 10, kind = "mount", factors = { attack = 1 } },
  { name = "Elephant", troops = ["General"], cost = 30, kind = "mount", factors = { attack = 2 } },
]
"""
