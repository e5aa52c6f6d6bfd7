"""Rated matches that end on the clock, with a webhook and mail for everything."""

import time
from collections import Counter

import psycopg

from tests.faults.tables import Client
from tests.support.clients import ok

SETTLING_SECONDS = 90


class Correspondents(Client):
    def __init__(self, scene, rng, hook, mailbox):
        super().__init__(scene, rng)
        self.hook, self.mailbox, self.matches = hook, mailbox, []
        anyone = scene.site.anyone
        self.ada, self.bob = anyone.sign_up("ada"), anyone.sign_up("bob", email="bob@example.org")
        scene.site.shell("User.objects.filter(username='bob').update(email_verified=True)")
        ok(self.ada.post("/webhooks", url=hook.url), 201)
        ok(self.bob.put("/me/orders", orders={"resolve_always": True}))

    def play_until_calm(self):
        """Each match is left to time out. Ada makes the first move where it is hers."""
        terms = {"seats": ["me", "user:bob"], "rated": True, "clock": {"per_move": 5}}
        while not self.scene.calm.wait(1.5):
            once = {**self.ada.headers, "Idempotency-Key": str(len(self.matches))}
            path = f"/matches/{self.call(once, 'POST', '/matches', json=terms)['id']}"
            self.matches.append(path)
            self.call(self.bob.headers, "POST", f"{path}/join")
            for legal in self.call(self.ada.headers, "GET", path)["legal_moves"][-2:-1]:
                move = {"move": legal["move"], "version": 0}
                self.call(self.ada.headers, "POST", f"{path}/moves", may_be_late=True, json=move)

        give_up_at = time.monotonic() + SETTLING_SECONDS
        while (problems := list(self.unsettled())) and time.monotonic() < give_up_at:
            time.sleep(1)
        self.problems.extend(problems)
        self.counts["rated matches ended by the clock"] = len(self.matches)
        self.counts["webhook calls"] = len(self.hook.calls)
        self.counts["mails"] = len(self.mailbox.messages)

    def unsettled(self):
        ids = [path.removeprefix("/matches/") for path in self.matches]
        with psycopg.connect(self.scene.site.environment["DATABASE_URL"]) as database:
            endings = database.execute(
                "SELECT match_id::text FROM games_move WHERE kind = 'timeout'"
            )
            if Counter(match_id for [match_id] in endings) != Counter(ids):
                yield "A match did not end on the clock exactly once."
        for name in ("ada", "bob"):
            ratings = ok(self.ada.get(f"/users/{name}"))["ratings"]
            changes = [
                each["match_id"] for each in self.ada.all_pages(f"/users/{name}/rating-changes")
            ]
            if (sorted(changes), sum(each["games"] for each in ratings)) != (sorted(ids), len(ids)):
                yield f"{name} was not rated exactly once for each match."

        owed = {(n["kind"], n["match_id"], n["version"]) for n in self.ada.all_pages("/me/feed")}
        called = {
            (b["type"], b["data"]["match_id"], b["data"]["version"]) for b in self.hook.bodies
        }
        if lost := {each for each in owed - called if each[0] != "match_changed"}:
            yield f"Webhook calls were lost: {lost}"
        if {match_id for kind, match_id, _ in called if kind == "match_ended"} != set(ids):
            yield "The webhook did not hear of every ending."
        mailed = "".join(message.get_content() for message in self.mailbox.messages)
        if any(
            f"has ended: cuttle with ada.\r\n{self.scene.site.url}/match/{each}" not in mailed
            for each in ids
        ):
            yield "An ending was never mailed."
