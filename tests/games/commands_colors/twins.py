"""For the test kit: a short battle with secret stakes, and states that differ only in one side's secrets."""

from dataclasses import replace

from suite.games.commands_colors import hands
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.tables import Scenario
from suite.scenarios import find_scenario


def skirmish(in_pairs=False):
    tables = find_scenario("panormus").start.tables
    return Scenario(replace(tables, banners=None, in_pairs=in_pairs), (2, 2))


def twin(state, keeper):
    """The keeper has other cards, First Strike if he had not and it is to be had, and until the end another stake."""
    deck = sorted((state.tables.deck - hands.dealt(Field(state))).elements(), key=lambda card: card != "first-strike")

    def other(secrets):
        hand = (*deck, *secrets.hand)[: len(secrets.hand)]
        laid = tuple((seat, card) for (seat, _card), card in zip(secrets.laid, hand, strict=False))
        stake = None if secrets.stake else 6
        return replace(secrets, hand=hand, laid=laid, stake=secrets.stake if state.board.defeat else stake)

    return replace(state, secrets=tuple(other(each) if each.side == keeper else each for each in state.secrets))
