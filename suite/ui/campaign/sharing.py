"""Reports on the clipboard, for a group chat."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from suite.campaign import words
from suite.engine.game import PUBLIC
from suite.engine.text import _
from suite.reports.campaign import map_picture, report_text
from suite.ui.campaign.chair import Chair

_READER = "application/x-castrum-reader"


def copy_report(chair: Chair, with_map: bool = True) -> None:
    view, contents = chair.view, QMimeData()
    contents.setText(report_text(chair.name, view, chair.log()))
    contents.setData(_READER, chair.viewer.encode())
    if with_map:
        contents.setImageData(map_picture(view))
    QApplication.clipboard().setMimeData(contents)
    whose = words.side_name(view.tables, chair.viewer)
    if with_map:
        # Many chats paste only the picture when they are offered both.
        text_only = (_("Copy the text alone"), lambda: copy_report(chair, with_map=False))
        chair.desk.tell(
            _("Copied the report and its map ({reader}). Paste it into your chat.").format(reader=whose), text_only
        )
    else:
        chair.desk.tell(_("Copied the report's text ({reader}).").format(reader=whose))


def withdraw_report(newcomer: str) -> None:
    """A secret report must not wait on the clipboard for the other side to paste."""
    contents = QApplication.clipboard().mimeData()
    if (
        contents
        and contents.hasFormat(_READER)
        and bytes(contents.data(_READER).data()).decode() not in (newcomer, PUBLIC)
    ):
        QApplication.clipboard().clear()
