import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from games.models import ArchiveTotal
from games.services import moderation
from games.services.archive import archive_ended_matches
from games.services.revisions import lock_match
from tests.support.clients import ok


@pytest.fixture
def archived(ada, bob):
    matches = [ok(each.act(ada.start(bob), "resign")) for each in (ada, ada, bob)]
    archive_ended_matches()
    return matches


def test_totals_pass_with_an_annulled_match_and_one_not_yet_archived(ada, bob, archived, capsys):
    moderation.annul(lock_match(archived[-1]["id"]))
    ok(ada.act(ada.start(bob), "resign"))
    call_command("verify")
    assert capsys.readouterr().out == "Verified 4 matches.\n"


DAMAGE = {
    "too high": lambda totals: totals.update(total=F("total") + 1),
    "missing": lambda totals: totals.delete(),
    "of no match": lambda totals: totals.update(ruleset="scuttle"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_wrong_totals_are_named_and_can_be_mended(ada, archived, damage, capsys):
    right = [ok(ada.get(f"/users/ada/{path}")) for path in ("results", "versus/bob")]
    DAMAGE[damage](ArchiveTotal.objects.filter(user__username="ada", outcome="lost"))

    with pytest.raises(CommandError, match="--rebuild-totals"):
        call_command("verify")
    call_command("verify", archived[0]["id"])
    call_command("verify", "--rebuild-totals")
    call_command("verify")

    assert capsys.readouterr().out.splitlines() == [
        "ada: Their totals disagree with their matches.",
        "Verified 1 match.",
        "ada: Their totals were wrong, and are mended.",
        *["Verified 3 matches."] * 2,
    ]
    assert [ok(ada.get(f"/users/ada/{path}")) for path in ("results", "versus/bob")] == right
