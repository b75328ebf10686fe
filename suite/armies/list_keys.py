"""The keys of a list file, and what each may hold."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StrictBool, model_validator

from suite.armies.army_list import DEFAULT_COLOUR
from suite.armies.figures import Cost, Part, Points, SignedCost, Whole
from suite.engine.documents import MAX_NAME_LENGTH, FileModel, Format, Name, checked_colour, one_of, place
from suite.engine.errors import DocumentError
from suite.engine.text import _, fold, tidy

MAX_TROOPS = 200
MAX_NOTE_LENGTH = 4000

Steps = tuple[str | int, ...]
Choice = TypeVar("Choice")


class Portion(StrEnum):
    HALF_OR_MORE = "half or more"
    HALF_OR_NONE = "half or none"
    HALF_OR_ALL = "half or all"  # or none
    ALL_OR_NONE = "all or none"


def chosen(name: str, choices: Mapping[str, Choice], what: str, at: Steps) -> Choice:
    """The choice that a name in a file means."""
    try:
        return choices[name] if name in choices else one_of(name, choices, what)
    except ValueError as error:
        raise DocumentError(str(error), place(*at)) from error


def refuse_twins(names: Iterable[str], at: Steps) -> None:
    seen = set()
    for index, name in enumerate(names):
        if fold(name) in seen:
            raise DocumentError(_("the name “{name}” is given twice").format(name=name), place(*at, index))
        seen.add(fold(name))


def _pair(given: object) -> object:
    if not (isinstance(given, list | tuple) and len(given) == 2):
        raise ValueError(_("must be the least and the greatest percentage, such as [60, 80]"))
    return given


def _in_order(band: tuple[Part, Part]) -> tuple[Part, Part]:
    if band[0] > band[1]:
        raise ValueError(_("the least share is above the greatest; give the least first"))
    return band


Band = Annotated[tuple[Part, Part], BeforeValidator(_pair), AfterValidator(_in_order)]
Words = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(tidy)]
Note = Annotated[str, Field(max_length=MAX_NOTE_LENGTH), AfterValidator(tidy)]
Names = Annotated[list[Name], Field(max_length=MAX_TROOPS)]


class CommanderKeys(FileModel):
    chief_cost: Cost = 0
    subordinate_cost: Cost = 0
    max_subordinates: Whole = 0


class OfferKeys(FileModel):
    """What a troop and an upgrade have in common."""

    name: Name
    type: Words = ""
    cost: SignedCost
    min: Whole | None = None
    max: Whole | None = None
    army_min: Whole | None = None
    army_max: Whole | None = None
    special: Names = Field(default_factory=list)
    note: Note = ""
    factors: dict[str, Whole] = Field(default_factory=dict)


class TroopKeys(OfferKeys):
    type: Name
    cost: Cost
    share: Band = (0, 1)
    max_formations: Whole | None = None


class UpgradeKeys(OfferKeys):
    troops: Names = Field(default_factory=list)
    kind: Words = "change"


class LimitKeys(FileModel):
    name: Words = ""
    troops: Annotated[Names, Field(min_length=1)]
    share: Band | None = None
    min_count: Cost | None = None
    max_count: Cost | None = None
    per_points: Points | None = None
    per_troops: Names = Field(default_factory=list)
    portion: Words = ""
    needs: Names = Field(default_factory=list)
    excludes: Names = Field(default_factory=list)

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        counts = self.min_count is not None or self.max_count is not None
        if sum(map(bool, (self.share, counts, self.portion, self.needs, self.excludes))) != 1:
            raise ValueError(_("needs either share or max_count, or one of min_count, portion, needs and excludes"))
        if self.portion and (self.per_points or not self.per_troops):
            raise ValueError(_("needs per_troops, to say what it is a portion of"))
        if not self.portion and bool(self.per_points) + bool(self.per_troops) > counts:
            raise ValueError(_("may have per_points or per_troops, and only beside min_count or max_count"))
        return self


class ListKeys(FileModel):
    format: Format
    game: Name
    name: Name
    id: Words = ""
    period: Words = ""
    note: Note = ""
    opponent: Words = ""
    colour: Annotated[str, AfterValidator(checked_colour)] = DEFAULT_COLOUR
    house: StrictBool = False
    elements: str = ""
    commanders: CommanderKeys = Field(default_factory=CommanderKeys)
    troops: Annotated[list[TroopKeys], Field(max_length=MAX_TROOPS)] = Field(default_factory=list)
    upgrades: Annotated[list[UpgradeKeys], Field(max_length=MAX_TROOPS)] = Field(default_factory=list)
    limits: Annotated[list[LimitKeys], Field(max_length=MAX_TROOPS)] = Field(default_factory=list)
