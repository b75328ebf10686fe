"""The contract that every battle and campaign keeps: pure functions over frozen data."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, Protocol, TypeVar

from suite.engine.codec import Codec
from suite.engine.dice import Dice, NeedRoll, Roll
from suite.engine.errors import CastrumError
from suite.engine.phrases import Phrase

# Two viewers sit at every game beside its seats: one knows everything, one only what all the seats know.
REFEREE, PUBLIC = "referee", "public"


class HasTables(Protocol):
    @property
    def tables(self) -> Any:
        """The lists, maps and cards of this game, which are stored once and not with every state."""


Scenario = TypeVar("Scenario")
State = TypeVar("State", bound=HasTables)
View = TypeVar("View")
Action = TypeVar("Action")
Edit = TypeVar("Edit")


@dataclass(frozen=True)
class Note:
    """A line under an event: a modifier, or one side's dice."""

    text: Phrase
    rule: str = ""
    roll: Roll | None = None


@dataclass(frozen=True)
class Event:
    text: Phrase
    rule: str = ""
    turn: int = 0
    rolls: tuple[Roll, ...] = ()
    secret_of: str | None = None  # the one seat that may see it, beside the referee
    reveals: bool = False  # it tells what was secret, so it cannot be undone
    is_heading: bool = False
    is_routine: bool = False  # a report may leave it out
    notes: tuple[Note, ...] = ()
    place: tuple[float, float] | None = None  # on the table

    def is_seen_by(self, viewer: str) -> bool:
        return self.secret_of is None or viewer in (self.secret_of, REFEREE)


@contextmanager
def telling(events: Sequence[Event], state: Callable[[], object] = lambda: None) -> Iterator[None]:
    """Round the rules in `apply`, so that players who type their dice can read what led to each roll."""
    try:
        yield
    except NeedRoll as need:
        need.so_far, need.state_so_far = events, state()
        raise


@dataclass(frozen=True)
class Choice(Generic[Action]):
    label: Phrase
    action: Action


@dataclass(frozen=True)
class Prompt(Generic[Action]):
    """A decision that a seat owes. One without choices is answered by an action drafted outside the State."""

    seat: str
    topic: str
    question: Phrase
    rule: str
    about: str = ""  # the place or piece
    choices: tuple[Choice[Action], ...] = ()
    is_secret: bool = False  # the seat must see its secrets to answer


@dataclass(frozen=True)
class Preview:
    """The action is allowed, and this is what it would do."""

    consequences: tuple[Phrase, ...] = ()
    warnings: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class Refusal:
    reason: Phrase
    rule: str = ""


class Refused(CastrumError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(str(refusal.reason))
        self.rule = refusal.rule


@dataclass(frozen=True)
class Chance:
    of: Phrase
    probability: Fraction


@dataclass(frozen=True)
class Outcome:
    winner: str | None  # a side, or None for a draw
    reason: Phrase


# What a seat means to do next. Its first action is allowed; the rest is dropped at the first that is not.
Plan = tuple[Action, ...]


@dataclass(frozen=True)
class Outlook:
    """How far a computer player should look beyond a decision. It is asked of States that the player imagines."""

    work: int  # the actions that a veteran may try; not time, so that a seeded game repeats
    is_settled: Callable[[Any], bool]  # what was decided has had its effect
    is_answered: Callable[[Any], bool]  # and the enemy has had his reply
    # The plan's own dice have all been rolled. A game gives this if its evaluation counts their odds beforehand.
    is_rolled: Callable[[Any], bool] | None = None
    glance: int = 0  # the actions that a novice may try, if not the usual share of the work
    # What a veteran tries instead of the candidates. Each plan has a start, which is added to the sum of its trials.
    shortlist: Callable[[], dict[Plan[Any], float]] | None = None
    glances_at_luck: bool = False  # `is_rolled` is for the veteran alone, and a novice takes the dice as they fall


class Game(Protocol[Scenario, State, View, Action, Edit]):
    id: str
    scenarios: Codec[Scenario]
    states: Codec[State]
    tables: Codec[Any]
    actions: Codec[Action]
    edits: Codec[Edit]

    def seats(self, scenario: Scenario) -> dict[str, str]:
        """Each seat's side."""

    def setup(self, scenario: Scenario, dice: Dice) -> tuple[State, Sequence[Event]]: ...

    def view(self, state: State, viewer: str) -> View:
        """Built up from what the viewer may know, never a State with things struck out."""

    def asked(self, state: State) -> str | None:
        """A seat that owes a decision, or the public; None once the game is over."""

    def prompts(self, view: View) -> Sequence[Prompt[Action]]:
        """What the viewer may decide now, in any order."""

    def check(self, view: View, action: Action) -> Preview | Refusal: ...

    def odds(self, view: View, action: Action) -> Sequence[Chance]:
        """Exact chances; apart from `check`, which runs at every step of a drag."""

    def allowed(self, view: View, rng: random.Random) -> Iterable[Action]:
        """Some allowed actions, wise or not: at least one whenever the viewer has a prompt."""

    def apply(self, state: State, seat: str, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        """Carries out an action that `check` allowed. The first event says what was decided."""

    def correct(self, state: State, edit: Edit) -> tuple[State, Sequence[Event]]:
        """The referee's edit. The Match refuses it if it leaves faults."""

    def faults(self, state: State) -> Sequence[Phrase]:
        """Broken invariants."""

    def outcome(self, state: State) -> Outcome | None: ...

    # For computer players

    def candidates(self, view: View, rng: random.Random) -> Iterable[Plan[Action]]:
        """Sensible plans, the likeliest first. A search takes the first for every seat, so that one must be quick."""

    def evaluate(self, view: View) -> float:
        """How well the viewer's side stands; more is better."""

    def imagine(self, view: View, rng: random.Random) -> State:
        """A State that would give this View, with a guess for each thing that the viewer cannot see."""

    def outlook(self, view: View) -> Outlook: ...


AnyGame = Game[Any, Any, Any, Any, Any]
