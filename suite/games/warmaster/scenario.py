"""From rosters and a layout to a battle's tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from suite.armies.roster import Entry, Roster
from suite.armies.troops import Profile, Upgrade, UpgradeKind
from suite.engine.errors import CastrumError
from suite.engine.measured import look_alike
from suite.engine.table import Ground
from suite.engine.text import _, fold, length
from suite.games.warmaster import deployment, encampment, special
from suite.games.warmaster.army import GAME
from suite.games.warmaster.tables import (
    DEPLOYED_APART,
    SIDES,
    SOUTH,
    Arm,
    Army,
    Muster,
    Officer,
    Points,
    Rank,
    Special,
    Tables,
    Troop,
    shipped_house,
)
from suite.terrain.ground import ground_of
from suite.terrain.layout import Layout
from suite.terrain.ruleset import ruleset

MAX_UNITS = 200  # of an army
DEPTH = 120.0
_SPARE_COLOURS = ("#a8452f", "#2f5f8f")
_SLOW_ARMOUR = 4

Recruit = tuple[Profile, list[Upgrade]]  # one unit or commander, with its mount and extras


def open_field(points: float) -> Ground:
    """WMA-162: house sizes."""
    return Ground(
        150.0 if points <= 1000 else 180.0 if points <= 2000 else min(max(points * 0.08, 240.0), 1000.0),
        DEPTH,
        "arable",
    )


def tables(
    name: str, rosters: Sequence[Roster], layout: Layout | None, allies: Sequence[Sequence[Roster]] = ((), ())
) -> Tables:
    """The first roster holds the south edge, and moves first. With no layout the field is open."""
    sides = [[main, *friends] for main, friends in zip(rosters, allies, strict=True)]
    if layout is None:
        ground = open_field(float(max(sum(roster.points for roster in side) for side in sides)))
    else:
        ground = ground_of(layout)
    if ground.depth < (least := ruleset(GAME).limits.least_depth):
        text = _("Armies deploy over {apart} apart (WMA-62), so the table must be {least} deep. This one is {depth}.")
        raise CastrumError(text.format(apart=length(DEPLOYED_APART), least=length(least), depth=length(ground.depth)))
    fielded = [(side, place, each) for side, own in zip(SIDES, sides, strict=True) for place, each in enumerate(own)]
    colours = [roster.army_list.colour for roster in rosters]
    colours = list(_SPARE_COLOURS) if look_alike(*colours) else colours
    armies = [
        _army(f"{side}{place or ''}", side, _shade(colours[SIDES.index(side)], place), roster)
        for side, place, roster in sorted(fielded, key=lambda each: each[1])
    ]
    made = encampment.with_camps(Tables(name, _told_apart(armies), ground, shipped_house()))
    deployment.opening(made)  # so that armies too large for the table are refused now
    return made


def _shade(colour: str, ally: int) -> str:
    """An ally wears a paler shade of its side's colour."""
    return "#" + bytes(round(255 - (255 - each) * 0.7**ally) for each in bytes.fromhex(colour[1:])).hex()


def _recruits(roster: Roster, entry: Entry) -> Iterator[Recruit]:
    pieces = [(profile, list[Upgrade]()) for profile, count in roster.profiles(entry) for _each in range(count)]
    mounted = 0
    for name, count in entry.upgrades:
        upgrade = roster.army_list.upgrades_by_name[name]
        first = mounted if upgrade.kind is UpgradeKind.MOUNT else 0
        mounted += count * (upgrade.kind is UpgradeKind.MOUNT)
        for _profile, extras in pieces[first : first + count] if upgrade.kind is not UpgradeKind.CHANGE else ():
            extras.append(upgrade)
    return iter(pieces)


def _figures(profile: Profile, extras: Sequence[Upgrade]) -> dict[str, int]:
    figures = dict(profile.factors)
    for extra in extras:
        is_whole = "hits" in extra.factors or extra.factors.get("command", 0) > 3  # a profile, not something to add
        figures |= {key: value + (0 if is_whole else figures[key]) for key, value in extra.factors.items()}
    return figures


def _unenforced(roster: Roster, entry: Entry, profile: Profile, extras: Sequence[Upgrade]) -> tuple[str, ...]:
    """Rules that it does not know, and those that a list writes out in the note on a troop or an upgrade."""
    troop, bought = roster.army_list.by_name[entry.troop], [each for each in (profile.upgrade, *extras) if each]
    named = [*profile.special, *(name for each in extras for name in each.special)]
    noted = [troop.name] * bool(troop.note) + [each.name for each in bought if each.note]
    found = named + ([] if roster.army_list.house else noted)
    return tuple(dict.fromkeys(each for each in found if not special.is_known(each)))


