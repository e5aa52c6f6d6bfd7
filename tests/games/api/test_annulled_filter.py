import pytest
from django.db import transaction

from games.services.archive import archive_ended_matches
from games.services.moderation import annul, award
from games.services.revisions import lock_match
from tests.support.clients import ok, refusal


@pytest.mark.parametrize("is_archived", [False, True])
def test_annulled_results_are_kept_or_left_out(anyone, ada, bob, is_archived):
    live, counted, annulled = (ada.start(bob, visibility="public") for _ in range(3))
    watched, watched_annulled = (ada.create("bot:easy", "bot:easy") for _ in range(2))
    with transaction.atomic():
        for match in (counted, annulled, watched, watched_annulled):
            award(lock_match(match["id"]), 0)
    if is_archived:
        archive_ended_matches()
    with transaction.atomic():
        for match in (annulled, watched_annulled):
            annul(lock_match(match["id"]))

    def ids(matches):
        return {match["id"] for match in matches}

    for reader, path, kept, others in [
        (ada, "/matches", [annulled, watched_annulled], [live, counted, watched]),
        (anyone, "/users/bob/matches", [annulled], [live, counted]),
    ]:
        found = ok(reader.get(path, annulled="true"))["results"]
        assert ids(found) == ids(kept)
        assert all(match["result"]["annulled"] for match in found)
        assert ids(ok(reader.get(path, annulled="false"))["results"]) == ids(others)
        assert ids(ok(reader.get(path))["results"]) == ids(kept + others)
    assert refusal(ada.get("/matches", annulled="perhaps"))[0] == 400
