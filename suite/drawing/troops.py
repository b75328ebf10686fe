"""Troop symbols, bases and whole armies. Bases are drawn in millimetres, facing up."""

from dataclasses import dataclass
from math import ceil
from random import Random
from string import Template

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from suite.armies.army_list import ArmyList
from suite.armies.roster import CHIEF, Entry, Roster
from suite.armies.troops import Profile
from suite.armies.wording import commander
from suite.drawing.style import GOLD, INK, PARCHMENT, faded, fit, font, pen, saved
from suite.engine.memos import remembered
from suite.engine.resources import RESOURCES

FRONTAGE = 40
GRASS = QColor("#d3d3a4")
PALE_GRASS = QColor("#eff0dc")  # for paper
STANDARD = "standard"  # a commander's symbol

MOST_FILES = 5
_MOST_BASES = 30  # drawn of one formation; a larger one is marked with the number left out
_GAP = 14
_BETWEEN_UNITS = 3
_BRIGADE = 4  # units drawn up one behind another
_CAPTION = 12
# Figures on a base, as they are glued on: four in close order, fewer in loose.
_FIGURES = {
    **dict.fromkeys(("legion", "spears", "pikes", "levy"), 4),
    **dict.fromkeys(("warband", "auxilia", "bow"), 3),
    **dict.fromkeys(("javelins", "light-horse", "horse-archer", "horse", "lancer", "cataphract", "camel"), 2),
}


def _ink_on(colour: QColor) -> QColor:
    return INK if 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF() > 0.6 else PARCHMENT


@remembered(32)
def _figures(colour: str) -> QSvgRenderer:
    drawing = Template((RESOURCES / "icons" / "troops.svg").read_text("utf-8"))
    return QSvgRenderer(drawing.substitute(base=colour, figure=_ink_on(QColor(colour)).name()).encode())


def _paint_figure(painter: QPainter, room: QRectF, symbol: str, colour: str) -> None:
    figures = _figures(colour)
    box = QRectF(
        QPointF(), figures.boundsOnElement(symbol).size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    )
    box.moveCenter(room.center())
    figures.render(painter, symbol, box)


