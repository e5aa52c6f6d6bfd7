from accounts.models import User
from games.inbox.selectors import inbox_of
from games.models import Match
from games.selectors import challenges_to, turns_of
from tests.support.clients import ok


def test_the_inboxs_own_sql_agrees_with_the_selectors_that_a_push_counts_by(ada, bob):
    slow, fast = ada.start(bob), ada.start(bob, clock={"per_move": 600})
    ordered, passed_round = ada.start(bob), ada.start(bob)
    Match.objects.filter(id=ordered["id"]).update(order_due_at=ordered["started_at"])
    Match.objects.filter(id=passed_round["id"]).update(one_device=True)
    bob.start(ada), ada.create("me", bob.seat), ok(ada.act(ada.start(bob), "resign"))
    challenge = bob.create("me", ada.seat)
    ok(bob.act(bob.create("me", ada.seat), "leave"))

    user = User.objects.get(username="ada")
    inbox = inbox_of(user, may_play=True)

    assert inbox["turns"] == [str(each) for each in turns_of(user)] == [fast["id"], slow["id"]]
    assert inbox["challenges"] == [str(each) for each in challenges_to(user)] == [challenge["id"]]
