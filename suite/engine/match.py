"""One playing of a Game: its history, its dice, and who may see or take back what."""

import hmac
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, Literal, Self

from suite.engine.dice import Dice, GivenDice, NeedRoll, RollRequest, SeededDice
from suite.engine.game import REFEREE, Action, Edit, Event, Game, Outcome, Refusal, Refused, State, View
from suite.engine.journal import Bookmark, Entry, Journal, Notice, Pending, Snapshot, Step
from suite.engine.phrases import Phrase, say
from suite.engine.text import N_

_REWOUND = N_("The referee rewound the game to this point: {reason}")


class Match(Generic[State, View, Action, Edit]):
    """Every change reaches the journal before it shows here, so a failed write changes nothing."""

    def __init__(self, game: Game[Any, State, View, Action, Edit], journal: Journal) -> None:
        self.game, self._journal = game, journal
        self._bookmark, self.steps, self._notices = journal.read()
        self._tables: tuple[str, object] = ("", None)  # the last read or written, as text and as data
        self.state = self.state_at(self._bookmark.head)
        self._undone: list[int] = []
        self.needed_roll: RollRequest | None = None
        self._so_far: Sequence[Event] = ()
        self._state_so_far: State | None = None
        if self._bookmark.pending:
            self._carry_out(self._bookmark.pending)

    @classmethod
    def start(
        cls,
        game: Game[Any, State, View, Action, Edit],
        scenario: object,
        journal: Journal,
        seed: str | None = None,
        typed_dice: bool = False,
        computers: Mapping[str, str] | None = None,
    ) -> Self:
        # A short seed could be worked out from a dozen rolls.
        seed = secrets.token_hex(16) if seed is None else seed
        bookmark = Bookmark(game.id, seed, typed_dice, computers=tuple(sorted((computers or {}).items())))
        dice = SeededDice(f"{bookmark.seed}:setup")
        state, events = game.setup(scenario, dice)
        step = Step(0, None, "setup", REFEREE, game.scenarios.dump(scenario), tuple(dice.faces), tuple(events))
        journal.write(
            Entry(bookmark, (step, Snapshot(game.states.dump(state, without="tables"), game.tables.dump(state.tables))))
        )
        return cls(game, journal)

    # What can be seen

    def view(self, viewer: str) -> View:
        return self.game.view(self.state, viewer)

    @property
    def state_so_far(self) -> State:
        """While typed dice are awaited, as far as the action has got, if the game can say."""
        return self._state_so_far if self.needed_roll and self._state_so_far is not None else self.state

    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def head(self) -> Step:
        return self.steps[self._bookmark.head]

    def line(self) -> list[Step]:
        """The steps that led to the present, oldest first."""
        line = [self.head]
        while (parent := line[-1].parent) is not None:
            line.append(self.steps[parent])
        return line[::-1]

    def log(self, viewer: str, up_to: int | None = None) -> list[Event]:
        """Of the present line, or of its steps up to that one."""
        last = len(self.steps) if up_to is None else up_to
        timed: list[tuple[int, Event | Phrase]] = [
            (step.number, event) for step in self.line() for event in step.events
        ]
        timed += [(notice.after, notice.text) for notice in self._notices]
        timed += [(len(self.steps), event) for event in self._so_far if self.needed_roll]
        log: list[Event] = []
        for number, entry in sorted(timed, key=lambda pair: pair[0]):
            if number <= last:
                # A notice takes its turn from this line, so that a rewind cannot leave it in a turn yet to come.
                log.append(entry if isinstance(entry, Event) else Event(entry, turn=log[-1].turn))
        return [event for event in log if event.is_seen_by(viewer)]

    def state_at(self, step: int) -> State:
        """As it was stored: no later change to the rules alters the past."""
        snapshot = self._journal.snapshot(step)
        if snapshot.tables != self._tables[0]:
            self._tables = (snapshot.tables, self.game.tables.load(snapshot.tables))
        return self.game.states.load(snapshot.state, tables=self._tables[1])

    # Acting

    def act(self, seat: str, action: Action, by_referee: bool = False) -> None:
        """Carries out the action, or leaves it waiting for `needed_roll`. Raises Refused."""
        self._require_no_roll()
        verdict = self.game.check(self.view(seat), action)
        if isinstance(verdict, Refusal):
            raise Refused(verdict)
        self._carry_out(Pending(seat, self.game.actions.dump(action), by_referee=by_referee))

    def give_faces(self, faces: Sequence[str] | None = None) -> None:
        """Answers `needed_roll` with the faces that came up on the table, or with None to have them rolled."""
        pending, request = self._bookmark.pending, self.needed_roll
        if pending is None or request is None:
            raise Refused(Refusal(say("No roll is awaited.")))
        typed = 0 if faces is None else len(faces)
        if faces is None:
            faces = self._own_dice(pending).throw(request)
        if len(faces) != request.count or any(face not in request.die.faces for face in faces):
            raise Refused(Refusal(say("Give one face for each die.")))
        self._carry_out(replace(pending, faces=(*pending.faces, *faces), last_typed=typed))

    @property
    def can_retype(self) -> bool:
        return self._bookmark.pending is not None and self._bookmark.pending.last_typed > 0

    def retype(self) -> None:
        """Asks again for the roll that was typed last, while the action still waits for others. All are told."""
        pending = self._bookmark.pending
        if pending is None or not self.can_retype:
            raise Refused(Refusal(say("That cannot be taken back.")))
        self.announce(say("A roll was taken back, to be typed again."))
        self._carry_out(replace(pending, faces=pending.faces[: -pending.last_typed], last_typed=0))

    def _carry_out(self, pending: Pending) -> None:
        dice = GivenDice(pending.faces, None if self.typed_dice else self._own_dice(pending))
        try:
            state, events = self.game.apply(self.state, pending.seat, self.game.actions.load(pending.action), dice)
        except NeedRoll as need:
            waiting = replace(self._bookmark, pending=replace(pending, faces=tuple(dice.faces)))
            if waiting != self._bookmark:
                self._write(Entry(waiting))
            self.needed_roll, self._so_far, self._undone = need.request, need.so_far, []
            self._state_so_far = need.state_so_far
            return
        if pending.by_referee:
            decision, *results = events
            proxy = Event(
                say("The referee entered that decision."),
                turn=decision.turn,
                secret_of=decision.secret_of,
                is_routine=True,
            )
            events = [decision, proxy, *results]
        self._add_step("action", pending.seat, pending.action, dice.faces, state, events)

    def _own_dice(self, pending: Pending) -> Dice:
        # Counting rolls, not steps, keeps the dice the same whoever sealed first.
        # Abandoned rolls count too, so that nobody knows the future after a rewind.
        rolls = sum(1 for step in self.steps if step.faces)
        return SeededDice(f"{self._bookmark.seed}:{rolls}:{len(pending.faces)}")

    @property
    def typed_dice(self) -> bool:
        return self._bookmark.typed_dice

    def set_typed_dice(self, typed: bool) -> None:
        text = say("From now on the players roll the dice.") if typed else say("From now on Castrum rolls the dice.")
        self._write(Entry(replace(self._bookmark, typed_dice=typed), notice=self._notice(text)))
        if self._bookmark.pending:
            self._carry_out(self._bookmark.pending)

    @property
    def computers(self) -> dict[str, str]:
        """The seats that the computer plays, each with the player that it is there."""
        return dict(self._bookmark.computers)

    def set_computers(self, computers: Mapping[str, str], news: Phrase) -> None:
        """Whoever takes a seat over may read its secrets, so all are told."""
        self._write(
            Entry(replace(self._bookmark, computers=tuple(sorted(computers.items()))), notice=self._notice(news))
        )

    @property
    def players_seed(self) -> str:
        """For a computer player's guesses at this step. What they come to tells nothing of the dice."""
        return f"{self._bookmark.seed}:players:{self._bookmark.head}"

    def token(self, purpose: str) -> str:
        """The same for the life of the match, and in its backups. It tells nothing of the seed, or of other tokens."""
        return hmac.digest(self._bookmark.seed.encode(), purpose.encode(), "sha256").hex()[:32]

    # Taking back

    def can_undo(self, seat: str) -> bool:
        """A seat may take back its own last action, unless dice were rolled or something was revealed."""
        step = self.head
        is_final = step.faces or any(event.reveals for event in step.events)
        return step.kind == "action" and step.seat == seat and not is_final and self.needed_roll is None

    def undo(self, seat: str) -> None:
        step = self.head
        if not self.can_undo(seat) or step.parent is None:
            raise Refused(Refusal(say("That cannot be taken back.")))
        self._go_to(step.parent)
        self._undone.append(step.number)

    def forget_undone(self) -> None:
        """The player has drafted something else, so Redo would no longer do what he sees."""
        self._undone = []

    def can_redo(self, seat: str) -> bool:
        return bool(self._undone) and self.steps[self._undone[-1]].seat == seat

    def redo(self, seat: str) -> None:
        if not self.can_redo(seat):
            raise Refused(Refusal(say("There is nothing to do again.")))
        self._go_to(self._undone[-1])
        self._undone.pop()

    # The referee

    def correct(self, edit: Edit) -> None:
        self._require_no_roll()
        state, events = self.game.correct(self.state, edit)
        if faults := self.game.faults(state):
            raise Refused(Refusal(faults[0]))
        self._add_step("correction", REFEREE, self.game.edits.dump(edit), (), state, events)

    def rewind(self, step: int, reason: str) -> None:
        """Goes to just after any step, on this line or an abandoned one. It may cross rolls, so all are told."""
        if not reason.strip():
            raise Refused(Refusal(say("Give a reason, for the log.")))
        self._go_to(step, self._notice(say(_REWOUND, reason=reason.strip())))
        self._undone = []

    @property
    def interventions(self) -> int:
        """How often the referee has corrected or rewound, on any line."""
        rewinds = sum(notice.text.text == _REWOUND for notice in self._notices)
        return rewinds + sum(step.kind == "correction" for step in self.steps)

    def announce(self, text: Phrase) -> None:
        """Tells everyone, for good, of something done outside the game."""
        self._write(Entry(self._bookmark, notice=self._notice(text)))

    # Writing

    def _add_step(
        self,
        kind: Literal["action", "correction"],
        seat: str,
        given: str,
        faces: Sequence[str],
        state: State,
        events: Sequence[Event],
    ) -> None:
        step = Step(len(self.steps), self.head.number, kind, seat, given, tuple(faces), tuple(events))
        if state.tables is not self._tables[1]:
            self._tables = (self.game.tables.dump(state.tables), state.tables)
        snapshot = Snapshot(self.game.states.dump(state, without="tables"), self._tables[0])
        self._write(Entry(replace(self._bookmark, head=step.number, pending=None), (step, snapshot)))
        self.state, self.needed_roll, self._undone = state, None, []

    def _go_to(self, step: int, notice: Notice | None = None) -> None:
        state = self.state_at(step)
        self._write(Entry(replace(self._bookmark, head=step, pending=None), notice=notice))
        self.state, self.needed_roll = state, None

    def _notice(self, text: Phrase) -> Notice:
        return Notice(len(self.steps) - 1, text)

    def _write(self, entry: Entry) -> None:
        self._journal.write(entry)
        self._bookmark = entry.bookmark
        if entry.step:
            self.steps.append(entry.step[0])
        if entry.notice:
            self._notices.append(entry.notice)

    def _require_no_roll(self) -> None:
        if self.needed_roll:
            raise Refused(Refusal(say("The dice must be entered first.")))
