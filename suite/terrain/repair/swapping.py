"""The last resort: other pieces. The fewest are added, swapped or removed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice, product
from random import Random

from suite.engine.text import _
from suite.terrain.choices import legal_choices, needs_obstacle
from suite.terrain.editing import as_kind
from suite.terrain.layer import Layer
from suite.terrain.layout import Feature, Kind, Layout
from suite.terrain.repair.draft import Change, Draft, Judge, Step

_WAYS_TO_PICK = 3  # which of several pieces alike are to go
_CUTS = 4


@dataclass(frozen=True)
class _Plan:
    swapped: list[tuple[Feature, Kind]]
    removed: list[Feature]
    added: list[Kind]


def has_legal_choice(layout: Layout, judge: Judge) -> bool:
    rules = judge.rules
    if needs_obstacle(rules) and not any(piece.kind in rules.kinds.obstacles for piece in layout.features):
        return False
    return not any(judge.check_of(error) in ("choice", "repeats") for error in judge.errors(layout))


def other_choices(draft: Draft, judge: Judge) -> Iterator[Draft]:
    """The nearest first. Of those as near, first the ones that do away with pieces at fault."""
    layout, rules = draft.layout, judge.rules
    blame = Counter(id for error in judge.errors(layout) for id in error.about)
    pieces = sorted((each for each in layout.features if each.kind is not Kind.CAMP), key=lambda each: -blame[each.id])

    def bother(plan: _Plan) -> tuple[int, int, int]:
        going = [*plan.removed, *(piece for piece, _kind in plan.swapped)]
        coming = [*plan.added, *(kind for _piece, kind in plan.swapped)]
        awkward = sum(2 * (kind.crosses or kind is Kind.BUA) + (kind not in rules.kinds.obstacles) for kind in coming)
        return len(going) + len(plan.added), -sum(blame[piece.id] for piece in going), awkward + len(plan.added)

    plans = (plan for choice in legal_choices(rules, layout.topography) for plan in _plans(pieces, choice))
    return (_carried_out(plan, draft, judge) for plan in sorted(plans, key=bother))


def _plans(pieces: list[Feature], choice: tuple[Kind, ...]) -> Iterator[_Plan]:
    held, wanted = Counter(piece.kind.family for piece in pieces), Counter(choice)
    if held == wanted:
        return
    picks = [
        list(islice(combinations([p for p in pieces if p.kind.family is kind and not p.locked], count), _WAYS_TO_PICK))
        for kind, count in (held - wanted).items()
    ]
    lacking = list((wanted - held).elements())
    for pick in islice(product(*picks), _WAYS_TO_PICK):
        going = [piece for alike in pick for piece in alike]
        areas = [piece for piece in going if piece.kind.is_area]
        swapped = list(zip(areas, (kind for kind in lacking if kind.is_area), strict=False))
        added = Counter(lacking) - Counter(kind for _piece, kind in swapped)
        yield _Plan(swapped, [piece for piece in going if piece not in areas[: len(swapped)]], list(added.elements()))


def without(draft: Draft, pieces: Iterable[Feature]) -> Draft:
    for piece in pieces:
        step = Step(Change.REMOVE, piece.id, _("Remove {piece}.").format(piece=piece.label))
        draft = replace(draft, layout=draft.layout.without(piece.id), steps=(*draft.steps, step))
    return draft


def _carried_out(plan: _Plan, draft: Draft, judge: Judge) -> Draft:
    draft = without(draft, plan.removed)
    layout, steps = draft.layout, list(draft.steps)
    for piece, kind in plan.swapped:
        new = as_kind(piece, kind, layout)
        words = _("Swap {piece} for {new}, of the same shape.").format(piece=piece.label, new=new.label)
        layout = layout.replacing(piece.id, new)
        steps.append(Step(Change.SWAP, new.id, words))
    for number, kind in enumerate(sorted(plan.added, key=lambda kind: not kind.crosses), 1):
        new = _new_piece(kind, layout, judge, number == len(plan.added))
        layout = layout.adding(new)
        steps.append(Step(Change.ADD, new.id, ""))
    return replace(draft, layout=layout, steps=tuple(steps))


def _new_piece(kind: Kind, layout: Layout, judge: Judge, is_last: bool) -> Feature:
    """Of a few cuts, the first that makes the table legal, or else the one that leaves the fewest errors."""
    layer, tried = Layer(layout, judge.rules, Random(kind)), {}
    for _cut in range(_CUTS):
        piece = layer.cut(kind)
        piece = layer.placed(piece, is_last) or piece
        tried[piece] = len(judge.errors(layout.adding(piece)))
        if not tried[piece]:
            break
    return min(tried, key=tried.__getitem__)
