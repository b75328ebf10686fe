"""Yankees & Rebels as a Game for the table: one game, or a match of two."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from suite.engine.codec import Codec
from suite.engine.counters import OrderOfBattle
from suite.engine.dice import Dice
from suite.engine.game import REFEREE, Chance, Event, Outcome, Outlook, Plan, Preview, Prompt, Refusal, telling
from suite.engine.hexes import CORNER
from suite.engine.phrases import Phrase, say, term
from suite.engine.plane import Point, Pose
from suite.engine.rulebook import titled_texts
from suite.engine.table import HEX_WIDTH, Forecast, Foresight, Grip, Handling, Scene, Sheet, Steered
from suite.games.yankees_rebels import allowed, handling, muster, play, prompts, referee, scene, sheets, turn, victory
from suite.games.yankees_rebels.actions import Action, Concede, Edit, MoveUnit, StoredAction, StoredEdit
from suite.games.yankees_rebels.field import Field
from suite.games.yankees_rebels.house import GAME, NAME
from suite.games.yankees_rebels.state import State, View, seat_of, side_of
from suite.games.yankees_rebels.tables import Scenario, Tables
from suite.games.yankees_rebels.tactics import guesses, plans

_SUMMARY = (3, 4, 5, 6, 7, 8, 102, 103, 11, 12, 14, 20, 21, 105, 22, 24, 25, 26, 27, 30, 31)
_ALLOWED = Preview()
_WHOLE_MATCH = Preview(warnings=(say("This gives up the whole match, and not one game of it."),))
# By whether strengths are secret, whole corps act, and it is a match.
_MODES = {
    (False, False, False): say("Standard rules"),
    (True, False, False): say("Variant 1: secret strengths"),
    (False, True, False): say("Variant 2: whole corps"),
    (True, True, False): say("Variants 1 and 2"),
    (False, True, True): say("Match of two games, variant 2"),
    (True, True, True): say("Match of two games, variants 1 and 2"),
}


def _is_asked(view: View) -> bool:
    board = view.board
    return bool(board.agenda) and seat_of(view.tables, board, board.agenda[0].side) == view.viewer


class YankeesRebels:
    id = GAME
    name = NAME
    has_secrets = True
    provenance = say("The map, the units, the dice's faces and the terrain's effects are house values.")
    scenarios: Codec[Scenario] = Codec(Scenario)
    tables: Codec[Any] = Codec(Tables)
    states: Codec[State] = Codec(State)
    actions: Codec[Action] = Codec(StoredAction)
    edits: Codec[Edit] = Codec(StoredEdit)

    def seats(self, scenario: Scenario) -> dict[str, str]:
        """In a match, what the table calls a side is a player."""
        return {seat: seat for seat in scenario.tables.seats}

    def setup(self, scenario: Scenario, dice: Dice) -> tuple[State, Sequence[Event]]:
        field = Field(State(scenario.tables, turn.empty_board(scenario.tables), scenario.rosters), dice)
        field.tell(say("The armies meet: {name}.", name=term(scenario.tables.name)), "YR-02")
        turn.deploy(field)
        return field.state(), field.events

    def view(self, state: State, viewer: str) -> View:
        known = state.rosters
        if state.tables.options.secret_strengths and viewer != REFEREE:  # YR-30
            own = side_of(state.tables, state.board, viewer)
            known = () if own is None else (known[own],)
        return View(viewer, state.tables, state.board, known)

    def asked(self, state: State) -> str | None:
        board = state.board
        return seat_of(state.tables, board, board.agenda[0].side) if board.agenda else None

    def prompts(self, view: View) -> list[Prompt[Action]]:
        return [prompts.prompt(Field(view))] if _is_asked(view) else []

    def check(self, view: View, action: Action) -> Preview | Refusal:
        refusal = play.check(Field(view), side_of(view.tables, view.board, view.viewer), action)
        return refusal or (_WHOLE_MATCH if isinstance(action, Concede) and view.tables.options.is_match else _ALLOWED)

    def odds(self, view: View, action: Action) -> list[Chance]:
        field = Field(view)
        is_allowed = field.agenda and play.check(field, field.agenda[0].side, action) is None
        return handling.chances(field, action) if is_allowed else []

    def allowed(self, view: View, rng: random.Random) -> list[Action]:
        return allowed.some(Field(view), rng) if _is_asked(view) else []

    def apply(self, state: State, seat: str, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        field = Field(state, dice)
        with telling(field.events, field.state):
            play.perform(field, action)
            turn.carry_on(field)
        return field.state(), field.events

    def correct(self, state: State, edit: Edit) -> tuple[State, Sequence[Event]]:
        referee.correct(field := Field(state), edit)
        return field.state(), field.events

    def faults(self, state: State) -> list[Phrase]:
        return list(referee.faults(Field(state)))

    def outcome(self, state: State) -> Outcome | None:
        return victory.outcome(Field(state)) if state.board.ending else None

    # For computer players

    def candidates(self, view: View, rng: random.Random) -> Iterator[Plan[Action]]:
        return plans.candidates(view)

    def evaluate(self, view: View) -> float:
        return plans.evaluate(view)

    def imagine(self, view: View, rng: random.Random) -> State:
        return guesses.imagine(view, rng)

    def outlook(self, view: View) -> Outlook:
        return plans.outlook(view)

    # For the table

    def scene(self, view: View) -> Scene:
        return scene.scene(Field(view))

    def turn_name(self, view: View, turn: int) -> Phrase:
        return scene.turn_name(view.tables, turn)

    def handling(self, view: View, piece: str) -> Handling[Action]:
        return handling.handling(Field(view), int(piece))

    def steer(self, view: View, piece: str, grip: Grip, to: Pose) -> Steered[Action]:
        return Steered(handling.steer(Field(view), int(piece), view.tables.chart.hex_at(to.point)))

    def foresee(self, view: View, action: Action) -> Foresight:
        return handling.foresee(Field(view), action)

    def forecasts(self, view: View, piece: str, action: Action | None) -> list[Forecast]:
        return handling.forecasts(Field(view), int(piece), action)

    def about_hex(self, view: View, point: Point) -> list[Phrase]:
        chart = view.tables.chart
        is_on_the_map = math.dist(point, chart.points[at := chart.hex_at(point)]) <= CORNER * HEX_WIDTH
        return list(handling.about_hex(Field(view), at)) if is_on_the_map else []

    def order_of_battle(self, view: View) -> OrderOfBattle:
        return muster.order_of_battle(Field(view))

    def hides_strengths(self, tables: Tables) -> bool:
        return tables.options.secret_strengths

    def summary(self) -> Sequence[tuple[Phrase, Phrase]]:
        return titled_texts(f"YR-{each:02}" for each in _SUMMARY)

    def house_sheets(self, tables: Tables | Scenario) -> list[Sheet]:
        if isinstance(tables, Tables):
            return sheets.house_sheets(tables)
        return [*sheets.house_sheets(tables.tables), sheets.strength_sheet(tables)]

    def with_house_values(self, scenario: Scenario, values: Mapping[str, int]) -> Scenario:
        tables = sheets.with_house_values(scenario.tables, values)
        return Scenario(tables, tuple(sheets.with_strengths(tables, each, values) for each in scenario.rosters))

    def modes(self, scenario: Scenario) -> list[tuple[Phrase, Scenario]]:
        """The scenario's own way comes first."""
        tables, found = scenario.tables, []
        for (is_secret, is_whole, is_match), name in _MODES.items():
            options = replace(tables.options, secret_strengths=is_secret, whole_corps=is_whole, is_match=is_match)
            found.append((name, replace(scenario, tables=replace(tables, options=options))))
        return sorted(found, key=lambda each: each[1].tables.options != tables.options)

    def referee_sheets(self, view: View) -> list[Sheet]:
        return referee.all_sheets(Field(view))

    def referee_move(self, piece: str, to: Pose) -> Edit:
        return MoveUnit(int(piece), to.point)
