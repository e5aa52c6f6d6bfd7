import pytest
from django.core.management import call_command

from accounts.models import ModerationNotice, RetiredUsername
from cuttle_api.review.models import AuditEntry
from games.models import Match, Rating, RatingRebuild
from games.ratings import tasks
from games.ratings.annulments import due_annulments
from tests.support.clients import PASSWORD, RATED, ok, refusal
from tests.support.sweeps import sweep
from tests.support.tournaments import Event, match_of


def page_of(player):
    return f"/admin/accounts/user/{player.user['user_id']}/change/"


def act_on(client, player, name, /, **more):
    address = page_of(player).replace("change", name)
    return client.post(address, {"reason": "Because.", "is_sure": "on", **more}, follow=True)


def told(player):
    return [each["kind"] for each in ok(player.get("/me"))["moderation_notices"]]


def beat(winner, loser, **terms):
    match = winner.start(loser, **{**RATED, **terms})
    ok(loser.act(match, "resign"))
    return match["id"]


def annulled():
    return {str(each.id) for each in Match.objects.filter(annulled=True)}


@pytest.mark.parametrize("name", ["mute", "remove_name", "annul_wins"])
def test_nobody_acts_on_themself_on_their_rival_or_as_a_reviewer(staff, ada, match, name):
    for client in (staff("Reviewers"), staff("superuser", "bob"), staff("superuser", "ada")):
        assert act_on(client, ada, name, username="on").status_code == 403
    assert (AuditEntry.objects.count(), told(ada)) == (0, [])


def test_all_rated_wins_are_annulled_but_those_against_the_moderator(staff, ada, bob, eve):
    wins = {beat(ada, bob), beat(ada, bob, ruleset="scuttle")}
    beat(bob, ada), beat(ada, bob, rated=False), beat(ada, eve)
    sweep()
    wins.add(beat(ada, bob))  # It is neither rated nor archived yet.
    moderator = staff("Moderators", "eve")
    page = moderator.get(page_of(ada)).text
    assert "Annul 3 rated wins" in page
    assert "1 rated win in your own matches or tournaments will stand" in page

    assert "Tick the box" in act_on(moderator, ada, "annul_wins", is_sure="").text
    assert "3 wins are still being annulled" in act_on(moderator, ada, "annul_wins").text
    assert "no rated win left" in act_on(moderator, ada, "annul_wins").text
    for _ in range(3):
        sweep()

    assert annulled() == wins
    games = dict(Rating.objects.values_list("user__username", "games"))
    assert games == {"ada": 2, "bob": 1, "eve": 1}
    assert list(AuditEntry.objects.values_list("action", "details")) == [
        ("annul_wins", "3 rated wins")
    ]
    page = moderator.get(f"/admin/games/match/{wins.pop()}/change/").text
    assert ("One act annulled" in page, "Because." in page) == (True, True)
    assert told(ada) == ["wins_annulled"]
    call_command("verify")


def test_a_win_in_the_moderators_own_tournament_is_left_to_another(staff, anyone, ada, bob, eve):
    players = {each.user["user_id"]: each for each in (ada, bob, eve, anyone.sign_up("dan"))}
    pairing, other = Event(eve, list(players.values()), rated=True).pairings()[:2]
    winner, loser = (players[each] for each in pairing["user_ids"])
    ok(loser.act(match_of(pairing), "resign"))
    entrant = staff("Moderators", players[other["user_ids"][0]].user["username"])
    assert "no rated win left" in act_on(entrant, winner, "annul_wins").text
    assert "Annulling 1 rated win" in act_on(staff("Moderators"), winner, "annul_wins").text


def test_the_ratings_are_computed_once_however_many_sweeps_it_takes(staff, ada, bob, monkeypatch):
    wins = {beat(ada, bob) for _ in range(3)}
    sweep()
    act_on(staff("Moderators"), ada, "annul_wins")
    advance, every = tasks.advance_annulments, due_annulments()

    def advance_by_one(seconds):
        first = every.filter(id__in=list(every.values_list("id", flat=True)[:1]))
        with monkeypatch.context() as patch:
            patch.setattr("games.ratings.annulments.due_annulments", first.all)
            advance(seconds)

    monkeypatch.setattr(tasks, "advance_annulments", advance_by_one)
    for _ in range(5):
        sweep()
    assert (annulled(), Rating.objects.count()) == (wins, 0)
    assert RatingRebuild.objects.get().generation == 1


def test_a_damaged_win_holds_up_neither_the_others_nor_the_ratings(staff, ada, bob):
    damaged, sound = beat(ada, bob), beat(ada, bob)
    sweep()
    Match.objects.filter(id=damaged).update(snapshot={})
    act_on(staff("Moderators"), ada, "annul_wins")
    sweep()
    assert (annulled(), Rating.objects.get(user__username="ada").games) == ({sound}, 1)


