"""The `castrum` command and its subcommands."""

import click

from suite.cli.army import army
from suite.cli.lists import lists
from suite.cli.odds import odds
from suite.cli.play import play
from suite.cli.rules import rules
from suite.cli.terrain import terrain
from suite.engine.text import _


@click.group(
    commands=[army, lists, terrain, play, odds, rules],
    context_settings={"help_option_names": ["-h", "--help"]},
    help=_("Armies, terrain and campaigns for historical wargames. `castrum [FILE]` opens the window."),
)
@click.version_option(package_name="castrum", prog_name="Castrum")
def castrum() -> None:
    pass
