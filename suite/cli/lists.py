"""`castrum list`: army lists."""

import click

from suite.engine.text import _


@click.group("list", help=_("Work with army lists."))
def lists() -> None:
    pass
