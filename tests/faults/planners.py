"""Matches in which one side moves by a plan, and is told of each ending by Web Push."""

import time

from tests.faults.correspondence import SETTLING_SECONDS
from tests.faults.tables import STUCK_SECONDS, Client
from tests.support.clients import arranged, ok

DECK = arranged("3C 4C 5C 6C 7C 8C", "2D 3D 4D 5D 6D")
PLAN = [[{"if": "draw", "play": "points 4C"}, {"if": "points", "play": "scuttle 5C 2D"}]]
LOG = ["points 3C", "draw", "points 4C", "points 2D", "scuttle 5C 2D", None]


class Planners(Client):
    def __init__(self, scene, rng, push_service):
        super().__init__(scene, rng)
        self.push_service, self.ids = push_service, []
        self.planner, self.rival = scene.site.anyone.guest(), scene.site.anyone.guest()
        ok(self.planner.post("/me/push-subscriptions", **push_service.subscription), 201)

    def play_until_calm(self):
        while not self.scene.calm.wait(0.5):
            self.play_match(self.planner.headers, self.rival.headers)
        give_up_at = time.monotonic() + SETTLING_SECONDS
        while (lost := self.never_pushed()) and time.monotonic() < give_up_at:
            time.sleep(1)
        self.problems.extend(f"The end of {each} was never pushed." for each in lost)
        self.counts["plans"], self.counts["pushes"] = len(self.ids), len(self.push_service.calls)

    def play_match(self, planner, rival):
        terms = {"seats": ["me", self.rival.seat], "seating": "listed", "deck": DECK}
        once = {**planner, "Idempotency-Key": str(len(self.ids))}
        self.ids.append(self.call(once, "POST", "/matches", json=terms)["id"])
        path = f"/matches/{self.ids[-1]}"
        self.call(rival, "POST", f"{path}/join")
        self.call(planner, "POST", f"{path}/moves", json={"move": LOG[0], "version": 0})
        self.call(planner, "PUT", f"{path}/plan", json={"lines": PLAN, "version": 1})
        for version in (1, 3):
            self.call(
                rival, "POST", f"{path}/moves", json={"move": LOG[version], "version": version}
            )
            if not self.reaches(path, version + 2):
                self.problems.append(f"{path} is stuck before its plan's move")
                break
        self.call(rival, "POST", f"{path}/resign", may_be_late=True)
        log = [entry["move"] for entry in self.call(rival, "GET", f"{path}/moves")["results"]]
        if log != LOG:
            self.problems.append(f"{path}: its plan gave the log {log}")

    def reaches(self, path, version):
        since, query = time.monotonic(), {"wait": 2, "after": version - 1}
        while self.call(self.rival.headers, "GET", path, params=query)["version"] < version:
            if not self.scene.calm.is_set():
                since = time.monotonic()
            elif time.monotonic() - since > STUCK_SECONDS:
                return False
        return True

    def never_pushed(self):
        pushes = self.push_service.bodies
        return set(self.ids) - {
            each["match_id"] for each in pushes if each["kind"] == "match_ended"
        }
