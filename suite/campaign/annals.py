"""A campaign's past, turn by turn, as one viewer may know it. It is read from the stored states."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from suite.campaign.actions import Action, BattleResult, Edit, Ending, Stake, StandingAnswers
from suite.campaign.force import Force
from suite.campaign.movement import opens_orders
from suite.campaign.state import Board, Phase, Secrets, Stage, State, View
from suite.engine.game import REFEREE, Event
from suite.engine.journal import Step
from suite.engine.match import Match

CampaignMatch = Match[State, View, Action, Edit]


@dataclass(frozen=True)
class Track:
    """An army went from one zone to the next."""

    side: str
    start: str
    end: str


@dataclass(frozen=True)
class Combatant:
    side: str
    name: str
    force: Force
    lost: Force
    stake: Stake | None


@dataclass(frozen=True)
class Fight:
    zone: str
    field: int
    winner: str
    ending: Ending
    combatants: tuple[Combatant, ...]
    refuge: str = ""  # where the loser came to rest
    is_rout: bool = False  # the loser was destroyed


@dataclass(frozen=True)
class Annal:
    """A turn as it ended, or as far as it has got. Turn 0 is the muster."""

    turn: int
    board: Board
    secrets: tuple[Secrets, ...]  # the armies alone
    marches: tuple[Track, ...]
    fights: tuple[Fight, ...]
    events: tuple[Event, ...]

    def seen_by(self, viewer: str) -> "Annal":
        secrets = tuple(each for each in self.secrets if viewer in (each.side, REFEREE))
        return replace(self, secrets=secrets, events=tuple(each for each in self.events if each.is_seen_by(viewer)))


def annals(match: CampaignMatch, viewer: str, state_at: Callable[[int], State] | None = None) -> tuple[Annal, ...]:
    """Nothing in them shows how many steps there were, which depends on both sides' standing answers."""
    line = match.line()
    states = [(state_at or match.state_at)(step.number) for step in line]
    actions = [match.game.actions.load(step.given) if step.kind == "action" else None for step in line]
    marched: dict[int, tuple[Track, ...]] = {}
    fights: list[tuple[int, Fight]] = []
    for place, (before, after) in enumerate(pairwise(states), 1):
        if any(map(opens_orders, line[place].events)):
            marched[before.board.turn] = marches(before.board, after.board)
        if isinstance(result := actions[place], BattleResult):
            fights.append((before.board.turn, _fight(before, result, states[place:])))
    events = [event for step, action in zip(line, actions, strict=True) for event in _told(step, action)]
    return tuple(
        Annal(
            turn,
            state.board,
            tuple(Secrets(each.side, each.armies) for each in state.secrets),
            marched.get(turn, ()),
            tuple(fight for when, fight in fights if when == turn),
            tuple(event for event in events if event.turn == turn),
        ).seen_by(viewer)
        for turn, state in enumerate(_closing_states(states))
    )


def _closing_states(states: Sequence[State]) -> Iterator[State]:
    """A turn ends in the step that opens the next."""
    yield from (after for before, after in pairwise(states) if after.board.turn > before.board.turn)
    if states[-1].board.phase not in (Phase.RAISING, Phase.ORDERS):
        yield states[-1]


def _told(step: Step, action: Action | None) -> Iterator[Event]:
    events = step.events[1:] if isinstance(action, StandingAnswers) else step.events
    return (event for event in events if not event.is_routine)


def marches(before: Board, after: Board) -> tuple[Track, ...]:
    tracks = (Track(flag.side, flag.zone, after.flag(flag.id).zone) for flag in before.flags)
    return tuple(dict.fromkeys(track for track in tracks if track.start != track.end))


def _fight(before: State, result: BattleResult, later: Sequence[State]) -> Fight:
    """The result shows both stakes, if nothing did before."""
    board, zone = before.board, result.zone
    battle, whole = board.battle(zone), before.view(REFEREE)
    combatants = tuple(
        Combatant(each.side, board.flag(each.army).name, whole.force(each.army), lost, whole.stake(zone, each.side))
        for each, lost in zip(battle.corners, result.losses, strict=True)
    )
    fight = Fight(zone, battle.map_number, result.winner, result.ending, combatants)
    if (settled := next((each.board for each in later if not _is_breaking_up(each.board, zone)), None)) is None:
        return fight
    loser = settled.flag(battle.against(result.winner).army)
    return replace(fight, refuge="" if loser.zone == zone else loser.zone, is_rout=loser in settled.fallen)


def _is_breaking_up(board: Board, zone: str) -> bool:
    return any(each.zone == zone and each.stage in (Stage.FLEEING, Stage.PURSUING) for each in board.battles)
