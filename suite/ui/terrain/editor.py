"""What is being edited, apart from how it is shown."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from suite.engine.text import _
from suite.terrain import editing
from suite.terrain.checks import check_layout
from suite.terrain.geometry import Board
from suite.terrain.layout import Feature, Kind, Layout, Point, Points, layout_flaw
from suite.terrain.marks import TerrainFinding
from suite.terrain.perspective import on_board
from suite.terrain.pieces import Pattern, laid_in_free_ground
from suite.terrain.placing import slid
from suite.terrain.repair.draft import Draft
from suite.terrain.ruleset import DBA, Ruleset, rules_of, ruleset
from suite.ui.terrain.photos import Backdrop


class Tool(Enum):
    SELECT = auto()
    POINTS = auto()
    DRAW = auto()
    MEASURE = auto()


class Editor:
    """`layout` is what the library holds. `shown` is that, with the change that a drag is trying out."""

    def __init__(
        self,
        store: Callable[[Layout, str, object], None],
        refuse: Callable[[str], None],
        changed: Callable[[], None],
    ) -> None:
        self._store, self._refuse, self._changed = store, refuse, changed
        self.layout = self.shown = ruleset(DBA).empty_table("")
        self.findings: tuple[TerrainFinding, ...] = ()
        self.tool = Tool.SELECT
        self.kind_to_draw = Kind.WOODS
        self.selected: str | None = None
        self.point: int | None = None  # of the selected piece
        self.sketch: Points = ()  # a line being drawn, or a shape that cannot be taken
        self.flaw = ""  # why it cannot
        self.tape: tuple[Point, Point] | None = None
        self.aim: Point | None = None  # the cross-hairs that the keyboard draws and measures with
        self.spotlit = ""  # the one rule whose marks are shown
        self.proposal: Draft | None = None  # a repair that is being previewed
        self.backdrop: Backdrop | None = None
        self.halves: dict[str, bool] = {}  # pieces that must keep to a half of the table: whether it is the south

    @property
    def rules(self) -> Ruleset:
        return rules_of(self.layout)

    @property
    def board(self) -> Board:
        return Board(*self.layout.board)

    @property
    def piece(self) -> Feature | None:
        return self.shown.feature(self.selected)

    @property
    def is_untraced(self) -> bool:
        """A photo with nothing traced on it has no verdict yet."""
        return self.shown.photo is not None and not self.shown.features

    def load(self, layout: Layout) -> None:
        """A repair stays on show through a change of theme."""
        is_same, self.layout = layout == self.layout, layout
        (self._changed if is_same and self.proposal else self.revert)()

    def revert(self) -> None:
        self.sketch, self.flaw, self.proposal = (), "", None
        self._show(self.layout)

    def propose(self, repair: Draft) -> None:
        self.tool, self.selected, self.tape, self.proposal = Tool.SELECT, None, None, repair
        self._show(repair.layout)

    def _show(self, layout: Layout) -> None:
        self.shown, self.findings = layout, ()
        if not self.is_untraced:
            self.findings = check_layout(layout, self.rules)
        if self.piece is None:
            self.selected = None
        if self.piece is None or (self.point or 0) >= len(self.piece.points):
            self.point = None
        self._changed()

    # What is only looked at

    def select(self, id: str | None, point: int | None = None) -> None:
        self.selected, self.point = id, point
        (self.revert if self.proposal else self._changed)()

    def take_up(self, tool: Tool, kind: Kind | None = None) -> None:
        self.tool, self.point, self.tape, self.aim = tool, None, None, None
        self.kind_to_draw = kind or self.kind_to_draw
        if tool in (Tool.DRAW, Tool.MEASURE):
            self.selected = None
        self.revert()

    def show_sketch(self, points: Points, flaw: str = "") -> None:
        self.sketch, self.flaw = points, flaw
        self._changed()

    def show_tape(self, tape: tuple[Point, Point] | None) -> None:
        self.tape = tape
        self._changed()

    def show_aim(self, aim: Point | None) -> None:
        self.aim = aim
        self._changed()

    def spotlight(self, rule: str) -> None:
        self.spotlit = rule
        self._changed()

    # Changes

    def _with(self, feature: Feature, old: Feature | None) -> Layout:
        return self.layout.replacing(old.id, feature) if old else self.layout.adding(feature)

    def try_out(self, feature: Feature, old: Feature | None) -> None:
        """Shows and checks a change without storing it. `old` is the piece that it replaces, if any."""
        layout = self._with(feature, old)
        if flaw := layout_flaw(layout, feature):
            self.show_sketch(feature.points + feature.points[: not feature.kind.is_strip], flaw)
        else:
            self.sketch, self.flaw, self.selected = (), "", feature.id
            self._show(layout)

    def put(self, feature: Feature, old: Feature | None, what: str, gesture: object = None) -> bool:
        """Stores a change, unless the layout could not be read back. `what` names it for Undo."""
        layout = self._with(feature, old)
        if flaw := layout_flaw(layout, feature):
            self._refuse(flaw)
            self.revert()
            return False
        self.selected = feature.id
        self._store(layout, what.format(piece=feature.label), gesture)
        return True

    def add(self, pattern: Pattern) -> None:
        piece = pattern.cut(self.layout.fresh_id(pattern.kind))
        self.tool, self.point = Tool.SELECT, None
        self.put(laid_in_free_ground(piece, self.layout, self.rules), None, _("Add {piece}"))

    def duplicate(self) -> None:
        if piece := self.piece:
            # Toward the middle, so that the copy is on the board and in sight.
            (x, y), (mid_x, mid_y) = editing.frame(piece, self.board).centre, self.board.centre
            copy = replace(piece, id=self.layout.fresh_id(piece.kind), locked=False)
            self.put(slid(copy, 4 if x < mid_x else -4, 4 if y < mid_y else -4, self.layout), None, _("Add {piece}"))

    def delete(self) -> None:
        if piece := self.piece:
            self._store(self.layout.without(piece.id), _("Delete {piece}").format(piece=piece.label), None)

    def add_point(self) -> None:
        """Half way from the selected point to the next."""
        if (piece := self.piece) and self.point is not None:
            index = min(self.point, len(editing.midpoints(piece)) - 1)
            if self.put(
                editing.with_point_after(piece, index, editing.midpoints(piece)[index]), piece, _("Add a point")
            ):
                self.select(piece.id, index + 1)

    def remove_point(self) -> None:
        if (piece := self.piece) and self.point is not None:
            self.put(editing.without_point(piece, self.point), piece, _("Remove a point"))

    def toggle_lock(self) -> None:
        if piece := self.piece:
            self.put(
                replace(piece, locked=not piece.locked),
                piece,
                _("Unlock {piece}") if piece.locked else _("Lock {piece}"),
            )

    def replace_table(self, layout: Layout, what: str) -> None:
        self._store(layout, what, None)

    def choose_topography(self, topography: str) -> None:
        self._store(replace(self.layout, topography=topography), _("Change the topography"), None)

    def choose_rules(self, rules: Ruleset, board: Point) -> None:
        self._store(on_board(rules.applied_to(self.layout), board), _("Change the rules"), None)

    def use_standard_board(self) -> None:
        self._store(on_board(self.layout, self.rules.nearest_board(self.layout.board)), _("Change the board"), None)
