"""The hex editor with Yankees & Rebels, by real events."""

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt

from suite.engine.hexes import CORNER
from tests.ui.driving import click, dialog, find, type_in, words
from tests.ui.hexes.designer import RIGHT, Designer
from tests.ui.table.generals import Generals


@pytest.fixture
def designer(shell):
    return Designer(shell).begin("Yankees & Rebels", size=(7, 5))


def fight_on(generals):
    """Fires at whatever can be fired at, and else takes the prompt's first answer."""
    battle = generals.battle
    while not battle.outcome:
        steps = len(battle.match.steps)
        for piece in [each for each in battle.scene.pieces if each.is_awaited][:1]:
            spots = generals.click_on(piece.pose.point).screen.hand.spots
            for spot in [each for each in spots if each.is_target][:1]:
                generals.click_on(spot.at)
        if len(battle.match.steps) == steps:
            click(generals.screen, str(battle.prompt.choices[0].label))
        assert len(battle.match.steps) > steps


def test_a_small_scenario_is_made_and_played_to_its_end(shell, designer, same_dice, saved_files):
    designer.enter("Name", "The lane").take("Woods").click("C5").take("Road").drag("C1", "C7")
    designer.take("Name a place").click("C5").enter("Place name", "Herbst's Woods")
    designer.muster("Union", "Infantry", "C5").muster("Confederacy", "Infantry", "C4")
    designer.muster("Confederacy", "Objective", "C5").enter("Arrival", 2).muster("Union", "Cavalry", "A7")
    designer.tab("Battle").enter("Turns", 2)
    click(designer.workspace, "Print to PDF")
    printed = " ".join(word for page in PdfReader(saved_files[0]).pages for word in page.extract_text().split())
    assert all(
        each in printed for each in ("Road", "Arrivals", "after 2 turns", "C5 Herbst's Woods (Points: 2)", "Turn 2")
    )
    click(designer.workspace, "Play this now")
    click(dialog(shell.window), "The lane")
    generals = Generals(shell)
    assert (generals.battle.scene.ground.map, len(generals.battle.scene.pieces)) == (designer.scenario.map, 2)
    fight_on(generals)
    assert generals.battle.scene.turn == 2 and str(generals.battle.outcome.reason) in words(generals.screen)
    assert any("fires" in str(event.text) for step in generals.battle.match.steps for event in step.events)


def test_a_road_follows_the_pointer_and_going_back_takes_it_up(designer):
    designer.take("Road").drag("C1", "C3", "B3", "A4", "B3")
    assert designer.lines("roads") == ["B3 C3", "C1 C2", "C2 C3"]
    assert designer.drag("C1", "C2", button=RIGHT).lines("roads") == ["B3 C3", "C2 C3"]
    designer.press("3", "6").press(Qt.Key.Key_Left, modifier=Qt.KeyboardModifier.ShiftModifier)
    assert designer.lines("roads") == ["B3 C3", "C2 C3", "C2 D2", "D2 D3"]


def test_a_stream_runs_along_the_sides_that_are_dragged(designer):
    x, y = designer.spot("C3")
    designer.take("Stream").drag((x, y - CORNER), (x + 0.5, y - CORNER / 2), (x + 0.5, y + CORNER / 2))
    assert designer.lines("streams") == ["B3 C3", "C3 C4"]
    assert designer.click((x + 0.6, y)).lines("streams") == ["B3 C3"]


def test_corps_arrivals_and_objectives(designer):
    designer.tab("Armies")
    click(designer.workspace, "Add a corps")
    designer.enter("Name of corps 2", "Iron").tab("Troops").choose("Corps", "Iron").enter("Arrival", 9)
    designer.muster("Union", "Cavalry", "E1").tab("Hex").enter("Strength", 3)
    assert "Cavalry at E1 arrives after the last turn." in words(designer.workspace)
    designer.enter("Arrives on turn", 2).tab("Armies").enter("Name of corps 2", "Horse")
    (unit,) = designer.scenario.side("union").units
    assert (unit.corps, unit.arrives, unit.values["strength"]) == ("Horse", 2, 3)
    assert "after the last turn" not in words(designer.workspace)
    click(designer.workspace, "Remove corps 2")
    assert designer.scenario.side("union").units[0].corps == ""
    designer.tab("Hex").take("Select").click("C4")
    click(designer.workspace, "Objective of Confederacy")
    designer.enter("Points", 7).drag("C4", "C5")
    assert [(each.at.name, each.values["points"]) for each in designer.scenario.sides[1].objectives] == [("C5", 7)]


def test_cutting_the_map_warns_and_can_be_undone(designer):
    designer.muster("Union", "Infantry", "A1 E7").tab("Map")
    click(designer.workspace, "Size of the map…")
    type_in(find(dialog(designer.window), "Rows"), 3)
    assert "1 unit would be cut off." in words(dialog(designer.window))
    click(dialog(designer.window), "Apply")
    assert (designer.scenario.map.size, len(designer.units()), designer.editor.place) == ((7, 3), 1, None)
    click(designer.workspace, "Undo")
    assert (designer.scenario.map.size, len(designer.units())) == ((7, 5), 2)
