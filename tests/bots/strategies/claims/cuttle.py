"""What each fact of Cuttle must mean."""

import re
from functools import cached_property

from games.rules.cuttle.cards import DECK, POINTS, STRENGTH, pile, pretty
from games.rules.cuttle.legal import RESOLVE
from games.rules.values import Move
from tests.bots.strategies.claims import Claims, items

claim = Claims()
CARDS = {pretty(card): card for card in DECK}
UNLESS = ", unless it is countered"
WHO = {"you": 0, "they": 1}
ONE = {"one": 1}


class Case:
    def __init__(self, rules, state, move):
        self.rules, self.state, self.move = rules, state, move
        self.me, self.rival = state.actor, 1 - state.actor
        self.hand = [card for card in state.hands[self.me] if card not in move.cards]
        seen = rules.view(state, self.me)["players"][self.rival]
        self.known = seen["hand"] or seen["known"]
        self.unseen = {*state.hands[self.rival], *state.deck[state.face_up :]} - {*self.known}

    @cached_property
    def played(self):
        return self.rules.play(self.state, self.move)[0]

    @cached_property
    def after(self):
        """Once the turn is over, if nobody counters. A rival who discards keeps what wins."""
        state = self.played
        while state.phase in ("counter", "three", "four", "five"):
            moves = [RESOLVE] if state.phase == "counter" else self.rules.legal_moves(state)
            keeps = self.winners(state, self.rival) if state.phase == "four" else set()
            move = min(moves, key=lambda move: sorted(card in keeps for card in move.cards))
            state = self.rules.play(state, move)[0]
        return state

    def need(self, state, seat):
        player = self.rules.view(state, None)["players"][seat]
        return player["goal"] - player["score"]

    def seat(self, who):
        return self.me ^ WHO[who]

    def on_turn(self, state, seat, hand=None):
        hands = [pile(hand) if hand and s == seat else state.hands[s] for s in (0, 1)]
        return state._replace(turn=seat, actor=seat, phase="main", hands=tuple(hands), pending=None)

    def uses(self, state, seat, hand=None):
        return self.rules.legal_moves(self.on_turn(state, seat, hand))

    def winners(self, state, seat, hand=None):
        at = self.on_turn(state, seat, hand)
        moves = [m for m in self.rules.legal_moves(at) if m.kind in ("points", "jack", "royal")]
        ends = {move: self.rules.play(at, move)[0].outcome for move in moves}
        return {move.cards[0] for move, end in ends.items() if end and end.winners}

    def reach(self, state, cards):
        """Whether playing them one after another wins."""
        for card in cards:
            if card[0] not in "JQ" and not state.outcome:
                move = Move("royal" if card[0] == "K" else "points", (card,))
                state = self.rules.play(self.on_turn(state, self.me, [card]), move)[0]
        return bool(state.outcome)

    def can_be_countered(self):
        return self.played.phase == "counter" and len(self.rules.legal_moves(self.played)) > 1


def cards(text):
    return [CARDS[name] for name in items(text)]


def faults(rules, state, move, reason):
    """Yields each fact's kind, and whether it is false."""
    case = Case(rules, state, move)
    for fact in filter(None, reason.facts):
        kind, check = claim.kind_of(fact.removesuffix(UNLESS))
        is_hedged = UNLESS in fact + reason.condition
        is_too_sure = kind not in SURE and not is_hedged and case.can_be_countered()
        yield kind, is_too_sure or not check(case)


def meant_by(means):
    if means.startswith("their "):
        return cards(means[6:])
    ranks = "J" * ("a jack" in means) + "K" * ("a king" in means)
    found = [card for card in DECK if card[0] in ranks]
    if least := re.search(r"number card|\d+", means):
        least = int(least[0]) if least[0].isdigit() else 1
        found += [card for card in POINTS if POINTS[card] >= least]
    return found


def threatens(case, state, means):
    """With all that it names, and with nothing else that they really hold."""
    named = [card for card in meant_by(means) if card != state.frozen or "unfrozen" not in means]
    if means.startswith("their "):
        held = case.state.hands[case.rival] + state.hands[case.rival]
        return named[0] in held and case.winners(state, case.rival, named)
    free = [card for card in named if card in {*case.unseen, *state.hands[case.rival]}]
    real = case.winners(state, case.rival)
    return free and case.winners(state, case.rival, free) == set(free) and real <= set(named)


@claim(r"they can (still|then) win next turn with (.*)")
def _(case, when, means):
    could = case.winners(case.state, case.rival)
    return threatens(case, case.after, means) and not (when == "then" and could)


