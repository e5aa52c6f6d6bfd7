"""One move of a finished match, tried again and judged as the analysis would judge it."""

from random import Random

from bots.strategies.review import Review, review_move
from games.models import Match, Move
from games.rules.practice import FAILED, SOLVED, Attempt
from games.rules.values import IllegalMove
from games.transitions import recall_standing

CLOSE_ENOUGH = 0.03


def retry(match: Match, entry: Move, line: list[str], gives_up: bool) -> Attempt:
    rules, state = match.rules, recall_standing(match, entry.version - 1).state
    played = rules.parse_move(entry.notation)
    task = f"You chose “{entry.text}” here. Find a better move."
    start = Attempt(rules, rules.to_act(state) or 0, state, message=task)
    if len(line) + gives_up > 1:
        raise IllegalMove("This attempt is over after one move.")
    if not line and not gives_up:
        return start
    move = start.read(line[0]) if line else played
    # With the analysis's seed, so that the two agree.
    review = review_move(rules, state, move, Random(entry.version))
    if gives_up:
        best = f"The best move: {rules.describe(state, review.best)}."
        return start.after(review.best).ended(FAILED, _joined(best, review.best_reason))
    status, verdict = _verdict(review)
    return start.after_sent(move).ended(status, _joined(verdict, review.reason))


def _verdict(review: Review) -> tuple[str, str]:
    if review.missed_win:
        return FAILED, "That lets a forced win go."
    if review.loss >= CLOSE_ENOUGH:
        return FAILED, f"That leaves you a {review.win_chance:.0%} chance, and you can do better."
    return SOLVED, "That is nearly the best move." if review.loss else "That is the best move."


def _joined(verdict: str, reason: str | None) -> str:
    return f"{verdict} {reason}" if reason else verdict
