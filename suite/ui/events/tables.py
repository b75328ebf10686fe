"""The Tables page: the grid, and beside it the table in hand."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QComboBox, QLineEdit, QMenu, QWidget

from suite.drawing.style import fit
from suite.drawing.terrain.table import paint_plain_table
from suite.engine.text import _, fold, tidy
from suite.events.entries import entry, with_defender
from suite.events.event import MAX_NOTE, MAX_ROUNDS, MAX_TABLES, Event, Place, Table
from suite.events.presets import with_generated_round, with_terrain_of_round_before
from suite.events.standing import Status, standing
from suite.terrain.files import parse_layout
from suite.terrain.layout import Layout
from suite.terrain.perspective import with_picture
from suite.ui.events.grid import TableGrid
from suite.ui.events.office import SIGNS, Office
from suite.ui.findings import FindingsList
from suite.ui.icons import Sign
from suite.ui.parts import DeskDialog, Picture, two_ends
from suite.ui.pickers import offer_tables
from suite.ui.terrain.generating import Sources
from suite.ui.terrain.photos import ask_for_photos, image_of
from suite.ui.waiting import wait_for
from suite.ui.widgets import button, column, combo, counter, frame, label, row, scrolling

_PICTURE = 200


def refill(box: QComboBox, entries: dict[str, str], chosen: str) -> None:
    """`entries` are what each stands for, and its words."""
    if [box.itemText(at) for at in range(box.count())] != list(entries.values()):
        box.clear()
        for value, text in entries.items():
            box.addItem(text, value)
    box.setCurrentIndex(list(entries).index(chosen))


class Ruling(QWidget):
    """Who defends the table in hand, and the umpire's word on it. `lay_out` is `row` or `column`."""

    def __init__(self, office: Office, lay_out: Callable[..., QBoxLayout]) -> None:
        super().__init__()
        self._office = office
        self._defender = combo(_("Defender"), ())
        self._defender.setMinimumWidth(220)
        self._defender.activated.connect(self._name_defender)
        self._note = QLineEdit(maxLength=MAX_NOTE, placeholderText=_("The umpire's note"))
        self._note.setAccessibleName(_("The umpire's note"))
        self._note.textEdited.connect(self._keep_note)
        self._accept = button("", self._accept_or_not, "scales")
        self.setLayout(lay_out(self._defender, self._note, self._accept, spacing=6))

    def refresh(self) -> None:
        event = self._office.document
        table, names = event.table(self._office.place), {"": _("No defender named")}
        for player in sorted(event.players, key=lambda player: fold(player.name)):
            ground = event.rules.topographies.get(entry(event, player).topography)
            names[player.name] = f"{player.name} ({ground.label})" if ground else player.name
        refill(
            self._defender,
            {table.defender: table.defender} | names if table.defender not in names else names,
            table.defender,
        )
        if tidy(self._note.text()) != table.note:
            self._note.setText(table.note)
        self._accept.setText(_("Withdraw acceptance") if table.is_accepted else _("Accept as it is"))

    def _name_defender(self) -> None:
        office, name = self._office, self._defender.currentData()
        office.amend(lambda event: with_defender(event, office.place, name), _("Name the defender"))
        if (player := office.document.player(name)) and not entry(office.document, player).topography:
            office.desk.refuse(
                _("The army of {name} has no topography. Choose the table's yourself.").format(name=name)
            )

    def _keep_note(self) -> None:
        place, note = self._office.place, tidy(self._note.text())
        table = replace(self._office.document.table(place), note=note)
        self._office.amend(lambda event: event.with_table(place, table), _("Write a note"), ("note", place))

    def _accept_or_not(self) -> None:
        office = self._office
        if (table := office.document.table(office.place)).is_accepted:
            withdrawn = replace(table, is_accepted=False)
            office.amend(lambda event: event.with_table(office.place, withdrawn), _("Withdraw acceptance"))
        elif office.amend(lambda event: event.accepting(office.place, table.note), _("Accept a table")):
            office.desk.message.emit(None)
        else:
            self._note.setFocus()


