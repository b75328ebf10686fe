"""Small battles with every kind of troop, rule and terrain, for random play."""

import random
from dataclasses import replace

from suite.engine.table import Ground, Patch
from suite.games.warmaster.encampment import with_camps
from suite.games.warmaster.tables import (
    NORTH,
    SOUTH,
    Arm,
    Army,
    Muster,
    Officer,
    Rank,
    Special,
    Tables,
    Troop,
    shipped_house,
)

S = Special


def troop(name, arm="Infantry", attack=3, armour=0, range=0, special=(), hits=3, size=3, shots=1, cost=50):
    return Troop(name, Arm(arm), "spears", cost, attack, shots * bool(range), range, hits, armour, size, special)


TROOPS = {
    each.name: each
    for each in (
        troop("foot"),
        troop("heavy foot", armour=5),
        troop("archers", attack=2, range=30),
        troop("skirmishers", attack=1, range=15, special=(S.SKIRMISH,)),
        troop("warband", special=(S.WARBAND,)),
        troop("levy", special=(S.UNRELIABLE,)),
        troop("phalanx", armour=6, special=(S.PHALANX,)),
        troop("legion", armour=5, special=(S.LEGION,)),
        troop("maniple", armour=5, special=(S.MANIPLE,)),
        troop("triarii", attack=4, armour=5, special=(S.MANIPLE, S.TRIARII)),
        troop("shieldwall", armour=6, special=(S.SHIELDWALL,)),
        troop("fanatics", attack=4, special=(S.FANATICS,)),
        troop("runners", attack=2, range=15, special=(S.SKIRMISH, S.RUNNERS)),
        troop("hamippoi", attack=2, range=15, special=(S.SKIRMISH, S.HAMIPPOI)),
        troop("horse", "Cavalry"),
        troop("light horse", "Cavalry", 1, range=15, special=(S.SKIRMISH,)),
        troop("lancers", "Cavalry", armour=5, special=(S.SHOCK,)),
        troop("cataphracts", "Cavalry", armour=4, special=(S.SHOCK, S.SLOW)),
        troop("camels", "Cavalry", special=(S.CAMELS,)),
        troop("chariots", "Chariot", 4, 5, 15, (S.HEAVY_CHARIOTS,), hits=4),
        troop("scythes", "Chariot", 4, 5, special=(S.SCYTHED,), size=1),
        troop("elephants", "Elephant", 4, 5, 15, hits=4),
        troop("elephant", "Elephant", 4, 5, size=1),
        troop("scorpions", "Artillery", 1, range=40, special=(S.LIGHT_ARTILLERY,), size=2),
        troop("onager", "Artillery", 1, range=60, special=(S.SLOW, S.HEAVY_ARTILLERY), size=1, shots=3),
    )
}
CAMP = troop("camp", special=(S.ENCAMPMENT,))


def army(id, side, names, has_portents=False):
    """`names` holds each unit's troop, by the unit's id."""
    troops = tuple(dict.fromkeys(TROOPS.get(each, each) for each in names.values()))
    units = tuple(Muster(unit, unit, troops.index(TROOPS.get(each, each))) for unit, each in names.items())
    officers = (
        Officer(f"{id} general", f"{id} general", Rank.GENERAL, 125, 9, 2, has_portents=has_portents),
        Officer(f"{id} leader", f"{id} leader", Rank.LEADER, 80, 8, 1, is_mounted=True),
        Officer(f"{id} junior", f"{id} junior", Rank.SUBORDINATE, 40, 8, 1),
    )
    return Army(id, side, id.title(), "#a8452f" if side == SOUTH else "#2f5f8f", troops, units, officers)


def patch(kind, west, south, east, north):
    return Patch(f"{kind} {west} {south}", kind, ((west, south), (east, south), (east, north), (west, north)))


def motley(seed, units=7, turns=6):
    """A narrow table, so that the armies get in each other's way. Some have an ally or a camp."""
    rng, armies = random.Random(seed), []
    for id, side in ((SOUTH, SOUTH), (NORTH, NORTH), *[("ally", rng.choice((SOUTH, NORTH)))] * (seed % 4 == 3)):
        kinds = [*rng.sample(sorted(TROOPS), 4), "foot"]
        names = {f"{id} {n}": rng.choice(kinds) for n in range(2 if id == "ally" else units)}
        names |= {f"{id} camp": CAMP} if seed % 9 == 8 else {}
        armies.append(army(id, side, names, rng.random() < 0.5))
    kinds = rng.sample(["woods", "gentle-hill", "rocky", "fort", "enclosures", "marsh", "waterway"], 3)
    corners = [(rng.uniform(0, 70), rng.uniform(20, 80)) for _kind in kinds]
    patches = [patch(kind, x, y, x + 14, y + 10) for kind, (x, y) in zip(kinds, corners, strict=True)]
    patches += [Patch("river", "river", ((0, 50), (84, 60)), 3), Patch("road", "road", ((40, 0), (44, 112)), 3)] * (
        seed % 2
    )
    house = replace(shipped_house(), turns=turns, long_edges=seed % 5 == 0)
    ground = Ground(84, 112, "arable", tuple(patches))
    return with_camps(Tables("Motley", tuple(armies), ground, replace(house, long_edges=int(house.long_edges))))


def clash():
    """For the kits: short, with shooting, skirmishers and support."""
    south = army(SOUTH, SOUTH, dict(zip("abcd", ("warband", "warband", "archers", "horse"), strict=True)), True)
    north = army(NORTH, NORTH, dict(zip("wxyz", ("maniple", "maniple", "skirmishers", "lancers"), strict=True)))
    ground = Ground(50, 108, "arable", (patch("woods", 2, 50, 12, 60),))
    return Tables("Clash", (south, north), ground, replace(shipped_house(), turns=5))
