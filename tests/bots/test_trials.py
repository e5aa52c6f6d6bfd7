from itertools import count

import pytest

from bots import tasks, trials
from bots.leases import LEASE
from bots.models import Trial
from bots.training.balance import measure_balance
from tests.support.clients import eventually, ok, refusal
from tests.support.own_decks import CHANGED, SOURCE, new_deck

PENDING = {"status": "pending", "tables": []}


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(trials, "GAMES", 2)


def asked_for(user):
    """The paths of a new deck and of its trial."""
    deck, _ = new_deck(user)
    assert ok(user.post(f"{deck}/trial"), 202) == PENDING
    return deck, f"{deck}/trial"


def work():
    for trial in Trial.objects.all():
        for attempts in count(trial.attempts):
            if not trials.compute_trial(trial.id, attempts):
                break


def test_a_trial_reports_each_table_size(ada):
    deck, _ = new_deck(ada)
    path = f"{deck}/trial"
    assert refusal(ada.get(path)) == (404, "not_found")
    assert ok(ada.post(path), 202) == ok(ada.post(path), 202) == ok(ada.get(path)) == PENDING

    work()

    trial = ok(ada.get(path))
    assert (trial["status"], trial) == ("done", ok(ada.post(path)))
    assert [(each["seats"], each["games"]) for each in trial["tables"]] == [
        (seats, 2) for seats in range(1, 6)
    ]
    four = trial["tables"][3]
    assert (four["teams"], four["wins"][:2]) == ([0, 1, 0, 1], four["wins"][2:])
    assert sum(four["wins"][:2]) + four["draws"] == 1


def test_only_a_change_to_the_cards_drops_it(ada):
    deck, path = asked_for(ada)
    work()
    ok(ada.put(deck, source=SOURCE.replace("Secret", "Hidden")))
    assert ok(ada.get(path))["status"] == "done"
    ok(ada.put(deck, source=CHANGED))
    assert refusal(ada.get(path)) == (404, "not_found")


def test_no_result_is_stored_for_cards_that_changed_meanwhile(ada, monkeypatch):
    deck, path = asked_for(ada)

    def measure_while_she_edits(*arguments):
        ok(ada.put(deck, source=CHANGED)), ok(ada.post(path), 202)
        return measure_balance(*arguments)

    monkeypatch.setattr(trials, "measure_balance", measure_while_she_edits)
    work()
    assert ok(ada.get(path)) == PENDING


def test_a_user_has_one_trial_at_a_time_and_few_an_hour(ada, bob, rate_limits_on, settings):
    settings.RATE_LIMITS = {"trial": "2/hour"}
    _, first = asked_for(ada)
    second, third = (f"{new_deck(ada)[0]}/trial" for _ in range(2))
    ok(ada.post(first), 202)
    assert refusal(ada.post(second)) == (409, "trial_under_way")
    asked_for(bob)
    work()
    ok(ada.post(second), 202)
    work()
    assert refusal(ada.post(third)) == (429, "throttled")
    assert refusal(ada.get(third)) == (404, "not_found")


def test_a_sweep_finds_a_trial_whose_task_was_lost(clock, ada, monkeypatch):
    monkeypatch.setattr(tasks.try_deck, "delay", tasks.try_deck)
    _, path = asked_for(ada)
    tasks.sweep()
    assert ok(ada.get(path)) == PENDING
    clock.shift(LEASE)
    tasks.sweep()
    assert ok(ada.get(path))["status"] == "done"


def test_it_fails_if_no_game_ends_in_time_and_can_be_asked_for_again(ada, monkeypatch):
    monkeypatch.setattr(trials, "MOST_SECONDS", -1)
    _, path = asked_for(ada)
    work()
    assert ok(ada.get(path)) == {"status": "failed", "tables": []}
    assert ok(ada.post(path), 202) == PENDING


def test_it_gives_way_to_a_server_that_stops(ada, monkeypatch):
    _, path = asked_for(ada)
    monkeypatch.setattr("bots.leases.stopping.is_set", lambda: True)
    work()
    assert ok(ada.get(path)) == PENDING


def test_it_goes_with_its_deck_or_its_account(ada, bob):
    deck, _ = asked_for(ada)
    asked_for(bob)
    lost = list(Trial.objects.values_list("id", flat=True))
    assert ada.delete(deck).is_success
    assert bob.delete("/me").is_success
    for trial_id in lost:
        trials.compute_trial(trial_id, 0)
    assert not Trial.objects.exists()


def test_a_worker_tries_a_deck(site):
    ada = site.anyone.sign_up()
    deck, _ = new_deck(ada, 'cards = [{ name = "Hoard", count = 24, doubloons = 99 }]')
    ok(ada.post(f"{deck}/trial"), 202)
    assert eventually(lambda: ok(ada.get(f"{deck}/trial"))["tables"], patience=120)
