"""A referee and two players, each with a window and a data folder of his own. Only files pass between them."""

import gzip
import threading
import time
from concurrent.futures import CancelledError
from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QPlainTextEdit

from suite.campaign.actions import March, Order, StandingAnswers
from suite.campaign.post.files import packed
from suite.campaign.post.letters import reply_to
from suite.engine.errors import CastrumError
from suite.engine.match import Match
from suite.reports.chronicle.booklet import chronicle_pdf
from suite.store.matches import NewJournal
from suite.ui.application import Castrum
from suite.ui.desk import Desk
from tests.campaign.positions import GAME, TABLES
from tests.campaign.post.postal import Postal, levies
from tests.ui.campaign.club import Club
from tests.ui.driving import LEFT, click, dialog, find, find_all, open_tab, select, settle, tab, type_in, visible, words

SIDES = ("Rome", "Carthage")


class Home(Club):
    def drop(self, *paths):
        dropped = QMimeData()
        dropped.setUrls([QUrl.fromLocalFile(path) for path in paths])
        self.window.dropEvent(
            QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, LEFT, Qt.KeyboardModifier.NoModifier)
        )
        settle()
        return self

    @property
    def message(self):
        return self.shell.banner.message.text

    def host(self, turns=15, **options):
        journal = NewJournal(self.shell.desk.library.database, "campaign", "Winter league")
        Match.start(GAME, replace(TABLES, turns=turns), journal, "club night", **options)
        self.shell.open_item(journal.item_id)
        settle()
        self.more("Play by file")
        for box in visible(dialog(self.window), QCheckBox):
            click(box)
        click(dialog(self.window), "Save")
        return self

    def standing(self, side):
        return words(find(self.screen, f"{side} by file"))

    def write_note(self, name, text):
        open_tab(self.screen, "Intelligence")
        type_in(find(self.screen, name, QPlainTextEdit), text)


@pytest.fixture
def at_home(qtbot, monkeypatch, tmp_path):
    """Starts somebody's own Castrum, beside the others'."""
    running = []

    def start(name, *files):
        monkeypatch.setenv("CASTRUM_HOME", str(tmp_path / name))
        running.append(castrum := Castrum(files))
        castrum.window.resize(1366, 768)
        qtbot.waitUntil(lambda: castrum.shell is not None and castrum.body.isVisible(), timeout=30_000)
        settle()
        return Home(castrum.shell)

    yield start
    for castrum in running:
        castrum.window.close()
        castrum.close()
        castrum.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_a_campaign_runs_to_its_end_by_files_alone(at_home, saved_files):
    referee = at_home("referee").host(turns=3)

    def briefing(side):
        assert "Needs a briefing" in referee.standing(side)
        click(referee.screen, f"Save {side}'s briefing")
        return saved_files[-1]

    def reply(side):
        click(players[side].screen, "Save the reply…")
        assert "is awaited" in referee.standing(side)
        return saved_files[-1]

    def exchange(**deeds):
        for side, deed in deeds.items():
            deed(players[side].drop(briefing(side)))
        referee.drop(*map(reply, deeds))
        assert "has been taken" in referee.message

    def orders(side, **moves):
        return lambda player: player.order(side, **moves)

    def prepare(stake):
        def deed(player):
            if player.cards("Choose your edge"):
                player.answer("Choose your edge")
            player.answer("Set your stake", stake)

        return deed

    players = {side: at_home(side, briefing(side)) for side in SIDES}  # as `castrum FILE` opens it
    rome, carthage = players.values()
    rome.raise_armies("Rome", [], ["Heavy infantry", "Heavy infantry", "Leader", "Light cavalry"])
    carthage.raise_armies("Carthage", ["Elephants"], ["Warriors", "Light cavalry"])
    click(carthage.screen, "Standing answers…")
    select(find(dialog(carthage.window), "Loyalty"), "Ignore flags by trade; then give up points")
    select(find(dialog(carthage.window), "Losses"), "Give up the cheapest")
    click(dialog(carthage.window), "Save")
    referee.drop(*map(reply, SIDES))

    # With standing answers, a turn without a battle takes one exchange.
    exchange(Rome=orders("Rome", _2="tauromenium"), Carthage=orders("Carthage", _2="enna"))
    old_briefing, old_reply = saved_files[-4], saved_files[-2]
    rome.write_note("Your notes on Hamilcar", "bluffing, surely")
    exchange(Rome=orders("Rome", _2="catana"), Carthage=orders("Carthage"))
    exchange(Rome=orders("Rome", _2="centuripae"), Carthage=orders("Carthage", _2="centuripae"))

    assert "already been taken" in referee.drop(old_reply).message
    assert "you already have briefing 4" in rome.drop(old_briefing).message
    assert "for Rome, and you play Carthage" in carthage.drop(old_briefing).message
    assert "refereed here. Send it to that player" in referee.drop(old_briefing).message
    assert "Send it to the referee" in rome.drop(old_reply).message

    exchange(Rome=prepare("5"), Carthage=prepare("2"))
    assert (referee.offers("Play here…"), referee.offers("Let the computer fight it…")) == (False, True)
    click(referee.screen, "Save Rome's briefing")
    assert "The referee enters the result" in words(rome.drop(saved_files[-1]).screen)
    form = referee.open_result("Centuripae")
    referee.fill_result(form, "Rome", Carthage={"Light infantry": 2})
    click(form, "Confirm the result")
    exchange(Carthage=lambda player: player.answer("Choose where Hamilcar flees", "To Enna"))
    exchange(Rome=lambda player: player.answer("Choose whether to pursue", "Let them go"))

    verdict = str(referee.workspace.campaign.match.outcome().reason)
    for side, player in players.items():
        assert verdict in words(player.drop(briefing(side)).screen)
        assert len(player.shell.desk.library.items("campaign")) == 1
    open_tab(rome.screen, "Intelligence")
    assert "Seen at Centuripae in turn 3" in words(rome.screen)
    assert find(rome.screen, "Your notes on Hamilcar").toPlainText() == "bluffing, surely"
    sent = {path.name: gzip.decompress(path.read_bytes()) for path in saved_files}
    assert not any(b"bluffing" in text for text in sent.values())
    assert not any(b'"loyalty":"forfeit"' in text for name, text in sent.items() if name.startswith("Rome"))

    # The player's chronicle is the one that the referee would make for him. Only the referee has the whole.
    for home in (rome, referee):
        click(home.window, "Chronicle")
    assert find(dialog(rome.window), "Told", QComboBox).count() == 2
    assert find(dialog(referee.window), "Told", QComboBox).currentText() == "The whole story"
    select(find(dialog(referee.window), "Told", QComboBox), "As Rome knows it")
    assert dialog(referee.window).chronicle.annals == dialog(rome.window).chronicle.annals


