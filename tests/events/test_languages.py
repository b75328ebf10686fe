from pathlib import Path

import pytest

from suite.armies.shipped import shipped_lists
from suite.catalogue import ARMY_RULES
from suite.engine.text import speak
from suite.events.entries import entry, with_lists
from suite.events.event import Event, Place, Player, Table
from suite.events.intake import from_rows, places_for
from suite.events.standing import standing
from suite.terrain.ruleset import DBA, ruleset
from tests.terrain.helpers import oval, table

EVENT = Event("Cup", ruleset(DBA).empty_table("")).resized(2, 8)


@pytest.mark.parametrize(
    "rows",
    [
        "Armia\tGracz\tTopografia\nGalowie\tA\tgórzysta",
        "Army\tPlayer\tTopography\nGalowie\tA\tHilly",
        "A\tGórzysta\tGalowie",
    ],
)
def test_rows_are_read_in_the_windows_language_and_in_english(rows):
    speak("pl")
    assert from_rows(rows).players == [Player("A", army="Galowie", topography="hilly")]


def test_a_house_list_is_known_by_its_translated_name():
    event = with_lists(EVENT, [shipped_lists(ARMY_RULES)["dba-crassus"]])
    speak("pl")
    assert entry(event, Player("A", army="Rzymianie Krassusa")).topography == "arable"


def test_remarks_and_findings_follow_a_change_of_language():
    def said():
        return entry(EVENT, Player("A")).remarks, standing(Table(table(oval("woods", 15, 45)))).findings[0].message

    english = said()
    speak("pl")
    assert all(before != now for before, now in zip(english, said(), strict=True))


@pytest.mark.parametrize("name", ["runda 2 stół 7", "turno2-tavolo7", "Ronda 2 Mesa 7"])
def test_a_photo_may_name_its_table_in_any_language(name):
    assert list(places_for([Path(f"{name}.jpg")], EVENT, Place(0, 0)).values()) == [Place(1, 6)]
