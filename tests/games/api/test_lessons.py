import json
import re

import pytest

from games.lessons.catalogue import all_lessons
from games.models import FinishedLesson, Match
from games.rules.cuttle.cards import pretty
from tests.support.clients import ok, refusal

FIRST = ["points TD", "draw", "points 8H"]


def attempt(caller, moves, lesson_id="points"):
    return caller.post(f"/lessons/{lesson_id}/attempts", moves=moves)


def finished(caller):
    return [each["id"] for each in ok(caller.get("/lessons"))["results"] if each["finished"]]


def every_line(play, line=()):
    """Each line that can be played, by every legal move, with its answer."""
    answer = play(line)
    yield line, answer
    for move in answer["position"]["legal_moves"]:
        yield from every_line(play, (*line, move["move"]))


def hidden_cards(lesson, line):
    played = lesson.play(line)
    states = [*(step.before for step in played.steps), played.state]
    seen = json.dumps([played.rules.view(state, played.seat) for state in states])
    return {card for card in played.rules.cards if f'"{card}"' not in seen}


@pytest.mark.parametrize("lesson", all_lessons().values(), ids=list(all_lessons()))
def test_every_legal_move_is_accepted_or_explained(anyone, lesson):
    told, solutions = set(), 0
    for line, answer in every_line(lambda line: ok(attempt(anyone, line, lesson.id))):
        position, status = answer["position"], answer["status"]
        told.add(answer["message"])
        solutions += status == "solved"
        assert answer["step"] == len(line) + (status == "playing")
        assert bool(position["legal_moves"]) == (status == "playing")
        if status == "failed":
            assert position["you"] not in (position["result"] or {}).get("winners", ()), line
        if status == "solved" and re.search("you win", answer["message"], re.I):
            assert position["result"]["winners"] == [position["you"]]

        # A guide of Scuttle! describes every card of the deck, wherever it is.
        guide = answer.pop("guide")
        text = json.dumps([answer, lesson.game == "cuttle" and guide], ensure_ascii=False)
        for card in hidden_cards(lesson, line):
            assert not re.search(rf"\b{card}\b", text), line
            assert lesson.game != "cuttle" or pretty(card) not in text, line

    whys = {mistake.why for step in lesson.steps for mistake in step.wrong}
    assert told == {lesson.done, *whys, *(step.say for step in lesson.steps)}
    assert solutions > 0
    assert not Match.objects.exists()


def test_the_courses_are_short_and_each_lesson_leads_to_the_next(anyone):
    listed = ok(anyone.get("/lessons"))["results"]
    for game, count, most_moves in (("cuttle", 8, 21), ("scuttle", 3, 11)):
        ids = [each["id"] for each in listed if each["game"] == game]
        course = [ok(anyone.get(f"/lessons/{each}")) for each in ids]
        assert len(course) == count
        assert [each["next_id"] for each in course] == [*ids[1:], None]
        assert sum(each["step_count"] for each in course) <= most_moves
        assert all(each["start"] == ok(attempt(anyone, [], each["id"])) for each in course)


def test_a_wrong_move_is_played_out(anyone):
    answer = ok(attempt(anyone, [*FIRST[:2], "glasses 8♥"]))
    assert (answer["status"], answer["reply"]) == ("failed", ["points 5D"])
    assert answer["position"]["result"]["winners"] == [1]


def test_what_cannot_be_played_is_refused(ada):
    assert refusal(attempt(ada, ["fly"])) == (400, "invalid_move")
    for line in (["points 8H"], ["draw", "points TD"], [*FIRST, "draw"]):
        assert refusal(attempt(ada, line))[1] == "illegal_move"
    assert refusal(attempt(ada, [], "chess")) == (404, "not_found")
    assert finished(ada) == []


def test_solving_is_stored_once_and_only_with_a_token_that_may_play(anyone, ada, bob):
    for caller, line in ((anyone, FIRST), (ada.with_scopes("read"), FIRST), (ada, ["draw"])):
        ok(attempt(caller, line))
    assert not FinishedLesson.objects.exists()

    ok(attempt(ada, FIRST)), ok(attempt(ada, FIRST))

    assert finished(ada) == ["points"]
    assert ok(ada.get("/lessons/points"))["finished"]
    assert finished(bob) == finished(anyone) == finished(ada.with_scopes("account")) == []
    assert ada.all_pages("/matches") == []


def test_progress_is_exported_and_deleted_with_the_account(ada, bob):
    ok(attempt(ada, FIRST)), ok(attempt(bob, FIRST))
    assert [each["id"] for each in ok(ada.get("/me/export"))["lessons"]] == ["points"]

    assert ada.delete("/me").is_success

    assert FinishedLesson.objects.get().user.username == "bob"
