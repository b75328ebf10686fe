"""Starts the window or a command."""

import sys
from pathlib import Path

COMMANDS = frozenset({"army", "terrain", "rules"})


def main() -> None:
    arguments = sys.argv[1:]
    # Each branch imports its own half: a command needs no Qt, and the window paints sooner without click.
    if arguments and (arguments[0] in COMMANDS or arguments[0].startswith("-") or not _is_a_file(arguments[0])):
        from suite.cli.commands import castrum

        castrum(prog_name="castrum")
    else:
        from suite.ui.application import run

        sys.exit(run([Path(argument) for argument in arguments]))


def _is_a_file(argument: str) -> bool:
    """Tells a file to open from a mistyped command."""
    return bool(Path(argument).suffix) or Path(argument).exists()
