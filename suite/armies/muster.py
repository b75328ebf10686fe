"""Every legal army that keeps what a roster has, as an integer programme."""

from dataclasses import dataclass

from suite.armies import wording
from suite.armies.collection import Collection
from suite.armies.limits import Bound, Counted, Exact, Item, Limit, PerPiece, Upgraded
from suite.armies.programme import Programme, Sum, added
from suite.armies.roster import MAX_COUNT, MAX_SUBORDINATES, Roster
from suite.armies.slots import Choices
from suite.engine.findings import Finding
from suite.engine.text import _


@dataclass(frozen=True)
class _Kept:
    item: Item


@dataclass(frozen=True)
class _Owned:
    troop: str


class Muster:
    """With a collection, only its bases are used; `may_buy` allows others, and counts them in `lacking`."""

    def __init__(self, roster: Roster, collection: Collection | None = None, may_buy: bool = False) -> None:
        self.roster, self._collection, self._tally = roster, collection, roster.tally()
        self.programme = programme = Programme()
        army_list = roster.army_list
        items: list[Item] = [*army_list.by_name, *roster.offered_upgrades()]
        self.counts = {item: programme.variable(max(MAX_COUNT, roster.count(item))) for item in items}
        room = min(army_list.commanders.max_subordinates, MAX_SUBORDINATES) - len(roster.subordinates)
        self.new_subordinates = programme.variable(max(room, 0) if army_list.commanders.subordinate_cost else 0)
        self.lacking: dict[str, int] = {}
        self.later_choices: dict[int, Exact] = {}  # weighs each piece by how late its slot names it
        for limit in roster.limits():
            self._hold(limit)
        if army_list.choices:
            self._fill(army_list.choices)
        if organisation := roster.rules.organisation:
            message = _("Army: needs at least one formation")
            programme.require(self._sum(Counted.PIECES, ()), 1, reason=Finding(organisation.formations, message))
        for item, variable in self.counts.items():
            if roster.count(item):
                programme.require({variable: 1}, roster.count(item), reason=_Kept(item))
        if collection is not None:
            self._draw_on(collection, may_buy)

    @property
    def spending(self) -> Sum:
        """All but the commanders that the roster already has."""
        return self._sum(Counted.POINTS, ())

    def spent(self, values: list[int]) -> Exact:
        return self._tally.commanders + sum(times * values[variable] for variable, times in self.spending.items())

    def spend_at_least(self, points: Exact) -> None:
        self.programme.require(self.spending, points - self._tally.commanders)

    def _sum(self, counted: Counted, items: tuple[Item, ...]) -> Sum:
        army_list, terms = self.roster.army_list, {}
        for item, variable in self.counts.items():
            if counted is Counted.POINTS:
                if not items or (item if isinstance(item, str) else item.troop) in items:
                    terms[variable] = army_list.cost_of(item)
            elif item in items or (not items if isinstance(item, str) else Upgraded(item.upgrade) in items):
                terms[variable] = 1
        if counted is Counted.POINTS and not items:
            terms[self.new_subordinates] = army_list.commanders.subordinate_cost
        return terms

    def _hold(self, limit: Limit) -> None:
        if limit.counted is Counted.FORMATIONS:
            # New bases can always join a formation, so a cap matters only if it is nothing.
            if limit.read(self._tally).most == 0:
                self.programme.require(self._sum(Counted.PIECES, limit.troops), most=0, reason=limit)
        elif limit.unless:
            switches = {self.programme.variable(1): way for way in (limit, *limit.unless)}
            self.programme.require(dict.fromkeys(switches, 1), 1, 1)
            for switch, way in switches.items():
                for terms, least in self._floors(way):
                    self.programme.require_if(switch, terms, least, limit)
        else:
            for terms, least in self._floors(limit):
                self.programme.require(terms, least, reason=limit)

    def _floors(self, limit: Limit) -> list[tuple[Sum, Exact]]:
        """Each end of the limit, as a sum and the least that it may be."""
        terms = self._sum(limit.counted, limit.troops)
        already = self._tally.commanders if limit.counted is Counted.POINTS and not limit.troops else 0

        def floor(sign: int, bound: Bound) -> tuple[Sum, Exact]:
            if isinstance(bound, PerPiece):
                others = self._sum(Counted.PIECES, bound.troops)
                return added((sign, terms), (-sign * bound.amount, others)), sign * bound.spare
            return added((sign, terms)), sign * (bound.value(self._tally) - already)

        return [floor(sign, bound) for sign, bound in ((1, limit.least), (-1, limit.most)) if bound]

    def _fill(self, choices: Choices) -> None:
        programme = self.programme
        switches = {programme.variable(1): pattern for pattern in choices.patterns}
        programme.require(dict.fromkeys(switches, 1), 1, 1)
        slots: dict[tuple[str, ...], dict[int, Exact]] = {}
        for place, (switch, pattern) in enumerate(switches.items()):
            self.later_choices[switch] = 4 * min(place, 1)
            for slot in pattern:
                room = slots.setdefault(slot.troops, {})
                room[switch] = room.get(switch, 0) - slot.count
        seated: dict[str, dict[int, Exact]] = {name: {self.counts[name]: -1} for name in self.roster.army_list.by_name}
        for troops, room in slots.items():
            for lateness, troop in enumerate(troops):
                seats = programme.variable(MAX_COUNT)
                room[seats] = seated[troop][seats] = 1
                self.later_choices[seats] = 0 if self.roster.count(troop) else 1 + lateness
            programme.require(room, 0, 0)
        for terms in seated.values():
            programme.require(terms, 0, 0, reason=choices)

    def _draw_on(self, collection: Collection, may_buy: bool) -> None:
        army_list, programme = self.roster.army_list, self.programme
        drawn: dict[int, dict[int, Exact]] = {}
        for troop in army_list.troops:
            terms: dict[int, Exact] = {self.counts[troop.name]: -army_list.profile(troop).bases}
            for place in collection.suiting(troop, army_list):
                variable = programme.variable(collection.sets[place].count)
                terms[variable] = drawn.setdefault(place, {})[variable] = 1
            if may_buy:
                self.lacking[troop.name] = programme.variable(MAX_COUNT)
                terms[self.lacking[troop.name]] = 1
            programme.require(terms, 0, reason=_Owned(troop.name))
        for place, terms in drawn.items():
            programme.require(terms, most=collection.sets[place].count)

    def clash(self) -> list[Finding]:
        """Why there is no such army: things that cannot all be so, though any but one of them could."""
        reasons = self.programme.clash()
        findings = [finding for reason in reasons for finding in self._explained(reason)]
        is_total = (isinstance(each, Limit) and each.counted is Counted.POINTS and not each.troops for each in reasons)
        if self._tally.commanders and any(is_total):
            findings.append(
                Finding("", _("Commanders: {points}").format(points=wording.points(self._tally.commanders)))
            )
        return findings

    def _explained(self, reason: object) -> list[Finding]:
        roster, rules = self.roster, self.roster.rules
        match reason:
            case Limit():
                return [Finding(reason.rule, wording.requirement(reason.read(self._tally), roster.army_list))]
            case Choices():
                over = [each for each in reason.faults(self._tally) if each.is_over]
                words = [wording.requirement(each, roster.army_list) for each in over if reason.binds_every_army(each)]
                otherwise = (
                    _("The list offers these as alternatives, not together")
                    if over
                    else _("Every entry of the list must be filled")
                )
                return [Finding(reason.rule, each) for each in words or [otherwise]]
            case _Kept(item):
                name, amount = wording.names([item], roster.army_list), rules.pieces(roster.count(item))
                return [Finding("", _("{troop}: you chose {amount}").format(troop=name, amount=amount))]
            case _Owned(troop) if self._collection is not None:
                owned = wording.bases(self._collection.owned(roster.army_list.by_name[troop], roster.army_list))
                return [
                    Finding("", _("{troop}: you own {bases}").format(troop=roster.army_list.word(troop), bases=owned))
                ]
        assert isinstance(reason, Finding)
        return [reason]
