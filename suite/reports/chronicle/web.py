"""The chronicle as one web page. Its pictures are inside it, and it runs no script."""

from base64 import b64encode
from functools import partial

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from suite.campaign import words
from suite.campaign.chronicle import Chronicle
from suite.drawing.score_chart import paint_score_chart
from suite.engine.text import language
from suite.reports.chronicle.plates import Plates, Pulse, clear_picture, unwatched
from suite.reports.pages import Paint, encoded, html

_CHART = QSize(720, 240)
_SHARPNESS = 2


Inline = tuple[int, int, str]  # a picture's width, its height, and an address that holds it


def _inline(size: QSize, kind: str, contents: bytes) -> Inline:
    return size.width(), size.height(), f"data:image/{kind};base64,{b64encode(contents).decode()}"


def _raster(image: QImage) -> Inline:
    kind = "png" if image.hasAlphaChannel() else "jpeg"
    return _inline(image.size(), kind, encoded(image, kind.upper()))


def _vector(size: QSize, paint: Paint) -> Inline:
    buffer, drawing = QBuffer(), QSvgGenerator()
    drawing.setOutputDevice(buffer)
    drawing.setViewBox(whole := QRect(0, 0, size.width(), size.height()))
    with QPainter(drawing) as painter:
        paint(painter, QRectF(whole))
    return _inline(size, "svg+xml", bytes(buffer.data().data()))


def chronicle_html(chronicle: Chronicle, pulse: Pulse = unwatched) -> bytes:
    view, tables, plates = chronicle.view, chronicle.view.tables, Plates(chronicle.view)

    def paint_chart(painter: QPainter, _rect: QRectF) -> None:
        painter.scale(_SHARPNESS, _SHARPNESS)
        paint_score_chart(painter, QRectF(0, 0, _CHART.width(), _CHART.height()), view)

    careers = {side: chronicle.careers(side) for side in tables.side_ids}
    forces = [(each.side, each.force) for _turn, fight in chronicle.fights for each in fight.combatants]
    forces += [(side, career.troops) for side in careers for career in careers[side]]
    troops = list(dict.fromkeys((side, troop) for side, force in forces for troop, _count in force.counts))
    pictures = {"map": plates.map, "chart": clear_picture(_CHART * _SHARPNESS, paint_chart)}
    pictures |= {f"troop{place}": plates.troop(*troop) for place, troop in enumerate(troops)}
    pictures |= {f"side{place}": plates.emblem(side) for place, side in enumerate(tables.side_ids)}
    turns = {}
    for place, annal in enumerate(chronicle.annals):
        pulse(place, len(chronicle.annals))
        pictures |= {f"field{fight.field}": plates.field(fight.field) for fight in annal.fights}
        turns[f"turn{annal.turn}"] = _vector(plates.map.size(), partial(plates.paint_turn, annal))
    return html(
        "chronicle.html",
        chronicle=chronicle,
        tables=tables,
        words=words,
        language=language(),
        careers=careers,
        troops=troops,
        pictures={name: _raster(image) for name, image in pictures.items()} | turns,
    ).encode()
