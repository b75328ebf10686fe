"""Warmaster Ancients' battlefield: rolling for it, and the room to deploy."""

from dataclasses import replace

import pytest

from suite.terrain import rolling
from suite.terrain.editing import moved
from suite.terrain.layout import Kind
from suite.terrain.repair import repair
from suite.terrain.rolling import FACES, Rolling
from suite.terrain.ruleset import WARMASTER, ruleset
from tests.terrain.helpers import broken_rules

TABLE, TABLES = ruleset(WARMASTER).empty_table(""), rolling.dice_tables({})


def place(layout, state, face=1):
    piece = rolling.feature(layout, TABLES, face, state.is_souths_turn)
    return layout.adding(piece), state.with_feature(piece.id)


@pytest.mark.rule("WMA-60")
@pytest.mark.parametrize("kind", FACES)
def test_players_take_turns_to_place_what_is_rolled_for_that_battlefield_in_their_own_halves(kind):
    layout, state = rolling.battlefield(TABLE, TABLES, kind), Rolling()
    for face in FACES:
        layout, state = place(layout, state, face)
    assert tuple(each.kind for each in layout.features) == TABLES.features[TABLES.battlefields[kind - 1]]
    assert [is_souths for _id, is_souths in state.rolled] == [True, False] * 3
    assert (state.flaw(layout), broken_rules(layout)) == ("", set())


@pytest.mark.rule("WMA-60")
def test_a_piece_whose_middle_crosses_the_centre_line_is_out_of_place():
    layout, state = place(TABLE, Rolling())
    piece = layout.features[0]  # its middle is 39.6 cm from the south edge
    flaws = [state.flaw(layout.replacing(piece.id, moved(piece, 0, north))) for north in (20, 21)]
    assert flaws == ["", "Gentle hill 1 belongs in the south half."]


@pytest.mark.rule("WMA-61")
def test_after_two_features_a_player_may_stop_and_the_opponent_has_one_more():
    layout, state = place(TABLE, Rolling())
    assert not state.may_stop
    layout, state = place(layout, state)
    assert state.may_stop and state.is_souths_turn
    stopped = state.stopped()
    assert (stopped.is_over, stopped.is_souths_turn, stopped.stopped().is_over) == (False, False, True)
    last, over = place(layout, stopped)
    assert over.is_over and not over.rolled[-1][1]
    assert over.on(layout) == stopped and over.on(last) == over


def test_the_house_tables_can_be_changed_through_their_sheet():
    _title, cells = rolling.sheet(TABLES).rows[1]
    fort = [str(each) for each in cells[0].choices].index("Fort")
    assert rolling.dice_tables({cells[0].key: fort}).features["arable"][:2] == (Kind.FORT, Kind.WOODS)


@pytest.mark.rule("WMA-62")
def test_the_board_must_leave_room_to_deploy_more_than_90_cm_apart():
    shallow = replace(TABLE, board=(150, 105))
    assert (broken_rules(replace(TABLE, board=(150, 106))), broken_rules(shallow)) == (set(), {"WMA-62"})
    assert repair(shallow).layout.board == (150, 106)
