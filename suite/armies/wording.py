"""Limits in a player's words: what he has, what he may have, and the way from one to the other."""

from suite.armies.limits import Counted, Exact, Limit, PerPiece, PerPoints, Reading
from suite.armies.model import ArmyList, ArmyRules, Roster, Troop
from suite.engine.text import _, listed, ngettext, number

_MOST_PLACES = 12


def points(amount: Exact, places: int = 2) -> str:
    count = 1 if amount == 1 else 2
    return ngettext("{count} point", "{count} points", count).format(count=number(amount, places))


def formations(count: int) -> str:
    return ngettext("{count} formation", "{count} formations", count).format(count=count)


def summary(roster: Roster) -> str:
    return _("{spent} of {agreed}, {pieces}").format(
        spent=number(roster.spent), agreed=points(roster.points), pieces=roster.rules.pieces(roster.pieces)
    )


def commander(name: str) -> str:
    return name or _("Commander-in-chief")


def subject(limit: Limit) -> str:
    return limit.name or listed(limit.troops) or _("Army")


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


def factors(troop: Troop, army_list: ArmyList) -> list[str]:
    """In the order of the game's factors."""
    values = army_list.factors_of(troop)
    return [factor.write(values[factor.id]) for factor in army_list.rules.factors]


def provenance(army_list: ArmyList) -> str:
    """Whose figures these are."""
    if army_list.house:
        return _("A house list, not the game author's. Its factors are house values.")
    if any(troop.factors for troop in army_list.troops):
        return _("Factors are Castrum's house values, except where the list gives its own.")
    return _("Factors are Castrum's house values.")


def complaint(reading: Reading, army_list: ArmyList) -> str:
    """A broken limit: "Warband: 84 points, needs 90 to 120; add 1 base"."""
    return _("{subject}: {amount}, {band}; {advice}").format(
        subject=subject(reading.limit),
        amount=amount(reading, army_list.rules),
        band=_with_reason(reading, army_list.rules),
        advice=_advice(reading, army_list),
    )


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


def _with_reason(reading: Reading, rules: ArmyRules) -> str:
    match bound := reading.limit.least if reading.is_short else reading.limit.most:
        case PerPoints():
            reason = _("{band} ({amount} for each full {points})")
            return reason.format(band=band(reading), amount=number(bound.amount), points=points(bound.step))
        case PerPiece():
            return _("{band} ({amount} for every {pieces} of {troops})").format(
                band=band(reading),
                amount=bound.amount.numerator,
                pieces=rules.pieces(bound.amount.denominator),
                troops=listed(bound.troops),
            )
    return band(reading)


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
    if step == 0:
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
    costs = {army_list.by_name[name].cost for name in limit.troops}
    return costs.pop() if len(costs) == 1 else None
