"""What must always be true of a campaign. A referee's change that breaks any of it is refused with these words."""

from collections.abc import Iterator

from suite.campaign import words
from suite.campaign.raising import MAX_FLAG_NAME
from suite.campaign.state import Flag, Phase, State
from suite.campaign.tables import NavalCard, Side, Tables, Test
from suite.engine.game import REFEREE
from suite.engine.phrases import Phrase, say, term
from suite.engine.text import fold


def faults(state: State) -> Iterator[Phrase]:
    tables, board = state.tables, state.board
    yield from table_faults(tables)
    for flag in board.flags:
        yield from _army_faults(state, flag)
    for tracks in board.tracks:
        if tracks.score < 0 or not 0 <= tracks.naval <= tables.top_naval_level:
            yield say("Scores start at 0, and the track runs from 0 to {top}.", top=tables.top_naval_level)
    standing = {flag.id for flag in board.flags}
    named = {debt.army for debt in board.debts} | {grumble.army for grumble in board.grumbles}
    named |= {corner.army for battle in board.battles for corner in battle.corners if corner.army}
    if not named <= standing:
        yield say("A decision is awaited for an army that is not on the map.")
    if board.battles and board.phase is not Phase.COMBAT:
        yield say("A battle is unsettled outside the combat phase.")
    if len(set(board.cards_drawn)) < len(board.cards_drawn):
        yield say("A card has been drawn twice.")


def _army_faults(state: State, flag: Flag) -> Iterator[Phrase]:
    tables, army = state.tables, state.view(REFEREE).army(flag.id)
    is_red = tables.map.zone(flag.zone).red
    if not 0 < len(flag.name) <= MAX_FLAG_NAME:
        yield say("Every flag needs a name, of at most {most} letters.", most=MAX_FLAG_NAME)
    if any(fold(other.name) == fold(flag.name) for other in state.board.flags_of(flag.side) if other != flag):
        yield say("Two flags are called “{name}”.", name=flag.name)
    if army is None or army.force.units < 1:
        yield say("{army} needs at least one unit, or to be taken off the map.", army=flag.name)
    elif any(troop not in tables.troops_of(flag.side) or count < 1 for troop, count in army.force.counts):
        yield say("{army} has troops that do not exist.", army=flag.name)
    elif army.force.leaders > tables.max_leaders:
        yield say("No army has more than {most} leaders.", most=tables.max_leaders)
    elif army.size not in range(len(tables.sizes)):
        yield say("{army} is of no known size.", army=flag.name)
    if flag.fortified and not is_red:
        yield say("{army} cannot be fortified in a blue zone.", army=flag.name)
    if flag.heading and (is_red or flag.heading not in tables.map.neighbours(flag.zone)):
        yield say("{army} is bound for a zone that it cannot reach.", army=flag.name)


def table_faults(tables: Tables) -> Iterator[Phrase]:
    for side in tables.sides:
        yield from _card_faults(tables, side)
    for zone in tables.map.zones:
        if zone.value < 0 or not 0 <= (zone.lesser_value or 0) <= zone.value:
            yield say("The lesser value of {zone} must lie between 0 and its full value.", zone=zone.name)
    for card in tables.naval_cards:
        yield from _naval_card_faults(tables, card)


def _card_faults(tables: Tables, side: Side) -> Iterator[Phrase]:
    name = words.side_name(tables, side.id)
    if any(line.cost < 1 or line.core < 0 or line.bonus < 0 for line in side.card):
        yield say("On {side}'s card every troop must cost at least 1 point, and no count can be negative.", side=name)
    if side.core.units < 1:
        yield say("{side}'s CORE needs at least one unit.", side=name)
    if side.core.leaders > tables.max_leaders:
        yield say("{side}'s CORE has more than {most} leaders.", side=name, most=tables.max_leaders)
    if side.cost(side.core) > tables.max_points:
        yield say("{side}'s CORE costs more than all its {most} points.", side=name, most=tables.max_points)


def _naval_card_faults(tables: Tables, card: NavalCard) -> Iterator[Phrase]:
    if not card.name.strip():
        yield say("Every naval card needs a name.")
    for clause in card.clauses:
        lacks_side = "side" in clause.test.reads and clause.side not in tables.side_ids
        lacks_zone = clause.test is Test.HOLDS and clause.zone not in [zone.id for zone in tables.map.zones]
        if lacks_side or lacks_zone:
            yield say("A condition of “{card}” names no side or no zone.", card=term(card.name))
    if any(clause.test is Test.ALWAYS for clause in card.clauses[:-1]):
        yield say("On “{card}”, the lines after “In any case” could never apply.", card=term(card.name))
