"""Battles by Warmaster Ancients. A campaign's unit is a unit, and its stakes are core units (CAM-132)."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from suite.armies.army_list import ArmyList
from suite.armies.roster import Entry, Roster
from suite.armies.troops import Troop as Listed
from suite.armies.troops import UpgradeKind
from suite.campaign.force import LEADER, Force
from suite.campaign.games.contract import Combatant, Encounter, Fact, Troop, Wording
from suite.campaign.games.listed import ONE, PICKS_ITS_EDGE, ListedGame, commanders, south_first
from suite.campaign.tables import Side, Tables
from suite.engine.phrases import say, say_n, term
from suite.engine.text import N_, _
from suite.games.commands_colors.board import Edge
from suite.games.warmaster import army, scenario, special
from suite.games.warmaster import tables as battle
from suite.games.warmaster.game import Warmaster
from suite.games.warmaster.state import State
from suite.games.warmaster.tables import Arm, Rank, Special
from suite.terrain import rolling
from suite.terrain.layout import Layout, Point

_BOARD = (180.0, 120.0)
_LEADER_COST = 80  # where a list has none


def rolled_layout(number: int, board: Point) -> Layout:
    """By the house dice tables."""
    dice, rng = rolling.dice_tables({}), Random(number)
    layout = rolling.battlefield(Layout(army.GAME, board, ""), dice, number % 6 + 1)
    for piece in range(rng.randint(3, 5)):
        layout = layout.adding(rolling.feature(layout, dice, rng.randint(1, 6), is_souths=piece % 2 == 0))
    return layout


def _units(army_list: ArmyList) -> Iterator[tuple[str, Entry]]:
    """Each troop, and each upgrade that makes another troop of it, as one unit under its id on a card."""
    for troop in army_list.troops:
        if troop.type in set(Arm) and Special.ENCAMPMENT not in special.specials(troop.name, troop.special):
            yield troop.name, Entry(troop.name, 1)
            for each in army_list.upgrades:
                if each.kind is UpgradeKind.CHANGE and troop.name in each.troops and each.type in ("", *Arm):
                    is_clear = len(each.troops) == 1 and each.name not in army_list.by_name
                    name = each.name if is_clear else f"{troop.name} ({each.name})"
                    yield name, Entry(troop.name, 1, upgrades=((each.name, 1),))


def _officer(army_list: ArmyList, *ranks: Rank) -> Listed:
    """The list's first, of the first of these ranks that it has."""
    listed = (troop for rank in ranks for troop in army_list.troops if troop.type == rank)
    return next(listed, Listed(_(ranks[0].value), ranks[0].value, _LEADER_COST))


class WarmasterBattles(ListedGame):
    rules = Warmaster()
    army_rules = army.RULES
    wording = Wording(
        units=lambda count: say_n("{count} unit", "{count} units", count),
        leader=say("Commander"),
        leaders=commanders,
        stake=lambda count: say_n("{count} core unit", "{count} core units", count),
        won_the_roll=PICKS_ITS_EDGE,
        casualties=say("Units destroyed and commanders killed"),
        recovery=say("A unit with a stand left is whole again."),
        short_count=N_(
            "{army} staked {stake} but has lost {lost}. "
            "Check the count, unless it lost its general or had units down to one stand."
        ),
    )
    core_leaders = 2

    def __init__(self) -> None:
        super().__init__()
        self._core = lru_cache(1024)(self._find_core)  # a search asks again and again

    def troops(self, army_list: ArmyList) -> dict[str, Troop]:
        offered, empty = {}, Roster("", army_list, 0)
        for name, entry in _units(army_list):
            profile, cost = next(empty.profiles(entry))[0], max(math.ceil(empty.cost(entry)), 1)
            is_cavalry = profile.type.id == Arm.CAVALRY
            offered[name] = Troop(term(name), cost, army_list.symbol_of(profile), ONE, is_cavalry, cost)
        cost = max(math.ceil(_officer(army_list, Rank.LEADER, Rank.SUBORDINATE).cost), 1)
        return offered | {LEADER: Troop(self.wording.leader, cost, "standard")}

    def _unled(self, side: Side, pieces: Iterable[str]) -> Roster:
        units = dict(_units(army_list := self.army_list(side)))
        return Roster(side.name, army_list, 0, tuple(units[troop] for troop in pieces if troop in units))

    def weights(self, side: Side, force: Force) -> dict[str, int]:
        return self._core(side, force)

    def _find_core(self, side: Side, force: Force) -> dict[str, int]:
        """WMA-107. Whether skirmishers count depends on the whole army."""
        whole = self._unled(side, side.units(force))
        return {troop: army.core_units(self._unled(side, [troop]), of=whole) for troop, _count in force.counts}

    def break_point(self, side: Side, force: Force) -> int:
        return math.ceil(force.weight(self.weights(side, force)) / 2)

    def _staff(self, side: Side, force: Force) -> tuple[Listed, Listed]:
        """CAM-132: the general, who is a stand-in once every commander has fallen, and the kind of the others."""
        army_list = self.army_list(side)
        general = _officer(army_list, Rank.GENERAL)
        if not force.leaders:
            command = army_list.factors_of(general)["command"] - 1
            general = Listed(_("Acting general"), general.type, 0, {**general.factors, "command": command})
        return general, _officer(army_list, Rank.LEADER, Rank.SUBORDINATE)

    def facts(self, tables: Tables, side: Side, force: Force, edge: Edge | None, won_the_roll: bool) -> list[Fact]:
        army_list, facts = self.army_list(side), [south_first(edge)]
        headings, counts = (say("General"), say("Under him")), (1, force.leaders - 1)
        for heading, count, officer in zip(headings, counts, self._staff(side, force), strict=True):
            command = army_list.factors_of(officer)["command"]
            text = say("{count} × {name}, Command {command}", count=count, name=term(officer.name), command=command)
            facts += [(heading, text)] * (count > 0)
        return facts

    def roster(self, side: Side, force: Force) -> Roster:
        roster, (general, other) = self._unled(side, side.units(force)), self._staff(side, force)
        staff = (Entry(general.name, 1), *[Entry(other.name, 1)] * (force.leaders - 1))
        return replace(roster, army_list=roster.army_list.admitting((general, other)), entries=roster.entries + staff)

    def battle(self, encounter: Encounter, rosters: Sequence[Roster], layout: Layout) -> battle.Tables:
        return scenario.tables(encounter.name, rosters, layout)

    def broken(self, final: State) -> tuple[str, ...]:
        return final.withdrawn

    def lost(self, own: Combatant, edge: Edge, final: State) -> Force:
        strengths = (each for each in Warmaster().strengths(final) if each.side == edge)
        came = zip(own.side.units(own.force), strengths, strict=True)
        lost = Counter(troop for troop, strength in came if not strength.left)
        lost[LEADER] = min(sum(not each.is_alive for each in final.commanders if each.side == edge), own.force.leaders)
        return Force.of(lost)

    def sample_layout(self, number: int) -> Layout:
        return rolled_layout(number, _BOARD)
