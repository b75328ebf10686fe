"""The Events workspace: an event's tables, players and rules, and a bench for the table in hand."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QStackedWidget, QTabWidget, QWidget

from suite.catalogue import ARMY_RULES
from suite.drawing.terrain.table import paint_sketch
from suite.engine.documents import reading
from suite.engine.errors import CastrumError
from suite.engine.text import _, length, listed, ngettext
from suite.events.event import MAX_RULINGS, Event, Place, event_text, parse_event
from suite.events.intake import Intake, files_in, from_files, from_rows, places_for
from suite.events.standing import Status, standing
from suite.reports.event import tables_csv
from suite.store.library import Filed, Library
from suite.terrain.demands import amendments
from suite.terrain.layout import Layout, Point
from suite.terrain.perspective import with_picture
from suite.terrain.ruleset import DBA, DBA_RULESETS, Ruleset, ruleset
from suite.ui.desk import Desk, Export
from suite.ui.document_workspace import DocumentWorkspace
from suite.ui.events.office import SIGNS
from suite.ui.events.players import PlayersPage, enter
from suite.ui.events.printing import PackDialog
from suite.ui.events.tables import Ruling, TablesPage
from suite.ui.icons import Sign
from suite.ui.shelves import EVENTS
from suite.ui.terrain.bench import Bench
from suite.ui.terrain.photos import is_photo, take_in_photos
from suite.ui.terrain.rules_dialog import RulesDialog
from suite.ui.waiting import wait_for
from suite.ui.widgets import button, column, frame, label, row

_USUAL_ROUNDS, _USUAL_TABLES = 3, 8


class EventsWorkspace(DocumentWorkspace[Event]):
    shelf = EVENTS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.place, self._is_on_bench = Place(0, 0), False
        self.bench = Bench(self, self._keep_layout, self._choose_rules)
        self.tables, self._players = TablesPage(self), PlayersPage(self)
        self._tabs = QTabWidget()
        for page, title in (
            (self.tables, _("Tables")),
            (self._players, _("Players")),
            (self._rules_page(), _("Rules")),
        ):
            self._tabs.addTab(page, title)
        self._body = QStackedWidget()
        self._body.addWidget(self._tabs)
        self._body.addWidget(self._bench_page())
        self.tools.addWidget(self.bench.tools)
        self.set_body(self._body)

    def _rules_page(self) -> QWidget:
        self._rules_name, self._changes = label(role="heading"), label(wrap=True)
        self._rulings = QPlainTextEdit(
            placeholderText=_("Whatever the players should know: it is printed in the pack.")
        )
        self._rulings.setAccessibleName(_("The umpire's rulings"))
        self._rulings.setTabChangesFocus(True)
        self._rulings.textChanged.connect(self._keep_rulings)
        top = row(self._rules_name, button(_("Change the rules…"), self._choose_rules, "edit"), None)
        return frame(column(top, self._changes, label(_("The umpire's rulings"), "section"), self._rulings, margin=16))

    def _bench_page(self) -> QWidget:
        self._title, self._sign, self._ruling = label(role="heading"), Sign("good", size=22), Ruling(self, row)
        self._next = button("", self._next_photo, "camera")
        back = button(_("All tables"), lambda: self.go_to(self.place), "back")
        bar = row(back, self._sign, self._title, self._ruling, self._next, margin=6, spacing=10)
        bar.setStretch(3, 1)
        page = column(frame(bar, "bar"), self.bench, spacing=0)
        page.setStretch(1, 1)
        return frame(page)

    # For its pages

    def amend(self, change: Callable[[Event], Event], what: str, gesture: object = None) -> bool:
        if not (is_done := self.desk.attempt(lambda: self.edit(change(self.document), what, gesture))):
            self.show_document(self.document)
        return is_done

    def go_to(self, place: Place, on_bench: bool = False) -> None:
        self.place, self._is_on_bench = place, on_bench
        self.show_document(self.document)
        if on_bench:
            self.bench.start_afresh()
        (self.bench if on_bench else self.tables.grid).setFocus()

    def _keep_layout(self, layout: Layout, what: str, gesture: object) -> None:
        self.amend(lambda event: event.with_layout(self.place, layout), what, gesture and (self.place, gesture))

    def _choose_rules(self) -> None:
        def choose(rules: Ruleset, board: Point) -> None:
            self.amend(lambda event: event.with_rules(rules, board), _("Change the rules"))

        present = self.document.rules, self.document.blank.board
        RulesDialog(self, (_("Rules of this event"), _("Apply")), present, choose, DBA_RULESETS).open()

    def _keep_rulings(self) -> None:
        def written(event: Event) -> Event:
            if len(text := self._rulings.toPlainText()) > MAX_RULINGS:
                raise CastrumError(_("The rulings may be at most {count} letters long.").format(count=MAX_RULINGS))
            return replace(event, rulings=text)

        self.amend(written, _("Write the rulings"), "rulings")

    def _waiting(self) -> list[Place]:
        """The other tables whose photos are to be traced, from this one on."""
        places = [place for place, table in self.document.tables() if table.has_photo_waiting and place != self.place]
        return sorted(places, key=lambda place: place < self.place)

    def _next_photo(self) -> None:
        self.go_to(self._waiting()[0], on_bench=True)

    # Files

    def take_files(self, paths: list[Path]) -> list[Path]:
        return paths if self.item_id is None else self.bring_in(paths)

    def bring_in(self, paths: list[Path]) -> list[Path]:
        """Returns the files that are nothing to an event."""
        files: list[Path] = []
        if not self.desk.attempt(lambda: files.extend(files_in(paths))):
            return []
        photos = list(filter(is_photo, files))
        armies, sheets = ([f for f in files if f.suffix.lower() in kinds] for kinds in ((".toml",), (".csv", ".tsv")))
        for sheet in (sheet for sheet in sheets if sheet in paths):
            self.desk.attempt(partial(self._enter_sheet, sheet))

        def entered(intake: Intake) -> None:
            self._tabs.setCurrentWidget(self._players)
            enter(self, intake, are_lists_only=not intake.players)

        # A folder of rosters may well have pictures of the armies in it, which are not of tables.
        if armies:
            wait_for(self.desk, _("Reading rosters"), partial(from_files, armies, ARMY_RULES), entered)
            photos = []
        elif self._is_on_bench and len(photos) == 1:
            self.bench.take_photo(photos)
        elif photos:
            take_in_photos(self.desk, photos, partial(self._queue, photos))
        elif any(path.is_dir() for path in paths):
            self.desk.refuse(_("That folder has no roster files (.toml) and no photos."))
        return [path for path in paths if not path.is_dir() and path not in (*photos, *armies, *sheets)]

    def _enter_sheet(self, path: Path) -> None:
        self._tabs.setCurrentWidget(self._players)
        with reading(path) as text:
            enter(self, from_rows(text, is_pasted=False))

    def _queue(self, photos: list[Path], pictures: dict[Path, str]) -> None:
        """A photo that could not be read keeps its place in the queue, or all after it would be at the wrong tables."""
        places = {
            path: place for path, place in places_for(photos, self.document, self.place).items() if path in pictures
        }

        def queued(event: Event) -> Event:
            for path, place in places.items():
                event = event.with_layout(place, with_picture(event.table(place).layout, pictures[path]))
            return event

        self._tabs.setCurrentWidget(self.tables)
        if not self.amend(queued, _("Add photos")):
            return
        if left := [path.name for path in pictures if path not in places]:
            words = _(
                "No table without a photo was found for {files}. To replace a photo, open its table and drop it there."
            )
            self.desk.refuse(words.format(files=listed(left)))
        else:
            words = ngettext("{n} photo is waiting.", "{n} photos are waiting.", len(places)).format(n=len(places))
            self.desk.tell(words, (_("Start"), partial(self.go_to, min(places.values()), True)))

    # The document

    def show_document(self, document: Event) -> None:
        self.place = Place(
            min(self.place.round, len(document.rounds) - 1), min(self.place.table, document.table_count - 1)
        )
        self._body.setCurrentIndex(int(self._is_on_bench))
        self.bench.tools.setVisible(self._is_on_bench)
        if self._is_on_bench:
            table, waiting = document.table(self.place), len(self._waiting())
            self._title.setText(self.place.label)
            self._sign.show_icon(*SIGNS[standing(table).status])
            self._next.setText(_("Next photo ({count})").format(count=waiting))
            self._next.setVisible(waiting > 0)
            self._ruling.refresh()
            self.bench.load(table.layout)
            return
        self.tables.refresh()
        self._players.refresh()
        rules, (width, depth) = document.rules, document.blank.board
        size = _("Tables are {width} by {depth}.").format(width=length(width), depth=length(depth))
        self._rules_name.setText(rules.label)
        self._changes.setText("\n".join((_(rules.note), size, *amendments(rules))))
        if self._rulings.toPlainText() != document.rulings:
            with QSignalBlocker(self._rulings):
                self._rulings.setPlainText(document.rulings)

    def open_item(self, item_id: int) -> None:
        if item_id != self.item_id:
            self.place, self._is_on_bench = Place(0, 0), False
            self._tabs.setCurrentIndex(0)
        super().open_item(item_id)

    def create_item(self) -> None:
        def begin(rules: Ruleset, board: Point) -> None:
            self.add(Event(_("New event"), rules.empty_table("", board)).resized(_USUAL_ROUNDS, _USUAL_TABLES))

        usual = ruleset(DBA)
        RulesDialog(
            self, (_("New event"), _("Create")), (usual, usual.empty_table("").board), begin, DBA_RULESETS
        ).open()

    def renamed(self, document: Event, name: str) -> Event:
        return replace(document, name=name)

    @classmethod
    def filed(cls, document: Event) -> Filed:
        totals = Counter(standing(table).status for _place, table in document.tables())
        words = _("{passed} of {count} tables passed · {rules}")
        passed = totals[Status.LEGAL] + totals[Status.ACCEPTED]
        summary = words.format(passed=passed, count=totals.total(), rules=document.rules.label)
        return Filed(document.name, summary, event_text(document))

    @classmethod
    def parse(cls, body: str) -> Event:
        return parse_event(body)

    @classmethod
    def paint_thumbnail(cls, painter: QPainter, rect: QRectF, library: Library, item_id: int) -> None:
        side = (rect.height() - 18) / 2
        for at, (_place, table) in zip(range(6), cls.parse(library.body(item_id)).tables(), strict=False):
            left = rect.center().x() + (at % 3 - 1.5) * (side + 6) + 3
            paint_sketch(painter, QRectF(left, rect.top() + 6 + at // 3 * (side + 6), side, side), table.layout)

    def exports(self) -> Sequence[Export]:
        return (Export(_("Tables as a spreadsheet (CSV)"), ".csv", partial(tables_csv, self.document)),)

    def fill_export_menu(self, menu: QMenu) -> None:
        super().fill_export_menu(menu)
        menu.addAction(_("The umpire's pack…"), self.print_item)

    def print_item(self) -> None:
        self._finish_naming()
        PackDialog(self.desk, self.document).open()
