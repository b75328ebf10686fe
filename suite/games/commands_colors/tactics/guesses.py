"""A whole State from a View: each hand and stake that cannot be seen is drawn from those that are possible."""

import random
from collections import Counter

from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import CENTRE, SIDES
from suite.games.commands_colors.state import Secrets, State, View, commander_of
from suite.games.commands_colors.tactics import stakes


def imagine(view: View, rng: random.Random) -> State:
    field = Field(view)
    known = {each.side: each for each in view.secrets if len(each.hand) == field.cards_held(each.side)}
    seen = (*field.discards, *(play.card for play in field.plays), *(c for each in known.values() for c in each.hand))
    unseen = sorted((view.tables.deck - Counter(seen)).elements())
    rng.shuffle(unseen)

    def guess(side: str) -> Secrets:
        hand = [unseen.pop() for _card in range(field.cards_held(side))]
        stake = rng.choice(stakes.possible(field, side))
        if side not in field.sealed:
            return Secrets(side, stake, tuple(sorted(hand)))
        seat = side if view.tables.card[hand[0]].sections & CENTRE else commander_of(side)
        return Secrets(side, stake, tuple(sorted(hand)), ((seat, hand[0]),))

    return State(view.tables, view.board, tuple(known.get(side) or guess(side) for side in SIDES))
