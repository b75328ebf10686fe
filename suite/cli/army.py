"""`castrum army`: rosters."""

from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import click

from suite.armies.check import check as check_roster
from suite.armies.collection import collection_from_text
from suite.armies.completion import complete as complete_roster
from suite.armies.roster import Roster
from suite.armies.roster_file import files_of, read_roster, roster_as_text
from suite.armies.wording import summary
from suite.catalogue import ARMY_RULES
from suite.cli.checking import ILLEGAL, UNREADABLE, Verdict, check_files, json_option, print_json
from suite.engine.documents import reading
from suite.engine.errors import CastrumError, DocumentError
from suite.engine.files import write_whole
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
    return Verdict(check_roster(roster), summary(roster), {"points": _spent(roster)})


def _spent(roster: Roster) -> int | float:
    return int(roster.spent) if roster.spent.denominator == 1 else float(roster.spent)


@army.command(help=_("Add what makes a roster legal and spends the most points. Exits 1 if nothing can."))
@click.argument("file", metavar="ROSTER", type=Path)
@click.option("-o", "--output", metavar="OUT", required=True, type=Path, help=_("The roster file to write."))
@click.option("--miniatures", metavar="FILE", type=Path, help=_("Use only the bases in this exported collection."))
@json_option
def complete(file: Path, output: Path, miniatures: Path | None, as_json: bool) -> None:
    def stop(message: str, code: int) -> NoReturn:
        if as_json:
            print_json([{"file": str(file), "reason" if code == ILLEGAL else "error": message}])
        else:
            click.echo(message, err=True)
        raise SystemExit(code)

    try:
        roster, collection = read_roster(file, ARMY_RULES), None
        if miniatures:
            with reading(miniatures) as text:
                collection = collection_from_text(text, ARMY_RULES)
        inputs = [*files_of(file, ARMY_RULES), *filter(None, [miniatures])]
        if output.exists() and any(map(output.samefile, inputs)):
            raise DocumentError(_("is one of the files being read; write to another"), file=str(output))
    except (DocumentError, OSError) as error:
        stop(str(error), UNREADABLE)
    try:
        roster = complete_roster(roster, collection)
    except CastrumError as error:
        stop(f"{file}: {error}", ILLEGAL)
    try:
        with suppress(OSError):  # writing says why
            output.parent.mkdir(parents=True, exist_ok=True)
        write_whole(output, roster_as_text(roster).encode())
    except CastrumError as error:
        stop(str(error), UNREADABLE)
    if as_json:
        print_json([{"file": str(file), "output": str(output), "points": _spent(roster)}])
    else:
        click.echo(f"{output}: {summary(roster)}")
