"""Raising a side's armies, each in the army builder."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QLineEdit, QListWidgetItem, QWidget

from suite.armies.roster import Roster
from suite.campaign import raising, words
from suite.campaign.actions import Levy, RaiseArmies
from suite.campaign.force import Force
from suite.campaign.prompts import Question
from suite.campaign.tables import Side
from suite.drawing.campaign_battle import paint_troop
from suite.engine.codec import Codec
from suite.engine.phrases import signed
from suite.engine.text import _, tidy
from suite.ui.armies.builder import ArmyBuilder
from suite.ui.campaign import pieces
from suite.ui.campaign.chair import Chair, Draft
from suite.ui.campaign.forms import Form
from suite.ui.findings import Remark
from suite.ui.widgets import button, choice_list, column, label, row, set_look, tool_button

_LEVIES: Codec[RaiseArmies] = Codec(RaiseArmies)


def _next_name(side: Side, levies: Iterable[Levy]) -> str:
    """In the player's language, since from here on it is his own text."""
    spoken = replace(side, name=_(side.name), army_names=tuple(map(_, side.army_names)))
    return raising.flag_names(spoken, 1, (levy.name for levy in levies))[0]


def _draft(chair: Chair) -> Draft[RaiseArmies]:
    side = chair.view.tables.side(chair.viewer)
    return chair.draft("levies", _LEVIES, RaiseArmies((Levy(_next_name(side, ()), side.core),)))


def drafted_levies(chair: Chair) -> list[Levy]:
    """Brought within the card, which the referee may have changed since."""
    card = chair.view.tables.side(chair.viewer).card

    def within(force: Force) -> Force:
        return Force.of(
            {line.troop: min(max(force.count(line.troop), line.core), line.core + line.bonus) for line in card}
        )

    return [Levy(levy.name, within(levy.force)) for levy in _draft(chair).get().levies]


class RaisingForm(Form):
    def __init__(self, chair: Chair, question: Question) -> None:
        super().__init__(chair, question, _("Seal the armies"))
        self._total = label(role="heading")
        hint = _("Each army starts with its CORE. Add troops, or more armies. The enemy will see only flags.")
        self.controls.addWidget(label(hint, "muted", wrap=True))
        if drafted_levies(chair) != list(_draft(chair).get().levies):
            self.controls.addWidget(
                Remark("warning", _("The army card has changed, and your armies have been fitted to it."))
            )
        self.controls.addWidget(self._total)
        chair.drafted.connect(self.review)
        self.review()

    def answer(self) -> RaiseArmies:
        return RaiseArmies(tuple(drafted_levies(self.chair)))

    def in_words(self, action: RaiseArmies) -> list[object]:
        tables = self.chair.view.tables
        extras = ((levy.name, levy.force.less(tables.side(self.chair.viewer).core)) for levy in action.levies)
        return [
            (_("{army}: CORE and {troops}") if extra.banners else _("{army}: CORE alone")).format(
                army=name, troops=words.troops(tables, extra)
            )
            for name, extra in extras
        ]

    def take(self, action: RaiseArmies) -> None:
        _draft(self.chair).put(action)

    def review(self) -> None:
        tables = self.chair.view.tables
        spent = sum(tables.side(self.chair.viewer).cost(levy.force) for levy in self.answer().levies)
        self._total.setText(_("{spent} of {most} points spent").format(spent=spent, most=tables.max_points))
        super().review()


