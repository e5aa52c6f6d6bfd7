"""Why a move is good or bad, in a sentence that the rules bear out. Most moves get none."""

from bots.strategies.cuttle.forced_wins import solver_for
from bots.strategies.cuttle.solver import Position, Solver
from bots.strategies.turn import Turn
from games.rules.cuttle.cards import POINTS, pretty
from games.rules.cuttle.legal import RESOLVE
from games.rules.cuttle.turns import goal, score
from games.rules.values import Move
from games.rules.words import listed

_SCORING = ("points", "jack", "royal")
"""The kinds of move that can win with no chance to counter."""
_WITH_A_CHOICE = "347"
"""One-offs whose result depends on what is chosen next."""


def reasons(turn: Turn, wins: dict[Move, int]) -> dict[Move, str]:
    solver = solver_for(turn)
    at = solver.position(turn.view, turns=2)
    found = {
        move: _of_a_win(solver, at, move, wins[move])
        if move in wins
        else _of_a_threat(solver, at, move)
        for move in turn.legal_moves
    }
    return {move: reason for move, reason in found.items() if reason}


def _of_a_win(solver: Solver, at: Position, move: Move, turns: int) -> str:
    if next(solver.results(at, move)).state.outcome:
        return "This wins at once."
    is_own_turn = at.state.turn == solver.seat
    when = {1: "this turn", 2: "by your next turn"} if is_own_turn else {1: "by your next turn"}
    return f"This wins {when.get(turns, f'within {turns} of your turns')}, whatever they do."


def _of_a_threat(solver: Solver, at: Position, move: Move) -> str:
    rival = 1 - solver.seat
    after, may_be_countered = _unopposed(solver, at, move)
    if after is None or after.state.phase != "main" or after.state.turn != rival:
        return ""
    unless = ", unless it is countered" * may_be_countered
    before = _threat(solver, _on_turn(at, rival)) if at.state.phase == "main" else ""
    if now := _threat(solver, after):
        return f"This {'still ' * bool(before)}lets them win next turn with {now}."
    if before:
        return f"They win next turn with {before}, and this stops that{unless}."
    if own := _winning_cards(solver, _on_turn(after, solver.seat)):
        return f"You then threaten to win with {pretty(own[0])}{unless}."
    return ""


def _unopposed(solver: Solver, at: Position, move: Move) -> tuple[Position | None, bool]:
    """Where the move leads if nobody counters, leaving out any card that it would show."""
    one_off = move.cards[0] if move.kind == "oneoff" else at.state.pending and at.state.pending.card
    if at.state.phase != "seven" and one_off and one_off[0] in _WITH_A_CHOICE:
        return None, False
    if move.kind in ("draw", "glasses") or (one_off and one_off[0] == "5"):
        return _on_turn(at, 1 - solver.seat) if at.state.phase == "main" else None, False
    after = next(solver.results(at, move))
    if after.state.phase != "counter":
        return after, False
    return next(solver.results(after, RESOLVE)), len(solver.moves(after)) > 1


def _on_turn(at: Position, seat: int) -> Position:
    """As if the other had done nothing."""
    return at._replace(state=at.state._replace(turn=seat, actor=seat))


def _winning_cards(solver: Solver, at: Position) -> list[str]:
    """Those with which the seat to act wins at once. The rival's are those that it may hold."""
    scoring = (move for move in solver.moves(at) if move.kind in _SCORING)
    outcomes = ((move, next(solver.results(at, move)).state.outcome) for move in scoring)
    return list(dict.fromkeys(move.cards[0] for move, end in outcomes if end and end.winners))


def _threat(solver: Solver, at: Position) -> str:
    """What the rival, who is to act, wins with."""
    cards, state = _winning_cards(solver, at), at.state
    if seen := [card for card in cards if card not in at.unseen]:
        return f"their {pretty(seen[0])}"
    kinds = [name for rank, name in (("J", "a jack"), ("K", "a king")) if rank in "".join(cards)]
    if any(card in POINTS for card in cards):
        seat = state.actor
        need = goal(solver.rules.variant, state.royals[seat], seat) - score(state.points[seat])
        kinds.insert(0, {1: "any number card", 10: "a 10"}.get(need, f"any card from {need} to 10"))
    return listed(kinds, "or") if kinds else ""
