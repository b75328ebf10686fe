import pytest

from suite.armies.completion import complete
from suite.armies.editing import new_roster, with_counts
from suite.armies.limits import Upgraded
from suite.engine import text
from suite.engine.text import _
from suite.ui.armies import keeping
from suite.ui.lists.tables import RowGrid
from suite.ui.shelves import SHELVES
from suite.ui.widgets import Dialog, button, label
from tests.ui.driving import choose, click, dialog, find, open_tab, settle
from tests.ui.fitting import ROOM, TRANSLATIONS, misfits, start_in


def test_clipped_words_and_a_tall_dialog_are_found(shell):
    tight = Dialog(shell.window, "Tight")
    for part in (label("A label that is too long"), button("A button that is too long")):
        part.setFixedWidth(60)
        tight.body.addWidget(part)
    tight.setMinimumHeight(740)
    tight.open()
    assert [fault.split()[0] for fault in misfits(tight)] == ["button", "label", "window"]
    tight.reject()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_library_and_its_documents_fit(start, home, language):
    shell = start_in(language, start, home)
    assert text.language() == language
    found = misfits(shell.window)
    for kind in ("layout", "position", "roster"):
        shell.open_item(shell.desk.library.items(kind)[0].id)
        found += misfits(shell.window)
        if kind == "layout":
            shell.current.editor.select(shell.current.document.features[0].id)
            found += misfits(shell.window)
    for title in ("List and factors", "Forecast"):
        click(shell.current, _(title))
        found += misfits(shell.window)
        dialog(shell.window).reject()
    choose(find(shell.current, _("More")), _("Edit the list"))
    found += misfits(shell.window)
    for kind in ("roster", "event"):
        shell.create(SHELVES[kind])
        found += misfits(shell.window)
        if kind == "event":
            click(dialog(shell.window), _("A tournament's own changes…"))
            assert dialog(shell.window).width() >= dialog(shell.window).minimumSizeHint().width()
            found += misfits(shell.window)
        dialog(shell.window).confirm()
        found += misfits(shell.window)
    assert found == []


def test_warmaster_in_polish_neither_scrolls_sideways_nor_widens_the_window(start, home):
    shell = start_in("pl", start, home)
    keeping.add_roster(shell.desk, new_roster(keeping.house_lists()["wma-cannae-carthaginians"]))
    settle()
    choose(find(shell.current, _("More")), _("Edit the list"))
    for title in (_("Troops"), _("Upgrades")):
        open_tab(shell.current, title)
        assert find(shell.current, title, RowGrid).horizontalScrollBar().maximum() == 0
    keeping.add_roster(shell.desk, new_roster(keeping.house_lists()["alamanni"]))
    settle()
    assert shell.window.width() == ROOM.width()


def test_the_rail_keeps_its_words_on_a_low_screen(shell):
    shell.window.resize(1280, 600)
    settle()
    tabs = [*shell.body.tabs.values(), shell.body.rules_tab]
    assert shell.window.height() == 600
    assert [tab.text() for tab in tabs if tab.height() < tab.sizeHint().height()] == []


def test_a_finding_of_two_lines_is_shown_whole(shell):
    shell.window.resize(1200, 700)
    keeping.add_roster(
        shell.desk,
        with_counts(
            roster := complete(new_roster(keeping.house_lists()["wma-trajan"])),
            {**roster.counts, "Legionaries": 0, Upgraded("Praetorians", "Legionaries"): 0},
        ),
    )
    settle()
    settle()
    findings = shell.current.builder.findings
    assert findings.height() > 1.9 * findings.fontMetrics().lineSpacing()
    assert findings.visibleRegion().boundingRect().height() == findings.height()