class TablesPage(QWidget):
    def __init__(self, office: Office) -> None:
        super().__init__()
        self._office, self.grid = office, TableGrid(office)
        self._tables, self._rounds = (
            counter(_("Number of tables"), 1, 1, MAX_TABLES),
            counter(_("Number of rounds"), 1, 1, MAX_ROUNDS),
        )
        for count in (self._tables, self._rounds):
            count.setKeyboardTracking(False)
            count.valueChanged.connect(self._resize)
        photos = button(_("Add photos…"), lambda: office.bring_in(ask_for_photos(self, office.desk)), "camera")
        self._totals = {status: label() for status in Status}
        counts = row(label(_("Tables")), self._tables, label(_("Rounds")), self._rounds, photos)
        totals = (row(Sign(*SIGNS[status], 16), total, spacing=3) for status, total in self._totals.items())
        top = two_ends(counts, row(*totals, spacing=12), gap=10)
        advice = label(
            _("Dropped photos queue from the chosen table down. “r2 t7.jpg” goes to round 2, table 7."),
            "muted",
            wrap=True,
        )
        side = scrolling(self._side())
        side.setFixedWidth(320)
        middle = column(top, self.grid, row(advice, margin=8), spacing=0)
        middle.setStretch(1, 1)
        self.setLayout(row(middle, side, spacing=0))

    def _side(self) -> QWidget:
        office = self._office
        self._title, self._why, self._sign = label(role="heading"), label(role="strong", wrap=True), Sign("good")
        self._picture, self._findings = Picture(_PICTURE, _PICTURE, self._paint), FindingsList("")
        self._ruling = Ruling(office, column)
        self._topography = combo(_("Topography"), ())
        self._topography.activated.connect(self._choose_topography)
        self._kind = combo(_("Terrain of this round"), (_("Laid by the defender"), _("Preset")))
        self._kind.activated.connect(self._choose_kind)
        self._round = label(role="section")
        self._generate = button(_("Generate…"), lambda: PresetDialog(office).open(), "dice")
        self._repeat = button(_("As last round"), self._repeat_round, "copy")
        more = button(_("More"), icon="more")
        more.setMenu(menu := QMenu(more))
        menu.aboutToShow.connect(partial(self._fill_menu, menu))
        opener = button(_("Open the table"), lambda: office.go_to(office.place, on_bench=True), role="primary")
        why = row(self._sign, self._why)
        why.setStretch(1, 1)
        about_round = frame(
            column(self._round, self._kind, row(self._generate, self._repeat), margin=8, spacing=5), "card"
        )
        parts = self._title, row(None, self._picture, None), why, row(opener, more), self._topography, self._ruling
        return frame(column(*parts, self._findings, None, about_round, margin=10, spacing=6))

    def refresh(self) -> None:
        event, place = self._office.document, self._office.place
        table, is_preset = event.table(place), event.rounds[place.round].is_preset
        for count, value in ((self._tables, event.table_count), (self._rounds, len(event.rounds))):
            with QSignalBlocker(count):
                count.setValue(value)
        totals, stands = Counter(standing(each).status for _place, each in event.tables()), standing(table)
        for status, total in self._totals.items():
            total.setText(_("{status}: {count}").format(status=status.label, count=totals[status]))
        self._title.setText(place.label)
        self._sign.show_icon(*SIGNS[stands.status])
        self._why.setText(stands.why)
        self._findings.show_findings(stands.findings)
        self._findings.setVisible(bool(stands.findings))
        refill(
            self._topography, {id: each.label for id, each in event.rules.topographies.items()}, table.layout.topography
        )
        self._round.setText(_("Terrain in round {number}").format(number=place.round + 1))
        self._kind.setCurrentIndex(int(is_preset))
        self._generate.setVisible(is_preset)
        self._repeat.setVisible(is_preset and place.round > 0)
        self._picture.update()
        self._ruling.refresh()
        self.grid.refresh()

    def _paint(self, painter: QPainter, room: QRectF) -> None:
        table = self._office.document.table(self._office.place)
        if table.has_photo_waiting and (image := image_of(self._office.desk.library, table.layout.photo)):
            fit(painter, QRectF(image.rect()), room)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(0, 0, image)
        else:
            paint_plain_table(painter, room, table.layout)

    def _resize(self) -> None:
        rounds, tables = self._rounds.value(), self._tables.value()
        self._office.amend(lambda event: event.resized(rounds, tables), _("Change the number of tables"), "size")

    def _lay(self, layout: Layout, what: str) -> None:
        self._office.amend(lambda event: event.with_layout(self._office.place, layout), what)

    def _choose_topography(self) -> None:
        layout = self._office.document.table(self._office.place).layout
        self._lay(replace(layout, topography=self._topography.currentData()), _("Change the topography"))

    def _choose_kind(self, index: int) -> None:
        number = self._office.place.round
        changed = replace(self._office.document.rounds[number], is_preset=bool(index))
        self._office.amend(lambda event: event.with_round(number, changed), _("Change the round"))

    def _repeat_round(self) -> None:
        self._office.amend(
            lambda event: with_terrain_of_round_before(event, self._office.place.round), _("Copy a round")
        )

    def _fill_menu(self, menu: QMenu) -> None:
        office = self._office
        event, place = office.document, office.place
        menu.clear()
        offer_tables(menu.addMenu(_("Use a table from the library")), office.desk, self._use)
        swaps = menu.addMenu(_("Swap its waiting photo with"))
        swaps.setEnabled(event.table(place).has_photo_waiting)
        for other, table in event.tables():
            if other.round == place.round and other != place and (table.has_photo_waiting or not table.layout.photo):
                swaps.addAction(other.label, partial(self._swap_photos, other))
        clear = partial(office.amend, lambda event: event.with_table(place, Table(event.blank)), _("Clear a table"))
        menu.addAction(_("Clear the table"), lambda: clear())

    def _use(self, item_id: int) -> None:
        self._lay(parse_layout(self._office.desk.library.body(item_id)), _("Lay a table"))

    def _swap_photos(self, other: Place) -> None:
        def swapped(event: Event) -> Event:
            first, second = (event.table(place).layout for place in (self._office.place, other))
            for place, own, given in ((self._office.place, first, second.photo), (other, second, first.photo)):
                event = event.with_layout(place, with_picture(own, given.picture if given else None))
            return event

        self._office.amend(swapped, _("Swap photos"))


class PresetDialog(DeskDialog):
    def __init__(self, office: Office) -> None:
        super().__init__(office.desk, _("Generate round {number}").format(number=office.place.round + 1), _("Generate"))
        self._office, self._sources = office, Sources(office.desk, office.document.blank)
        about = _(
            "Each empty table of the round gets legal terrain. A piece of the club's is used on one table at a time."
        )
        self.body.addLayout(column(label(about, wrap=True), self._sources))

    def confirm(self) -> None:
        self._sources.seed.interpretText()
        office, seed, collection = self._office, self._sources.seed.value(), self._sources.collection

        def keep(result: tuple[Event, str]) -> None:
            office.amend(lambda _event: result[0], _("Generate a round"))
            if result[1]:
                office.desk.refuse(result[1])

        self.accept()
        job = partial(with_generated_round, office.document, office.place.round, seed, collection)
        wait_for(office.desk, _("Generating tables"), job, keep)
