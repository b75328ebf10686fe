"""What a list offers."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from suite.armies.army_rules import ArmyRules
from suite.armies.limits import Exact, Item, Limit
from suite.armies.slots import Choices
from suite.armies.troops import Profile, Troop, TroopType, Upgrade
from suite.engine.text import _

OWN = "own-"  # how the id of a list in the library starts
DEFAULT_COLOUR = "#56657a"
DESCRIPTION = re.compile(r"(?<=\()(?!Gen\))[^()]+(?=\))")


@dataclass(frozen=True)
class Commanders:
    chief_cost: Exact = 0
    subordinate_cost: Exact = 0
    max_subordinates: int = 0


@dataclass(frozen=True)
class ArmyList:
    rules: ArmyRules
    name: str
    troops: tuple[Troop, ...]
    limits: tuple[Limit, ...]
    commanders: Commanders = Commanders()
    id: str = ""  # of the shipped or library list that this is, or is a copy of
    period: str = ""
    note: str = ""
    opponent: str = ""  # a shipped list's id
    colour: str = DEFAULT_COLOUR
    house: bool = False  # made up for Castrum, not taken from the game's author
    upgrades: tuple[Upgrade, ...] = ()
    choices: Choices | None = None
    traits: Mapping[str, str] = field(default_factory=dict)  # those of the game's that it gives
    written: Mapping[str, Any] = field(default_factory=dict)  # its troops and limits, in a file's keys

    @cached_property
    def upgrades_by_name(self) -> dict[str, Upgrade]:
        return {upgrade.name: upgrade for upgrade in self.upgrades}

    @cached_property
    def by_name(self) -> dict[str, Troop]:
        return {troop.name: troop for troop in self.troops}

    def word(self, text: str) -> str:
        """One of its names or notes, to be read: Castrum's own lists are translated, and a player's never."""
        return _(text) if self.house and self.id and not self.id.startswith(OWN) else text

    @property
    def title(self) -> str:
        return self.word(self.name)

    def note_on(self, troop: Troop) -> str:
        """To be read. In a notation it is a run of the descriptions in brackets, each of which is translated."""
        return ", ".join(map(self.word, troop.note.split(", "))) if self.rules.notation else self.word(troop.note)

    @property
    def elements(self) -> str:
        """Its line of codes, to be read."""
        return DESCRIPTION.sub(lambda found: self.word(found[0]), self.written["elements"])

    def type_of(self, troop: Troop) -> TroopType:
        return self.rules.types[troop.type]

    def factors_of(self, troop: Troop) -> dict[str, int]:
        return {**self.type_of(troop).factors, **troop.factors}

    def profile(self, troop: Troop, change: Upgrade | None = None) -> Profile:
        if change is None:
            return Profile(troop.name, self.type_of(troop), self.factors_of(troop), troop.special)
        factors = {**self.factors_of(troop), **change.factors}
        return Profile(change.name, self.rules.types[change.type or troop.type], factors, change.special, change)

    def symbol_of(self, profile: Profile) -> str:
        return self.rules.symbol(profile) if self.rules.symbol else profile.type.symbol

    def admitting(self, troops: Iterable[Troop]) -> "ArmyList":
        """With troops that none of its choices has room for."""
        strangers = {troop.name: troop for troop in troops if troop.name not in self.by_name}
        return replace(self, troops=(*self.troops, *sorted(strangers.values(), key=lambda troop: troop.name)))

    def cost_of(self, item: Item) -> Exact:
        return self.by_name[item].cost if isinstance(item, str) else self.upgrades_by_name[item.upgrade].cost
