"""Starts the window or a command."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

COMMANDS = frozenset({"army", "list", "terrain", "play", "odds", "rules"})


def main() -> None:
    # Each branch imports its own half: a command needs no Qt, and the window paints sooner without click.
    if opens_window(sys.argv[1:]):
        from suite.ui.application import run

        sys.exit(run([Path(argument) for argument in sys.argv[1:]]))
    else:
        from suite.engine.text import LANGUAGES, speak

        # Scripts read what a command prints, so its language never follows the machine's.
        if (code := os.environ.get("CASTRUM_LANGUAGE")) in LANGUAGES:
            speak(code)
        from suite.cli.commands import castrum

        castrum(prog_name="castrum")


def opens_window(arguments: Sequence[str]) -> bool:
    """With no arguments, or with what looks like a file and not like a command, even a mistyped one."""
    if not arguments:
        return True
    first = arguments[0]
    return first not in COMMANDS and not first.startswith("-") and (bool(Path(first).suffix) or Path(first).exists())
