import pytest

from games.models import Notice, Report
from games.reports.services import ERASED_REASON, save_review
from tests.support.clients import ok


@pytest.fixture
def report(ada, bob):
    match = ada.start(bob)
    ok(bob.act(match, "reports", reason="Slow."), 201)
    return ok(ada.act(match, "reports", reason="I am Ada Lovelace, and he cheated."), 201)


def close(report):
    save_review(report_id=report["id"], status="closed", outcome="upheld", notes="He did.")


def reasons():
    return set(Report.objects.values_list("reason", flat=True))


def test_a_report_outlives_its_reporter_without_their_words(ada, report):
    ok(ada.delete("/me"), 204)
    close(report)

    assert reasons() == {"Slow.", ERASED_REASON}
    assert Report.objects.get(id=report["id"]).standing == "Closed, upheld"
    assert not Notice.objects.filter(kind="report_closed").exists()