@claim(r"(\d+ of the \d+ unseen cards|any unseen card) can scuttle (\S+)")
def _(case, share, name):
    higher = [c for c in case.unseen if c in POINTS and STRENGTH[c] > STRENGTH[CARDS[name]]]
    return is_share(case, share, higher)


def is_share(case, share, some):
    if share == "any unseen card":
        return len(some) == len(case.unseen)
    return share == f"{len(some)} of the {len(case.unseen)} unseen cards"


@claim(r"(?:with your (\S+), )?(.* unseen cards?) would reach your goal")
def _(case, helper, share):
    good = [card for card in case.unseen if case.reach(case.state, [card, *cards(helper)])]
    return is_share(case, share, good) and set(cards(helper)) <= set(case.hand)


@claim(r"(?:the rest of )?your hand has (?:only (\d+)|none) of the (\d+) points you need")
def _(case, held, need):
    is_right = (held or 0) == sum(POINTS.get(card, 0) for card in case.hand)
    is_short = not case.reach(case.state, case.hand)
    return is_right and is_short and need == case.need(case.state, case.me)


@claim(r"this gives up your last 2, the card that counters")
def _(case):
    return "2" in {c[0] for c in case.move.cards} - {c[0] for c in case.hand}


@claim(r"it is your only 2, the card that counters")
def _(case):
    return [card for card in case.played.hands[case.me] if card[0] == "2"] == [*case.move.cards]


@claim(r"there is nothing for it to scrap")
def _(case):
    was, now = ((s.points, s.royals, s.jacks) for s in (case.state, case.after))
    return was == now


@claim(r"without this, (.*)")
def _(case, fact):
    otherwise = Case(case.rules, case.state, RESOLVE)
    held = len(case.state.hands[case.me])
    if fact.startswith("you discard"):
        left = len(otherwise.after.hands[case.me])
        return fact[12:] == (f"{held - left} of your {held} cards" if left else "your whole hand")
    fact = {"they win at once": "this gives them the game"}.get(fact, fact)
    return claim.kind_of(fact)[1](otherwise)


@claim(r"a returned card can't be played straight back")
def _(case):
    return all(case.move.target not in move.cards for move in case.uses(case.after, case.rival))


SURE = set(claim.checks)
"""The kinds above hold even if the move is countered."""


@claim(r"this (wins at once|gives them the game|ends the game in a draw)")
def _(case, how):
    winners = {"wins": (case.me,), "gives": (case.rival,), "ends": ()}[how.split()[0]]
    return case.after.outcome.winners == winners


@claim(r"they can win next turn with (.*), and this stops that")
def _(case, means):
    return threatens(case, case.state, means) and not case.winners(case.after, case.rival)


@claim(r"you then threaten to win with (\S+)")
def _(case, name):
    return CARDS[name] in case.winners(case.after, case.me)


@claim(r"you then need only one (?:more point card|card worth (\d+)(?: or more)?)")
def _(case, need):
    return (need or 1) == case.need(case.after, case.me) <= 10


@claim(
    r"you then need (\d+) more(?: instead of (\d+))?(?:: your (.*) would do)?"
    r"(?:, as a king lowers your goal)?"
)
def _(case, need, was, names):
    would_do = set(cards(names)) <= set(case.hand) and case.reach(case.after, cards(names))
    is_right = need == case.need(case.after, case.me)
    return is_right and was in (None, case.need(case.state, case.me)) and (would_do or not names)


@claim(r"(you|they)(?: then)? need (\d+) instead of (\d+)(?:, and (.*))?")
def _(case, who, now, was, more):
    needs = [case.need(state, case.seat(who)) for state in (case.after, case.state)]
    return needs == [now, was] and (not more or claim.kind_of(more)[1](case))


@claim(r"you lose (?:(\d+) points?|nothing) and they lose (?:(\d+) points?|nothing)")
def _(case, *losses):
    seats = (case.me, case.rival)
    real = [case.need(case.after, seat) - case.need(case.state, seat) for seat in seats]
    return real == [loss or 0 for loss in losses]


@claim(r"they (?:lose their whole hand|are left with (\d+) cards?)")
def _(case, left):
    return len(case.after.hands[case.rival]) == (left or 0)


@claim(r"(you|they) lose (.*?)(?:, and (they .*))?")
def _(case, who, names, more):
    lost = set(case.state.royals[case.seat(who)]) - set(case.after.royals[case.seat(who)])
    return lost == set(cards(names)) and (not more or claim.kind_of(more)[1](case))


