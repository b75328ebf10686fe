"""Starts the window or a command."""

import io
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
        _print_utf8()
        from suite.cli.commands import castrum

        castrum(prog_name="castrum")


def _print_utf8() -> None:
    """Windows would write to a file or a pipe in its local code page, and fail on a letter that the page lacks."""
    for stream in (sys.stdout, sys.stderr):
        if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def opens_window(arguments: Sequence[str]) -> bool:
    """With no arguments, or with what looks like a file and not like a command, even a mistyped one."""
    if not arguments:
        return True
    first = arguments[0]
    return first not in COMMANDS and not first.startswith("-") and (bool(Path(first).suffix) or Path(first).exists())
