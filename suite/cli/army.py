"""`castrum army`: rosters."""

from pathlib import Path

import click

from suite.armies.check import check as check_roster
from suite.armies.roster_file import read_roster
from suite.armies.wording import summary
from suite.catalogue import ARMY_RULES
from suite.cli.checking import Verdict, check_files, json_option
from suite.engine.text import _


@click.group(help=_("Work with rosters."))
def army() -> None:
    pass


@army.command(help=_("Check rosters against their lists. Exits 1 if one is illegal, and 2 if one cannot be read."))
@click.argument("files", metavar="ROSTER...", nargs=-1, required=True)
@json_option
def check(files: tuple[str, ...], as_json: bool) -> None:
    check_files(files, _judge, as_json)


def _judge(path: Path) -> Verdict:
    roster = read_roster(path, ARMY_RULES)
    spent = roster.spent
    points = int(spent) if spent.denominator == 1 else float(spent)
    return Verdict(check_roster(roster), summary(roster), {"points": points})
