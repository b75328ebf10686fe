"""Mends what no move can: a piece that is the wrong size or shape wherever it lies."""

from dataclasses import replace

from suite.engine.text import _, length
from suite.terrain.layout import Kind
from suite.terrain.perspective import on_board
from suite.terrain.repair.areas import sized
from suite.terrain.repair.draft import Change, Draft, Judge, Step
from suite.terrain.repair.strips import mended_strip, straightened
from suite.terrain.repair.waterways import coasts


def with_legal_board(draft: Draft, judge: Judge) -> Draft:
    layout = draft.layout
    board = judge.rules.nearest_board(layout.board)
    if not any(judge.check_of(error) in ("board", "deployment") and not error.about for error in judge.errors(layout)):
        return draft
    words = _("Use a board of {width} by {depth}.").format(width=length(board[0]), depth=length(board[1]))
    new = on_board(layout, board)
    kept = tuple(old if old.locked else each for old, each in zip(layout.features, new.features, strict=True))
    return replace(draft, layout=replace(new, features=kept), steps=(Step(Change.RESIZE, "", words),))


def reshaped(draft: Draft, judge: Judge) -> Draft:
    """Waterways go first, since roads and rivers end at their shores."""
    errors = judge.errors(draft.layout)
    for piece in sorted(draft.layout.features, key=lambda piece: piece.kind is not Kind.WATERWAY):
        faults = {judge.check_of(error) for error in errors if error.about[:1] == (piece.id,)}
        if piece.locked or not faults:
            continue
        before = draft
        if piece.kind is Kind.WATERWAY and faults & {"waterway", "board"}:
            draft = judge.first_without({"waterway", "board"}, coasts(draft, piece, judge.rules), piece.id) or draft
        elif piece.kind.is_strip:
            draft = mended_strip(draft, piece, faults, judge)
        elif faults & {"size", "small", "length", "camp_size"}:
            draft = sized(draft, piece, 1, judge.rules) or draft
        if draft is not before:
            errors = judge.errors(draft.layout)
    return draft


def shrunk(draft: Draft, ids: list[str], share: float, judge: Judge) -> Draft | None:
    """Those pieces made smaller, or as small as they may be. None if none can be."""
    result = draft
    for piece in draft.layout.features:
        if piece.id in ids and not piece.locked and piece.kind is Kind.RIVER:
            result = straightened(result, piece, share, Change.RESIZE, level=True)
        elif piece.id in ids and not piece.locked and not piece.kind.crosses:
            result = sized(result, piece, share, judge.rules) or result
    return None if result is draft else result
