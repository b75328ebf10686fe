"""A terrain check may take 3 ms at the median over the cases and 8 ms at worst; a drag step, a 60th of a second."""

import itertools
import statistics
import timeit

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from suite.terrain.checks import check_layout
from suite.terrain.files import example_layouts
from suite.ui.terrain.handles import Grip
from tests.terrain.helpers import RULES, case_layouts
from tests.ui.conftest import shell, start  # noqa: F401
from tests.ui.terrain.hands import opened


@pytest.mark.parametrize(("pick", "limit"), [(statistics.median_high, 0.003), (max, 0.008)], ids=["median", "worst"])
def test_check(benchmark, pick, limit):
    def seconds(layout):
        return min(timeit.repeat(lambda: check_layout(layout, RULES), number=1, repeat=5))

    by_time = {seconds(layout): layout for layout in case_layouts()}
    benchmark(check_layout, by_time[pick(by_time)], RULES)
    assert benchmark.stats["median"] < limit


@pytest.mark.parametrize(
    ("example", "grasp", "grip"),
    [
        (0, (50, 27), None),
        (0, (33.7, 15), None),
        (1, (45, 42), Grip.TURN),
        (2, (46, 44), Grip.SIZE),
        (1, (4, 30), Grip.SIZE),
    ],
    ids=["move a wood", "slide a river", "turn a hill", "resize an oasis", "deepen a waterway"],
)
def test_drag_step(benchmark, shell, tmp_path, example, grasp, grip):  # noqa: F811
    """From the mouse event to the repainted window, with the check, along a way that breaks rules and mends them."""
    hands = opened(shell, tmp_path, example_layouts()[example])
    hands.click(grasp)
    x, y = hands.grips(grip)[0] if grip else grasp
    hands.hold((x, y))
    reach = 8 if grip else -32
    way = itertools.cycle(
        [hands.pixel((x + reach * n / 200, y + n / 100)) for n in (*range(9, 200), *range(200, 9, -1))][::2]
    )

    def step():
        QTest.mouseMove(hands.felt, next(way))
        QApplication.processEvents()

    benchmark.pedantic(step, rounds=380, warmup_rounds=5)
    assert hands.page.editor.shown != hands.stored
    hands.let_go((x, y))
    assert benchmark.stats["median"] < 1 / 60
