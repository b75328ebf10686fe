"""Random battles between armies that have every troop type, on generated tables of every topography."""

import random
from dataclasses import replace
from functools import cache

from suite.engine.dice import SeededDice
from suite.engine.game import Preview
from suite.games.dba.army import TOPOGRAPHY
from suite.games.dba.elements import TYPES
from suite.games.dba.tables import Muster, shipped_house
from suite.scenarios import find_scenario, shipped_scenarios
from tests.games.dba.positions import GAME


@cache
def shipped():
    return [find_scenario(name).start for name in shipped_scenarios("dba")]


def motley(seed):
    """Every third is a shipped scenario; the presets take turns."""
    rng, tables = random.Random(seed), shipped()[seed // 3 % 3]
    tables = replace(tables, house=shipped_house(seed % 2 == 1))
    if seed % 3 == 0:
        return tables

    def army(old):
        codes = [code for code in rng.sample(sorted(TYPES), 6) for _each in range(2)]
        elements = tuple(
            Muster(
                f"{old.side}-{n}",
                f"{old.side} {code} {n}",
                code,
                n == 0,
                "6Bd" if TYPES[code].mounted and n % 2 else "",
            )
            for n, code in enumerate(codes)
        )
        return replace(old, elements=elements, topography=rng.choice([*TOPOGRAPHY.choices, "littoral"]))

    return replace(tables, armies=tuple(map(army, tables.armies)), is_agreed=False)


def random_battle(seed):
    """Each state, with the action that is taken in it; and last the final state, with None."""
    rng, dice = random.Random(seed), SeededDice(str(seed))
    state = GAME.setup(motley(seed), dice)[0]
    while seat := GAME.asked(state):
        view = GAME.view(state, seat)
        action = rng.choice(GAME.allowed(view, rng))
        assert isinstance(GAME.check(view, action), Preview)
        yield state, action
        state = GAME.apply(state, seat, action, dice)[0]
        assert [str(each) for each in GAME.faults(state)] == [], f"seed {seed}, {action}"
    yield state, None
