"""What must always be true of a campaign. A referee's change that breaks any of it is refused with these words."""

from collections.abc import Iterator

from suite.campaign.raising import MAX_FLAG_NAME
from suite.campaign.state import Flag, Phase, State
from suite.engine.game import REFEREE
from suite.engine.phrases import Phrase, say
from suite.engine.text import fold


def faults(state: State) -> Iterator[Phrase]:
    tables, board = state.tables, state.board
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
