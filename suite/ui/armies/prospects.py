"""What can I field? The lists that the player's miniatures can play, and the near misses."""

from bisect import bisect
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QListWidgetItem, QProgressBar

from suite.armies import wording
from suite.armies.collection import Bases, Collection
from suite.armies.completion import complete
from suite.armies.prospects import Prospect, prospect
from suite.armies.roster import Roster
from suite.engine.errors import CastrumError
from suite.engine.text import _, listed
from suite.ui.armies.keeping import add_roster, house_lists, load_collection, own_lists
from suite.ui.armies.miniatures import Miniatures
from suite.ui.desk import Desk
from suite.ui.icons import icon
from suite.ui.parts import DeskDialog
from suite.ui.widgets import button, choice_list, label


def _rank(found: Prospect) -> tuple[float, ...]:
    return -found.points / found.army_list.rules.usual_points, sum(found.lacking.values())


def _words(found: Prospect) -> str:
    rules, word, verdict = found.army_list.rules, found.army_list.word, []
    if found.points:
        words = _("You can field it.") if rules.notation else _("You can field it at up to {points}.")
        verdict.append(words.format(points=wording.points(found.points)))
    if found.lacking:
        wanted = (
            _("{bases} of {troop}").format(bases=wording.bases(n), troop=word(name))
            for name, n in found.lacking.items()
        )
        words = _("You lack {bases}.") if rules.notation else _("For {points} you lack {bases}.")
        verdict.append(words.format(points=wording.points(rules.usual_points), bases=listed(wanted)))
    whose = _("house list") if found.army_list.id in house_lists() else _("your list")
    return f"{found.army_list.title} · {rules.name} · {whose}\n{' '.join(verdict)}"


class Prospects(DeskDialog):
    """The lists are tried on another thread, and closing the dialog stops that."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("What can I field?"), _("Raise this army"))
        self._collection = load_collection(desk.library)
        self._found: list[Prospect] = []
        self.rows, self._hint = choice_list(_("Lists")), label(role="muted", wrap=True)
        self.rows.setWordWrap(True)
        self.rows.itemDoubleClicked.connect(self.confirm)
        lists = [*house_lists().values(), *own_lists(desk.library).values()]
        self.progress = QProgressBar(maximum=len(lists), textVisible=False)
        self.progress.setFixedHeight(8)
        for widget in (self._hint, self.rows, self.progress):
            self.body.addWidget(widget)
        self._miniatures = button(_("My miniatures…"), self._open_miniatures, "miniatures")
        self.buttons.insertWidget(0, self._miniatures)
        self.buttons.setStretch(1, 1)
        self.resize(760, 600)
        self._worker = ThreadPoolExecutor(1)
        self._waiting = [self._worker.submit(prospect, each, self._collection) for each in lists]
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._gather)
        self._timer.start()
        self._gather()

    def _gather(self) -> None:
        while self._waiting and self._waiting[0].done():
            try:
                if found := self._waiting.pop(0).result():
                    self._list(found)
            except CastrumError as error:
                self.problem.setText(str(error))
        self.progress.setValue(self.progress.maximum() - len(self._waiting))
        self.confirm_button.setEnabled(bool(self._found))
        if self._found or self._waiting:
            self._hint.setText(_("An army counts if it is legal and spends at least nine tenths of the points."))
        else:
            self._hint.setText(_("No list is within reach. Record your bases, and what they may stand in for, first."))
        if not self._waiting:
            self._timer.stop()
            self.progress.hide()
            if not self._found:
                self._lead_to_miniatures()

    def _lead_to_miniatures(self) -> None:
        self.rows.hide()
        self.confirm_button.hide()
        self._miniatures.setFocus()
        self.layout().activate()  # type: ignore[union-attr]
        self.resize(520, self.heightForWidth(520))

    def _list(self, found: Prospect) -> None:
        at, is_on_top = bisect(self._found, _rank(found), key=_rank), self.rows.currentRow() <= 0
        self._found.insert(at, found)
        sign = "good" if found.points else "warning"
        self.rows.insertItem(at, QListWidgetItem(icon(sign, sign), _words(found)))
        if is_on_top:
            self.rows.setCurrentRow(0)

    def _open_miniatures(self) -> None:
        self.reject()
        dialog, desk = Miniatures(self.desk), self.desk
        dialog.finished.connect(lambda: Prospects(desk).open())
        dialog.open()

    def confirm(self) -> None:
        """A near miss is raised as if the lacking bases were bought, and the builder marks them."""
        found = self._found[self.rows.currentRow()]
        army_list, collection = found.army_list, self._collection
        if not found.points:
            bought = (Bases(name, n, ((army_list.rules.game, name),)) for name, n in found.lacking.items())
            collection = Collection((*collection.sets, *bought))
        roster = Roster(army_list.title, army_list, found.points or army_list.rules.usual_points)
        self.conclude(lambda: add_roster(self.desk, complete(roster, collection)))

    def done(self, result: int) -> None:
        self._timer.stop()
        self._worker.shutdown(wait=False, cancel_futures=True)
        super().done(result)
