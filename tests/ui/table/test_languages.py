"""The table and the hex editor in the other languages."""

import pytest
from PySide6.QtWidgets import QTabWidget

from suite.engine.match import Match
from suite.engine.text import _
from suite.games.yankees_rebels.scenario import HEXES
from suite.reports.battle import chapters, report_html
from suite.scenarios import TABLE_GAMES, find_scenario
from suite.store.matches import NewJournal
from suite.ui.hexes import keeping
from suite.ui.shelves import BATTLES
from tests.games.yankees_rebels.positions import Battle, unit
from tests.ui.driving import click, dialog, settle, visible
from tests.ui.fitting import TRANSLATIONS, misfits, start_in
from tests.ui.table.rebels import Rebels


def at_the_table(shell, game):
    """In its last mode, which has the longest names."""
    scenario = find_scenario(game)
    start = [scenario.start, *(start for _name, start in scenario.game.modes(scenario.start))][-1]
    journal = NewJournal(shell.desk.library.database, BATTLES.kind, scenario.name)
    Match.start(scenario.game, start, journal, "club night")
    shell.desk.item_wanted.emit(journal.item_id)
    settle()
    return Rebels(shell)


def misfits_of_each_tab(widget):
    found = []
    for tabs in visible(widget, QTabWidget):
        for place in range(tabs.count()):
            tabs.setCurrentIndex(place)
            found += misfits(widget)
    return found


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_tables_the_curtain_new_battle_and_the_editor_fit(start, home, language):
    shell, found = start_in(language, start, home), []
    for game in sorted(TABLE_GAMES, key=lambda game: game == HEXES.id):
        table = at_the_table(shell, game)
        while table.battle.prompt.choices and not table.battle.scene.turn:
            table.battle.act(table.battle.prompt.choices[-1].action)
        table.press("n").screen.panel.show_trial()
        found += misfits(shell.window)
    click(table.screen, _("Open my roster…"))
    found += misfits(shell.window)
    table.battle.attempt(lambda match: match.set_typed_dice(True))
    while not table.battle.match.needed_roll:
        table.battle.act(table.battle.prompt.choices[-1].action)
    found += misfits(shell.window)
    shell.create(BATTLES)
    found += misfits_of_each_tab(dialog(shell.window))
    dialog(shell.window).reject()
    shell.open_item(shell.desk.library.add("scenario", keeping.filed(scenario := keeping.shipped(HEXES)[0])))
    shell.current.bench.editor.point_at(scenario.map.named("F6"))
    assert found + misfits_of_each_tab(shell.current) == []


def test_a_card_and_a_report_speak_the_reader_s_language(start, home, qtbot):
    table = Rebels(start()).open(Battle([unit("Geary", "E5", 9)], [unit("Hood", "E6", 9)], turns=2).start).play()
    item, english = table.battle.item_id, str(table.battle.outcome.reason)
    shell = start_in("it", start, home)
    qtbot.waitUntil(lambda: shell.desk.library.item(item).summary != english)
    shell.open_item(item)
    battle = Rebels(shell).battle
    assert shell.desk.library.item(item).summary == str(battle.outcome.reason)
    report = report_html("", "", chapters(battle.game, battle.match)).decode()
    assert _("Double flag") in report and "double," not in report and "punti vittoria" in report
