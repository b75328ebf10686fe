from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from suite.armies.roster import MAX_ENTRIES, Entry
from suite.armies.roster_file import read_roster, roster_as_text, roster_from_text
from suite.catalogue import ARMY_RULES
from suite.engine.errors import DocumentError
from suite.engine.text import tidy
from tests.armies.helpers import AWKWARD, LIST, ROSTER, army, list_of, read_list, said, write


def read(path):
    return read_roster(path, ARMY_RULES)


def failure(path):
    with pytest.raises(DocumentError) as caught:
        read(path)
    return str(caught.value)


def test_a_roster_finds_its_list_from_its_own_folder(tmp_path):
    (tmp_path / "rosters").mkdir()
    roster = read(write(tmp_path, ROSTER.replace('"tribe.toml"', r"'..\tribe.toml'"), name="rosters/host.toml"))
    assert (roster.name, roster.points, roster.spent) == ("Chnodomar's host", 150, 100)
    assert roster.entries == (Entry("Warband", 10, "Serapio"), Entry("Warband", 5))
    assert roster.army_list == read_list()


def test_a_roster_may_name_a_shipped_list(tmp_path):
    roster = read(write(tmp_path, ROSTER.replace("tribe.toml", " Alamanni ")))
    assert (roster.army_list.id, said(roster)) == ("alamanni", [])


@pytest.mark.parametrize(
    "as_typed",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace('troop = "Warband"', 'troop = " WARBAND\u00a0"').replace('"BG"', '"bg "'),
        lambda text: text.replace('command = "Serapio"', 'command = "serapio "').replace("magna-", " Magna-"),
        lambda text: text.replace("count", "Count").replace("[[troops]]", "[[Troops]]").replace("list =", "LIST ="),
        lambda text: text.replace("count = 5", 'count = 5.0\ncommand = ""').replace("= 150", '= "150"'),
        lambda text: text.replace("[60, 80]", '["60%", "80 %"]').replace('"1/3"', '" 1 / 3"'),
        lambda text: text.replace("tribe.toml", " Tribe.TOML "),
    ],
)
def test_files_as_people_save_them_read_as_the_clean_ones(tmp_path, as_typed):
    clean = read(write(tmp_path))
    assert read(write(tmp_path, as_typed(ROSTER), as_typed(LIST))) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('troop = "Warband"', 'troop = "Warbnad"', "units 1, troop: unknown troop “Warbnad”; did you mean “Warband”?"),
        ("count = 5", "count = -5", "units 2, count: must not be negative, and is -5"),
        ("count = 5", "count = 2.5", "units 2, count: must be a whole number, not 2.5"),
        ("count = 5", "count = true", "units 2, count: must be a number"),
        ("count = 5", "count = nan", "units 2, count: must be a real number, not nan"),
        ("count = 5", "count = 10001", "units 2, count: must be at most 10000, not 10001"),
        ("count = 5", "count = 1e999999999", "units 2, count: must be at most 10000"),
        pytest.param("count = 5", "count = " + "9" * 900, "units 2, count: must be at most 10000", id="vast"),
        ("count = 5", "", "units 2, count: is missing"),
        ("count = 5", "cuont = 5", "units 2, cuont: is not a key"),
        ("points = 150", "points = 0", "points: must be more than 0"),
        ("points = 150", "points = inf", "points: must be a real number"),
        ("points = 150", "points = 1e-999999999", "points: may have at most 30 decimal places"),
        ("points = 150", 'points = "1,500"', "points: must be a number"),
        ('command = "Serapio"', 'command = "Vadomar"', "units 1, command: unknown subordinate “Vadomar”"),
        ('subordinates = ["Serapio"]', "", "units 1, command: “Serapio” is not a subordinate"),
        ('["Serapio"]', '["Serapio", "serapio"]', "subordinates 2: the name “serapio” is given twice"),
        ("tribe.toml", "alamani", "list: unknown list “alamani”; did you mean “alamanni”?"),
        ('"tribe.toml"', "3", "list: must be a list file's path or a shipped list's id"),
        ("format = 1", "format = 2", "format: this Castrum reads format 1, not 2"),
        ("points = 150", "points = ", "is not valid TOML"),
    ],
)
def test_a_bad_roster_names_file_place_and_cause(tmp_path, old, new, message):
    path = write(tmp_path, ROSTER.replace(old, new))
    assert failure(path).startswith(f"{path}: {message}")


