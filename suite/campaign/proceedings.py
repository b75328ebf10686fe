"""One action being carried out: the state so far, the dice, and what there is to tell."""

from dataclasses import replace
from typing import Any

from suite.campaign import words
from suite.campaign.force import Force
from suite.campaign.state import Army, Battle, Board, Flag, Secrets, State, View, Wear
from suite.engine.dice import Dice, Roll
from suite.engine.game import Event
from suite.engine.phrases import Phrase, say


class Proceedings:
    def __init__(self, state: State, dice: Dice) -> None:
        self.state, self.dice = state, dice
        self.tables = state.tables
        self.events: list[Event] = []

    # Reading

    @property
    def board(self) -> Board:
        return self.state.board

    def view(self, viewer: str) -> View:
        return self.state.view(viewer)

    def secrets(self, side: str) -> Secrets:
        return next(secrets for secrets in self.state.secrets if secrets.side == side)

    def army(self, army_id: str) -> Army:
        return next(army for secrets in self.state.secrets for army in secrets.armies if army.id == army_id)

    def side_name(self, side: str) -> Phrase:
        return words.side_name(self.tables, side)

    def zone_name(self, zone: str) -> str:
        return words.zone_name(self.tables, zone)

    # Telling

    def tell(self, text: Phrase, rule: str = "", *rolls: Roll, reveals: bool = False) -> None:
        self.events.append(Event(text, rule, self.board.turn, rolls, reveals=reveals))

    def mention(self, text: Phrase, rule: str) -> None:
        """For the log and the referee's list of decisions, and not worth a line in a report."""
        self.events.append(Event(text, rule, self.board.turn, is_routine=True))

    def confide(self, side: str, text: Phrase, rule: str = "") -> None:
        self.events.append(Event(text, rule, self.board.turn, secret_of=side))

    def head(self, text: Phrase) -> None:
        self.events.append(Event(text, turn=self.board.turn, is_heading=True))

    # Changing

    def set_board(self, **changes: Any) -> None:
        self.state = replace(self.state, board=replace(self.board, **changes))

    def set_flag(self, army: str, **changes: Any) -> None:
        self.set_board(flags=tuple(replace(flag, **changes) if flag.id == army else flag for flag in self.board.flags))

    def set_tracks(self, side: str, **changes: Any) -> None:
        self.set_board(tracks=tuple(replace(t, **changes) if t.side == side else t for t in self.board.tracks))

    def set_battle(self, zone: str, **changes: Any) -> Battle:
        self.set_board(battles=tuple(replace(b, **changes) if b.zone == zone else b for b in self.board.battles))
        return self.board.battle(zone)

    def set_corner(self, zone: str, side: str, **changes: Any) -> Battle:
        corners = self.board.battle(zone).corners
        return self.set_battle(zone, corners=tuple(replace(c, **changes) if c.side == side else c for c in corners))

    def set_secrets(self, side: str, **changes: Any) -> None:
        secrets = tuple(replace(each, **changes) if each.side == side else each for each in self.state.secrets)
        self.state = replace(self.state, secrets=secrets)

    def set_army(self, army_id: str, **changes: Any) -> None:
        side = self.board.flag(army_id).side
        armies = self.secrets(side).armies
        self.set_secrets(side, armies=tuple(replace(a, **changes) if a.id == army_id else a for a in armies))

    def seal(self, side: str) -> None:
        self.set_board(sealed=tuple(each for each in self.tables.side_ids if each in (side, *self.board.sealed)))

    def move(self, army: str, zone: str, **changes: Any) -> None:
        """SIC-14: an army that leaves a zone, for any reason, is no longer fortified."""
        self.set_flag(army, zone=zone, fortified=False, **changes)

    def lose(self, army: str, losses: Force) -> bool:
        """Strikes the losses off, and says whether the army still stands (SIC-24)."""
        left = self.army(army).force.less(losses)
        if left.units:
            self.set_army(army, force=left)
        else:
            self.destroy(
                army, say("{army} has no units left and is destroyed.", army=self.board.flag(army).name), "SIC-24"
            )
        return bool(left.units)

    def wear_down(self, army: str, units: int, is_certain: bool = True) -> None:
        self.set_flag(army, wear=(*self.board.flag(army).wear, Wear(self.board.turn, units, is_certain)))

    def destroy(self, army: str, why: Phrase, rule: str) -> None:
        self.tell(why, rule)
        self.take_off_the_map(army)

    def take_off_the_map(self, army: str) -> None:
        fallen = sorted((*self.board.fallen, self.board.flag(army)), key=self.place_in_order)
        self.set_board(flags=tuple(flag for flag in self.board.flags if flag.id != army), fallen=tuple(fallen))

    def place_in_order(self, flag: Flag) -> int:
        return [army.id for secrets in self.state.secrets for army in secrets.armies].index(flag.id)
