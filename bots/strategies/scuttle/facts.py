"""What a move of Scuttle! does or costs, where its own text doesn't say. Each fact is a clause."""

from collections.abc import Iterable

from bots.strategies.reasons import fetched, good_draws, of_the_unseen, shortfall, still_needed
from bots.strategies.scuttle.foresight import Sight
from games.rules.scuttle.setup import ROBOT, Setup
from games.rules.scuttle.state import State
from games.rules.values import Cards, Move, without
from games.rules.words import counted, listed


class Facts:
    """For one seat, from the position `now`."""

    def __init__(self, setup: Setup, now: Sight, seat: int) -> None:
        self.setup, self.now, self.seat = setup, now, seat
        self.state, self.hand = now.state, now.known[seat]
        self.rivals = [p for p in setup.places("opponents", seat) if p not in now.state.out]
        self.sides = list({setup.sides[place]: place for place in self.rivals}.values())
        """One place of each rival side."""
        self.you = "your team" if setup.sides.count(setup.sides[seat]) > 1 else "you"

    def side_of(self, place: int) -> str:
        """Its name. The view has no labels, so a rival goes by its role or by the order of play."""
        setup, side = self.setup, self.setup.sides[place]
        is_team = setup.sides.count(side) > 1
        if side == setup.sides[self.seat]:
            return self.you
        if place in (setup.robot, setup.davy_jones):
            return "the robot" if setup.robot else "Davy Jones"
        if len(self.sides) == 1 or self.you != "you":
            return "the other team" if is_team else "your rival"
        is_next = side == setup.sides[(self.seat + 1) % setup.seat_count]
        return f"the {'team' if is_team else 'player'} {'after' if is_next else 'before'} you"

    def name(self, card: str) -> str:
        return self.setup.cards[card].name

    def names(self, cards: Iterable[str]) -> list[str]:
        names = [self.name(card) for card in cards]
        return [
            f"{times} {name} cards" if (times := names.count(name)) > 1 else name
            for name in dict.fromkeys(names)
        ]

    def score(self, state: State, place: int) -> int:
        lasting = self.setup.lasting(state.permanents)
        return self.setup.scores(state.treasures, lasting)[self.setup.sides[place]]

    def need(self, state: State, place: int) -> int:
        goal = self.setup.lasting(state.permanents).goals[self.setup.sides[place]]
        return goal - self.score(state, place)

    def least_to_win(self, state: State, place: int) -> int:
        """The doubloons that a card must show, to win as a treasure there."""
        return max(1, self.need(state, place) - self.setup.lasting(state.permanents).bonus[place])

    def reaching(self, state: State, hand: Cards, most: int = 2) -> Cards:
        """The fewest treasures of the hand, up to `most`, that would take the seat to its goal."""
        need = self.need(state, self.seat)
        best = sorted(hand, key=self.setup.doubloons.__getitem__, reverse=True)
        for count, card in enumerate(best[:most], start=1):
            if (need := need - self._worth(state, card)) <= 0:
                return tuple(best[:count])
        return ()

    def effect(self, move: Move, after: Sight) -> str:
        """The most telling thing that the seat's own move does."""
        state, hand = after.state, after.known[self.seat]
        changes = [self.need(state, p) - self.need(self.state, p) for p in (self.seat, *self.sides)]
        if move.kind == "treasure" or (changes[0] < 0 and not any(changes[1:])):
            return self._needed(after, is_treasure=move.kind == "treasure")
        if taken := set(hand).difference(self.hand):
            cards = self.reaching(state, hand)
            is_used = taken.intersection(cards)
            return f"{listed(self.names(cards))} would reach your goal" if is_used else ""
        # The text of a choice names the card that is lost.
        lost = "" if move.kind == "choose" or after.targets else self.lost_permanents(state)
        return (
            self.change(state)
            or self._unguarded(state)
            or lost
            or self._new_permanent(state)
            or self._rivals_hands(state)
            or self._recovered(move)
        )

    def change(self, after: State) -> str:
        """To the scores and goals."""
        before, places = self.state, [self.seat, *self.sides]
        own, *theirs = losses = [self.score(before, p) - self.score(after, p) for p in places]
        if min(losses) >= 0 and (own or sum(map(bool, theirs)) > 1):
            yours = f"{_does(self.you, 'lose')} {counted(own, 'doubloon') if own else 'nothing'}"
            lost = counted(sum(theirs), "doubloon") if any(theirs) else "nothing"
            return f"{yours} and {self._rivals('lose')} {lost}"
        # Of the rivals, only the one that was closest to its goal: two would not fit.
        changed = [p for p in self.sides if self.need(before, p) != self.need(after, p)]
        changed.sort(key=lambda place: self.need(before, place))
        needs = [
            f"{_does(self.side_of(place), 'need')} {now} instead of {was}"
            for place in (self.seat, *changed[:1])
            if (was := self.need(before, place)) != (now := self.need(after, place))
        ]
        return ", and ".join(needs).replace(" need", " then need", 1)

    def lost_permanents(self, after: State) -> str:
        yours, theirs = list[str](), list[str]()
        for place, held in enumerate(self.state.permanents):
            lost = theirs if place in self.rivals else yours
            lost += [card for card in held if card not in after.permanents[place]]
        return ", and ".join(
            f"{who} {f'{len(cards)} permanents' if cards[1:] else self.name(cards[0])}"
            for who, cards in ((_does(self.you, "lose"), yours), (self._rivals("lose"), theirs))
            if cards
        )

    def own_hand(self, after: State) -> str:
        was, now = len(self.hand), len(after.hands[self.seat])
        return f"your hand goes from {counted(was, 'card')} to {now}" * (now != was)

    def draws(self, hand: Cards) -> str:
        """What a new card may do for the hand, or else what the hand lacks."""
        state, held = self.state, self.reaching(self.state, hand)
        if len(held) == 1:
            return ""
        if good := self.good_draws(() if held else hand):
            return good
        worth, need = sum(self._worth(state, card) for card in hand), self.need(state, self.seat)
        needed = f"{need} doubloons {_does(self.you, 'need')}"
        return shortfall(worth, needed, is_the_rest=hand != self.hand) * (worth < need)

    def good_draws(self, helpers: Cards) -> str:
        state, unseen = self.state, self.now.unseen
        need, worths = self.need(state, self.seat), [self._worth(state, card) for card in unseen]
        if not state.deck:
            return ""
        if (alone := sum(worth >= need for worth in worths)) or not helpers:
            return good_draws(alone, len(unseen))
        helper = max(helpers, key=self.setup.doubloons.__getitem__)
        need -= self._worth(state, helper)
        return good_draws(sum(worth >= need for worth in worths), len(unseen), self.name(helper))

    def discard(self, card: str) -> str:
        had = self.reaching(self.state, self.hand)
        kept = self.reaching(self.state, without(self.hand, card))
        if len(kept) != len(had):
            return f"{listed(self.names(had))} would have reached your goal"
        return f"that leaves you {listed(self.names(kept))}, enough for your goal" if kept else ""

    def last_cancel(self, move: Move) -> str:
        cancels = tuple(card for card in self.hand if self.setup.cards[card].as_cancel)
        is_last = cancels and cancels == move.cards and not self.setup.robot
        return "this gives up your last card that cancels" if is_last else ""

    def treasure_spent(self, move: Move) -> str:
        worth = self._worth(self.state, move.cards[0]) if move.kind == "curse" else 0
        return f"it costs you a treasure worth {worth}" if worth else ""

    def robots_reply(self, before: State, after: State) -> str:
        """What the next card of its row takes from the seat."""
        held, left = (s.treasures[self.seat] + s.permanents[self.seat] for s in (before, after))
        if not (lost := [card for card in held if card not in left]):
            return ""
        does = f"takes {len(lost)} of your cards"
        if not lost[1:]:
            is_stolen = lost[0] in after.treasures[ROBOT] + after.permanents[ROBOT]
            does = f"{'steals' if is_stolen else 'destroys'} your {self.name(lost[0])}"
        return f"the robot's {self.name(before.row[-1])} then {does}"

    def _worth(self, state: State, card: str) -> int:
        """As a treasure of the seat's."""
        doubloons = self.setup.doubloons[card]
        bonus = self.setup.lasting(state.permanents).bonus[self.seat]
        return max(0, doubloons + bonus) if doubloons else 0

    def _rivals(self, verb: str) -> str:
        return f"your rivals {verb}" if self.sides[1:] else _does(self.side_of(self.sides[0]), verb)

    def _needed(self, after: Sight, is_treasure: bool) -> str:
        state, needs = after.state, _does(self.you, "then need")
        cards = self.reaching(state, after.known[self.seat], 3)
        least = self.least_to_win(state, self.seat)
        is_close = any(self.setup.doubloons[card] >= least for card in self.now.unseen)
        if is_treasure and is_close and len(cards) != 1:
            return f"{needs} only one {_treasure_of(least)}"
        was = None if is_treasure else self.need(self.state, self.seat)
        return still_needed(needs, self.need(state, self.seat), was, self.names(cards))

    def _unguarded(self, after: State) -> str:
        was, now = (
            self.setup.lasting(s.permanents).treasures_protected for s in (self.state, after)
        )
        if was[self.seat] > now[self.seat] and after.treasures[self.seat]:
            return "your treasures lose their protection"
        opened = sum(len(after.treasures[p]) for p in self.rivals if was[p] > now[p])
        return f"that leaves {counted(opened, 'rival treasure')} unprotected" * bool(opened)

    def _new_permanent(self, after: State) -> str:
        setup, seat, unseen = self.setup, self.seat, self.now.unseen
        was, now = setup.lasting(self.state.permanents), setup.lasting(after.permanents)
        raiders = sum(map(self._takes_treasures, unseen))
        if now.treasures_protected[seat] > was.treasures_protected[seat] and raiders:
            raid = f"{of_the_unseen(raiders, len(unseen))} can destroy or steal treasures"
            return f"{raid}, and this guards yours"
        if now.sees_hands[seat] > was.sees_hands[seat]:
            if setup.robot:
                return "the robot has no hand to see"
            blanks = sum(len(after.hands[p]) - len(self.now.known[p]) for p in self.rivals)
            if blanks and self._held_by_rivals(after) == self._held_by_rivals(self.state):
                return f"it shows you {counted(blanks, 'card')} that you don't know yet"
        if now.extra_draws[seat] > was.extra_draws[seat] > 0:
            return f"each draw then brings you {1 + now.extra_draws[seat]} cards"
        return ""

    def _takes_treasures(self, card: str) -> bool:
        return any(
            each.do in ("destroy", "steal") and each.what != "permanent" and each.whose != "you"
            for each in self.setup.cards[card].effects
        )

    def _held_by_rivals(self, state: State) -> int:
        return sum(len(state.hands[p]) for p in self.rivals if p != self.setup.robot)

    def _rivals_hands(self, after: State) -> str:
        if (left := self._held_by_rivals(after)) >= self._held_by_rivals(self.state):
            return ""
        cards = counted(left, "card") if left else "no cards"
        if self.rivals[1:]:
            return f"your rivals are left with {cards}{' between them' * bool(left)}"
        return f"your rival is left with {cards}"

    def _recovered(self, move: Move) -> str:
        """Names a discarded card only if the hand would then need fewer cards to win."""
        effects = self.setup.cards[move.cards[0]].effects if move.kind == "ability" else ()
        if [each.do for each in effects] != ["recover"]:
            return ""
        hand = tuple(card for card in self.hand if card not in move.cards)
        best = max(self.state.discards, key=self.setup.doubloons.__getitem__)
        cards, had = self.reaching(self.state, (*hand, best)), self.reaching(self.state, hand)
        if best not in cards or len(had) == len(cards):
            return ""
        return fetched([self.name(card) for card in (best, *without(cards, best))])


def _treasure_of(least: int) -> str:
    return f"treasure of {least} or more" if least > 1 else "more treasure"


def _does(who: str, verb: str) -> str:
    return f"{who} {verb}{'s' * (who != 'you')}"
