"""Generated tables, the club's collection, and the room that a piece has."""

from collections import Counter
from dataclasses import replace

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from suite.engine.errors import CastrumError, DocumentError
from suite.terrain.checks import check_layout
from suite.terrain.choices import legal_choices
from suite.terrain.collection import Owned, collection_text, left_after, parse_collection, with_pieces_of
from suite.terrain.editing import frame, moved
from suite.terrain.files import example_layouts, layout_text, parse_layout
from suite.terrain.generate import generate
from suite.terrain.geometry import Board
from suite.terrain.layout import Kind, Overrides
from suite.terrain.room import ground_for
from suite.terrain.ruleset import RULESETS, rules_of, ruleset
from tests.terrain.helpers import RULES, block, broken_rules, coast, oval, river, road, table
from tests.terrain.strategies import turned_or_mirrored

BOARD = Board(60, 60)
CLUB = (
    Owned(Kind.WOODS, 14, 10, 2, "Pines"),
    Owned(Kind.WOODS, 30, 15, 5),  # too large
    Owned(Kind.MARSH, 20, 6),
    Owned(Kind.RIVER, 3.5, 3.5),
)


@pytest.mark.parametrize("rules", RULESETS)
@given(seed=st.integers(), topography=st.sampled_from(list(RULES.topographies)))
def test_every_generated_table_is_legal_without_a_warning_however_it_stands(rules, seed, topography):
    layout = generate(replace(ruleset(rules).empty_table(""), topography=topography), (seed,))
    assert check_layout(parse_layout(layout_text(layout)), ruleset(rules)) == ()
    assert len(layout.features) >= 3
    assert broken_rules(list(turned_or_mirrored(layout))[seed % 7]) == set()


def test_a_seed_always_gives_its_own_table_and_the_tables_vary():
    tables = [generate(table(), (seed,)) for seed in range(60)]
    assert tables[7] == generate(table(), (7,))
    assert len({tuple(sorted(piece.kind for piece in each.features)) for each in tables}) > 30
    woods = [frame(piece, BOARD) for each in tables for piece in each.features if piece.kind is Kind.WOODS]
    assert len({(box.centre[0] > 30, box.centre[1] > 30) for box in woods}) == 4
    assert max(box.length for box in woods) > 1.4 * min(box.length for box in woods)


@pytest.mark.rule("DBA-02", "DBA-03")
def test_the_choices_are_those_that_the_topography_allows():
    # One or two woods, with a river (R), marshes and gentle hills: RM, RG, MM, MG, GG, RMM, RMG, RGG, MMG or MGG.
    assert len(legal_choices(RULES, "forest")) == 2 * (5 + 5)


def test_a_tournaments_overrides_are_kept_to():
    overrides = Overrides((("area_gap", 8), ("least_optional", 4), ("most_optional", 4)), banned=(Kind.BUA,))
    for seed in range(10):
        layout = generate(replace(table(), overrides=overrides), (seed,))
        assert check_layout(layout, rules_of(layout)) == ()
        assert len(layout.features) >= 5 and all(piece.kind is not Kind.BUA for piece in layout.features)


@given(st.integers())
def test_a_table_from_the_collection_uses_only_its_pieces_of_a_legal_size(seed):
    layout = generate(table(topography="forest"), (seed,), CLUB)
    assert broken_rules(layout) == set() and layout.feature("Pines")
    left = Counter({owned.length: owned.count for owned in left_after(CLUB, [layout])})
    assert left == Counter({14: 4 - len(layout.features), 30: 5})


def test_too_small_a_collection_says_what_it_lacks():
    with pytest.raises(CastrumError, match=r"Littoral terrain\. Adding Waterway would do"):
        generate(table(topography="littoral"), (1,), CLUB)


def test_a_collection_reads_back_and_a_bad_one_is_refused_at_its_place():
    collection = parse_collection(collection_text(with_pieces_of(CLUB, example_layouts()[1])))
    assert collection[:4] == CLUB and any(owned.outline for owned in collection)
    with pytest.raises(DocumentError, match="pieces 1, length: is missing"):
        parse_collection('{"format": 1, "pieces": [{"kind": "Woods", "width": 8}]}')


OTHERS = coast((0, 6), (30, 9), (60, 7)), river((25, 7), (30, 35), (24, 60)), oval("steep-hill", 47, 46, 20, 15)


@pytest.mark.parametrize("rules", ["dba-2.2", "dba-3.0"])
@pytest.mark.parametrize("kind", ["woods", "gentle-hill", "bua", "plough"])
def test_the_shading_agrees_with_the_check(kind, rules):
    layout = table(*OTHERS, road((0, 45), (60, 48)), oval(kind, 0, 0, 12, 7, 20), rules=rules)
    piece, of_place = (
        layout.features[-1],
        {"board", "gaps", "crossings", "corner", "road_to_town", "own_quarter", "edge_gap"},
    )
    ground, seen = ground_for(piece, layout, ruleset(rules), spread=False), set()
    for spot in (shapely.Point(x, y) for x in range(2, 60, 5) for y in range(2, 60, 4)):
        if ground.boundary.distance(spot) > 0.15:
            findings = check_layout(layout.replacing(piece.id, moved(piece, spot.x, spot.y)), ruleset(rules))
            is_fine = not any(
                piece.id in each.about and ruleset(rules).checks[each.rule] in of_place for each in findings
            )
            assert is_fine == ground.contains(spot), spot
            seen.add(is_fine)
    assert seen == {True, False}


@pytest.mark.rule("DBA-14", "DBA-19")
def test_a_river_may_go_in_a_band_and_a_camp_along_the_edges():
    layout = table(river((0, 30), (60, 30)), block("camp", 20, 20, 28, 24))
    assert ground_for(layout.features[0], layout.without("camp-1"), RULES, False).bounds == (0, 16, 60, 44)
    ground = ground_for(layout.features[1], layout, RULES, False)
    assert [ground.contains(shapely.Point(at)) for at in ((30, 2), (4, 10), (30, 10), (4, 30))] == [
        True,
        True,
        False,
        False,
    ]
