"""The miniatures that a player owns, and what each set of bases may stand in for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from suite.armies import wording
from suite.armies.allotment import Allotment
from suite.armies.army_list import ArmyList
from suite.armies.figures import Whole
from suite.armies.list_file import Games, as_toml
from suite.armies.list_keys import Names, chosen
from suite.armies.roster import Roster
from suite.armies.troops import Troop
from suite.engine.documents import FileModel, Format, Name, parse_toml, validated
from suite.engine.findings import Finding, Severity
from suite.engine.text import _, fold

MAX_SETS = 2000

Role = tuple[str, str]  # a game, and one of its troop types or a troop's name


@dataclass(frozen=True)
class Bases:
    name: str
    count: int
    roles: tuple[Role, ...] = ()


@dataclass(frozen=True)
class Collection:
    sets: tuple[Bases, ...] = ()

    def has_any_for(self, game: str) -> bool:
        return any(role[0] == game for each in self.sets for role in each.roles)

    def suiting(self, troop: Troop, army_list: ArmyList) -> list[int]:
        """The places of the sets that may stand in for it."""
        game, names = army_list.rules.game, {fold(troop.type), fold(troop.name), fold(army_list.word(troop.name))}
        return [
            place
            for place, each in enumerate(self.sets)
            if any(of == game and fold(name) in names for of, name in each.roles)
        ]

    def owned(self, troop: Troop, army_list: ArmyList) -> int:
        return sum(self.sets[place].count for place in self.suiting(troop, army_list))

    def shortfalls(self, roster: Roster) -> list[Finding]:
        """A base stands in for one troop at a time. A player who records nothing for the game is not warned."""
        army_list, findings = roster.army_list, []
        if not self.has_any_for(roster.rules.game):
            return []
        needs = {troop.name: bases_used(roster, troop) for troop in army_list.troops}
        suited = {troop.name: self.suiting(troop, army_list) for troop in army_list.troops}
        supplies = {place: each.count for place, each in enumerate(self.sets)}
        for troops, places in Allotment(needs, supplies, lambda troop, place: place in suited[troop]).shortages():
            used, owned = sum(needs[troop] for troop in troops), sum(supplies[place] for place in places)
            message = _("{troops}: {used} used, and you own {owned}; {lacking} short").format(
                troops=wording.names(troops, army_list), used=wording.bases(used), owned=owned, lacking=used - owned
            )
            findings.append(Finding("", message, Severity.WARNING, tuple(troops), used, owned))
        return findings


def bases_used(roster: Roster, troop: Troop) -> int:
    return roster.count(troop.name) * roster.army_list.profile(troop).bases


class _Bases(FileModel):
    name: Name
    count: Whole
    stands_for: dict[str, Names] = Field(default_factory=dict)


class _Collection(FileModel):
    format: Format
    miniatures: Annotated[list[_Bases], Field(max_length=MAX_SETS)]


def is_a_collection(table: Mapping[str, Any]) -> bool:
    return "miniatures" in map(fold, table)


def collection_from_text(text: str, games: Games) -> Collection:
    def roles(given: Mapping[str, list[str]], index: int) -> tuple[Role, ...]:
        at = ("miniatures", index, "stands_for")
        return tuple((chosen(game, games, _("game"), at).game, name) for game in given for name in given[game])

    file = validated(_Collection, parse_toml(text))
    return Collection(
        tuple(Bases(each.name, each.count, roles(each.stands_for, n)) for n, each in enumerate(file.miniatures))
    )


def collection_as_text(collection: Collection) -> str:
    def table(each: Bases) -> dict[str, Any]:
        stands_for = {game: [name for of, name in each.roles if of == game] for game, _name in each.roles}
        return {"name": each.name, "count": each.count, "stands_for": stands_for}

    return as_toml({"format": 1, "miniatures": [table(each) for each in collection.sets]})
