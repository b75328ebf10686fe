"""Limits in a player's words: what he has, what he may have, and the way from one to the other."""

from collections.abc import Iterable
from fractions import Fraction

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.limits import Counted, Exact, Fixed, Item, Limit, PerPiece, PerPoints, Reading, Upgraded
from suite.armies.roster import Roster
from suite.armies.troops import Profile
from suite.engine.text import _, either, listed, ngettext, number

_MOST_PLACES = 12


def points(amount: Exact, places: int = 2) -> str:
    count = abs(int(amount)) if amount.denominator == 1 else 2  # a fraction takes the plural of a few
    return ngettext("{count} point", "{count} points", count).format(count=number(amount, places))


def formations(count: int) -> str:
    return ngettext("{count} formation", "{count} formations", count).format(count=count)


def signed(amount: Exact) -> str:
    return "−" + number(-amount) if amount < 0 else "+" + number(amount)


def bases(count: int) -> str:
    return ngettext("{count} base", "{count} bases", count).format(count=count)


def summary(roster: Roster) -> str:
    if roster.rules.notation:
        return _("{count} of {pieces}").format(count=roster.pieces, pieces=roster.rules.pieces(int(roster.points)))
    return _("{spent} of {agreed}, {pieces}").format(
        spent=number(roster.spent), agreed=points(roster.points), pieces=roster.rules.pieces(roster.pieces)
    )


def commander(name: str) -> str:
    return name or _("Commander-in-chief")


def subject(limit: Limit, army_list: ArmyList) -> str:
    name = _(limit.name) if army_list.rules.notation else army_list.word(limit.name)  # a notation names its own limits
    return name or names(limit.troops, army_list) or _("Army")


def names(items: Iterable[Item], army_list: ArmyList) -> str:
    def name(item: Item) -> str:
        own = army_list.word(str(item))
        if isinstance(item, Upgraded) and item.troop:
            return _("{upgrade} ({troop})").format(upgrade=own, troop=army_list.word(item.troop))
        return own

    return listed(map(name, items))


def any_of(items: Iterable[Item], army_list: ArmyList) -> str:
    return either(army_list.word(str(item)) for item in items)


def amount(reading: Reading, rules: ArmyRules) -> str:
    """What the roster has: "84 points", "3 formations", "2 bases"."""
    match reading.limit.counted:
        case Counted.POINTS:
            return points(reading.value, _places(reading))
        case Counted.FORMATIONS:
            return formations(int(reading.value))
        case Counted.PIECES:
            return rules.pieces(int(reading.value))


def band(reading: Reading) -> str:
    """What the limit allows: "needs 90 to 120", "at most 2"."""
    places = _places(reading)
    least, most = number(reading.least, places), number(reading.most or 0, places)
    if reading.most is None:
        return _("needs at least {least}").format(least=least)
    if reading.least == reading.most:
        return _("needs exactly {least}").format(least=least) if reading.least else _("none allowed")
    if reading.least:
        return _("needs {least} to {most}").format(least=least, most=most)
    return _("at most {most}").format(most=most)


def span(reading: Reading) -> str:
    """The bare figures of what the limit allows: "90 to 120"."""
    least, most = (number(end or 0, _places(reading)) for end in (reading.least, reading.most))
    if reading.most is None:
        return _("{least} or more").format(least=least)
    return least if reading.least == reading.most else _("{least} to {most}").format(least=least, most=most)


def formations_used(roster: Roster, troop: str, cap: Reading | None) -> str:
    if cap is None or cap.most is None:
        return formations(roster.formations(troop))
    words = ngettext("{used} of {most} formation", "{used} of {most} formations", int(cap.most))
    return words.format(used=cap.value, most=cap.most)


def factors(profile: Profile, rules: ArmyRules) -> list[str]:
    """In the order of the game's factors."""
    return [factor.write(profile.factors[factor.id]) for factor in rules.factors]


def traits(army_list: ArmyList) -> list[str]:
    return [
        _("{trait}: {value}").format(trait=_(trait.name), value=_(trait.choices[army_list.traits[trait.id]]))
        for trait in army_list.rules.traits
        if trait.id in army_list.traits
    ]


def remarks(roster: Roster) -> list[str]:
    """What a player needs to know of the whole army at the table."""
    return traits(roster.army_list) + (roster.rules.remarks(roster) if roster.rules.remarks else [])


def provenance(army_list: ArmyList) -> str:
    """Whose figures these are."""
    if source := army_list.rules.source:
        return " ".join([_("A house list, not the publisher's.")] * army_list.house + [_(source)])
    if army_list.house:
        return _("A house list, not the game author's. Its factors are house values.")
    if any(troop.factors for troop in army_list.troops):
        return _("Factors are Castrum's house values, except where the list gives its own.")
    return _("Factors are Castrum's house values.")


def complaint(reading: Reading, army_list: ArmyList) -> str:
    """A broken limit: "Warband: 84 points, needs 90 to 120; add 1 base"."""
    return _("{subject}: {amount}, {band}; {advice}").format(
        subject=subject(reading.limit, army_list),
        amount=amount(reading, army_list.rules),
        band=_with_reason(reading, army_list),
        advice=_advice(reading, army_list),
    )


