"""Beginning a campaign: one that comes with Castrum, or one of the user's designs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from suite.campaign.design.checks import require_playable
from suite.campaign.design.reading import parse_design
from suite.campaign.games import game_of
from suite.campaign.shipped import shipped_campaigns, shipped_tables
from suite.campaign.tables import Tables
from suite.drawing.campaign_start import paint_start
from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.errors import CastrumError
from suite.engine.memos import remembered
from suite.engine.text import _, ngettext, tidy
from suite.ui.computer.controls import computers_of, player_combo
from suite.ui.desk import Desk
from suite.ui.findings import rule_link
from suite.ui.parts import Picture
from suite.ui.shelves import DESIGNS
from suite.ui.widgets import Dialog, button, choice_list, column, combo, label, row

Start = Callable[[str, Tables, bool, dict[str, str]], None]


class NewCampaignDialog(Dialog):
    """Calls `start` with the name, the tables, whether the players type their own dice, and the computer's sides."""

    def __init__(self, parent: QWidget, desk: Desk, start: Start, design_id: int | None = None) -> None:
        super().__init__(parent, _("New campaign"), _("Begin"))
        self._desk, self._start = desk, start
        self._shipped, self._designs = list(shipped_campaigns()), desk.library.items(DESIGNS.kind)
        self._tables = shipped_tables(self._shipped[0])
        names = [*(_(shipped_tables(each).name) for each in self._shipped), *(item.name for item in self._designs)]
        self._choice, self._picture = choice_list(_("Campaign"), names), Picture(330, 222, self._paint_map)
        self._choice.setFixedWidth(330)
        self._about = label(role="muted", wrap=True)
        self.body.addLayout(
            row(column(self._choice, self._picture), column(self._about, self._form(), None), spacing=16)
        )
        self._choice.currentRowChanged.connect(self._choose)
        ids = [item.id for item in self._designs]
        self._choice.setCurrentRow(len(self._shipped) + ids.index(design_id) if design_id in ids else 0)
        self._name.setFocus()
        self._name.selectAll()
        self.resize(940, 500)

    def _form(self) -> QFormLayout:
        self._name = QLineEdit(maxLength=MAX_NAME_LENGTH)
        self._name.setAccessibleName(_("Name"))
        self._dice = combo(_("Dice"), [_("Castrum rolls them"), _("We roll our own and type them in")])
        self._swaps = QCheckBox(_("Enemies that swap zones meet, and do not pass each other"))
        self._players = [(label(), player_combo("")) for _side in self._tables.sides]
        self._editing = button(_("Cards and values…"), self._edit_setup, "edit")
        form = QFormLayout()
        form.addRow(_("Name"), self._name)
        for name, field in self._players:
            form.addRow(name, field)
        form.addRow(_("Dice"), self._dice)
        form.addRow(_("Option"), row(self._swaps, rule_link("SIC-10"), None))
        form.addRow(_("House values"), row(self._editing, None))
        return form

    def _choose(self, place: int) -> None:
        is_read = False
        try:
            if place < len(self._shipped):
                tables = shipped_tables(self._shipped[place])
            else:
                tables = parse_design(self._desk.library.body(self._designs[place - len(self._shipped)].id))
        except CastrumError as error:
            self.problem.setText(str(error))
        else:
            is_read = True
            self._show(tables)
            if not self._name.isModified():
                self._name.setText(_(tables.name))
        for each in (self._editing, self.confirm_button):
            each.setEnabled(is_read)

    def _show(self, tables: Tables) -> None:
        self._tables = tables
        how = ngettext(
            "Each side raises its armies in secret, then marches for {turns} turn. Battles are fought with {game}, "
            "whether here, on your own table, or by the computer.",
            "Each side raises its armies in secret, then marches for {turns} turns. Battles are fought with {game}, "
            "whether here, on your own table, or by the computer.",
            tables.turns,
        ).format(turns=tables.turns, game=_(game_of(tables).name))
        self._about.setText("\n\n".join(filter(None, (_(tables.about), how))))
        for (name, field), side in zip(self._players, tables.sides, strict=True):
            name.setText(_(side.name))
            field.setAccessibleName(_(side.name))
        self._swaps.setChecked(tables.swaps_meet)
        self._picture.update()
        try:
            require_playable(tables)
        except CastrumError as error:
            self.problem.setText(_("This design cannot be played yet. {why}").format(why=error))
        else:
            self.problem.clear()

    def _paint_map(self, painter: QPainter, rect: QRectF) -> None:
        painter.drawImage(rect, _preview(self._tables, rect.size().toSize() * self.devicePixelRatio()))

    def _as_chosen(self) -> Tables:
        return replace(self._tables, swaps_meet=self._swaps.isChecked())

    def _edit_setup(self) -> None:
        from suite.ui.campaign_editor.pages import SetupDialog  # most campaigns begin without it

        SetupDialog(self, self._desk, self._as_chosen(), self._show).open()

    def confirm(self) -> None:
        tables, typed_dice = self._as_chosen(), self._dice.currentIndex() == 1
        players = {side: field for side, (_name, field) in zip(tables.side_ids, self._players, strict=True)}
        name = tidy(self._name.text()) or _(tables.name)
        self.conclude(partial(self._start, name, tables, typed_dice, computers_of(players)))


@remembered(4)
def _preview(tables: Tables, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_start(painter, QRectF(image.rect()), tables)
    return image
