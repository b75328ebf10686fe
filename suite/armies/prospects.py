"""What a list can give: any legal army at all, and one from a player's own miniatures."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from suite.armies.army_list import ArmyList
from suite.armies.collection import Collection
from suite.armies.completion import Clash
from suite.armies.limits import Exact
from suite.armies.muster import Muster
from suite.armies.roster import Roster
from suite.armies.wording import points
from suite.engine.errors import CastrumError
from suite.engine.findings import Finding, Severity
from suite.engine.text import _, number

WORTH_FIELDING = Fraction(9, 10)  # of the agreed points; a legal army that spends less is not a game at that size
_NEAR = Fraction(1, 3)  # of an army's bases, at most, are lacking in a near miss
_LARGEST = 10  # times the usual points


def _sizes(army_list: ArmyList, most: Exact) -> range:
    rules = army_list.rules
    if rules.notation:
        return range(rules.usual_points, rules.usual_points + 1)
    return range(rules.points_step, int(min(most, _LARGEST * rules.usual_points)) + 1, rules.points_step)


def list_warnings(army_list: ArmyList) -> list[Finding]:
    """Nothing if it has a legal army at the game's usual points."""
    usual = army_list.rules.usual_points
    try:
        muster = Muster(Roster("", army_list, usual))
        if muster.programme.least({}) is not None:
            return []
        clash = Clash(muster.clash())
        larger = (size for size in _sizes(army_list, 4 * usual) if size > usual)
        works = next((size for size in larger if Muster(Roster("", army_list, size)).programme.least({})), None)
    except CastrumError as error:
        return [Finding("", str(error), Severity.WARNING)]
    if works:
        verdict = _("No legal army exists at {usual}, though one does at {other}.")
        verdict = verdict.format(usual=points(usual), other=number(works))
    else:
        verdict = _("No legal army exists at {usual}, or at up to four times that.").format(usual=points(usual))
    reasons = [Finding(each.rule, each.message, Severity.WARNING) for each in clash.findings]
    return [Finding("", " ".join((verdict, _("These limits clash:"))), Severity.WARNING), *reasons]


@dataclass(frozen=True)
class Prospect:
    army_list: ArmyList
    points: int  # the largest size that can be played now, or 0
    lacking: Mapping[str, int]  # bases, by troop, that would bring it to the game's usual size


def prospect(army_list: ArmyList, collection: Collection) -> Prospect | None:
    """None unless the list can be played, or nearly."""
    worth: dict[int, Exact] = {}
    for troop in army_list.troops:
        dearest = troop.cost + sum(max(each.cost, 0) for each in army_list.upgrades if troop.name in each.troops)
        for place in collection.suiting(troop, army_list):
            each = Fraction(dearest * collection.sets[place].count, army_list.profile(troop).bases)
            worth[place] = max(worth.get(place, 0), each)
    if not worth:
        return None
    commanders = army_list.commanders
    most = sum(worth.values()) + commanders.chief_cost + commanders.max_subordinates * commanders.subordinate_cost
    sizes = reversed(_sizes(army_list, most / WORTH_FIELDING))
    size = next((size for size in sizes if _muster(army_list, size, collection, False).programme.least({})), 0)
    lacking = _lacking(army_list, collection) if size < army_list.rules.usual_points else {}
    return Prospect(army_list, size, lacking) if size or lacking else None


def _muster(army_list: ArmyList, size: int, collection: Collection, may_buy: bool) -> Muster:
    muster = Muster(Roster("", army_list, size), collection, may_buy)
    muster.spend_at_least(size * WORTH_FIELDING)
    return muster


def _lacking(army_list: ArmyList, collection: Collection) -> dict[str, int]:
    muster = _muster(army_list, army_list.rules.usual_points, collection, True)
    values = muster.programme.least(dict.fromkeys(muster.lacking.values(), 1))
    if values is None:
        return {}
    lacking = {troop: values[variable] for troop, variable in muster.lacking.items() if values[variable]}
    bases = sum(values[muster.counts[troop.name]] * army_list.profile(troop).bases for troop in army_list.troops)
    return lacking if sum(lacking.values()) <= bases * _NEAR else {}
