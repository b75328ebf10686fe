import pytest
from hypothesis import given
from hypothesis import strategies as st

from suite.engine.documents import MAX_FILE_BYTES, FileModel, Name, parse_json, parse_toml, reading, validated
from suite.engine.errors import CastrumError, DocumentError
from suite.engine.files import safe_name, write_whole
from suite.engine.phrases import say, say_n, series, term
from suite.engine.text import NOTATION, fold, length, listed, number


class Troop(FileModel):
    name: Name


class Army(FileModel):
    troops: list[Troop]


def read(path):
    with reading(path) as text:
        return validated(Army, parse_toml(text))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"troops = [", "is not valid TOML"),
        (b"troops = " + b"[" * 5000, "is not valid TOML"),
        (b'\n[[troops]]\nname = "Caf\xe9"', "line 3: is not UTF-8 text"),
        (b'troops = [{name = "a"}, {nmae = "b"}]', "troops 2, nmae: is not a key that Castrum knows"),
        (b'troops = [{name = " "}]', "troops 1, name: must not be empty"),
        (b"troops = [{name = 0x" + b"f" * 9000 + b"}]", "troops 1, name: must be text in quotes, not a huge number"),
        (b"troops = []\nTroops = []", "“troops” is given twice"),
        (b" " * (MAX_FILE_BYTES + 1), "is over the limit of 2 MB"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_bad_file_is_named_with_the_place_and_the_cause(tmp_path, content, message):
    (path := tmp_path / "army.toml").write_bytes(content)
    with pytest.raises(DocumentError) as error:
        read(path)
    assert str(error.value).startswith(f"{path}: {message}")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path in (tmp_path / "missing.toml", tmp_path):
        with pytest.raises(DocumentError, match="cannot be opened") as error:
            read(path)
        assert error.value.file == str(path)


def test_a_file_as_windows_saves_it_reads_as_the_clean_one(tmp_path):
    (path := tmp_path / "army.toml").write_bytes('\ufeff[[Troops]]\r\nNAME = "  Light   horse "\r\n'.encode())
    assert read(path).troops[0].name == "Light horse"


def test_json_errors_have_a_line_and_a_repeated_key_is_one():
    with pytest.raises(DocumentError, match="line 2, column 7"):
        parse_json('{"a": 1,\n "b": }')
    with pytest.raises(DocumentError, match="given twice"):
        parse_json('{"a": 1, "a": 2}')


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(CastrumError, match="could not be written"):
        write_whole(tmp_path / "taken", b"data")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@given(st.text())
def test_any_name_makes_a_file_name(name):
    stem = safe_name(name)
    assert 0 < len(stem.encode()) < 250
    assert not set(stem) & set('<>:"/\\|?*\0')
    assert stem[0] != "." and stem[-1] not in ". "


def test_windows_device_names_are_avoided():
    assert [safe_name(name) for name in ("CON", "nul.army", "Conon")] == ["_CON", "_nul.army", "Conon"]


def test_figures_follow_the_users_notation():
    assert [number(value) for value in (100, 12.5, 1 / 3, -0.001)] == ["100", "12.5", "0.33", "0"]
    NOTATION.decimal_point, NOTATION.inches = ",", True
    assert length(3.81) == "1,5 in"


def test_words():
    assert [listed(words) for words in ([], ["a"], ["a", "b", "c"])] == ["", "a", "a, b and c"]
    assert fold(" Boe\u0308otian  HORSE") == fold("boëotian horse")


def test_users_braces_stay_braces_in_a_phrase():
    name = "{army.__class__} {0}"
    assert str(say("{army} flees.", army=name)) == f"{name} flees."
    assert str(series([term(name), say_n("{count} unit", "{count} units", 1)])) == f"{name}, 1 unit"
