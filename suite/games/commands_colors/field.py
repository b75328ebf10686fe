"""The battle while it is read or changed: its pieces by hex, the dice, and what there is to tell."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from suite.engine.dice import Dice, GivenDice, Roll
from suite.engine.game import Event, Note
from suite.engine.phrases import Phrase, say, term
from suite.engine.table import hex_point
from suite.games.commands_colors.board import HEXES
from suite.games.commands_colors.cards import ANY_UNIT, Card
from suite.games.commands_colors.dice import BATTLE_DIE
from suite.games.commands_colors.grid import BESIDE, CENTRE, NAMES, OFF, SECTIONS, SIDES, SOUTH
from suite.games.commands_colors.state import Board, Fight, Piece, Play, Secrets, State, Task, View, commander_of
from suite.games.commands_colors.units import LEADER_TROOP, UnitType

POINTS = tuple(map(hex_point, HEXES))
_NO_DICE = GivenDice(())


class Field:
    def __init__(self, source: State | View, dice: Dice = _NO_DICE) -> None:
        self.tables, self.dice, board = source.tables, dice, source.board
        self.terrain = self.tables.terrain
        self.secrets = {each.side: each for each in source.secrets}
        self.turn, self.agenda, self.plays, self.last_plays = board.turn, board.agenda, board.plays, board.last_plays
        self.fight, self.discards, self.held = board.fight, board.discards, board.held
        self.sealed, self.silenced, self.defeat = board.sealed, board.silenced, board.defeat
        self.taken = board.taken
        self.events: list[Event] = []
        self.pieces = {each.id: each for each in board.pieces}
        self.units: dict[int, Piece] = {}
        self.leaders: dict[int, Piece] = {}
        for piece in board.pieces:
            if piece.at != OFF:
                (self.leaders if piece.troop == LEADER_TROOP else self.units)[piece.at] = piece

    def state(self) -> State:
        board = Board(
            tuple(self.pieces.values()),
            self.agenda,
            self.turn,
            self.plays,
            self.last_plays,
            self.fight,
            self.discards,
            self.held,
            self.sealed,
            self.silenced,
            self.defeat,
            self.taken,
        )
        return State(self.tables, board, tuple(self.secrets.values()))

    # Reading

    def __getitem__(self, piece_id: str) -> Piece:
        return self.pieces[piece_id]

    def kind(self, unit: Piece) -> UnitType:
        return self.tables.types[unit.troop]

    def standing(self, side: str) -> list[Piece]:
        return [each for each in self.pieces.values() if each.side == side and each.at != OFF]

    def occupant(self, place: int) -> Piece | None:
        """The unit there, or else the lone leader."""
        return self.units.get(place) or self.leaders.get(place)

    def neighbours(self, place: int) -> Iterator[Piece]:
        return (piece for each in BESIDE[place] if (piece := self.units.get(each) or self.leaders.get(each)))

    def is_engaged(self, piece: Piece) -> bool:
        return any(each in self.units and self.units[each].side != piece.side for each in BESIDE[piece.at])

    def is_near_a_leader(self, unit: Piece) -> bool:
        return any(
            each.side == unit.side and (at == unit.at or at in BESIDE[unit.at]) for at, each in self.leaders.items()
        )

    def effect(self, play: Play) -> Card:
        return ANY_UNIT if play.has_no_troops else self.tables.card[play.effect]

    def card_of(self, piece: Piece) -> Card:
        """That ordered it."""
        return ANY_UNIT if piece.play is None else self.effect(self.plays[piece.play])

    def ordered(self, play: int) -> list[Piece]:
        return [piece for each in dict.fromkeys(self.plays[play].picks) if (piece := self.pieces[each]).at != OFF]

    def keeper(self, piece: Piece) -> str:
        """SIC-40: the seat that answers for a piece when it is attacked."""
        on_a_flank = self.tables.in_pairs and not SECTIONS[piece.side][piece.at] & CENTRE
        return commander_of(piece.side) if on_a_flank else piece.side

    def lost(self, side: str) -> int:
        """CCA-04: the banners that it has given up."""
        fallen = [each for each in self.pieces.values() if not each.blocks and each.side == side]
        return len(fallen) + sum(taker != side for taker, _place in self.taken)

    def cards_held(self, side: str) -> int:
        return self.held[side != SOUTH]

    @property
    def combat(self) -> Fight:
        assert self.fight is not None
        return self.fight

    # Naming and telling

    def army_name(self, side: str) -> Phrase:
        return term(self.tables.army(side).name)

    def title(self, piece: Piece) -> Phrase:
        if name := self.tables.musters[piece.id].name:
            return term(name)
        return say("Leader") if piece.troop == LEADER_TROOP else term(self.kind(piece).name)

    def name(self, piece: Piece) -> Phrase:
        if piece.at == OFF:
            return say("{piece} ({army})", piece=self.title(piece), army=self.army_name(piece.side))
        return say(
            "{piece} ({army}, {place})", piece=self.title(piece), army=self.army_name(piece.side), place=NAMES[piece.at]
        )

    def tell(
        self, text: Phrase, rule: str, *rolls: Roll, at: int = OFF, notes: tuple[Note, ...] = (), **marks: Any
    ) -> None:
        self.events.append(
            Event(text, rule, self.turn, rolls, notes=notes, place=None if at == OFF else POINTS[at], **marks)
        )

    def roll(self, count: int, side: str, reason: Phrase) -> Roll:
        return self.dice.roll(BATTLE_DIE, count, side, reason)

    # Changing

    def set(self, piece: Piece, **changes: Any) -> Piece:
        old = self.pieces[piece.id]
        self.pieces[piece.id] = new = Piece(**vars(old) | changes)
        by_hex = self.leaders if new.troop == LEADER_TROOP else self.units
        if by_hex.get(old.at) is old:
            del by_hex[old.at]
        if new.at != OFF:
            by_hex[new.at] = new
        return new

    def set_play(self, number: int, **changes: Any) -> Play:
        new = Play(**vars(self.plays[number]) | changes)
        self.plays = (*self.plays[:number], new, *self.plays[number + 1 :])
        return new

    def set_secrets(self, side: str, **changes: Any) -> Secrets:
        self.secrets[side] = replace(self.secrets[side], **changes)
        south, north = (len(self.secrets[each].hand) for each in SIDES)
        self.held = (south, north)
        return self.secrets[side]

    def next(self, *tasks: Task) -> None:
        """They come before all that was waiting."""
        self.agenda = (*tasks, *self.agenda)

    def pop(self) -> Task:
        task, self.agenda = self.agenda[0], self.agenda[1:]
        return task
