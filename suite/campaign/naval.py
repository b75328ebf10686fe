"""One event card a turn: the war at sea (SIC-34), or whatever a campaign has in its place (CAM-102, CAM-103)."""

from suite.campaign import effects, scoring, sentences, words
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Phase, View
from suite.campaign.tables import Clause, Does, NavalCard, Tables, Test
from suite.engine.game import PUBLIC
from suite.engine.phrases import Phrase, say, series, signed, term
from suite.engine.text import N_

_CONDITIONS = {
    Test.ALWAYS: N_("In any case"),
    Test.LEADS_AT_SEA: N_("If {side} leads in {track}"),
    Test.LEVEL_AT_MOST: N_("If {side} has {number} or less in {track}"),
    Test.LEVEL_AT_LEAST: N_("If {side} has {number} or more in {track}"),
    Test.HOLDS: N_("If {side} has an army at {zone}"),
    Test.ZONES_AT_LEAST: N_("If {side} controls {number} or more red zones"),
    Test.LEADS_ON_POINTS: N_("If {side} leads on points"),
    Test.POINTS_AT_LEAST: N_("If the score of {side} is {number} or more"),
    Test.ARMIES_AT_LEAST: N_("If the armies of {side} number {number} or more"),
    Test.ARMIES_AT_MOST: N_("If the armies of {side} number {number} or fewer"),
    Test.FROM_TURN: N_("In turn {number} or later"),
}
_AT_SEA = {
    Test.LEADS_AT_SEA: N_("If {side} leads at sea"),
    Test.LEVEL_AT_MOST: N_("If {side}'s naval level is {number} or less"),
    Test.LEVEL_AT_LEAST: N_("If {side}'s naval level is {number} or more"),
}
# For menus.
_CONDITION_NAMES = {
    Test.ALWAYS: N_("In any case"),
    Test.LEADS_AT_SEA: N_("{track}: leads"),
    Test.LEVEL_AT_MOST: N_("{track}: at most"),
    Test.LEVEL_AT_LEAST: N_("{track}: at least"),
    Test.HOLDS: N_("Has an army at"),
    Test.ZONES_AT_LEAST: N_("Red zones: at least"),
    Test.LEADS_ON_POINTS: N_("Score: leads"),
    Test.POINTS_AT_LEAST: N_("Score: at least"),
    Test.ARMIES_AT_LEAST: N_("Armies: at least"),
    Test.ARMIES_AT_MOST: N_("Armies: at most"),
    Test.FROM_TURN: N_("From turn"),
}
EFFECT_NAMES = {
    Does.POINTS: say("Points"),
    Does.REINFORCEMENTS: say("Reinforcements"),
    Does.REPLACEMENTS: say("Replacements"),
    Does.LOSSES: say("Losses"),
    Does.EXHAUSTION: say("Exhaustion"),
    Does.NEW_ARMY: say("A new army"),
}


def condition_name(tables: Tables, test: Test) -> Phrase:
    return say(_CONDITION_NAMES[test], track=words.track_name(tables))


def is_met(view: View, clause: Clause) -> bool:
    board = view.board
    if "side" not in clause.test.reads:
        return clause.test is Test.ALWAYS or board.turn >= clause.number
    own, enemy = board.tracks_of(clause.side), board.tracks_of(view.tables.enemy(clause.side))
    return {
        Test.LEADS_AT_SEA: own.naval > enemy.naval,
        Test.LEVEL_AT_MOST: own.naval <= clause.number,
        Test.LEVEL_AT_LEAST: own.naval >= clause.number,
        Test.HOLDS: bool(board.flags_of(clause.side, clause.zone)),
        Test.ZONES_AT_LEAST: len(scoring.controlled(view, clause.side)) >= clause.number,
        Test.LEADS_ON_POINTS: own.score > enemy.score,
        Test.POINTS_AT_LEAST: own.score >= clause.number,
        Test.ARMIES_AT_LEAST: len(board.flags_of(clause.side)) >= clause.number,
        Test.ARMIES_AT_MOST: len(board.flags_of(clause.side)) <= clause.number,
    }[clause.test]


def card_text(tables: Tables, card: NavalCard) -> list[Phrase]:
    """Written from the clauses, so that an edited card cannot say one thing and do another."""
    return [_clause_text(tables, clause, is_first=not place) for place, clause in enumerate(card.clauses)]


def _clause_text(tables: Tables, clause: Clause, is_first: bool) -> Phrase:
    test, track = clause.test, words.track_name(tables)
    if test is Test.ALWAYS:
        condition = say(_CONDITIONS[test]) if is_first else say(sentences.OTHERWISE)
    else:
        condition = say(
            _AT_SEA[test] if tables.is_naval and test.needs_track else _CONDITIONS[test],
            side=words.side_name(tables, clause.side) if "side" in test.reads else "",
            zone=words.zone_name(tables, clause.zone) if "zone" in test.reads else "",
            number=clause.number,
            track=track,
        )
    # Beside other effects, a bare "+1" would not say of what.
    moved = N_("{side} {change}") if tables.is_naval and not clause.effects else N_("{side} {change} ({track})")
    parts = [
        say(moved, side=term(side.name), change=signed(change), track=track)
        for side, change in zip(tables.sides, clause.changes, strict=True)
        if change and tables.has_track
    ]
    parts += [effects.describe(tables, effect) for effect in clause.effects]
    return say("{condition}: {effect}.", condition=condition, effect=series(parts) if parts else say("no change"))


def draw_card(now: Proceedings) -> None:
    tables, turn = now.tables, now.board.turn
    if not (deck := [card.id for card in tables.naval_cards if card.id not in now.board.cards_drawn]):
        return
    rule = "SIC-34" if tables.is_naval else "CAM-103"
    now.head(say("The war at sea") if tables.is_naval else words.PHASES[Phase.EVENTS])
    reason = N_("The naval card of turn {turn}") if tables.is_naval else N_("The event card of turn {turn}")
    card = tables.naval_card(now.dice.draw(deck, PUBLIC, say(reason, turn=turn)))
    now.set_board(cards_drawn=(*now.board.cards_drawn, card.id))
    now.tell(
        say("{name}. {story}", name=term(card.name), story=term(card.story) if card.story else ""), rule, reveals=True
    )
    texts = card_text(tables, card)
    met = next((place for place, clause in enumerate(card.clauses) if is_met(now.view(PUBLIC), clause)), None)
    for text in texts[:met]:
        now.tell(say(sentences.NOT_MET, clause=text))
    if met is not None:
        now.tell(texts[met])
        _carry_out(now, card.clauses[met])
    levels = series(say("{side} {level}", side=now.side_name(each.side), level=each.naval) for each in now.board.tracks)
    if tables.is_naval:
        now.tell(say("Naval levels: {levels}.", levels=levels), rule)
    elif tables.has_track:
        now.tell(say("{track}: {levels}.", track=words.track_name(tables), levels=levels), "CAM-102")


def _carry_out(now: Proceedings, clause: Clause) -> None:
    for side, change in zip(now.tables.side_ids, clause.changes, strict=True):
        now.set_tracks(side, naval=min(max(now.board.tracks_of(side).naval + change, 0), now.tables.top_naval_level))
    for effect in clause.effects:
        effects.apply(now, effect)
