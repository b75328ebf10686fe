"""1,000 kills, shared among a battle, a campaign and an import."""

from tests.store.killing import JOBS, kill_once

KILLS = 1000


def test_a_thousand_kills(tmp_path, capsys):
    # A new library now and then, since each check reads the whole of it.
    late = sum(kill_once(tmp_path / str(seed // 30), JOBS[seed % len(JOBS)], seed) for seed in range(KILLS))
    with capsys.disabled():
        print(f"\n{KILLS} kills and nothing lost; {late} fell between a write and its confirmation")
