"""Why a move of Cuttle is good or bad: a win or a threat if there is one, and then its facts."""

from typing import cast

from bots.strategies.cuttle.facts import Facts
from bots.strategies.cuttle.solver import Position, Solver
from bots.strategies.reasons import STOPS_IT_TOO, THREAT_REMAINS, Reason
from bots.strategies.turn import Turn
from games.rules.cuttle.cards import POINTS, pretty
from games.rules.cuttle.legal import RESOLVE
from games.rules.cuttle.rules import CuttleRules
from games.rules.values import Move, Outcome
from games.rules.words import listed

_SCORING = ("points", "jack", "royal")
"""The kinds of move that can win with no chance to counter."""
_OPEN_ENDED = "3457"
"""One-offs whose result depends on a hidden card, or on what is chosen next."""


def reasons(turn: Turn, wins: dict[Move, int]) -> dict[Move, Reason]:
    explainer = _Explainer(turn)
    return {
        move: explainer.of_a_win(move, wins[move]) if move in wins else explainer.of(move)
        for move in turn.legal_moves
    }


class _Explainer:
    def __init__(self, turn: Turn) -> None:
        self.seat, self.rival = turn.seat, 1 - turn.seat
        self.solver = Solver(cast(CuttleRules, turn.rules), turn.seat)
        self.at = at = self.solver.position(turn.view, turns=2)
        self.facts = Facts(self.solver.rules.variant, at, turn.seat)
        self.is_own_turn = at.state.turn == turn.seat
        self.threat = self._threat(_on_turn(at, self.rival))
        self.held_a_winner = bool(self._winning_cards(_on_turn(at, self.seat)))

    def of_a_win(self, move: Move, turns: int) -> Reason:
        soon = ["this turn"] * self.is_own_turn + ["by your next turn"]
        when = soon[turns - 1] if turns <= len(soon) else f"within {turns} of your turns"
        is_over = self._played(self.at, move).state.outcome
        win = "this wins at once" if is_over else f"this wins {when}, whatever they do"
        return Reason([win], again=win)

    def of(self, move: Move) -> Reason:
        after = self._unopposed(move)
        unless = self.facts.unless_countered(move)
        if after and after.state.outcome:
            ending = self._ending(after.state.outcome)
            return Reason([ending], again=ending, condition=unless)
        otherwise = self._unopposed(RESOLVE) if move.kind == "counter" else None
        facts = self.facts.of(move, after and after.state, otherwise and otherwise.state)
        if not after or after.state.phase != "main" or after.state.turn != self.rival:
            return Reason(facts)
        if not self.held_a_winner and (own := self._winning_cards(_on_turn(after, self.seat))):
            facts[0] = f"you then threaten to win with {pretty(own[0])}{unless}"
        if now := self._threat(after):
            warning = f"they can {'still' if self.threat else 'then'} win next turn with {now}"
            return Reason([warning, facts[0]], again=THREAT_REMAINS)
        if self.threat:
            stops = f"they can win next turn with {self.threat}, and this stops that"
            return Reason([stops, facts[0].removesuffix(unless)], STOPS_IT_TOO, unless)
        return Reason(facts)

    def _ending(self, outcome: Outcome) -> str:
        if outcome.draw:
            return "this ends the game in a draw"
        return "this wins at once" if self.seat in outcome.winners else "this gives them the game"

    def _played(self, at: Position, move: Move) -> Position:
        return next(self.solver.results(at, move))

    def _unopposed(self, move: Move) -> Position | None:
        """Where the move leads if nobody counters, leaving out any card that it would show."""
        at = self.at
        if move.kind in ("draw", "glasses") or at.state.phase == "five":
            return _on_turn(at, self.rival)
        if move != RESOLVE and (at := self._played(at, move)).state.phase != "counter":
            return at
        one_off = at.state.pending
        if not one_off or one_off.card[0] not in _OPEN_ENDED or len(one_off.counters) % 2:
            return self._played(at, RESOLVE)
        if one_off.seat == self.rival or one_off.card[0] == "7":
            return None
        # From a larger hand, they can keep the card that wins.
        if one_off.card[0] == "4" and len(at.state.hands[self.rival]) <= 2:
            own = at.state.hands[self.seat]
            at = at._replace(state=at.state._replace(hands=((), own) if self.seat else (own, ())))
        return _on_turn(at, self.rival)

    def _winning_cards(self, at: Position) -> list[str]:
        """Those with which the seat to act wins at once. The rival's are those that it may hold."""
        return [
            move.cards[0]
            for move in self.solver.moves(at)
            if move.kind in _SCORING
            and self.facts.need(at.state, at.state.actor, (move.target or move.cards[0],)) <= 0
        ]

    def _threat(self, at: Position) -> str:
        """What the rival, who is to act, wins with."""
        cards = self._winning_cards(at)
        if seen := [card for card in cards if card not in at.unseen]:
            return f"their {pretty(seen[0])}"
        ranks = {card[0] for card in cards}
        kinds = [name for rank, name in (("J", "a jack"), ("K", "a king")) if rank in ranks]
        if any(card in POINTS for card in cards):
            need = self.facts.need(at.state, self.rival)
            frozen = (card for card in at.state.hands[self.rival] if card == at.state.frozen)
            which = "an unfrozen" if any(POINTS.get(c, 0) >= need for c in frozen) else "any"
            numbers = {1: "number card", 10: "10"}.get(need, f"card from {need} to 10")
            kinds.insert(0, f"{which} {numbers}")
        return listed(kinds, "or") if kinds else ""


def _on_turn(at: Position, seat: int) -> Position:
    """As if nothing more happened before this seat's turn."""
    state = at.state._replace(turn=seat, actor=seat, phase="main", pending=None)
    return at._replace(state=state)