def test_a_players_answers_can_be_taken_back_and_outlive_a_restart(start, tmp_path, saved_files, qtbot):
    postal, file = Postal().muster(), tmp_path / "Rome.CASTRUM-BRIEFING"
    file.write_bytes(packed(postal.brief("rome")))
    player = Home(start(file))
    assert not any(map(player.offers, ("Screen: Referee", "Screen: Carthage", "Save the reply…")))
    click(player.screen, "Hint")
    qtbot.waitUntil(lambda: player.offers("Fill it in"), timeout=20_000)
    find(player.screen, "Seal the orders").setFocus()
    assert list(tab(1)) == ["Fill it in"]
    player.order("Rome", _2="mylae")
    assert (player.cards("Give the orders"), player.offers("Hand over to Carthage")) == ([], False)
    click(player.window, "Undo")
    assert find(player.screen, "Order for Legio II").currentText() == "To Mylae, road"
    click(player.window, "Redo")
    click(player.screen, "Save the reply…")

    player = Home(start(file))
    assert "You already have briefing 2" in player.message
    assert "Your reply is saved" in words(player.screen)
    click(player.screen, "Take back: Your orders are sealed")
    assert "no longer the reply that you saved" in words(player.screen)
    file.write_bytes(file.read_bytes()[:-20])
    assert "Rome.CASTRUM-BRIEFING: The file is damaged" in player.drop(file).message
    assert "not refereed here" not in player.drop(saved_files[0]).message
    assert player.cards("Give the orders")


def test_after_the_referee_restores_a_backup_the_player_goes_back_too(start, tmp_path, monkeypatch):
    later, restored, file = Postal().muster(), Postal().muster(), tmp_path / "Rome.castrum-briefing"
    file.write_bytes(packed(lost := later.turn("mylae").brief("rome")))
    player = Home(start(file))
    with pytest.raises(CastrumError, match="went back to a backup"):
        restored.office.take(reply_to(lost, (March(),)))
    file.write_bytes(packed(restored.brief("rome")))
    assert "Go back to an earlier briefing" in player.drop(file).message
    monkeypatch.setattr(Desk, "ask_what_to_open", lambda _desk, _suffixes: [file])
    player.more("Go back to an earlier briefing")
    assert (player.board.turn, len(player.shell.desk.library.items("campaign"))) == (1, 1)


def test_a_paper_players_sheet_is_printed_and_entered_at_the_desk(shell, saved_files):
    referee = Home(shell).host()
    assert not referee.offers("Screen: Rome")  # only the desk shows its secrets, and that is logged
    click(referee.screen, "Print Rome's order sheet")
    assert "Raise your armies" in " ".join(PdfReader(saved_files[0]).pages[0].extract_text().split())
    assert "Reply 1 is awaited" in referee.standing("Rome")
    click(referee.sit("Referee").cards("Raise your armies")[0], "Seal the armies")
    assert "Nothing to answer" in referee.standing("Rome")
    referee.workspace.campaign.notes("carthage").set_passphrase("Tanit")
    assert not find(referee.sit("Public").screen, "Save Carthage's briefing").isEnabled()


