from dataclasses import replace
from fractions import Fraction

import pytest

from suite.armies.importing import lists_in_file, lists_in_text
from suite.armies.limits import Share
from suite.armies.shipped import shipped_lists
from suite.armies.template import template
from suite.catalogue import ARMY_RULES
from tests.armies.helpers import counted, dba_list, said, write_workbook

SHEET = "Name,Type,Cost,Share,Max formations,Morale\nWarband,BG,6,60-80,2,4\nÉlite archers,Ar,4.5,0-12.5,,\n"
ROMANS = "1x3Cv (Gen), 1x3Cv, 6x4Bd, 2x4Sp, 2x2Ps"
GAULS = "1xLCh (Gen), 2x3Cv, 8x4Wb, 1x2Ps"


def pasted(text):
    return lists_in_text(text, "Pasted", ARMY_RULES)


def only(found):
    [one] = found
    assert one.army_list, one.error
    return one.army_list


def test_a_spreadsheet_gives_the_list():
    army_list = only(pasted(SHEET))
    assert [(troop.name, troop.type, troop.cost, troop.factors) for troop in army_list.troops] == [
        ("Warband", "BG", 6, {"morale": 4}),
        ("Élite archers", "Ar", Fraction(9, 2), {}),
    ]
    warband, formations, archers, _total = army_list.limits
    assert (warband.least, warband.most) == (Share(Fraction(3, 5)), Share(Fraction(4, 5)))
    assert (formations.most.amount, archers.most) == (2, Share(Fraction(1, 8)))


@pytest.mark.parametrize(
    "text",
    [
        SHEET.replace(",", ";").replace(".5", ",5"),
        SHEET.replace(",", "\t").replace("\n", "\r\n"),
        SHEET.replace("4.5", '"4,5"').replace(",BG,", ', " bg " ,'),
        "\ufeffMy army, second try\n\n" + SHEET.replace("\nÉ", "\n,,,,,\n\nÉ") + ",,,,,\n",
        SHEET.replace("Name,Type,Cost,Share,Max formations", "TROOP,type,Points (each),share %,max_formations"),
        SHEET.replace("60-80", "60% – 80 %").replace("0-12.5", "12.5%").replace(",6,", ",6 pts,"),
        SHEET.replace("60-80", "60 to 80").replace("0-12.5", "up to 12.5").replace("Ar,", "Archers,"),
        SHEET.replace("Share", "Min %,Max %").replace("60-80", "60%,80%").replace("0-12.5", "0,12.5"),
        SHEET.replace("Share", "Min,Max").replace("60-80", "0.6,0.8").replace("0-12.5", ',"0,125"'),
        SHEET.replace("Morale", "Morale,Painted").replace(",4\n", ",4,yes\n") + "Total,,10.5\n",
        "".join(f"| {line.replace(',', ' | ')} |\n" for line in SHEET.replace("e\nW", "e\n---,---\nW").splitlines()),
        "".join(f"{number or '#'},{line},\n" for number, line in enumerate(SHEET.splitlines())),
    ],
)
def test_as_people_really_save_it(tmp_path, text):
    (path := tmp_path / "Pasted.csv").write_bytes(text.encode())
    assert only(lists_in_file(path, ARMY_RULES)) == only(pasted(SHEET))


def test_a_commanders_bad_cost_is_named_by_its_row():
    assert pasted(SHEET + "Subordinate,,plenty,,2,\n")[0].error.place == "row 4, cost"


def test_half_a_percent_among_larger_shares_is_not_a_half():
    assert only(pasted(SHEET.replace("0-12.5", "0.5"))).limits[2].most == Share(Fraction(1, 200))


@pytest.mark.rule("WMA-104")
def test_a_warmaster_table_as_an_army_book_prints_it():
    army_list = only(
        pasted(
            "Troops,Type,Attack,Range,Armour,Unit size,Points per unit,Min/Max\n"
            "Foot,Infantry,3,-,5+,3,70,2/-\nBows,Infantry,2,30cm,-,3,40,-/2\nKing,General,+2,-,-,1,125,1/1\n"
        )
    )
    bows = army_list.factors_of(army_list.by_name["Bows"])
    assert (bows["range"], bows["shots"], bows["armour"]) == (30, 1, 0)
    assert said(counted(army_list, {"Foot": 4, "Bows": 4, "King": 1}, 2000)) == []
    assert len(said(counted(army_list, {"Foot": 3, "Bows": 5, "King": 2}, 2000))) == 3


def test_a_workbook_keeps_percentages_as_fractions(tmp_path):
    rows = [["Title"], [], ["Name", "Type", "Cost", "Min", "Max", "Formations", "Morale"]]
    rows += [["Warband", "BG", 6, 0.6, 0.8, 2, 4], ["Élite archers", "Ar", 4.5, 0, 0.125]]
    path = write_workbook(tmp_path / "Pasted.xlsx", Notes=[["Remember the dice"]], Army=rows)
    assert only(lists_in_file(path, ARMY_RULES)) == only(pasted(SHEET))
    write_workbook(path, First=rows, Second=[["Name", "Type", "Cost", "Share"], ["Foot", "FP", 5, 1 / 3]])
    first, second = lists_in_file(path, ARMY_RULES)
    assert (first.name, second.name, second.army_list.limits[0].most) == ("First", "Second", Share(Fraction(1, 3)))
    path.write_text("not a workbook")
    assert "is not a workbook" in str(lists_in_file(path, ARMY_RULES)[0].error)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",6,", ",six,", "row 2, cost: must be a number"),
        (",6,", ',"1,500",', "row 2, Cost: “1,500” could be thousands or a decimal"),
        ("60-80", "80-60", "row 2, share: the least share is above the greatest"),
        ("0-12.5", "10-Oct", "row 3, share: must be a number"),
        (",Ar,", ",Dragons,", "row 3, type: unknown troop type “Dragons”"),
        ("2,4\n", "2,9\n", "row 2, morale: must be from 1 to 6"),
        ("2,4\n", "2,4,7\n", "row 2, column 7: “7” is under no heading"),
        ("Max formations", "Max fromations", "row 1, Max fromations: is not a known heading"),
        ("Morale", "Points", "row 1, Points: means the same as an earlier heading"),
        ("Élite archers", "WARBAND", "row 3, name: the name “WARBAND” is given twice"),
    ],
)
def test_a_bad_cell_is_named(old, new, message):
    assert str(pasted(SHEET.replace(old, new))[0].error).startswith(message)


