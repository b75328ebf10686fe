"""The Rhine's screens, in the editor and in play, on a small laptop in each language."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLineEdit, QTabWidget

from suite.campaign.design.writing import design_text
from suite.campaign.shipped import shipped_tables
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.text import _
from suite.ui.campaign.chronicle import ChronicleDialog
from suite.ui.campaign.result_dialog import ResultDialog
from tests.campaign.neighbours import collide, neighbours
from tests.ui.driving import dialog, settle, visible
from tests.ui.fitting import TRANSLATIONS, misfits, start_in


def on_every_tab(page):
    found = misfits(page)
    for tabs in visible(page, QTabWidget):
        for place in range(tabs.count()):
            tabs.setCurrentIndex(place)
            found += misfits(page)
    return found


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_editor_and_the_campaign_fit(language, start, home, tmp_path, same_dice):
    rhine = shipped_tables("rhine")
    design = neighbours(replace(rhine, map=replace(rhine.map, decorations=())))
    (file := tmp_path / "rhine.toml").write_text(design_text(design), "utf-8")
    shell = start_in(language, start, home, file)
    found = on_every_tab(shell.current)
    typed = {field.text() for field in shell.current.findChildren(QLineEdit)}
    assert (_("Standing Corn") in typed, "Standing Corn" in typed) == (True, language == "en")
    assert shell.current.document == design
    shell.desk.campaign_wanted.emit(shell.current.item_id)
    found += misfits(shell.window)
    dialog(shell.window).confirm()
    page = shell.current

    def seen_by(viewer):
        page.hand_over(viewer)
        if viewer != PUBLIC:
            page.shown.drawn_aside.emit(viewer)
        settle()
        return on_every_tab(page)

    found += seen_by("rome")
    page.campaign.run(collide)
    for side in design.side_ids:
        page.campaign.office.set_by_file(side, side != "rome")
    found += seen_by(PUBLIC) + seen_by("rome") + seen_by(REFEREE)
    zone = page.chair.view.board.battles[0].zone
    for opened in (ResultDialog(page, page.chair, zone), ChronicleDialog(page, page.chair)):
        opened.open()
        found += misfits(shell.window)
        opened.reject()
    assert sorted(set(found)) == []
