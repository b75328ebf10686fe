"""Tables laid carelessly, by chance and with no help from the generator, so that most break a rule or several."""

import math
from collections import defaultdict
from dataclasses import replace
from random import Random

from suite.terrain.layout import Kind, shape_flaw
from tests.terrain.helpers import RULES, broken_rules, piece, table


def _turned(points, rng, side, turns=None):
    for _turn in range(rng.randrange(4) if turns is None else turns):
        points = [(side - y, x) for x, y in points]
    return [(round(x, 2), round(y, 2)) for x, y in points]


def _area(kind, rng, side, slip):
    length = rng.uniform(8, 19) if not slip() else rng.uniform(4, 28)
    width = length / rng.uniform(1, 1.9) if not slip() else length / rng.uniform(1, 4)
    margin = length / 2 if not slip() else 0
    x, y = (rng.uniform(margin, side - margin) for _axis in "xy")
    if kind is Kind.BUA and not slip():
        x, y = (rng.choice((figure, side - figure)) for figure in (rng.uniform(8, 15), rng.uniform(8, 15)))
    angle, phase, lobes = rng.uniform(0, 7), rng.uniform(0, 7), rng.randint(3, 5)
    turns = [n * math.tau / 20 for n in range(20)]
    rim = [
        complex(length * math.cos(t), width * math.sin(t)) / 2 * (1 + 0.04 * math.sin(lobes * t + phase)) for t in turns
    ]
    rim = [point * complex(math.cos(angle), math.sin(angle)) + complex(x, y) for point in rim]
    return piece(kind, *_turned([(point.real, point.imag) for point in rim], rng, side, 0))


def _strip(kind, rng, side, slip):
    is_river = kind is Kind.RIVER
    middle = rng.uniform(22, side - 22) if is_river and not slip() else rng.uniform(9, side - 9)
    sway, waves = rng.uniform(0, 9 if slip() else 3), rng.randint(1, 7) if is_river else 1
    reach = rng.uniform(0.7, 0.95) * side if slip() else side
    course = [(reach * n / 24, middle + sway * math.sin(math.pi * waves * n / 24)) for n in range(25)]
    return piece(kind, *_turned(course, rng, side), width=round(rng.uniform(1.5, 6 if slip() else 4), 1))


def _waterway(rng, side, slip):
    depth, sway, phase = rng.uniform(2, 17) if slip() else rng.uniform(7, 9), rng.uniform(0, 2), rng.uniform(0, 7)
    reach = rng.uniform(0.7, 0.95) * side if slip() else side
    shore = [(reach * n / 12, depth + sway * math.sin(n + phase)) for n in range(13)]
    return piece("waterway", *_turned([(reach, 0), (0, 0), *shore], rng, side))


def _camp(rng, side, slip):
    length, width = (rng.uniform(2, 13), rng.uniform(2, 7)) if slip() else (rng.uniform(4, 9), rng.uniform(4, 6))
    x, y = rng.uniform(0, side - length), rng.uniform(1, 7) if slip() else 0
    return piece("camp", *_turned([(x, y), (x + length, y), (x + length, y + width), (x, y + width)], rng, side))


def careless_table(seed, rules=RULES):
    rng, side = Random(seed), rules.limits.board

    def slip():
        return rng.random() < 0.07

    topography = rng.choice(list(rules.topographies))
    lists = rules.topographies[topography]
    kinds = rng.choices(lists.compulsory, k=rng.randint(0, 3) if slip() else rng.choice((1, 1, 2)))
    kinds += rng.choices(
        rules.pieces if slip() else lists.optional, k=rng.randint(0, 5) if slip() else rng.randint(2, 3)
    )
    pieces = []
    for kind in kinds + [Kind.CAMP] * (rng.random() < 0.3):
        makers = {Kind.WATERWAY: _waterway, Kind.CAMP: _camp}
        made = (
            makers[kind](rng, side, slip)
            if kind in makers
            else (_strip if kind.is_strip else _area)(kind, rng, side, slip)
        )
        if not shape_flaw(made.points, not kind.is_strip):
            pieces.append(made)
    return replace(rules.applied_to(table(*pieces, topography=topography, board=(side, side))), name=f"Careless {seed}")


def illegal_tables(rules, each, seeds):
    """Up to so many for every rule that they break alone, and four times as many that break several."""
    found = defaultdict(list)
    for seed in range(seeds):
        if broken := broken_rules(layout := careless_table(seed, rules)):
            key, most = (min(broken), each) if len(broken) == 1 else ("several", 4 * each)
            found[key] += [layout] * (len(found[key]) < most)
    return found
