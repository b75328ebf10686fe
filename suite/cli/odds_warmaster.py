"""`castrum odds warmaster-ancients`."""

from collections.abc import Callable, Mapping
from fractions import Fraction

import click

from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.games.warmaster import calculator


def command(show: Callable[[Mapping[str, Fraction], bool], None]) -> click.Command:
    @click.command(
        "warmaster-ancients",
        context_settings={"ignore_unknown_options": True},  # so that a modifier such as -2 is an argument
        help=_(
            "One round between two units, such as cavalry,armour=5,charge and infantry,armour=6,support=3. After "
            "infantry, cavalry, chariot, elephant or artillery come any of: attack=N, shots=N, hits=N, armour=N, "
            "stands=N, support=N, commander=N, pursuit=CM, charge, confused, retreated, defended, fortified, and "
            "special rules such as phalanx or heavy-chariots."
        ),
    )
    @click.argument("first")
    @click.argument("second")
    @click.option("--shoot", is_flag=True, help=_("The first shoots at the second."))
    @click.option("--order", is_flag=True, help=_("FIRST is a Command value and SECOND the sum of its modifiers."))
    @click.option("--general", is_flag=True, help=_("The order is a general's, who does not blunder."))
    @click.option("--long-edges", is_flag=True, help=_("Shock cavalry and phalanxes face their long edges."))
    @click.option("--json", "as_json", is_flag=True, help=_("Print one JSON object of exact fractions."))
    def warmaster(
        first: str, second: str, shoot: bool, order: bool, general: bool, long_edges: bool, as_json: bool
    ) -> None:
        if (order and shoot) or (general and not order):
            raise click.UsageError(_("--general goes with --order, and --shoot does not."))
        try:
            if order:
                show(calculator.of_an_order(first, second, general), as_json)
            else:
                show(calculator.between(first, second, shoot, long_edges), as_json)
        except CastrumError as error:
            raise click.UsageError(str(error)) from error

    return warmaster
