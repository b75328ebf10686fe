"""The smallest change that makes a table legal: moves first, then other sizes, and only then other pieces."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from suite.engine.errors import CastrumError
from suite.engine.text import _, listed, ngettext
from suite.terrain.layout import Layout
from suite.terrain.repair.draft import Draft, Judge, slack_for
from suite.terrain.repair.moving import Mover
from suite.terrain.repair.reshaping import reshaped, shrunk, with_legal_board
from suite.terrain.repair.swapping import has_legal_choice, other_choices, without
from suite.terrain.ruleset import rules_of

# Work is counted in pieces tried and not in seconds, so that a table gets the same repair on any computer.
_FOR_MOVES, _FOR_EACH_SIZE, _FOR_EACH_CHOICE = 90, 10, 10
_SHRINKINGS = 0.85, 0.7, 0.5, 0.2
_CHOICES_COMPARED, _CHOICES_TRIED = 5, 15


class Irreparable(CastrumError):
    pass


def repair(layout: Layout, pause: Callable[[], object] = lambda: None) -> Draft:
    """A legal table and the steps to it. `pause` is called now and then, and may raise to give up."""
    judge = Judge(rules_of(layout), pause)
    errors = judge.errors(layout)
    start = Draft(layout, slack_for(layout, errors))
    if not errors:
        return start
    mover = Mover(judge)
    for drafts, budget in _stages(with_legal_board(start, judge), judge, mover):
        if found := list(filter(None, (mover.arranged(draft, budget) for draft in drafts))):
            return min(found, key=lambda draft: draft.cost)
    raise Irreparable(_why_not(layout, judge, mover))


def _stages(start: Draft, judge: Judge, mover: Mover) -> Iterator[tuple[Iterable[Draft], int]]:
    """Groups of tables to arrange, each group a greater change than the last."""
    if has_legal_choice(start.layout, judge):
        mended = reshaped(start, judge)
        yield [mended], _FOR_MOVES
        culprits = mover.culprits
        for share in _SHRINKINGS[::2]:
            yield filter(None, (shrunk(mended, [id], share, judge) for id in culprits[:2])), _FOR_EACH_SIZE
        for share in _SHRINKINGS[1::2]:
            everything = [feature.id for feature in mended.layout.features]
            yield filter(None, [shrunk(mended, everything, share, judge)]), 2 * _FOR_EACH_SIZE
    choices = other_choices(start, judge)
    for _group in range(_CHOICES_TRIED // _CHOICES_COMPARED):
        yield (reshaped(draft, judge) for draft in islice(choices, _CHOICES_COMPARED)), _FOR_EACH_CHOICE
    # A piece that nothing mends makes way for a new one, perhaps of its own kind.
    stubborn = (piece for piece in start.layout.features if piece.id in mover.culprits and not piece.locked)
    cleared = without(start, stubborn)
    if cleared != start:
        choices = chain([cleared], islice(other_choices(cleared, judge), _CHOICES_COMPARED))
        yield (reshaped(draft, judge) for draft in choices), _FOR_EACH_CHOICE


def _why_not(layout: Layout, judge: Judge, mover: Mover) -> str:
    locked = {feature.id: feature.label for feature in layout.features if feature.locked}
    errors = judge.errors(layout)
    for error in errors:
        if error.about and locked.keys() >= set(error.about):
            words = ngettext(
                "{pieces} is locked, and breaks {rule}: {fault}",
                "{pieces} are locked, and break {rule}: {fault}",
                len(error.about),
            )
            return words.format(
                pieces=listed(map(locked.__getitem__, error.about)), rule=error.rule, fault=error.message
            )
    error = (mover.fewest_errors or errors)[0]
    words = _("No legal table was found near this one. What stands in the way is {rule}: {fault}")
    if locked:
        words = _("No legal table was found that leaves {pieces} locked. What stands in the way is {rule}: {fault}")
    return words.format(pieces=listed(locked.values()), rule=error.rule, fault=error.message)