def _officer(
    id: str, rank: Rank, profile: Profile, extras: Sequence[Upgrade], cost: Points, unenforced: tuple[str, ...]
) -> Officer:
    figures, is_mounted = _figures(profile, extras), any(each.kind is UpgradeKind.MOUNT for each in extras)
    names = [*profile.special, *(name for each in extras for name in (each.name, *each.special))]
    has_portents = rank is Rank.GENERAL and any(fold(each) in special.PORTENTS for each in names)
    command, attack = figures["command"], figures["attack"]
    return Officer(id, profile.name, rank, cost, command, attack, is_mounted, has_portents, unenforced)


def _troop(
    symbol: str, profile: Profile, extras: Sequence[Upgrade], cost: Points, unenforced: tuple[str, ...]
) -> Troop:
    """WMA-04: cavalry in the heaviest armour is slow, whether or not its list says so."""
    if profile.type.id not in set(Arm):
        raise CastrumError(_("{upgrade} would turn a unit into a commander.").format(upgrade=profile.name))
    figures, arm = {key: max(value, 0) for key, value in _figures(profile, extras).items()}, Arm(profile.type.id)
    rules = [*profile.special, *(name for each in extras for name in each.special)]
    rules += [Special.SLOW] * (arm is Arm.CAVALRY and 0 < figures["armour"] <= _SLOW_ARMOUR)
    dice = figures["attack"], figures["shots"], figures["range"]
    body = max(figures["hits"], 1), min(figures["armour"], 6), min(max(figures["size"], 1), 12)
    return Troop(profile.name, arm, symbol, cost, *dice, *body, special.specials(profile.name, rules), unenforced)


def _army(id: str, side: str, colour: str, roster: Roster) -> Army:
    if roster.rules.game != GAME:
        raise CastrumError(_("{army} is not a Warmaster Ancients army.").format(army=roster.name))
    army_list, troops, units, officers = roster.army_list, list[Troop](), list[Muster](), list[Officer]()
    for entry in roster.entries if roster.pieces <= MAX_UNITS else ():
        for profile, extras in _recruits(roster, entry):
            cost = army_list.by_name[entry.troop].cost + sum(each.cost for each in (profile.upgrade, *extras) if each)
            recruit = profile, extras, cost, _unenforced(roster, entry, profile, extras)
            if (kind := army_list.by_name[entry.troop].type) in set(Rank):  # no upgrade changes a commander's rank
                officer = _officer(f"{id}-commander-{len(officers)}", Rank(kind), *recruit)
                officers.append(replace(officer, name=army_list.word(officer.name)))
            else:
                troop = _troop(army_list.symbol_of(profile), *recruit)
                troops += [troop] * (troop not in troops)
                units.append(Muster(f"{id}-{len(units) + 1}", army_list.word(troop.name), troops.index(troop)))
    if not units or sum(each.rank is Rank.GENERAL for each in officers) != 1:
        text = _("To fight, {army} needs one general, and from 1 to {most} units and commanders.")
        raise CastrumError(text.format(army=roster.name, most=MAX_UNITS))
    officers.sort(key=lambda each: list(Rank).index(each.rank))
    return Army(id, side, roster.name, colour, tuple(troops), tuple(units), tuple(officers))


def _told_apart(armies: Sequence[Army]) -> tuple[Army, ...]:
    """The log must never leave a doubt which unit or commander it means."""
    held = [
        (army.side, name)
        for army in armies
        for name in (*(u.name for u in army.units), *(o.name for o in army.officers))
    ]
    counts, seen = Counter(held), Counter[tuple[str, str]]()

    def title(side: str, name: str) -> str:
        seen[side, name] += 1
        numbered = f"{name} {seen[side, name]}" if counts[side, name] > 1 else name
        is_shared = all(counts[each, name] for each in SIDES)
        return f"{numbered} ({_('S') if side == SOUTH else _('N')})" if is_shared else numbered

    def army_name(army: Army) -> str:
        if sum(each.name == army.name for each in armies) == 1:
            return army.name
        return (_("{army} (south)") if army.side == SOUTH else _("{army} (north)")).format(army=army.name)

    return tuple(
        replace(
            army,
            name=army_name(army),
            units=tuple(replace(each, name=title(army.side, each.name)) for each in army.units),
            officers=tuple(replace(each, name=title(army.side, each.name)) for each in army.officers),
        )
        for army in armies
    )
