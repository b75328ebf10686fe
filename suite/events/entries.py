"""Players' armies, judged by the event's own copy of each list, and the ground that they defend."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from suite.armies.army_list import ArmyList
from suite.armies.check import check
from suite.armies.editing import with_counts
from suite.armies.list_file import list_as_text, list_from_text
from suite.armies.revision import revised
from suite.armies.roster import Roster
from suite.armies.roster_file import roster_from_text
from suite.engine.errors import CastrumError, DocumentError
from suite.engine.text import _, fold, language
from suite.events.event import MAX_PLAYERS, Event, Place, Player
from suite.events.standing import Status
from suite.games.dba.army import ELEMENTS, RULES, TOPOGRAPHY
from suite.games.dba.notation import Reader

_GAMES = {RULES.game: RULES}


@dataclass(frozen=True)
class Entry:
    """What the event makes of a player's army."""

    army: str
    topography: str  # nothing if neither the list nor the player says
    status: Status
    remarks: tuple[str, ...] = ()
    brought: ArmyList | None = None  # his own copy of a list that the event lacks


@lru_cache(maxsize=2 * MAX_PLAYERS)
def _list(text: str) -> ArmyList:
    return list_from_text(text, _GAMES)


@lru_cache(maxsize=2 * MAX_PLAYERS)
def _roster(text: str) -> Roster:
    return roster_from_text(text, _GAMES)


def held_lists(event: Event) -> list[ArmyList]:
    return list(map(_list, event.lists))


@lru_cache(maxsize=4)
def _by_name(lists: tuple[str, ...]) -> dict[str, str]:
    return {fold(_list(text).name): text for text in lists}


@lru_cache(maxsize=4)
def _by_any_name(lists: tuple[str, ...], _language: str) -> dict[str, str]:
    return {fold(_list(text).title): text for text in lists} | _by_name(lists)


def list_wanted(player: Player) -> str:
    return _roster(player.roster).army_list.name if player.roster else player.army


def entry(event: Event, player: Player) -> Entry:
    return _judged(player, _by_any_name(event.lists, language()).get(fold(list_wanted(player)), ""), language())


@lru_cache(maxsize=2 * MAX_PLAYERS)
def _judged(player: Player, list_text: str, _language: str) -> Entry:
    held, brought = _list(list_text) if list_text else None, _roster(player.roster).army_list if player.roster else None
    source, name = held or brought, list_wanted(player)
    topography = (source and source.traits.get(TOPOGRAPHY.id)) or player.topography
    if not (player.roster or player.elements):
        return Entry(name, topography, Status.UNCHECKED, (_("No roster yet."),))
    if held is None:
        why = _("The event has no copy of the list “{name}”.").format(name=name) if name else _("No list is named.")
        return Entry(name, topography, Status.UNCHECKED, (why,), brought)
    try:
        roster = revised(_roster(player.roster), held) if player.roster else _typed_roster(player.elements, held)
    except (DocumentError, ValueError) as error:
        return Entry(name, topography, Status.UNCHECKED, (_("The elements cannot be read: {why}").format(why=error),))
    findings = check(roster)
    status = Status.ILLEGAL if any(finding.is_error for finding in findings) else Status.LEGAL
    return Entry(held.title, topography, status, tuple(f"{finding.rule}: {finding.message}" for finding in findings))


def _typed_roster(elements: str, army_list: ArmyList) -> Roster:
    """From a line such as "3Cv (Gen), 8x4Bd, 3x2Ps"."""
    assert RULES.notation
    ways = Reader(elements).ways
    if len(ways) > 1 or any(len(line.codes) > 1 for line in ways[0]):
        raise ValueError(_("a choice is left open; a roster says what was taken"))
    troops = [
        RULES.notation.troop(line.codes[0], (line.has_general or bool(line.starred)) and not number, army_list)
        for line in ways[0]
        for number in range(line.count)
    ]
    roster = Roster(army_list.name, army_list.admitting(troops), ELEMENTS)
    return with_counts(roster, dict(Counter(troop.name for troop in troops).items()))


def with_lists(event: Event, lists: Iterable[ArmyList], replacing: bool = False) -> Event:
    """Unless `replacing`, a list that the event has stays as it is, and of two new ones the first is taken."""
    held = dict(_by_name(event.lists))
    for army_list in lists:
        if replacing or fold(army_list.name) not in held:
            held[fold(army_list.name)] = list_as_text(army_list)
    return _following_rosters(event, replace(event, lists=tuple(held.values())))


def with_players(event: Event, players: Iterable[Player]) -> Event:
    """A player who has entered before gets the new army, under the name that he had."""
    entered = {fold(player.name): player for player in event.players}
    for player in players:
        before = entered.get(fold(player.name), player)
        says_more = player.roster or player.army or player.elements or player.topography
        entered[fold(player.name)] = replace(player, name=before.name) if says_more else before
    if len(entered) > MAX_PLAYERS:
        raise CastrumError(_("An event may have at most {count} players.").format(count=MAX_PLAYERS))
    return _following_rosters(event, replace(event, players=tuple(entered.values())))


def _following_rosters(before: Event, after: Event) -> Event:
    """A table that is not laid yet follows its defender's new army."""
    for place, table in after.tables():
        if (
            table.defender
            and not table.layout.features
            and _ground(before, table.defender) != _ground(after, table.defender)
        ):
            after = with_defender(after, place, table.defender)
    return after


def _ground(event: Event, name: str) -> str:
    return entry(event, player).topography if (player := event.player(name)) else ""


def with_defender(event: Event, place: Place, name: str) -> Event:
    """DBA-104. Preset terrain stays as the organiser laid it, whoever defends."""
    table, topography = replace(event.table(place), defender=name), _ground(event, name)
    if topography and not (event.rounds[place.round].is_preset and table.layout.features):
        table = table.laid(replace(table.layout, topography=topography))
    return event.with_table(place, table)
