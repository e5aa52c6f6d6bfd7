"""What must hold in every game, at every table size, tried on seeded random play."""

import json
from collections import Counter
from copy import deepcopy
from functools import cache, cached_property
from itertools import pairwise
from random import Random

import pytest

from games.rules.catalogue import CURRENT
from games.rules.values import MOVE_LIMIT, SPECTATOR, IllegalMove, Outcome
from tests.games.rules.playing import random_history, rules_of
from tests.games.rules.probes import PROBES
from tests.games.rules.scuttle.game import EVERY_WORD, HIGH_SEAS

GAMES = 40
GAMES_FOR_SLOW_CHECKS = 8
SPECIAL_POSITIONS = 15
ORDINARY_POSITIONS = 15


class Setup:
    """A rule set at one table size with one choice of options, and its random games."""

    def __init__(self, ruleset_id, seat_count, options, definition=None, handicap=None):
        extras = [*options, definition and definition["name"], handicap and "handicap"]
        self.name = "-".join((ruleset_id, str(seat_count), *filter(None, extras)))
        self.rules = rules_of(ruleset_id, seat_count, definition, **options)
        self.rules = self.rules.with_handicap(handicap) if handicap else self.rules
        self.probe = PROBES[self.rules.game]
        self.seats = range(seat_count)
        self.readers = (*self.seats, SPECTATOR)

    @cached_property
    def histories(self):
        return [random_history(self.rules, f"{self.name} {number}") for number in range(GAMES)]

    def states(self, games=GAMES):
        return [step.state for history in self.histories[:games] for step in history]

    def live_states(self, games=GAMES):
        return [state for state in self.states(games) if self.rules.outcome(state) is None]

    @cached_property
    def varied_histories(self):
        """Games cut short at positions that differ in the kinds of move made and on offer."""
        by_kinds = {}
        for history in self.histories:
            for length, step in enumerate(history[:-1], start=1):
                kinds = frozenset(move.kind for move in self.rules.legal_moves(step.state))
                by_kinds.setdefault((kinds, step.move and step.move.kind), history[:length])
        # The fewer the kinds on offer, the more special the phase.
        special_first = sorted(by_kinds, key=lambda key: len(key[0]))
        special, others = special_first[:SPECIAL_POSITIONS], special_first[SPECIAL_POSITIONS:]
        others = Random(0).sample(others, min(len(others), ORDINARY_POSITIONS))
        return [by_kinds[key] for key in special + others]


@cache
def every_setup():
    """Shared with the tests of words, so that each game is played once."""
    return list(_setups())


def _setups():
    for ruleset in CURRENT.values():
        switches = [option for option in ruleset.options if option.json_type == "boolean"]
        for seat_count in ruleset.seat_counts:
            for options in [{}, *({option.name: not option.default} for option in switches)]:
                yield Setup(ruleset.id, seat_count, options)
    for seat_count in CURRENT["scuttle"].seat_counts:
        yield Setup("scuttle", seat_count, {}, HIGH_SEAS)
    for handicap in ([0], [0, 4, 0], [3, 0, 3, 0, 0]):
        yield Setup("scuttle", len(handicap), {}, EVERY_WORD, any(handicap) and handicap)


@pytest.fixture(params=every_setup(), ids=lambda setup: setup.name)
def setup(request):
    return request.param


def through_json(value):
    return json.loads(json.dumps(value))


def refusal(rules, state, move):
    try:
        rules.apply(state, move)
    except IllegalMove as error:
        return str(error)
    return None


def all_that_is_told(rules, history, reader):
    """A line of JSON for each step, holding everything that the rules hand to the reader."""
    for before, step in pairwise([None, *history]):
        to_act = rules.to_act(step.state)
        moves = rules.legal_moves(step.state) if to_act == reader else []
        yield json.dumps(
            {
                "move": before and rules.describe(before.state, step.move),
                "events": [event.seen_by(reader) for event in step.events],
                "view": rules.view(step.state, reader),
                "to_act": to_act,
                "outcome": rules.outcome(step.state),
                "legal": [(str(move), rules.describe(step.state, move)) for move in moves],
            }
        )


def test_a_live_game_has_a_seat_to_act_and_a_legal_move(setup):
    for state in setup.live_states():
        moves = setup.rules.legal_moves(state)
        assert setup.rules.to_act(state) in setup.seats
        assert len(moves) == len(set(moves)) > 0


def test_every_game_ends_and_then_takes_no_move(setup):
    rules = setup.rules
    for history in setup.histories:
        last = history[-1]
        outcome = rules.outcome(last.state)
        assert len(history) - 1 <= MOVE_LIMIT
        assert outcome.reason
        assert not (outcome.draw and outcome.winners)
        assert (rules.to_act(last.state), rules.legal_moves(last.state)) == (None, [])
        assert refusal(rules, last.state, last.move)


def test_the_seed_alone_decides_the_deal(setup):
    rules = setup.rules
    assert rules.start("one") == rules.start("one")
    assert rules.view(rules.start("one"), 0) != rules.view(rules.start("two"), 0)


def test_no_card_is_lost_or_doubled(setup):
    deck = sorted(setup.rules.cards)
    for state in setup.states():
        assert sorted(setup.probe.every_card(state)) == deck


def test_a_snapshot_loses_nothing(setup):
    for state in setup.states():
        assert setup.rules.load(through_json(setup.rules.dump(state))) == state


