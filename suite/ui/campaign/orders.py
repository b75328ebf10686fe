"""A turn's orders while they are drafted: on the map, or in a list for the keyboard."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox

from suite.campaign import movement, words
from suite.campaign.actions import March, Order
from suite.campaign.map import Going
from suite.campaign.movement import Route
from suite.campaign.prompts import Question, awaited
from suite.campaign.state import Flag
from suite.engine.codec import Codec
from suite.engine.text import _
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair, Draft
from suite.ui.campaign.forms import Form
from suite.ui.findings import chances_text
from suite.ui.parts import ShortLabel
from suite.ui.widgets import combo, label, row, set_look

_ORDERS: Codec[March] = Codec(March)


class OrderBook(QObject):
    """The drafts of every side that this chair may give orders for, and the flag that is picked up."""

    changed = Signal()

    def __init__(self, chair: Chair, parent: QObject) -> None:
        super().__init__(parent)
        self._chair = chair
        self.selected: Flag | None = None
        self._orders: dict[str, March] = {}

    def reload(self) -> None:
        chair = self._chair
        asked = [q.seat for q in awaited(chair.view) if q.topic == "march" and chair.may_speak_for(q.seat)]
        self._orders = {} if chair.needed_roll else {side: self._still_possible(side) for side in asked}
        if self.selected not in chair.view.board.flags or not self.commands(self.selected):
            self.selected = None
        self.changed.emit()

    def _draft(self, side: str) -> Draft[March]:
        return self._chair.chair_of(side).draft(f"orders {self._chair.last_resolution}", _ORDERS, March())

    def _still_possible(self, side: str) -> March:
        """The referee may have moved an army, or rewound, since the draft was made."""
        view = self._chair.view
        routes = {flag.id: movement.routes(view.tables, flag) for flag in view.board.flags_of(side)}
        return March(
            tuple(order for order in self._draft(side).get().orders if order.route in routes.get(order.army, ()))
        )

    def orders(self, side: str) -> March:
        return self._orders.get(side, March())

    def all_orders(self) -> list[Order]:
        return [order for march in self._orders.values() for order in march.orders]

    def commands(self, flag: Flag | None) -> bool:
        return flag is not None and flag.side in self._orders

    def select(self, flag: Flag | None) -> None:
        tables, desk = self._chair.view.tables, self._chair.desk
        desk.message.emit(None)
        if flag and not movement.routes(tables, flag) and (refusal := movement.why_not(tables, flag, ())):
            desk.refuse(str(refusal.reason), refusal.rule)
            flag = None
        self.selected = flag
        self.changed.emit()

    def _route_to(self, zone: str) -> Route | None:
        routes = movement.routes(self._chair.view.tables, self.selected) if self.selected else []
        return min((route for route in routes if zone in route), key=len, default=None)

    def reaches(self, zone: str) -> bool:
        return self._route_to(zone) is not None

    def send_selected(self, zone: str) -> None:
        """Its own zone tells it to stay."""
        if (flag := self.selected) is None:
            return
        route = self._route_to(zone)
        if route or zone == flag.zone:
            self.select(None)
            self.give(flag, route or ())
        elif refusal := movement.why_not(self._chair.view.tables, flag, (zone,)):
            self._chair.desk.refuse(str(refusal.reason), refusal.rule)

    def give(self, flag: Flag, route: Route) -> None:
        others = [order for order in self.orders(flag.side).orders if order.army != flag.id]
        orders = sorted(others + [Order(flag.id, route)] * bool(route), key=lambda order: order.army)
        self.give_all(flag.side, March(tuple(orders)))

    def give_all(self, side: str, orders: March) -> None:
        self._draft(side).put(orders)


class OrdersForm(Form):
    def __init__(self, chair: Chair, question: Question, book: OrderBook) -> None:
        super().__init__(chair, question, _("Seal the orders"))
        self._book = book
        self._fields: dict[Flag, tuple[ShortLabel, QComboBox, list[Route]]] = {}
        tables = chair.view.tables
        self.controls.addWidget(label(_("Click a flag on the map, then where it should go."), "muted", wrap=True))
        for flag in chair.view.board.flags_of(question.seat):
            routes = [(), *movement.routes(tables, flag)]
            field = combo(
                _("Order for {army}").format(army=flag.name), (self._wording(flag, route) for route in routes)
            )
            field.setEnabled(len(routes) > 1)
            field.activated.connect(partial(self._chosen, flag))
            self._fields[flag] = (name := ShortLabel(flag.name), field, routes)
            line = row(pieces.flag_picture(tables, flag, 26), name, field, spacing=6)
            line.setStretch(1, 2)
            line.setStretch(2, 3)
            self.controls.addLayout(line)
        book.changed.connect(self._show_orders)
        self._show_orders()

    def _wording(self, flag: Flag, route: Route) -> str:
        tables = self.chair.view.tables
        if route:
            going = tables.map.going(flag.zone, route[0])
            ways = {Going.FOREST: _("To {zone}, forest"), Going.MOUNTAIN: _("To {zone}, mountain")}
            return ways.get(going or Going.ROAD, _("To {zone}, road")).format(zone=words.zone_name(tables, route[-1]))
        if flag.exhausted:
            return _("Exhausted at {zone}").format(zone=words.zone_name(tables, flag.zone))
        if flag.heading:
            return _("Goes on to {zone}").format(zone=words.zone_name(tables, flag.heading))
        if movement.needs_an_order(tables, flag):
            return _("Choose an end")
        return _("Stay at {zone}").format(zone=words.zone_name(tables, flag.zone))

    def _chosen(self, flag: Flag, place: int) -> None:
        self._book.give(flag, self._fields[flag][2][place])

    def _show_orders(self) -> None:
        ordered = {order.army: order.route for order in self.answer().orders}
        for flag, (name, field, routes) in self._fields.items():
            field.setCurrentIndex(routes.index(route) if (route := ordered.get(flag.id, ())) in routes else 0)
            set_look(name, "role", "strong" if flag == self._book.selected else "")
        self.review()

    def odds(self) -> list[str]:
        board = self.chair.view.board
        risks = ((order, chances_text(self.chair.odds(March((order,))))) for order in self.answer().orders)
        return [f"{board.flag(order.army).name}: {risk}" for order, risk in risks if risk]

    def answer(self) -> March:
        return self._book.orders(self.question.seat)

    def in_words(self, action: March) -> list[object]:
        flags = ((self.chair.view.board.flag(order.army), order.route) for order in action.orders)
        lines: list[object] = [f"{flag.name}: {self._wording(flag, route)}" for flag, route in flags]
        if len(lines) < len(self._fields):
            lines.append(_("No orders for the others.") if lines else _("No new orders."))
        return lines

    def take(self, action: March) -> None:
        self._book.give_all(self.question.seat, action)
