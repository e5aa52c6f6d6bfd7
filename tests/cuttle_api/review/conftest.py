import pytest
from django.contrib.auth.models import Group, Permission
from django.test import Client

from accounts.models import User
from tests.support.clients import arranged

DECK = arranged("AC 4C 5C TC KC TH", "3D 6D 9D JD QD", top="KS QS JS")


@pytest.fixture
def staff(db):
    """Signs in a member of staff with a role. An existing username is given that role."""

    def sign_in(role, username=None):
        user, _ = User.objects.update_or_create(
            username=username or role.lower(),
            defaults={"is_staff": True, "is_superuser": role == "superuser"},
        )
        user.groups.set(Group.objects.filter(name="Reviewers" if role == "inspector" else role))
        if role == "inspector":
            user.user_permissions.add(Permission.objects.get(codename="look_into_live_match"))
        client = Client(SERVER_NAME="localhost")
        client.force_login(user)
        return client

    return sign_in


@pytest.fixture
def match(ada, bob):
    made = ada.start(bob, deck=DECK, clock={"per_move": 600})
    ada.play(made, "draw")
    return {**made, "page": f"/admin/games/match/{made['id']}/change/"}


def act(client, match, action, reason="Because.", **more):
    form = {"action": action, "reason": reason, **more}
    return client.post(f"/admin/games/match/{match['id']}/act/", form, follow=True)
