"""Any table at all, for property tests."""

from dataclasses import replace

from hypothesis import strategies as st

from suite.terrain.layout import Kind, shape_flaw
from suite.terrain.ruleset import RULESETS
from tests.terrain.helpers import RULES, block, coast, oval, piece, table


def turned_or_mirrored(layout):
    """The seven other ways in which the same table can stand."""
    for mirror in (True, False, False, False, True, False, False, False):
        width, depth = layout.board
        features = tuple(
            replace(f, points=tuple((width - x, y) if mirror else (depth - y, x) for x, y in f.points))
            for f in layout.features
        )
        layout = replace(layout, features=features, board=(width, depth) if mirror else (depth, width))
        yield layout


# Whole and half centimetres, so that pieces often sit exactly on a limit.
figures = st.integers(-4, 124).map(lambda half: half / 2)
sizes = st.integers(6, 50).map(lambda half: half / 2)
points = st.tuples(figures, figures)
outlined = st.sampled_from([kind for kind in Kind if not kind.is_strip and kind is not Kind.WATERWAY])
strips = st.sampled_from(["road", "river"])
widths = st.sampled_from([1, 2, 4, 5])
depths = st.integers(8, 32).map(lambda half: half / 2)
features = st.one_of(
    st.builds(oval, outlined, figures, figures, sizes, sizes, st.integers(0, 179)),
    st.builds(lambda kind, at, a, b: block(kind, *at, at[0] + a, at[1] + b), outlined, points, sizes, sizes),
    st.builds(lambda kind, corners: piece(kind, *corners), outlined, st.lists(points, min_size=3, max_size=5)),
    st.builds(
        lambda kind, a, b, c, w: piece(kind, (0, a), b, (60, c), width=w), strips, figures, points, figures, widths
    ),
    st.builds(
        lambda kind, way, w: piece(kind, *way, width=w), strips, st.lists(points, min_size=2, max_size=4), widths
    ),
    st.builds(lambda a, b, c: coast((0, a), (25, b), (60, c)), depths, depths, depths),
).filter(lambda f: len(set(f.points)) == len(f.points) and not shape_flaw(f.points, not f.kind.is_strip))
tables = st.builds(
    lambda pieces, topography: table(*pieces, topography=topography),
    st.lists(features, min_size=1, max_size=7),
    st.sampled_from(sorted(RULES.topographies)),
)
tables_under_any_rules = st.builds(lambda layout, id: replace(layout, rules=id), tables, st.sampled_from(RULESETS))
