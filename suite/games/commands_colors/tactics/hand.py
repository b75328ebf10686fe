"""Which card to play, and which to keep."""

from dataclasses import replace
from typing import NamedTuple

from suite.games.commands_colors import orders
from suite.games.commands_colors.cards import DOUBLE_TIME, MOUNTED_CHARGE, Kind
from suite.games.commands_colors.dice import HEAVY, LEADER, LIGHT, MEDIUM
from suite.games.commands_colors.grid import SECTIONS
from suite.games.commands_colors.state import Play, Step, Task, View, side_of
from suite.games.commands_colors.tactics.commands import Command, Staff
from suite.games.commands_colors.tactics.survey import Survey

FIRST_STRIKE_WORTH = 0.22
_ORDER = 0.05  # of each order that a card in the hand promises
_BY_KIND = {Kind.COUNTER: 0.14, Kind.DICE: 0.25, Kind.RALLY: 0.2, Kind.REACTION: FIRST_STRIKE_WORTH, Kind.CHAIN: 0.22}
_CLASH = 0.3
_USUAL_ROLL = (LEADER, MEDIUM, "", LIGHT, HEAVY, "")
UNCERTAIN = 0.8  # the share of that roll's gain that can be counted on


class Option(NamedTuple):
    value: float
    play: Play
    command: Command


def keeping(survey: Survey, card_id: str) -> float:
    """What a card is worth in the hand: the orders that it could give to this army on a better day."""
    field, side = survey.field, survey.side
    card = field.tables.card[card_id]
    if card.kind in _BY_KIND:
        return _BY_KIND[card.kind] + 0.06 * (card.id == DOUBLE_TIME)
    if card.troops == "engaged":
        return _CLASH
    if card.kind is Kind.LEADERSHIP:
        places = [SECTIONS[side][at] for at, each in field.leaders.items() if each.side == side]
        return _ORDER * (max(card.quotas) - 1 if any(each & card.sections for each in places) else 1)
    if card.kind is Kind.SECTION:
        uses = [use for use, unit in survey.uses if SECTIONS[side][unit.at] & card.sections]
        return _ORDER * sum(uses[: sum(card.quotas)])
    uses = [use for use, unit in survey.uses if orders.suits(field, card, unit)]
    return _ORDER * sum(uses[: field.tables.army(side).command]) * (1.7 if card.id == MOUNTED_CHARGE else 1)


def option(staff: Staff, seat: str, card_id: str) -> Option:
    field, side = staff.field, side_of(seat)
    play = orders.as_opened(field, orders.new_play(field, seat, card_id))
    if field.effect(play).kind in (Kind.DICE, Kind.RALLY):
        play = replace(play, faces=(_USUAL_ROLL * 2)[: field.tables.army(side).command])
    command = staff.command(play)
    return Option(command.gain * (UNCERTAIN if play.faces else 1) - keeping(staff.survey, card_id), play, command)


def options(staff: Staff, side: str) -> list[Option]:
    """The best first."""
    cards = dict.fromkeys(staff.field.secrets[side].hand)
    return sorted((option(staff, side, each) for each in cards), key=lambda each: -each.value)


def played(view: View, play: Play) -> View:
    """As it will be once the card is on the table."""
    own, agenda = view.secrets[0], tuple(Task(step, view.viewer) for step in (Step.ORDER, Step.MOVE, Step.BATTLE))
    place = own.hand.index(play.card)
    own = replace(own, hand=own.hand[:place] + own.hand[place + 1 :])
    return replace(view, board=replace(view.board, plays=(play,), agenda=agenda), secrets=(own,))
