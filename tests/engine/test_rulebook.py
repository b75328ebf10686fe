import re
from pathlib import Path

from suite.engine.rulebook import rules_by_id

SOURCE = Path(__file__).parents[2] / "suite"


def test_every_rule_that_the_code_names_has_a_text():
    named = {
        rule for path in SOURCE.rglob("*.py") for rule in re.findall(r"\b[A-Z]{2,3}-\d\d+\b", path.read_text("utf-8"))
    }
    assert {"MA-02", "DBA-19", "SIC-36"} <= named <= set(rules_by_id())


def test_rulings_and_house_values_are_marked():
    assert "Ruling: " in rules_by_id()["SIC-04"].full_text
    assert "House value: " in rules_by_id()["SIC-04"].full_text
    assert "Ruling" not in rules_by_id()["SIC-02"].full_text
