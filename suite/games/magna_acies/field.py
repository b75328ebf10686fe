"""The battlefield while the rules work on it: a State opened up, with the dice and what there is to tell."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from suite.engine.dice import D6, Dice, GivenDice, Roll
from suite.engine.game import Event, Note
from suite.engine.phrases import Phrase, say
from suite.engine.plane import Box, Point
from suite.games.magna_acies.state import Commander, Contact, Formation, Order, State
from suite.games.magna_acies.tables import NORTH, SIDES, SOUTH, Troop


class Field:
    """Checks and previews open one without dice, and throw it away."""

    def __init__(self, state: State, dice: Dice | None = None) -> None:
        self.tables, self.house = state.tables, state.tables.house
        self.dice = dice or GivenDice(())
        self.formations = {formation.id: formation for formation in state.formations}
        self.commanders = {commander.id: commander for commander in state.commanders}
        self.turn, self.phase, self.waiting, self.resolved = state.turn, state.phase, state.waiting, state.resolved
        self.contacts, self.routs, self.shocks = state.contacts, state.routs, state.shocks
        self.events: list[Event] = []

    def state(self) -> State:
        return State(
            self.tables,
            tuple(self.formations.values()),
            tuple(self.commanders.values()),
            self.turn,
            self.phase,
            self.waiting,
            self.resolved,
            self.contacts,
            self.routs,
            self.shocks,
        )

    # Reading

    def __getitem__(self, formation: str) -> Formation:
        return self.formations[formation]

    @property
    def active(self) -> str:
        """MA-10: a segment is A's turn, then B's."""
        return SIDES[(self.turn - 1) % 2]

    def troop(self, formation: Formation) -> Troop:
        return self.tables.troops[formation.id]

    def name(self, formation: Formation) -> str:
        return self.tables.musters[formation.id].name

    def title(self, commander: Commander) -> Phrase:
        name = self.tables.officers[commander.id].name
        chiefs = {SOUTH: say("The southern commander-in-chief"), NORTH: say("The northern commander-in-chief")}
        return say("{name}", name=name) if name else chiefs[commander.side]

    def standing(self, side: str | None = None) -> list[Formation]:
        return [each for each in self.formations.values() if each.bases and (side is None or each.side == side)]

    def near(self, box: Box, distance: float, but: Sequence[str] = ()) -> Iterator[Formation]:
        return (f for f in self.formations.values() if f.bases and f.id not in but and box.is_near(f.box, distance))

    def contacts_of(self, formation: str) -> list[Contact]:
        return [contact for contact in self.contacts if formation in (contact.attacker, contact.defender)]

    def attached_to(self, formation: str) -> list[Commander]:
        return [each for each in self.commanders.values() if each.alive and each.attached == formation]

    def place_of(self, commander: Commander) -> Point:
        return self[commander.attached].box.centre if commander.attached else commander.place

    # Changing

    def set(self, formation: Formation, **changes: Any) -> Formation:
        changed = self.formations[formation.id] = self.formations[formation.id].changed(**changes)
        return changed

    def set_commander(self, commander: Commander, **changes: Any) -> None:
        self.commanders[commander.id] = replace(self.commanders[commander.id], **changes)

    def disengage(self, formation: Formation) -> None:
        """MA-17: those that it was fighting hold, unless they have other enemies."""
        ended = self.contacts_of(formation.id)
        self.contacts = tuple(contact for contact in self.contacts if contact not in ended)
        for freed in (self[each] for contact in ended for each in (contact.attacker, contact.defender)):
            if freed.order is Order.FIGHTING and not self.contacts_of(freed.id):
                self.set(freed, order=Order.HOLD)

    # Telling

    def roll(self, count: int, side: str, reason: Phrase) -> Roll:
        return self.dice.roll(D6, count, side, reason)

    def mention(self, text: Phrase, rule: str, at: Formation | Point | None, *rolls: Roll) -> None:
        """For the log. A report's picture says it better."""
        place = at.pose.point if isinstance(at, Formation) else at
        self.events.append(Event(text, rule, self.turn, rolls, is_routine=True, place=place))

    def tell(
        self, text: Phrase, rule: str, at: Formation | Point | None, *rolls: Roll, notes: Sequence[Note] = ()
    ) -> None:
        place = at.pose.point if isinstance(at, Formation) else at
        self.events.append(Event(text, rule, self.turn, rolls, notes=tuple(notes), place=place))