@claim(r"their (\S+) can (steal|scuttle) (\S+)")
def _(case, name, verb, target):
    move = Move(verb.replace("steal", "jack"), (CARDS[name],), CARDS[target])
    return move in case.uses(case.after, case.rival)


@claim(r"they hold nothing that can scuttle( or steal)? (\S+)")
def _(case, steal, name):
    kinds = {move.kind for move in case.uses(case.after, case.rival) if move.target == CARDS[name]}
    return "scuttle" not in kinds and not (steal and "jack" in kinds)


@claim(r"they have no 2 to counter with|your queen stops any counter")
def _(case):
    return not case.can_be_countered()


def aims_of(case, state, seat):
    """What a jack, a 2 and a 9 of this seat could aim at."""
    moves = case.uses(state._replace(frozen=None), seat, ["JS", "2S", "9S"])
    return {move.target for move in moves if move.kind in ("jack", "oneoff")}


@claim(r"she guards your (\d+) points? from (?:their (\S+)|the (one|\d) jacks? still unseen)")
def _(case, points, name, count):
    held = case.after.points[case.me]
    jacks = sum(card[0] == "J" for card in case.unseen)
    are_there = (
        CARDS[name] in case.after.hands[case.rival] if name else jacks == ONE.get(count, count)
    )
    is_guarded = not aims_of(case, case.after, case.rival).intersection(held)
    return are_there and is_guarded and points == sum(map(POINTS.get, held))


@claim(r"(?:she guards your (.*)|your queens then guard each other) from 2s and 9s")
def _(case, names):
    royals = case.after.royals[case.me]
    guarded = [card for card in royals if not names or card[0] != "Q"]
    named = {"glasses" if card[0] == "8" else pretty(card) for card in guarded}
    assert not names or named == set(items(names))
    return not aims_of(case, case.after, case.rival).intersection(guarded)


@claim(r"while she stays, they can't play a jack( or counter your one-offs)?")
def _(case, no_counter):
    return bool(no_counter) == case.rules.variant.queen_blocks_counters and "Q" in str(case.move)


@claim(r"their (?:points|cards) are then open to (?:your (\S+)|jacks, 2s and 9s)")
def _(case, jack):
    after = case.after
    is_open = aims_of(case, after, case.me) >= {
        *after.points[case.rival],
        *after.royals[case.rival],
    }
    return is_open and set(cards(jack)) <= set(case.hand)


@claim(r"(they stop seeing the cards that you draw)|their other glasses still show them your hand")
def _(case, stops):
    return bool(stops) == (
        case.rules.view(case.after, case.rival)["players"][case.me]["hand"] is None
    )


@claim(r"it shows you (\d+) cards? that you don't know yet")
def _(case, count):
    return count == len(case.state.hands[case.rival]) - len(case.known)


@claim(r"you already know their whole hand|their hand is empty now")
def _(case):
    is_deduced = len(case.state.deck) == case.state.face_up
    return is_deduced or len(case.known) == len(case.state.hands[case.rival])


@claim(r"you draw only (\d+) cards?")
def _(case, count):
    return count == len(case.played.deck) - len(case.after.deck)


@claim(r"you draw (\S+)")
def _(case, name):
    return case.state.deck[0] == CARDS[name]


@claim(r"it is the last card, so each of you can then work out the other's hand")
def _(case):
    return not case.after.deck


@claim(r"they need (\d+) more, so they can't win next turn")
def _(case, need):
    return need == case.need(case.state, case.rival) and not case.winners(
        case.after, case.rival, case.unseen | set(case.known)
    )


@claim(r"you can take (\S+), enough for your goal(?: with your (\S+))?")
def _(case, name, helper):
    asked = case.rules.play(case.played, RESOLVE)[0]
    can_take = Move("take", (CARDS[name],)) in case.rules.legal_moves(asked)
    return can_take and case.reach(case.state, cards(name) + cards(helper))


@claim(r"(?:that leaves you )?(.*?)(?:, enough for| would reach) your goal")
def _(case, names):
    return set(cards(names)) <= {*case.played.hands[case.me]} and case.reach(
        case.state, cards(names)
    )


@claim(r"(.*) would have reached your goal")
def _(case, names):
    return set(cards(names)) & set(case.move.cards) and case.reach(case.state, cards(names))


@claim(r"if they pass too, the game is drawn")
def _(case):
    return case.rules.play(case.after, Move("pass"))[0].outcome.draw
