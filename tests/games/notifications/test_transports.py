from games.notifications.transports import TRANSPORTS
from games.notifications.transports.base import Result, Transport
from tests.support.sweeps import pass_time, sweep


class Pigeon(Transport):
    name, task = "pigeon", "games.send_mail"

    def __init__(self):
        self.carried = []

    def deliveries_for(self, notices, now):
        return [self._delivery_of(notice, due_at=now) for notice in notices]

    def send(self, deliveries):
        self.carried += [(each.user.username, each.kind) for each in deliveries]
        return Result("flown", arrived=len(self.carried) > 1)


def test_a_new_transport_gets_retries_and_is_not_taken_for_mail(
    monkeypatch, clock, ada, bob, mailoutbox
):
    monkeypatch.setitem(TRANSPORTS, "pigeon", pigeon := Pigeon())
    ada.create("me", bob.seat)
    for _ in range(3):
        sweep()
        pass_time(clock, 3600)
    assert (pigeon.carried, mailoutbox) == ([("bob", "challenge")] * 2, [])