def requirement(reading: Reading, army_list: ArmyList) -> str:
    """A limit, whatever the roster has: "Warband: needs 90 to 120 points, at 6 each"."""
    limit, who = reading.limit, subject(reading.limit, army_list)
    relative = [bound for bound in (limit.least, limit.most) if isinstance(bound, PerPiece)]
    allowed = _in_proportion(limit, relative[0], army_list) if relative else _with_reason(reading, army_list)
    if limit.counted is Counted.PIECES or reading.most == 0:
        return _("{subject}: {band}").format(subject=who, band=allowed)
    if limit.counted is Counted.FORMATIONS:
        return _("{subject}, in formations: {band}").format(subject=who, band=allowed)
    cost = _one_cost(limit, army_list)
    words = _("{subject}: {band} points") if cost is None else _("{subject}: {band} points, at {cost} each")
    return words.format(subject=who, band=allowed, cost=number(cost or 0))


def _in_proportion(limit: Limit, bound: PerPiece, army_list: ArmyList) -> str:
    words = (
        _("{ratio}") if limit.least and limit.most else _("at least {ratio}") if limit.least else _("at most {ratio}")
    )
    return words.format(ratio=_ratio(bound, army_list)) + _excuses(limit, army_list)


def terms(army_list: ArmyList) -> str:
    """What the list's commanders cost."""
    costs = army_list.commanders
    chief, each = points(costs.chief_cost), points(costs.subordinate_cost)
    if not costs.max_subordinates:
        return _("The commander-in-chief costs {chief} and has no subordinates.").format(chief=chief)
    return ngettext(
        "The commander-in-chief costs {chief}. He may have {count} subordinate, at {each}.",
        "The commander-in-chief costs {chief}. He may have {count} subordinates, at {each} each.",
        costs.max_subordinates,
    ).format(chief=chief, count=costs.max_subordinates, each=each)


def _places(reading: Reading) -> int:
    """Enough decimals that a figure which misses its limit never reads the same as the limit."""
    missed = reading.least if reading.is_short else reading.most if reading.is_over else None
    if missed is None:
        return 2
    return next((p for p in range(2, _MOST_PLACES) if number(missed, p) != number(reading.value, p)), _MOST_PLACES)


def _with_reason(reading: Reading, army_list: ArmyList) -> str:
    limit, words = reading.limit, band(reading)
    match bound := limit.least if reading.is_short or not limit.most else limit.most:
        case PerPoints():
            reason = _("{band} ({amount} for each full {points})")
            words = reason.format(band=words, amount=number(bound.amount), points=points(bound.step))
        case PerPiece():
            words = _("{band} ({ratio})").format(band=words, ratio=_ratio(bound, army_list))
    return words + _excuses(limit, army_list)


def _ratio(bound: PerPiece, army_list: ArmyList) -> str:
    troops = names(bound.troops, army_list)
    if bound.spare and bound.amount == Fraction(1, 2):
        return _("half of {troops}").format(troops=troops)
    if bound.amount == 1:
        return _("as many as {troops}").format(troops=troops)
    return _("{amount} for every {pieces} of {troops}").format(
        amount=bound.amount.numerator, pieces=army_list.rules.pieces(bound.amount.denominator), troops=troops
    )


def _excuses(limit: Limit, army_list: ArmyList) -> str:
    def excuse(other: Limit) -> str:
        if other.troops == limit.troops:
            return _(", or none") if other.most == Fixed(0) else _(", or all")
        words = _(" beside {troops}") if other.most == Fixed(0) else _(" without {troops}")
        return words.format(troops=any_of(other.troops, army_list))

    return "".join(map(excuse, limit.unless))


def _advice(reading: Reading, army_list: ArmyList) -> str:
    limit, pieces = reading.limit, army_list.rules.pieces
    gap = reading.least - reading.value if reading.is_short else reading.value - (reading.most or 0)
    if limit.counted is Counted.FORMATIONS:
        if reading.is_short:
            return _("add {amount}").format(amount=formations(int(gap)))
        if reading.most:
            return _("merge them into {formations}").format(formations=formations(int(reading.most)))
        return _("remove {amount}").format(amount=formations(int(gap)))
    step = 1 if limit.counted is Counted.PIECES else _one_cost(limit, army_list)
    if step is not None and step <= 0:
        return _("they cost nothing, so the list itself needs mending")
    if step is None:
        change = _("spend at least {points} more") if reading.is_short else _("cut at least {points}")
        return change.format(points=points(gap, _places(reading)))
    count = -(-gap // step)
    reached = reading.value + (count * step if reading.is_short else -count * step)
    if not Reading(limit, reached, reading.least, reading.most).is_met:
        below = int(reading.least // step)
        return _("{fewer} would be too few and {more} too many, so agree on another total").format(
            fewer=pieces(below), more=pieces(below + 1)
        )
    return (_("add {amount}") if reading.is_short else _("remove {amount}")).format(amount=pieces(count))


def _one_cost(limit: Limit, army_list: ArmyList) -> Exact | None:
    """What a piece costs, if that is the same for all the troops that the limit covers."""
    costs = set(map(army_list.cost_of, limit.troops))
    return costs.pop() if len(costs) == 1 else None
