"""A list as a table to read, the same on screen and on paper."""

from collections.abc import Iterator
from dataclasses import dataclass

from suite.armies import wording
from suite.armies.army_list import ArmyList
from suite.armies.limits import Counted, Item, Reading, Upgraded
from suite.armies.roster import Roster
from suite.armies.troops import Profile, Troop, UpgradeKind
from suite.engine.text import _, number, tidy


@dataclass(frozen=True)
class Listed:
    """A troop, or under it one of its upgrades or its dismounted form."""

    item: Item
    name: str
    about: str
    symbol: str  # empty for what stands under a troop
    terms: list[str]
    factors: list[str]
    note: str = ""


def headings(army_list: ArmyList) -> list[str]:
    """Of each row's `terms`."""
    if army_list.rules.organisation:
        return [_("Cost"), _("Share"), _("Points"), _("Formations")]
    return [_("Allowed")] if army_list.rules.notation else [_("Cost"), _("Allowed")]


def listing(roster: Roster) -> Iterator[Listed]:
    army_list, rules, own = roster.army_list, roster.rules, roster.own_readings()
    for troop in army_list.troops:
        profile, terms = army_list.profile(troop), _terms(roster, troop, own[troop.name])
        factors, symbol = wording.factors(profile, rules), army_list.symbol_of(profile)
        name = army_list.word(troop.name)
        yield Listed(troop.name, name, _about(profile, name), symbol, terms, factors, army_list.note_on(troop))
        if troop.dismounts:
            kind = rules.types[troop.dismounts]
            on_foot = Profile(_("Dismounted: {code}").format(code=kind.id), kind, kind.factors, ())
            yield Listed(
                troop.name, on_foot.name, _about(on_foot, on_foot.name), "", [""], wording.factors(on_foot, rules)
            )
        for item in roster.offered_upgrades():
            if item.troop == troop.name:
                yield _upgrade(army_list, troop, item, own.get(Upgraded(item.upgrade), {}).get(Counted.PIECES))


def _about(profile: Profile, name: str) -> str:
    """Its type and special rules, unless its name says as much."""
    kind = _("{type} (house code)").format(type=_(profile.type.name)) if profile.type.house else _(profile.type.name)
    return ", ".join(word for word in (kind, *map(_, profile.special)) if word != name)


def _terms(roster: Roster, troop: Troop, own: dict[Counted, Reading]) -> list[str]:
    if not roster.rules.organisation:
        return [number(troop.cost)] * (not roster.rules.notation) + [_allowed(own.get(Counted.PIECES))]
    share, cap = own[Counted.POINTS], own.get(Counted.FORMATIONS)
    least, most = (number(float(100 * (end or 0) / roster.points), 1) for end in (share.least, share.most))
    formations = str(cap.most) if cap else _("any")
    if roster.entries:
        formations = _("{used} of {most}").format(used=roster.formations(troop.name), most=formations)
    percent = _("{least} to {most} %").format(least=least, most=most)
    return [number(troop.cost), percent, wording.span(share), formations]


def _allowed(reading: Reading | None) -> str:
    return _("any") if reading is None or reading.limit.is_relative else wording.span(reading)


def _upgrade(army_list: ArmyList, troop: Troop, item: Upgraded, reading: Reading | None) -> Listed:
    upgrade, rules = army_list.upgrades_by_name[item.upgrade], army_list.rules
    name, note = army_list.word(upgrade.name), army_list.word(upgrade.note)
    if upgrade.kind is UpgradeKind.CHANGE:
        profile = army_list.profile(troop, upgrade)
        about, factors = _about(profile, name), wording.factors(profile, rules)
    else:
        about = ", ".join((_("Mount") if upgrade.kind is UpgradeKind.MOUNT else _("Extra"), *map(_, upgrade.special)))
        factors = [f"+{extra}" if (extra := upgrade.factors.get(factor.id)) else "" for factor in rules.factors]
    allowed = _("see below") if reading and reading.limit.is_relative else _allowed(reading)
    return Listed(item, name, about, "", [wording.signed(upgrade.cost), allowed], factors, note)


def further_terms(roster: Roster) -> list[str]:
    """What the table has no column for."""
    army_list, rules = roster.army_list, roster.rules
    if rules.notation:
        lines = filter(None, map(tidy, army_list.elements.splitlines()))
        return [
            " ".join(line if line.endswith((",", ".", ";", "+", " or")) else f"{line}," for line in lines).rstrip(",")
        ]
    shared = [
        reading
        for reading in roster.readings()
        if (limit := reading.limit).troops
        and (limit.troops[1:] or limit.unless or limit.is_relative or (limit.name and rules.organisation))
        and not (rules.quotas and limit.rule == rules.quotas.upgrades)
    ]
    terms = [wording.requirement(reading, army_list) + "." for reading in shared]
    return [wording.terms(army_list)] * bool(rules.organisation) + terms
