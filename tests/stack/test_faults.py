from tests.faults.run import run
from tests.faults.troubles import TROUBLES


def test_a_run_with_every_kind_of_fault_loses_nothing(tmp_path):
    report = run(tmp_path, faults=len(TROUBLES), seed=1, tables=6)
    assert report.problems == []
    assert report.counts["moves acknowledged"] > 50
    assert report.counts["plans"] > 2
    for held in ("series", "tournaments: swiss", "tournaments: knockout"):
        assert report.counts[held] > 0


def test_without_the_sweep_the_same_run_leaves_matches_stuck(tmp_path):
    report = run(tmp_path, faults=3, seed=1, tables=6, sweep=False, only=["lose_queued_tasks"])
    assert any("stuck" in problem for problem in report.problems)
