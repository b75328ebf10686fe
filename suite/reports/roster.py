"""A roster on one page: the army drawn up, its order of battle, and its list's limits and factors."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.armies import wording
from suite.armies.check import check
from suite.armies.limits import Counted, Exact
from suite.armies.model import CHIEF, Roster
from suite.drawing.style import FADED_INK, pen
from suite.drawing.troops import PALE_GRASS, paint_army, paint_grass
from suite.engine.findings import is_legal
from suite.engine.text import _
from suite.reports.pages import Paper, html, paint_heading, paint_html, pdf

# Past these a page gives up its picture, and then runs each command into a paragraph, to keep its type readable.
_MOST_DRAWN = 40
_MOST_LINES = 32
_MOST_FINDINGS = 10


@dataclass(frozen=True)
class _Line:
    """A commander's formations of one troop."""

    troop: str
    sizes: str
    pieces: int
    cost: Exact


def roster_pdf(roster: Roster, paper: Paper) -> bytes:
    return pdf(roster.name, [lambda painter, room: _paint_page(painter, room, roster)], paper)


def _paint_page(painter: QPainter, room: QRectF, roster: Roster) -> None:
    army_list = roster.army_list
    parts = (roster.rules.name, army_list.name, army_list.period, wording.summary(roster))
    room = paint_heading(painter, room, roster.name, " · ".join(filter(None, parts)))
    commands = {name: _lines(roster, name) for name in (CHIEF, *roster.subordinates)}
    if roster.entries and len(roster.entries) + len(roster.subordinates) <= _MOST_DRAWN:
        field = QRectF(room.left() + 1, room.top(), room.width() - 2, room.height() * 0.3)
        paint_grass(painter, field, PALE_GRASS)
        painter.setPen(pen(FADED_INK, 0.6))
        painter.drawRect(field)
        paint_army(painter, field, roster, captions=True, largest=1.5)
        room.setTop(field.bottom() + 8)
    findings = check(roster)
    markup = html(
        "roster.html",
        roster=roster,
        wording=wording,
        legal=is_legal(findings),
        findings=findings[:_MOST_FINDINGS],
        unlisted=max(0, len(findings) - _MOST_FINDINGS),
        commands=commands,
        as_paragraphs=len(commands) + sum(map(len, commands.values())) > _MOST_LINES,
        troops=_troops(roster),
    )
    paint_html(painter, room, markup)


def _lines(roster: Roster, commander: str) -> list[_Line]:
    sizes: dict[str, list[int]] = {}
    for entry in roster.command(commander).values():
        sizes.setdefault(entry.troop, []).append(entry.count)
    troops = roster.army_list.by_name
    return [_Line(name, _sizes(each), sum(each), sum(each) * troops[name].cost) for name, each in sizes.items()]


def _sizes(counts: list[int]) -> str:
    """The bases of each formation: "10 + 6", or where there are many, "5 of 4, 1 of 2"."""
    if len(counts) <= 4:
        return " + ".join(map(str, counts))
    return ", ".join(_("{times} of {size}").format(times=times, size=size) for size, times in Counter(counts).items())


def _troops(roster: Roster) -> Iterator[dict[str, object]]:
    army_list = roster.army_list
    for name, own in roster.own_readings().items():
        troop, cap, used = army_list.by_name[name], own.get(Counted.FORMATIONS), roster.formations(name)
        if used or len(army_list.troops) <= _MOST_LINES // 2:
            yield {
                "troop": troop,
                "share": own[Counted.POINTS],
                "formations": _("{used} of {most}").format(used=used, most=cap.most) if cap else used,
                "factors": wording.factors(army_list.profile(troop), army_list.rules),
            }
