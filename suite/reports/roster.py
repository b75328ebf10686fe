"""A roster on one page: the army drawn up, its order of battle with boxes for casualties, and its troops' figures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from suite.armies import listing, wording
from suite.armies.army_list import ArmyList
from suite.armies.check import check
from suite.armies.limits import Exact, Upgraded
from suite.armies.roster import CHIEF, Roster
from suite.armies.troops import Factor, UpgradeKind
from suite.drawing.style import FADED_INK, pen
from suite.drawing.troops import PALE_GRASS, paint_army, paint_grass
from suite.engine.findings import is_legal
from suite.engine.text import _
from suite.reports.pages import Paper, html, paint_heading, paint_html, pdf

# Past these a page gives up its picture, and then runs each command into a paragraph, to keep its type readable.
_MOST_DRAWN = 40
_MOST_LINES = 32
_MOST_FINDINGS = 10
_MOST_COLUMNS = 10  # more go in a second table, or words would break in languages longer than English
_MOST_BOXES = 150  # on one line of the order of battle


@dataclass(frozen=True)
class _Line:
    """A commander's pieces of one kind."""

    name: str
    groups: list[int]  # the bases of each formation or unit
    pieces: int
    cost: Exact

    @property
    def sizes(self) -> str:
        """As "10 + 6", or where there are many, "5 of 4, 1 of 2"."""
        if len(self.groups) <= 4:
            return " + ".join(map(str, self.groups))
        return ", ".join(_("{times} of {size}").format(times=n, size=size) for size, n in Counter(self.groups).items())

    @property
    def boxes(self) -> list[int]:
        return self.groups if sum(self.groups) <= _MOST_BOXES else []


def roster_pdf(roster: Roster, paper: Paper) -> bytes:
    return pdf(roster.name, [lambda painter, room: _paint_page(painter, room, roster)], paper)


def _paint_page(painter: QPainter, room: QRectF, roster: Roster) -> None:
    army_list = roster.army_list
    parts = (roster.rules.name, army_list.title, army_list.word(army_list.period), wording.summary(roster))
    room = paint_heading(painter, room, roster.name, " · ".join(filter(None, parts)))
    commands = {CHIEF: list(_units(roster))}
    if roster.rules.organisation:
        commands = {name: _formations(roster, name) for name in (CHIEF, *roster.subordinates)}
    if roster.entries and len(roster.entries) + len(roster.subordinates) <= _MOST_DRAWN:
        field = QRectF(room.left() + 1, room.top(), room.width() - 2, room.height() * 0.25)
        paint_grass(painter, field, PALE_GRASS)
        painter.setPen(pen(FADED_INK, 0.6))
        painter.drawRect(field)
        paint_army(painter, field, roster, captions=True, largest=1.5)
        room.setTop(field.bottom() + 8)
    findings, troops = check(roster), list(listing.listing(roster))
    if not roster.rules.organisation or len(troops) > _MOST_LINES // 2:
        troops = [row for row in troops if row.item in roster.counts]
    markup = html(
        "roster.html",
        roster=roster,
        legal=is_legal(findings),
        findings=findings[:_MOST_FINDINGS],
        unlisted=max(0, len(findings) - _MOST_FINDINGS),
        commands=commands,
        as_paragraphs=roster.rules.organisation and len(commands) + sum(map(len, commands.values())) > _MOST_LINES,
        **_about_the_list(roster, troops),
    )
    paint_html(painter, room, markup)


def _about_the_list(roster: Roster, troops: list[listing.Listed]) -> dict[str, object]:
    factors, headings = roster.rules.factors, listing.headings(roster.army_list)
    figured = [factor for factor in factors if not factor.is_flag]
    return {
        "wording": wording,
        "army_list": roster.army_list,
        "headings": headings,
        "factors": figured,
        "is_wide": len(headings) + len(figured) > _MOST_COLUMNS,
        "troops": [_with_flags_in_words(row, factors) for row in troops],
        "terms": listing.further_terms(roster),
        "notes": {row.name: row.note for row in troops if row.note and not roster.rules.notation},
    }


def _with_flags_in_words(row: listing.Listed, factors: Sequence[Factor]) -> listing.Listed:
    """The page is too narrow to give a column to each yes or no."""
    cells = list(zip(factors, row.factors, strict=True))
    flags = [_(factor.name) for factor, cell in cells if factor.is_flag and cell == factor.write(1)]
    about = ", ".join(filter(None, (row.about, *flags)))
    return replace(row, about=about, factors=[cell for factor, cell in cells if not factor.is_flag])


def _formations(roster: Roster, commander: str) -> list[_Line]:
    sizes: dict[str, list[int]] = {}
    for entry in roster.command(commander).values():
        sizes.setdefault(entry.troop, []).append(entry.count)
    troops, word = roster.army_list.by_name, roster.army_list.word
    return [_Line(word(name), each, sum(each), sum(each) * troops[name].cost) for name, each in sizes.items()]


def _units(roster: Roster) -> Iterator[_Line]:
    army_list = roster.army_list
    for entry in roster.entries:
        cost, bought = army_list.cost_of(entry.troop), [(army_list.upgrades_by_name[u], n) for u, n in entry.upgrades]
        for profile, count in roster.profiles(entry):
            change = profile.upgrade
            name = wording.names([Upgraded(change.name, entry.troop) if change else entry.troop], army_list)
            yield _Line(name, [profile.bases] * count, count, count * (cost + (change.cost if change else 0)))
        for upgrade, count in bought:
            if upgrade.kind is not UpgradeKind.CHANGE:
                name = _("with {upgrade}").format(upgrade=army_list.word(upgrade.name))
                yield _Line(name, [], count, count * upgrade.cost)


def list_pdf(army_list: ArmyList, paper: Paper) -> bytes:
    """The list itself, with its limits at the game's usual points."""
    unraised = Roster("", army_list, army_list.rules.usual_points)

    def paint_page(painter: QPainter, room: QRectF) -> None:
        size = (
            [] if army_list.rules.notation else [_("Limits at {points}").format(points=wording.points(unraised.points))]
        )
        parts = (army_list.rules.name, army_list.word(army_list.period), *size, *wording.traits(army_list))
        room = paint_heading(painter, room, army_list.title, " · ".join(filter(None, parts)))
        paint_html(painter, room, html("army-list.html", **_about_the_list(unraised, list(listing.listing(unraised)))))

    return pdf(army_list.title, [paint_page], paper)
