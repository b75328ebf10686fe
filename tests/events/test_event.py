from dataclasses import replace
from pathlib import Path

import pytest

from suite.armies.list_file import list_as_text
from suite.catalogue import ARMY_RULES
from suite.engine.errors import CastrumError, DocumentError
from suite.events.entries import entry, with_defender, with_lists, with_players
from suite.events.event import Place, Player, event_text, parse_event
from suite.events.intake import files_in, from_files, from_rows, places_for
from suite.events.presets import with_generated_round
from suite.events.standing import Status, standing
from suite.terrain.collection import Owned
from suite.terrain.layout import Kind
from suite.terrain.perspective import with_picture
from suite.terrain.ruleset import ruleset
from tests.events.helpers import CRASSUS, EVENT, roster_file
from tests.terrain.helpers import oval, river, table

FIRST = Place(0, 0)
LEGAL = table(oval("woods", 20, 45), oval("marsh", 34.2, 45), river((0, 20), (60, 20)), topography="forest")
ILLEGAL = LEGAL.without("river-1")
ELEMENTS = "3Cv (Gen), 2LH, 8x4Bd, 2x2Ps"


def read(*paths):
    return from_files(files_in(paths), ARMY_RULES, lambda *_progress: None)


def status(event):
    return standing(event.table(FIRST)).status


@pytest.mark.rule("DBA-103")
def test_a_roster_is_judged_by_the_events_list_and_not_by_the_one_that_it_brings(tmp_path):
    doctored = list_as_text(CRASSUS).replace("7x4Bd", "8x4Bd").replace("2x2Ps", "1x2Ps").replace('"arable"', '"dry"')
    (tmp_path / "mine.toml").write_text(doctored, "utf-8")
    intake = read(roster_file(tmp_path / "Bruno.toml", 9, 1, '"mine.toml"'))
    (bruno,), event = intake.players, with_players(EVENT, intake.players)
    assert entry(event, bruno).status is Status.UNCHECKED
    assert entry(with_lists(event, [entry(event, bruno).brought]), bruno).status is Status.LEGAL
    judged = entry(with_lists(with_lists(event, [CRASSUS]), read(tmp_path).lists), bruno)
    assert (judged.status, judged.topography) == (Status.ILLEGAL, "arable")


def test_a_folder_names_players_after_their_files_and_one_bad_file_stops_nothing(tmp_path):
    for folder in ("Ada", "Bo", ".git"):
        (tmp_path / folder).mkdir()
        roster_file(tmp_path / folder / "army.toml")
    (tmp_path / "Cy.toml").write_text('format = 1\nname = "x"\nlist = "alamanni"\npoints = 150')
    intake = read(tmp_path)
    assert [player.name for player in intake.players] == ["Ada army", "Bo army"]
    assert len(intake.errors) == 1 and "Cy.toml: is for Magna Acies!" in intake.errors[0]


@pytest.mark.parametrize(
    "text",
    [
        f"Ng, Ada\tRomans of Crassus\tArable\t{ELEMENTS}",
        f" Ng,  Ada \t{ELEMENTS}\tARABLE\tRomans of Crassus\r\n\r\n",
        "\ufeffEntries\nNo.\tPlayer \tHome terrain\tArmy list\tClub\tElements\n"
        f"1\tNg, Ada\tarable\tRomans of Crassus\tX\t{ELEMENTS}",
        f'Name,Army,Topography,Roster\n"Ng, Ada",Romans of Crassus,Arable,"{ELEMENTS}"',
        f"Player;Army;Terrain;Troops\rNg, Ada;Romans of Crassus;Arable;{ELEMENTS}\r",
        f"Player;Army;Terrain;Troops\nNg, Ada;Romans of Crassus;Arable;{ELEMENTS}",
    ],
)
def test_rows_are_read_as_they_are_really_pasted(text):
    intake = from_rows(text)
    assert (intake.players, intake.errors) == ([Player("Ng, Ada", "", "Romans of Crassus", ELEMENTS, "arable")], [])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Player\tTopography\nAda\tForrest", "Row 2: unknown topography “Forrest”; did you mean “forest”?"),
        ("Who\tArmy\nAda\tGauls", "These headings have no “Player” column. Head the players' names with that word."),
        ("Ada\tLeeds\tRomans", "Row 1: it is not clear what “Romans” is; copy the headings too"),
        ("Ada\tRomans\nada\tGauls", "“ada” comes twice. Only the first was taken."),
        ("\tRomans", "Row 1: the player has no name"),
    ],
)
def test_a_doubtful_row_says_why(text, said):
    assert from_rows(text).errors == [said]


