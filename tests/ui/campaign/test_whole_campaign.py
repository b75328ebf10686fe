from pypdf import PdfReader
from PySide6.QtWidgets import QLineEdit, QSpinBox

from suite.campaign.force import Force
from tests.ui.campaign.club import reopen
from tests.ui.driving import click, dialog, find, open_tab, pick_row, select, type_in, words


def test_fifteen_turns_by_real_clicks_with_a_restart_in_the_middle(club, start, saved_files):
    club.muster().march_to_battle()
    assert [battle.zone for battle in club.board.battles] == ["centuripae"]
    club.prepare(rome="5", carthage="2")

    # Carthage takes its briefing to the table: both armies, and its own stake alone.
    open_tab(club.screen, "Battle of Centuripae")
    click(club.screen, "Print the briefing")
    (page,) = PdfReader(saved_files[0]).pages
    text = " ".join(page.extract_text().split())
    assert all(
        each in text for each in ("Rome: Legio II", "2 × Elephants", "5 cards", "4 cards", "2 banners", "secret")
    )
    assert "5 banners" not in text

    form = club.sit("Public").open_result("Centuripae")
    club.fill_result(form, "Rome", Rome={"Auxilia": 1}, Carthage={"Light infantry": 1})
    assert "Hamilcar staked 2 banners but has lost 1 banner" in words(form)
    assert not form.confirm_button.isEnabled()
    club.fill_result(form, "Rome", Carthage={"Light infantry": 2})
    assert "Hamilcar flees with 10 units and 1 leader" in words(form)
    click(form, "Confirm the result")

    club.sit("Carthage").answer("Choose where Hamilcar flees", "To Enna")
    club.sit("Rome").answer("Choose whether to pursue", "Pursue")
    # Rome has 11 units to 10, and 2 of cavalry to 2: one unit is lost.
    card = club.sit("Carthage").cards("Pick the 1 unit")[0]
    type_in(find(card, "Slingers", QSpinBox), 0)
    assert "Pick 1 unit; you have picked 0" in words(card)
    type_in(find(card, "Warriors", QSpinBox), 1)
    click(card, "Strike off")
    left = Force.of({"LS": 1, "AX": 1, "MI": 1, "HI": 2, "LC": 2, "EL": 2, "leader": 1})
    assert club.workspace.chair.view.force("carthage-2") == left

    club.settle_loyalty().sit("Rome").send("rome-2", "catana")
    assert (club.shell.banner.message.rule, club.board.turn) == ("SIC-29", 4)
    club.turn()
    for zone in ("catana", "leontini", "syracusae"):
        club.turn({"_2": zone})

    # Turn 8: Rome has sealed, and Carthage is half way through its orders.
    club.order("Rome").sit("Carthage").send("carthage-3", "selinus")
    before = club.board
    club = reopen(start)
    assert (club.workspace.chair.viewer, club.board) == ("public", before)
    assert "Waiting for Carthage" in words(club.screen)
    click(club.screen, "Hand over to Carthage")
    click(club.screen, "I am Carthage")
    assert find(club.screen, "Order for Hasdrubal").currentText() == "To Selinus, road"
    click(club.screen, "Seal the orders")

    club.settle_loyalty().sit("Carthage").more("Carthage's standing answers")
    select(find(dialog(club.window), "Loyalty"), "Ignore flags by trade; then give up points")
    click(dialog(club.window), "Save")
    for _turn in range(9, 16):
        club.order("Rome").order("Carthage")

    # Rome: Messana 2 and Mylae 1 throughout; then 1, 2, nothing in the battle or after the pursuit, 2, 1;
    # then Syracuse at 3, as the sides have three red zones each.
    rome, carthage = (tracks.score for tracks in club.board.tracks)
    assert rome == 15 * (2 + 1) + (1 + 2 + 0 + 0 + 2 + 1) + 9 * 3
    winner = (
        f"Rome wins on points, {rome} to {carthage}."
        if rome > carthage
        else f"Carthage wins on points, {carthage} to {rome}."
    )
    assert winner in words(club.sit("Public").screen.agenda)
    assert (len(club.board.cards_drawn), club.shell.desk.library.items("campaign")[0].summary) == (15, winner)
    select(club.screen.log.turns, "Turn 3")
    assert "Rome wins at Centuripae" in club.screen.log.text.toPlainText()


def test_the_referee_puts_right_a_wrong_winner_found_two_turns_later(club):
    def settle(winner, loser, refuge):
        form = dialog(club.window)
        club.fill_result(form, winner)
        select(find(form, "How it ended"), "The loser conceded")
        click(form, "Confirm the result")
        club.sit(loser).answer("Choose where", refuge)
        club.sit(winner).answer("Choose whether to pursue", "Let them go")
        club.settle_loyalty()

    club.muster().march_to_battle().prepare()
    club.open_result("Centuripae")
    settle("Carthage", "Rome", "To Catana")
    wrong = club.turn().turn().board
    assert (wrong.turn, wrong.flag("rome-2").zone) == (6, "catana")

    click(club.sit("Referee").screen, "Rewind…")
    rewind = dialog(club.window)
    pick_row(rewind.decisions, "Carthage wins at Centuripae")
    click(rewind, "Rewind")
    assert "Give a reason" in words(rewind)
    type_in(find(rewind, "Reason", QLineEdit), "Rome won <b>that</b> one")
    click(rewind, "Rewind")
    click(club.screen, "Enter the result…")
    settle("Rome", "Carthage", "To Enna")
    assert (club.board.turn, club.board.flag("rome-2").zone) == (4, "centuripae")
    assert "rewound the game to this point: Rome won <b>that</b> one" in words(club.sit("Carthage").screen)

    click(club.sit("Referee").screen, "Rewind…")
    rewind = dialog(club.window)
    open_tab(rewind, "Abandoned lines")
    pick_row(rewind.abandoned, "Turn 5")
    type_in(find(rewind, "Reason", QLineEdit), "No, it was right")
    click(rewind, "Rewind")
    assert club.board == wrong
