"""The referee's tools: reports for each side, corrections, and rewinding."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTabWidget,
    QWidget,
)

from suite.campaign import words
from suite.campaign.actions import ChangeArmy, ChangeTables, ChangeTracks, Edit
from suite.campaign.force import LEADER, Force
from suite.campaign.raising import MAX_FLAG_NAME
from suite.campaign.state import Phase
from suite.campaign.tables import Tables
from suite.engine.game import PUBLIC, REFEREE
from suite.engine.journal import Step
from suite.engine.text import _
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair
from suite.ui.campaign.hosted import OpenCampaign
from suite.ui.campaign.sharing import copy_report
from suite.ui.parts import two_ends
from suite.ui.widgets import Dialog, button, choice_list, column, combo, counter, empty, label, row

_MAX_REASON = 300
_MAX_OF_A_TROOP = 99
_MAX_SCORE = 99_999


class RefereeTools(QFrame):
    def __init__(self, chair: Chair) -> None:
        super().__init__()
        self._chair, self._campaign = chair, chair.as_referee()
        self._setup = button(_("Cards and values…"), self._edit_setup, "edit")
        self._army = button(_("Change an army…"), lambda: ArmyDialog(self, self._campaign).open(), "edit")
        changes = row(
            self._setup,
            self._army,
            button(_("Scores…"), lambda: TracksDialog(self, self._campaign).open(), "edit"),
            button(_("Rewind…"), lambda: RewindDialog(self, self._campaign).open(), "undo"),
            spacing=6,
        )
        copies = row(label(_("Copy the report for"), "muted"), spacing=6)
        tables = chair.view.tables
        for reader in (*tables.side_ids, PUBLIC):
            name = words.side_name(tables, reader)
            copies.addWidget(copy := button(name, partial(copy_report, chair.chair_of(reader))))
            copy.setAccessibleName(_("Copy the report for {reader}").format(reader=name))
        self.setLayout(two_ends(changes, copies))

    def refresh(self) -> None:
        is_raising = self._chair.view.board.phase is Phase.RAISING
        self._setup.setVisible(is_raising)
        self._army.setVisible(not is_raising)

    def _edit_setup(self) -> None:
        from suite.ui.campaign_editor.pages import SetupDialog  # most campaigns are played without it

        def keep(tables: Tables) -> None:
            if tables != self._chair.view.tables:
                self._campaign.run(lambda match: match.correct(ChangeTables(tables)))

        SetupDialog(self, self._chair.desk, self._chair.view.tables, keep, is_begun=True).open()


class _Correction(Dialog):
    def __init__(self, parent: QWidget, campaign: OpenCampaign, title: str, confirm: str, readers: str) -> None:
        super().__init__(parent, title, confirm)
        self.campaign, self.view = campaign, campaign.match.view(REFEREE)
        self.controls = column(spacing=10)
        self.reason = QLineEdit(placeholderText=readers, maxLength=_MAX_REASON)
        self.reason.setAccessibleName(_("Reason"))
        self.body.addLayout(self.controls, 1)
        self.body.addLayout(row(label(_("Reason")), self.reason))
        self.setMinimumWidth(520)

    def correct(self, edit: Edit) -> None:
        self.conclude(lambda: self.campaign.run(lambda match: match.correct(edit)))


class TracksDialog(_Correction):
    def __init__(self, parent: QWidget, campaign: OpenCampaign) -> None:
        is_naval = campaign.match.view(PUBLIC).tables.is_naval
        super().__init__(
            parent,
            campaign,
            _("Change scores and naval levels") if is_naval else _("Change the scores"),
            _("Make the change"),
            _("Both sides will read it"),
        )
        tables = self.view.tables
        self._scores, self._levels = [], []
        for tracks in self.view.board.tracks:
            name = words.side_name(tables, tracks.side)
            self._scores.append(counter(_("{side}'s score").format(side=name), tracks.score, 0, _MAX_SCORE))
            track = words.track_name(tables)
            title = _("{side}'s naval level") if is_naval else _("{track} for {side}")
            self._levels.append(counter(title.format(side=name, track=track), tracks.naval, 0, tables.top_naval_level))
            fields = [label(_("Score")), self._scores[-1]]
            fields += [label(track), self._levels[-1]] if tables.has_track else []
            self.controls.addLayout(row(pieces.emblem(tables, tracks.side), label(name, "strong"), None, *fields))

    def confirm(self) -> None:
        scores, levels = ((first.value(), second.value()) for first, second in (self._scores, self._levels))
        self.correct(ChangeTracks(scores, levels, self.reason.text()))


class ArmyDialog(_Correction):
    def __init__(self, parent: QWidget, campaign: OpenCampaign) -> None:
        super().__init__(
            parent, campaign, _("Change an army"), _("Make the change"), _("Only the army's owner will read it")
        )
        tables, board = self.view.tables, self.view.board
        self._flags = board.flags + board.fallen
        self._zones = ["", *(zone.id for zone in sorted(tables.map.zones, key=lambda zone: zone.name))]
        titles = [f"{words.side_name(tables, flag.side)} {flag.label}: {flag.name}" for flag in self._flags]
        self._army = combo(_("Army"), titles)
        self._name = QLineEdit(maxLength=MAX_FLAG_NAME)
        self._name.setAccessibleName(_("Name"))
        self._zone = combo(
            _("Zone"), [words.zone_name(tables, zone) if zone else _("Off the map") for zone in self._zones]
        )
        self._size = combo(_("Size"), [_(size.name) for size in tables.sizes])
        self._fortified, self._exhausted = QCheckBox(_("Fortified")), QCheckBox(_("Exhausted"))
        form = QFormLayout()
        for field in (self._army, self._name, self._zone, self._size):
            form.addRow(field.accessibleName(), field)
        form.addRow("", row(self._fortified, self._exhausted, None))
        self._troops = QGridLayout()
        self._troops.setVerticalSpacing(3)
        self.controls.addLayout(form)
        self.controls.addLayout(self._troops)
        self._army.currentIndexChanged.connect(self._show_army)
        self._zone.activated.connect(lambda: self._fortified.setChecked(False))  # SIC-14: it has left
        self._show_army()

    def _show_army(self) -> None:
        tables, flag = self.view.tables, self._flags[self._army.currentIndex()]
        army = self.view.army(flag.id)
        assert army is not None
        self._name.setText(flag.name)
        self._zone.setCurrentIndex(self._zones.index(flag.zone) if flag in self.view.board.flags else 0)
        self._size.setCurrentIndex(army.size)
        self._fortified.setChecked(flag.fortified)
        self._exhausted.setChecked(flag.exhausted)
        empty(self._troops)
        self._counts = {}
        lines = (len(troops := tables.troops_of(flag.side)) + 1) // 2
        for place, troop in enumerate(troops):
            name, most = (
                str(words.troop_name(tables, troop)),
                tables.max_leaders if troop == LEADER else _MAX_OF_A_TROOP,
            )
            self._counts[troop] = counter(name, army.force.count(troop), 0, most)
            line = row(pieces.block(tables, flag.side, troop), label(name), None, self._counts[troop])
            self._troops.addLayout(line, place % lines, place // lines)

    def confirm(self) -> None:
        self.correct(
            ChangeArmy(
                self._flags[self._army.currentIndex()].id,
                self._name.text(),
                self._zones[self._zone.currentIndex()],
                Force.of({troop: field.value() for troop, field in self._counts.items()}),
                self._size.currentIndex(),
                self._fortified.isChecked(),
                self._exhausted.isChecked(),
                self.reason.text(),
            )
        )


class RewindDialog(_Correction):
    def __init__(self, parent: QWidget, campaign: OpenCampaign) -> None:
        super().__init__(parent, campaign, _("Rewind the campaign"), _("Rewind"), _("Both sides will read it"))
        line = campaign.match.line()
        followed = {step.parent for step in campaign.match.steps} | {line[-1].number}
        abandoned = [step for step in campaign.match.steps if step.number not in followed]
        self.decisions = _steps(_("Decisions"), [(step, step.parent) for step in line[:0:-1]])
        if campaign.match.needed_roll:
            self.decisions.insertItem(0, waiting := QListWidgetItem(_("The decision that is waiting for dice")))
            waiting.setData(Qt.ItemDataRole.UserRole, line[-1].number)
        self.abandoned = _steps(_("Abandoned lines"), [(step, step.number) for step in abandoned[::-1]])
        self._tabs = QTabWidget()
        for steps, advice in (
            (
                self.decisions,
                _("Pick the decision to make again. All that followed, standing answers too, is kept aside."),
            ),
            (self.abandoned, _("Each line is named by its last decision. Pick one to go on from where it stopped.")),
        ):
            page = QWidget()
            page.setLayout(column(label(advice, "muted", wrap=True), steps, margin=4))
            self._tabs.addTab(page, steps.accessibleName())
        self.controls.addWidget(self._tabs)
        self.resize(680, 560)

    def confirm(self) -> None:
        if chosen := (self.decisions, self.abandoned)[self._tabs.currentIndex()].selectedItems():
            step = chosen[0].data(Qt.ItemDataRole.UserRole)
            self.conclude(lambda: self.campaign.run(lambda match: match.rewind(step, self.reason.text())))
        else:
            self.problem.setText(_("Pick a line of the list."))


def _steps(name: str, steps: list[tuple[Step, int | None]]) -> QListWidget:
    """Each step is listed with the number of the step to go to."""
    widget = choice_list(name)
    for step, target in steps:
        decision = step.events[0]
        QListWidgetItem(f"{words.turn_name(decision.turn)} · {decision.text}", widget).setData(
            Qt.ItemDataRole.UserRole, target
        )
    return widget
