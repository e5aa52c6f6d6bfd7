"""Why a move of Scuttle! is good or bad: a win or a threat if there is one, and then its facts."""

from typing import NamedTuple, cast

from bots.strategies.reasons import STOPS_IT_TOO, THREAT_REMAINS, Reason
from bots.strategies.scuttle.facts import Facts
from bots.strategies.scuttle.foresight import Foresight, Sight
from bots.strategies.turn import Turn
from games.rules.scuttle.legal import ALLOW, DRAW, PASS
from games.rules.scuttle.rules import ScuttleRules
from games.rules.scuttle.state import State
from games.rules.scuttle.turns import actions_left
from games.rules.values import Move
from games.rules.words import counted, listed


def reasons(turn: Turn) -> dict[Move, Reason]:
    explainer, by_kind, found = _Explainer(turn), dict[object, Reason](), {}
    for move in turn.legal_moves:
        # Copies of a card in hand are alike. Copies in play may have different owners.
        kind = move if move.kind == "choose" else (move.kind, *map(_key_of, move.cards))
        if kind not in by_kind:
            by_kind[kind] = explainer.of(move)
        found[move] = by_kind[kind]
    return found


class _Result(NamedTuple):
    after: Sight
    ahead: Sight | None
    """Where a rival plays its next treasure, if that is known. The robot uses an ability first."""
    threats: dict[str, str]
    """The rival sides that may win there, each with what it takes."""


