"""The New battle dialog: the user's own values, armies and scenarios."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox

from suite.engine.resources import RESOURCES
from suite.games.yankees_rebels.scenario import HEXES
from suite.ui.hexes import keeping
from suite.ui.table.sheets import keep_house_values, own_house_values
from tests.ui.driving import click, dialog, find, open_tab, select, type_in
from tests.ui.table.rebels import Rebels

FIRST_DAY = "Gettysburg, the first day"
EVEN = "No unit of a stack takes a second loss before each has taken one"


def open_the_sheets(shell):
    click(shell.window, "New battle")
    open_tab(new := dialog(shell.window), "Yankees & Rebels")
    click(new, "Options and house tables…")
    return new, dialog(shell.window)


def test_a_copy_of_a_scenario_takes_the_owner_s_dice_and_keeps_its_own_strengths_and_options(shell):
    new, sheets = open_the_sheets(shell)
    click(find(sheets, EVEN, QCheckBox))
    open_tab(sheets, "Limits")
    type_in(find(sheets, "Union command dice", QSpinBox), 4)
    open_tab(sheets, FIRST_DAY)
    type_in(find(sheets, "Union: Gamble, Strength at the start", QSpinBox), 5)
    click(sheets, "Keep the changes")
    click(new, "Options and house tables…")
    click(find(dialog(shell.window), EVEN, QCheckBox))
    click(dialog(shell.window), "Keep the changes")
    click(new, "Close")

    copy = keeping.shipped(HEXES)[0]
    copy = replace(copy, values={**copy.values, "even_losses": 1})
    shell.desk.battle_wanted.emit(shell.desk.library.add("scenario", keeping.filed(copy)))
    click(dialog(shell.window), FIRST_DAY)
    tables = (table := Rebels(shell)).battle.view.tables
    assert (table.piece("Gamble").counter.figure, tables.options.even_losses) == ("2", True)
    assert tables.house.limits.union_dice == 4


def test_the_house_values_can_be_had_back(shell):
    keep_house_values(shell.desk.library, HEXES.id, {"options/even_losses": 1, "white/double": 1, "white/hat": 2})
    new, sheets = open_the_sheets(shell)
    click(sheets, "Back to Castrum's values")
    assert not find(sheets, EVEN, QCheckBox).isChecked()
    click(sheets, "Keep the changes")
    assert own_house_values(shell.desk.library, HEXES.id) == {}
    click(new, "Close")


def test_the_far_army_follows_the_game_of_the_near_one_and_many_can_be_searched(shell):
    library = shell.desk.library
    own = shell.workspace("roster").read_file(RESOURCES / "dba" / "scenarios" / "armies" / "william.toml")
    library.add_all(("roster", replace(own, name=f"Host {n}")) for n in range(30))
    click(shell.window, "New battle")
    open_tab(new := dialog(shell.window), "Your own armies")
    near, far = (find(new, name, QComboBox) for name in ("Near army", "Far army"))
    type_in(near.lineEdit(), "ost 17", then=None)
    assert near.completer().completionCount() == 1
    near.completer().popup().hide()
    near.setCurrentIndex(near.findText(f"Host 17 ({own.summary})"))
    assert far.currentText().startswith("Host ") and far.currentIndex() != near.currentIndex()
    select(find(new, "Rules", QComboBox), "Book")
    click(new, "Begin")
    assert Rebels(shell).battle.game.id == "dba"
