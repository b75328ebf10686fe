"""DBA 2.2 as a Game for the table. Its scenario is its Tables."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from suite.engine.codec import Codec
from suite.engine.dice import Dice
from suite.engine.game import Event, Outcome, Outlook, Plan, Preview, Prompt, Refusal, telling
from suite.engine.measured import Edit, MeasuredGame, OpenView
from suite.engine.phrases import Phrase, say, term
from suite.engine.plane import Pose
from suite.engine.table import (
    Forecast,
    Foresight,
    Grip,
    Group,
    Handling,
    Scene,
    Sheet,
    Steered,
    Strength,
)
from suite.games.dba import (
    allowed,
    army,
    groups,
    handling,
    opening,
    play,
    previews,
    prompts,
    referee,
    scene,
    sheets,
    steering,
    victory,
)
from suite.games.dba.actions import Action, Lay, StoredAction
from suite.games.dba.field import Field
from suite.games.dba.state import Phase, State, Where
from suite.games.dba.tables import SIDES, Tables, shipped_house
from suite.games.dba.tactics import planning
from suite.games.dba.turn import carry_on, turn_name
from suite.terrain.ground import ground_of
from suite.terrain.layout import Layout

_ALLOWED = Preview()

View = OpenView[State]


class Dba(MeasuredGame[Tables, State, Action]):
    id = army.GAME
    name = army.RULES.name
    provenance = say("The figures are from players' reference sheets, and some are unconfirmed. Check your rulebook.")
    scenarios: Codec[Tables] = Codec(Tables)
    tables: Codec[Any] = scenarios
    states: Codec[State] = Codec(State)
    actions: Codec[Action] = Codec(StoredAction)

    def seats(self, scenario: Tables) -> dict[str, str]:
        return {side: side for side in SIDES}

    def setup(self, scenario: Tables, dice: Dice) -> tuple[State, Sequence[Event]]:
        return opening.opening(scenario, dice), [
            Event(say("The armies meet: {name}.", name=term(scenario.name)), "DBA-101")
        ]

    def asked(self, state: State) -> str | None:
        return prompts.asked(state)

    def prompts(self, view: View) -> list[Prompt[Action]]:
        asked = prompts.prompt(Field(view.state)) if prompts.asked(view.state) == view.viewer else None
        return [asked] if asked else []

    def check(self, view: View, action: Action) -> Preview | Refusal:
        return play.check(Field(view.state), view.viewer, action) or _ALLOWED

    def allowed(self, view: View, rng: random.Random) -> list[Action]:
        return allowed.some(Field(view.state), view.viewer, rng)

    def apply(self, state: State, seat: str, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        field = Field(state, dice)
        with telling(field.events, field.state):
            play.perform(field, seat, action)
            carry_on(field)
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

    def candidates(self, view: View, rng: random.Random) -> Iterable[Plan[Action]]:
        return planning.candidates(Field(view.state), view.viewer, rng)

    def evaluate(self, view: View) -> float:
        return planning.evaluate(Field(view.state), view.viewer)

    def outlook(self, view: View) -> Outlook:
        return planning.outlook(Field(view.state))

    # For the table

    def scene(self, view: View) -> Scene:
        return scene.scene(Field(view.state))

    def turn_name(self, view: View, turn: int) -> Phrase:
        return turn_name(Field(view.state), turn)

    def handling(self, view: View, piece: str) -> Handling[Action]:
        return handling.handling(Field(view.state), view.viewer, piece)

    def steer(self, view: View, piece: str, grip: Grip, to: Pose) -> Steered[Action]:
        return steering.steer(Field(view.state), piece, grip, to)

    def foresee(self, view: View, action: Action) -> Foresight:
        return previews.foresee(Field(view.state), view.viewer, action)

    def forecasts(self, view: View, piece: str, action: Action | None) -> list[Forecast]:
        return previews.forecasts(Field(view.state), view.viewer, piece, action)

    def group(self, view: View, pieces: Sequence[str]) -> Group | Refusal:
        field = Field(view.state)
        body = groups.body_of(field, groups.piece_id(pieces))
        return (
            body
            if isinstance(body, Refusal)
            else Group(scene.frame(field, body), tuple(each.id for each in body.members))
        )

    def fellows(self, view: View, piece: str) -> tuple[str, ...]:
        return handling.fellows(Field(view.state), piece)

    def layout_to_edit(self, view: View) -> Layout:
        return opening.layout_to_edit(Field(view.state))

    def laying(self, layout: Layout) -> Action:
        return Lay(ground_of(opening.without_camps(layout)))

    def strengths(self, state: State) -> list[Strength]:
        field = Field(state)
        by_type: dict[tuple[str, str], list[bool]] = {}
        for each in state.tables.musters.values():
            name = state.tables.house.by_code[each.code].name
            by_type.setdefault((field[each.id].side, name), []).append(field[each.id].where is not Where.LOST)
        return [Strength(side, term(name), len(alive), sum(alive)) for (side, name), alive in by_type.items()]

    def house_sheets(self, tables: Tables) -> list[Sheet]:
        return sheets.house_sheets(tables)

    def with_house_values(self, scenario: Tables, values: Mapping[str, int]) -> Tables:
        return sheets.with_house_values(scenario, values)

    def modes(self, scenario: Tables) -> list[tuple[Phrase, Tables]]:
        presets = ((say("Tournament rules"), False), (say("Book rules"), True))
        return [
            (name, replace(scenario, house=replace(scenario.house, options=shipped_house(book).options)))
            for name, book in presets
        ] + [(say("My own options"), scenario)]

    def referee_sheets(self, view: View) -> list[Sheet]:
        return sheets.referee_sheets(Field(view.state))
