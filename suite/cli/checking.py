"""What every `check` command does with its files."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

import click

from suite.engine.errors import DocumentError
from suite.engine.findings import Finding, is_legal
from suite.engine.text import _

DONE, ILLEGAL, UNREADABLE = 0, 1, 2

json_option = click.option("--json", "as_json", is_flag=True, help=_("Print a JSON array, for scripts."))


@dataclass(frozen=True)
class Verdict:
    findings: Sequence[Finding]
    summary: str = ""  # for a person, after "legal" or "illegal"
    figures: Mapping[str, object] = field(default_factory=dict)  # for scripts, beside `legal`


def check_files(files: Iterable[str], judge: Callable[[Path], Verdict], as_json: bool) -> NoReturn:
    """Judges every file, whatever became of the others, and exits with the worst result."""
    rows: list[dict[str, object]] = []
    worst = DONE
    for file in files:
        try:
            verdict = judge(Path(file))
        except DocumentError as error:
            worst = UNREADABLE
            rows.append({"file": file, "error": str(error)})
            if not as_json:
                click.echo(str(error), err=True)
            continue
        legal = is_legal(verdict.findings)
        worst = max(worst, DONE if legal else ILLEGAL)
        findings = [{"rule": f.rule, "severity": f.severity.value, "message": f.message} for f in verdict.findings]
        rows.append({"file": file, "legal": legal, **verdict.figures, "findings": findings})
        if not as_json:
            _tell(file, verdict)
    if as_json:
        print_json(rows)
    raise SystemExit(worst)


def print_json(rows: object) -> None:
    click.echo(json.dumps(rows, indent=2))


def _tell(file: str, verdict: Verdict) -> None:
    word = _("legal") if is_legal(verdict.findings) else _("illegal")
    click.echo(f"{file}: {word}" + (f", {verdict.summary}" if verdict.summary else ""))
    for finding in verdict.findings:
        severity = _("error") if finding.is_error else _("warning")
        click.echo(f"  {finding.rule} {severity}: {finding.message}")
