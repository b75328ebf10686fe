"""The battle table: repaints, drags, actions a second, and 500 random games."""

import statistics
import time
from dataclasses import replace
from itertools import cycle

import pytest
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPen, QPolygonF
from PySide6.QtSvgWidgets import QGraphicsSvgItem
from PySide6.QtTest import QTest

from suite.armies.roster_file import read_roster
from suite.catalogue import ARMY_RULES
from suite.drawing.battle import ground_bounds, paint_ground
from suite.drawing.inks import on_screen
from suite.drawing.troops import _FIGURES, _figures
from suite.engine.match import Match
from suite.engine.resources import RESOURCES
from suite.players.playing import play_out
from suite.players.searching import at_random
from suite.scenarios import battle_of, find_scenario, shipped_scenarios
from suite.store.matches import NewJournal
from suite.ui.canvas import Canvas
from tests.ui.conftest import same_dice, shell, start  # noqa: F401
from tests.ui.driving import LEFT, settle
from tests.ui.table.players import Players

RANDOM = {"south": at_random, "north": at_random}


def scenario(times):
    """Strasbourg's armies, with 30 bases a side, so many times over, on an open table sized for them."""
    rosters = []
    for name in ("julian", "chnodomar"):
        roster = read_roster(RESOURCES / "magna-acies" / "rosters" / f"{name}.toml", ARMY_RULES)
        entries = (replace(roster.entries[0], count=roster.entries[0].count + 30 - roster.pieces), *roster.entries[1:])
        rosters.append(replace(roster, entries=entries * times, points=150 * times))
    return battle_of("Benchmark", rosters, None)


def at_the_table(shell, times):  # noqa: F811
    found, journal = scenario(times), NewJournal(shell.desk.library.database, "battle", "Benchmark")
    Match.start(found.game, found.start, journal, "1")
    shell.open_item(journal.item_id)
    players = Players(shell).ready()
    QTest.qWait(400)
    return players


def milliseconds(job, runs=200):
    times = []
    for _run in range(runs):
        started = time.perf_counter()
        job()
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times), max(times)


def report(capsys, text):
    with capsys.disabled():
        print(f"\n{text}")


def stock_table(table, scene):
    """The same picture from stock items, over the same ground: a rectangle for each base, an SVG item for each figure,
    and lines, polygons, discs and SVG items for the fronts, marks and arrows."""
    view, ink = Canvas(), QPen(QColor("black"), 0.07)
    view.resize(table.size())
    view.set_subject(ground_bounds(scene.ground))
    view.set_backdrop(paint_ground, scene.ground)
    stock, point = view.scene(), QPolygonF([QPointF(-0.6, 0), QPointF(0.6, 0), QPointF(0, -0.7)])

    def put(item, pose, right, back):
        item.setPos(on_screen(pose.world(right, -back)))
        item.setRotation(pose.facing)
        return item

    def figure(parent, piece, left, height):
        item = QGraphicsSvgItem(parent)
        item.setSharedRenderer(_figures(piece.colour))
        item.setElementId(piece.symbol)
        item.setScale(height / item.boundingRect().height())
        item.setX(left)

    for piece in scene.pieces:
        (width, depth), count = piece.base, _FIGURES.get(piece.symbol, 1)
        for place in range(piece.bases):
            base = stock.addRect(QRectF(0, 0, width, depth), ink, QColor(piece.colour))
            put(base, piece.pose, (place % piece.files - piece.files / 2) * width, place // piece.files * depth)
            for each in range(count):
                figure(base, piece, each * width / count, depth)
        put(stock.addLine(-piece.box.width / 2, 0, piece.box.width / 2, 0, ink), piece.pose, 0, 0)
        put(stock.addPolygon(point, ink, QColor("white")), piece.pose, 0, 0)
        for _mark in piece.marks:
            figure(
                put(stock.addEllipse(QRectF(0, 0, 2.3, 2.3), ink, QColor("white")), piece.pose, 0, piece.box.depth),
                piece,
                0,
                1.4,
            )
    for start_at, end_at in (each.points for each in scene.drawings if len(each.points) == 2):
        stock.addLine(QLineF(on_screen(start_at), on_screen(end_at)), ink)
        stock.addPolygon(point, ink, QColor("black")).setPos(on_screen(end_at))
    view.show()
    QTest.qWait(400)
    return view


@pytest.mark.parametrize("times", [1, 10])
def test_a_whole_repaint_against_stock_items(shell, capsys, times):  # noqa: F811
    players = at_the_table(shell, times)
    stock = stock_table(players.screen.table, players.battle.scene)
    ours, theirs = (milliseconds(view.viewport().repaint)[0] for view in (players.screen.table, stock))
    stock.close()
    report(capsys, f"Repaint of {60 * times} bases: {ours:.2f} ms against {theirs:.2f} ms, {ours / theirs:.2f} times")
    assert ours <= theirs / 2


@pytest.mark.parametrize("times", [1, 10])
def test_a_drag_step_with_its_check_and_repaint(shell, capsys, times):  # noqa: F811
    players = at_the_table(shell, times)
    table, piece = (
        players.screen.table,
        next(each for each in players.battle.scene.pieces if each.symbol == "light-horse"),
    )
    table.zoom(times, players.pixel(piece.pose.point))
    QTest.qWait(400)
    x, y = players.grip(piece.id)
    QTest.mousePress(table.viewport(), LEFT, pos=players.pixel((x, y)))
    path = cycle([players.pixel((x + step % 7 - 3, y + 4 + step / 2)) for step in range(40)])

    def step():
        QTest.mouseMove(table.viewport(), next(path))
        table.viewport().repaint()

    median, worst = milliseconds(step)
    assert players.screen.hand.trial is not None
    QTest.mouseRelease(table.viewport(), LEFT)
    settle()
    report(capsys, f"Drag step among {60 * times} bases: {median:.1f} ms, at worst {worst:.1f} ms")
    assert median <= 1000 / 60


def actions_a_second(found, games):
    started = time.perf_counter()
    actions = sum(play_out(found.game, found.start, RANDOM, str(seed)).actions for seed in range(games))
    return actions / (time.perf_counter() - started)


def test_actions_a_second_and_with_ten_times_the_bases(capsys):
    shipped, small, large = (
        actions_a_second(find_scenario("strasbourg"), 30),
        actions_a_second(scenario(1), 30),
        actions_a_second(scenario(10), 3),
    )
    report(
        capsys,
        f"Actions a second: {shipped:.0f} at Strasbourg; {small:.0f} with 60 bases and {large:.0f} with 600, "
        f"{small / large:.1f} times as long",
    )
    assert shipped >= 1000
    assert small / large <= 10


def test_500_random_games_end_with_no_fault(capsys):
    scenarios, broken = [find_scenario(name) for name in shipped_scenarios("magna-acies")], 0
    for seed in range(500):
        found = scenarios[seed % len(scenarios)]

        def watch(state, game=found.game):
            assert game.faults(state) == []

        broken += play_out(found.game, found.start, RANDOM, str(seed), watch).state.turn < 24
    report(capsys, f"500 random games: {broken} ended before the last turn, with an army broken")
    assert broken > 250
