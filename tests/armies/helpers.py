from suite.armies.check import check
from suite.armies.list_file import list_from_table
from suite.armies.model import Entry, Roster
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
