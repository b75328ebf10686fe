"""The game's tables and the state of the battle, as sheets of numbers that can be read and changed."""

from collections.abc import Mapping
from dataclasses import replace

from suite.engine.phrases import Phrase, say, term
from suite.engine.sheets import Columns, cells, changed, headings
from suite.engine.table import Cell, Sheet
from suite.games.dba.fates import FOLK, LOSERS, MEANINGS, WINNERS
from suite.games.dba.field import Field
from suite.games.dba.state import Where
from suite.games.dba.tables import Fates, House, Tables

_OPTIONS: Columns = {
    "open_sides": (say("The sides of a zone of control do not count (DBA-30)"), 0, 1),
    "grouped_surcharges": (say("Slow troops, dismounting and a BUA cost one PIP between them (DBA-40)"), 0, 1),
    "must_pass": (say("A recoiler must pass through a friend if it can (DBA-52)"), 0, 1),
    "edge_blocks_push": (say("A friend is never pushed off the table; the recoiler is lost instead (DBA-53)"), 0, 1),
    "no_backing": (say("A recoil into a river is not continued in later bounds (DBA-22)"), 0, 1),
    "wheels_recoil": (say("Artillery and war wagons survive a recoil into bad going (DBA-55)"), 0, 1),
    "more_cover": (say("Dunes and a BUA block shooting too (DBA-60)"), 0, 1),
    "book_terrain": (say("Terrain is checked by the Book's limits (DBA-13)"), 0, 1),
}
_FIGURES: Columns = {
    "pike_support": (say("Pikes behind pikes (DBA-120)"), 0, 6),
    "warband_support": (say("Warband behind warband (DBA-120)"), 0, 6),
    "spear_support": (say("Spears behind spears (DBA-120)"), 0, 6),
    "psiloi_support": (say("Psiloi behind spears, blades or auxilia (DBA-120)"), 0, 6),
    "town": (say("Holding a BUA (DBA-121)"), 0, 6),
    "camp": (say("Holding its own camp (DBA-121, unconfirmed)"), 0, 6),
    "general": (say("The general (DBA-121, unconfirmed)"), 0, 6),
    "uphill": (say("Uphill (DBA-121, unconfirmed)"), 0, 6),
    "bank": (say("Holding a river bank (DBA-121, unconfirmed)"), 0, 6),
    "bad_going": (say("Taken off for bad going (DBA-121, unconfirmed)"), 0, 6),
    "command": (say("Command range, in paces (DBA-40)"), 100, 3000),
    "hidden_command": (say("Command range when hidden, in paces (DBA-40)"), 100, 3000),
    "dry_river": (say("A river is dry on this or less (DBA-117, unconfirmed)"), 0, 6),
    "deep_river": (say("It is deep on this or more (DBA-117, unconfirmed)"), 1, 7),
    "shallow_move": (say("Most paces in a shallow river (DBA-117, unconfirmed)"), 50, 900),
    "deep_move": (say("Most paces in a deep river (DBA-117, unconfirmed)"), 50, 900),
    "losses": (say("Losses that beat an army (DBA-127, unconfirmed)"), 1, 12),
    "last_bound": (say("Night falls after this many bounds (DBA-128, house value)"), 2, 200),
}
_TROOPS: Columns = {
    "foot": (say("v foot"), 0, 9),
    "horse": (say("v mounted"), 0, 9),
    "shooting": (say("At a distance"), 0, 9),
    "good": (say("Good going"), 0, 900),
    "bad": (say("Bad going"), 0, 900),
    "road": (say("Road"), 0, 900),
    "range": (say("Range"), 0, 900),
    "slow": (say("Slow"), 0, 1),
    "impetuous": (say("Pursues"), 0, 1),
    "loose": (say("At home in bad going"), 0, 1),
}
_FATE_NAMES = tuple(each.name for each in MEANINGS)


