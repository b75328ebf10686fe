import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suite.armies.importing import lists_in_text
from suite.armies.slips import Slip
from suite.catalogue import ARMY_RULES
from suite.games.dba.notation import MAX_LENGTH, Reader
from tests.armies.helpers import dba_list, outside_data


def meaning(text):
    """As "2 4Sp/2Ps + 1 El | 3 4Bd": each way of choosing, with * on the general's line."""
    return " | ".join(
        " + ".join(f"{line.count} {'/'.join(line.codes)}{'*' * line.has_general}" for line in way)
        for way in Reader(text).ways
    )


@pytest.mark.rule("DBA-103")
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5x4Pk or 3Ax", "5 4Pk/3Ax"),
        ("5x4Pk or 5x3Ax", "5 4Pk | 5 3Ax"),
        ("2x3/4Ax or 2Ps", "2 3Ax/4Ax/2Ps"),
        ("(4x4Pk + 1xEl) or 5x4Bd", "4 4Pk + 1 El | 5 4Bd"),
        ("(1x3Bd, 2x4Cb or 2Ps) or (3x2LH)", "1 3Bd + 2 4Cb/2Ps | 3 2LH"),
        ("(2x2Ps + 1x7Hd or 3Ax) or 3x2LH", "2 2Ps + 1 7Hd/3Ax | 3 2LH"),
        ("1x4Pk + 2Ps or 2xArt", "1 4Pk + 1 2Ps | 2 Art"),
        ("2x4Pk + 1x3Cv or 1xEl + 1x2Ps or 1x7Hd", "2 4Pk + 1 3Cv/El + 1 2Ps/7Hd"),
        ("3x(7Hd or 2Ps)", "3 7Hd/2Ps"),
        ("1x3Kn//4Bd or 3Cv (Gen)", "1 3Kn//4Bd/3Cv*"),
        ("1x3Kn (Gen) or 1xEl", "1 3Kn/El*"),
        ("2x3Kn or 2x3Cv (Gen)", "2 3Kn* | 2 3Cv*"),
        ("(Gen) 1xEl; 2X2lh. 3×4BD", "1 El* + 2 2LH + 3 4Bd"),
        ("4XPk 2XBlades (1 general)", "4 4Pk + 2 4Bd/3Bd*"),
        ("2*3 Knights, 1*4 Crossbows", "2 3Kn + 1 4Cb"),
        ("4 Pikes, 10 2Ps, 4Bd x3", "4 4Pk + 10 2Ps + 3 4Bd"),
        ("3 x archers or slingers (Ps) or levy (7Hd)", "3 2Ps/7Hd"),
        ("1 x General (3Cv or 2LH), 2 x Cavalry (3Kn)", "1 3Cv/2LH* + 2 3Kn"),
        ("2x4Bw/Lb", "2 4Bw/4Lb"),
        ("1x3Cv o 3Kn\n2x4Sp or\n3Ax\n1x Camp (optional)", "1 3Cv/3Kn + 2 4Sp/3Ax"),
        ("4x4Bd Legionaries\n2x2Ps", "4 4Bd + 2 2Ps"),
        ("4\u00a0x\u00a04Bd and 2x2Ps", "4 4Bd + 2 2Ps"),
    ],
)
def test_what_players_write(text, expected):
    assert meaning(text) == expected


@pytest.mark.parametrize(
    ("text", "pointed_at", "cause"),
    [
        ("1x3Cv ot 2LH, 11x4Sp", "ot", "did you mean “or”?"),
        ("1xEl orr Light Horse, 2x4Sp Greeks, 9x4Pk Macedonians", "orr", "did you mean “or”?"),
        ("1x3Cv 2LH, 11x4Sp", "2LH", "is missing before"),
        ("1x3Cv, 11x4Zz", "4Zz", "is not an element"),
        ("1x3Cv, 11x9Sp", "9Sp", "use 4Sp, 3Sp, 8Sp"),
        ("1x3Cv, 11x4Sp rubbish", "rubbish", "a description goes in brackets"),
        ("1x3Cv, 11x4Sp $", "$", "is not an element"),
        ("1x3Cv, 11x4Sp or", "", "is missing here"),
        ("1x3Cv, (11x4Sp", "(", "never closed"),
        ("1x3Cv (Gen, 11x4Sp", "(", "never closed"),
        ("1x3Cv, 11x4Sp)", ")", "never opened"),
        ("1x3Cv, 11x4Sp (or 3Ax)", "(", "without its brackets"),
        ("0x3Cv, 12x4Sp", "0x", "1 or more"),
        ("1x4Bd//3Kn, 11x4Sp", "4Bd//3Kn", "must be foot"),
    ],
)
def test_a_slip_is_pointed_at(text, pointed_at, cause):
    with pytest.raises(Slip) as caught:
        dba_list(text)
    slip = caught.value
    assert text[slip.start : slip.end] == pointed_at and cause in slip.cause
    assert slip.place == f"elements, line 1, column {slip.start + 1}"


@pytest.mark.rule("DBA-101", "DBA-102")
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1x3Cv (Gen), 10x4Sp", "totals 11 elements, not 12"),
        ("1x3Cv (Gen), 12x4Sp", "totals 13 elements, not 12"),
        ("1x3Cv (Gen), 8x4Sp, 3x2Ps or 2x4Bw", "totals 11 or 12 elements, not 12"),
        ("1x3Cv (Gen), 11x4Sp (Gen)", "one general"),
        ("(" * 2000, "too many brackets"),
        ("2xEl or 2xArt or 2xLit, " * 6, "more than 500 armies"),
        ("x" * (MAX_LENGTH + 1), "at most 4000 letters"),
    ],
    ids=lambda value: value[:24],
)
def test_a_list_that_is_no_army_is_reported(text, cause):
    with pytest.raises(Slip, match=cause):
        dba_list(text)


def test_descriptions_are_kept():
    troops = dba_list("1 x General (3Cv), 6 x hastati/principes (4Bd), 5x2Ps (velites)").by_name
    assert (troops["4Bd"].note, troops["2Ps"].note) == ("hastati/principes", "velites")


def test_every_spelling_that_was_collected():
    with outside_data("dba-lists/spellings.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        if "typo" in row["note"]:
            with pytest.raises(Slip):
                Reader(row["text"])
        else:
            assert bool(meaning(row["text"])) != ("not one of the 12" in row["note"]), row


PIECES = ["1x", "12x", "3 x ", "2", "4Bd", "3/4Ax", "Kn//", "LH", "Blades", "(Gen)", "General", "Camp", "*", "x3", "é"]
PIECES += [" or ", "+", ", ", ".", "(", ")", "[", "/", " ", "\n", "\t", '"', "Arable", "Ag: 2", "İ", "ſp", "٣x", "²"]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text(max_size=60))
def test_any_text_gives_a_list_or_a_located_error(text):
    try:
        assert dba_list(text).choices.patterns
    except Slip as slip:
        assert 0 <= slip.start <= len(text) and "column" in slip.place
    for found in lists_in_text(text, "Pasted", ARMY_RULES):
        assert (found.army_list is None) != (found.error is None)
