"""Raising armies in secret from the army cards (SIC-02 to SIC-07)."""

from collections.abc import Iterable, Iterator, Sequence

from suite.armies.army_list import ArmyList
from suite.armies.army_rules import ArmyRules
from suite.armies.check import check
from suite.armies.limits import Counted, Fixed, Limit, Share
from suite.armies.roster import Entry, Roster
from suite.armies.troops import Troop, TroopType
from suite.campaign import sentences, words
from suite.campaign.actions import Levy, RaiseArmies
from suite.campaign.force import LEADER, Force
from suite.campaign.games import game_of, troop_of
from suite.campaign.proceedings import Proceedings
from suite.campaign.state import Army, Flag, View
from suite.campaign.tables import Side, Tables
from suite.engine.findings import Finding
from suite.engine.game import Preview, Refusal
from suite.engine.phrases import say, say_n, term
from suite.engine.text import _, fold, tidy

MAX_FLAG_NAME = 40
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def label(place: int) -> str:
    """What is written on a side's first, second... flag."""
    return _NUMERALS[place] if place < len(_NUMERALS) else str(place + 1)


def flag_names(side: Side, count: int, taken: Iterable[str] = ()) -> list[str]:
    """The side's own while they last, and then such as "Red II": a numeral alone would name an army of each side."""
    used = {fold(name) for name in taken}
    numbered = (f"{side.name[: MAX_FLAG_NAME - 5].strip()} {label(place)}" for place in range(count + len(used)))
    offered = (*side.army_names, *numbered)
    return [name for key, name in {fold(name): name for name in offered}.items() if key not in used][:count]


def most_armies(tables: Tables, side: Side) -> int:
    return min(tables.max_armies, tables.max_points // side.cost(side.core))


def new_flag(side: Side, place: int, name: str) -> Flag:
    return Flag(f"{side.id}-{place + 1}", side.id, label(place), tidy(name), side.city)


def card_as_list(tables: Tables, side: Side) -> ArmyList:
    """The army card in the army builder's terms."""
    game, types, troops, limits = game_of(tables), {}, [], []
    for line in side.card:
        name, most = str(words.troop_name(tables, line.troop)), line.core + line.bonus
        mounted = line.troop == LEADER or troop_of(tables, side.id, line.troop).is_cavalry
        types[line.troop] = TroopType(line.troop, name, line.troop, mounted, {})
        troops.append(Troop(name, line.troop, line.cost))
        if line.troop == LEADER:
            most = min(most, tables.max_leaders)
        limits.append(Limit("SIC-04", Counted.PIECES, (name,), least=Fixed(line.core)))
        limits.append(Limit("SIC-05", Counted.PIECES, (name,), most=Fixed(most)))
    limits.append(Limit("SIC-04", Counted.POINTS, most=Share(1)))
    rules = ArmyRules(tables.game, tables.name, lambda count: str(game.wording.units(count)), types=types)
    return ArmyList(rules, _(side.name), tuple(troops), tuple(limits), colour=side.colour, house=True)


def levy_as_roster(tables: Tables, side: Side, levy: Levy) -> Roster:
    card = card_as_list(tables, side)
    entries = tuple(Entry(troop.name, count) for troop in card.troops if (count := levy.force.count(troop.type)))
    return Roster(levy.name, card, side.cost(side.core) + tables.sizes[-1].extra, entries)


def roster_as_force(roster: Roster) -> Force:
    return Force.of({troop.type: roster.count(troop.name) for troop in roster.army_list.troops})


def size_of(tables: Tables, side: Side, force: Force) -> int | None:
    """SIC-04: the smallest size whose ceiling the army is within. Only CORE alone is Basic."""
    extra = side.cost(force) - side.cost(side.core)
    return next((place for place, size in enumerate(tables.sizes) if extra <= size.extra), None)


def findings(tables: Tables, side: Side, levies: Sequence[Levy]) -> list[Finding]:
    found = list(_whole_side(tables, side, levies))
    for levy in levies:
        found += [
            Finding(
                each.rule, f"{levy.name} · {each.message}", each.severity, (levy.name,), each.measured, each.allowed
            )
            for each in levy_findings(tables, side, levy)
        ]
    return found


def levy_findings(tables: Tables, side: Side, levy: Levy) -> list[Finding]:
    roster = levy_as_roster(tables, side, levy)
    if roster_as_force(roster) != levy.force:
        return [Finding("SIC-05", _("It has troops that are not on the army card"))]
    return check(roster)


def _whole_side(tables: Tables, side: Side, levies: Sequence[Levy]) -> Iterator[Finding]:
    if not 1 <= len(levies) <= tables.max_armies:
        message = _("Armies: {count}, needs 1 to {most}").format(count=len(levies), most=tables.max_armies)
        yield Finding("SIC-02", message, measured=len(levies), allowed=tables.max_armies)
    spent = sum(side.cost(levy.force) for levy in levies)
    if spent > tables.max_points:
        message = _("All armies: {spent} points, at most {most}; save {over}")
        message = message.format(spent=spent, most=tables.max_points, over=spent - tables.max_points)
        yield Finding("SIC-03", message, measured=spent, allowed=tables.max_points)
    names = [fold(levy.name) for levy in levies]
    if not all(0 < len(tidy(levy.name)) <= MAX_FLAG_NAME for levy in levies):
        yield Finding("SIC-06", _("Every flag needs a name, of at most {most} letters").format(most=MAX_FLAG_NAME))
    elif twins := [levy.name for levy in levies if names.count(fold(levy.name)) > 1]:
        yield Finding("SIC-06", _("Two flags are called “{name}”; rename one").format(name=twins[0]))


def check_levies(view: View, action: RaiseArmies) -> Preview | Refusal:
    side = view.tables.side(view.viewer)
    if errors := findings(view.tables, side, action.levies):
        return Refusal(term(errors[0].message), errors[0].rule)
    unspent = view.tables.max_points - sum(side.cost(levy.force) for levy in action.levies)
    waste = say_n(
        "{count} point is unspent, and cannot be spent later.",
        "{count} points are unspent, and cannot be spent later.",
        unspent,
    )
    return Preview(warnings=(waste,) if unspent else ())


def seal_levies(now: Proceedings, side: str, action: RaiseArmies) -> None:
    now.set_secrets(side, levies=action)
    now.seal(side)
    now.tell(say(sentences.RAISED, side=now.side_name(side)), "SIC-06")


def muster(now: Proceedings) -> None:
    """SIC-07: the flags go up in the start cities. Until both sides are ready, even their number is secret."""
    flags: list[Flag] = []
    for side in now.tables.sides:
        sealed = now.secrets(side.id).levies
        assert sealed is not None
        armies = []
        for place, levy in enumerate(sealed.levies):
            flags.append(new_flag(side, place, levy.name))
            armies.append(Army(flags[-1].id, levy.force, size_of(now.tables, side, levy.force) or 0))
        now.set_secrets(side.id, armies=tuple(armies), levies=None)
        text = say_n(
            "{side} musters {count} army at {zone}.",
            "{side} musters {count} armies at {zone}.",
            len(armies),
            side=now.side_name(side.id),
            zone=now.zone_name(side.city),
        )
        now.tell(text, "SIC-07", reveals=True)
        for levy in sealed.levies:
            now.confide(
                side.id, say(sentences.MUSTERED, army=tidy(levy.name), troops=words.troops(now.tables, levy.force))
            )
    now.set_board(flags=tuple(flags))
