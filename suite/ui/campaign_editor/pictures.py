"""A picture under the map. It is kept inside the design, so that it travels in the file and into play."""

import base64
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialog, QWidget

from suite.campaign.design.limits import MAX_PICTURE_BYTES
from suite.campaign.design.mapping import with_picture
from suite.engine.text import _
from suite.reports.pages import encoded
from suite.ui.campaign_editor.editor import Editor
from suite.ui.terrain.photos import ask_for_photos, read_photo
from suite.ui.waiting import wait_for


def ask_for_picture(parent: QWidget, editor: Editor) -> None:
    if paths := ask_for_photos(parent, editor.desk):
        window = parent.window()
        lay_picture(editor, paths[0], window if isinstance(window, QDialog) else None)


def lay_picture(editor: Editor, path: Path, over: QDialog | None = None) -> None:
    def lay(picture: tuple[str, int, int]) -> None:
        editor.redraw(with_picture(editor.chart, *picture), _("Picture"))

    wait_for(editor.desk, _("Reading the picture"), lambda _progress: _small_enough(path), lay, over)


def _small_enough(path: Path) -> tuple[str, int, int]:
    data = read_photo(path)
    image = original = QImage.fromData(data)
    while len(data) > MAX_PICTURE_BYTES:
        image = original.scaledToWidth(image.width() * 5 // 6, Qt.TransformationMode.SmoothTransformation)
        data = encoded(image, "JPEG")
    return base64.b64encode(data).decode(), image.width(), image.height()
