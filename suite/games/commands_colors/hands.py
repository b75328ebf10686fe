"""The deck and the hands (CCA-03). The deck is whatever is nowhere else, so no state holds the next card."""

from collections import Counter

from suite.engine.phrases import say, term
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import SIDES


def dealt(field: Field) -> Counter[str]:
    held = (card for side in SIDES for card in field.secrets[side].hand)
    return Counter((*field.discards, *held, *(play.card for play in field.plays)))


def reshuffle(field: Field, rule: str) -> None:
    field.discards = ()
    field.tell(say("The discards are shuffled into the deck."), rule)


def draw(field: Field, side: str) -> None:
    if len(field.discards) + sum(field.held) + len(field.plays) >= field.tables.deck.total():
        reshuffle(field, "CCA-03")
    army = field.army_name(side)
    card = field.dice.draw((field.tables.deck - dealt(field)).elements(), side, say("{army} draws a card", army=army))
    field.set_secrets(side, hand=tuple(sorted((*field.secrets[side].hand, card))))
    text = say("{army} draws {card}.", army=army, card=term(field.tables.card[card].name))
    field.tell(text, "CCA-03", secret_of=side, is_routine=True)


def fill(field: Field, side: str) -> None:
    while field.cards_held(side) < field.tables.army(side).command:
        draw(field, side)


def take(field: Field, side: str, card: str) -> None:
    hand = list(field.secrets[side].hand)
    hand.remove(card)
    field.set_secrets(side, hand=tuple(hand))
