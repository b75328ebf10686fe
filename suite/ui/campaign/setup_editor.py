"""Edits the house values of a campaign: army cards, zone values and naval cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QTabWidget, QWidget

from suite.campaign import naval, words
from suite.campaign.faults import table_faults
from suite.campaign.map import CampaignMap
from suite.campaign.tables import CardLine, Clause, NavalCard, Side, Tables, Test
from suite.engine.text import N_, _, tidy
from suite.ui.campaign import pieces
from suite.ui.widgets import (
    Dialog,
    button,
    choice_list,
    column,
    combo,
    counter,
    empty,
    frame,
    label,
    row,
    scrolling,
    tool_button,
)

_MOST = 99
_MAX_CLAUSES = 6
_TESTS = {
    Test.LEADS_AT_SEA: N_("leads at sea"),
    Test.LEADS_ON_POINTS: N_("leads on points"),
    Test.HOLDS: N_("has an army at"),
    Test.ZONES_AT_LEAST: N_("has red zones, at least"),
    Test.LEVEL_AT_LEAST: N_("has naval level at least"),
    Test.LEVEL_AT_MOST: N_("has naval level at most"),
    Test.ALWAYS: N_("in any case"),
}
_COUNTING = (Test.ZONES_AT_LEAST, Test.LEVEL_AT_LEAST, Test.LEVEL_AT_MOST)


class SetupEditor(Dialog):
    """Hands the new tables to `keep`, which may raise a CastrumError to refuse them."""

    def __init__(self, parent: QWidget, tables: Tables, keep: Callable[[Tables], None]) -> None:
        super().__init__(parent, _("Cards and values"), _("Keep these values"))
        self._tables, self._keep = tables, keep
        self._cards = [_ArmyCard(tables, side) for side in tables.sides]
        self._zones, self.naval_cards = _ZoneValues(tables.map), _NavalCards(tables)
        tabs = QTabWidget()
        tabs.addTab(scrolling(frame(row(*self._cards, margin=8, spacing=24))), _("Army cards"))
        tabs.addTab(scrolling(self._zones), _("Zone values"))
        tabs.addTab(self.naval_cards, _("Naval cards"))
        self.body.addWidget(
            label(_("The campaign's rules come without these, so all are house values. Change what you like."), "muted")
        )
        self.body.addWidget(tabs, 1)
        self.resize(1000, 700)

    def confirm(self) -> None:
        first, second = (card.side() for card in self._cards)
        tables = replace(
            self._tables, sides=(first, second), map=self._zones.chart(), naval_cards=self.naval_cards.cards()
        )
        if fault := next(table_faults(tables), None):
            self.problem.setText(str(fault))
        else:
            self.conclude(lambda: self._keep(tables))


class _ArmyCard(QWidget):
    def __init__(self, tables: Tables, side: Side) -> None:
        super().__init__()
        self._side, self._fields = side, {}
        self._total = label(role="muted")
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        grid.addWidget(label(_(side.name), "heading"), 0, 0, 1, 2)
        headings = (_("Cost"), _("CORE"), _("BONUS"))
        for place, heading in enumerate(headings, 2):
            grid.addWidget(label(heading, "section"), 0, place)
        lines = {line.troop: line for line in side.card}
        for place, troop in enumerate(tables.troops, 1):
            line, name = lines.get(troop, CardLine(troop, 4)), words.troop_name(tables, troop)
            grid.addWidget(pieces.block(tables, side.id, troop, 26), place, 0)
            grid.addWidget(label(name), place, 1)
            self._fields[troop] = [
                counter(f"{_(side.name)}, {name}, {heading}", value, least, _MOST)
                for heading, value, least in zip(headings, (line.cost, line.core, line.bonus), (1, 0, 0), strict=True)
            ]
            for across, field in enumerate(self._fields[troop], 2):
                field.valueChanged.connect(self._show_total)
                grid.addWidget(field, place, across)
        self.setLayout(column(grid, self._total, None))
        self._show_total()

    def side(self) -> Side:
        """A troop with neither CORE nor BONUS is not on the card."""
        lines = [CardLine(troop, *(field.value() for field in fields)) for troop, fields in self._fields.items()]
        return replace(self._side, card=tuple(line for line in lines if line.core or line.bonus))

    def _show_total(self) -> None:
        side = self.side()
        self._total.setText(
            _("The CORE is {strength}, for {points}.").format(
                strength=words.strength(side.core), points=words.points(side.cost(side.core))
            )
        )


class _ZoneValues(QWidget):
    def __init__(self, chart: CampaignMap) -> None:
        super().__init__()
        self._chart, self._values, self._lesser = chart, {}, {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(40)
        for place, zone in enumerate(sorted((zone for zone in chart.zones if zone.red), key=lambda zone: zone.name)):
            self._values[zone.id] = counter(zone.name, zone.value, 0, _MOST)
            line = row(self._values[zone.id], label(zone.name, "strong"), None)
            if zone.lesser_value is not None:
                self._lesser[zone.id] = counter(
                    _("{zone}, without more red zones").format(zone=zone.name), zone.lesser_value, 0, _MOST
                )
                line.insertWidget(2, label(_("or, to a side without more red zones,"), "muted"))
                line.insertWidget(3, self._lesser[zone.id])
            grid.addLayout(line, place % 10, place // 10)
            grid.setColumnStretch(place // 10, 1)
        self.setLayout(
            column(label(_("The points that each red zone earns in a turn."), "muted"), grid, None, margin=12)
        )

    def chart(self) -> CampaignMap:
        zones = [replace(z, value=self._values[z.id].value()) if z.red else z for z in self._chart.zones]
        zones = [replace(z, lesser_value=self._lesser[z.id].value()) if z.id in self._lesser else z for z in zones]
        return replace(self._chart, zones=tuple(zones))


class _ClauseRow(QWidget):
    changed = Signal()

    def __init__(self, tables: Tables, clause: Clause, remove: Callable[[], None]) -> None:
        super().__init__()
        self._sides = tables.side_ids
        self._zones = sorted(tables.map.zones, key=lambda zone: zone.name)
        self._side = combo(
            _("Side"), (_(side.name) for side in tables.sides), self._sides.index(clause.side) if clause.side else 0
        )
        self._test = combo(_("Condition"), map(_, _TESTS.values()), list(_TESTS).index(clause.test))
        self._test.setMinimumContentsLength(18)
        place = next((place for place, zone in enumerate(self._zones) if zone.id == clause.zone), 0)
        self._zone = combo(_("Zone"), (zone.name for zone in self._zones), place)
        self._number = counter(_("Number"), clause.number, 0, _MOST)
        top = tables.top_naval_level
        self._changes = [
            counter(_("Change for {side}").format(side=_(side.name)), change, -top, top)
            for side, change in zip(tables.sides, clause.changes, strict=True)
        ]
        line = row(self._side, self._test, self._zone, self._number, None, spacing=5)
        for side, field in zip(tables.sides, self._changes, strict=True):
            line.addWidget(pieces.emblem(tables, side.id, 20))
            line.addWidget(field)
        line.addWidget(tool_button("delete", _("Remove this condition"), remove))
        self.setLayout(line)
        for choice in (self._side, self._test, self._zone):
            choice.currentIndexChanged.connect(self._edited)
        for field in (self._number, *self._changes):
            field.valueChanged.connect(self._edited)
        self._edited()

    def _edited(self) -> None:
        test = self.clause().test
        self._side.setVisible(test is not Test.ALWAYS)
        self._zone.setVisible(test is Test.HOLDS)
        self._number.setVisible(test in _COUNTING)
        self.changed.emit()

    def clause(self) -> Clause:
        test = list(_TESTS)[self._test.currentIndex()]
        return Clause(
            test,
            (self._changes[0].value(), self._changes[1].value()),
            "" if test is Test.ALWAYS else self._sides[self._side.currentIndex()],
            self._zones[self._zone.currentIndex()].id if test is Test.HOLDS else "",
            self._number.value() if test in _COUNTING else 0,
        )


class _NavalCards(QWidget):
    def __init__(self, tables: Tables) -> None:
        super().__init__()
        self._tables, self._cards = tables, list(tables.naval_cards)
        self._rows: list[_ClauseRow] = []
        self.deck = choice_list(_("Naval cards"), (_(card.name) for card in self._cards))
        self.deck.setFixedWidth(220)
        self._name, self._story = QLineEdit(maxLength=60), QLineEdit(maxLength=300)
        self._name.setProperty("role", "name")
        for field, name in ((self._name, _("The card's name")), (self._story, _("Its story"))):
            field.setAccessibleName(name)
            field.setPlaceholderText(name)
            field.textEdited.connect(self._take_edits)
        self._clauses, self._text = column(spacing=4), label(wrap=True)
        self._add = button(_("Add a condition"), self._add_clause, "plus")
        advice = label(_("The first condition that is true changes the naval levels."), "muted")
        reading = frame(column(label(_("The card reads"), "section"), self._text, margin=10), "card")
        card = column(self._name, self._story, advice, self._clauses, row(self._add, None), reading, None)
        self.setLayout(row(self.deck, card, margin=8, spacing=14))
        self.deck.currentRowChanged.connect(self._show_card)
        self.deck.setCurrentRow(0)

    def cards(self) -> tuple[NavalCard, ...]:
        return tuple(self._cards)

    def _show_card(self) -> None:
        card = self._cards[self.deck.currentRow()]
        self._name.setText(card.name)
        self._story.setText(card.story)
        self._story.setCursorPosition(0)
        self._show_clauses(list(card.clauses))

    def _show_clauses(self, clauses: list[Clause]) -> None:
        empty(self._clauses)
        self._rows = [
            _ClauseRow(self._tables, clause, partial(self._remove_clause, place))
            for place, clause in enumerate(clauses)
        ]
        for each in self._rows:
            each.changed.connect(self._take_edits)
            self._clauses.addWidget(each)
        self._add.setEnabled(len(clauses) < _MAX_CLAUSES)
        self._take_edits()

    def _add_clause(self) -> None:
        clauses = [each.clause() for each in self._rows]
        before_otherwise = len(clauses) - bool(clauses and clauses[-1].test is Test.ALWAYS)
        clauses.insert(before_otherwise, Clause(Test.LEADS_AT_SEA, (0, 0), self._tables.side_ids[0]))
        self._show_clauses(clauses)

    def _remove_clause(self, unwanted: int) -> None:
        self._show_clauses([each.clause() for place, each in enumerate(self._rows) if place != unwanted])

    def _take_edits(self) -> None:
        place, clauses = self.deck.currentRow(), tuple(each.clause() for each in self._rows)
        card = replace(
            self._cards[place], name=tidy(self._name.text()), story=tidy(self._story.text()), clauses=clauses
        )
        self._cards[place] = card
        self.deck.item(place).setText(card.name)
        self._text.setText("\n".join(map(str, naval.card_text(self._tables, card))) or _("Nothing happens."))
