"""A ruling, and how one is put together."""

from dataclasses import dataclass

from suite.engine.game import Note, Refusal
from suite.engine.phrases import Phrase, say
from suite.engine.plane import Pose
from suite.engine.table import Drawing, Forecast, Piece
from suite.games.dba import scene
from suite.games.dba.field import Field
from suite.games.dba.reasons import Why
from suite.games.dba.state import Element, Where


@dataclass(frozen=True)
class Ruling:
    verdict: Phrase
    holds: bool | None = None  # if it is a yes or a no
    notes: tuple[Note, ...] = ()
    drawings: tuple[Drawing, ...] = ()
    ghosts: tuple[Piece, ...] = ()  # where elements would end
    lost: tuple[str, ...] = ()
    odds: Forecast | None = None
    pieces: tuple[Piece, ...] = ()


class Hearing(Why):
    """One question being answered. The field is its own, so it may play on in it."""

    def __init__(self, field: Field, first: Element, second: Element, goal: Pose) -> None:
        super().__init__()
        self.field, self.first, self.second, self.goal = field, first, second, goal
        self._before = dict(field.elements)

    def take_events(self) -> None:
        self.notes += [Note(each.text, each.rule) for each in self.field.events]
        self.field.events.clear()

    def ruling(self, verdict: Phrase, holds: bool | None = None, chances: Forecast | None = None) -> Ruling:
        self.take_events()
        moved = [each for each in self.field.present() if each.pose != self._before[each.id].pose]
        ghosts = tuple(scene.piece(self.field, each) for each in moved)
        lost = tuple(each.id for each in self.field.elements.values() if each.where is Where.LOST)
        notes, drawings = tuple(dict.fromkeys(self.notes)), tuple(dict.fromkeys(self.drawings))
        return Ruling(verdict, holds, notes, drawings, ghosts, lost, chances)

    def yes_or_no(self, holds: object, chances: Forecast | None = None) -> Ruling:
        return self.ruling(say("Yes") if holds else say("No"), bool(holds), chances)

    def refuse(self, refusal: Refusal) -> Ruling:
        self.notes.insert(0, Note(refusal.reason, refusal.rule))
        return self.yes_or_no(False)
