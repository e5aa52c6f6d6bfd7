"""Series and tournaments, in which the server deals each game and one of its players resigns it."""

import time
import uuid
from collections import Counter

import psycopg

from tests.faults.tables import STUCK_SECONDS, Client

BEST_OF, WINS_NEEDED = 3, 2
TERMS = {"best_of": BEST_OF, "clock": {"bank": 1800}}
ENTRANTS, SWISS_ROUNDS = 5, 3
"""An odd number, so that both formats give byes."""


class Contest(Client):
    def __init__(self, scene, rng, size):
        super().__init__(scene, rng)
        guests = [scene.site.anyone.guest() for _ in range(size)]
        self.players = {each.user["user_id"]: each for each in guests}
        self.host, *self.rivals = guests
        self.held = []
        self.winners = {}
        """By match id: the user who did not resign."""

    def play_until_calm(self):
        with self.http:
            while not self.scene.calm.is_set():
                self.hold_one()
            # Only now, so that a game which was dealt again long afterwards is found too.
            with psycopg.connect(self.scene.site.environment["DATABASE_URL"]) as database:
                for each in self.held:
                    self.check(database, *each)

    def create(self, path, **terms):
        once = {**self.host.headers, "Idempotency-Key": str(uuid.uuid4())}
        return self.call(once, "POST", path, json={**TERMS, **terms})

    def follow(self, path, has_finished, play):
        """Returns the last view, or None if it is stuck."""
        since = time.monotonic()
        while not has_finished(view := self.call(self.host.headers, "GET", path)):
            played = len(self.winners)
            play()
            if len(self.winners) > played or not self.scene.calm.is_set():
                since = time.monotonic()
            elif time.monotonic() - since > STUCK_SECONDS:
                self.problems.append(f"{path} is stuck: {view}")
                return None
            time.sleep(0.05 if self.scene.calm.is_set() else self.rng.uniform(0.2, 0.6))
        return view

    def resign(self, match_id, user_ids):
        if match_id not in self.winners:
            loser, self.winners[match_id] = self.rng.sample(user_ids, 2)
            path = f"/matches/{match_id}/resign"
            self.call(self.players[loser].headers, "POST", path, may_be_late=True)

    def check_games(self, name, stored, listed, wins):
        """Each game that is stored was listed, and was needed to give one side its last win."""
        winners = [self.winners.get(each) for each in listed]
        is_decided = listed and wins.get(winners[-1]) == WINS_NEEDED > min(wins.values())
        if sorted(stored) != sorted(listed):
            self.problems.append(f"{name} lists the games {listed}, but {stored} were dealt")
        elif Counter(winners) != +Counter(wins):
            self.problems.append(f"{name} has the score {wins}, but its games went to {winners}")
        elif not is_decided:
            self.problems.append(f"{name} did not end with its deciding game: {winners}")


class Series(Contest):
    def __init__(self, scene, rng):
        super().__init__(scene, rng, size=2)

    def hold_one(self):
        [rival] = self.rivals
        first = self.create("/matches", seats=["me", rival.seat], seating="listed")
        path, listed = f"/matches/{first['id']}", [first["id"]]
        self.call(rival.headers, "POST", f"{path}/join")

        def play():
            self.resign(listed[-1], list(self.players))
            series = self.call(rival.headers, "GET", f"/matches/{listed[-1]}")["series"]
            if series["next_match_id"]:
                listed.append(series["next_match_id"])

        if view := self.follow(path, lambda view: view["series"]["status"] == "finished", play):
            wins = dict(zip(self.players, view["series"]["wins"], strict=True))
            self.held.append((view["series"]["id"], listed, wins))

    def check(self, database, series_id, listed, wins):
        rows = database.execute(
            "SELECT id::text FROM games_match WHERE series_id = %s", [series_id]
        )
        self.check_games(f"The series {series_id}", [each for [each] in rows], listed, wins)
        self.counts["series"] += 1


class Tournaments(Contest):
    def __init__(self, scene, rng, format_name):
        super().__init__(scene, rng, size=ENTRANTS)
        self.format = format_name

    def hold_one(self):
        made = self.create("/tournaments", name="Faults", format=self.format, visibility="public")
        path = f"/tournaments/{made['id']}"
        for player in self.players.values():
            self.call(player.headers, "POST", f"{path}/join")
        self.call(self.host.headers, "POST", f"{path}/start", may_be_late=True)

        def play():
            for pairing in self.pairings(path):
                if pairing["status"] == "active":
                    self.resign(pairing["match_ids"][-1], pairing["user_ids"])

        if view := self.follow(path, lambda view: view["status"] == "finished", play):
            self.held.append((path, view))

    def pairings(self, path):
        return self.call(self.host.headers, "GET", f"{path}/pairings")["results"]

    def check(self, database, path, view):
        pairings = self.pairings(path)
        met = [each for each in pairings if len(each["user_ids"]) == 2]
        stored = database.execute(
            "SELECT pairing_id::text, array_agg(id::text) FROM games_match"
            " WHERE tournament_id = %s GROUP BY pairing_id",
            [view["id"]],
        )
        games = dict(stored.fetchall())
        for pairing in met:
            self.check_games(
                f"{path}: round {pairing['round']}, table {pairing['table']}",
                games.pop(pairing["id"], []),
                pairing["match_ids"],
                dict(zip(pairing["user_ids"], pairing["wins"], strict=True)),
            )
        if games:
            self.problems.append(f"{path} dealt games outside its pairings: {games}")
        if not self.follows_format(view, pairings, met):
            self.problems.append(f"{path} is no whole {self.format}: {pairings}")
        self.counts[f"tournaments: {self.format}"] += 1
        self.counts["tournament pairings"] += len(met)
        self.counts["tournament games"] += sum(len(each["match_ids"]) for each in met)

    def follows_format(self, view, pairings, met):
        if self.format == "knockout":
            losers = [u for each in met for u in each["user_ids"] if u != each["winner_id"]]
            champions = [each["user_id"] for each in view["winners"]]
            return len(champions) == 1 and sorted(losers + champions) == sorted(self.players)
        placed = [(each["round"], user) for each in pairings for user in each["user_ids"]]
        due = [(number + 1, user) for number in range(SWISS_ROUNDS) for user in self.players]
        different = {frozenset(each["user_ids"]) for each in met}
        return sorted(placed) == sorted(due) and len(different) == SWISS_ROUNDS * (ENTRANTS // 2)
