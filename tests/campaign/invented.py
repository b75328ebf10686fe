"""Small campaigns made up by chance, with any settings that make sense."""

import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

from suite.armies.shipped import shipped_lists
from suite.campaign.design.cards import troops_to_send
from suite.campaign.games import LISTED_GAMES
from suite.campaign.games.switching import with_game
from suite.campaign.map import CampaignMap, Going, Path, Zone
from suite.campaign.tables import Clause, Does, Effect, NavalCard, Tables, Test
from tests.campaign.positions import TABLES

MAGNA_ACIES, DBA, WARMASTER = LISTED_GAMES
LISTS = {
    MAGNA_ACIES: ("late-romans", "alamanni"),
    DBA: ("dba-scipio", "dba-hannibal"),
    WARMASTER: ("wma-cannae-romans", "wma-cannae-carthaginians"),
}


@cache
def sicily_by(game):
    """The same map and events, with another game's armies and battlefields."""
    if game not in LISTED_GAMES:
        return TABLES
    lists = shipped_lists({game: LISTED_GAMES[game].army_rules})
    return with_game(TABLES, game, [lists[name] for name in LISTS[game]])


def invented(game, seed) -> Tables:
    rng, pattern = random.Random(f"{game} {seed}"), sicily_by(game)
    chart, top = _map(rng, pattern), rng.choice((0, 1, 5))
    reds, tie = [zone.id for zone in chart.zones if zone.red], rng.randrange(3)
    first, second = (
        replace(
            side,
            id=f"side{place}",
            name=f"Side {place}",
            city=city,
            naval=rng.randint(0, top),
            army_names=("Host", "II")[: rng.randrange(3)],
            mercenaries=rng.random() < 0.5,
            wins_ties=tie == place,
        )
        for place, (side, city) in enumerate(zip(pattern.sides, rng.sample(reds, 2), strict=True))
    )
    tables = replace(
        pattern,
        name="Invented",
        turns=rng.randint(1, 6),
        max_armies=rng.randint(1, 4),
        max_points=round(max(side.cost(side.core) for side in pattern.sides) * rng.uniform(1, 4)),
        max_stake=rng.randint(1, 7),
        sizes=pattern.sizes[: rng.randint(1, 4)],
        top_naval_level=top,
        track_name=rng.choice(("", "Supply")),
        sides=(first, second),
        map=chart,
        swaps_meet=rng.random() < 0.7,
        forest_dice=rng.randint(1, 4),
        mountain_dice=rng.randint(1, 4),
        has_stakes=rng.random() < 0.7,
        max_pursuit=rng.choice((None, 0, 2)),
        scatters_below=rng.choice((0, 50, 100)),
        loyalty_dice=rng.randint(1, 4),
        cities_fall=rng.random() < 0.5,
    )
    return replace(tables, naval_cards=tuple(_card(rng, tables, n) for n in range(rng.randrange(7))))


def _map(rng, pattern):
    zones, paths = [], []
    for place in range(count := rng.randint(2, 5)):
        value, own_map = rng.randrange(4), rng.choice((0, 0, pattern.fields[-1].number))
        lesser = rng.choice((None, value // 2))
        zones.append(Zone(f"z{place}", f"Zone {place}", 30 + 50 * place, 40, True, value, lesser, battle_map=own_map))
    joined = {(rng.randrange(end), end) for end in range(1, count) for _each in range(2)}
    for start, end in sorted(joined):
        stops = [f"z{start}", f"z{end}"]
        if rng.random() < 0.3:
            zones.append(Zone(f"w{start}{end}", f"Way {start}{end}", 30 + 50 * start, 40 + 30 * end, False))
            stops.insert(1, zones[-1].id)
        paths += [Path(ends, rng.choice((Going.ROAD, *Going))) for ends in pairwise(stops)]
    return CampaignMap(tuple(zones), tuple(paths))


def _card(rng, tables, number):
    reds = [zone.id for zone in tables.map.zones if zone.red]

    def effect():
        does, side = rng.choice(list(Does)), rng.choice(tables.sides)
        amount = rng.randint(-5, 5) if does is Does.POINTS else rng.choice((1, 2, 30))
        return Effect(does, side.id, amount, rng.choice(("", "", *reds)), rng.choice(troops_to_send(tables, side.id)))

    def clause(test):
        changes = (rng.randint(-2, 2), rng.randint(-2, 2)) if tables.has_track else (0, 0)
        effects = tuple(effect() for _each in range(rng.randrange(4)))
        return Clause(test, changes, rng.choice(tables.side_ids), rng.choice(reds), rng.randrange(4), effects)

    test = rng.choice([each for each in Test if tables.has_track or not each.needs_track][1:])
    return NavalCard(f"card{number}", f"Card {number}", "", "", (clause(test), clause(Test.ALWAYS)))
