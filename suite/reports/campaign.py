"""One viewer's report on a campaign: as text for a chat, as a picture, and as a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from suite.campaign import briefing, movement, naval, victory, words
from suite.campaign.prompts import awaited
from suite.campaign.state import View
from suite.campaign.tables import Tables
from suite.drawing.campaign_map import map_bounds
from suite.drawing.campaign_position import paint_campaign
from suite.drawing.score_chart import paint_score_chart
from suite.engine.game import PUBLIC, Event
from suite.engine.phrases import Phrase, say, series
from suite.engine.text import N_, _
from suite.reports.campaign_pictures import print_position
from suite.reports.pages import Paper, flowing_pdf, html, paint_heading, paint_html, pdf, picture

_PICTURE_WIDTH = 1600
_CHART_HEIGHT, _TALLEST_MAP = 150, 560


@dataclass(frozen=True)
class Section:
    title: str
    lines: tuple[str, ...]


def dice_text(event: Event) -> str:
    return ", ".join(str(words.FACES.get(face, face)) for roll in event.rolls for face in roll.faces)


def _reader(view: View) -> str:
    if view.viewer == PUBLIC:
        return _("Public report")
    return _("Secret report for: {reader}").format(reader=words.side_name(view.tables, view.viewer))


def _standing(view: View) -> Iterator[Section]:
    if result := victory.outcome(view.tables, view.board):
        yield Section(_("Result"), (str(result.reason),))
    for tracks in view.board.tracks:
        title = say(
            N_("{side}: {points}, naval level {level}")
            if view.tables.is_naval
            else N_("{side}: {points}; {track} {level}")
            if view.tables.has_track
            else N_("{side}: {points}"),
            track=words.track_name(view.tables),
            side=words.side_name(view.tables, tracks.side),
            points=words.points(tracks.score),
            level=tracks.naval,
        )
        yield Section(str(title), tuple(map(str, _side_lines(view, tracks.side))))


def _awaited(view: View) -> Iterator[Section]:
    if questions := awaited(view):
        asked = {PUBLIC: say("On the table")} | {
            side: words.side_name(view.tables, side) for side in view.tables.side_ids
        }
        yield Section(_("Awaited"), tuple(f"{asked[each.seat]}: {each.question}" for each in questions))


def _side_lines(view: View, side: str) -> Iterator[Phrase]:
    tables, secrets = view.tables, view.secrets_of(side)
    orders = {order.army: order.route for order in secrets.orders.orders} if secrets and secrets.orders else {}
    for flag in view.board.flags_of(side):
        line = say("{label} {army}: {place}.", label=flag.label, army=flag.name, place=briefing.whereabouts(view, flag))
        how, force = briefing.known_troops(view, flag)
        if force.banners:
            line = say("{line} {how}: {troops}.", line=line, how=how, troops=words.troops(tables, force))
        if flag.id in orders:
            line = say("{line} Ordered {way}.", line=line, way=movement.describe(tables, flag.zone, orders[flag.id]))
        yield line
    for levy in secrets.levies.levies if secrets and secrets.levies else ():
        yield say("{army}: {troops}.", army=levy.name, troops=words.troops(tables, levy.force))


def _news(view: View, log: Sequence[Event]) -> Iterator[Section]:
    """The last turn in which something happened, and anything since."""
    since = max((event.turn for event in log if event.is_heading), default=0)
    for turn in range(since, view.board.turn + 1):
        lines = [
            f"{event.text} [{dice_text(event)}]" if event.rolls else str(event.text)
            for event in log
            if event.turn == turn and not (event.is_heading or event.is_routine)
        ]
        if lines:
            yield Section(str(words.turn_name(turn)), tuple(lines))


def sections(view: View, log: Sequence[Event], with_questions: bool = True) -> list[Section]:
    return [*_standing(view), *(_awaited(view) if with_questions else ()), *_news(view, log)]


def report_text(name: str, view: View, log: Sequence[Event]) -> str:
    heading = f"{name}\n{briefing.moment(view)} · {_reader(view)}"
    parts = ("\n".join([each.title, *(f"• {line}" for line in each.lines)]) for each in sections(view, log))
    return "\n\n".join([heading, *parts]) + "\n"


def map_picture(view: View) -> QImage:
    bounds = map_bounds(view.tables.map)
    size = QSize(_PICTURE_WIDTH, round(_PICTURE_WIDTH * bounds.height() / bounds.width()))
    return picture(size, lambda painter, rect: paint_campaign(painter, rect, view))


def report_pdf(name: str, view: View, log: Sequence[Event], paper: Paper) -> bytes:
    subtitle = f"{briefing.moment(view)} · {_reader(view)}"

    def head(painter: QPainter, room: QRectF) -> QRectF:
        room = paint_heading(painter, room, name, subtitle)
        room = print_position(painter, room, view, _TALLEST_MAP)
        paint_score_chart(painter, QRectF(room.left(), room.top() + 8, room.width(), _CHART_HEIGHT), view)
        return room.adjusted(0, 8 + _CHART_HEIGHT, 0, 0)

    return flowing_pdf(name, head, html("campaign-report.html", sections=sections(view, log)), paper)


def army_cards_html(tables: Tables) -> str:
    cards = [
        (side, [(words.troop_name(tables, line.troop), line) for line in side.card], side.cost(side.core))
        for side in tables.sides
    ]
    sizes = series(
        say("{size} +{extra}", size=words.size_name(tables, place), extra=size.extra)
        for place, size in enumerate(tables.sizes)
    )
    return html("army-cards.html", tables=tables, cards=cards, sizes=sizes)


def naval_cards_html(tables: Tables, drawn: Sequence[str] = ()) -> str:
    turns = {card: turn for turn, card in enumerate(drawn, 1)}
    return html(
        "naval-cards.html",
        cards=[(card, naval.card_text(tables, card), turns.get(card.id)) for card in tables.naval_cards],
    )


def cards_pdf(tables: Tables, paper: Paper) -> bytes:
    def page(title: str, markup: str, painter: QPainter, room: QRectF) -> None:
        paint_html(painter, paint_heading(painter, room, title, _(tables.name)), markup)

    pages = ((_("Army cards"), army_cards_html(tables)), (str(words.deck_name(tables)), naval_cards_html(tables)))
    return pdf(
        str(words.cards_name(tables)), [partial(page, *each) for each in pages[: 1 + bool(tables.naval_cards)]], paper
    )
