"""A scenario file: a map, and two armies on it."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from suite.engine.documents import FileModel, Format, Name, one_of, validated
from suite.engine.errors import DocumentError
from suite.engine.text import _
from suite.games.commands_colors import referee, turn
from suite.games.commands_colors.board import COLUMNS, ROWS, BattleMap, Terrain
from suite.games.commands_colors.cards import shipped_cards
from suite.games.commands_colors.grid import BESIDE, NORTH, SIDES, SOUTH, named
from suite.games.commands_colors.tables import Army, Muster, Scenario, Tables
from suite.games.commands_colors.units import LEADER_TROOP, unit_types


def _troop(name: str) -> str:
    names = {each: kind.id for kind in unit_types() for each in (kind.id, kind.name)}
    return one_of(name, names | {LEADER_TROOP: LEADER_TROOP}, _("unit type"))


def _hexes(text: str) -> str:
    for name in text.replace(",", " ").split():
        named(name)
    return text.replace(",", " ")


def _map(text: str) -> str:
    rows = text.upper().replace(" ", "").replace("\t", "").split()
    if [len(row) for row in rows] != [COLUMNS - row % 2 for row in range(ROWS)]:
        raise ValueError(_("needs 9 rows, of 13 and 12 hexes in turn"))
    if strange := set("".join(rows)) - set(Terrain):
        raise ValueError(
            _("“{letter}” is no terrain; use: {known}").format(letter=min(strange), known=" ".join(Terrain))
        )
    return " ".join(rows)


def _rampart(text: str) -> str:
    places = [named(each) for each in text.split()]
    if len(places) < 2 or any(each not in BESIDE[places[0]] for each in places[1:]):
        raise ValueError(_("name the sheltered hex, then the neighbours that its rampart faces"))
    return text


class _Units(FileModel):
    type: Annotated[str, AfterValidator(_troop)]
    at: Annotated[str, Field(max_length=500), AfterValidator(_hexes)]
    name: Name | None = None
    sacred: bool = False

    @model_validator(mode="after")
    def _only_heavy_foot_is_sacred(self) -> Self:
        if self.sacred and self.type != "HI":
            raise ValueError(_("only heavy infantry can be a Sacred Band"))
        return self


class _Army(FileModel):
    name: Name
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
    command: Annotated[int, Field(ge=1, le=10)]
    units: Annotated[list[_Units], Field(min_length=1, max_length=100)]
    objectives: Annotated[str, Field(max_length=500), AfterValidator(_hexes)] = ""

    def army(self, side: str) -> Army:
        musters = (Muster(u.type, named(at), u.name or "", u.sacred) for u in self.units for at in u.at.split())
        return Army(
            side, self.name, self.colour, self.command, tuple(musters), tuple(map(named, self.objectives.split()))
        )


class _File(FileModel):
    format: Format
    game: str
    name: Name
    about: Annotated[str, Field(max_length=2000)] = ""
    banners: Annotated[int, Field(ge=1, le=30)]
    first: Annotated[str, AfterValidator(lambda name: one_of(name, {each: each for each in SIDES}, _("side")))] = SOUTH
    pairs: bool = False
    hexes: Annotated[str, AfterValidator(_map)]
    ramparts: Annotated[tuple[Annotated[str, AfterValidator(_rampart)], ...], Field(max_length=200)] = ()
    south: _Army
    north: _Army


def read(data: dict[str, Any]) -> Scenario:
    file = validated(_File, data)
    walls = [[named(each) for each in text.split()] for text in file.ramparts]
    tables = Tables(
        file.name,
        BattleMap(0, file.name, file.about, tuple(file.hexes.split())),
        (file.south.army(SOUTH), file.north.army(NORTH)),
        file.first,
        file.banners,
        unit_types(),
        shipped_cards(),
        tuple((at, facing) for at, *faced in walls for facing in faced),
        in_pairs=file.pairs,
    )
    if fault := next(referee.faults(turn.opening(Scenario(tables))), None):
        raise DocumentError(str(fault), "units")
    return Scenario(tables)