LIMIT = '"1/3"]\n[[limits]]\nname = "All"\n{}\n#'


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"BG"', '"Dragons"', "troops 1, type: unknown troop type “Dragons”"),
        ("magna-acies", "chess", "game: unknown game “chess”"),
        ("cost = 6", "cost = -6", "troops 1, cost: must not be negative"),
        ("cost = 6", "cost = nan", "troops 1, cost: must be a real number"),
        ("[60, 80]", "[80, 60]", "troops 1, share: the least share is above the greatest"),
        ("[60, 80]", "[60, 180]", "troops 1, share 2: must be at most 100, not 180"),
        ("[60, 80]", "60", "troops 1, share: must be the least and the greatest"),
        ('"1/3"', '"1/0"', "troops 2, share 2: must be a number"),
        ('"1/3"', '"100/3"', "troops 2, share 2: “100/3” is more than the whole army"),
        ('"Archers"', '"warband"', "troops 2: the name “warband” is given twice"),
        ("cost = 6", "cost = 6\nfactors = { moral = 4 }", "troops 1, factors: unknown factor “moral”"),
        ("cost = 6", "cost = 6\nfactors = { morale = 7 }", "troops 1, factors, morale: must be from 1 to 6, not 7"),
        ("format = 1", 'format = 1\ncolour = "red"', "colour: must be a colour"),
        ('"1/3"]\n', LIMIT.format('troops = ["Horse"]\nshare = [0, 5]'), "limits 1, troops 1: unknown troop “Horse”"),
        ('"1/3"]\n', LIMIT.format('troops = ["Archers"]'), "limits 1: needs either share or max_count"),
    ],
)
def test_a_bad_list_is_named_beside_its_roster_and_left_alone(tmp_path, old, new, message):
    path = write(tmp_path, army_list=LIST.replace(old, new))
    assert failure(path).startswith(f"{path}: list: {tmp_path / 'tribe.toml'}: {message}")
    assert (tmp_path / "tribe.toml").read_text("utf-8") == LIST.replace(old, new)


def test_a_missing_list_file_is_not_replaced_by_the_shipped_list_of_that_name(tmp_path):
    assert "alamanni.toml: cannot be opened" in failure(write(tmp_path, ROSTER.replace("tribe", "alamanni")))


def test_the_number_of_formations_is_limited(tmp_path):
    unit = '[[units]]\ntroop = "Archers"\ncount = 1\n'
    assert len(read(write(tmp_path, ROSTER + unit * (MAX_ENTRIES - 2))).entries) == 1000
    assert "units: may have at most 1000 entries" in failure(write(tmp_path, ROSTER + unit * (MAX_ENTRIES - 1)))


def test_a_list_file_is_not_a_roster(tmp_path):
    write(tmp_path)
    assert "is an army list, not a roster" in failure(tmp_path / "tribe.toml")


def test_a_lists_own_factors_replace_only_those_that_it_gives():
    army_list = list_of(Guard="cost = 9, factors = { Combat = 6 }")
    factors = army_list.factors_of(army_list.troops[0])
    assert (factors["combat"], factors["morale"]) == (6, 4)


def test_an_exported_roster_opens_without_its_list_even_if_illegal(tmp_path):
    roster = replace(read(write(tmp_path)), points=50, name=AWKWARD)
    (tmp_path / "tribe.toml").write_text(roster_as_text(roster), "utf-8")
    assert said(roster) and read(tmp_path / "tribe.toml") == roster


def test_every_kind_of_figure_and_limit_is_written_exactly():
    limits = """{ name = "A", troops = ["Foot", "Horse"], share = ["1/7", 87.5] },
        { name = "B", troops = ["Horse"], max_count = 3 },
        { name = "C", troops = ["Horse"], max_count = 1, per_points = 62.5 },
        { name = "D", troops = ["Horse"], max_count = "2/3", per_troops = ["Foot"] }"""
    foot = 'cost = "10/3", share = [0.0000001, 33.33333333333333333333], factors = { move = 7 }'
    roster = army(("Foot", 0), points=Fraction(301, 2), of=list_of(limits, Foot=foot, Horse="cost = 0.1"))
    assert roster_from_text(roster_as_text(roster), ARMY_RULES) == roster


@given(st.text(min_size=1, max_size=30).map(tidy) | st.sampled_from([AWKWARD, 'a"b\\c', "\x1b[0m\x00\x7f"]))
def test_any_name_survives_writing(name):
    assume(name)
    roster = replace(army(("Warband", 15, name), subordinates=(name,)), name=name)
    assert roster_from_text(roster_as_text(roster), ARMY_RULES) == roster
