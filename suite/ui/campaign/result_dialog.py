"""Entering the result of a battle fought on the players' own table."""

from PySide6.QtWidgets import QButtonGroup, QWidget

from suite.campaign import results, staking, words
from suite.campaign.actions import BattleResult, EndBattle, Ending
from suite.campaign.battle_briefing import briefing
from suite.campaign.games import game_of
from suite.engine.game import Preview
from suite.engine.text import _
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.forms import ForceCounters, show_verdict
from suite.ui.widgets import Dialog, button, column, combo, frame, label, row


def enter_the_result(parent: QWidget, chair: Chair, zone: str) -> None:
    """Of a battle that is being fought. Secret stakes are shown first, so the players are asked if it is over."""
    (ResultDialog if staking.are_open(chair.view.tables) else EndBattleDialog)(parent, chair, zone).open()


class EndBattleDialog(Dialog):
    def __init__(self, parent: QWidget, chair: Chair, zone: str) -> None:
        place = words.zone_name(chair.view.tables, zone)
        is_open = staking.are_open(chair.view.tables)
        title = _("Is the fighting at {zone} over?").format(zone=place)
        super().__init__(parent, title, _("Stop the battle") if is_open else _("Show the stakes"))
        self._owner, self._chair, self._zone = parent, chair, zone
        text = _("Both stakes will be shown to both sides, and then you enter the result. This cannot be undone.")
        if is_open:
            text = _("The battle leaves the table, and then you enter the result.")
        self.body.addWidget(label(text, wrap=True))
        self.setMinimumWidth(420)

    def confirm(self) -> None:
        self.accept()
        if self._chair.act(EndBattle(self._zone)):
            ResultDialog(self._owner, self._chair, self._zone).open()


class ResultDialog(Dialog):
    def __init__(self, parent: QWidget, chair: Chair, zone: str) -> None:
        view = chair.view
        tables, told, battle = view.tables, briefing(view, zone), view.board.battle(zone)
        super().__init__(parent, _("The result: {battle}").format(battle=told.title), _("Confirm the result"))
        self._chair, self._zone = chair, zone
        self._wording = game_of(tables).wording
        self._winner = QButtonGroup(self)
        self._losses, self._tallies, sides = [], [], row(spacing=12)
        for place, contestant in enumerate(told.contestants):
            won = button(_("{side} won").format(side=words.side_name(tables, contestant.side)))
            won.setCheckable(True)
            won.setChecked(battle.winner == contestant.side)
            self._winner.addButton(won, place)
            self._losses.append(
                losses := ForceCounters(tables, contestant.side, contestant.force, battle.corner(contestant.side).lost)
            )
            self._tallies.append(tally := label(role="strong"))
            losses.changed.connect(self._review)
            top = row(pieces.emblem(tables, contestant.side), label(contestant.title, "strong", wrap=True), won)
            top.setStretch(1, 1)
            card = frame(column(top, label(self._wording.casualties, "muted"), losses, None, tally, margin=10), "card")
            card.setAccessibleName(str(words.side_name(tables, contestant.side)))
            sides.addWidget(card, 1)
        is_exact = not self._wording.short_count
        names = {
            Ending.BROKE: _("The loser lost its stake, or all its units") if is_exact else _("The loser broke"),
            Ending.CONCEDED: _("The loser conceded"),
            Ending.DECIDED: _("The referee decided an unfinished battle"),
            Ending.NIGHTFALL: _("On points, or drawn: in a draw, the smaller share of losses wins"),
        }
        self._endings = {ending: names[ending] for ending in results.endings(tables, chair.viewer)}
        self._ending = combo(_("How it ended"), self._endings.values())
        self._ending.currentIndexChanged.connect(self._review)
        self._winner.idClicked.connect(self._review)
        self._verdict = column(spacing=4)
        verdict = frame(column(self._verdict, None, spacing=0))
        verdict.setMinimumHeight(5 * self.fontMetrics().lineSpacing())
        how = row(label(_("How it ended")), self._ending)
        how.setStretch(1, 1)
        self.body.addLayout(column(sides, how, verdict, spacing=10))
        self.setMinimumWidth(720)
        self._review()

    def _result(self) -> BattleResult:
        place = self._winner.checkedId()
        winner = self._chair.view.tables.side_ids[place] if place >= 0 else ""
        ending = list(self._endings)[self._ending.currentIndex()]
        return BattleResult(self._zone, winner, (self._losses[0].force, self._losses[1].force), ending)

    def _review(self) -> None:
        result, view = self._result(), self._chair.view
        text = (
            _("Lost {lost}; breaks at {stake}") if staking.are_open(view.tables) else _("Lost {lost}; staked {stake}")
        )
        corners = view.board.battle(self._zone).corners
        for corner, losses, tally in zip(corners, result.losses, self._tallies, strict=True):
            assert corner.stake is not None
            army = view.tables, corner.side, view.board.revealed(corner.army).force
            lost, limit = staking.counted(*army, losses), staking.breaks_at(*army, corner.stake) or corner.stake
            tally.setText(text.format(lost=words.stake(view.tables, lost), stake=words.stake(view.tables, limit)))
        verdict = self._chair.check(result) if result.winner else None
        show_verdict(self._verdict, verdict)
        if verdict is None:
            for line in (_("Count what each side lost, and say who won."), self._wording.recovery):
                self._verdict.addWidget(label(line, "muted", wrap=True))
        self.confirm_button.setEnabled(isinstance(verdict, Preview))

    def confirm(self) -> None:
        if self._chair.act(self._result()):
            self.accept()