def test_the_rest_of_a_reply_is_taken_once_the_dice_are_typed(shell, tmp_path):
    referee = Home(shell).host(typed_dice=True)
    campaign, file = referee.workspace.campaign, tmp_path / "Rome.castrum-reply"
    for side in ("rome", "carthage"):
        campaign.decide(side, levies(side), False)
    campaign.decide("carthage", March(), False)
    campaign.office.sent(briefing := campaign.office.briefing("rome", campaign.name))
    standing = StandingAnswers(pursuit="never")
    file.write_bytes(packed(reply_to(briefing, (standing, March((Order("rome-2", ("mylae",)),))))))
    assert "Enter the dice first" in referee.drop(file).standing("Rome")
    while campaign.needed_roll:
        referee.workspace.chair.give_faces(None)
    assert campaign.view("rome").secrets[0].standing == standing


@pytest.fixture
def mustered(club):
    """At the club, with elephants in Carthage's home army."""
    club.workspace.campaign.decide("rome", levies("rome"), False)
    club.workspace.campaign.decide("carthage", levies("carthage", EL=2), False)
    return Home(club.shell)


def test_notes_are_for_their_side_alone(mustered):
    club = rome = mustered.sit("Rome")
    rome.write_note("Your notes on Hamilcar", "<b>elephants?")
    assert "<b>elephants?" in rome.screen.map.describe(rome.screen.map.places["carthage-2"].center())
    for viewer in ("Carthage", "Referee", "Public"):
        screen = club.sit(viewer).screen
        if viewer == "Carthage":
            open_tab(screen, "Intelligence")
        assert bool(find_all(screen, "Your notes on the campaign")) == (viewer == "Carthage")
        assert not any(note.toPlainText() for note in screen.findChildren(QPlainTextEdit))
        assert "elephants?" not in screen.map.describe(screen.map.places["carthage-2"].center())
    open_tab(club.sit("Rome").screen, "Intelligence")
    assert find(club.screen, "Your notes on Hamilcar").toPlainText() == "<b>elephants?"


def test_the_chronicle_replays_each_turn_and_is_exported(mustered, saved_files, qtbot):
    club = mustered.turn({"_2": "tauromenium"}).sit("Referee")
    click(club.window, "Chronicle")
    replay = dialog(club.window)
    told = find(replay, "Told", QComboBox)
    assert [told.itemText(place) for place in range(told.count())] == [
        "As both sides know it",
        "As Rome knows it",
        "As Carthage knows it",
    ]
    assert ("The armies muster" in words(replay), "Elephants" in words(replay)) == (True, False)
    select(told, "As Carthage")
    assert "Elephants" in words(replay)
    muster = replay.map.grab().toImage()
    QTest.keyClick(replay.turn, Qt.Key.Key_Right)
    settle()
    assert "Legio II marches from Messana to Tauromenium" in words(replay)
    assert replay.map.grab().toImage() != muster
    for export in ("Export as PDF…", "Export as a web page…"):
        click(replay, export)
        qtbot.waitUntil(lambda: time.sleep(0.1) or "Saved" in replay.problem.text(), timeout=60_000)
    assert [path.read_bytes().lstrip()[:5] for path in saved_files] == [b"%PDF-", b"<!DOC"]
    click(replay, "Close")


def test_a_cancelled_chronicle_writes_no_file(mustered, saved_files, monkeypatch):
    cancelled, ended = threading.Event(), threading.Event()

    def held_up(*arguments):
        cancelled.wait(30)
        try:
            return chronicle_pdf(*arguments)
        except CancelledError:
            ended.set()
            raise

    monkeypatch.setattr("suite.ui.campaign.chronicle.chronicle_pdf", held_up)
    click(mustered.window, "Chronicle")
    click(replay := dialog(mustered.window), "Export as PDF…")
    click(dialog(replay), "Cancel")
    cancelled.set()
    assert ended.wait(30)
    click(replay, "Close")
    assert not saved_files[0].exists()


def test_a_briefing_opens_though_a_chat_renamed_or_unpacked_it(shell, tmp_path):
    postal, player = Postal(), Home(shell)
    (renamed := tmp_path / "DOC-0012.bin").write_bytes(packed(postal.brief("rome")))
    assert player.drop(renamed).cards("Raise your armies")
    (unpacked := tmp_path / "Rome").write_bytes(gzip.decompress(packed(postal.muster().brief("rome"))))
    assert player.drop(unpacked).cards("Give the orders")
    renamed.write_bytes(gzip.compress(b"{}"))
    assert "Castrum opens these files" in player.drop(renamed).message