def paint_symbol(painter: QPainter, rect: QRectF, symbol: str, colour: str) -> None:
    """One large figure on a tile of the army's colour."""
    margin = rect.height() / 10
    with saved(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(rect, margin, margin)
        _paint_figure(painter, rect.adjusted(margin, margin, -margin, -margin), symbol, colour)


def paint_base(painter: QPainter, rect: QRectF, symbol: str, colour: str) -> None:
    count = ceil(_FIGURES.get(symbol, 1) * min(rect.width() / FRONTAGE, 1))
    inside = rect.adjusted(2.5, 1.4, -2.5, -1.4)
    width = inside.width() / count
    with saved(painter):
        painter.setPen(pen(QColor(colour).darker(190), 0.7))
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(rect.adjusted(0.6, 0.5, -0.6, -0.5), 1, 1)
        for place in range(count):
            room = QRectF(inside.left() + place * width, inside.top(), width, inside.height())
            _paint_figure(painter, room.adjusted(0.3, 0, -0.3, 0), symbol, colour)


@dataclass(frozen=True)
class Block:
    """Bases drawn up in ranks."""

    symbol: str
    colour: str
    depth: int
    count: int
    caption: str = ""
    unit: int = 1  # bases that stay together; several stand in a rank of their own
    has_general: bool = False

    @classmethod
    def of(cls, entry: Entry, army_list: ArmyList) -> "Block":
        return cls.of_profile(army_list.profile(army_list.by_name[entry.troop]), entry.count, army_list)

    @classmethod
    def of_profile(cls, profile: Profile, count: int, army_list: ArmyList) -> "Block":
        depth = profile.factors.get("depth", 28 if profile.type.mounted else 20)
        has_general = profile.name in army_list.by_name and army_list.by_name[profile.name].is_general
        name = army_list.word(profile.name)
        caption = f"{count} × {name}" if count > 1 and not army_list.rules.organisation else name
        symbol = army_list.symbol_of(profile)
        return cls(symbol, army_list.colour, depth, count * profile.bases, caption, profile.bases, has_general)

    @property
    def drawn(self) -> int:
        return max(1, min(self.count, _MOST_BASES))

    @property
    def files(self) -> int:
        if self.unit > 1:
            return self.unit
        return ceil(self.drawn / ceil(self.drawn / MOST_FILES))  # ranks as even as they can be

    @property
    def _rank(self) -> int:
        return self.depth + _BETWEEN_UNITS * (self.unit > 1)

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.files * FRONTAGE, (ceil(self.drawn / self.files) - 1) * self._rank + self.depth)

    def paint(self, painter: QPainter) -> None:
        """With its left front corner at the origin."""
        with saved(painter):
            if not self.count:
                painter.setPen(pen(self.colour, 1, Qt.PenStyle.DashLine))
                painter.drawRect(QRectF(QPointF(), self.size))
                return
            bases = [
                QRectF(place % self.files * FRONTAGE, place // self.files * self._rank, FRONTAGE, self.depth)
                for place in range(self.drawn)
            ]
            for base in bases:
                painter.fillRect(base.translated(1, 1.4), faded("black", 0.25))
            for base in bases:
                paint_base(painter, base, self.symbol, self.colour)
            if self.has_general:
                paint_symbol(painter, QRectF(FRONTAGE - 8, -7, 13, 13), STANDARD, GOLD.name())
            if self.count > self.drawn:
                painter.fillRect(bases[-1], PARCHMENT)
                painter.setPen(INK)
                painter.setFont(font(9, bold=True))
                painter.drawText(bases[-1], Qt.AlignmentFlag.AlignCenter, f"+{self.count - self.drawn + 1}")


def paint_grass(painter: QPainter, rect: QRectF, colour: QColor = GRASS) -> None:
    """Tufts keep their places when the ground is resized."""
    step, tufts = 46, []
    for across in range(int(rect.left()) // step, int(rect.right()) // step + 1):
        for down in range(int(rect.top()) // step, int(rect.bottom()) // step + 1):
            scatter = Random(across * 7919 + down)
            x, y = across * step + 4 + scatter.random() * (step - 8), down * step + 6 + scatter.random() * (step - 8)
            tufts += [QLineF(x + lean / 3, y, x + lean, y - 5 + abs(lean) / 2) for lean in (-3, 0, 3)]
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.fillRect(rect, colour)
        painter.setPen(pen(colour.darker(116) if colour.lightness() > 128 else colour.lighter(130), 1))
        painter.drawLines(tufts)


def paint_army(
    painter: QPainter, rect: QRectF, roster: Roster, *, captions: bool, largest: float, ink: QColor = INK
) -> None:
    """The army on parade, each command behind its standard, as large as fits and at most `largest` to the mm."""
    commands = _commands(roster)
    if not any(commands):
        return
    parades = (_parade(commands, width, captions) for width in range(200, 1600, 40))
    placed, ground = min(parades, key=lambda p: max(p[1].width() / rect.width(), p[1].height() / rect.height()))
    least = QRectF(0, 0, rect.width() / largest, rect.height() / largest)
    least.moveCenter(ground.center())
    with saved(painter):
        fit(painter, ground.united(least), rect)
        painter.setFont(font(7))
        painter.setPen(ink)
        for block, corner in placed:
            with saved(painter):
                painter.translate(corner)
                block.paint(painter)
                if captions:
                    room = QRectF(-_GAP / 2 + 1, block.size.height() + 2, block.size.width() + _GAP - 2, 2 * _CAPTION)
                    flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
                    painter.drawText(room.adjusted(0, 0, 0, -4), flags, block.caption)


def _commands(roster: Roster) -> list[list[Block]]:
    army_list = roster.army_list
    if not roster.rules.organisation:
        profiles = (each for entry in roster.entries for each in roster.profiles(entry))
        blocks = []
        for profile, count in profiles:
            step = _BRIGADE if profile.bases > 1 and count <= _MOST_BASES else max(count, 1)
            blocks += [Block.of_profile(profile, min(step, count - at), army_list) for at in range(0, count, step)]
        return [blocks]
    return [
        [Block(STANDARD, army_list.colour, 30, 1, commander(name))]
        + [Block.of(entry, army_list) for entry in roster.command(name).values()]
        for name in (CHIEF, *roster.subordinates)
    ]


def _parade(commands: list[list[Block]], width: int, captions: bool) -> tuple[list[tuple[Block, QPointF]], QRectF]:
    """Each block's corner in centred lines of that width, and the ground that they cover."""
    lines: list[list[Block]] = []
    for command in commands:
        lines.append([])
        for block in command:
            if lines[-1] and _width([*lines[-1], block]) > width:
                lines.append([])
            lines[-1].append(block)
    placed, y = [], 0.0
    for line in lines:
        x = -_width(line) / 2
        for block in line:
            placed.append((block, QPointF(x, y)))
            x += block.size.width() + _GAP
        y += max(block.size.height() for block in line) + _GAP + _CAPTION * captions
    widest = max(map(_width, lines)) + 2 * _GAP
    return placed, QRectF(-widest / 2, -_GAP, widest, y + _GAP)


def _width(line: list[Block]) -> float:
    return sum(block.size.width() + _GAP for block in line) - _GAP
