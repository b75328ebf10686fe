"""A campaign's design on paper: the map, its settings, the cards and the battle maps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from suite.campaign import words
from suite.campaign.design.army_checks import game_faults
from suite.campaign.design.checks import check_design
from suite.campaign.design.event_checks import is_readable
from suite.campaign.design.field_checks import LOWEST_ROLL
from suite.campaign.games import game_of
from suite.campaign.tables import Battlefield, Tables
from suite.drawing.campaign_map import map_bounds
from suite.drawing.campaign_start import paint_start, paint_start_cities
from suite.drawing.style import INK, font, saved
from suite.engine.text import _, listed, ngettext
from suite.games.commands_colors.board import BattleMap
from suite.reports.campaign import army_cards_html, naval_cards_html
from suite.reports.campaign_pictures import print_field, print_map
from suite.reports.pages import Paint, Paper, html, paint_heading, paint_html, pdf, picture, png

_PICTURE_SIDE = 2400
_CARDS_TO_A_PAGE, _FIELDS_TO_A_PAGE = 20, 6


def map_png(tables: Tables) -> bytes:
    size = map_bounds(tables.map).size().scaled(_PICTURE_SIDE, _PICTURE_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    return png(picture(QSize(size.toSize()), lambda painter, rect: paint_start(painter, rect, tables)))


def design_pdf(tables: Tables, paper: Paper) -> bytes:
    return pdf(_(tables.name), _pages(tables), paper)


def _pages(tables: Tables) -> Iterator[Paint]:
    """What cannot be put into words yet is left out. The first page says why."""

    def text_page(title: object, markup: str, painter: QPainter, room: QRectF) -> None:
        paint_html(painter, paint_heading(painter, room, str(title), _(tables.name)), markup)

    yield partial(_paint_first_page, tables)
    if not any(game_faults(tables, place) for place in (0, 1)):
        yield partial(text_page, _("Army cards"), army_cards_html(tables))
        cards = tuple(card for card in tables.naval_cards if is_readable(tables, card))
        for first in range(0, len(cards), _CARDS_TO_A_PAGE):
            some = replace(tables, naval_cards=cards[first : first + _CARDS_TO_A_PAGE])
            yield partial(text_page, words.deck_name(tables), naval_cards_html(some))
    for first in range(0, len(tables.fields), _FIELDS_TO_A_PAGE):
        yield partial(_paint_fields, tables, tables.fields[first : first + _FIELDS_TO_A_PAGE])


def _paint_first_page(tables: Tables, painter: QPainter, room: QRectF) -> None:
    turns = ngettext("{count} turn", "{count} turns", tables.turns).format(count=tables.turns)
    room = paint_heading(painter, room, _(tables.name), f"{turns} · {_(game_of(tables).name)}")
    bounds = map_bounds(tables.map)
    height = min(room.width() * bounds.height() / bounds.width(), 0.7 * room.height())
    with saved(painter):
        print_map(painter, QRectF(room.left(), room.top(), room.width(), height), tables.map)
        paint_start_cities(painter, tables)
    errors = [f"{each.message} ({each.rule})" for each in check_design(tables) if each.is_error]
    markup = html("campaign-design.html", about=_(tables.about), settings=list(_settings(tables)), errors=errors)
    paint_html(painter, room.adjusted(0, height + 8, 0, 0), markup)


def _settings(tables: Tables) -> Iterator[tuple[str, object]]:
    def sides(key: str) -> str:
        return listed(_(side.name) for side in tables.sides if getattr(side, key)) or _("Neither side")

    yes_or_no, zones = (_("No"), _("Yes")), {zone.id: zone.name for zone in tables.map.zones}
    yield _("Start cities"), ", ".join(f"{_(side.name)}: {zones.get(side.city, '?')}" for side in tables.sides)
    yield _("A side that loses its start city loses"), yes_or_no[tables.cities_fall]
    yield _("Wins a tie"), sides("wins_ties")
    yield _("Rolls for loyalty"), sides("mercenaries")
    if any(side.mercenaries for side in tables.sides):
        yield _("Dice for loyalty"), tables.loyalty_dice
    yield _("Dice on a forest path"), tables.forest_dice
    yield _("Dice on a mountain path"), tables.mountain_dice
    yield _("Enemies that swap zones meet"), yes_or_no[tables.swaps_meet]
    yield _("Each side sets a secret stake"), yes_or_no[tables.has_stakes]
    yield _("Most units lost to a pursuit"), _("No limit") if tables.max_pursuit is None else tables.max_pursuit
    yield _("Scatters below, in % of CORE"), tables.scatters_below
    if tables.has_track:
        levels = ", ".join(f"{_(side.name)}: {side.naval}/{tables.top_naval_level}" for side in tables.sides)
        yield str(words.track_name(tables)), levels


def _paint_fields(tables: Tables, fields: Sequence[BattleMap | Battlefield], painter: QPainter, room: QRectF) -> None:
    room = paint_heading(painter, room, _("Battle maps"), _(tables.name))
    width, height = room.width() / 2, room.height() / (_FIELDS_TO_A_PAGE // 2)
    for place, field in enumerate(fields):
        cell = QRectF(room.left() + place % 2 * width, room.top() + place // 2 * height, width, height)
        cell.adjust(6, 0, -6, -8)
        picks = [str(roll) for roll, number in enumerate(tables.maps_by_roll, LOWEST_ROLL) if number == field.number]
        picks += [zone.name for zone in tables.map.zones if zone.battle_map == field.number]
        painter.setFont(font(12, serif=True, bold=True))
        painter.setPen(INK)
        caption = painter.drawText(cell, Qt.TextFlag.TextWordWrap, f"{_(field.name)} ({', '.join(picks) or '–'})")
        print_field(painter, cell.adjusted(0, min(caption.height(), height / 2) + 4, 0, 0), field)
