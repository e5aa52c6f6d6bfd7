"""Scuttle! as a beginner plays it: the move that leaves the table looking best, right now."""

from typing import cast

from bots.strategies.scuttle.settling import hidden_from, unopposed, with_actions_spent
from bots.strategies.turn import Turn
from games.rules.scuttle.rules import ScuttleRules
from games.rules.scuttle.state import State
from games.rules.values import Move

# Values are in doubloons. WHIM is the range of the noise that is added to them.
WON = 100_000
A_CARD_IN_HAND = 2.5
A_PERMANENT = 3
AN_ACTION_EVERY_TURN = 5
A_CANCEL_IN_HAND = 5
RIVAL_ONE_CARD_FROM_WINNING = 6
MOST_IN_A_CARD = 10
WHIM = 2
FOLLOW_UPS = 4
CHOICES_TRIED = 12


def choose(turn: Turn) -> Move:
    rules = cast(ScuttleRules, turn.rules)
    guess = rules.sample(turn.view, turn.seat, turn.rng)
    hidden = hidden_from(guess, turn.seat)

    def noisy_value(move: Move) -> float:
        after = _finished(rules, unopposed(rules.setup, guess, move), turn.seat)
        after = with_actions_spent(rules.setup, after, hidden)
        # A win that needs the right card from the deck is not counted.
        is_a_gamble = after.outcome and after.deck != guess.deck
        return _evaluate(rules, guess if is_a_gamble else after, turn.seat) + turn.rng.uniform(
            0, WHIM
        )

    return max(turn.legal_moves, key=noisy_value)


def after_best_choice(rules: ScuttleRules, state: State) -> State:
    """For the seat to act, by the look of the table."""
    moves, seat = rules.legal_moves(state)[:CHOICES_TRIED], state.actor
    tried = (unopposed(rules.setup, state, move) for move in moves)
    return max(tried, key=lambda each: _evaluate(rules, each, seat))


def _finished(rules: ScuttleRules, state: State, seat: int) -> State:
    """After the choices that the move leads to. Others are taken to discard anything."""
    for _ in range(FOLLOW_UPS):
        while _is_anothers_discard(state, seat):
            state = unopposed(rules.setup, state, rules.legal_moves(state)[0])
        if state.outcome or not state.agenda:
            break
        state = after_best_choice(rules, state)
    return state


def _is_anothers_discard(state: State, seat: int) -> bool:
    is_discard = not state.outcome and bool(state.agenda) and state.agenda[-1].do == "discard"
    return is_discard and state.actor != seat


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
        standing[side] += AN_ACTION_EVERY_TURN * lasting.extra_actions[place]
    for place, hand in enumerate(state.hands):
        standing[setup.sides[place]] += A_CARD_IN_HAND * len(hand)

    mine = setup.sides[seat]
    rivals = {
        setup.sides[each] for each in setup.places("opponents", seat) if each not in state.out
    }
    worth = standing[mine] - max(standing[side] for side in rivals)
    if min(needs[side] for side in rivals) <= MOST_IN_A_CARD:
        worth -= RIVAL_ONE_CARD_FROM_WINNING
    if setup.has_cancels and not setup.robot:
        worth += A_CANCEL_IN_HAND * any(setup.cards[card].as_cancel for card in state.hands[seat])
    return worth + 0.2 * max((setup.doubloons[card] for card in state.hands[seat]), default=0)
