"""The defender of a DBA battle lays a table from his library."""

from dataclasses import replace

from suite.terrain.generate import generate
from suite.terrain.layout import Kind
from suite.ui.terrain.workspace import TerrainWorkspace
from tests.terrain.helpers import oval
from tests.ui.driving import choose, click, find
from tests.ui.table.test_dba import ZAMA, begin


def test_one_of_my_tables_gives_its_pieces_but_not_its_camp(shell):
    table = begin(shell, ZAMA, far="A person")
    click(table.screen, "Roll for aggression")
    begun = table.battle.game.layout_to_edit(table.battle.view)
    pieces = tuple(each for each in generate(begun, (7, 1)).features if each.kind is not Kind.CAMP)
    mine = replace(begun, name="Club night", features=(*pieces, replace(oval("camp", 30, 3, 8, 4), id="camp")))
    shell.desk.library.add("layout", TerrainWorkspace.filed(mine))
    click(table.screen, "Open the terrain editor")
    choose(find(table.workspace, "One of my tables"), "Club night")
    assert [each.id for each in table.workspace.laying.draft.features] == [each.id for each in pieces]
    click(table.workspace, "Undo")
    assert table.workspace.laying.draft.features == begun.features
    click(table.workspace, "Redo")
    click(table.workspace, "Lay this table")
    assert table.battle.prompt.topic == "edge"
    assert len(table.screen.table.ground.patches) == len(pieces)
