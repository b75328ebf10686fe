from PySide6.QtWidgets import QPlainTextEdit

from suite.ui import licences
from tests.ui.driving import choose, click, dialog, find_all

BUTTON = "Licences and credits…"


def about(shell):
    helping = next(action.menu() for action in shell.window.menuBar().actions() if action.text() == "&Help")
    choose(helping, "About Castrum")
    return dialog(shell.window)


def test_a_package_shows_its_licences_as_plain_text(shell, tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "LICENCES", tmp_path / "licences.txt")
    licences.LICENCES.write_text("Copyright © <b>Łucja</b>", "utf-8")
    click(opened := about(shell), BUTTON)
    assert opened.findChild(QPlainTextEdit).toPlainText() == "Copyright © <b>Łucja</b>"


def test_a_checkout_offers_none(shell):
    assert not find_all(about(shell), BUTTON)
