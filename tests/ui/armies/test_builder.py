from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.limits import Counted, Fixed, Limit
from suite.armies.roster import Entry, Roster
from suite.armies.troops import Troop
from suite.ui.armies.builder import ArmyBuilder
from tests.ui.driving import click, find, settle, words

TROOPS = tuple(Troop(f"Troop {number}", "any", 5) for number in range(9))
LIMITS = (
    Limit("X-1", Counted.PIECES, ("Troop 0",), least=Fixed(1)),
    Limit("X-2", Counted.PIECES, ("Troop 0",), most=Fixed(2)),
    Limit("X-3", Counted.POINTS, most=Fixed(10)),
)
CARD = ArmyList(ArmyRules("x", "X", lambda count: f"{count} units"), "Card", TROOPS, LIMITS)


@pytest.fixture
def build(qtbot):
    """A builder for a game without formations, whose owner takes every edit."""

    def made(verdict, paint=lambda *_: None):
        qtbot.addWidget(builder := ArmyBuilder(paint, verdict))
        builder.edited.connect(lambda roster, _what: builder.show_roster(roster))
        builder.show_roster(Roster("First", CARD, 10, (Entry("Troop 0", 1),)))
        builder.resize(760, 480)
        builder.show()
        settle()
        return builder

    return made


def test_counts_move_between_the_troops_own_limits(build, qtbot):
    builder = build(verdict=True)
    assert not find(builder, "Remove Troop 0").isEnabled()
    with qtbot.waitSignal(builder.edited) as edit:
        click(builder, "Add Troop 0")
    assert edit.args == [builder.roster, "Add Troop 0"]
    assert not find(builder, "Add Troop 0").isEnabled()
    click(builder, "Add Troop 8")
    assert builder.roster.entries == (Entry("Troop 0", 2), Entry("Troop 8", 1))
    assert "15 of 10 points, 3 units" in words(builder) and "cut at least 5 points" in words(builder)
    assert "subordinate" not in words(builder)


def test_rows_and_so_the_focus_outlast_a_card_that_is_made_anew(build):
    builder = build(verdict=False)
    more = find(builder, "Add Troop 0")
    anew = replace(CARD, rules=ArmyRules("x", "X", lambda count: f"{count} units"))
    builder.show_roster(replace(builder.roster, army_list=anew))
    assert find(builder, "Add Troop 0") is more


def test_nine_troops_fit_with_the_owners_symbols_and_without_a_verdict(build):
    painted = set()
    builder = build(verdict=False, paint=lambda _painter, _rect, troop: painted.add(troop.name))
    builder.grab()
    last = builder.rows["Troop 8"]
    assert builder.rect().contains(last.mapTo(builder, QPoint(last.width() - 1, last.height() - 1)))
    assert builder.size().toTuple() == (760, 480)
    assert painted == set(CARD.by_name)
    assert "legal" not in words(builder) and "of 10 points" not in words(builder)
