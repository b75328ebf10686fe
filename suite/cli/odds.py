"""`castrum odds GAME FIRST SECOND`: exact chances. Each game has its own arguments and keys."""

from collections.abc import Mapping
from fractions import Fraction

import click

from suite.cli import odds_warmaster
from suite.cli.checking import print_json
from suite.engine.errors import CastrumError
from suite.engine.text import _, number
from suite.games.commands_colors import calculator
from suite.games.dba import calculator as dba_calculator
from suite.games.magna_acies.calculator import between
from suite.games.yankees_rebels import calculator as yankees_calculator


@click.group(help=_("Print the exact chances of a fight."))
def odds() -> None:
    pass


@odds.command(
    "magna-acies",
    help=_(
        "One round between two formations, such as 8xBG,deep and 4xFP,fatigue=2. After the bases and the troop type "
        "come any of: deep, front=N, disordered, commander, fatigue=N, damage=N, lost=N."
    ),
)
@click.argument("first")
@click.argument("second")
@click.option("--shoot", is_flag=True, help=_("The first shoots at the second, with its whole front rank."))
@click.option("--any-hit-shakes", is_flag=True, help=_("The option of MA-34."))
@click.option("--half-losses-test", is_flag=True, help=_("The option of MA-47."))
@click.option("--json", "as_json", is_flag=True, help=_("Print one JSON object of exact fractions."))
def magna_acies(first: str, second: str, shoot: bool, as_json: bool, **options: bool) -> None:
    try:
        _print(between(first, second, shoot, options), as_json)
    except CastrumError as error:
        raise click.UsageError(str(error)) from error


@odds.command(
    "dba",
    help=_(
        "A close combat in good going between two elements, such as 4Bd and 3Kn. 4Pk+4Pk is an element with its rear "
        "support, and 3Kn,gen includes the general."
    ),
)
@click.argument("first")
@click.argument("second")
@click.option("--json", "as_json", is_flag=True, help=_("Print one JSON object of exact fractions."))
def dba(first: str, second: str, as_json: bool) -> None:
    try:
        _print(dba_calculator.between(first, second), as_json)
    except CastrumError as error:
        raise click.UsageError(str(error)) from error


@odds.command(
    "commands-colors",
    help=_(
        "One attack by the first unit on the second, such as HI,leader and MI,forest,blocks=2. After the unit type "
        "come any of: blocks=N, leader, supported, sacred, rampart, moved; one of forest, hill, broken, ford, marsh, "
        "camp; and for the first one of the cards clash, charge, spartacus. The keys that start with then_ are the "
        "chances of the battle back, if there is one."
    ),
)
@click.argument("first")
@click.argument("second")
@click.option("--shoot", is_flag=True, help=_("The first shoots, at two hexes."))
@click.option("--evade", is_flag=True, help=_("The second evades."))
@click.option("--json", "as_json", is_flag=True, help=_("Print one JSON object of exact fractions."))
def commands_colors(first: str, second: str, shoot: bool, evade: bool, as_json: bool) -> None:
    try:
        _print(calculator.between(first, second, shoot, evade), as_json)
    except CastrumError as error:
        raise click.UsageError(str(error)) from error


@odds.command(
    "yankees-rebels",
    help=_(
        "The fire of the first unit at the second, such as 4 and 3,woods. Each is a strength, then perhaps its "
        "terrain (woods, hill, town, orchard, rocks, wooded-hill, rocky-hill) and cut-off if it has no way back. A "
        "target whose strength is “secret” gives the hits alone. The dice are the house dice."
    ),
)
@click.argument("first")
@click.argument("second")
@click.option("--reacts", is_flag=True, help=_("The second has reacted, and fires at the same time."))
@click.option("--json", "as_json", is_flag=True, help=_("Print one JSON object of exact fractions."))
def yankees_rebels(first: str, second: str, reacts: bool, as_json: bool) -> None:
    try:
        _print(yankees_calculator.between(first, second, reacts), as_json)
    except CastrumError as error:
        raise click.UsageError(str(error)) from error


def _print(chances: Mapping[str, Fraction], as_json: bool) -> None:
    if as_json:
        print_json({key: str(chance) for key, chance in chances.items()})
        return
    for key, chance in chances.items():
        click.echo(f"{key.replace('_', ' '):24}{number(100 * chance, 1):>6} %")


odds.add_command(odds_warmaster.command(_print))
