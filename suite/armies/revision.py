"""Moves a roster from its own copy of a list to a later edition of it, and says what that changes."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from suite.armies import wording
from suite.armies.army_list import ArmyList
from suite.armies.editing import with_counts
from suite.armies.limits import Item, Limit, Upgraded
from suite.armies.list_editing import as_read
from suite.armies.list_file import list_as_table, list_from_table
from suite.armies.roster import Roster
from suite.armies.troops import Troop, Upgrade
from suite.engine.text import _, fold


def revised(roster: Roster, edition: ArmyList) -> Roster:
    """What has left the list stays in the roster with none allowed, so that it is kept and flagged."""
    old = roster.army_list
    if roster.rules.notation:
        moved = replace(roster, army_list=edition.admitting(old.by_name[entry.troop] for entry in roster.entries))
    else:
        moved = _respelt(roster, _with_what_has_left(roster, edition))
    return moved if roster.rules.organisation else with_counts(moved, moved.counts)


def _with_what_has_left(roster: Roster, edition: ArmyList) -> ArmyList:
    old, table = list_as_table(roster.army_list), list_as_table(edition)
    ban = {"share": [0, 0]} if roster.rules.organisation else {"army_max": 0}
    for section, item in (("troops", str), ("upgrades", Upgraded)):
        staying = {fold(keys["name"]) for keys in table.get(section, [])}
        for keys in old.get(section, []):
            if roster.counts.get(item(keys["name"])) is not None and fold(keys["name"]) not in staying:
                kept = {key: keys[key] for key in ("name", "type", "cost", "kind", "factors", "special") if key in keys}
                table.setdefault(section, []).append(kept | ban)
    return list_from_table(table, {roster.rules.game: roster.rules})


def _respelt(roster: Roster, edition: ArmyList) -> Roster:
    """Names that differ only in letter case are the same troop."""
    troops, upgrades = ({fold(name): name for name in each} for each in (edition.by_name, edition.upgrades_by_name))
    return _renamed(roster, edition, lambda name: troops[fold(name)], lambda name: upgrades[fold(name)])


def in_own_words(roster: Roster) -> Roster:
    """With a copy of its list to edit, which reads as the list did."""
    army_list = roster.army_list
    copy = as_read(army_list).admitting(army_list.troops if roster.rules.notation else ())
    return _renamed(roster, copy, army_list.word, army_list.word)


def _renamed(roster: Roster, edition: ArmyList, troop: Callable[[str], str], upgrade: Callable[[str], str]) -> Roster:
    entries = tuple(
        replace(
            entry,
            troop=troop(entry.troop),
            upgrades=tuple((upgrade(name), count) for name, count in entry.upgrades),
        )
        for entry in roster.entries
    )
    return replace(roster, army_list=edition, entries=entries)


def changes(roster: Roster, edition: ArmyList) -> list[str]:
    """What `revised` would alter in the rules that this roster is held to."""
    old, new = roster.army_list, revised(roster, edition).army_list
    before, after, offered = _offers(old), _offers(new), _offers(edition)
    found = [_("{troop} is new").format(troop=new.word(str(item))) for item in after if item not in before]
    for item, offer in before.items():
        name = old.word(offer.name)
        if item in offered:
            found += _offer_changes(name, offer, after[item], _limits_on(item, old) != _limits_on(item, new))
        elif item not in after or _limits_on(item, old) != _limits_on(item, new):
            found.append(_("{troop} has left the list").format(troop=name))
    if old.commanders != new.commanders:
        found.append(_("the commanders' cost or number differs"))
    if old.traits != new.traits:
        found += wording.traits(new)
    return found


def _offers(army_list: ArmyList) -> dict[Item, Troop | Upgrade]:
    offers: tuple[Troop | Upgrade, ...] = (*army_list.troops, *army_list.upgrades)
    return {offer.name if isinstance(offer, Troop) else Upgraded(offer.name): offer for offer in offers}


def _offer_changes(name: str, was: Troop | Upgrade, now: Troop | Upgrade, has_other_limits: bool) -> Iterator[str]:
    if was.cost != now.cost:
        words = _("{troop} costs {new}, not {old}")
        yield words.format(troop=name, new=wording.points(now.cost), old=wording.points(was.cost))
    if (was.type, was.factors, was.special) != (now.type, now.factors, now.special):
        yield _("{troop} has other factors").format(troop=name)
    if has_other_limits:
        yield _("{troop} has other limits").format(troop=name)


def _limits_on(item: Item, army_list: ArmyList) -> set[object]:
    def covers(limit: Limit) -> bool:
        return any(item == (each if isinstance(each, str) else Upgraded(each.upgrade)) for each in limit.troops)

    if army_list.choices:
        slots = (tuple(slot for slot in each if item in slot.troops) for each in army_list.choices.patterns)
        return set(slots)
    return {limit for limit in army_list.limits if covers(limit)}
