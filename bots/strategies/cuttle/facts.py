"""What a move of Cuttle does or costs, where its own text doesn't say. Each fact is a clause."""

from collections.abc import Iterable
from itertools import combinations

from bots.strategies.cuttle.solver import Position
from bots.strategies.reasons import fetched, good_draws, of_the_unseen, shortfall, still_needed
from games.rules.cuttle.cards import POINTS, STRENGTH, of_rank, pile, pretty
from games.rules.cuttle.state import State
from games.rules.cuttle.turns import goal, score
from games.rules.cuttle.variant import HAND_LIMIT, Variant
from games.rules.values import Cards, Move
from games.rules.words import counted, listed

_LAST_CARD = "it is the last card, so each of you can then work out the other's hand"


class Facts:
    """For one seat. It reads the rival's hand and the deck only as `known` and `unseen`."""

    def __init__(self, variant: Variant, at: Position, seat: int) -> None:
        self.variant, self.seat, self.rival = variant, seat, 1 - seat
        self.state, self.unseen = at.state, at.unseen
        held = at.state.hands[self.rival]
        self.known = tuple(card for card in held if card not in at.unseen)
        self.blanks = len(held) - len(self.known)
        self.may_hold = self.known + (at.unseen if self.blanks else ())

    def of(self, move: Move, after: State | None, otherwise: State | None) -> list[str]:
        """The most telling first. `otherwise` is where it leads not to counter."""
        state, card = self.state, "".join(move.cards[:1])
        hand = tuple(each for each in state.hands[self.seat] if each not in move.cards)
        match move.kind, after:
            case "points", State() as table:
                return [self._needed(table, hand), self._last_two(hand), self._danger(card, table)]
            case "royal", State() as table if card[0] == "K":
                return [self._needed(table, hand, was=self.need(state, self.seat))]
            case "royal", _:
                return [self._queen()]
            case "glasses", _:
                return [self._glasses()]
            case "jack", State() as table:
                return [self._change(table), self._danger(move.target or "", table)]
            case "scuttle" | "resolve", State() as table:
                return [self._change(table)]
            case "oneoff", _ if self._hits_nothing(card):
                return ["there is nothing for it to scrap"]
            case "oneoff", _:
                effect = self._one_off(move, after, hand)
                return [
                    effect and effect + self.unless_countered(move),
                    self._draws(hand) if card[0] == "5" else "",
                    self._good_draws(()) if card[0] == "7" and not state.face_up else "",
                    "a returned card can't be played straight back" * _freezes(move, after),
                    self._why_no_counter(),
                ]
            case "counter", _:
                saved = self._counter(move, after, otherwise)
                return [saved, self._why_no_counter(), self._last_two(hand)]
            case "draw", _:
                is_known = state.face_up or not self.unseen
                top = f"you draw {pretty(state.deck[0])}" if is_known else self._draws(hand)
                return [top, _LAST_CARD * (len(state.deck) == 1 and not is_known), self._no_hurry()]
            case "take", _:
                cards = self._reaching(state, (*hand, card))
                reaches = f"{_named(cards)} would reach your goal" if card in cards else ""
                is_first_two = card[0] == "2" and not of_rank(hand, "2")
                return [reaches, "it is your only 2, the card that counters" * is_first_two]
            case "discard", _ if state.phase != "seven":
                return [self._discard(hand), self._last_two(hand)]
            case "pass", _ if state.passes == 1:
                return ["if they pass too, the game is drawn"]
        return [""]

    def need(self, state: State, seat: int, more: Cards = ()) -> int:
        """With `more` played as points and kings."""
        points = score(state.points[seat]) + sum(POINTS.get(card, 0) for card in more)
        return goal(self.variant, (*state.royals[seat], *of_rank(more, "K")), seat) - points

    def unless_countered(self, move: Move) -> str:
        may_be = move.kind in ("oneoff", "counter") and not self._why_no_counter()
        return ", unless it is countered" * may_be

    def _why_no_counter(self) -> str:
        if self.variant.queen_blocks_counters and of_rank(self.state.royals[self.seat], "Q"):
            return "your queen stops any counter"
        if any(card != self.state.frozen for card in of_rank(self.may_hold, "2")):
            return ""
        return "they have no 2 to counter with"

    def _last_two(self, hand: Cards) -> str:
        is_last = of_rank(self.state.hands[self.seat], "2") and not of_rank(hand, "2")
        return "this gives up your last 2, the card that counters" if is_last else ""

    def _reaching(self, state: State, hand: Cards) -> Cards:
        """One card, or else two, that would take the seat to its goal."""
        sets = (cards for size in (1, 2) for cards in combinations(pile(hand)[::-1], size))
        return next((cards for cards in sets if self.need(state, self.seat, cards) <= 0), ())

    def _needed(self, after: State, hand: Cards, was: int | None = None) -> str:
        need, cards = self.need(after, self.seat), self._reaching(after, hand)
        if len(cards) != 1 and not was and any(POINTS.get(c, 0) >= need for c in self.unseen):
            which = {1: "more point card", 10: "card worth 10"}.get(need)
            return f"you then need only one {which or f'card worth {need} or more'}"
        said = still_needed("you then need", need, was, [pretty(card) for card in cards])
        return said + ", as a king lowers your goal" * bool(of_rank(cards, "K") and not was)

    def _danger(self, card: str, after: State) -> str:
        """To a point card of the seat's, from the rival's hand."""
        held = tuple(each for each in self.may_hold if each != after.frozen)
        higher = [each for each in held if each in POINTS and STRENGTH[each] > STRENGTH[card]]
        jacks = [] if of_rank(after.royals[self.seat], "Q") else of_rank(held, "J")
        for cards, verb in ((jacks, "steal"), (higher, "scuttle")):
            if seen := [each for each in cards if each in self.known]:
                return f"their {pretty(seen[0])} can {verb} {pretty(card)}"
        if not higher:
            return f"they hold nothing that can scuttle{' or steal' * (not jacks)} {pretty(card)}"
        return f"{of_the_unseen(len(higher), len(self.unseen))} can scuttle {pretty(card)}"

    def _change(self, after: State) -> str:
        """To the table, for both sides."""
        before, seats = self.state, {"you": self.seat, "they": self.rival}
        if before.pending and before.pending.card[0] == "A" and before.points != after.points:
            return self._ace()
        needs = [
            f"{who} need {now} instead of {was}"
            for who, seat in seats.items()
            if (was := self.need(before, seat)) != (now := self.need(after, seat))
        ]
        lost = {
            who: [card for card in before.royals[seat] if card not in after.royals[seat]]
            for who, seat in seats.items()
        }
        losses = [f"{who} lose {_named(cards)}" for who, cards in lost.items() if cards]
        if needs and of_rank(tuple(lost["you"]), "K"):
            needs.append(losses[0])
        return ", and ".join(needs or losses).replace(" need", " then need", 1)

    def _hits_nothing(self, card: str) -> bool:
        state = self.state
        return not any({"A": state.points, "6": (*state.royals, state.jacks)}.get(card[0], [card]))

    def _ace(self) -> str:
        yours, theirs = (score(self.state.points[seat]) for seat in (self.seat, self.rival))
        return f"you lose {_points(yours)} and they lose {_points(theirs)}"

    def _one_off(self, move: Move, after: State | None, hand: Cards) -> str:
        state, target, held = self.state, move.target or "", len(self.state.hands[self.rival])
        match move.cards[0][0], after:
            case "A", _:
                return self._ace()
            case "3", _:
                return self._three(hand)
            case "4", _ if held <= 2:
                return "they lose their whole hand"
            case "4", _:
                return f"they are left with {counted(held - 2, 'card')}"
            case "5", _:
                return self._five(hand)
            case _, State() as table if target in state.royals[self.rival] and target[0] != "K":
                return self._without_royal(target[0], table, hand)
            case "2" | "6" | "9", State() as table:
                return self._change(table)
        return ""

    def _three(self, hand: Cards) -> str:
        """Names a card of the scrap only if the hand would then need fewer cards to win."""
        had = len(self._reaching(self.state, hand)) or 3
        cards = [card for card in self.state.scrap[::-1] if card[0] != "3"]
        sets = [(card,) for card in cards] + [(card, other) for card in cards for other in hand]
        better = (c for c in sets if len(c) < had and self.need(self.state, self.seat, c) <= 0)
        return fetched([pretty(card) for card in next(better, ())])

    def _five(self, hand: Cards) -> str:
        state, variant = self.state, self.variant
        drawn = min(variant.five_draws, len(state.deck) - (state.phase == "seven"))
        if variant.hand_limit == "always":
            drawn = min(drawn, HAND_LIMIT - len(hand))
        return f"you draw only {counted(drawn, 'card')}" * (0 < drawn < variant.five_draws)

    def _without_royal(self, rank: str, after: State, hand: Cards) -> str:
        if of_rank(after.royals[self.rival], rank):
            return "their other glasses still show them your hand"
        if rank == "8":
            return "they stop seeing the cards that you draw"
        if (jacks := of_rank(hand, "J")) and after.points[self.rival]:
            return f"their points are then open to your {pretty(jacks[0])}"
        return "their cards are then open to jacks, 2s and 9s"

    def _counter(self, move: Move, after: State | None, otherwise: State | None) -> str:
        if otherwise and otherwise.outcome and self.rival in otherwise.outcome.winners:
            return "without this, they win at once"
        if otherwise and (change := self._change(otherwise)):
            return f"without this, {change.replace(' then', '')}"
        pending, held = self.state.pending, len(self.state.hands[self.seat])
        if pending and pending.seat == self.rival and pending.card[0] == "4":
            lost = "your whole hand" if held <= 2 else f"2 of your {held} cards"
            return f"without this, you discard {lost}"
        change = self._change(after) if after else ""
        return change and change + self.unless_countered(move)

    def _queen(self) -> str:
        royals, points = self.state.royals[self.seat], score(self.state.points[self.seat])
        if of_rank(royals, "Q"):
            return "your queens then guard each other from 2s and 9s"
        if points and (jacks := of_rank(self.known, "J")):
            return f"she guards your {_points(points)} from their {pretty(jacks[0])}"
        if points and (jacks := of_rank(self.unseen, "J")):
            unseen = f"the {len(jacks)} jacks" if jacks[1:] else "the one jack"
            return f"she guards your {_points(points)} from {unseen} still unseen"
        if royals:
            names = dict.fromkeys("glasses" if card[0] == "8" else pretty(card) for card in royals)
            return f"she guards your {listed(names)} from 2s and 9s"
        no_counter = " or counter your one-offs" * self.variant.queen_blocks_counters
        return f"while she stays, they can't play a jack{no_counter}"

    def _glasses(self) -> str:
        if self.blanks:
            return f"it shows you {counted(self.blanks, 'card')} that you don't know yet"
        return "you already know their whole hand" if self.known else "their hand is empty now"

    def _draws(self, hand: Cards) -> str:
        """What a new card may do for the hand, or else what the hand lacks."""
        state, held = self.state, self._reaching(self.state, hand)
        if len(held) == 1:
            return ""
        if good := self._good_draws(() if held else hand):
            return good
        if self.need(state, self.seat, hand) <= 0:
            return ""
        points = score(tuple(card for card in hand if card in POINTS))
        need = f"{self.need(state, self.seat)} points you need"
        return shortfall(points, need, is_the_rest=hand != state.hands[self.seat])

    def _no_hurry(self) -> str:
        """Worth saying only once the rival is on its way. A stolen card could go back to it."""
        state, need = self.state, self.need(self.state, self.rival)
        is_far = need > max(POINTS.values()) and self.need(state, self.rival, ("KS",)) > 0
        is_safe = is_far and state.points[self.rival] and not state.jacks
        return f"they need {need} more, so they can't win next turn" if is_safe else ""

    def _good_draws(self, helpers: Cards) -> str:
        def count(*helper: str) -> int:
            return sum(self.need(self.state, self.seat, (c, *helper)) <= 0 for c in self.unseen)

        if count() or not helpers:
            return good_draws(count(), len(self.unseen))
        helper = max(helpers, key=count)
        return good_draws(count(helper), len(self.unseen), pretty(helper))

    def _discard(self, hand: Cards) -> str:
        had = self._reaching(self.state, self.state.hands[self.seat])
        kept = self._reaching(self.state, hand)
        if len(kept) != len(had):
            return f"{_named(had)} would have reached your goal"
        return f"that leaves you {_named(kept)}, enough for your goal" if kept else ""


def _freezes(move: Move, after: State | None) -> bool:
    return bool(after and move.target and after.frozen == move.target)


def _named(cards: Iterable[str]) -> str:
    return listed(map(pretty, cards))


def _points(count: int) -> str:
    return counted(count, "point") if count else "nothing"
