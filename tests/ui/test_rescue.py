"""Backups, damage, another computer and a second start, from the window."""

import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QListWidget

from suite.store.library import Filed, Library
from suite.ui.application import Castrum
from suite.ui.doorbell import ring
from tests.store.wear import fill_the_disk, scribble_on
from tests.ui.driving import choose, click, dialog, find, pick_row, type_in, words
from tests.ui.test_shell import ROSTER, menu


class Running:
    def __init__(self, qtbot):
        self.qtbot, self.castrum = qtbot, Castrum()
        self.wait(None)

    def wait(self, old_body):
        castrum = self.castrum
        self.qtbot.waitUntil(lambda: castrum.body not in (None, old_body) and castrum.body.isVisible(), timeout=30_000)
        self.shell, self.window = castrum.shell, castrum.window

    def restart_by(self, target, name):
        body = self.castrum.body
        click(target, name)
        self.wait(body)

    @property
    def names(self):
        return {item.name for item in self.shell.desk.library.items()}

    def close(self):
        self.window.close()
        self.castrum.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def launch(qtbot):
    running = []
    yield lambda: running.append(Running(qtbot)) or running[-1]
    for each in running:
        each.close()


def with_a_backup(home):
    library = Library(home)
    library.add("layout", Filed("In the backup", "", "{}"))
    library.database.back_up()
    library.add_all([("padding", Filed("Later", "", "x" * 500))] * 200)
    library.database.close()
    return library.database.path


def test_a_change_of_language_keeps_what_was_open(launch):
    run = launch()
    army, table, position = (run.shell.desk.library.items(kind)[0].id for kind in ("roster", "layout", "position"))
    for item_id in (position, army, table):
        run.shell.open_item(item_id)
    click(run.shell.current, "DBA-09")
    body = run.castrum.body
    choose(menu(run.shell, "Language"), "Español")
    run.wait(body)
    assert (run.shell.current.item_id, run.shell.reference.chosen) == (table, "DBA-09")
    click(run.window, "Ejércitos")
    assert run.shell.current.item_id == army
    click(run.window, "Biblioteca")
    run.shell.desk.change(lambda: run.shell.desk.library.set_deleted(position, True))
    click(run.shell.body.tabs["position"])
    assert run.shell.current.item_id is None


def test_a_backup_is_restored_and_so_is_the_library_that_it_replaced(home, launch):
    with_a_backup(home)
    run = launch()
    for line, expected in (("Made at your request · 1 thing", set()), ("Before a backup was restored", {"Later"})):
        choose(menu(run.shell, "File"), "Restore a backup")
        pick_row(find(dialog(run.window), "Backups", QListWidget), line)
        run.restart_by(dialog(run.window), "Restore")
        assert run.names == {"In the backup", *expected}
        assert "before-restore" in words(run.shell.banner)


@pytest.mark.parametrize("damage", [b"", b"damaged" * 1000], ids=["emptied", "overwritten"])
def test_a_damaged_library_offers_the_latest_backup_and_is_kept(home, launch, damage):
    with_a_backup(home).write_bytes(damage)
    run = launch()
    (offer,) = (line for line in words(run.window).splitlines() if line.startswith("Restore the backup of"))
    run.restart_by(run.window, offer)
    assert run.names == {"In the backup"}
    assert [each.read_bytes() for each in (home / "backups").glob("damaged-*.sqlite")] == [damage]


def test_a_damaged_library_with_no_backup_can_give_way_to_an_empty_one(home, launch):
    home.mkdir()
    (home / "library.sqlite").write_bytes(b"damaged" * 1000)
    run = launch()
    run.restart_by(run.window, "Start an empty library")
    assert "Chnodomar's host" in run.names
    assert [each.read_bytes() for each in (home / "backups").iterdir()] == [b"damaged" * 1000]


def test_damage_that_the_daily_backup_finds_is_told_with_a_way_out(home, launch, qtbot):
    scribble_on(with_a_backup(home))
    run = launch()
    run.shell.backups.timer.start(0)
    qtbot.waitUntil(lambda: "is damaged" in words(run.shell.banner))
    click(run.shell.banner, "Restore a backup…")
    run.restart_by(dialog(run.window), "Restore")
    assert run.names == {"In the backup"}
    assert len(list((home / "backups").glob("damaged-*.sqlite"))) == 1


def test_the_library_moves_to_another_computer(home, launch, saved_files, monkeypatch, tmp_path, qtbot):
    with_a_backup(home)
    old = launch()
    choose(menu(old.shell, "File"), "Save the library for another")
    qtbot.waitUntil(lambda: "Saved" in words(old.shell.banner))
    monkeypatch.setenv("CASTRUM_HOME", str(tmp_path / "new laptop"))
    new = launch()
    new.window.files_dropped.emit(saved_files)
    assert "with 201 things" in words(dialog(new.window)) and "Later" not in new.names
    new.restart_by(dialog(new.window), "Replace my library")
    assert new.shell.desk.library.items() == old.shell.desk.library.items()


def test_on_a_full_disk_an_edit_is_refused_and_can_be_made_again(shell, tmp_path):
    (tmp_path / "army.toml").write_text(ROSTER)
    free, before = fill_the_disk(shell.desk.library), len(shell.desk.library.items())
    shell.window.files_dropped.emit([tmp_path / "army.toml"] * 12)
    assert "is full" in words(shell.banner)
    kept = len(shell.desk.library.items())
    free()
    shell.window.files_dropped.emit([tmp_path / "army.toml"])
    assert before <= kept == len(shell.desk.library.items()) - 1 < before + 12


def test_a_second_start_hands_its_file_to_the_open_window(shell, home, tmp_path, qtbot):
    (tmp_path / "army.toml").write_text(ROSTER)
    answers = []
    caller = threading.Thread(target=lambda: answers.append(ring(home, [tmp_path / "army.toml"])))
    caller.start()
    qtbot.waitUntil(lambda: bool(answers))
    assert (answers, shell.current.name_field.text()) == ([True], "Dropped")


def test_a_second_window_opens_the_library_once_the_first_has_closed(launch):
    first, second = launch(), launch()
    assert "already open" in words(second.window)
    first.castrum.close()
    second.restart_by(second.window, "Try again")
    assert "Chnodomar's host" in second.names


def test_a_large_library_is_read_as_far_as_it_is_scrolled_and_searched_whole(home, start):
    library = Library(home)
    library.add_all([("layout", Filed(f"Table {n}", "", "{}", "Oasis" * (n == 0))) for n in range(300)])
    library.database.close()
    page = start().library_page
    assert len(page.grid.shown) < 40
    while len(page.grid.shown) < 300:
        before = len(page.grid.shown)
        page.grid.scrollToBottom()
        assert len(page.grid.shown) > before
    type_in(page.search, "oasi tab")
    assert [item.name for item in page.grid.shown] == ["Table 0"]
