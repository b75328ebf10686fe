import base64
import json
from dataclasses import fields, replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from suite.campaign.design.checks import check_design
from suite.campaign.design.limits import LIMITS, MAX_PICTURE_BYTES
from suite.campaign.design.reading import NOT_IN_FILES, parse_design, read_design
from suite.campaign.design.writing import design_text
from suite.campaign.games import BATTLE_GAMES
from suite.campaign.shipped import SICILY, shipped_tables
from suite.catalogue import GAMES
from suite.cli.play import play
from suite.engine.errors import DocumentError
from suite.engine.findings import is_legal
from suite.players.playing import play_out
from suite.players.searching import by_habit
from suite.scenarios import find_scenario
from tests.design.designs import changed, valley, with_zone

VALLEY = design_text(valley())


def played(*arguments):
    return CliRunner().invoke(play, [*map(str, arguments), "--seed", "7", "--json"])


def test_sicily_rebuilt_from_its_export_plays_the_same_seeded_game(tmp_path):
    file, game, sicily = tmp_path / "export.toml", GAMES[SICILY], shipped_tables(SICILY)
    file.write_text(design_text(sicily), "utf-8")
    players = dict.fromkeys(sicily.side_ids, by_habit)
    shipped, rebuilt = (play_out(game, each, players, "7") for each in (sicily, read_design(file)))
    assert rebuilt.state.board.turn > 3
    assert (rebuilt.actions, rebuilt.digest(game)) == (shipped.actions, shipped.digest(game))


def test_play_takes_a_campaign_file(tmp_path):
    file = tmp_path / "export.toml"
    file.write_text(design_text(replace(shipped_tables("rhine"), turns=1)), "utf-8")
    (game,) = json.loads(played(file, "--players", "novice,novice").output)
    assert game["actions"] >= 4  # each side raises its armies, and gives its orders
    assert find_scenario("Rhine").start == shipped_tables("rhine")


def test_play_says_why_a_design_cannot_begin(tmp_path):
    file = tmp_path / "isle.toml"
    file.write_text(design_text(with_zone(valley(), "Isle", 150, 30)), "utf-8")
    result = played(file)
    assert (result.exit_code, result.output.strip()) == (1, "Isle cannot be reached from West.")
    file.write_text(VALLEY.replace("turns = 8", "turns = 51"), "utf-8")
    result = played(file)
    assert (result.exit_code, result.output.strip()) == (2, f"{file}: turns: must be at most 50, not 51")


@pytest.mark.parametrize("game", BATTLE_GAMES)
def test_any_text_comes_back_as_it_was_typed(game):
    odd = "<b>\"Zoë\" \\ ''' {x} & 100% \x7f—"
    places = ("name", "about", ("sides", 0, "name"), ("map", "zones", 0, "name"), ("map", "credits"))
    tables = changed(valley(game), dict.fromkeys(places, odd) | {"max_pursuit": 0})
    assert parse_design(design_text(tables)) == tables


def test_a_file_as_people_save_and_type_it(tmp_path):
    typed = VALLEY.replace("turns =", "Turns =").replace('"road"', '"Road"').replace('city = "west"', 'city = " West"')
    file = tmp_path / "typed.toml"
    file.write_bytes(typed.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_design(file) == valley()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "format: this Castrum reads format 1, not 2"),
        ("format = 1", "", "format: is missing"),
        ("turns = 8", "truns = 8", "truns: is not a key that Castrum knows"),
        ("turns = 8", "turns = true", "turns: must be a number, not true"),
        ("turns = 8", "turns = 0", "turns: must be at least 1, not 0"),
        ("turns = 8", "turns = 8\nunit_types = []", "unit_types: is not a key"),
        ('"commands-colors"', '"chess"', "battles: unknown game “chess”"),
        ('"#a32c22"', '"red"', "sides 1, colour: must be a colour"),
        ('id = "second"', 'id = "referee"', "sides 2, id: “referee” is a viewer"),
        ('id = "second"', 'id = "first"', "sides 2: “first” is given twice"),
        ('id = "ford"', 'id = "west"', "map, zones 2: “west” is given twice"),
        ('["west", "ford"]', '["west", "fjord"]', "map, paths 1, ends: unknown zone “fjord”; did you mean “ford”?"),
        ('["west", "ford"]', '["west", "west"]', "map, paths 1, ends: must be two different zones"),
        ('["west", "ford"]', '["east", "ford"]', "map, paths 2: “east, ford” is given twice"),
        ('"road"', '"raod"', "map, paths 1, going: unknown kind “raod”; did you mean “road”?"),
        ("x = 50", "x = nan", "map, zones 1, x: must be a real number"),
        ("size = [345, 230]", "size = [345, 601]", "map, size 2: must be at most 600"),
        ("maps_by_roll = [2, ", "maps_by_roll = [", "maps_by_roll: has 10 where it needs 11"),
        ('"............."', '"............Z"', "battle_maps 1, rows: needs rows of 13 and 12 hexes"),
        ("[map]", "[map]\npicture = 'PHN2Zz4='", "map, picture: is not a JPEG picture"),
        ("[map]", "[map]\nland = [[[0, 0], [5, 5]]]", "map, land 1: has 2 where it may have from 3 to 2000"),
        ("[map]", "[map]\ndecorations = [{kind = 'forest', points = [[1, 1]], size = 9}]", "points: needs at least 2"),
        ("[map]", "[map]\ndecorations = [{kind = 'key', points = [[1, 1]]}]", "size: must be from 50 to 200"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(old, new, message):
    assert old in VALLEY
    with pytest.raises(DocumentError) as refusal:
        parse_design(VALLEY.replace(old, new, 1))
    assert message in str(refusal.value)


def test_a_picture_may_be_one_megabyte():
    def pictured(size):
        return changed(valley(), {("map", "picture"): base64.b64encode(b"\xff\xd8\xff".ljust(size)).decode()})

    assert parse_design(design_text(pictured(MAX_PICTURE_BYTES))) == pictured(MAX_PICTURE_BYTES)
    with pytest.raises(DocumentError, match="map, picture: is over the limit of 1 MB"):
        parse_design(design_text(pictured(MAX_PICTURE_BYTES + 1)))


def test_a_damaged_layout_is_refused():
    with pytest.raises(DocumentError, match=r"battlefields 1, layout: .*is not valid JSON"):
        parse_design(design_text(changed(valley("dba"), {("battlefields", 0, "layout"): "{"})))


def test_every_number_and_text_of_a_design_has_a_limit():
    """Or a new setting could be written and never read back."""
    unlimited = {
        field.name
        for kind in LIMITS
        for field in fields(kind)
        if field.name not in LIMITS[kind] and field.type is not bool
    }
    assert unlimited == {"sides", "map", "test", "does", "going", "kind", *NOT_IN_FILES}


def test_the_manuals_example_can_be_played():
    page = (Path(__file__).parents[2] / "docs" / "campaign-editor.md").read_text("utf-8")
    assert is_legal(check_design(parse_design(page.split("```toml")[1].split("```")[0])))
