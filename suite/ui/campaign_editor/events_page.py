"""The event cards: conditions and effects are picked from menus, and read back as the card will read."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from suite.campaign import naval
from suite.campaign.design import cards
from suite.campaign.design.addresses import Address, value_at, without_entry
from suite.campaign.design.event_checks import is_readable
from suite.campaign.design.limits import limit_at
from suite.campaign.tables import Clause, Does, Effect, NavalCard, Test
from suite.campaign.words import track_name, troop_name
from suite.engine.text import _, ngettext
from suite.ui.campaign import pieces
from suite.ui.campaign_editor.editor import Editor
from suite.ui.campaign_editor.form import labelled
from suite.ui.campaign_editor.listing import EntryForm, ListPage
from suite.ui.widgets import button, column, frame, label, row, tool_button


class EventsPage(ListPage):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor, _("Event cards"), _CardForm(editor))
        self._copier = tool_button("copy", _("Copy this card"), self._copy)
        self.offer(button(_("New card"), self._add, "plus"), self._copier)

    def refresh(self) -> None:
        super().refresh()
        self._copier.setEnabled(bool(self.form.entry))

    def address(self) -> Address:
        return ("naval_cards",)

    def note(self) -> str:
        count = len(self.editor.tables.naval_cards)
        text = ngettext("{count} card. One is drawn each turn.", "{count} cards. One is drawn each turn.", count)
        return text.format(count=count)

    def _add(self, like: NavalCard | None = None) -> None:
        self.grow(lambda: cards.add_event(self.editor.tables, like), _("New card"))

    def _copy(self) -> None:
        self._add(value_at(self.editor.tables, self.form.entry))


class _CardForm(EntryForm):
    def shape(self) -> Hashable:
        if not self.entry:
            return None
        tables, card = self.tables, value_at(self.tables, self.entry)
        lines = tuple(
            (each.test, tables.has_track or any(each.changes), tuple((e.does, e.side) for e in each.effects))
            for each in card.clauses
        )
        return self.entry, lines, tables.sides, tuple(self.zones().items()), tables.has_track, tables.track_name

    def build(self) -> QLayout:
        if not (at := self.entry):
            text = _("A campaign needs no event cards. With some, one is drawn at the end of each turn.")
            return column(label(text, "muted", wrap=True), None, margin=12)
        card: NavalCard = value_at(self.tables, at)
        words = [self.text(_("Name"), (*at, "name")), self.text(_("Date"), (*at, "year"))]
        battle = [self.tick(_("Marked as a sea battle"), (*at, "is_battle"))] if self.tables.is_naval else []
        adding = button(_("Add a condition"), partial(self._add_clause, int(at[-1])), "plus")
        adding.setEnabled(len(card.clauses) < limit_at(self.tables, (*at, "clauses")).entries[0][1])
        return column(
            labelled(*words, self.paragraph(_("Story"), (*at, "story")), *battle),
            frame(
                column(label(_("The card reads"), "section"), self.live_label(self._reading, "strong"), margin=10),
                "card",
            ),
            label(_("The first condition that is true applies, and no other."), "muted", wrap=True),
            *(self._clause((*at, "clauses", place), clause) for place, clause in enumerate(card.clauses)),
            row(adding, None),
            None,
            margin=12,
        )

    def _reading(self) -> str:
        card = value_at(self.tables, self.entry)
        if not is_readable(self.tables, card):
            return _("Something on it has yet to be chosen.")
        return "\n".join(map(str, naval.card_text(self.tables, card))) or _("Nothing happens.")

    def _add_clause(self, card: int) -> None:
        self.editor.edit(cards.add_clause(self.tables, card), _("Add a condition"))

    def _remover(self, name: str, at: Address) -> QWidget:
        return tool_button(
            "delete", name, lambda: self.editor.edit(without_entry(self.tables, at[:-1], int(at[-1])), name), 16
        )

    def _clause(self, at: Address, clause: Clause) -> QWidget:
        tables, reads = self.tables, clause.test.reads
        tests = [test for test in Test if tables.has_track or not test.needs_track or test is clause.test]
        names = {test: naval.condition_name(tables, test) for test in tests}
        test = self.choice(_("Condition"), (*at, "test"), names, lambda test: cards.with_test(self.tables, at, test))
        test.setMinimumContentsLength(22)
        line = row(label(_("When"), "section"), spacing=5)
        if "side" in reads:
            line.addWidget(self.choice(_("Side"), (*at, "side"), self.sides()))
        line.addWidget(test)
        if "zone" in reads:
            line.addWidget(self.choice(_("Zone"), (*at, "zone"), self.zones()))
        if "number" in reads:
            line.addWidget(self.number(_("Number"), (*at, "number")))
        line.addStretch(1)
        line.addWidget(self._remover(_("Remove this condition"), at))
        effects = [self._effect((*at, "effects", place), effect) for place, effect in enumerate(clause.effects)]
        adding = button(
            _("Add an effect"),
            lambda: self.editor.edit(cards.add_effect(self.tables, at), _("Add an effect")),
            role="link",
        )
        adding.setEnabled(len(effects) < limit_at(tables, (*at, "effects")).entries[0][1])
        last = row(adding, None, spacing=5)
        if tables.has_track or any(clause.changes):
            last.addWidget(label(track_name(tables), "muted"))
            for place, side in enumerate(tables.sides):
                last.addWidget(pieces.emblem(tables, side.id, 20))
                last.addWidget(self.number(_("Change for {side}").format(side=_(side.name)), (*at, "changes", place)))
        return frame(column(line, *effects, last, margin=8, spacing=5), "card")

    def _effect(self, at: Address, effect: Effect) -> QLayout:
        tables, reads = self.tables, effect.does.reads
        names = naval.EFFECT_NAMES
        does = self.choice(
            _("Effect"), (*at, "does"), names, lambda does: cards.with_effect(self.tables, at, does, effect.side)
        )
        side = self.choice(
            _("For"), (*at, "side"), self.sides(), lambda side: cards.with_effect(self.tables, at, effect.does, side)
        )
        line = row(label(_("Then"), "section"), side, does, spacing=5)
        if "number" in reads:
            line.addWidget(self.number(_("How many"), (*at, "number"), None if effect.does is Does.POINTS else 1))
        if "troop" in reads:
            troops = {troop: troop_name(tables, troop) for troop in cards.troops_to_send(tables, effect.side)}
            line.addWidget(self.choice(_("Troops"), (*at, "troop"), troops))
        if "zone" in reads:
            is_new = effect.does is Does.NEW_ARMY
            anywhere = {"": _("Its start city") if is_new else _("Anywhere")}
            line.addWidget(self.choice(_("Where"), (*at, "zone"), anywhere | self.zones(only_red=is_new)))
        line.addStretch(1)
        line.addWidget(self._remover(_("Remove this effect"), at))
        return line