def test_a_view_is_plain_json(setup):
    for state in setup.states(games=2):
        for reader in setup.readers:
            view = setup.rules.view(state, reader)
            assert through_json(view) == view


def test_a_legal_move_can_be_written_read_back_and_described(setup):
    rules = setup.rules
    for state in setup.states(GAMES_FOR_SLOW_CHECKS):
        for move in rules.legal_moves(state):
            assert rules.parse_move(str(move)) == move
            assert rules.describe(state, move)


def test_exactly_the_listed_moves_are_accepted_and_each_refusal_has_a_reason(setup):
    rules = setup.rules
    for history in setup.varied_histories:
        state = history[-1].state
        refusals = {m: refusal(rules, state, m) for m in setup.probe.candidate_moves(state)}
        accepted = {move for move, reason in refusals.items() if reason is None}
        assert accepted == set(rules.legal_moves(state))
        assert "" not in refusals.values()


def test_apply_never_changes_its_input(setup):
    rules = setup.rules
    for history in setup.varied_histories:
        state = history[-1].state
        before = deepcopy(state)
        for move in rules.legal_moves(state):
            assert rules.apply(state, move) == rules.apply(state, move)
        assert state == before


def test_cards_that_a_reader_never_saw_change_nothing_that_it_is_told(setup):
    rules, rng = setup.rules, Random(0)
    games_cut_short = [history[: rng.randint(1, len(history))] for history in setup.histories[:15]]
    twins_that_differ = Counter()
    for history in setup.varied_histories + games_cut_short + setup.histories[:3]:
        for reader in setup.readers:
            twin = setup.probe.twin(rules, history, reader, rng)
            twins_that_differ[reader] += twin[-1].state != history[-1].state
            told = all_that_is_told(rules, history, reader)
            assert list(told) == list(all_that_is_told(rules, twin, reader))
    assert all(twins_that_differ[reader] >= 10 for reader in setup.readers)


def test_cards_that_a_seat_never_saw_change_no_refusal(setup):
    rules, rng = setup.rules, Random(0)
    for history in setup.varied_histories:
        state = history[-1].state
        twin = setup.probe.twin(rules, history, rules.to_act(state), rng)[-1].state
        for move in setup.probe.candidate_moves(state):
            assert refusal(rules, state, move) == refusal(rules, twin, move), move


def test_a_sampled_state_is_whole_and_gives_back_its_view(setup):
    rules, rng = setup.rules, Random(0)
    deck = sorted(rules.cards)
    for state in setup.states(GAMES_FOR_SLOW_CHECKS):
        for reader in setup.readers:
            view = rules.view(state, reader)
            guess = rules.sample(view, reader, rng)
            assert rules.view(guess, reader) == view
            assert sorted(setup.probe.every_card(guess)) == deck
            if reader == rules.to_act(state):
                assert rules.legal_moves(guess) == rules.legal_moves(state)


def test_whether_an_only_move_is_played_for_a_seat_tells_nothing_of_its_hand(setup):
    rules, rng, orders = setup.rules, Random(0), {"play_only_move": True}
    played = 0
    for state in setup.live_states(GAMES_FOR_SLOW_CHECKS):
        if len(rules.legal_moves(state)) > 1:
            assert rules.automatic_move(state, orders) is None
        elif rules.automatic_move(state, orders):
            played += 1
            guesses = [rules.sample(rules.view(state, SPECTATOR), SPECTATOR, rng) for _ in range(5)]
            assert all(rules.automatic_move(guess, orders) for guess in guesses)
    assert played


def test_samples_differ_in_their_guesses(setup):
    rules = setup.rules
    view = rules.view(rules.start("seed"), 0)
    assert rules.sample(view, 0, Random(1)) != rules.sample(view, 0, Random(2))


def test_any_seat_can_forfeit_at_any_point(setup):
    rules = setup.rules
    deck = sorted(rules.cards)
    for state in setup.live_states(GAMES_FOR_SLOW_CHECKS):
        for seat in setup.seats:
            after, _ = rules.forfeit(state, seat, "timeout")
            side = {each for each in setup.seats if rules.teams[each] == rules.teams[seat]}
            assert sorted(setup.probe.every_card(after)) == deck
            if outcome := rules.outcome(after):
                assert side.isdisjoint(outcome.winners)
                assert rules.to_act(after) is None
            else:
                assert side.isdisjoint(rules.still_playing(after))
                assert rules.to_act(after) in rules.still_playing(after)
                assert rules.legal_moves(after)


def test_the_last_side_left_wins_by_forfeit(setup):
    rules = setup.rules
    state = rules.start("seed")
    while rules.outcome(state) is None:
        loser = rules.still_playing(state)[0]
        others = [s for s in rules.still_playing(state) if rules.teams[s] != rules.teams[loser]]
        state, _ = rules.forfeit(state, loser, "timeout")
    assert rules.outcome(state) == Outcome(tuple(others), False, "timeout")


def test_a_game_can_be_stopped_at_any_point_and_stored(setup):
    rules, agreed = setup.rules, Outcome.drawn("agreement")
    for history in setup.varied_histories:
        state = rules.end(history[-1].state, agreed)
        assert rules.outcome(state) == agreed
        assert (rules.to_act(state), rules.legal_moves(state)) == (None, [])
        assert rules.load(through_json(rules.dump(state))) == state
