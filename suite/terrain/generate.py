"""Legal tables from a seed, laid as a player would: the sea, the river, the town and its roads, then the country."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random

from suite.engine.errors import CastrumError
from suite.engine.text import _, listed
from suite.terrain.checks import check_layout
from suite.terrain.choices import legal_choices
from suite.terrain.collection import Collection, Owned
from suite.terrain.layer import Layer
from suite.terrain.layout import Kind, Layout
from suite.terrain.ruleset import Ruleset, rules_of

_ATTEMPTS = 200
_OWN_CHECKS = "size", "length", "crossings", "waterway"


def generate(
    table: Layout,
    seed: tuple[int, ...],
    collection: Collection | None = None,
    pause: Callable[[], object] = lambda: None,
) -> Layout:
    """New terrain for a table's rules, board and topography. Raises CastrumError if none can be laid."""
    rules, rng = rules_of(table), Random(f"{table.topography} {seed}")
    board = rules.nearest_board(table.board)
    empty = replace(table, board=board, features=(), photo=None, doubt=0, tape=())
    choices = legal_choices(rules, table.topography)
    stock = None if collection is None else usable(collection, rules)
    if stock is not None:
        owned = _tally(stock)
        choices = tuple(choice for choice in choices if Counter(choice) <= owned)
    if not choices:
        raise CastrumError(_no_choice(rules, table.topography, stock))
    for _attempt in range(_ATTEMPTS):
        pause()
        layout = _laid(rng.choice(choices), empty, rules, rng, stock)
        # A club's own piece may be no oval, but one that was cut here must be.
        if layout and not any(finding.is_error or stock is None for finding in check_layout(layout, rules)):
            return layout
    if stock is None:
        raise CastrumError(_("No legal table was found: these limits leave too little room on the board."))
    raise CastrumError(_("No legal table was found: the collection's pieces do not fit on the board together."))


@lru_cache(maxsize=8)
def usable(collection: Collection, rules: Ruleset) -> Collection:
    """The pieces whose own size is legal."""
    return tuple(owned for owned in collection if not unusable_because(owned, rules))


@lru_cache(maxsize=1024)
def _fault(owned: Owned, rules: Ruleset) -> str:
    table = rules.empty_table("")
    piece = Layer(table, rules, Random(0)).cut(owned.kind, owned)
    findings = check_layout(table.adding(piece), rules)
    return next((finding.message for finding in findings if rules.checks[finding.rule] in _OWN_CHECKS), "")


def unusable_because(owned: Owned, rules: Ruleset) -> str:
    return _fault(replace(owned, count=1), rules)


def _tally(stock: Collection) -> Counter[Kind]:
    return sum((Counter({each.kind.family: each.count}) for each in stock), Counter())


def _no_choice(rules: Ruleset, topography_id: str, stock: Collection | None) -> str:
    topography = rules.topographies[topography_id]
    if stock is None or not (choices := legal_choices(rules, topography_id)):
        return _("These rules allow no choice of features for {topography} terrain.").format(
            topography=topography.label
        )
    owned = _tally(stock)
    lacking = min((Counter(choice) - owned for choice in choices), key=Counter.total)
    return _(
        "The collection has too few pieces of a legal size for {topography} terrain. Adding {kinds} would do."
    ).format(topography=topography.label, kinds=listed(kind.label for kind in lacking.elements()))


def _laid(
    choice: tuple[Kind, ...], table: Layout, rules: Ruleset, rng: Random, stock: Collection | None
) -> Layout | None:
    first = Kind.WATERWAY, Kind.RIVER, Kind.BUA, Kind.ROAD, Kind.PLOUGH
    kinds = sorted(
        rng.sample(choice, len(choice)),
        key=lambda kind: first.index(kind) if kind in first else len(first) + (kind in rules.kinds.obstacles),
    )
    left = list(stock or ())
    for number, kind in enumerate(kinds, 1):
        owned = None
        if stock is not None:
            at = rng.choice([at for at, each in enumerate(left) if each.kind.family is kind and each.count])
            owned, left[at] = left[at], replace(left[at], count=left[at].count - 1)
        layer = Layer(table, rules, rng)
        if (piece := layer.placed(layer.cut(kind, owned), is_last=number == len(kinds))) is None:
            return None
        table = table.adding(piece)
    return table
