import json

import pytest

from suite.engine.errors import DocumentError
from suite.terrain.files import layout_text, parse_layout, read_layout
from suite.terrain.layout import Kind

CLEAN = """{"format": 1, "rules": "dba-2.2", "board": [60, 60], "topography": "arable",
 "features": [
  {"id": "hill", "kind": "steep-hill", "outline": [[5, 40], [12, 37], [18, 42], [13, 48], [6, 46]]},
  {"id": "road", "kind": "road", "path": [[0, 30], [60, 30]], "width": 2}]}
"""
OUTLINE = "[[5, 40], [12, 37], [18, 42], [13, 48], [6, 46]]"


def read(tmp_path, text):
    path = tmp_path / "table.json"
    path.write_bytes(text.encode())
    return read_layout(path)


def test_the_file_is_read_and_written_as_it_stands(tmp_path):
    layout = read(tmp_path, CLEAN)
    assert [(f.id, f.kind, f.width) for f in layout.features] == [("hill", Kind.STEEP_HILL, 0), ("road", Kind.ROAD, 2)]
    assert json.loads(layout_text(layout)) == json.loads(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("steep-hill", " Steep  Hill ").replace("arable", "ARABLE ").replace("dba", " DBA"),
        CLEAN.replace('"kind"', '" Kind"').replace('"hill"', '" hill "'),
        CLEAN.replace("[6, 46]]", "[6, 46], [6, 46], [5, 40]]"),
        CLEAN.replace('"width": 2', '"width": "2.0"'),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, text):
    assert read(tmp_path, text) == parse_layout(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ('"width": 2}', '"width": 2,}', "line 4", "not valid JSON"),
        ("steep-hill", "steap-hill", "features 1, kind", "did you mean “steep-hill”"),
        ("arable", "lunar", "topography", "use one of: arable"),
        ("dba-2.2", "dba-4.0", "rules", "unknown rule set"),
        ('"format": 1', '"format": 2', "format", "reads format 1"),
        ("[12, 37]", "[NaN, 37]", "features 1, outline 2", "real number"),
        ("[12, 37]", "[12, 1e999]", "features 1, outline 2", "real number"),
        ("[12, 37]", "[12, 1e9]", "features 1, outline 2", "at most 1000"),
        ("[12, 37]", "[12, true]", "features 1, outline 2", "must be a number"),
        ("[12, 37]", "[12,5, 37]", "features 1, outline 2", "two numbers"),
        (OUTLINE, "[[0, 0], [10, 10], [10, 0], [0, 10]]", "(“hill”), outline", "crosses itself at x 5, y 5"),
        (OUTLINE, "[[0, 0], [5, 5], [10, 10]]", "outline", "encloses no ground"),
        (OUTLINE, "[[0, 0], [5, 5], [0, 0]]", "outline", "at least 3"),
        (OUTLINE, json.dumps([[n / 99, n % 2] for n in range(1001)]), "outline", "at most 1000"),
        ("[60, 30]]", "[40, 30], [30, 40], [30, 20]]", "(“road”), path", "crosses itself"),
        ("[60, 30]]", "[0, 30]]", "path", "at least 2"),
        ('"id": "road"', '"id": "HILL"', "features 2, id", "already the id of feature 1"),
        ('"width": 2', '"width": -2', "features 2, width", "more than 0"),
        (', "width": 2', "", "(“road”), width", "is missing"),
        ('"path"', '"outline"', "(“road”), outline", "takes path, width"),
        ('"outline"', '"outlnie"', "features 1, outlnie", "spelling"),
        ("[60, 60]", "[60, 0]", "board", "at least 1"),
        ("[60, 60]", "[60, 1000000]", "board", "at most 1000"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_input_names_the_file_the_place_and_the_cause(tmp_path, old, new, place, cause):
    with pytest.raises(DocumentError) as refusal:
        read(tmp_path, CLEAN.replace(old, new))
    assert refusal.value.file.endswith("table.json")
    assert place in refusal.value.place
    assert cause in refusal.value.cause


@pytest.mark.parametrize(("features", "points", "cause"), [(51, 2, "at most 50"), (11, 1000, "10000 points in all")])
def test_too_large_a_table_is_refused(features, points, cause):
    road = {"kind": "road", "path": [[n / 20, 30] for n in range(points)], "width": 2}
    data = {**json.loads(CLEAN), "features": [{**road, "id": str(number)} for number in range(features)]}
    assert len(parse_layout(json.dumps({**data, "features": data["features"][1:]})).features) == features - 1
    with pytest.raises(DocumentError, match=f"features: .*{cause}"):
        parse_layout(json.dumps(data))
