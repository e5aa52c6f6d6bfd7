import pytest

from games.live.presence import record_online
from games.models import Follow
from tests.support.clients import ok, refusal


def found(reader, search):
    return [each["username"] for each in reader.all_pages("/users", search=search, limit=1)]


def is_online(reader, username):
    return ok(reader.get(f"/users/{username}"))["online"]


def test_a_search_finds_usernames_then_names_then_guests(anyone, bob):
    anyone.sign_up("Bobby"), anyone.sign_up("al", name="Bob | the Second"), anyone.sign_up("rob")
    guest = anyone.guest(name="bob")
    ok(anyone.sign_up("bobo").delete("/me"), 204)
    everyone = ["bob", "Bobby", "al", guest.user["username"]]
    assert found(anyone, "bob") == found(anyone, " @BOB ") == everyone
    assert found(anyone, "@") == found(anyone, "%") == found(anyone, "_ob") == []
    assert refusal(anyone.get("/users")) == (400, "required")


@pytest.mark.parametrize("typed", ["émile z", "ÉMILE", "E\u0301mile"])
def test_a_search_ignores_case_beyond_ascii(anyone, typed):
    anyone.sign_up("zola", name="Émile Zola")
    assert found(anyone, typed) == ["zola"]


def test_a_user_is_known_by_id_and_with_an_at_sign(ada, bob):
    for name in (bob.user["user_id"], "@bob"):
        assert ok(ada.get(f"/users/{name}"))["username"] == "bob"
    assert ada.create("me", "user:@bob")["seats"][1]["username"] == "bob"


def test_following_shows_who_is_online_unless_they_hide_it(clock, ada, bob, eve):
    for name in ("bob", "bob", "eve", "easy"):
        ok(ada.put(f"/me/following/{name}"), 204)
    record_online([bob.user["user_id"]])
    listed = [(each["username"], each["online"]) for each in ada.all_pages("/me/following")]
    assert listed == [("easy", True), ("eve", False), ("bob", True)]

    ok(bob.patch("/me/privacy", shows_online=False))
    assert not is_online(ada, "bob")
    assert ok(bob.patch("/me/privacy", shows_online=True))["takes_messages"]
    assert is_online(ada, "bob")
    clock.shift(61)
    assert not is_online(ada, "bob")
    ok(ada.delete("/me/following/bob"), 204)
    assert len(ada.all_pages("/me/following")) == 2


def test_a_block_or_a_deletion_ends_following(ada, bob, eve):
    for player, name in [(ada, "bob"), (bob, "ada"), (ada, "eve"), (eve, "bob")]:
        ok(player.put(f"/me/following/{name}"), 204)
    record_online([bob.user["user_id"]])
    ok(bob.put("/me/blocks/ada"), 204), ok(eve.delete("/me"), 204)
    assert (Follow.objects.count(), is_online(ada, "bob")) == (0, False)
    assert refusal(ada.put("/me/following/bob")) == (403, "unavailable_player")
    assert refusal(ada.put("/me/following/ada")) == (400, "invalid")


def test_the_inbox_has_turns_by_urgency_and_challenges(ada, bob):
    slow, fast = ada.start(bob), ada.start(bob, clock={"per_move": 600})
    bob.start(ada), ada.create("me", bob.seat)
    challenge = bob.create("me", ada.seat)
    assert ok(ada.get("/me/inbox")) == {
        "turns": [fast["id"], slow["id"]],
        "challenges": [challenge["id"]],
        **{name: [] for name in ("unread_messages", "planned", "noted")},
        **{name: [] for name in ("awaited", "tournament_invites")},
    }


def test_the_inbox_marks_a_plan_and_a_note_for_their_owner_alone(ada, bob):
    match = ada.play(ada.start(bob), "draw")
    path, lines = f"/matches/{match['id']}", [[{"if": "any", "play": "draw"}]]
    ok(ada.put(f"{path}/plan", version=1, lines=lines)), ok(ada.put(f"{path}/note", text="Hm"))
    inboxes = [ok(each.get("/me/inbox")) for each in (ada, ada.with_scopes("read"), bob)]
    assert [each["planned"] + each["noted"] for each in inboxes] == [[match["id"]] * 2, [], []]


def test_pairing_keeps_people_and_bots_apart_whoever_asks_first(ada, bob, eve):
    ok(eve.post("/me/bot"))
    for_people = ok(ada.post("/lobby/pair", rivals="people"), 201)
    assert eve.all_pages("/lobby") == []
    assert refusal(eve.act(for_people, "join")) == (403, "unavailable_player")
    bots_own = ok(eve.post("/lobby/pair"), 201)
    assert ok(bob.post("/lobby/pair", rivals="people"))["id"] == for_people["id"]
    ok(ada.post("/lobby/pair", rivals="people"), 201)
    assert ok(bob.post("/lobby/pair", rivals="bots"))["id"] == bots_own["id"]


def test_pairing_matches_visibility_only_if_it_is_named(ada, bob, eve):
    public = ok(ada.post("/lobby/pair", visibility="public"), 201)
    private = ok(bob.post("/lobby/pair", visibility="private"), 201)
    assert ok(eve.post("/lobby/pair", visibility="public"))["id"] == public["id"]
    assert ok(eve.post("/lobby/pair"))["id"] == private["id"]
    assert (public["visibility"], private["visibility"]) == ("public", "private")


def test_a_visitor_sees_a_private_match_only_while_the_lobby_lists_it(anyone, ada, bob):
    match = ada.create("me", "open")
    assert anyone.view(match)["status"] == "waiting"
    ok(bob.act(match, "join"))
    assert refusal(anyone.get(f"/matches/{match['id']}")) == (404, "not_found")
