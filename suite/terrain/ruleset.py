"""The limits and topographies that a table is judged by, and a tournament's changes to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from pydantic import TypeAdapter

from suite.engine.errors import CastrumError
from suite.engine.resources import shipped_toml
from suite.engine.text import _
from suite.terrain.layout import NO_OVERRIDES, Kind, Layout, Overrides, Point
from suite.terrain.limits import ADJUSTABLE, RANGES, Limits

DBA, MAGNA_ACIES, WARMASTER = "dba-2.2", "magna-acies", "warmaster-ancients"
DBA_RULESETS = (DBA, "dba-2.2-book", "dba-2.2-25mm", "dba-2.2-book-25mm", "dba-3.0", "dba-3.0-25mm")
RULESETS = (*DBA_RULESETS, MAGNA_ACIES, WARMASTER)


@dataclass(frozen=True)
class Topography:
    name: str
    compulsory: tuple[Kind, ...]
    optional: tuple[Kind, ...]
    not_both: tuple[tuple[Kind, Kind], ...] = ()
    sets: tuple[tuple[Kind, int], ...] = ()  # if given, the compulsory features are just one of these

    @property
    def label(self) -> str:
        return _(self.name)

    def allows(self, kind: Kind) -> bool:
        return kind.family in self.compulsory or kind.family in self.optional

    def without(self, banned: tuple[Kind, ...]) -> "Topography":
        return replace(
            self,
            compulsory=tuple(kind for kind in self.compulsory if kind not in banned),
            optional=tuple(kind for kind in self.optional if kind not in banned),
            not_both=tuple(pair for pair in self.not_both if set(pair).isdisjoint(banned)),
            sets=tuple(each for each in self.sets if each[0] not in banned),
        )


@dataclass(frozen=True)
class Kinds:
    towns: tuple[Kind, ...]  # what a BUA may be
    near_a_corner: frozenset[Kind]
    bad_going: frozenset[Kind]
    rough_going: frozenset[Kind]
    good_going: frozenset[Kind]
    only_once: frozenset[Kind]
    may_be_long: frozenset[Kind]
    bar_rivers: frozenset[Kind]
    must_be_long: frozenset[Kind] = frozenset()
    may_straddle: frozenset[Kind] = frozenset()  # two quarters
    must_straddle: frozenset[Kind] = frozenset()

    @cached_property
    def obstacles(self) -> frozenset[Kind]:
        return self.bad_going | self.rough_going | {Kind.RIVER, Kind.WATERWAY}


@dataclass(frozen=True, eq=False)
class Ruleset:
    id: str
    name: str
    note: str  # how far its figures can be trusted
    scale: float  # of its pieces, beside those for 15 mm figures
    checks: Mapping[str, str]  # each rule's id, and the name of the check that applies it
    kinds: Kinds
    limits: Limits
    topographies: Mapping[str, Topography]
    overrides: Overrides = field(default=NO_OVERRIDES)
    usual_board: Point | None = None  # where the rules fix none
    other_pieces: tuple[Kind, ...] = ()  # beside those of its topographies

    @property
    def label(self) -> str:
        return _(self.name) if self.overrides == NO_OVERRIDES else _("{rules}, amended").format(rules=_(self.name))

    def has(self, check: str) -> bool:
        return check in self.checks.values()

    @property
    def counts_quarters(self) -> bool:
        return any(map(self.has, ("quarters", "obstacle_quarters", "own_quarter")))

    @property
    def pieces(self) -> list[Kind]:
        """The kinds that its tables are laid from."""
        topographies = ruleset(self.id).topographies.values()
        named = {kind for each in topographies for kind in each.compulsory + each.optional} | {*self.other_pieces}
        return [kind for kind in Kind if kind in named or kind in self.kinds.towns or kind is Kind.CAMP]

    @property
    def adjustable(self) -> list[str]:
        """The limits that a tournament may change."""
        limits = ruleset(self.id).limits
        return [name for name in ADJUSTABLE if getattr(limits, name) and ruleset(self.id).has("choice")]

    def most_compulsory(self, topography: Topography) -> int:
        """Fewer than the limit where no kind on the list may come twice, as with the littoral's one waterway."""
        most, kinds = self.limits.most_compulsory, topography.compulsory
        return min(most, len(kinds)) if self.kinds.only_once.issuperset(kinds) else most

    def nearest_board(self, board: Point) -> Point:
        """The legal board that is most like this one."""
        if not (least := self.limits.board):
            return board[0], max(board[1], self.limits.least_depth)
        side = min(max(*board, least), max(self.limits.largest_board, least))
        return side, side

    def empty_table(self, name: str, board: Point | None = None) -> Layout:
        board = board or self.usual_board or self.nearest_board((self.limits.board or 60 * self.scale,) * 2)
        return Layout(self.id, board, next(iter(self.topographies)), name=name, overrides=self.overrides)

    def applied_to(self, layout: Layout) -> Layout:
        return replace(layout, rules=self.id, overrides=self.overrides)


def rules_of(layout: Layout) -> Ruleset:
    return amended(layout.rules, layout.overrides)


@cache
def ruleset(id: str) -> Ruleset:
    return TypeAdapter(Ruleset).validate_python({**_data(id), "id": id})


def _data(id: str) -> dict[str, Any]:
    """A file gives only what differs from the one that it is `based_on`."""
    own = shipped_toml("terrain", f"{id}.toml")
    if "based_on" not in own:
        return own
    base = _data(own.pop("based_on"))
    return base | own | {table: base[table] | own.get(table, {}) for table in ("kinds", "limits")}


@lru_cache(maxsize=64)
def amended(id: str, overrides: Overrides) -> Ruleset:
    """Raises CastrumError for changes that contradict each other."""
    rules = ruleset(id)
    if overrides == NO_OVERRIDES:
        return rules
    figures: dict[str, Any] = {name: ADJUSTABLE[name].checked(value) for name, value in overrides.limits}
    rules = replace(
        rules,
        checks={rule: check for rule, check in rules.checks.items() if rule not in overrides.waived},
        limits=replace(rules.limits, **figures),
        topographies={name: each.without(overrides.banned) for name, each in rules.topographies.items()},
        overrides=overrides,
    )
    for problem in _contradictions(rules):
        raise CastrumError(problem)
    return rules


def _contradictions(rules: Ruleset) -> Iterable[str]:
    for least, most in RANGES:
        if getattr(rules.limits, least) > getattr(rules.limits, most):
            names = {"least": _(ADJUSTABLE[least].label), "most": _(ADJUSTABLE[most].label)}
            yield _("“{least}” is more than “{most}”.").format(**names)
    for topography in rules.topographies.values():
        if not topography.compulsory and rules.limits.least_compulsory:
            yield _("With those kinds banned, {topography} terrain has no compulsory feature left.").format(
                topography=topography.label
            )
