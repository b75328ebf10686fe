"""Names with slashes, markup, accents and dashes; and an army that is wanted back."""

import html
from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from suite.catalogue import HEX_GAMES
from suite.engine.documents import parse_toml
from suite.engine.match import Match
from suite.games.yankees_rebels.scenario import HEXES
from suite.hexes.reading import scenario_from, start_of
from suite.scenarios import find_scenario
from suite.store import backups
from suite.store.matches import NewJournal
from suite.ui.hexes import keeping
from suite.ui.shelves import SHELVES
from tests.armies.helpers import AWKWARD, read_list
from tests.design.designs import valley
from tests.events.helpers import EVENT
from tests.games.yankees_rebels.twins import SKIRMISH
from tests.ui.driving import choose, click, open_card, settle, type_in, words
from tests.ui.table.rebels import Rebels


def one_of_each(library):
    library.add("scenario", keeping.filed(keeping.shipped(HEX_GAMES["commands-colors"])[0]))
    for kind, document in (("design", valley()), ("event", EVENT), ("list", read_list())):
        library.add(kind, SHELVES[kind].workspace().filed(document))
    for kind, scenario in (("battle", find_scenario("trebia")), ("campaign", find_scenario("sicily"))):
        Match.start(scenario.game, scenario.start, NewJournal(library.database, kind, "Game"))
    return {kind: library.items(kind)[0].id for kind in SHELVES if library.items(kind)}


def test_on_every_shelf_a_name_is_kept_found_exported_and_imported_as_typed(shell, saved_files, tmp_path):
    click(shell.window, "Judge")
    click(shell.window, "New position")
    library = shell.desk.library
    items = one_of_each(library)
    assert items.keys() == SHELVES.keys()
    for kind, item in items.items():
        shell.open_item(item)
        settle()
        type_in(shell.current.name_field, AWKWARD, Qt.Key.Key_Return)
        shell.current.close_item()
        shell.open_item(item)
        assert shell.current.name_field.text() == AWKWARD
        assert [each.name for each in library.find([kind], "50% & <b>", False, 9)] == [AWKWARD]
        for export in (each for each in shell.current.exports() if each.suffix in (".toml", ".json", ".txt", ".html")):
            shell.current.export(export)
            text = (file := saved_files[-1]).read_text("utf-8")
            assert file.parent == tmp_path and not set(file.name) & set('/:?<>"')
            if export.suffix == ".html":
                assert "<b>co" not in text and AWKWARD in html.unescape(text)
            elif export.suffix == ".txt":
                assert AWKWARD in text
            elif kind != "campaign":  # whose file is its set-up, under the design's name
                assert type(shell.current).parse(text).name == AWKWARD


@pytest.mark.parametrize("name", ["Wadsworth", "Union"], ids=["unit", "side"])
def test_the_log_and_the_table_show_a_name_as_typed(shell, name):
    start = start_of(scenario_from(parse_toml(SKIRMISH.replace(f'"{name}"', f'"{AWKWARD}"')), HEXES))
    table = Rebels(shell).open(start)
    table.play(until=lambda battle: any(AWKWARD in str(event.text) for event in battle.match.head.events))
    line = next(str(event.text) for event in table.battle.match.head.events if AWKWARD in str(event.text))
    assert line in words(table.screen)


def test_a_deleted_army_comes_back_many_backups_later(start):
    shell = start()
    page, library = shell.library_page, shell.desk.library
    type_in(page.search, "Chnodomar")
    (army,) = page.grid.shown
    body = library.body(army.id)
    page.grid.setCurrentRow(0)
    QTest.keyClick(page.grid, Qt.Key.Key_Delete)
    shell.backups.finish()
    for day in range(0, 800, 40):
        backups.back_up_daily(library.database.path, datetime.now(UTC) + timedelta(days=day + 1))
    page = (shell := start()).library_page
    assert army.id not in [item.id for item in shell.desk.library.items()]
    click(page, "Show deleted")
    open_card(page.grid, army.name)
    choose(page.grid.findChild(QMenu), "Restore")
    assert army.id in [item.id for item in shell.desk.library.items()]
    assert shell.desk.library.body(army.id) == body
