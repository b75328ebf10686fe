"""House lists are read in the player's language, and kept in English."""

from dataclasses import replace
from fractions import Fraction

import pytest

from suite.armies import wording
from suite.armies.check import check
from suite.armies.columns import in_readers_words, troop_columns
from suite.armies.editing import new_roster, set_item_count
from suite.armies.listing import further_terms, listing
from suite.armies.revision import in_own_words
from suite.armies.roster_file import roster_as_text, roster_from_text
from suite.armies.sharing import MARKUPS, as_post
from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.text import _, speak

HOUSE = shipped_lists(ARMY_RULES)


def trajan_without_legions(army_list=HOUSE["wma-trajan"]):
    return set_item_count(new_roster(army_list), "Legionaries", 0)


def test_a_house_list_is_read_in_polish_and_filed_in_english():
    speak("pl")
    roster = trajan_without_legions()
    assert roster.name == _("Romans of Trajan") != "Romans of Trajan"
    assert check(roster)[0].message.startswith("Legioniści: ")
    assert next(listing(roster)).name == "Legioniści"
    assert "Auxiliaries" not in as_post(roster, MARKUPS[0])
    text = roster_as_text(roster)
    assert "Legioniści" not in text
    speak("en")
    assert check(roster_from_text(text, ARMY_RULES))[0].message.startswith("Legionaries: ")


@pytest.mark.parametrize("changes", [{"id": "own-1"}, {"id": ""}, {"house": False}])
def test_a_players_own_names_stay_as_he_typed_them(changes):
    speak("pl")
    roster = trajan_without_legions(replace(HOUSE["wma-trajan"], **changes))
    assert roster.name == "Romans of Trajan"
    assert check(roster)[0].message.startswith("Legionaries: ")


@pytest.mark.parametrize("language", ["it", "es", "pl"])
def test_a_copy_of_each_house_list_reads_and_judges_as_the_list_did(language):
    speak(language)
    for army_list in HOUSE.values():
        roster = new_roster(army_list)
        copy = in_own_words(roster)
        copy = replace(copy, army_list=replace(copy.army_list, id="own-1"))
        assert [(row.name, row.note) for row in listing(copy)] == [(row.name, row.note) for row in listing(roster)]
        assert copy.army_list.choices == army_list.choices
        assert [each.message for each in check(copy)] == [each.message for each in check(roster)]


def test_the_descriptions_in_a_line_of_codes_are_read_in_the_players_words(monkeypatch):
    monkeypatch.setattr("suite.armies.army_list._", lambda text: {"helots": "ilotas", "Gen": "Gral"}.get(text, text))
    roster = new_roster(next(each for each in HOUSE.values() if "(helots)" in each.written.get("elements", "")))
    (line,) = further_terms(roster)
    assert line.startswith("1x4Sp (Gen), ") and line.endswith(", 2x2Ps (ilotas)")
    assert [row.note for row in listing(roster) if row.name == "2Ps"] == ["ilotas"]


def test_a_special_rule_is_typed_in_polish_and_kept_as_the_game_knows_it():
    speak("pl")
    columns = in_readers_words(troop_columns(ARMY_RULES["warmaster-ancients"]), ["Phalanx"])
    special, keys = next(each for each in columns if each.key == "special"), {}
    special.fill(keys, "falanga, Cavalry")
    assert keys == {"special": ["Phalanx", "Cavalry"]}
    assert special.text(keys) == "Falanga, Cavalry"


def test_points_choose_their_plural_by_the_whole_number(monkeypatch):
    monkeypatch.setattr(wording, "ngettext", lambda _one, _many, count: str(count))
    assert [wording.points(each) for each in (0, 1, 5, 22, Fraction(3, 2))] == ["0", "1", "5", "22", "2"]
