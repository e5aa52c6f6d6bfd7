"""Two members of staff at once, on PostgreSQL."""

from contextlib import contextmanager
from functools import partial

import httpx

from tests.support.clients import PASSWORD, at_once, ok

PAIRS = 6


def post(client, path, **form):
    return client.post(path, data={"csrfmiddlewaretoken": client.cookies["csrftoken"], **form})


@contextmanager
def signed_in(site, user):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=30) as client:
        client.get("/admin/login/")
        post(client, "/admin/login/", username=user.user["username"], password=PASSWORD)
        yield client


def test_neither_a_reports_notes_nor_the_last_superuser_is_lost(site):
    ada, bob = users = [site.anyone.sign_up() for _ in range(2)]
    ids = [each.user["user_id"] for each in users]
    # The site is shared, and a superuser left by another test would let both of these go.
    site.shell(
        "User.objects.update(is_superuser=False); "
        f"User.objects.filter(id__in={ids}).update(is_staff=True, is_superuser=True)"
    )
    with signed_in(site, ada) as first, signed_in(site, bob) as second:
        guest = site.anyone.guest()
        report = ok(guest.act(guest.create("me", "invite"), "reports", reason="Odd"), 201)
        page = f"/admin/games/report/{report['id']}/change/"
        for revision in range(PAIRS):
            save = partial(post, path=page, status="open", seen_revision=revision)
            answers = at_once(
                partial(save, first, notes=f"Ada's {revision}"),
                partial(save, second, notes=f"Bob's {revision}"),
            )
            assert sorted(each.status_code for each in answers) == [200, 302]

        clients = (first, second)
        pages = [f"/admin/accounts/user/{each}" for each in ids]
        for act in ("change", "suspend") * (PAIRS // 2):
            at_once(
                partial(post, first, f"{pages[1]}/change/"),
                partial(post, second, f"{pages[0]}/{act}/", reason="A quarrel"),
            )
            answers = [each.get("/admin/password_change/") for each in clients]
            [kept] = [seat for seat, each in enumerate(answers) if each.is_success]
            post(clients[kept], f"{pages[1 - kept]}/change/", is_staff="on")
            post(clients[kept], f"{pages[1 - kept]}/suspend/", reason="Peace", reinstate="1")
