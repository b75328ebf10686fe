"""The licences of all that a package holds. A checkout holds nothing of others', and has no such file."""

from functools import partial

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit

from suite.engine.resources import RESOURCES
from suite.engine.text import _
from suite.ui.widgets import Dialog, button

LICENCES = RESOURCES / "licences.txt"


def offer_licences(about: Dialog) -> None:
    if LICENCES.exists():
        about.buttons.insertWidget(0, button(_("Licences and credits…"), partial(_show, about)))
        about.buttons.setStretch(1, 1)


def _show(about: Dialog) -> None:
    dialog = Dialog(about, _("Licences and credits"))
    text = QPlainTextEdit(LICENCES.read_text("utf-8"), readOnly=True)
    text.setAccessibleName(dialog.windowTitle())
    text.document().setDefaultFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    dialog.body.addWidget(text)
    dialog.resize(820, 640)
    dialog.open()