def _listed(title: Phrase, note: Phrase, prefix: str, record: object, columns: Columns) -> Sheet:
    rows = tuple(
        (heading, (cell,)) for heading, cell in zip(headings(columns), cells(prefix, record, columns), strict=True)
    )
    return Sheet(title, note, (), rows, is_lasting=True)


def _outcomes(house: House, title: Phrase, key: str, fates: Fates) -> Sheet:
    names = {troop.id: term(troop.name) for troop in house.troops}
    columns = tuple(
        say("Shot by {troops}", troops=each.split()[0]) if " " in each else say("By {troops}", troops=each)
        for each in WINNERS
    )
    rows = tuple(
        (
            names[loser],
            tuple(
                Cell(f"{key} {loser}/{by}", fate, 0, len(MEANINGS) - 1, _FATE_NAMES)
                for by, fate in zip(WINNERS, row, strict=True)
            ),
        )
        for loser, row in zip(LOSERS, fates, strict=True)
    )
    note = say(
        "What becomes of each loser (DBA-122), from players' reference sheets. The rows of war wagons and followers, "
        "and warband beaten by elephants, are unconfirmed."
    )
    return Sheet(title, note, columns, rows, is_lasting=True)


def house_sheets(tables: Tables) -> list[Sheet]:
    house = tables.house
    troops = tuple((term(each.name), cells(f"troop {each.id}", each, _TROOPS)) for each in house.troops)
    troops_note = say(
        "From players' reference sheets (DBA-105); the moves of warband and war wagons, and the wagons' range, are "
        "unconfirmed. Distances are paces. A move of 0 is barred, and 0 at a distance means the usual factor."
    )
    options_note = say("With none ticked this is the Tournament preset, and with all ticked the Book.")
    return [
        _listed(say("Options"), options_note, "option", house.options, _OPTIONS),
        Sheet(
            say("Troops"),
            troops_note,
            headings(_TROOPS),
            troops,
            is_lasting=True,
        ),
        _listed(
            say("Figures"), say("From players' reference sheets, unless marked."), "figure", house.figures, _FIGURES
        ),
        _outcomes(house, say("Beaten"), "beaten", house.beaten),
        _outcomes(house, say("Doubled"), "doubled", house.doubled),
    ]


def with_house_values(tables: Tables, values: Mapping[str, int]) -> Tables:
    def fates(key: str, old: Fates) -> Fates:
        return tuple(
            tuple(values.get(f"{key} {loser}/{by}", fate) for by, fate in zip(WINNERS, row, strict=True))
            for loser, row in zip(LOSERS, old, strict=True)
        )

    old = tables.house
    house = House(
        tuple(changed(f"troop {each.id}", each, values) for each in old.troops),
        changed("figure", old.figures, values),
        fates("beaten", old.beaten),
        fates("doubled", old.doubled),
        changed("option", old.options, values),
    )
    return replace(tables, house=house)


def referee_sheets(field: Field) -> list[Sheet]:
    sheets = []
    columns = (say("Lost"), say("Moves made"), say("Sacking"), say("Backing from a river"))
    for army in field.tables.armies if field.turn else ():
        rows = []
        for each in (each for each in field.elements.values() if each.side == army.side and each.kind != FOLK):
            values = {
                "lost": each.where is Where.LOST,
                "moves": each.moves,
                "is_sacking": each.is_sacking,
                "is_backing": each.is_backing,
            }
            line = (
                Cell(f"element {each.id}/{name}", int(value), 0, 9 if name == "moves" else 1)
                for name, value in values.items()
            )
            rows.append((field.name(each), tuple(line)))
        note = say("An element that is no longer lost comes back where it stood, if there is room.")
        sheets.append(Sheet(say("Elements: {army}", army=army.name), note, columns, tuple(rows)))
    if field.turn:
        rows = [
            (say("PIPs left"), (Cell("pips", field.pips, 0, 6),)),
            (say("The river's die, or 0 if untested"), (Cell("river", field.river, 0, 6),)),
        ]
        sheets.append(Sheet(say("This bound"), say("PIPs count only in the movement phase."), (), tuple(rows)))
    return sheets + house_sheets(field.tables)
