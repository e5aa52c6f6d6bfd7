from games.tournaments import selectors
from tests.games.tournaments.test_holding import settle
from tests.support.clients import ok
from tests.support.tournaments import Event, match_of


def test_standings_are_ranked_once_a_revision_and_names_are_always_new(ada, bob, eve, monkeypatch):
    event = Event(eve, [ada, bob], format="round_robin")
    settle()
    fields, count = [], selectors.State.counted_field
    monkeypatch.setattr(
        selectors.State, "counted_field", lambda state: fields.append(state) or count(state)
    )
    event.listed("standings"), ok(ada.patch("/me", name="Lady A"))
    assert "Lady A" in [row["name"] for row in event.listed("standings")]
    assert len(fields) == 1

    ok(ada.act(match_of(event.pairings()[0]), "resign")), settle()
    assert [(row["username"], row["won"]) for row in event.listed("standings")] == [
        ("bob", 1),
        ("ada", 0),
    ]
