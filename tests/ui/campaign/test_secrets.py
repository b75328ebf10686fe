import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from suite.ui.curtain import Curtain
from tests.campaign.twins import twin
from tests.ui.campaign.club import reopen
from tests.ui.driving import click, dialog, find, open_tab, settle, type_in, words


def all_that_is_shown(club):
    """Every word, tooltip and pixel of a fresh screen, and the report that it copies."""
    viewer = club.workspace.chair.viewer
    club.workspace.hand_over("public")
    settle()
    club.sit(viewer.title())
    seen = []
    for tab in ("Log", "Armies", "Score"):
        open_tab(club.screen, tab)
        seen += [words(club.workspace), club.workspace.grab().toImage()]
    seen += [widget.toolTip() for widget in club.workspace.findChildren(QWidget)]
    seen += [club.screen.map.describe(place.center()) for place in club.screen.map.places.values()]
    click(club.window, "Copy report")
    return [*seen, QApplication.clipboard().text(), QImage(QApplication.clipboard().image())]


@pytest.mark.parametrize("viewer", ["Carthage", "Public"])
def test_twins_screens_and_reports_are_identical(club, viewer):
    club.muster().march_to_battle().sit("Rome").answer("Set your stake")
    all_that_is_shown(club.sit(viewer))  # Qt draws a glyph slightly differently the first time
    first = all_that_is_shown(club)
    match = club.workspace.campaign.match
    match.state = twin(match.state, "rome")
    assert all_that_is_shown(club) == first


def test_a_draft_is_for_its_side_alone(club):
    club.muster().sit("Rome").send("rome-2", "mylae")
    assert club.workspace.can_undo()
    club.sit("Carthage")
    assert (club.screen.book.all_orders(), club.workspace.campaign.past) == ([], [])
    assert "Mylae" not in words(club.workspace)


def test_the_curtain_leaves_nothing_of_the_last_viewer(club):
    club.muster().sit("Carthage")
    assert "Elephants" in words(club.workspace)
    click(club.window, "Copy report")
    click(club.window, "Screen: Rome")
    assert isinstance(club.screen, Curtain)
    assert club.workspace.findChildren(type(club.sit("Public").screen)) == [club.screen]
    assert "Elephants" in QApplication.clipboard().text()  # it may still be on its way to Carthage's chat
    club.sit("Rome")
    assert QApplication.clipboard().text() == ""


def test_leaving_the_workspace_goes_back_to_the_public_view(club):
    club.muster().sit("Carthage")
    click(club.window, "Terrain")
    click(club.window, "Campaign")
    assert club.workspace.chair.viewer == "public"
    assert "Elephants" not in words(club.workspace)


def test_a_passphrase_gates_the_screen_and_resetting_it_is_told_to_both(club, start):
    club.sit("Rome").more("Passphrase")
    type_in(find(dialog(club.window), "New passphrase", QLineEdit), "senatus")
    click(dialog(club.window), "Save")
    assert "not the same" in words(dialog(club.window))
    type_in(find(dialog(club.window), "The same again", QLineEdit), "senatus")
    click(dialog(club.window), "Save")

    club = reopen(start).sit("Rome", "populus")
    assert "That is not the passphrase." in words(club.screen)
    assert club.workspace.chair.viewer == "public"
    assert club.sit("Rome", "senatus").workspace.chair.viewer == "rome"
    assert b"senatus" not in b"".join(
        path.read_bytes() for path in club.shell.desk.library.database.path.parent.glob("library.sqlite*")
    )

    click(club.sit("Public").window, "Screen: Rome")
    click(club.screen, "Forgotten passphrase…")
    click(dialog(club.window), "Reset it")
    assert club.workspace.chair.viewer == "rome"
    assert "A passphrase was reset: Rome." in words(club.sit("Carthage").screen)


def test_opening_the_desk_is_told_to_both(club):
    club.sit("Referee")
    for side in ("Rome", "Carthage"):
        assert "The referee's desk was opened." in words(club.sit(side).screen)


def test_the_desk_copies_each_readers_own_report_with_a_map(club):
    club.muster().order("Rome", _2="mylae").sit("Referee")
    knows = {}
    for reader in ("Rome", "Carthage", "Public"):
        click(club.screen, f"Copy the report for {reader}")
        text = QApplication.clipboard().text()
        knows[reader] = ("Ordered to Mylae" in text, "Elephants" in text, "Legio II: Messana" in text)
        assert QApplication.clipboard().image().width() == 1600
    assert knows == {"Rome": (True, False, True), "Carthage": (False, True, True), "Public": (False, False, True)}


def test_the_printed_report_is_the_viewers_own(club, saved_files):
    club.muster()
    for viewer, knows in (("Public", False), ("Carthage", True)):
        club.sit(viewer).workspace.print_item()
        text = "".join(page.extract_text() for page in PdfReader(saved_files[-1]).pages)
        assert ("Hamilcar" in text, "Elephants" in text) == (True, knows)
