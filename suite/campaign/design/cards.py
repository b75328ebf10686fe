"""Edits to army cards and event cards that touch more than one value."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from suite.campaign.design.addresses import Address, free_id, value_at, with_entry, with_value
from suite.campaign.force import LEADER
from suite.campaign.tables import CardLine, Clause, Does, Effect, NavalCard, Tables, Test
from suite.engine.text import _


def with_line(tables: Tables, side: int, line: CardLine, order: list[str]) -> Tables:
    """A troop with neither CORE nor BONUS is not on the card. `order` has the troops as they are offered."""
    card = {each.troop: each for each in tables.sides[side].card} | {line.troop: line}
    if line.troop not in [each.troop for each in tables.sides[side].card]:
        card = {troop: card[troop] for troop in (*order, *card) if troop in card}
    if not (line.core or line.bonus):
        del card[line.troop]
    return with_value(tables, ("sides", side, "card"), tuple(card.values()))


def lines(tables: Tables) -> Iterator[tuple[Address, Clause | Effect]]:
    """Every condition and every effect of every event card."""
    for card_place, card in enumerate(tables.naval_cards):
        for place, clause in enumerate(card.clauses):
            address = ("naval_cards", card_place, "clauses", place)
            yield address, clause
            yield from (((*address, "effects", number), effect) for number, effect in enumerate(clause.effects))


def add_event(tables: Tables, like: NavalCard | None = None) -> Tables:
    card = like or NavalCard("", _("New event"), "", "", (Clause(Test.ALWAYS),))
    return with_entry(tables, ("naval_cards",), replace(card, id=free_id("event", [c.id for c in tables.naval_cards])))


def add_clause(tables: Tables, card: int) -> Tables:
    """Before a last line that applies in any case, which would hide it."""
    clauses = tables.naval_cards[card].clauses
    place = len(clauses) - bool(clauses and clauses[-1].test is Test.ALWAYS)
    return with_entry(
        tables, ("naval_cards", card, "clauses"), Clause(Test.LEADS_ON_POINTS, side=tables.side_ids[0]), place
    )


def add_effect(tables: Tables, clause: Address) -> Tables:
    effect = Effect(Does.POINTS, value_at(tables, clause).side or tables.side_ids[0])
    return with_entry(tables, (*clause, "effects"), effect)


def with_test(tables: Tables, address: Address, test: Test) -> Tables:
    """What the new condition reads is filled in, and the rest is cleared."""
    old: Clause = value_at(tables, address)
    side = old.side or tables.side_ids[0]
    given = {
        "side": side,
        "zone": old.zone or tables.side(side).city if side in tables.side_ids else "",
        "number": old.number or 1,
    }
    wanted: dict[str, Any] = {key: given[key] for key in test.reads}
    return with_value(tables, address, Clause(test, old.changes, effects=old.effects, **wanted))


def with_effect(tables: Tables, address: Address, does: Does, side: str) -> Tables:
    old: Effect = value_at(tables, address)
    troops = troops_to_send(tables, side)
    given = {
        "zone": old.zone,
        "number": old.number if does is Does.POINTS else max(old.number, 1),
        "troop": old.troop if old.troop in troops else next(iter(troops), ""),
    }
    wanted: dict[str, Any] = {key: given[key] for key in does.reads if key in given}
    return with_value(tables, address, Effect(does, side, **wanted))


def troops_to_send(tables: Tables, side: str) -> list[str]:
    """Those that an event may give the side. First come those that a fresh army has room for."""
    card = [line for each in tables.sides if each.id == side for line in each.card if line.troop != LEADER]
    return [line.troop for line in sorted(card, key=lambda line: not line.bonus)]


def without_track(tables: Tables) -> Tables:
    """No card changes it any more. One that reads it is left for the checks to point out."""
    for address, line in lines(tables):
        if isinstance(line, Clause):
            tables = with_value(tables, (*address, "changes"), (0, 0))
    first, second = (replace(side, naval=0) for side in tables.sides)
    return replace(tables, top_naval_level=0, sides=(first, second))
