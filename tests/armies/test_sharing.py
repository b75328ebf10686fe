from dataclasses import astuple, replace

from suite.armies.sharing import MARKUPS, as_post, compared
from tests.armies.helpers import AWKWARD, SHIELDWALL, army, counted, warmaster_list

TEXT, MARKDOWN, BBCODE = MARKUPS


def test_a_post_has_the_army_its_verdict_and_names_as_typed():
    roster = replace(army(("Warband", 10, "Serapio"), ("Warband", 4), subordinates=("Serapio",)), name=AWKWARD)
    assert as_post(roster, TEXT) == (
        f"{AWKWARD}\nMagna Acies!, Alamanni\n94 of 150 points, 14 bases, not legal\n\n"
        "Commander-in-chief, 24 points\n- 4 × Warband (24 points)\n\nSerapio, 70 points\n- 10 × Warband (60 points)\n"
    )


def test_a_name_is_never_markup():
    roster = replace(counted(warmaster_list(SHIELDWALL), {"Spears": 2, ("Spears", "Guard"): 1}), name="*a* <b>[/b]")
    assert as_post(roster, MARKDOWN).startswith("## \\*a\\* \\<b\\>\\[/b\\]\n")
    post = as_post(roster, BBCODE)
    assert post.count("[/b]") == 1 and "[list]\n[*]2 × Spears, with 1 × Guard (130 points)\n[/list]" in post
    assert "Break point: 1 of 2 core units" in post


def test_two_armies_side_by_side():
    lines = list(map(astuple, compared(army(("Warband", 15)), army(("Warband", 14), ("Archers", 2)))))
    assert lines[-2:] == [("Warband", "15", "14", "−1"), ("Archers", "–", "2", "+2")]
    assert {("Verdict", "Legal", "Not legal", ""), ("Points spent", "90", "92", "+2")} <= set(lines)
