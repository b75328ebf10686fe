"""Warmaster Ancients as a Game for the table. Its scenario is its Tables."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from suite.engine.codec import Codec
from suite.engine.dice import Dice
from suite.engine.game import Chance, Event, Outcome, Outlook, Plan, Preview, Prompt, Refusal, telling
from suite.engine.measured import Edit, MeasuredGame, OpenView
from suite.engine.phrases import Phrase, say, term
from suite.engine.plane import Pose
from suite.engine.table import Forecast, Foresight, Grip, Group, Handling, Scene, Sheet, Steered, Strength
from suite.games.warmaster import (
    allowed,
    army,
    deployment,
    elephants,
    forecasts,
    foresight,
    handling,
    pieces,
    play,
    prompts,
    referee,
    scene,
    sheets,
    steering,
    turn,
    victory,
)
from suite.games.warmaster.actions import Action, Answer, Reply, StoredAction
from suite.games.warmaster.field import Field
from suite.games.warmaster.state import Phase, State
from suite.games.warmaster.tables import SIDES, Special, Tables
from suite.games.warmaster.tactics import evaluation, planning

View = OpenView[State]


class Warmaster(MeasuredGame[Tables, State, Action]):
    id = army.GAME
    name = army.RULES.name
    provenance = say(
        "The figures follow published play sheets and errata. They have not been checked against the rulebook."
    )
    scenarios: Codec[Tables] = Codec(Tables)
    tables: Codec[Any] = scenarios
    states: Codec[State] = Codec(State)
    actions: Codec[Action] = Codec(StoredAction)

    def seats(self, scenario: Tables) -> dict[str, str]:
        return {side: side for side in SIDES}

    def setup(self, scenario: Tables, dice: Dice) -> tuple[State, Sequence[Event]]:
        opening = Event(say("The armies meet: {name}.", name=term(scenario.name)), "WMA-162")
        warnings = [Event(each, "WMA-185") for each in prompts.unenforced(scenario)]
        return deployment.opening(scenario).state(), [opening, *warnings]

    def asked(self, state: State) -> str | None:
        return play.asked(state)

    def prompts(self, view: View) -> list[Prompt[Action]]:
        asked = prompts.prompt(Field(view.state)) if play.asked(view.state) == view.viewer else None
        return [asked] if asked else []

    def check(self, view: View, action: Action) -> Preview | Refusal:
        return play.check(Field(view.state), view.viewer, action) or Preview()

    def odds(self, view: View, action: Action) -> list[Chance]:
        if isinstance(action, Answer) and action.reply is Reply.PICK and action.unit:
            return []  # beside an enemy's name they would read as his
        found = forecasts.of_an_action(Field(view.state), view.viewer, action)
        if isinstance(action, Answer):  # beside a button there is room only for the chance of winning
            return [chance for forecast in found[-1:] for chance in forecast.chances[:1]]
        return [chance for forecast in found for chance in forecast.chances]

    def allowed(self, view: View, rng: random.Random) -> list[Action]:
        return allowed.some(Field(view.state), view.viewer, rng)

    def apply(self, state: State, seat: str, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        field = Field(state, dice)
        with telling(field.events, field.state):
            play.perform(field, seat, action)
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
        names, troops = state.tables.names, state.tables.troops
        return [
            Strength(
                first.side,
                say("{name}", name=names[first.id]),
                sum(troops[each.id].size for each in (first, *rest)),
                sum(each.strength for each in (first, *rest)),
            )
            for first, *rest in elephants.as_mustered(state)
            if Special.ENCAMPMENT not in troops[first.id].special
        ]

    # For the table

    def scene(self, view: View) -> Scene:
        return scene.scene(Field(view.state))

    def turn_name(self, view: View, turn: int) -> Phrase:
        return scene.turn_name(view.state, turn)

    def group(self, view: View, pieces: Sequence[str]) -> Group | Refusal:
        return handling.group(Field(view.state), pieces)

    def fellows(self, view: View, piece: str) -> tuple[str, ...]:
        return pieces.fellows(Field(view.state), piece)

    def handling(self, view: View, piece: str) -> Handling[Action]:
        return handling.handling(Field(view.state), view.viewer, piece)

    def steer(self, view: View, piece: str, grip: Grip, to: Pose) -> Steered[Action]:
        return steering.steer(Field(view.state), piece, grip, to)

    def foresee(self, view: View, action: Action) -> Foresight:
        return foresight.foresee(Field(view.state), action)

    def forecasts(self, view: View, piece: str, action: Action | None) -> list[Forecast]:
        field = Field(view.state)
        return forecasts.of_an_action(field, view.viewer, action) if action else forecasts.of_a_piece(field, piece)

    def house_sheets(self, tables: Tables) -> list[Sheet]:
        return sheets.house_sheets(tables)

    def with_house_values(self, scenario: Tables, values: Mapping[str, int]) -> Tables:
        return sheets.with_house_values(scenario, values)

    def referee_sheets(self, view: View) -> list[Sheet]:
        return sheets.referee_sheets(Field(view.state))
