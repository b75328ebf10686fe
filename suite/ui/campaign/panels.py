"""The armies and the score, as one viewer knows them."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from suite.campaign import briefing, movement, raising, words
from suite.campaign.force import Force
from suite.campaign.state import Flag, View
from suite.drawing.score_chart import paint_score_chart
from suite.engine.text import _
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair
from suite.ui.parts import ShortLabel
from suite.ui.theme import theme
from suite.ui.widgets import button, column, empty, frame, label, row


class CardsPanel(QScrollArea):
    """It is filled only while it shows."""

    def __init__(self, chair: Chair) -> None:
        super().__init__()
        self._chair = chair
        self.setWidgetResizable(True)

    def refresh(self) -> None:
        if self.isVisible():
            cards = list(self._cards()) or [label(self._invitation(), "muted", True)]
            self.setWidget(frame(column(*cards, None, margin=8, spacing=6)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _cards(self) -> Iterator[QWidget]:
        raise NotImplementedError

    def _invitation(self) -> str:
        """For when there are no cards."""
        return ""


class BattlesPanel(CardsPanel):
    def _invitation(self) -> str:
        return _("Battles that were played here, or fought by the computer, can be watched again from this list.")

    def _cards(self) -> Iterator[QWidget]:
        for result, item_id in reversed(self._chair.fought_here()):
            lines = column(label(words.turn_name(result.turn), "muted"), label(result.text, wrap=True), spacing=0)
            line = row(lines, button(_("Watch"), partial(self._chair.desk.item_wanted.emit, item_id), "eye"), margin=8)
            line.setStretch(0, 1)
            yield frame(line, "card")


class ArmiesPanel(CardsPanel):
    def _invitation(self) -> str:
        return _("The flags go up when both sides have sealed their armies.")

    def _cards(self) -> Iterator[QWidget]:
        view = self._chair.view
        for side in sorted(view.tables.side_ids, key=lambda side: side != view.viewer):
            secrets = view.secrets_of(side)
            orders = {order.army: order.route for order in secrets.orders.orders} if secrets and secrets.orders else {}
            for place, levy in enumerate(secrets.levies.levies if secrets and secrets.levies else ()):
                flag = Flag("", side, raising.label(place), levy.name, view.tables.side(side).city)
                yield _army_card(view, flag, [str(words.numbers(view.tables, levy.force))], levy.force)
            for flag in view.board.flags_of(side):
                how, force = briefing.known_troops(view, flag)
                lines = [str(how)]
                if flag.id in orders:
                    lines.append(
                        _("Ordered {way}").format(way=movement.describe(view.tables, flag.zone, orders[flag.id]))
                    )
                yield _army_card(view, flag, lines, force)
        if view.board.fallen:
            yield label(
                _("Destroyed: {armies}").format(armies=", ".join(f.name for f in view.board.fallen)), "muted", True
            )


def _army_card(view: View, flag: Flag, lines: list[str], force: Force) -> QWidget:
    top = row(
        pieces.flag_picture(view.tables, flag),
        ShortLabel(flag.name, "strong"),
        label(briefing.whereabouts(view, flag), "muted"),
    )
    top.setStretch(1, 1)
    notes = (label(line, "muted", wrap=True) for line in lines)
    troops = [pieces.blocks(view.tables, flag.side, force)] if force.banners else []
    return frame(column(top, *notes, *troops, margin=8, spacing=2), "card")


class ScoreChart(QWidget):
    def __init__(self, chair: Chair) -> None:
        super().__init__()
        self._chair = chair
        self.setAccessibleName(_("Score chart"))

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect().adjusted(8, 12, -10, -8))
        room.setHeight(min(room.height(), room.width()))
        with QPainter(self) as painter:
            paint_score_chart(painter, room, self._chair.view, QColor(theme().text))


class Scoreboard(QFrame):
    """The turn, between the two sides' points and places on the track."""

    def __init__(self, chair: Chair) -> None:
        super().__init__()
        self._chair = chair
        self._line = row(margin=6)
        self._line.setContentsMargins(14, 6, 14, 2)
        self.setLayout(self._line)

    def refresh(self) -> None:
        view = self._chair.view
        first, second = map(partial(_side_score, view), view.tables.side_ids)
        empty(self._line)
        self._line.addLayout(row(first, None, label(briefing.moment(view), "heading"), None, second))


def _side_score(view: View, side: str) -> QWidget:
    tracks = view.board.tracks_of(side)
    name = _("{side}: {points}").format(side=words.side_name(view.tables, side), points=words.points(tracks.score))
    lines = column(label(name, "strong"), spacing=0)
    if view.tables.has_track:
        lines.addWidget(label(words.level(view.tables, tracks.naval), "muted"))
    return frame(row(pieces.emblem(view.tables, side, 34), lines))
