"""`castrum odds GAME FIRST SECOND`: exact chances. Each game has its own arguments and keys."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import wraps

import click

from suite.cli.checking import print_json
from suite.engine.errors import CastrumError
from suite.engine.text import _, number
from suite.games.commands_colors import calculator
from suite.games.dba import calculator as dba_calculator
from suite.games.magna_acies.calculator import between
from suite.games.warmaster import calculator as warmaster_calculator
from suite.games.yankees_rebels import calculator as yankees_calculator

Chances = Mapping[str, Fraction]


@click.group(help=_("Print the exact chances of a fight."))
def odds() -> None:
    pass


def _printed(reckon: Callable[..., Chances]) -> Callable[..., None]:
    @click.argument("first")
    @click.argument("second")
    @click.option("--json", "as_json", is_flag=True, help=_("Print one JSON object of exact fractions."))
    @wraps(reckon)
    def command(as_json: bool, **given: object) -> None:
        try:
            chances = reckon(**given)
        except CastrumError as error:
            raise click.UsageError(str(error)) from error
        if as_json:
            print_json({key: str(chance) for key, chance in chances.items()})
            return
        for key, chance in chances.items():
            click.echo(f"{key.replace('_', ' '):24}{number(100 * chance, 1):>6} %")

    return command


@odds.command(
    "magna-acies",
    help=_(
        "One round between two formations, such as 8xBG,deep and 4xFP,fatigue=2. After the bases and the troop type "
        "come any of: deep, front=N, disordered, commander, fatigue=N, damage=N, lost=N."
    ),
)
@click.option("--shoot", is_flag=True, help=_("The first shoots at the second, with its whole front rank."))
@click.option("--any-hit-shakes", is_flag=True, help=_("The option of MA-34."))
@click.option("--half-losses-test", is_flag=True, help=_("The option of MA-47."))
@_printed
def magna_acies(first: str, second: str, shoot: bool, **options: bool) -> Chances:
    return between(first, second, shoot, options)


@odds.command(
    "dba",
    help=_(
        "A close combat in good going between two elements, such as 4Bd and 3Kn. 4Pk+4Pk is an element with its rear "
        "support, and 3Kn,gen includes the general."
    ),
)
@_printed
def dba(first: str, second: str) -> Chances:
    return dba_calculator.between(first, second)


@odds.command(
    "commands-colors",
    help=_(
        "One attack by the first unit on the second, such as HI,leader and MI,forest,blocks=2. After the unit type "
        "come any of: blocks=N, leader, supported, sacred, rampart, moved; one of forest, hill, broken, ford, marsh, "
        "camp; and for the first one of the cards clash, charge, spartacus. The keys that start with then_ are the "
        "chances of the battle back, if there is one."
    ),
)
@click.option("--shoot", is_flag=True, help=_("The first shoots, at two hexes."))
@click.option("--evade", is_flag=True, help=_("The second evades."))
@_printed
def commands_colors(first: str, second: str, shoot: bool, evade: bool) -> Chances:
    return calculator.between(first, second, shoot, evade)


@odds.command(
    "yankees-rebels",
    help=_(
        "The fire of the first unit at the second, such as 4 and 3,woods. Each is a strength, then perhaps its "
        "terrain (woods, hill, town, orchard, rocks, wooded-hill, rocky-hill) and cut-off if it has no way back. A "
        "target whose strength is “secret” gives the hits alone. The dice are the house dice."
    ),
)
@click.option("--reacts", is_flag=True, help=_("The second has reacted, and fires at the same time."))
@_printed
def yankees_rebels(first: str, second: str, reacts: bool) -> Chances:
    return yankees_calculator.between(first, second, reacts)


@odds.command(
    "warmaster-ancients",
    context_settings={"ignore_unknown_options": True},  # so that a modifier such as -2 is an argument
    help=_(
        "One round between two units, such as cavalry,armour=5,charge and infantry,armour=6,support=3. After "
        "infantry, cavalry, chariot, elephant or artillery come any of: attack=N, shots=N, hits=N, armour=N, "
        "stands=N, support=N, commander=N, pursuit=CM, charge, confused, retreated, defended, fortified, and "
        "special rules such as phalanx or heavy-chariots."
    ),
)
@click.option("--shoot", is_flag=True, help=_("The first shoots at the second."))
@click.option("--order", is_flag=True, help=_("FIRST is a Command value and SECOND the sum of its modifiers."))
@click.option("--general", is_flag=True, help=_("The order is a general's, who does not blunder."))
@click.option("--long-edges", is_flag=True, help=_("Shock cavalry and phalanxes face their long edges."))
@_printed
def warmaster(first: str, second: str, shoot: bool, order: bool, general: bool, long_edges: bool) -> Chances:
    if (order and shoot) or (general and not order):
        raise click.UsageError(_("--general goes with --order, and --shoot does not."))
    if order:
        return warmaster_calculator.of_an_order(first, second, general)
    return warmaster_calculator.between(first, second, shoot, long_edges)
