"""Moves a roster from its own copy of a list to a later edition of it, and says what that changes."""

from collections.abc import Iterator
from dataclasses import replace

from suite.armies.limits import Counted, Limit, Share
from suite.armies.model import ArmyList, Roster, Troop
from suite.armies.wording import points
from suite.engine.text import _


def revised(roster: Roster, edition: ArmyList) -> Roster:
    """A troop that has left the list stays in the roster with a share of nothing, so that it is kept and flagged."""
    assert roster.rules.organisation
    used = {entry.troop for entry in roster.entries}
    gone = tuple(troop for troop in roster.army_list.troops if troop.name in used - edition.by_name.keys())
    rule = roster.rules.organisation.shares
    bans = tuple(Limit(rule, Counted.POINTS, (troop.name,), Share(0), Share(0)) for troop in gone)
    return replace(roster, army_list=replace(edition, troops=edition.troops + gone, limits=edition.limits + bans))


def changes(roster: Roster, edition: ArmyList) -> list[str]:
    """What `revised` would alter in the rules that this roster is held to."""
    old, new = roster.army_list, revised(roster, edition).army_list
    found = [_("{troop} is new").format(troop=troop.name) for troop in new.troops if troop.name not in old.by_name]
    for troop in old.troops:
        if troop.name in edition.by_name:
            found += _troop_changes(troop, old, new)
        elif _limits_on(troop, old) != _limits_on(troop, new):
            found.append(_("{troop} has left the list").format(troop=troop.name))
    if old.commanders != new.commanders:
        found.append(_("the commanders' cost or number differs"))
    return found


def _troop_changes(troop: Troop, old: ArmyList, new: ArmyList) -> Iterator[str]:
    now = new.by_name[troop.name]
    if troop.cost != now.cost:
        yield _("{troop} costs {new}, not {old}").format(troop=troop.name, new=points(now.cost), old=points(troop.cost))
    if (troop.type, troop.factors) != (now.type, now.factors):
        yield _("{troop} has other factors").format(troop=troop.name)
    if _limits_on(troop, old) != _limits_on(troop, new):
        yield _("{troop} has other limits").format(troop=troop.name)


def _limits_on(troop: Troop, army_list: ArmyList) -> set[Limit]:
    return {limit for limit in army_list.limits if troop.name in limit.troops}
