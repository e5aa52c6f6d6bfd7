"""What every game's words must do, tried on seeded random play."""

import re
from itertools import pairwise
from random import Random

import pytest

from games.api.serializers.log import EVENT_SHAPES, ZONES
from games.rules.guides import guide
from games.rules.referee import RESIGN, Act, Standing, judge
from games.rules.summaries import entry_summary, result_summary, transition_of
from games.rules.words import Names, Transition
from tests.games.rules.test_every_ruleset import every_setup

GAMES = 6
LABELS = ["Al", "Bea", "Cy", "Di", "Ed"]
SHAPES = {kind: shape for shape in EVENT_SHAPES.values() for kind in shape["kinds"]}


@pytest.fixture(params=every_setup(), ids=lambda setup: setup.name)
def setup(request):
    return request.param


def changes_of(rules, history):
    for before, step in pairwise(history):
        seat = rules.to_act(before.state)
        yield Transition(before.state, step.state, seat, step.move, step.events)


def some_changes(setup):
    return [each for game in setup.histories[:GAMES] for each in changes_of(setup.rules, game)]


def check_movements(words, change):
    places = words.places(change.before)
    for card, source, destination, _ in words.movements(change):
        assert (places[card], destination.zone in ZONES) == (source, True)
        places[card] = destination
    assert places == words.places(change.after)


def test_movements_lead_from_each_position_to_the_next(setup):
    for change in some_changes(setup):
        check_movements(setup.rules.words, change)
        assert sorted(setup.rules.words.places(change.after)) == sorted(setup.rules.cards)


def test_a_resignation_anywhere_is_told_and_its_cards_are_moved(setup):
    rules, rng = setup.rules, Random(0)
    for state in rng.sample(setup.live_states(GAMES), 30):
        act = Act(RESIGN, rng.choice(setup.seats))
        change = transition_of(rules, Standing(state), act, judge(rules, Standing(state), act))
        check_movements(rules.words, change)
        assert entry_summary(rules, act, change, Names(LABELS, act.seat)).startswith("You resigned")
        if rules.outcome(change.after):
            told = result_summary(rules, change.after, Names(LABELS, act.seat))
            assert told in ("You lost: you resigned.", "You lost: your side resigned.") or (
                "reached" in told and len(set(rules.teams)) > 2
            )


def test_every_move_has_a_summary_in_whole_sentences_with_no_notation(setup):
    for change in some_changes(setup):
        for reader in setup.readers:
            summary = setup.rules.words.summary(change, change.move, Names(LABELS, reader))
            assert re.fullmatch(r"[A-Z].*\.", summary), (change.move, summary)
            assert not re.search(r"seat-\d|[a-z]-\d|\b[2-9TJQKA][CDHS]\b|None|  ", summary)
            assert not re.search(r"\b([A-Z][a-z]+)(,| and) \1\b(?!')", summary), summary


def test_each_event_has_the_shape_that_the_schema_gives_its_kind(setup):
    for event in (event for change in some_changes(setup) for event in change.events):
        seen = event.seen_by(None)
        assert {name for name in ("seat", "cards") if seen[name] is None} <= set(
            SHAPES[event.kind]["nullable"]
        ), event


def test_a_guide_calls_legal_just_what_is_and_explains_the_rest(setup):
    rules = setup.rules
    for state in setup.states(2) + [history[-1].state for history in setup.varied_histories]:
        for reader in setup.readers:
            told = guide(rules, rules.view(state, reader), reader)
            moves = rules.legal_moves(state) if reader == rules.to_act(state) else []
            uses = [(each["card"], use) for each in told["cards"] for use in each["uses"]]
            assert {(card, use["kind"]) for card, use in uses if use["legal"]} == {
                (card, move.kind) for move in moves for card in move.cards
            }
            assert all(use["text"] and bool(use["reason"]) != use["legal"] for _, use in uses)
            assert told["draw"]["legal"] == any(move.kind == "draw" for move in moves)


def test_cards_that_a_reader_never_saw_change_none_of_its_words(setup):
    rules, rng = setup.rules, Random(0)

    def told(history, reader):
        names, last = Names(LABELS, reader), history[-1].state
        yield guide(rules, rules.view(last, reader), reader, rules.cards)
        yield (reader is not None and reader == rules.to_act(last) and rules.words.prompt(last))
        for change in changes_of(rules, history):
            yield rules.words.summary(change, change.move, names)
            yield [each.seen_by(reader) for each in rules.words.movements(change)]
            yield rules.words.scores(change.after)

    for history in setup.varied_histories[::2] + setup.histories[:2]:
        for reader in setup.readers:
            twin = setup.probe.twin(rules, history, reader, rng)
            assert list(told(history, reader)) == list(told(twin, reader))
