"""Scuttle! as a beginner plays it: the move that leaves the table looking best, right now."""

from typing import cast

from bots.strategies.turn import Turn
from games.rules.scuttle.play import play
from games.rules.scuttle.rules import ScuttleRules
from games.rules.scuttle.state import State
from games.rules.values import Move

# Values are in doubloons. WHIM is the range of the noise that is added to them.
WON = 100_000
A_CARD_IN_HAND = 2.5
A_PERMANENT = 3
RIVAL_ONE_CARD_FROM_WINNING = 6
MOST_IN_A_CARD = 10
WHIM = 2
FOLLOW_UPS = 4
CHOICES_TRIED = 12


def choose(turn: Turn) -> Move:
    rules = cast(ScuttleRules, turn.rules)
    guess = rules.sample(turn.view, turn.seat, turn.rng)

    def noisy_value(move: Move) -> float:
        after = _finished(rules, _play_alone(rules, guess, move), turn.seat)
        # A win that needs the right card from the deck is not counted.
        is_a_gamble = after.outcome and after.deck != guess.deck
        return _evaluate(rules, guess if is_a_gamble else after, turn.seat) + turn.rng.uniform(
            0, WHIM
        )

    return max(turn.legal_moves, key=noisy_value)


def _play_alone(rules: ScuttleRules, state: State, move: Move) -> State:
    """Stops at the turn's end, so that the robot's sampled reply adds no noise."""
    return play(rules.setup, state, move, within_turn=True)[0]


def _finished(rules: ScuttleRules, state: State, seat: int) -> State:
    """After the choices that the move leads to. Others are taken to discard anything."""
    for _ in range(FOLLOW_UPS):
        while state.agenda and not state.outcome and state.actor != seat:
            state = _play_alone(rules, state, rules.legal_moves(state)[0])
        if state.outcome or not state.agenda:
            break
        tried = [
            _play_alone(rules, state, move) for move in rules.legal_moves(state)[:CHOICES_TRIED]
        ]
        state = max(tried, key=lambda each: _evaluate(rules, each, seat))
    return state


def _evaluate(rules: ScuttleRules, state: State, seat: int) -> float:
    if state.outcome:
        if seat in state.outcome.winners:
            return WON - 2 * WHIM * state.move_count
        return 0 if state.outcome.draw else -WON
    setup = rules.setup
    lasting = setup.lasting(state.permanents)
    scores = setup.scores(state.treasures, lasting)
    needs = [goal - score for goal, score in zip(lasting.goals, scores, strict=True)]
    standing = [-float(need) for need in needs]
    for place, side in enumerate(setup.sides):
        standing[side] += A_PERMANENT * len(state.permanents[place])
    for place, hand in enumerate(state.hands):
        standing[setup.sides[place]] += A_CARD_IN_HAND * len(hand)

    mine = setup.sides[seat]
    rivals = {
        setup.sides[each] for each in setup.places("opponents", seat) if each not in state.out
    }
    worth = standing[mine] - max(standing[side] for side in rivals)
    if min(needs[side] for side in rivals) <= MOST_IN_A_CARD:
        worth -= RIVAL_ONE_CARD_FROM_WINNING
    return worth + 0.2 * max((setup.doubloons[card] for card in state.hands[seat]), default=0)