def test_removed_names_are_gone_for_others_and_the_owner_still_signs_in(staff, anyone, bob, eve):
    rude = anyone.sign_up("Vile-user", name="Vile name")
    ended = rude.start(bob)
    ok(bob.act(ended, "resign"))
    sweep()
    live, event = rude.start(bob), Event(eve, [rude, bob])
    rude.play(live, "draw")
    ok(rude.post("/me/bot")), ok(rude.patch("/me/bot-profile", description="Vile words"))
    paths = [
        *(f"/matches/{ended['id']}", f"/matches/{ended['id']}/record", f"/matches/{live['id']}"),
        *(f"/matches/{live['id']}/moves", f"/users/{rude.user['user_id']}", "/matches"),
        *(f"/tournaments/{event.created['id']}/standings", "/users?search=vile"),
        "/bot-accounts",
    ]
    before, revision = [bob.get(path) for path in paths], event.view()["revision"]
    assert all("Vile" in each.text for each in before)
    ticked = dict.fromkeys(["name", "username", "description"], "on")

    page = act_on(staff("Moderators"), rude, "remove_name", **ticked)

    assert "Vile" not in page.text
    for path, old in zip(paths, before, strict=True):
        answer = bob.get(path, headers={"If-None-Match": old.headers.get("ETag", "")})
        assert (answer.status_code, "Vile" in answer.text) == (200, False), path
    assert "Vile" not in rude.get("/me/export").text
    assert event.view()["revision"] > revision
    assert refusal(bob.get("/users/Vile-user")) == (404, "not_found")
    me = ok(rude.get("/me"))
    assert any(me["username"] in each["summary"] for each in me["moderation_notices"])
    for username in ("vile-USER", me["username"]):
        ok(anyone.post("/tokens", username=username, password=PASSWORD), 201)
    again = anyone.post("/accounts", username="vile-user", password=PASSWORD)
    assert refusal(again) == (400, "username_taken")

    assert rude.delete("/me").status_code == 204
    assert not ModerationNotice.objects.exists()
    assert list(RetiredUsername.objects.values_list("user", flat=True)) == [None, None]


def test_only_what_is_ticked_is_removed(staff, anyone):
    rude, moderator = anyone.sign_up("rude", name="Vile"), staff("Moderators")
    assert "Tick what is to be removed" in act_on(moderator, rude, "remove_name").text
    assert "Removed their display name." in act_on(moderator, rude, "remove_name", name="on").text
    assert ok(rude.get("/me"))["name"] == "rude"
    assert ok(rude.with_scopes("play").get("/me"))["moderation_notices"] == []


def test_a_new_username_is_mailed(staff, grace, collect):
    act_on(staff("Moderators"), grace, "remove_name", username="on")
    [mail] = collect()
    assert ok(grace.get("/me"))["username"] in mail.get_content()


def test_a_muted_player_is_told_why_until_they_may_write_again(staff, ada, bob, match):
    moderator = staff("Moderators")
    assert "Allow their messages" in act_on(moderator, ada, "mute").text

    assert refusal(ada.act(match, "messages", text="Hi")) == (403, "muted_by_moderator")
    conversation = ok(ada.get(f"/matches/{match['id']}/conversation"))
    assert conversation["closed_reason"].startswith("A moderator has stopped you")
    assert ada.get("/me/export").json()["muted_by_moderator_at"]
    ok(bob.act(match, "messages", text="Hi"), 201)

    act_on(moderator, ada, "mute", unmute="1")
    ok(ada.act(match, "messages", text="Sorry"), 201)
    assert told(ada) == ["unmuted", "muted"]
    assert list(AuditEntry.objects.values_list("action", flat=True)) == ["mute", "unmute"]


def test_a_message_is_removed_through_a_report_by_someone_uninvolved(staff, ada, bob, match):
    for text in ("Vile", "Fine"):
        ok(ada.act(match, "messages", text=text), 201)
    report = ok(bob.act(match, "reports", reason="Rude"), 201)
    page, path = f"/admin/games/report/{report['id']}/messages/1/", f"/matches/{match['id']}"
    for client, status in [(staff("Reviewers"), 403), (staff("superuser", "bob"), 404)]:
        assert client.get(page).status_code == status
        assert client.post(f"{page}remove/", {"reason": "No."}).status_code == status

    back = staff("Moderators").post(f"{page}remove/", {"reason": "Abuse."}, follow=True)

    assert "Removed the message from ada." in back.text
    assert "Vile" not in back.text + ada.get("/me/export").text
    assert [(each["text"], each["removed"]) for each in bob.all_pages(f"{path}/messages")] == [
        ("A moderator removed this message.", True),
        ("Fine", False),
    ]
    assert ok(bob.get(f"{path}/conversation"))["removed_ids"] == [1]
    assert (told(ada), told(bob)) == (["message_removed"], [])
    assert AuditEntry.objects.get(reason="Abuse.").action == "remove_message"


def test_a_players_page_leads_to_the_tournaments_that_they_named(ada, staff):
    made = ok(ada.post("/tournaments", name="A rude title", format="knockout"), 201)
    page = staff("Moderators").get(page_of(ada)).text
    assert f'/{made["id"]}/change/"><bdi>A rude title' in page
