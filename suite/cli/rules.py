"""`castrum rules`: the rule reference."""

import click

from suite.cli.checking import json_option, print_json
from suite.engine.documents import one_of
from suite.engine.rulebook import Rule, rulebooks, rules_by_id
from suite.engine.text import _


@click.command(help=_("Print the rules of one game, one rule by its id, or all of them."))
@click.argument("wanted", metavar="[GAME or ID]", required=False)
@json_option
def rules(wanted: str | None, as_json: bool) -> None:
    found = tuple(rules_by_id().values()) if wanted is None else _look_up(wanted)
    if as_json:
        print_json([{"id": rule.id, "text": rule.full_text} for rule in found])
        return
    for rule in found:
        click.echo(f"{rule.id}  {_(rule.title)}")
        click.echo(click.wrap_text(rule.full_text, initial_indent="    ", subsequent_indent="    ") + "\n")


def _look_up(wanted: str) -> tuple[Rule, ...]:
    if rule := rules_by_id().get(wanted.strip().upper()):
        return (rule,)
    try:
        return one_of(wanted, {book.game: book.rules for book in rulebooks()}, _("rule or game"))
    except ValueError as error:
        raise click.ClickException(str(error)) from error
