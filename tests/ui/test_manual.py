import re

import pytest
from PySide6.QtCore import QUrl

from suite.engine.resources import DOCS
from suite.ui.manual import PAGES, Manual, anchor_of, text_of
from tests.ui.driving import choose, click, dialog, pick_row, type_in
from tests.ui.test_shell import menu

FOR_PROGRAMMERS = {"architecture", "adding-a-game", "pitfalls", "translating"}


def test_help_holds_every_page_that_is_for_players():
    assert {path.stem for path in DOCS.glob("*.md")} == {*PAGES, *FOR_PROGRAMMERS}


@pytest.mark.parametrize("path", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda path: path.stem)
def test_every_link_and_picture_leads_somewhere(path):
    for target, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", path.read_text("utf-8")):
        file = path.parent / target if target else path
        assert file.exists(), target
        assert not anchor or anchor in map(anchor_of, re.findall(r"^#+ (.+)", file.read_text("utf-8"), re.MULTILINE))


def test_the_manual_opens_at_the_job_in_hand_follows_links_and_searches(shell):
    click(shell.window, "Terrain")
    choose(menu(shell, "Help"), "Manual")
    manual = dialog(shell.window)
    assert manual.page.toPlainText().startswith(text_of("terrain").partition("\n")[0].lstrip("# "))
    pick_row(manual.contents, "The computer")
    assert "Wilson interval" in manual.page.toPlainText()
    manual.page.anchorClicked.emit(QUrl("battle.md#scenario-files"))
    assert PAGES[manual.contents.currentRow()] == "battle" and manual.page.verticalScrollBar().value() > 0
    type_in(manual.search, "CASTRUM_HOME undelete nothing-has-this-word")
    assert all(manual.contents.isRowHidden(place) for place in range(len(PAGES)))
    type_in(manual.search, "before-upgrade")
    assert (PAGES[manual.contents.currentRow()], manual.page.textCursor().selectedText()) == (
        "library",
        "before-upgrade",
    )
    click(manual, "Close")


def test_the_manual_opens_at_the_top_of_its_page(shell, qtbot):
    manual = Manual(shell.window)
    manual.turn_to("library")
    manual.show()
    qtbot.wait(20)
    assert manual.page.verticalScrollBar().value() == 0 < manual.page.verticalScrollBar().maximum()
    manual.reject()
