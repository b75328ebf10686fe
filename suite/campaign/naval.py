"""The war at sea: one card a turn (SIC-34)."""

from suite.campaign import scoring, words
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import View
from suite.campaign.tables import Clause, NavalCard, Tables, Test
from suite.engine.game import PUBLIC
from suite.engine.phrases import Phrase, say, series, signed, term
from suite.engine.text import N_

CONDITIONS = {
    Test.ALWAYS: N_("In any case"),
    Test.LEADS_AT_SEA: N_("If {side} leads at sea"),
    Test.LEVEL_AT_MOST: N_("If {side}'s naval level is {number} or less"),
    Test.LEVEL_AT_LEAST: N_("If {side}'s naval level is {number} or more"),
    Test.HOLDS: N_("If {side} has an army at {zone}"),
    Test.ZONES_AT_LEAST: N_("If {side} controls {number} or more red zones"),
    Test.LEADS_ON_POINTS: N_("If {side} leads on points"),
}


def is_met(view: View, clause: Clause) -> bool:
    if clause.test is Test.ALWAYS:
        return True
    own, enemy = view.board.tracks_of(clause.side), view.board.tracks_of(view.tables.enemy(clause.side))
    return {
        Test.LEADS_AT_SEA: own.naval > enemy.naval,
        Test.LEVEL_AT_MOST: own.naval <= clause.number,
        Test.LEVEL_AT_LEAST: own.naval >= clause.number,
        Test.HOLDS: bool(view.board.flags_of(clause.side, clause.zone)),
        Test.ZONES_AT_LEAST: len(scoring.controlled(view, clause.side)) >= clause.number,
        Test.LEADS_ON_POINTS: own.score > enemy.score,
    }[clause.test]


def card_text(tables: Tables, card: NavalCard) -> list[Phrase]:
    """Written from the clauses, so that an edited card cannot say one thing and do another."""
    return [_clause_text(tables, clause, is_first=not place) for place, clause in enumerate(card.clauses)]


def _clause_text(tables: Tables, clause: Clause, is_first: bool) -> Phrase:
    if clause.test is Test.ALWAYS:
        condition = say(CONDITIONS[clause.test]) if is_first else say("Otherwise")
    else:
        zone = words.zone_name(tables, clause.zone) if clause.test is Test.HOLDS else ""
        condition = say(
            CONDITIONS[clause.test], side=words.side_name(tables, clause.side), zone=zone, number=clause.number
        )
    changes = [
        say("{side} {change}", side=term(side.name), change=signed(change))
        for side, change in zip(tables.sides, clause.changes, strict=True)
        if change
    ]
    return say("{condition}: {effect}.", condition=condition, effect=series(changes) if changes else say("no change"))


def draw_card(now: Proceedings) -> None:
    now.head(say("The war at sea"))
    deck = [card.id for card in now.tables.naval_cards if card.id not in now.board.cards_drawn]
    card = now.tables.naval_card(now.dice.draw(deck, PUBLIC, say("The naval card of turn {turn}", turn=now.board.turn)))
    now.set_board(cards_drawn=(*now.board.cards_drawn, card.id))
    now.tell(say("{name}. {story}", name=term(card.name), story=term(card.story)), "SIC-34", reveals=True)
    texts = card_text(now.tables, card)
    met = next((place for place, clause in enumerate(card.clauses) if is_met(now.view(PUBLIC), clause)), None)
    for text in texts[:met]:
        now.tell(say("{clause} Not met.", clause=text))
    if met is not None:
        now.tell(texts[met])
        for side, change in zip(now.tables.side_ids, card.clauses[met].changes, strict=True):
            now.set_tracks(
                side, naval=min(max(now.board.tracks_of(side).naval + change, 0), now.tables.top_naval_level)
            )
    levels = series(say("{side} {level}", side=now.side_name(each.side), level=each.naval) for each in now.board.tracks)
    now.tell(say("Naval levels: {levels}.", levels=levels), "SIC-34")
