"""What each fact of Scuttle! must mean."""

import re
from functools import cached_property
from random import Random

from games.rules.scuttle.legal import ALLOW
from games.rules.scuttle.play import play
from games.rules.scuttle.turns import actions_left
from games.rules.values import Move
from tests.bots.strategies.claims import Claims, items

claim = Claims()
SIDE = r"(you|your team|your rivals?|the robot|Davy Jones|the other team|the \w+ \w+ you)"
SHARE = r"(\d+ of the \d+ unseen cards|any unseen card)"


class Case:
    """One way in which a move may end if nobody cancels: `after`, with the turn not ended."""

    def __init__(self, rules, state, move, after, chosen=()):
        self.rules, self.setup, self.state, self.move = rules, rules.setup, state, move
        self.after, self.chosen, self.me = after, chosen, state.actor
        self.hand = [card for card in state.hands[self.me] if card not in move.cards]
        self.rivals = self.setup.places("opponents", self.me)

    @cached_property
    def unseen(self):
        players = self.rules.view(self.state, self.me)["players"]
        seen = {card for player in players for card in player["hand"] or player["known"]}
        return {*self.state.deck, *(card for hand in self.state.hands for card in hand)} - seen

    @cached_property
    def robots_turn(self):
        """The events of its ability, and the game once it has also taken a treasure."""
        state = self.after._replace(turn=self.me, actions_gained=0, actions_taken=99)
        state, events = self.rules.play(state._replace(passes=-9), Move("pass"))
        while state.agenda and not state.outcome:
            state, more = self.rules.play(state, self.rules.legal_moves(state)[-1])
            events += more
        return events, state

    def places(self, side):
        sides, seats = self.setup.sides, self.setup.seat_count
        if side in ("you", "your team"):
            return [self.me]
        if side.endswith(" you"):
            neighbour = (self.me + (1 if " after " in side else -1)) % seats
            return [place for place in self.rivals if sides[place] == sides[neighbour]]
        if side in ("Davy Jones", "the other team"):
            return [
                p for p in self.rivals if (p == self.setup.davy_jones) == (side == "Davy Jones")
            ]
        assert side == "your rivals" or len(self.rivals) == 1
        return self.rivals

    def standing(self, state, place):
        view = self.rules.view(state, None)
        return [*view["players"], view["robot"]][place]

    def need(self, state, place):
        return (standing := self.standing(state, place))["goal"] - standing["score"]

    def name(self, card):
        return self.setup.cards[card].name

    def cards(self, text, among):
        """Raises if they are not all there."""
        left, found = list(among), []
        for item in items(text):
            times, name = re.fullmatch(r"(?:(\d+) )?(.*?)(?: cards)?", item).groups()
            for _ in range(int(times or 1)):
                found.append(left.pop([self.name(card) for card in left].index(name)))
        return found

    def reach(self, state, place, cards):
        treasures = list(state.treasures)
        treasures[place] += tuple(card for card in cards if self.setup.doubloons[card])
        return self.need(state._replace(treasures=tuple(treasures)), place) <= 0

    def can_cancel(self, state):
        held = [card for p in self.rivals if p != self.setup.robot for card in state.hands[p]]
        return any(self.setup.cards[card].as_cancel for card in held)

    def is_share(self, share, test):
        count, unseen = sum(map(bool, map(test, self.unseen))), len(self.unseen)
        return share == (
            f"{count} of the {unseen} unseen cards" if count < unseen else "any unseen card"
        )


def endings(rules, state, move, rng, chosen=()):
    """For every way to aim it. The other choices are made at random."""
    state = play(rules.setup, state, move, within_turn=True)[0]
    if state.outcome or not state.agenda or state.turn == rules.setup.robot:
        yield state, chosen
        return
    moves, step = rules.legal_moves(state), state.agenda[-1].do
    if step in ("aim", "destroy", "steal") and moves[1:]:
        for each in moves:
            yield from endings(rules, state, each, rng, (*chosen, *each.cards))
    else:
        yield from endings(
            rules, state, ALLOW if step == "cancel" else rng.choice(moves), rng, chosen
        )


def faults(rules, state, move, reason):
    """Yields each fact's kind, and whether it is false."""
    for fact in filter(None, reason.facts):
        is_otherwise = fact.startswith("without this, ")
        fact, _, condition = fact.removeprefix("without this, ").partition(", if ")
        condition += reason.condition
        kind, check = claim.kind_of(fact)
        played = ALLOW if is_otherwise else move
        ends = [(state, ())] if kind in OF_THE_PRESENT else endings(rules, state, played, Random(0))
        cases = [Case(rules, state, played, *end) for end in ends]
        target = re.search(r"choose (?:the right )?([A-Z].*?)(?: and nobody|$)", condition)
        if target and kind not in OF_THE_PRESENT:
            cases = [case for case in cases if case.name(case.chosen[0]) == target[1]]
        is_vague = re.search("the right|well|that way", condition)
        is_true = cases and (any if is_vague else all)(map(check, cases))
        may_fail = played.kind in ("treasure", "ability", "cancel") and cases[0].can_cancel(state)
        is_too_sure = may_fail and kind not in SURE and "nobody cancels" not in condition
        yield kind, is_too_sure or not is_true


