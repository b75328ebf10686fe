"""Checks of the event cards (CAM-10, CAM-11)."""

from collections.abc import Iterator
from dataclasses import replace

from suite.campaign.design.addresses import Address
from suite.campaign.design.cards import lines, troops_to_send
from suite.campaign.design.found import error, warning
from suite.campaign.tables import Clause, Does, Effect, NavalCard, Tables, Test
from suite.engine.findings import Finding
from suite.engine.phrases import say, say_n, term


def check_events(tables: Tables) -> Iterator[Finding]:
    for place, card in enumerate(tables.naval_cards):
        at = ("naval_cards", place)
        if not card.name:
            yield error("CAM-10", say("An event card has no name."), (*at, "name"))
        yield from (errors := list(_gaps(tables, card, at)))
        if not errors:
            yield from _dead_lines(tables, card, at)
    if 0 < len(tables.naval_cards) < tables.turns:
        text = say_n(
            "The event cards run out after {count} turn of {turns}.",
            "The event cards run out after {count} turns of {turns}.",
            len(tables.naval_cards),
            turns=tables.turns,
        )
        yield warning("CAM-11", text, ("naval_cards",))


def is_readable(tables: Tables, card: NavalCard) -> bool:
    """Whether it can be put into words."""
    return next(_gaps(tables, card, ()), None) is None


def _gaps(tables: Tables, card: NavalCard, at: Address) -> Iterator[Finding]:
    name = term(card.name)
    for place, clause in enumerate(card.clauses):
        here = (*at, "clauses", place)
        if not tables.has_track and (clause.test.needs_track or any(clause.changes)):
            text = say("“{card}” uses the track, and the campaign has none.", card=name)
            yield error("CAM-10", text, (*here, "test" if clause.test.needs_track else "changes"))
        yield from _unnamed(tables, card, clause, here)
        for number, effect in enumerate(clause.effects):
            yield from _unnamed(tables, card, effect, (*here, "effects", number))
            yield from _effect_gaps(tables, card, effect, (*here, "effects", number))


def _unnamed(tables: Tables, card: NavalCard, line: Clause | Effect, at: Address) -> Iterator[Finding]:
    reads = line.test.reads if isinstance(line, Clause) else line.does.reads
    if "side" in reads and line.side not in tables.side_ids:
        yield error("CAM-10", say("A line of “{card}” names no side.", card=term(card.name)), (*at, "side"))
    may_be_any = isinstance(line, Effect) and not line.zone
    if "zone" in reads and not may_be_any and all(zone.id != line.zone for zone in tables.map.zones):
        yield error("CAM-10", say("A line of “{card}” names no zone of the map.", card=term(card.name)), (*at, "zone"))


def _effect_gaps(tables: Tables, card: NavalCard, effect: Effect, at: Address) -> Iterator[Finding]:
    name, reads = term(card.name), effect.does.reads
    if "troop" in reads and effect.troop not in troops_to_send(tables, effect.side):
        text = say("“{card}” sends troops that are not on that side's army card.", card=name)
        yield error("CAM-10", text, (*at, "troop"))
    if "number" in reads and effect.does is not Does.POINTS and effect.number < 1:
        yield error("CAM-10", say("An effect of “{card}” needs a number of 1 or more.", card=name), (*at, "number"))
    if effect.does is Does.NEW_ARMY and any(zone.id == effect.zone and not zone.red for zone in tables.map.zones):
        yield error("CAM-10", say("“{card}” raises an army at a waypoint.", card=name), (*at, "zone"))


def _dead_lines(tables: Tables, card: NavalCard, at: Address) -> Iterator[Finding]:
    name, earlier = term(card.name), list[Clause]()
    if not any(clause.effects or any(clause.changes) for clause in card.clauses):
        yield warning("CAM-11", say("“{card}” does nothing.", card=name), at)
    for place, clause in enumerate(card.clauses):
        condition, here = replace(clause, changes=(0, 0), effects=()), (*at, "clauses", place)
        if condition in earlier or any(each.test is Test.ALWAYS for each in earlier):
            text = say("Condition {number} of “{card}” is hidden by an earlier one.", number=place + 1, card=name)
            yield warning("CAM-11", text, here)
        elif not _can_be_met(tables, clause):
            text = say("Condition {number} of “{card}” can never be met.", number=place + 1, card=name)
            yield warning("CAM-11", text, here)
        earlier.append(condition)


def _can_be_met(tables: Tables, clause: Clause) -> bool:
    if clause.test is Test.FROM_TURN:
        return clause.number <= tables.turns
    if clause.test is Test.ALWAYS:
        return True
    side = tables.side(clause.side)
    boons = [line for _at, line in lines(tables) if isinstance(line, Effect) and line.side == side.id]
    raised = tables.max_points // max(side.cost(side.core), 1) + sum(each.does is Does.NEW_ARMY for each in boons)
    armies, values = min(raised, tables.max_armies), sorted(zone.value for zone in tables.map.zones if zone.red)
    gifts = sum(max(each.number, 0) for each in boons if each.does is Does.POINTS)
    most = {
        Test.LEVEL_AT_LEAST: tables.top_naval_level,
        Test.ZONES_AT_LEAST: min(armies, len(values)),
        Test.ARMIES_AT_LEAST: armies,
        Test.POINTS_AT_LEAST: tables.turns * sum(values[::-1][:armies]) + gifts,
    }
    if clause.test is Test.ARMIES_AT_MOST:
        return clause.number > 0  # a side with no army has lost
    return clause.number <= most.get(clause.test, clause.number)
