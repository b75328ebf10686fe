"""Magna Acies! as a Game for the table. Its scenario is its Tables."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from suite.engine.codec import Codec
from suite.engine.dice import Dice
from suite.engine.game import Event, Outcome, Outlook, Plan, Preview, Prompt, Refusal, telling
from suite.engine.measured import Edit, MeasuredGame, OpenView
from suite.engine.phrases import Phrase, say, term
from suite.engine.plane import Pose
from suite.engine.table import Forecast, Foresight, Grip, Handling, Scene, Sheet, Steered, Strength
from suite.games.magna_acies import (
    allowed,
    army,
    drawing_up,
    handling,
    play,
    previews,
    referee,
    scene,
    sheets,
    steering,
    turn,
    victory,
)
from suite.games.magna_acies.actions import Action, StoredAction
from suite.games.magna_acies.field import Field
from suite.games.magna_acies.state import Phase, State
from suite.games.magna_acies.tables import SIDES, Tables
from suite.games.magna_acies.tactics import evaluation, planning

View = OpenView[State]


class MagnaAcies(MeasuredGame[Tables, State, Action]):
    id = army.GAME
    name = army.RULES.name
    provenance = say("All figures but the turn's own are house values.")
    scenarios: Codec[Tables] = Codec(Tables)
    tables: Codec[Any] = scenarios
    states: Codec[State] = Codec(State)
    actions: Codec[Action] = Codec(StoredAction)

    def seats(self, scenario: Tables) -> dict[str, str]:
        return {side: side for side in SIDES}

    def setup(self, scenario: Tables, dice: Dice) -> tuple[State, Sequence[Event]]:
        opening = Event(say("The armies meet: {name}.", name=term(scenario.name)), "MA-101")
        return drawing_up.opening(scenario).state(), [opening]

    def asked(self, state: State) -> str | None:
        return play.asked(Field(state))

    def prompts(self, view: View) -> list[Prompt[Action]]:
        asked = play.prompt(Field(view.state))
        return [asked] if asked and asked.seat == view.viewer else []

    def check(self, view: View, action: Action) -> Preview | Refusal:
        return play.check(Field(view.state), view.viewer, action) or Preview()

    def allowed(self, view: View, rng: random.Random) -> list[Action]:
        return allowed.some(Field(view.state), view.viewer, rng)

    def apply(self, state: State, seat: str, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        field = Field(state, dice)
        play.perform(field, seat, action)
        with telling(field.events, field.state):
            turn.carry_on(field)
        return field.state(), field.events

    def correct(self, state: State, edit: Edit) -> tuple[State, Sequence[Event]]:
        field = Field(state)
        referee.correct(field, edit)
        return field.state(), field.events

    def faults(self, state: State) -> list[Phrase]:
        return list(referee.faults(Field(state)))

    def outcome(self, state: State) -> Outcome | None:
        return victory.outcome(Field(state)) if state.phase is Phase.OVER else None

    # For computer players

    def candidates(self, view: View, rng: random.Random) -> Iterator[Plan[Action]]:
        return planning.candidates(Field(view.state), view.viewer)

    def evaluate(self, view: View) -> float:
        return evaluation.evaluate(Field(view.state), view.viewer)

    def outlook(self, view: View) -> Outlook:
        return planning.outlook(Field(view.state))

    def strengths(self, state: State) -> list[Strength]:
        musters = state.tables.musters
        return [
            Strength(
                side=each.side,
                name=say("{name}", name=musters[each.id].name),
                began=musters[each.id].bases,
                left=each.bases,
            )
            for each in state.formations
        ]

    # For the table

    def scene(self, view: View) -> Scene:
        return scene.scene(Field(view.state))

    def turn_name(self, view: View, turn: int) -> Phrase:
        return scene.turn_name(view.state.tables, turn)

    def handling(self, view: View, piece: str) -> Handling[Action]:
        return handling.handling(Field(view.state), view.viewer, piece)

    def steer(self, view: View, piece: str, grip: Grip, to: Pose) -> Steered[Action]:
        return steering.steer(Field(view.state), piece, grip, to)

    def foresee(self, view: View, action: Action) -> Foresight:
        return previews.foresee(Field(view.state), action)

    def forecasts(self, view: View, piece: str, action: Action | None) -> list[Forecast]:
        return previews.forecasts(Field(view.state), view.viewer, piece, action)

    def house_sheets(self, tables: Tables) -> list[Sheet]:
        return sheets.house_sheets(tables)

    def with_house_values(self, scenario: Tables, values: Mapping[str, int]) -> Tables:
        return sheets.with_house_values(scenario, values)

    def referee_sheets(self, view: View) -> list[Sheet]:
        return sheets.referee_sheets(Field(view.state))
