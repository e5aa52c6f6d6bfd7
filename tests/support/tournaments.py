"""A tournament, held through the API."""

from tests.support.clients import ok


class Event:
    def __init__(self, organiser, entrants=(), start=True, **terms):
        terms = {"name": "Club night", "format": "knockout", **terms}
        self.organiser, self.created = organiser, ok(organiser.post("/tournaments", **terms), 201)
        self.path = f"/tournaments/{self.created['id']}"
        self.callers = {each.user["user_id"]: each for each in entrants}
        for each in entrants:
            ok(self.join(each))
        if start:
            ok(self.act("start"))

    def join(self, caller):
        return caller.post(f"{self.path}/join", invite_code=self.created["invite_code"])

    def leave(self, caller):
        return caller.post(f"{self.path}/leave")

    def act(self, action, **body):
        return self.organiser.post(f"{self.path}/{action}", **body)

    def view(self, reader=None):
        return ok((reader or self.organiser).get(self.path))

    def listed(self, what, **query):
        return self.organiser.all_pages(f"{self.path}/{what}", **query)

    def pairings(self, status=None):
        return [each for each in self.listed("pairings") if status in (None, each["status"])]

    def players(self, pairing):
        return [self.callers[each] for each in pairing["user_ids"]]

    def points(self):
        return {each["username"]: each["points"] for each in self.listed("standings")}

    def winners(self):
        return [each["username"] for each in self.view()["winners"]]


def match_of(pairing):
    return {"id": pairing["match_ids"][-1]}
