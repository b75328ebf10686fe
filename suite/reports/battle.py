"""A battle's report, with a picture for each turn."""

import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, repeat, takewhile
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from suite.drawing.battle import ground_bounds, paint_empty_table, paint_position
from suite.drawing.dice import face_name
from suite.engine.dice import Roll
from suite.engine.game import PUBLIC, Event
from suite.engine.match import Match
from suite.engine.table import AnyTableGame, Gauge, Scene
from suite.engine.text import ngettext
from suite.reports.pages import Paper, encoded, html, html_height, paint_heading, paint_html, pdf, picture

_PICTURE = 900  # pixels along its longer side


@dataclass(frozen=True)
class Chapter:
    title: str
    size: QSize
    picture: Callable[[], QImage]  # painted when it is wanted: a long battle's would fill the memory
    losses: list[str]
    events: list[Event]

    @staticmethod
    def faces(roll: Roll) -> str:
        return ", ".join(map(face_name, roll.faces))


def _standing(gauge: Gauge) -> str:
    return " · ".join(filter(None, (f"{gauge.name}: {gauge.caption}", points_of(gauge))))


def points_of(gauge: Gauge) -> str:
    if (count := gauge.score) is None:
        return ""
    return ngettext("{count} victory point", "{count} victory points", count).format(count=count)


def chapters(game: AnyTableGame, match: Match[Any, Any, Any, Any]) -> list[Chapter]:
    """Each turn's picture is the table as it stood when the turn had been played."""
    turns: list[tuple[int, list[Event]]] = []  # each with the step that shows it best
    for step in match.line():
        for turn, group in groupby(
            (each for each in step.events if each.is_seen_by(PUBLIC)), key=lambda event: event.turn
        ):
            if not turns or turns[-1][1][-1].turn != turn:
                turns.append((step.number, []))
            # A step may run on into the next turn's fighting, and then an earlier one shows this turn better.
            runs_on = any(each.turn != turn and (each.rolls or each.notes) for each in step.events)
            turns[-1] = (turns[-1][0] if runs_on else step.number, turns[-1][1] + list(group))
    ground = game.scene(match.view(PUBLIC)).ground
    size = ground_bounds(ground).size().scaled(_PICTURE, _PICTURE, Qt.AspectRatioMode.KeepAspectRatio).toSize()
    empty = picture(size.expandedTo(QSize(1, 1)), lambda painter, rect: paint_empty_table(painter, rect, ground))

    def picture_of(scene: Scene) -> QImage:
        with QPainter(image := empty.copy()) as painter:
            paint_position(painter, QRectF(image.rect()), scene)
        return image

    found = []
    for step_number, told in turns:
        view = game.view(match.state_at(step_number), PUBLIC)
        scene = game.scene(view)
        events = [event for event in told if not (event.is_routine or event.is_heading)]
        found.append(
            Chapter(
                str(game.turn_name(view, told[0].turn)),
                empty.size(),
                partial(picture_of, scene),
                [_standing(each) for each in scene.gauges],
                events,
            )
        )
    return found


def report_html(name: str, result: str, story: Sequence[Chapter]) -> bytes:
    """One file, with its pictures inside it."""
    pictures = [base64.b64encode(encoded(chapter.picture(), "JPEG")).decode() for chapter in story]
    return html("battle-report.html", name=name, result=result, chapters=zip(story, pictures, strict=True)).encode()


def report_pdf(name: str, result: str, story: Sequence[Chapter], paper: Paper) -> bytes:
    waiting = list(story)

    def page(painter: QPainter, room: QRectF) -> None:
        if len(waiting) == len(story):
            room = paint_heading(painter, room, name, result)
        top = room.top()
        while waiting:
            chapter, half = waiting[0], room.width() * 0.42
            markup = html("battle-turn.html", chapter=chapter)
            size = QSizeF(chapter.size).scaled(half, half, Qt.AspectRatioMode.KeepAspectRatio)
            height = max(size.height(), html_height(markup, room.width() - half - 12, 11))
            if top > room.top() and top + height > room.bottom():  # a turn is never split
                return
            painter.drawImage(QRectF(QPointF(room.left(), top), size), waiting.pop(0).picture())
            paint_html(painter, room.adjusted(half + 12, top - room.top(), 0, 0), markup, 11)
            top += height + 10

    return pdf(name, takewhile(lambda _page: waiting, repeat(page)), paper)
