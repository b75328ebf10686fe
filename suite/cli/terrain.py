"""`castrum terrain`: layout files checked, repaired and generated.

Each command imports what it needs when it runs, so that the others do not wait for shapely.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from suite.cli.checking import DONE, ILLEGAL, UNREADABLE, Verdict, check_files, json_option, print_json
from suite.engine.documents import one_of
from suite.engine.errors import CastrumError, DocumentError
from suite.engine.files import free_name, write_whole
from suite.engine.text import _, fold

if TYPE_CHECKING:
    from suite.terrain.layout import Layout

MAX_TABLES = 100_000

folder_option = click.option(
    "-o", "--output", "folder", metavar="DIR", required=True, type=Path, help=_("Where to write.")
)
rules_option = click.option(
    "--rules",
    metavar="ID|FILE",
    help=_("A rule set such as dba-3.0, or a layout file whose rules and overrides to use."),
)


@click.group(help=_("Work with terrain layouts."))
def terrain() -> None:
    pass


@terrain.command(help=_("Check layout files against their terrain rules."))
@click.argument("files", metavar="LAYOUT...", nargs=-1, required=True)
@rules_option
@json_option
def check(files: tuple[str, ...], rules: str | None, as_json: bool) -> None:
    from suite.terrain.checks import check_layout
    from suite.terrain.ruleset import rules_of

    model = _model(rules) if rules else None

    def judge(path: Path) -> Verdict:
        layout = _read(path, model)
        return Verdict(check_layout(layout, rules_of(layout)))

    check_files(files, judge, as_json)


@terrain.command(help=_("Write each layout, made legal by the smallest change. Exits 1 if one cannot be."))
@click.argument("files", metavar="LAYOUT...", nargs=-1, required=True)
@folder_option
@rules_option
@json_option
def repair(files: tuple[str, ...], folder: Path, rules: str | None, as_json: bool) -> None:
    from suite.terrain.repair import Irreparable, repair

    model, rows, worst = _model(rules) if rules else None, [], DONE
    output = _Output(folder, [*files, rules])
    own, used = {fold(Path(file).name) for file in files}, set[str]()
    for file in files:
        row: dict[str, object]
        source = Path(file)
        name = free_name(source.stem, source.suffix, own | used) if fold(source.name) in used else source.name
        used.add(fold(name))
        try:
            draft = repair(_read(source, model))
            path = output.write(name, draft.layout)
            row = {"file": file, "output": str(path), "changes": draft.sentences}
            words = (
                _("{file}: repaired, in {output}") if draft.steps else _("{file}: already legal, copied to {output}")
            )
            said = "\n  ".join((words.format(file=file, output=path), *draft.sentences))
        except Irreparable as error:
            worst, row = max(worst, ILLEGAL), {"file": file, "reason": str(error)}
            said = _("{file}: cannot be repaired. {reason}").format(file=file, reason=error)
        except CastrumError as error:
            worst, row, said = UNREADABLE, {"file": file, "error": str(error)}, str(error)
        rows.append(row)
        if not as_json:
            click.echo(said, err="error" in row)
    if as_json:
        print_json(rows)
    raise SystemExit(worst)


@terrain.command(help=_("Write legal tables. The same seed gives the same ones. Exits 1 if none can be laid."))
@click.option("--topography", metavar="T", required=True, help=_("The defender's, such as arable or littoral."))
@click.option("--count", "tables", metavar="N", default=1, type=click.IntRange(1, MAX_TABLES), help=_("How many."))
@click.option("--seed", metavar="S", default=1, type=int, help=_("Any whole number."))
@folder_option
@rules_option
@click.option("--collection", metavar="FILE", type=Path, help=_("Use only the pieces in this exported collection."))
@json_option
def generate(
    topography: str, tables: int, seed: int, folder: Path, rules: str | None, collection: Path | None, as_json: bool
) -> None:
    from suite.terrain.collection import read_collection
    from suite.terrain.generate import generate
    from suite.terrain.ruleset import DBA, rules_of

    model, output, rows, worst = _model(rules or DBA), _Output(folder, [rules, collection]), [], DONE
    topographies = rules_of(model).topographies
    try:
        topography = one_of(topography, {id: id for id in topographies}, _("topography"))
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--topography") from error
    try:
        owned = read_collection(collection) if collection else None
        for number in range(1, tables + 1):
            name = _("{topography} {seed}-{number}").format(
                topography=topographies[topography].label, seed=seed, number=number
            )
            layout = generate(replace(model, topography=topography, name=name), (seed, number), owned)
            path = output.write(f"{topography}-{seed}-{number:03}.json", layout)
            rows.append({"file": str(path)})
            if not as_json:
                click.echo(path)
    except CastrumError as error:
        worst = UNREADABLE if isinstance(error, DocumentError) else ILLEGAL
        click.echo(str(error), err=True)
    if as_json:
        print_json(rows)
    raise SystemExit(worst)


def _model(rules: str) -> Layout:
    """A table that has the rules which the option names."""
    from suite.terrain.files import read_layout
    from suite.terrain.ruleset import RULESETS, ruleset

    try:
        if Path(rules).suffix.lower() == ".json":
            return read_layout(Path(rules))
        return ruleset(one_of(rules, {id: id for id in RULESETS}, _("rule set"))).empty_table("")
    except (ValueError, DocumentError) as error:
        raise click.BadParameter(str(error), param_hint="--rules") from error


def _read(path: Path, model: Layout | None) -> Layout:
    from suite.terrain.files import read_layout

    layout = read_layout(path)
    return replace(layout, rules=model.rules, overrides=model.overrides) if model else layout


class _Output:
    """A folder to write in, where no input is ever overwritten."""

    def __init__(self, folder: Path, inputs: Iterable[str | Path | None]) -> None:
        self._folder, self._inputs = folder, {_identity(each) for each in inputs if each} - {None}

    def write(self, name: str, layout: Layout) -> Path:
        from suite.terrain.files import layout_text

        path = self._folder / name
        if _identity(path) in self._inputs:
            raise DocumentError(_("is one of the files being read; write to another folder"), file=str(path))
        with suppress(OSError):  # writing says why
            self._folder.mkdir(parents=True, exist_ok=True)
        try:
            write_whole(path, layout_text(layout).encode())
        except CastrumError as error:
            raise DocumentError(str(error)) from error
        return path


def _identity(path: str | Path) -> tuple[int, int] | None:
    try:
        found = Path(path).stat()
    except (OSError, ValueError):
        return None
    return found.st_dev, found.st_ino
