from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.events.event import Event
from tests.terrain.helpers import RULES

CRASSUS = shipped_lists(ARMY_RULES)["dba-crassus"]  # Arable: 3Cv (Gen), 3Cv or 2LH, 7x4Bd, 4Bd or 4Ax, 2x2Ps
EVENT = Event("Open", RULES.empty_table("")).resized(2, 4)


def roster_file(path, blades=8, psiloi=2, army_list='"dba-crassus"'):
    units = ("3Cv", 1, "true"), ("3Cv", 1, "false"), ("4Bd", blades, "false"), ("2Ps", psiloi, "false")
    entries = "".join(
        f'[[units]]\ntroop = "{code}"\ncount = {count}\ngeneral = {is_he}\n' for code, count, is_he in units
    )
    path.write_text(f'format = 1\nname = "Legions"\nlist = {army_list}\npoints = 12\n{entries}', "utf-8")
    return path