class _Explainer:
    def __init__(self, turn: Turn) -> None:
        self.foresight = Foresight(cast(ScuttleRules, turn.rules), turn.view, turn.seat)
        self.setup, self.now, self.seat = self.foresight.setup, self.foresight.now, turn.seat
        self.facts = Facts(self.setup, self.now, turn.seat)
        self.as_is = self._result(self.now)

    def of(self, move: Move) -> Reason:
        if move.kind == "discard":
            return Reason([self.facts.discard(move.cards[0]), self.facts.last_cancel(move)])
        if move.kind in ("allow", "cancel"):
            return Reason([self._answer(move), self._no_cancel(move), self.facts.last_cancel(move)])
        results = [] if move == PASS else self._results(move)
        return self._action(move, results) if results else Reason([self._draws(move)])

    def _action(self, move: Move, results: list[_Result]) -> Reason:
        facts, best = self.facts, max(results, key=self._merit)
        after, state = best.after, best.after.state
        may_cancel = move.kind in ("treasure", "ability") and self._may_cancel(self.now)
        provided = self._provided(after, may_cancel)
        if ending := self._ending(state):
            return Reason([ending], again=ending, condition=provided)
        left = actions_left(self.setup, state)
        if cards := facts.reaching(state, after.known[self.seat], left):
            win = f"you can then win this turn with {listed(facts.names(cards))}"
            provided = self._provided(after, may_cancel or self._may_cancel(after))
            return Reason([win], again=win, condition=provided)

        effect = self._own_threat(best) or facts.effect(move, after) or self._at_once(move, after)
        if self.as_is.threats and best.ahead and not best.threats and not self._act_twice(state):
            who, means = next(iter(self.as_is.threats.items()))
            stops = f"{who} can win with {means}, and this stops that"
            return Reason([stops, effect, facts.treasure_spent(move)], STOPS_IT_TOO, provided)
        told = effect + provided if effect else self._wasted(move, after) or self._draws(move)
        reply = "" if left or provided else self._robots_reply(best)
        if not left and (warning := self._warning(results)):
            return Reason([warning, reply, told], again=THREAT_REMAINS)
        costs = [facts.last_cancel(move), facts.treasure_spent(move)]
        return Reason([told, reply, self._no_cancel(move), *costs])

    def _answer(self, move: Move) -> str:
        """What the card in the middle does if it is allowed, or else if it is cancelled."""
        others_are_asked = any(step.do == "cancel" for step in self.now.state.agenda[:-1])
        if fact := self._upshot(ALLOW, others_are_asked):
            return fact if move == ALLOW else f"without this, {fact.replace(' then need', ' need')}"
        return "" if move == ALLOW else self._upshot(move, self._may_cancel(self.now))

    def _upshot(self, answer: Move, may_cancel: bool) -> str:
        if not (results := self._results(answer)):
            return ""
        facts = self.facts
        after = (min if self.now.state.turn in facts.rivals else max)(
            results, key=self._merit
        ).after
        state = after.state
        if state.outcome:
            winners = state.outcome.winners
            fact = f"the game goes to {facts.side_of(winners[0])}" if winners else ""
        else:
            discards = facts.own_hand(state) * (answer == ALLOW)
            fact = facts.change(state) or facts.lost_permanents(state) or discards
        return fact and fact + self._provided(after, may_cancel)

    def _results(self, move: Move) -> list[_Result]:
        return [self._result(after) for after in self.foresight.results(move)]

    def _result(self, after: Sight) -> _Result:
        is_robots_turn_next = self.setup.robot and not after.state.outcome
        ahead = self.foresight.after_robot(after) if is_robots_turn_next else after
        return _Result(after, ahead, self._threats(after, ahead) if ahead else {})

    def _merit(self, result: _Result) -> tuple[int, ...]:
        """Picks the way of aiming a card that is spoken of: the best by a simple count."""
        state, facts = result.after.state, self.facts
        outcome, needs = state.outcome, [facts.need(state, place) for place in facts.sides]
        return (
            0 if not outcome or outcome.draw else 1 if self.seat in outcome.winners else -1,
            not result.threats,
            min(needs) - facts.need(state, self.seat),
            sum(needs),
            -sum(len(state.permanents[place]) for place in facts.rivals),
        )

    def _provided(self, after: Sight, may_cancel: bool) -> str:
        """Ends a fact with what it depends on."""
        state, conditions = self.now.state, []
        if after.targets:
            key = _key_of(after.targets[0])
            rows = sum(key in map(_key_of, row) for row in state.treasures + state.permanents)
            is_own = state.turn == self.seat
            if after.targets[1:] or not rows:
                conditions.append("you choose well" if is_own else "it is aimed that way")
            else:
                card = "the right " * (rows > 1) + self.facts.name(after.targets[0])
                conditions.append(f"you choose {card}" if is_own else f"they choose {card}")
        conditions += ["nobody cancels"] * may_cancel
        return f", if {listed(conditions)}" if conditions else ""

    def _ending(self, state: State) -> str:
        if not state.outcome:
            return ""
        if state.outcome.draw:
            return "this ends the game in a draw"
        if self.seat in state.outcome.winners:
            return "this wins at once"
        # The robot is no seat, and so is not among the winners.
        winner = (*state.outcome.winners, *self.facts.rivals)[0]
        return f"this gives the game to {self.facts.side_of(winner)}"

    def _threats(self, after: Sight, ahead: Sight) -> dict[str, str]:
        state, facts, doubloons = ahead.state, self.facts, self.setup.doubloons
        if state.outcome:
            by_its_row = state.outcome.reason == "robot" and not after.state.outcome
            return {"the robot": f"its {facts.name(after.state.row[-1])}"} if by_its_row else {}
        found = dict[str, str]()
        for place in facts.rivals:
            least, who = facts.least_to_win(state, place), facts.side_of(place)
            known = () if self.setup.robot else ahead.known[place]
            if seen := [card for card in known if doubloons[card] >= least]:
                found[who] = f"their {facts.name(seen[0])}"
            elif any(doubloons[card] >= least for card in self._may_bank(ahead, place)):
                means = f"a treasure of {least} or more" if least > 1 else "any treasure"
                found.setdefault(who, means)
        return found

    def _may_bank(self, sight: Sight, place: int) -> frozenset[str]:
        if not self.setup.robot:
            return sight.may_hold(place)
        # It turns cards over, and the discards may be shuffled in as it does.
        state, every_card = sight.state, frozenset(self.setup.cards)
        return every_card.difference(*state.treasures, *state.permanents, sight.known[self.seat])

    def _warning(self, results: list[_Result]) -> str:
        """Of a side that can win however the card is aimed."""
        for who in results[0].threats:
            means = {result.threats.get(who) for result in results}
            if None not in means:
                when = "still" if who in self.as_is.threats else "then"
                how = f"with {means.pop()}" if len(means) == 1 else "in one turn"
                return f"{who} can {when} win {how}"
        return ""

    def _act_twice(self, state: State) -> bool:
        """Whether a rival could make up for it with a second treasure."""
        extra = self.setup.lasting(state.permanents).extra_actions
        return any(extra[place] for place in self.facts.rivals)

    def _own_threat(self, result: _Result) -> str:
        facts, ahead = self.facts, result.ahead
        if not ahead or ahead.state.outcome or facts.reaching(self.now.state, facts.hand, 1):
            return ""
        cards = facts.reaching(ahead.state, ahead.known[self.seat], 1)
        return f"you then threaten to win with {facts.name(cards[0])}" if cards else ""

    def _robots_reply(self, result: _Result) -> str:
        """Only where the move changes it."""
        if not (self.setup.robot and result.ahead and self.as_is.ahead):
            return ""
        was = self.facts.robots_reply(self.now.state, self.as_is.ahead.state)
        now = self.facts.robots_reply(result.after.state, result.ahead.state)
        if was and not now:
            return f"the robot's {self.facts.name(self.now.state.row[-1])} then takes nothing"
        return now * (now != was)

    def _at_once(self, move: Move, after: Sight) -> str:
        """A permanent that gives further actions serves in the turn in which it is played."""
        was, left = (actions_left(self.setup, sight.state) for sight in (self.now, after))
        if move.kind == "ability" and self.setup.cards[move.cards[0]].lasting and left > was:
            return f"it works at once: you have {counted(left, 'more action')} this turn"
        return ""

    def _wasted(self, move: Move, after: Sight) -> str:
        if move.kind != "ability" or (card := self.setup.cards[move.cards[0]]).lasting:
            return ""
        was, now = ((s.state.treasures, s.state.permanents) for s in (self.now, after))
        if was == now and all(each.do in ("destroy", "steal") for each in card.effects):
            return "nothing in play is affected"
        is_at_hands = all((e.do, e.whose) == ("discard", "opponents") for e in card.effects)
        return "the robot has no hand to discard from" * bool(self.setup.robot and is_at_hands)

    def _draws(self, move: Move) -> str:
        hand = tuple(card for card in self.facts.hand if card not in move.cards)
        effects = self.setup.cards[move.cards[0]].effects if move.kind == "ability" else ()
        does = {(each.do, each.whose) for each in effects} - {("play again", "you")}
        if does == {("turn over", "you")}:
            return self.facts.good_draws(())
        return self.facts.draws(hand) if move == DRAW or does == {("draw", "you")} else ""

    def _may_cancel(self, sight: Sight) -> bool:
        if self.setup.robot or not self.setup.has_cancels:
            return False
        held = (card for place in self.facts.rivals for card in sight.may_hold(place))
        return any(self.setup.cards[card].as_cancel for card in held)

    def _no_cancel(self, move: Move) -> str:
        matters = self.setup.has_cancels and not self.setup.robot
        is_safe = matters and move.kind in ("ability", "cancel") and not self._may_cancel(self.now)
        return "no rival holds a card that cancels" * is_safe


def _key_of(card: str) -> str:
    return card.rpartition("-")[0]
