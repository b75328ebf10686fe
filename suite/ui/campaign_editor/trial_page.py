"""The test run: computer players play the campaign many times, and it says how the sides fared."""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from suite.campaign.design.addresses import Address
from suite.campaign.design.checks import require_playable
from suite.campaign.design.trial import FAIR, Trial, trial
from suite.campaign.shipped import SICILY
from suite.campaign.tables import Tables
from suite.catalogue import GAMES
from suite.engine.text import _, ngettext, number
from suite.players.series import CORES
from suite.ui.armies.forecast import paint_score
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.form import labelled, panel
from suite.ui.findings import Remark
from suite.ui.parts import Picture
from suite.ui.waiting import wait_for
from suite.ui.widgets import button, column, combo, empty, label, row

RUNS = (4, 20, 50, 100, 200, 500)
_PLAYERS = ("novice", "veteran")


class TrialPage(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._tried: Tables | None = None
        self._player = combo(
            _("Both sides played by"), [_("The novice"), _("The veteran, who takes ten times as long")]
        )
        self._runs = combo(_("Campaigns"), RUNS, 1)
        self._stale = Remark("warning", _("The design has changed since this run."))
        self._result = column(spacing=10)
        about = _(
            "Computer players raise the armies, march and fight every battle by the full rules, which takes some "
            "seconds for each campaign. The result reflects computer play: people may do much better or worse."
        )
        start = button(_("Run the test"), lambda: editor.desk.attempt(self._run), "dice", "primary")
        card = panel(_("Test run"), label(about, "muted", True), labelled(self._player, self._runs), row(start, None))
        self.setLayout(column(card, self._stale, self._result, None, margin=12, spacing=14))
        self.setMaximumWidth(720)

    def refresh(self) -> None:
        self._stale.setVisible(self._tried not in (None, self._editor.tables))

    def point_at(self, address: Address) -> None:
        self._player.setFocus()

    def start_afresh(self) -> None:
        self._tried = None
        empty(self._result)

    def _run(self) -> None:
        tables, window = self._editor.tables, self.window()
        require_playable(tables)
        player, runs = _PLAYERS[self._player.currentIndex()], RUNS[self._runs.currentIndex()]
        # Never one core alone: only a process can be stopped in the middle of a campaign.
        job = partial(trial, GAMES[SICILY], tables, player, runs, max(CORES, 2))
        over = window if isinstance(window, QDialog) else None
        wait_for(self._editor.desk, _("Playing the campaigns…"), job, partial(self._show, tables), over)

    def _show(self, tables: Tables, result: Trial) -> None:
        self.start_afresh()
        self._tried, score, (low, high) = tables, result.score, result.margin
        first, second = (_(side.name) for side in tables.sides)
        figures = {"share": score.share, "low": low, "high": high, "least": FAIR[0], "most": FAIR[1]}
        names = {key: round(100 * each) for key, each in figures.items()} | {"first": first, "second": second}
        names |= vars(score) | {"turns": number(result.turns, 1)}
        names |= dict(zip(("own", "other"), (number(each, 1) for each in result.points), strict=True))
        sign, verdict = {
            True: ("good", _("Balanced: the whole interval lies between {least} and {most} %.")),
            False: ("warning", _("Not balanced: the whole interval lies outside {least} to {most} %.")),
            None: ("warning", _("Too few campaigns to say whether it lies between {least} and {most} %.")),
        }[result.is_fair]
        early = ngettext(
            "{count} campaign ended with a fallen city or a side without armies.",
            "{count} campaigns ended with a fallen city or a side without armies.",
            result.ended_early,
        )
        lines = (
            _("Wins: {first} {won}, {second} {lost}. Draws, which count as half: {drawn}."),
            _("Over very many campaigns, {first} would win {low} to {high} % (a 95 % interval)."),
            _("On average, turns played: {turns}; points: {first} {own}, {second} {other}."),
        )
        for each in (
            label(_("{first} wins {share} %").format(**names), "heading", True),
            Picture(660, 34, partial(paint_score, score, result.margin)),
            Remark(sign, verdict.format(**names)),
            *(label(line.format(**names), wrap=True) for line in lines),
            label(early.format(count=result.ended_early), wrap=True),
        ):
            self._result.addWidget(each)
        self.refresh()
