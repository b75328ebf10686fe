"""The way from a campaign to a battle of its own, and back. No screen ever holds the child's scenario."""

from collections.abc import Mapping
from concurrent.futures import CancelledError
from dataclasses import replace
from typing import Any

from suite.engine.dice import GivenDice
from suite.engine.errors import CastrumError
from suite.engine.game import PUBLIC, Plan
from suite.engine.hosting import Child, Host
from suite.engine.match import Match
from suite.engine.phrases import Phrase, say
from suite.engine.text import _
from suite.players.playing import PLAYERS, Intentions, allowed_plan, last_resort
from suite.players.searching import Decision
from suite.store.children import ChildJournal, HeldJournal, child_of
from suite.store.library import Library
from suite.store.matches import SeatNotes, StoredJournal
from suite.ui.computer.opponent import decision_of
from suite.ui.curtain import Lock
from suite.ui.matches import stored_match
from suite.ui.waiting import Progress

AnyMatch = Match[Any, Any, Any, Any]

_USUAL_STEPS = 300  # a battle's length is not known beforehand, so its progress only ever nears the end


def _host(match: AnyMatch) -> Host:
    assert isinstance(match.game, Host)
    return match.game


def _children(match: AnyMatch) -> dict[int, tuple[str, Child]]:
    """Those that are open on the present line, each with its place, by the step that opened it."""
    host, actions = _host(match), (step for step in match.line() if step.kind == "action")
    latest = {host.place_opened(match.game.actions.load(step.given)): step.number for step in actions}
    return {
        step: (place, child) for place, step in latest.items() if place and (child := host.child(match.state, place))
    }


def _open_at(match: AnyMatch, place: str) -> tuple[int, Child]:
    return next((step, child) for step, (at, child) in _children(match).items() if at == place)


def _computers(child: Child, players: Mapping[str, str]) -> dict[str, str]:
    """The child's seats that the computer plays, from those of the host."""
    hosts = {seat: child.seats[side] for seat, side in child.game.seats(child.scenario).items()}
    return {seat: players[own] for seat, own in hosts.items() if own in players}


def open_child(library: Library, host_id: int, match: AnyMatch, place: str) -> int:
    """Its item. It is started the first time that it is wanted, and always has the campaign's players."""
    step, child = _open_at(match, place)
    computers = _computers(child, match.computers)
    if (known := child_of(library.database, host_id, step)) is None:
        journal = ChildJournal(library.database, str(child.name), host_id, step)
        Match.start(child.game, child.scenario, journal, typed_dice=match.typed_dice, computers=computers)
        return journal.item_id
    battle = stored_match(library, known)
    if battle.computers != computers and not battle.outcome():
        battle.set_computers(computers, say("The campaign's change of players holds here too."))
    return known


class Fight:
    """A battle that the computer fights to its end, for both sides. Nothing is stored until `keep`."""

    def __init__(
        self, library: Library, host_id: int, match: AnyMatch, place: str, opening: Any, players: Mapping[str, str]
    ) -> None:
        """`opening` is the action that opens it, if it is not open already. `players` are by the host's seat."""
        self._library, self._host_id, self._match, self._place = library, host_id, match, place
        self._opening, self.item_id = None, None
        self.failure: Exception | None = None  # of a player, whose move was then made for it
        if child := _host(match).child(match.state, place):
            self.item_id = child_of(library.database, host_id, _open_at(match, place)[0])
        else:
            self._opening = opening
            child = _host(match).child(match.game.apply(match.state, PUBLIC, opening, GivenDice(()))[0], place)
            assert child
        self.name, computers = str(child.name), _computers(child, players)
        self._held = HeldJournal(StoredJournal(library.database, self.item_id) if self.item_id else None)
        if self.item_id:
            self._battle = Match(child.game, self._held)
            self._battle.set_computers(computers, say("The rest of the battle was left to the computer."))
        else:
            self._battle = Match.start(child.game, child.scenario, self._held, computers=computers)

    def run(self, progress: Progress) -> None:
        """It touches neither the library nor the campaign, so any thread may call it."""
        battle, intentions = self._battle, Intentions(self._battle.game)

        def pulse() -> None:
            progress(len(battle.steps), len(battle.steps) + _USUAL_STEPS)

        while (seat := battle.game.asked(battle.state)) is not None:
            pulse()
            if battle.needed_roll:
                battle.give_faces(None)
            else:
                battle.act(seat, intentions.decide(self._plan, replace(decision_of(battle, seat), pulse=pulse)))

    def _plan(self, decision: Decision) -> Plan[Any]:
        try:
            return allowed_plan(PLAYERS[self._battle.computers[decision.seat]], decision)
        except CancelledError:
            raise
        except Exception as error:
            self.failure = error
            return last_resort(decision)

    def keep(self) -> None:
        """If this stops half way, the battle is left on the table, and what was stored of it stands."""
        match, database = self._match, self._library.database
        if self._opening:
            match.act(PUBLIC, self._opening)
        step = _open_at(match, self._place)[0]
        journal = (
            StoredJournal(database, self.item_id)
            if self.item_id
            else ChildJournal(database, self.name, self._host_id, step)
        )
        journal.write_all(self._held.entries)
        self.item_id = journal.item_id
        match.act(PUBLIC, _host(match).result(match.state, self._place, self._battle.state))


class Parent:
    """A battle's campaign. It is read afresh for each change, since it may have moved on."""

    def __init__(self, library: Library, item_id: int, step: int) -> None:
        """Raises CastrumError, unless the battle is open, or was fought to its end and can be watched."""
        self._library, self.item_id, self._step = library, item_id, step
        match, battle_id = stored_match(library, item_id), child_of(library.database, item_id, step)
        self.is_open = step in _children(match)
        if not (self.is_open or (battle_id and stored_match(library, battle_id).outcome())):
            raise _no_longer()
        place = _host(match).place_opened(match.game.actions.load(match.steps[step].given))
        child = _host(match).child(match.state_at(step), place or "")
        assert child
        self._seats = child.seats

    def lock(self, side: str, battle: AnyMatch) -> Lock:
        """The side's passphrase in the campaign guards its hand too."""

        def announce(text: Phrase) -> None:
            for match in (stored_match(self._library, self.item_id), battle):
                match.announce(text)

        return Lock(SeatNotes(self._library.database, self.item_id, self._seats[side]), announce)

    def take_result(self, battle: AnyMatch) -> None:
        match = stored_match(self._library, self.item_id)
        if (found := _children(match).get(self._step)) is None:
            raise _no_longer()
        match.act(PUBLIC, _host(match).result(match.state, found[0], battle.state))


def _no_longer() -> CastrumError:
    return CastrumError(_("The campaign is no longer fighting this battle."))
