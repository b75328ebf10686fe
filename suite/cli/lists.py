"""`castrum list`: army lists."""

import os
import sys
from dataclasses import replace
from pathlib import Path

import click

from suite.armies.army_list import ArmyList
from suite.armies.importing import Found, lists_in_file
from suite.armies.list_file import list_as_text
from suite.armies.prospects import list_warnings
from suite.armies.shipped import shipped_lists
from suite.armies.template import template as template_of
from suite.catalogue import ARMY_RULES
from suite.cli.checking import DONE, UNREADABLE, json_option, print_json
from suite.engine.errors import CastrumError
from suite.engine.files import free_name, safe_name, write_whole
from suite.engine.text import _, fold, listed
from suite.games.dba.army import AGGRESSION, TOPOGRAPHY


@click.group("list", help=_("Work with army lists."))
def lists() -> None:
    pass


@lists.command("import", help=_("Turn lists that you own into list files. Exits 2 if one cannot be read."))
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option("--game", required=True, type=click.Choice(list(ARMY_RULES), case_sensitive=False))
@click.option("-o", "--output", "folder", metavar="DIR", required=True, type=Path, help=_("Where to write them."))
@click.option("--aggression", type=click.Choice(list(AGGRESSION.choices)), help=_("For DBA lists that lack one."))
@click.option(
    "--topography", type=click.Choice(list(TOPOGRAPHY.choices), False), help=_("For DBA lists that lack one.")
)
@json_option
def import_lists(files: tuple[Path, ...], game: str, folder: Path, as_json: bool, **traits: str | None) -> None:
    rules, rows = ARMY_RULES[game], []
    given = {trait.id: value for trait in rules.traits if (value := traits[trait.id])}
    for found in (found for file in files for found in lists_in_file(file, ARMY_RULES, rules)):
        try:
            army_list = _with_traits(found, given)
            path = _write(army_list, folder)
        except CastrumError as error:
            rows.append({"name": found.name, "error": str(error)})
            if not as_json:
                click.echo(f"{found.name}: {error}", err=True)
            continue
        rows.append({"name": found.name, "file": str(path)})
        if not as_json:
            click.echo(f"{found.name}: {path}")
            _warn(army_list)
    if as_json:
        print_json(rows)
    raise SystemExit(UNREADABLE if any("error" in row for row in rows) else DONE)


def _warn(army_list: ArmyList) -> None:
    warnings = [finding.message for finding in list_warnings(army_list)]
    if lacking := [f"--{trait.id}" for trait in army_list.rules.traits if trait.id not in army_list.traits]:
        warnings.append(_("The list lacks what {options} would give.").format(options=listed(lacking)))
    for warning in warnings:
        click.echo(f"  {warning}", err=True)


def _with_traits(found: Found, given: dict[str, str]) -> ArmyList:
    if found.error:
        raise found.error
    assert found.army_list
    return replace(found.army_list, traits=given | dict(found.army_list.traits))


def _write(army_list: ArmyList, folder: Path) -> Path:
    """Under a name that no file in the folder has, in any letter case."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = {fold(path.name) for path in folder.iterdir()}
    except OSError as error:
        raise CastrumError(_("{file} could not be written ({why}).").format(file=folder, why=error.strerror)) from error
    stem = os.fsdecode(army_list.name.encode(sys.getfilesystemencoding(), "ignore"))
    path = folder / free_name(safe_name(stem), ".toml", taken)
    write_whole(path, list_as_text(army_list).encode())
    return path


@lists.command(help=_("Print a spreadsheet, as CSV, to start a list from."))
@click.option("--game", required=True, type=click.Choice(list(ARMY_RULES), case_sensitive=False))
def template(game: str) -> None:
    click.echo(template_of(next(iter(shipped_lists({game: ARMY_RULES[game]}).values()))), nl=False)
