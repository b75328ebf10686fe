"""Rosters, the player's own lists and his miniatures, as the library keeps them."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache

from suite.armies import wording
from suite.armies.army_list import OWN, ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.check import check
from suite.armies.collection import Collection, collection_as_text, collection_from_text
from suite.armies.list_file import list_as_text, list_from_text
from suite.armies.roster import Roster
from suite.armies.roster_file import roster_as_text, roster_from_text
from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.documents import MAX_NAME_LENGTH
from suite.engine.errors import DocumentError
from suite.engine.findings import is_legal
from suite.engine.text import _, number, tidy
from suite.store.library import Filed, Item, Library
from suite.ui.desk import Desk
from suite.ui.shelves import LISTS, ROSTERS

COLLECTION = "collection"  # a kind with no shelf: there is one, and it has no card


def filed_roster(roster: Roster) -> Filed:
    words = _("{list}, {spent} of {agreed}") if is_legal(check(roster)) else _("Not legal: {list}, {spent} of {agreed}")
    army_list = roster.army_list
    summary = words.format(list=army_list.title, spent=number(roster.spent), agreed=number(roster.points))
    contents = (
        roster.rules.name,
        army_list.word(army_list.period),
        wording.names(roster.counts, army_list),
        *roster.subordinates,
    )
    return Filed(roster.name, summary, roster_as_text(roster), " ".join(contents), roster.rules.game)


def add_roster(desk: Desk, roster: Roster) -> None:
    """And opens it."""
    desk.change(lambda: desk.item_wanted.emit(desk.library.add(ROSTERS.kind, filed_roster(roster))))


def stored_roster(library: Library, item: Item) -> Roster:
    return roster_from_text(library.body(item.id), ARMY_RULES)


def copy_name(name: str) -> str:
    words = _("{name} (copy)")
    return tidy(words.format(name=name[: MAX_NAME_LENGTH - len(words)]))


def filed_list(army_list: ArmyList) -> Filed:
    summary = " · ".join(filter(None, (army_list.rules.name, army_list.period)))
    contents = " ".join((*army_list.by_name, *army_list.upgrades_by_name, *army_list.traits.values()))
    return Filed(army_list.name, summary, list_as_text(army_list), contents)


@lru_cache(maxsize=2000)
def parse_list(body: str) -> ArmyList:
    return list_from_text(body, ARMY_RULES)


@cache
def house_lists() -> dict[str, ArmyList]:
    return shipped_lists(ARMY_RULES)


def house_special_rules(rules: ArmyRules) -> set[str]:
    lists = [each for each in house_lists().values() if each.rules == rules]
    troops = {name for each in lists for troop in each.troops for name in troop.special}
    return troops | {name for each in lists for upgrade in each.upgrades for name in upgrade.special}


def own_lists(library: Library, holding: str = "") -> dict[int, ArmyList]:
    """By item. `holding` spares reading those whose text lacks it."""
    found = {}
    for item in library.items(LISTS.kind):
        if holding in (body := library.body(item.id)):
            with suppress(DocumentError):  # opening its card says why
                found[item.id] = parse_list(body)
    return found


def original(library: Library, army_list: ArmyList) -> tuple[int | None, ArmyList | None]:
    """The item and the present state of the list that a roster's copy was made from."""
    found: list[tuple[int | None, ArmyList]] = []
    if army_list.id in house_lists():
        found.append((None, house_lists()[army_list.id]))
    elif army_list.id:
        found += own_lists(library, army_list.id).items()
    alike = ((item, each) for item, each in found if (each.id, each.rules) == (army_list.id, army_list.rules))
    return next(alike, (None, None))


def as_own(army_list: ArmyList) -> ArmyList:
    """With an id that no other list has, by which rosters will follow it."""
    return replace(parse_list(list_as_text(army_list)), id=OWN + secrets.token_hex(6), opponent="")


def add_lists(library: Library, lists: Sequence[ArmyList]) -> list[tuple[int, ArmyList]]:
    """A list that the library already has is not added again."""

    def content(army_list: ArmyList) -> str:
        return list_as_text(replace(army_list, id="", opponent=""))

    held = own_lists(library)
    ids, known = {each.id for each in held.values()}, {content(each): (item, each) for item, each in held.items()}
    wanted, new = [content(each) for each in lists], {}
    for text, each in zip(wanted, lists, strict=True):
        if text not in known and text not in new:
            # An exported list keeps its id, so that the rosters exported with it still follow it.
            new[text] = each if each.id.startswith(OWN) and each.id not in ids else as_own(each)
            ids.add(new[text].id)
    items = library.add_all((LISTS.kind, filed_list(each)) for each in new.values())
    known |= {text: (item, new[text]) for text, item in zip(new, items, strict=True)}
    return [known[text] for text in wanted]


def load_collection(library: Library) -> Collection:
    body = library.sole(COLLECTION)
    return collection_from_text(body, ARMY_RULES) if body else Collection()


def save_collection(library: Library, collection: Collection) -> None:
    bases = wording.bases(sum(each.count for each in collection.sets))
    filed = Filed(_("My miniatures"), bases, collection_as_text(collection))
    collection_from_text(filed.body, ARMY_RULES)  # never store what could not be opened again
    library.keep_sole(COLLECTION, filed)
