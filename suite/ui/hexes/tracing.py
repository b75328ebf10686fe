"""A picture under the map, to trace from: choosing one, and the fields that fit it."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from suite.drawing.hex_board import field_of
from suite.engine.memos import remembered
from suite.engine.text import _
from suite.hexes.model import Tracing
from suite.hexes.reading import FARTHEST
from suite.store.library import Library
from suite.store.photos import kept_photo
from suite.ui.decimals import DecimalField
from suite.ui.desk import Desk
from suite.ui.hexes.editor import Editor, Job
from suite.ui.hexes.forms import Panel, form
from suite.ui.hexes.gestures import fitted
from suite.ui.terrain.photos import ask_for_photos, take_in_photos
from suite.ui.widgets import button, ignore_passing_wheel, label


@remembered(1)
def _kept(library: Library, name: str) -> QImage:
    """Raises KeyError, which is not remembered: the picture may yet be brought in."""
    if (data := kept_photo(library, name)) is None:
        raise KeyError(name)
    return QImage.fromData(data)


def image_of(library: Library, tracing: Tracing) -> QImage | None:
    try:
        return _kept(library, tracing.name)
    except KeyError:
        return None


def lay_picture(desk: Desk, editor: Editor, paths: Sequence[Path]) -> None:
    """As large as the map allows. One that takes the place of a missing one lies as that did."""

    def lay(pictures: dict[Path, str]) -> None:
        name, scenario = next(iter(pictures.values())), editor.scenario
        field, old = field_of(scenario.map), scenario.picture
        size = _kept(desk.library, name).size().toSizeF().scaled(field.size(), Qt.AspectRatioMode.KeepAspectRatio)
        tracing = fitted(Tracing(name, (0, 0), (1, 1)), field.center(), (size.width(), size.height()))
        if old and (old.name == name or not image_of(desk.library, old)):
            tracing = replace(old, name=name)
        editor.edit(replace(scenario, picture=tracing), _("Lay a picture"))
        editor.shows_picture = True
        editor.choose(Job.PICTURE)

    if paths:
        take_in_photos(desk, paths[:1], lay)


class PicturePanel(Panel):
    def __init__(self, editor: Editor, desk: Desk) -> None:
        super().__init__(editor)
        self._desk = desk

    def shape(self) -> Hashable:
        tracing = self.scenario.picture
        return bool(tracing), bool(tracing and image_of(self._desk.library, tracing))

    def build(self) -> None:
        editor, desk, tracing = self.editor, self._desk, self.scenario.picture
        choose = button(_("Choose a picture…"), lambda: lay_picture(desk, editor, ask_for_photos(self, desk)), "camera")
        words = _("Lay a scan or a photo of a map under the hexes, and paint over it. It is not shown in play.")
        if tracing and not image_of(desk.library, tracing):
            words = _("This scenario was traced from a picture that is not in your library. It plays without it.")
        self.add(label(words, "muted", True), choose)
        if tracing:
            figures = (
                self._figure(_("Across"), 0, -FARTHEST),
                self._figure(_("Down"), 1, -FARTHEST),
                self._figure(_("Width"), 2, 1),
                self._figure(_("Height"), 3, 1),
                self._figure(_("Angle"), 4, -180, 180),
            )
            self.add(
                self.tick(_("Show the picture"), lambda: editor.shows_picture, self._show),
                self.tick(_("Fit it by dragging"), lambda: editor.tool is Job.PICTURE, self._fit),
                form(*figures),
                label(_("Lengths are in hexes. Turn it by 90 degrees if its hexes have flat tops."), "muted", True),
                button(_("Remove the picture"), self._remove, "delete"),
            )
        self.add(None)

    def _show(self, is_on: int) -> None:
        self.editor.shows_picture = bool(is_on)
        self.editor.choose(None if is_on or self.editor.tool is not Job.PICTURE else Job.SELECT)

    def _fit(self, is_on: int) -> None:
        self.editor.choose(Job.PICTURE if is_on else Job.SELECT)

    def _remove(self) -> None:
        self.editor.edit(replace(self.scenario, picture=None), _("Remove the picture"))

    def _figures(self) -> list[float]:
        tracing = self.scenario.picture
        assert tracing
        return [*tracing.centre, *tracing.size, tracing.angle]

    def _figure(self, name: str, place: int, least: float, most: float = FARTHEST) -> QWidget:
        field = DecimalField(minimum=least, maximum=most, singleStep=0.1)
        field.setAccessibleName(name)
        ignore_passing_wheel(field)

        def write() -> None:
            figures = self._figures()
            figures[place] = round(field.value(), 2)
            x, y, width, height, angle = figures
            assert self.scenario.picture
            tracing = Tracing(self.scenario.picture.name, (x, y), (width, height), angle)
            self.editor.edit(replace(self.scenario, picture=tracing), _("Fit the picture"), field)

        field.valueChanged.connect(lambda: self.typing(field, write))
        self.follow(field, lambda: field.setValue(self._figures()[place]))
        return field
