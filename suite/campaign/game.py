"""The campaign as a Game. Its scenario is its Tables."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

from suite.campaign import (
    allowed,
    battles,
    corrections,
    flight,
    losses,
    movement,
    raising,
    results,
    scoring,
    staking,
    table,
    tally,
    turn,
    victory,
)
from suite.campaign.actions import (
    Action,
    BattleResult,
    ChooseEdge,
    CountBanner,
    Edit,
    EndBattle,
    Flee,
    March,
    PlayHere,
    Pursue,
    RaiseArmies,
    SendArmy,
    SendCourier,
    SettleLoyalty,
    StakeBanners,
    StandingAnswers,
    StoredAction,
    StoredEdit,
    StrikeOff,
)
from suite.campaign.design.checks import require_playable
from suite.campaign.faults import faults
from suite.campaign.games import game_of
from suite.campaign.proceedings import Proceedings
from suite.campaign.prompts import Question, awaited
from suite.campaign.state import Board, Phase, Secrets, State, Tracks, View
from suite.campaign.tables import TABLES, Tables
from suite.campaign.tactics import guessing, plans, prospects
from suite.engine.codec import Codec
from suite.engine.dice import Dice, GivenDice
from suite.engine.game import PUBLIC, REFEREE, Chance, Event, Outcome, Outlook, Plan, Preview, Refusal, telling
from suite.engine.hosting import Child
from suite.engine.phrases import Phrase, say, term

# What answers a question besides the action of its own kind.
_ALSO = {"end-battle": (PlayHere, CountBanner, SendCourier, BattleResult), "table": (BattleResult, EndBattle)}


class Campaign:
    scenarios = TABLES
    tables: Codec[Any] = TABLES
    states: Codec[State] = Codec(State)
    actions: Codec[Action] = Codec(StoredAction)
    edits: Codec[Edit] = Codec(StoredEdit)

    def __init__(self, game_id: str) -> None:
        self.id = game_id

    def seats(self, scenario: Tables) -> dict[str, str]:
        return {side: side for side in scenario.side_ids}

    def setup(self, scenario: Tables, dice: Dice) -> tuple[State, Sequence[Event]]:
        require_playable(scenario)
        board = Board(tuple(Tracks(side.id, side.naval) for side in scenario.sides))
        opening = Event(say("The campaign begins: {name}.", name=term(scenario.name)), "SIC-07")
        return State(scenario, board, tuple(Secrets(side) for side in scenario.side_ids)), [opening]

    def view(self, state: State, viewer: str) -> View:
        return state.view(viewer)

    def asked(self, state: State) -> str | None:
        return next((question.seat for question in awaited(state.view(PUBLIC))), None)

    def prompts(self, view: View) -> list[Question]:
        """Battles are fought in the open, so anybody may report one."""
        return [question for question in awaited(view) if question.seat in (view.viewer, PUBLIC)]

    def check(self, view: View, action: Action) -> Preview | Refusal:
        if view.board.phase is Phase.OVER:
            return Refusal(say("The campaign is over."), "SIC-35")
        if isinstance(action, StandingAnswers) and view.viewer not in (PUBLIC, REFEREE):
            return Preview()
        about = action.army if isinstance(action, StrikeOff) else getattr(action, "zone", "")
        topics = [question.topic for question in self.prompts(view) if question.about == about]
        if not any(topic == action.kind or isinstance(action, _ALSO.get(topic, ())) for topic in topics):
            return Refusal(say("That is not being asked of you now."))
        match action:
            case RaiseArmies():
                return raising.check_levies(view, action)
            case March():
                return movement.check_orders(view, action)
            case SendArmy():
                return battles.check_sending(view, action)
            case StakeBanners():
                return staking.check_stake(view, action)
            case PlayHere():
                return table.check_playing(view, action)
            case CountBanner() | SendCourier() if not game_of(view.tables).has_cards:
                return Refusal(say("{game} has no banners or couriers.", game=game_of(view.tables).name), "CAM-120")
            case CountBanner():
                return tally.check_count(view, action)
            case SendCourier():
                return tally.check_courier(view, action)
            case EndBattle() if "table" in topics and view.viewer != REFEREE:
                return Refusal(
                    say("Only the referee stops a battle on the table. A side may concede it there."), "SIC-24"
                )
            case BattleResult() if "table" in topics:
                return results.check_from_the_table(view, action)
            case BattleResult() if "end-battle" in topics and not staking.are_open(view.tables):
                return Refusal(say("That is not being asked of you now."))
            case BattleResult():
                return results.check_result(view, action)
            case Flee():
                return flight.check_flight(view, action)
            case Pursue():
                return flight.check_pursuit(view, action)
            case StrikeOff():
                return losses.check_striking(view, action)
            case SettleLoyalty():
                return scoring.check_loyalty(view, action)
            case _:
                return Preview()

    def odds(self, view: View, action: Action) -> list[Chance]:
        if isinstance(action, March):
            return list(movement.chances(view, action))
        return list(flight.chances(view, action)) if isinstance(action, Flee) else []

    def allowed(self, view: View, rng: random.Random) -> Iterator[Action]:
        for question in self.prompts(view):
            yield from allowed.answers(view, question, rng)

    def apply(self, state: State, seat: str, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        now = Proceedings(state, dice)
        with telling(now.events):
            self._carry_out(now, seat, action)
            turn.carry_on(now)
        return now.state, now.events

    def _carry_out(self, now: Proceedings, seat: str, action: Action) -> None:
        match action:
            case RaiseArmies():
                raising.seal_levies(now, seat, action)
            case March():
                movement.seal_orders(now, seat, action)
            case SendArmy():
                battles.send(now, seat, action)
            case ChooseEdge():
                battles.choose_edge(now, seat, action)
            case StakeBanners():
                battles.stake(now, seat, action)
            case EndBattle():
                battles.end_fighting(now, action)
            case PlayHere():
                table.begin(now, action)
            case CountBanner():
                tally.count(now, action)
            case SendCourier():
                tally.send_courier(now, action)
            case BattleResult():
                results.record(now, action)
            case Flee():
                flight.flee(now, action)
            case Pursue():
                flight.pursue(now, action)
            case StrikeOff():
                losses.strike_off(now, action)
            case SettleLoyalty():
                scoring.settle_loyalty(now, seat, action)
            case StandingAnswers():
                now.set_secrets(seat, standing=action)
                now.confide(seat, say("{side} changed its standing answers.", side=now.side_name(seat)))

    def correct(self, state: State, edit: Edit) -> tuple[State, Sequence[Event]]:
        now = Proceedings(state, GivenDice(()))  # a correction rolls nothing
        corrections.correct(now, edit)
        return now.state, now.events

    def faults(self, state: State) -> list[Phrase]:
        return list(faults(state))

    def outcome(self, state: State) -> Outcome | None:
        return victory.outcome(state.tables, state.board)

    # For computer players

    def candidates(self, view: View, rng: random.Random) -> Iterator[Plan[Action]]:
        return plans.candidates(view, self.prompts(view), rng)

    def evaluate(self, view: View) -> float:
        return prospects.evaluate(view)

    def imagine(self, view: View, rng: random.Random) -> State:
        return guessing.imagine(view, rng)

    def outlook(self, view: View) -> Outlook:
        return plans.outlook(view)

    # As the host of its battles

    def opening(self, view: View) -> Action | None:
        wanted = (PlayHere(question.about) for question in self.prompts(view) if question.topic == "end-battle")
        return next((action for action in wanted if isinstance(self.check(view, action), Preview)), None)

    def place_opened(self, action: Action) -> str | None:
        return action.zone if isinstance(action, PlayHere) else None

    def child(self, state: State, place: str) -> Child | None:
        return table.child(state, place)

    def result(self, state: State, place: str, final: Any) -> Action:
        return table.result(state, place, final)
