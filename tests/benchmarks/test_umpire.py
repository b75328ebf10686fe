"""A repair may take a second and must mend 95 %; a generated table, 50 ms; checking 200 tables, two seconds."""

import time
from dataclasses import replace

import pytest

from suite.terrain.checks import check_layout
from suite.terrain.files import layout_text, parse_layout
from suite.terrain.generate import generate
from suite.terrain.repair import Irreparable, repair
from suite.terrain.ruleset import RULESETS, ruleset
from tests.terrain.careless import careless_table, illegal_tables
from tests.terrain.helpers import RULES, broken_rules


def timed(job, *arguments):
    start = time.perf_counter()
    return job(*arguments), time.perf_counter() - start


def is_mended(layout):
    try:
        return not broken_rules(repair(layout).layout)
    except Irreparable:
        return False


@pytest.mark.parametrize("rules", ["dba-2.2", "dba-3.0"])
def test_the_slowest_repair(benchmark, rules):
    by_rule = illegal_tables(ruleset(rules), each=60, seeds=24_000)
    results = {rule: [(*timed(is_mended, layout), layout) for layout in layouts] for rule, layouts in by_rule.items()}
    for rule, rows in results.items():
        assert sum(mended for mended, _seconds, _layout in rows) >= 0.95 * len(rows), rule
    rows = [row for rows in results.values() for row in rows]
    benchmark.extra_info.update(tables=len(rows), mended=sum(row[0] for row in rows))
    benchmark(is_mended, max(rows, key=lambda row: row[1])[2])
    assert benchmark.stats["median"] < 1


@pytest.mark.parametrize("rules", RULESETS)
def test_the_slowest_generated_table(benchmark, rules):
    blanks = [replace(ruleset(rules).empty_table(""), topography=each) for each in RULES.topographies]
    jobs = [(blank, (seed,)) for blank in blanks for seed in range(100)]
    benchmark(generate, *max(jobs, key=lambda job: timed(generate, *job)[1]))
    assert benchmark.stats["median"] < 0.05


@pytest.mark.parametrize("doubt", [0, 0.4], ids=["laid", "traced"])
def test_reading_and_checking_200_tables(benchmark, doubt):
    texts = [layout_text(replace(careless_table(seed), doubt=doubt)) for seed in range(200)]
    benchmark(lambda: [check_layout(parse_layout(text), RULES) for text in texts])
    assert benchmark.stats["median"] < 2