@pytest.mark.parametrize("army_list", shipped_lists(ARMY_RULES).values(), ids=lambda each: each.id)
def test_a_template_reads_back_as_its_example(army_list):
    read = only(pasted(template(army_list).decode("utf-8-sig")))
    assert (read.rules, read.troops, read.upgrades) == (army_list.rules, army_list.troops, army_list.upgrades)
    assert (read.commanders, read.traits) == (army_list.commanders, army_list.traits)
    assert set(read.limits) <= set(army_list.limits)


@pytest.mark.parametrize(
    "text",
    [
        f"II/33 Polybian Roman 275-105BC. Arable. Ag: 1. {ROMANS}.",
        f"II/33 Polybian Roman 275-105BC (Arable, Aggression 1): {ROMANS}",
        f"II/33 Polybian Roman 275-105BC\t1\tArable\t{ROMANS}",
        f"[b]II/33 Polybian Roman 275-105BC[/b]\r\nTerrain: arable\r\nAggression: 1\r\n\r\n[quote]{ROMANS}[/quote]",
        "**II/33 Polybian Roman 275-105BC**\n- 2 x 3Cv (General)\n- 6 x 4Bd\n\n- 2 x 4Sp\n- 2 x 2Ps\nAg 1, Arable",
        f'Army;Agg;Terrain;List\n"II/33 Polybian Roman 275-105BC";1;ARABLE;"{ROMANS}"',
        f'II/33 Polybian Roman 275-105BC,1,Arable,"{ROMANS}"',
        f"Name\tAg\tTerrain\tList\nII/33 Polybian Roman 275-105BC\t1.0\tArable.\t{ROMANS}\n```",
        "II/33 Polybian Roman 275-105BC, Ag 1, Arable\n1. 2x3Cv (Gen)\n2. 6x4Bd\n3. 2x4Sp, 2x2Ps. Good luck!",
        f"II/33 Polybian Roman 275-105BC. Arable. Ag: 1. E = I/36a, II/11.\n{ROMANS}",
        f"II/33 Polybian Roman 275-105BC. Enemies: II/11.\nArable, Ag 1\n{ROMANS}",
        f"Hi all,\nthis is what I took to the club:\n\nII/33 Polybian Roman 275-105BC\nArable, Ag 1\n{ROMANS}",
        f"My lists\n\nname,aggression,topography,list\nII/33 Polybian Roman 275-105BC,1,Arable,{ROMANS}\n",
    ],
)
def test_a_list_from_a_forum(text):
    army_list = only(pasted(text))
    assert (army_list.name, army_list.traits) == (
        "II/33 Polybian Roman 275-105BC",
        {"aggression": "1", "topography": "arable"},
    )
    assert army_list.choices == dba_list(ROMANS).choices


def test_words_around_a_list_become_its_note():
    army_list = only(pasted(f"Hilly Tribes of the Forest\nEnemies: II/11, II/32\n{ROMANS}\nHope that helps!"))
    assert (army_list.name, army_list.traits) == ("Hilly Tribes of the Forest", {})
    assert army_list.note == "Enemies: II/11, II/32. Hope that helps!"


def test_a_title_may_begin_as_a_note_does():
    assert only(pasted(f"Reformed Romans: {ROMANS}")).name == "Reformed Romans"
    assert only(pasted(f"Enemies: II/11\n{ROMANS}")).name == "Pasted"


def test_a_range_of_counts_is_pointed_at():
    error = pasted(text := ROMANS.replace("2x4Sp", "1-2x4Sp"))[0].error
    assert text[error.start : error.end] == "1-2x" and "write a range as a choice" in error.cause


def test_several_lists_and_a_slip_in_one_of_them():
    short, mistyped = GAULS.replace("8x", "7x"), GAULS.replace("4Wb", "4Wv")
    text = f"Romans\nAg: 1\n{ROMANS}\n\nGauls\nAg: 3\n{short}\n\nBritons: {mistyped}\n{GAULS}"
    romans, gauls, britons, untitled = pasted(text)
    assert (romans.army_list.traits, untitled.army_list.name) == ({"aggression": "1"}, "Pasted 4")
    assert (gauls.name, str(gauls.error)) == ("Gauls", "line 7, column 1: the list totals 11 elements, not 12")
    assert text[britons.error.start : britons.error.end] == "4Wv" and britons.error.place.startswith("line 9")


def test_a_list_for_another_game_is_not_imported_as_this_one(tmp_path):
    (path := tmp_path / "list.toml").write_text(f'format = 1\ngame = "dba"\nname = "A"\nelements = "{ROMANS}"')
    assert replace(only(lists_in_file(path, ARMY_RULES)), name="Test") == dba_list(ROMANS)
    assert "not for Magna Acies!" in str(lists_in_file(path, ARMY_RULES, ARMY_RULES["magna-acies"])[0].error)