@pytest.mark.parametrize(
    ("text", "player"),
    [
        ("No,Player,Club\n1,Ada Ng,Leeds\n", Player("Ada Ng")),
        ("Player\nNg, Ada\n", Player("Ng, Ada")),
        ("```csv\nAda Ng,Gauls\n```\n", Player("Ada Ng", army="Gauls")),
        ("| Player | Army |\n|---|---|\n| Ada Ng | Gauls |\n", Player("Ada Ng", army="Gauls")),
        ("Ada Ng,Gauls,Forest\n", Player("Ada Ng", army="Gauls", topography="forest")),
        ("Ng, Ada;Gauls\n", Player("Ng, Ada", army="Gauls")),
        ("First name,Last name,Army\nAda,Ng,Gauls\n", Player("Ada Ng", army="Gauls")),
        ("Player,Surname\nAda Ng,Ng\n", Player("Ada Ng")),
    ],
)
def test_a_csv_file_is_read_as_spreadsheets_save_it(text, player):
    intake = from_rows(text, is_pasted=False)
    assert (intake.players, intake.errors) == ([player], [])


@pytest.mark.rule("DBA-101", "DBA-102")
@pytest.mark.parametrize(
    ("elements", "verdict"),
    [
        (ELEMENTS, Status.LEGAL),
        ("2x3Cv (Gen), 8x4Bd, 2x2Ps", Status.LEGAL),
        (ELEMENTS.replace("8x", "7x"), Status.ILLEGAL),
        (ELEMENTS.replace(" (Gen)", ""), Status.ILLEGAL),
        (ELEMENTS.replace("2LH", "El"), Status.ILLEGAL),
        (ELEMENTS.replace("2LH", "2LH or 3Cv"), Status.UNCHECKED),
        ("some Romans", Status.UNCHECKED),
    ],
)
def test_a_typed_roster_is_judged(elements, verdict):
    assert entry(with_lists(EVENT, [CRASSUS]), Player("Ada", "", "romans of crassus", elements)).status is verdict


@pytest.mark.rule("DBA-104")
def test_the_defender_sets_the_topography_but_not_of_preset_terrain():
    event = with_players(EVENT, [Player("Ada", topography="dry")]).with_layout(FIRST, LEGAL)
    preset = event.with_round(0, replace(event.rounds[0], is_preset=True))
    assert [with_defender(each, FIRST, "Ada").table(FIRST).layout.topography for each in (event, preset)] == [
        "dry",
        "forest",
    ]
    later = with_players(with_defender(event, Place(1, 0), "Ada"), [Player("ADA", topography="hilly")])
    assert later.renaming("Ada", "Ida").table(Place(1, 0)).defender == "Ida"
    assert later.table(Place(1, 0)).layout.topography == "hilly"


def test_a_tables_status_follows_its_terrain_its_photo_and_the_rules():
    layouts = table(), LEGAL, ILLEGAL, replace(LEGAL, doubt=0.4), with_picture(LEGAL, "abc")
    statuses = [status(EVENT.with_layout(FIRST, layout)).name for layout in layouts]
    assert statuses == ["UNCHECKED", "LEGAL", "ILLEGAL", "UNCHECKED", "UNCHECKED"]
    assert status(EVENT.with_layout(FIRST, LEGAL).with_rules(ruleset("dba-3.0"), (60, 60))) is Status.ILLEGAL


def test_acceptance_needs_a_note_and_lapses_when_the_table_changes():
    with pytest.raises(CastrumError):
        EVENT.accepting(FIRST, "")
    event = EVENT.with_layout(FIRST, ILLEGAL).accepting(FIRST, "Agreed")
    assert status(parse_event(event_text(event))) is Status.ACCEPTED
    changed = event.with_layout(FIRST, ILLEGAL.without("marsh-1"))
    assert (status(changed), changed.table(FIRST).note) == (Status.ILLEGAL, "Agreed")


def test_an_event_from_a_newer_castrum_is_refused():
    with pytest.raises(DocumentError, match="newer Castrum"):
        parse_event(event_text(EVENT).replace('"format":1', '"format":2'))


def test_photos_go_where_their_names_say_and_the_rest_queue_at_free_tables():
    event = EVENT.with_layout(Place(0, 3), with_picture(LEGAL, "abc"))
    names = "a.jpg", "Table 3.jpg", "b.jpg", "R2-T1.jpg", "Round 2/t04.jpg", "table 4.jpg", "table 9.jpg", "shot1.jpg"
    places = places_for([Path(name) for name in names], event, Place(0, 1))
    assert [places.get(Path(name)) for name in names] == [(0, 1), (0, 2), (0, 0), (1, 0), (1, 3), None, None, None]


def test_a_topography_picked_for_an_empty_table_is_kept():
    for topography in EVENT.rules.topographies.keys() - {EVENT.blank.topography}:
        picked = EVENT.with_layout(Place(0, 2), replace(EVENT.blank, topography=topography))
        layout = with_generated_round(picked, 0, 1, None, lambda *_progress: None)[0].table(Place(0, 2)).layout
        assert layout.features
        assert layout.topography == topography


def test_a_round_from_the_collection_uses_each_piece_once_and_says_when_they_run_out():
    club = Owned(Kind.WOODS, 14, 10, 2), Owned(Kind.MARSH, 15, 8, 2), Owned(Kind.RIVER, 3, 3, 2)
    event, why = with_generated_round(EVENT, 0, 1, club, lambda *_progress: None)
    kinds = [piece.kind for each in event.rounds[0].tables for piece in each.layout.features]
    assert kinds and max(map(kinds.count, kinds)) <= 2
    assert "could not be laid. The collection has too few pieces" in why
