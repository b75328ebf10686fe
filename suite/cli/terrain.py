"""`castrum terrain`: tables judged from their layout files."""

from pathlib import Path

import click

from suite.cli.checking import Verdict, check_files, json_option
from suite.engine.text import _


@click.group(help=_("Work with terrain layouts."))
def terrain() -> None:
    pass


@terrain.command(help=_("Check layout files against the DBA terrain rules."))
@click.argument("files", metavar="LAYOUT...", nargs=-1, required=True)
@json_option
def check(files: tuple[str, ...], as_json: bool) -> None:
    check_files(files, _judge, as_json)


def _judge(path: Path) -> Verdict:
    # Imported late, so that the other commands do not wait for shapely.
    from suite.terrain.checks import check_layout
    from suite.terrain.files import read_layout
    from suite.terrain.ruleset import rules_of

    layout = read_layout(path)
    return Verdict(check_layout(layout, rules_of(layout)))
