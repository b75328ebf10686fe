"""Commands & Colors: Ancients as a Game for the table, for two players or for two pairs."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from suite.engine.codec import Codec
from suite.engine.dice import Dice
from suite.engine.game import REFEREE, Chance, Event, Outcome, Outlook, Plan, Preview, Prompt, Refusal, telling
from suite.engine.phrases import Phrase, say, term
from suite.engine.plane import Pose
from suite.engine.rulebook import titled_texts
from suite.engine.table import Forecast, Foresight, Grip, Handling, Scene, Sheet, Steered
from suite.games.commands_colors import allowed, handling, play, referee, scene, turn, victory
from suite.games.commands_colors.actions import (
    Action,
    Attack,
    Edit,
    Move,
    MovePiece,
    StoredAction,
    StoredEdit,
)
from suite.games.commands_colors.field import Field
from suite.games.commands_colors.grid import SIDES
from suite.games.commands_colors.state import Secrets, State, View, commander_of, side_of
from suite.games.commands_colors.tables import GAME, NAME, Scenario, Tables
from suite.games.commands_colors.tactics import evaluation, guesses, plans

_SUMMARY = (3, 11, 14, 16, 17, 18, 20, 21, 22, 23, 26)
_ALLOWED = Preview()


class CommandsColors:
    id = GAME
    name = NAME
    has_secrets = True
    provenance = say("The rules are in our own words, and unconfirmed.")
    scenarios: Codec[Scenario] = Codec(Scenario)
    tables: Codec[Any] = Codec(Tables)
    states: Codec[State] = Codec(State)
    actions: Codec[Action] = Codec(StoredAction)
    edits: Codec[Edit] = Codec(StoredEdit)

    def seats(self, scenario: Scenario) -> dict[str, str]:
        commanders = {commander_of(side): side for side in SIDES if scenario.tables.in_pairs}
        return {side: side for side in SIDES} | commanders

    def setup(self, scenario: Scenario, dice: Dice) -> tuple[State, Sequence[Event]]:
        field = Field(turn.opening(scenario), dice)
        field.tell(say("The armies meet: {name}.", name=term(scenario.tables.name)), "CCA-01")
        turn.carry_on(field)
        return field.state(), field.events

    def view(self, state: State, viewer: str) -> View:
        known = tuple([each for each in state.secrets if viewer in (each.side, REFEREE)])
        if state.board.defeat:  # SIC-23: the stakes are shown, but never the hands
            known = tuple(each if each in known else Secrets(each.side, each.stake) for each in state.secrets)
        return View(viewer, state.tables, state.board, known)

    def asked(self, state: State) -> str | None:
        board = state.board
        return (
            next((seat for seat in (*SIDES, board.agenda[0].seat) if play.is_asked(board, seat)), None)
            if board.agenda
            else None
        )

    def prompts(self, view: View) -> list[Prompt[Action]]:
        return [asked] if (asked := play.prompt(view)) else []

    def check(self, view: View, action: Action) -> Preview | Refusal:
        return play.check(Field(view), view.viewer, action) or _ALLOWED

    def odds(self, view: View, action: Action) -> list[Chance]:
        forecasts = self.forecasts(view, action.piece, action) if isinstance(action, Attack) else []
        return list(forecasts[0].chances) if forecasts else []

    def allowed(self, view: View, rng: random.Random) -> list[Action]:
        return allowed.some(view, rng)

    def apply(self, state: State, seat: str, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        field = Field(state, dice)
        with telling(field.events, field.state), suppress(victory.Over):
            play.perform(field, seat, action)
            turn.carry_on(field)
        return field.state(), field.events

    def correct(self, state: State, edit: Edit) -> tuple[State, Sequence[Event]]:
        field = Field(state)
        with suppress(victory.Over):
            referee.correct(field, edit)
        return field.state(), field.events

    def faults(self, state: State) -> list[Phrase]:
        return list(referee.faults(state))

    def outcome(self, state: State) -> Outcome | None:
        return victory.outcome(state.tables, state.board.defeat) if state.board.defeat else None

    # For computer players

    def candidates(self, view: View, rng: random.Random) -> Iterator[Plan[Action]]:
        return plans.candidates(view)

    def evaluate(self, view: View) -> float:
        return evaluation.evaluate(Field(view), side_of(view.viewer))

    def imagine(self, view: View, rng: random.Random) -> State:
        return guesses.imagine(view, rng)

    def outlook(self, view: View) -> Outlook:
        return plans.outlook(view)

    # For the table

    def scene(self, view: View) -> Scene:
        return scene.scene(Field(view), view.viewer)

    def turn_name(self, view: View, turn: int) -> Phrase:
        return scene.turn_name(view.tables, turn)

    def handling(self, view: View, piece: str) -> Handling[Action]:
        field = Field(view)
        return handling.handling(field, field[piece])

    def steer(self, view: View, piece: str, grip: Grip, to: Pose) -> Steered[Action]:
        return Steered(Move(piece, handling.hex_at(to.point)))

    def foresee(self, view: View, action: Action) -> Foresight:
        return handling.foresee(Field(view), view.viewer, action)

    def forecasts(self, view: View, piece: str, action: Action | None) -> list[Forecast]:
        return handling.forecasts(Field(view), piece, action)

    def summary(self) -> Sequence[tuple[Phrase, Phrase]]:
        return titled_texts(f"CCA-{each:02}" for each in _SUMMARY)

    def house_sheets(self, tables: Tables | Scenario) -> list[Sheet]:
        return referee.house_sheets(tables.tables if isinstance(tables, Scenario) else tables)

    def with_house_values(self, scenario: Scenario, values: Mapping[str, int]) -> Scenario:
        return replace(scenario, tables=referee.with_house_values(scenario.tables, values))

    def modes(self, scenario: Scenario) -> list[tuple[Phrase, Scenario]]:
        names = (say("One against one"), say("In pairs, with couriers"))
        return [
            (name, replace(scenario, tables=replace(scenario.tables, in_pairs=bool(place))))
            for place, name in enumerate(names)
        ]

    def referee_sheets(self, view: View) -> list[Sheet]:
        return referee.sheets(Field(view))

    def referee_move(self, piece: str, to: Pose) -> Edit:
        return MovePiece(piece, handling.hex_at(to.point))