@claim(rf"(?:with your (.*), )?{SHARE} would reach your goal")
def _(case, helper, share):
    helpers = case.cards(helper, case.hand)
    return case.is_share(share, lambda card: case.reach(case.state, case.me, [card, *helpers]))


@claim(r"(?:the rest of )?your hand has (?:only (\d+)|none) of the (\d+) doubloons .* needs?")
def _(case, held, need):
    treasures = list(case.state.treasures)
    treasures[case.me] += tuple(card for card in case.hand if case.setup.doubloons[card])
    left = case.need(case.state._replace(treasures=tuple(treasures)), case.me)
    return need == case.need(case.state, case.me) and 0 < left == need - (held or 0)


@claim(r"that leaves you (.*), enough for your goal")
def _(case, names):
    return case.reach(case.state, case.me, case.cards(names, case.hand))


@claim(r"(.*) would have reached your goal")
def _(case, names):
    cards = case.cards(names, case.state.hands[case.me])
    return case.name(case.move.cards[0]) in names and case.reach(case.state, case.me, cards)


@claim(r"this gives up your last card that cancels")
def _(case):
    cancels = [card for card in case.state.hands[case.me] if case.setup.cards[card].as_cancel]
    return cancels == list(case.move.cards)


@claim(r"it costs you a treasure worth (\d+)")
def _(case, worth):
    banked = play(case.setup, case.state, Move("treasure", case.move.cards), within_turn=True)[0]
    if banked.agenda:
        banked, _ = next(endings(case.rules, banked, ALLOW, Random(0)))
    return worth == case.need(case.state, case.me) - case.need(banked, case.me)


@claim(r"no rival holds a card that cancels")
def _(case):
    return not case.can_cancel(case.state)


@claim(r"the robot has no hand to (?:see|discard from)")
def _(case):
    return case.setup.robot


OF_THE_PRESENT = set(claim.checks)
"""The kinds above say nothing of where the move leads."""


def threatens(case, state, side, means):
    if case.setup.robot:
        # Its ability comes first. Whatever it then takes, it wins just if that is enough.
        events, end = Case(case.rules, case.state, case.move, state).robots_turn
        taken = [event.cards[0] for event in events if event.kind == "treasure"]
        has_won = bool(end.outcome and end.outcome.reason == "robot")
        if means.startswith("its "):
            return has_won and not taken and case.name(state.row[-1]) == means[4:]
        least = int(re.search(r"\d+|$", means)[0] or 1)
        return not taken or has_won == (case.setup.doubloons[taken[-1]] >= least)
    places = case.places(side)
    if means.startswith("their "):
        held = [(p, c) for p in places for c in state.hands[p] if case.name(c) == means[6:]]
        return any(case.reach(state, place, [card]) for place, card in held)
    least = int(re.search(r"\d+|$", means)[0] or 1)
    doubloons = case.setup.doubloons
    return any(
        all(case.reach(state, place, [c]) == (doubloons[c] >= least) for c in doubloons)
        for place in places
    )


@claim(rf"{SIDE} can (?:still|then) win with (.*)")
def _(case, side, means):
    return threatens(case, case.after, side, means)


@claim(rf"{SIDE} can (?:still|then) win in one turn")
def _(case, side):
    best = max(case.setup.doubloons, key=case.setup.doubloons.get)
    return case.setup.robot or any(case.reach(case.after, p, [best]) for p in case.places(side))


@claim(r"nothing in play is affected")
def _(case):
    was, now = ((state.treasures, state.permanents) for state in (case.state, case.after))
    return was == now


SURE = set(claim.checks)
"""The kinds above need no word about a cancel."""


@claim(rf"{SIDE} can win with (.*), and this stops that")
def _(case, side, means):
    after = case.after
    if case.setup.robot:
        end = case.robots_turn[1].outcome
        can_win = end and end.reason == "robot"
    else:
        can_win = any(case.reach(after, p, [c]) for p in case.rivals for c in after.hands[p])
    return threatens(case, case.state._replace(agenda=()), side, means) and not can_win


@claim(rf"this wins at once|(?:this gives the game|the game goes) to {SIDE}")
def _(case, side):
    outcome, place = case.after.outcome, case.places(side or "you")[0]
    return outcome and (place in outcome.winners or outcome.reason == side[4:])


@claim(r"you can then win this turn with (.*)")
def _(case, names):
    cards = case.cards(names, case.after.hands[case.me])
    has_time = len(cards) <= actions_left(case.setup, case.after)
    return has_time and case.reach(case.after, case.me, cards)


