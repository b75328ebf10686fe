"""Where a comma is the decimal sign, a point marks thousands, and the small letter of I has no dot."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDoubleSpinBox

from tests.armies.helpers import LIST, read_list
from tests.design.designs import valley
from tests.terrain.helpers import oval, table
from tests.ui.campaign_editor.test_designing import Designer as CampaignDesigner
from tests.ui.driving import click, find, settle, type_in
from tests.ui.hexes.designer import Designer
from tests.ui.judge.test_judge import new_position
from tests.ui.lists.test_from_list_to_page import open_list, type_cell
from tests.ui.terrain.hands import opened

NAME = "İznik, Iğdır und Straße"


@pytest.mark.parametrize(("locale", "sign"), [("de_DE", ","), ("tr_TR", ".")])
def test_what_is_typed_is_reopened_the_same_there_and_in_england(start, home, tmp_path, qtbot, locale, sign):
    """With the locale's own sign, and with the point that some number pads give."""

    def enter(name, figure):
        type_in(find(shell.current, name, QDoubleSpinBox), figure.replace(".", sign), Qt.Key.Key_Return)

    def keep():
        type_in(shell.current.name_field, NAME, Qt.Key.Key_Return)
        kept[shell.current.item_id] = shell.current.document
        return shell.current.document

    home.mkdir()
    (home / "preferences.ini").write_text("[General]\nlanguage=en\n")
    QLocale.setDefault(QLocale(locale))
    shell, kept, typed = start(), {}, {}

    hands = opened(shell, tmp_path, table(oval("woods", 45, 45, 12, 8)))
    hands.click((45, 45))
    enter("Length", "12.5")
    keep()
    typed["terrain"] = round(hands.frame("woods-1").length, 1)

    type_cell(open_list(shell, read_list(LIST)).editor.grids["troops"], 0, "Cost", f"12{sign}5")
    typed["list"] = keep().troops[0].cost
    click(shell.current, "Raise an army")
    enter("Agreed points", "1250")
    typed["army"] = keep().points / 100

    new_position(shell).view.select("south-1")
    enter("Facing", "12.5")
    typed["judge"] = keep().get("south-1").pose.facing

    CampaignDesigner(shell, tmp_path).open(replace(valley(), name="Design"))
    enter("km to a unit", "12.5")
    typed["design"] = keep().map.km

    designer, scan = Designer(shell).begin("Yankees"), QImage(900, 300, QImage.Format.Format_RGB32)
    scan.fill(Qt.GlobalColor.blue)
    scan.save(str(tmp_path / "scan.png"))
    shell.window.files_dropped.emit([tmp_path / "scan.png"])
    qtbot.waitUntil(lambda: designer.scenario.picture is not None, timeout=30_000)
    settle()
    enter("Height", "12.5")
    typed["hexes"] = keep().picture.size[1]

    assert typed == dict.fromkeys(typed, 12.5)
    for elsewhere in (locale, "en_GB"):
        QLocale.setDefault(QLocale(elsewhere))
        shell = start()
        for item, document in kept.items():
            shell.open_item(item)
            assert (shell.current.document, document.name) == (document, NAME)
        assert {each.id for each in shell.desk.library.find(list(shell.workspaces), "znik", False, 9)} == set(kept)