class RaisingPage(QWidget):
    def __init__(self, chair: Chair) -> None:
        super().__init__()
        self._chair, self._tables = chair, chair.view.tables
        self._side = side = self._tables.side(chair.viewer)
        self._levies: list[Levy] = []
        self.armies = choice_list(_("Armies"))
        self.armies.setIconSize(QSize(32, 32))
        self.armies.setFixedWidth(174)
        self.armies.setWordWrap(True)
        self.armies.currentRowChanged.connect(self._show_chosen)
        self._add = button(_("Add an army"), self._add_army, "plus")
        self._name = QLineEdit(maxLength=raising.MAX_FLAG_NAME)
        self._name.setProperty("role", "name")
        self._name.setAccessibleName(_("The flag's name"))
        self._name.editingFinished.connect(self._rename)
        self._size, self._room = label(role="strong"), label(role="muted", wrap=True)
        self._remove = tool_button("delete", _("Remove this army"), self._remove_army)
        self.builder = ArmyBuilder(
            lambda painter, rect, troop: paint_troop(painter, rect, self._tables, side.id, troop.type), verdict=False
        )
        self.builder.edited.connect(self._edited)
        note = label(_("The troops, costs and limits on this card are house values."), "muted")
        army = column(row(self._name, self._size, self._remove), self._room, self.builder, note)
        army.setStretch(2, 1)
        self.setLayout(row(column(self.armies, self._add), army, margin=12, spacing=14))
        chair.drafted.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._levies, chosen = drafted_levies(self._chair), max(self.armies.currentRow(), 0)
        with QSignalBlocker(self.armies):
            while self.armies.count() > len(self._levies):
                self.armies.takeItem(self.armies.count() - 1)
            for place, levy in enumerate(self._levies):
                if place == self.armies.count():
                    QListWidgetItem(
                        pieces.emblem_icon(self._tables, self._side.id, raising.label(place)), "", self.armies
                    )
                self.armies.item(place).setText(f"{levy.name}\n{self._summary(levy)}")
            self.armies.setCurrentRow(min(chosen, len(self._levies) - 1))
        self._add.setEnabled(len(self._levies) < self._tables.max_armies)
        self._remove.setEnabled(len(self._levies) > 1)
        self._show_chosen()

    def _summary(self, levy: Levy) -> str:
        size = raising.size_of(self._tables, self._side, levy.force)
        name = _("Too large") if size is None else words.size_name(self._tables, size)
        return f"{name}, {words.points(self._side.cost(levy.force))}"

    def _show_chosen(self) -> None:
        tables, side, levy = self._tables, self._side, self._levies[self.armies.currentRow()]
        self._name.setText(levy.name)
        self._size.setText(self._summary(levy))
        size, extra = raising.size_of(tables, side, levy.force), side.cost(levy.force) - side.cost(side.core)
        set_look(self._size, "role", "error" if size is None else "strong")
        ceilings = ", ".join(
            _("{size} up to +{extra} (deployment roll {bonus})").format(
                size=_(each.name), extra=each.extra, bonus=signed(each.deployment)
            )
            for each in tables.sizes[1:]
        )
        self._room.setText(
            _("{strength}: the CORE and {extra}.").format(
                strength=words.numbers(tables, levy.force), extra=words.points(max(extra, 0))
            )
            + (f"\n{ceilings}." if ceilings else "")
        )
        self.builder.show_roster(raising.levy_as_roster(tables, side, levy))

    def _put(self, levies: list[Levy]) -> None:
        _draft(self._chair).put(RaiseArmies(tuple(levies)))

    def _change_chosen(self, levy: Levy) -> None:
        chosen = self.armies.currentRow()
        self._put([levy if place == chosen else each for place, each in enumerate(self._levies)])

    def _typed_name(self) -> str:
        """Buttons take no focus, so a name may be half typed when one is clicked."""
        return tidy(self._name.text()) or self._levies[self.armies.currentRow()].name

    def _rename(self) -> None:
        levy = self._levies[self.armies.currentRow()]
        if self._name.text() != levy.name:  # or passing through the field would leave something to undo
            self._change_chosen(replace(levy, name=self._typed_name()))
            self._show_chosen()

    def _edited(self, roster: Roster) -> None:
        self._change_chosen(Levy(self._typed_name(), raising.roster_as_force(roster)))

    def _add_army(self) -> None:
        self._rename()
        name = _next_name(self._side, self._levies)
        self._put([*self._levies, Levy(name, self._side.core)])
        self.armies.setCurrentRow(len(self._levies) - 1)

    def _remove_army(self) -> None:
        self._put([levy for place, levy in enumerate(self._levies) if place != self.armies.currentRow()])