@claim(r"you then threaten to win with (.*)")
def _(case, name):
    state = case.robots_turn[1] if case.setup.robot else case.after
    return case.reach(state, case.me, case.cards(name, state.hands[case.me]))


@claim(rf"{SIDE} then needs? only one (?:more treasure|treasure of (\d+) or more)")
def _(case, side, least):
    doubloons, least = case.setup.doubloons, least or 1
    return all(case.reach(case.after, case.me, [c]) == (doubloons[c] >= least) for c in doubloons)


@claim(rf"{SIDE} then needs? (\d+) more(?: instead of (\d+))?(?:: your (.*) would do)?")
def _(case, side, need, was, names):
    would_do = case.reach(case.after, case.me, case.cards(names, case.after.hands[case.me]))
    is_right = need == case.need(case.after, case.me)
    return is_right and was in (None, case.need(case.state, case.me)) and (would_do or not names)


@claim(rf"{SIDE}(?: then)? needs? (\d+) instead of (\d+)(?:, and (.*))?")
def _(case, side, now, was, more):
    needs = [case.need(state, case.places(side)[0]) for state in (case.after, case.state)]
    return needs == [now, was] and (not more or claim.kind_of(more)[1](case))


@claim(rf"{SIDE} loses? (?:(\d+) doubloons?|nothing)(?: and (.*))?")
def _(case, side, lost, more):
    places = {case.setup.sides[place]: place for place in case.places(side)}.values()
    was, now = (sum(case.standing(s, p)["score"] for p in places) for s in (case.state, case.after))
    return was - now == (lost or 0) and (not more or claim.kind_of(more)[1](case))


@claim(rf"{SIDE} loses? (?:(\d+) permanents|([A-Z][^,]*))(?:, and (.*))?")
def _(case, side, count, name, more):
    is_own = side in ("you", "your team")
    places = [p for p in range(len(case.setup.sides)) if (p in case.rivals) != is_own]
    was, now = case.state.permanents, case.after.permanents
    lost = [case.name(card) for p in places for card in was[p] if card not in now[p]]
    return (len(lost) == count or lost == [name]) and (not more or claim.kind_of(more)[1](case))


@claim(r"your hand goes from (\d+) cards? to (\d+)")
def _(case, *sizes):
    return sizes == tuple(len(state.hands[case.me]) for state in (case.state, case.after))


@claim(r"your rivals? (?:is|are) left with (?:no|(\d+)) cards?(?: between them)?")
def _(case, left):
    return (left or 0) == sum(len(case.after.hands[place]) for place in case.rivals)


def protected(case, state, places):
    guarded = case.setup.lasting(state.permanents).treasures_protected
    return {place for place in places if guarded[place]}


@claim(r"that leaves (\d+) rival treasures? unprotected|your treasures lose their protection")
def _(case, count):
    places = case.rivals if count else [case.me]
    opened = protected(case, case.state, places) - protected(case, case.after, places)
    return opened and count in (None, sum(len(case.after.treasures[place]) for place in opened))


@claim(rf"{SHARE} can destroy or steal treasures, and this guards yours")
def _(case, share):
    def raids(card):
        return any(
            (e.do in ("destroy", "steal") and e.what in ("treasure", "card") and e.whose != "you")
            for e in case.setup.cards[card].effects
        )

    return case.is_share(share, raids) and protected(case, case.after, [case.me])


@claim(r"it shows you (\d+) cards? that you don't know yet")
def _(case, count):
    players = case.rules.view(case.after, case.me)["players"]
    return count == len(case.unseen & {card for p in case.rivals for card in players[p]["hand"]})


@claim(r"each draw then brings you (\d+) cards")
def _(case, count):
    return count == 1 + case.setup.lasting(case.after.permanents).extra_draws[case.me]


@claim(r"it works at once: you have (\d+) more actions? this turn")
def _(case, count):
    return count == actions_left(case.setup, case.after)


@claim(r"you can take (.*), enough for your goal(?: with your (.*))?")
def _(case, name, helper):
    cards = case.cards(name, case.state.discards) + case.cards(helper, case.hand)
    return case.reach(case.state, case.me, cards)


@claim(r"(.*) would reach your goal")
def _(case, names):
    return case.reach(case.after, case.me, case.cards(names, case.after.hands[case.me]))


@claim(r"the robot's (.*) then (?:takes (?:nothing|(\d+) of your cards)|(\w+) your (.*))")
def _(case, card, count, verb, name):
    events, end = case.robots_turn
    was, now = (s.treasures[case.me] + s.permanents[case.me] for s in (case.after, end))
    lost = [case.name(each) for each in was if each not in now]
    is_stolen = any(event.kind == "stole" for event in events)
    is_right = (
        (lost, is_stolen) == ([name], verb == "steals") if name else len(lost) == (count or 0)
    )
    return is_right and case.name(case.after.row[-1]) == card
