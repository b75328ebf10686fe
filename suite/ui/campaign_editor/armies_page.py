"""The armies' page: the battles' game, the limits and sizes, and both army cards."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from suite.armies.army_list import ArmyList
from suite.campaign import words
from suite.campaign.design import cards
from suite.campaign.design.addresses import with_entry, without_entry
from suite.campaign.design.limits import LIMITS
from suite.campaign.force import LEADER
from suite.campaign.games import BATTLE_GAMES, LISTED_GAMES, game_of
from suite.campaign.games.contract import Troop
from suite.campaign.games.switching import with_game, with_list
from suite.campaign.tables import COMMANDS_COLORS, CardLine, Size, Tables
from suite.engine.errors import CastrumError
from suite.engine.text import _
from suite.ui.armies import keeping
from suite.ui.campaign import pieces
from suite.ui.campaign_editor.choosing import ChoiceDialog
from suite.ui.campaign_editor.form import Form, labelled, panel, show_number
from suite.ui.parts import ShortLabel
from suite.ui.widgets import button, column, counter, label, row, tool_button


class ArmiesPage(Form):
    def shape(self) -> Hashable:
        tables = self.tables
        sides = tuple((side.name, side.colour, side.army_list) for side in tables.sides)
        return tables.game, len(tables.sizes), len(tables.hands), sides, tuple(tuple(self._troops(n)) for n in (0, 1))

    def build(self) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(10)
        for place, each in enumerate((self._limits(), self._sizes(), self._card(0), self._card(1))):
            grid.addWidget(each, *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        return column(grid, None, margin=12)

    def _limits(self) -> QWidget:
        games = {key: _(game.name) for key, game in BATTLE_GAMES.items()}
        game = self.choice(_("Battles"), ("game",), games, self._with_game)
        game.setEnabled(not self.editor.is_begun)
        stake = [(self.number(_("Highest stake"), ("max_stake",)), "SIC-23")] if self._has_cards else []
        has_leaders = any(LEADER in self._troops(side) for side in (0, 1))
        leaders = [(self.number(_("Most leaders in an army"), ("max_leaders",)), "SIC-05")] if has_leaders else []
        form = labelled(
            game,
            (self.number(_("Most armies"), ("max_armies",)), "SIC-02"),
            (self.number(_("Points for each side"), ("max_points",)), "SIC-03"),
            *leaders,
            *stake,
        )
        if self._has_cards:
            hands = [
                self.number(_("Hand, by leaders: {leaders}").format(leaders=count), ("hands", count))
                for count in range(len(self.tables.hands))
            ]
            form.addRow(label(_("Cards for 0, 1, 2… leaders")), row(*hands, None, spacing=3))
        return panel(_("Limits"), form, None)

    @property
    def _has_cards(self) -> bool:
        return self.tables.game == COMMANDS_COLORS

    def _with_game(self, game: str) -> Tables:
        self.editor.desk.tell(_("The army cards, sizes and battle maps are new. Undo brings the old ones back."))
        return with_game(self.tables, game)

    def _sizes(self) -> QWidget:
        grid, sizes = QGridLayout(), self.tables.sizes
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(0, 1)
        for across, heading in enumerate((_("Name"), _("Points added"), _("Roll to deploy"))):
            grid.addWidget(label(heading, "section"), 0, across)
        for place in range(len(sizes)):
            at, names = ("sizes", place), {"number": place + 1}
            fields = (
                self.text(_("Size {number}, name").format(**names), (*at, "name")),
                self.number(_("Size {number}, points added").format(**names), (*at, "extra")),
                self.number(_("Size {number}, roll to deploy").format(**names), (*at, "deployment")),
                tool_button("delete", _("Remove size {number}").format(**names), partial(self._remove_size, place), 16),
            )
            fields[-1].setEnabled(place > 0)
            for across, field in enumerate(fields):
                grid.addWidget(field, place + 1, across)
        adding = button(_("Add a size"), self._add_size, role="link")
        adding.setEnabled(len(sizes) < LIMITS[Tables]["sizes"].entries[0][1])
        return panel(_("Sizes"), grid, row(adding, None), None)

    def _add_size(self) -> None:
        last = self.tables.sizes[-1]
        size = Size(
            _("Larger"), min(last.extra + max(last.extra // 3, 1), int(LIMITS[Size]["extra"].most)), last.deployment
        )
        self.editor.edit(with_entry(self.tables, ("sizes",), size), _("Add a size"))

    def _remove_size(self, place: int) -> None:
        self.editor.edit(without_entry(self.tables, ("sizes",), place), _("Remove a size"))

    # An army card

    def _offered(self, place: int) -> Mapping[str, Troop]:
        with suppress(CastrumError):  # the checks say why
            return game_of(self.tables).offered(self.tables, self.tables.sides[place])
        return {}

    def _troops(self, place: int) -> list[str]:
        """With any that are on the card and should not be, so that they can be taken off it."""
        return list(dict.fromkeys([*self._offered(place), *(line.troop for line in self.tables.sides[place].card)]))

    def _line(self, place: int, troop: str) -> CardLine:
        offered = self._offered(place)
        unused = CardLine(troop, max(offered[troop].cost, 1) if troop in offered else 1)
        return next((line for line in self.tables.sides[place].card if line.troop == troop), unused)

    def _card(self, place: int) -> QWidget:
        side, offered, grid = self.tables.sides[place], self._offered(place), QGridLayout()
        headings = {"cost": _("Cost"), "core": _("CORE"), "bonus": _("BONUS")}
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        for across, heading in enumerate(headings.values(), 2):
            grid.addWidget(label(heading, "section"), 0, across)
        for down, troop in enumerate(self._troops(place), 1):
            name = str(offered[troop].name) if troop in offered else troop
            if troop in offered:
                grid.addWidget(pieces.block(self.tables, side.id, troop, 26), down, 0)
            grid.addWidget(ShortLabel(name, "" if troop in offered else "error"), down, 1)
            for across, (key, heading) in enumerate(headings.items(), 2):
                grid.addWidget(self._figure(f"{_(side.name)}, {name}, {heading}", place, troop, key), down, across)
        total = self.live_label(partial(self._total, place), "muted")
        return panel(_(side.name), *self._list_chooser(place), total, grid, None)

    def _figure(self, name: str, place: int, troop: str, key: str) -> QWidget:
        def put(value: int) -> Tables:
            line = replace(self._line(place, troop), **{key: value})  # type: ignore[arg-type]
            return cards.with_line(self.tables, place, line, self._troops(place))

        def show(line: CardLine) -> None:
            show_number(field, getattr(line, key))
            field.setEnabled(key != "cost" or line in self.tables.sides[place].card)

        limit = LIMITS[CardLine][key]
        field = counter(name, 0, int(limit.least), int(limit.most))
        at = ("sides", place, "card", troop, key)
        field.valueChanged.connect(self.bind(field, name, at, put, show, partial(self._line, place, troop)))
        return field

    def _total(self, place: int) -> str:
        side = self.tables.sides[place]
        strength, points = words.numbers(self.tables, side.core), words.points(side.cost(side.core))
        return _("The CORE is {strength}, for {points}.").format(strength=strength, points=points)

    def _list_chooser(self, place: int) -> list[QLayout]:
        if (game := LISTED_GAMES.get(self.tables.game)) is None:
            return []
        side, name = self.tables.sides[place], _("No army list")
        with suppress(CastrumError):
            name = _("From the list: {list}").format(list=game.army_list(side).title)
        changing = button(_("Another list…"), partial(self._choose_list, place), "lists")
        changing.setAccessibleName(_("Another list for {side}").format(side=_(side.name)))
        changing.setEnabled(not self.editor.is_begun)
        line = row(ShortLabel(name), changing)
        line.setStretch(0, 1)
        return [line]

    def _choose_list(self, place: int) -> None:
        def take(army_list: ArmyList) -> None:
            self.editor.edit(with_list(self.tables, self.tables.side_ids[place], army_list), _("Army list"))

        lists = [
            *keeping.own_lists(self.editor.desk.library, self.tables.game).values(),
            *keeping.house_lists().values(),
        ]
        entries = [(each.title, partial(take, each)) for each in lists if each.rules.game == self.tables.game]
        about = _("The campaign keeps its own copy of the list, and makes a new card from it.")
        ChoiceDialog(self, _("Army list"), about, entries).open()
