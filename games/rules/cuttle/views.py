"""From a state to what one reader may know of it, and back again by guessing the rest."""

from itertools import islice
from random import Random

from games.rules.cuttle.cards import DECK, of_rank, pile
from games.rules.cuttle.state import Pending, State
from games.rules.cuttle.turns import goal, score
from games.rules.cuttle.variant import Variant
from games.rules.values import SPECTATOR, Cards, Json, Outcome


def view(variant: Variant, state: State, reader: int | None) -> Json:
    revealed = state.revealed
    return {
        "game": "cuttle",
        "phase": state.phase,
        "turn": state.turn,
        "actor": state.actor,
        "deck_size": len(state.deck),
        "deck_top": [] if revealed else list(state.deck[: state.face_up]),
        "scrap": list(state.scrap),
        "frozen": [state.frozen] if state.frozen else [],
        "revealed": list(revealed),
        "pending": state.pending and state.pending.dump(),
        "passes": state.passes,
        "move_count": state.move_count,
        "outcome": state.outcome and state.outcome.dump(),
        "players": [_player(variant, state, seat, reader) for seat in (0, 1)],
    }


def _player(variant: Variant, state: State, seat: int, reader: int | None) -> Json:
    hand = state.hands[seat]
    # A spectator gets nothing through glasses: they may be a player at a second screen.
    seen = state.shown if reader is SPECTATOR else state.shown + state.glimpsed
    seen_in_hand = [card for card in hand if card in seen]
    visible = reader is not SPECTATOR and (reader == seat or of_rank(state.royals[reader], "8"))
    jacks = dict(state.jacks)
    return {
        "hand": list(hand) if visible else None,
        "hand_size": len(hand),
        "known": [] if visible else seen_in_hand,
        "exposed": seen_in_hand if reader == seat else [],
        "points": [
            {"card": card, "jacks": list(jacks.get(card, ()))} for card in state.points[seat]
        ],
        "royals": list(state.royals[seat]),
        "score": score(state.points[seat]),
        "goal": goal(variant, state.royals[seat], seat),
    }


def sample(view: Json, reader: int | None, rng: Random) -> State:
    players = view["players"]
    pending = Pending.load(view["pending"])
    face_up = view["revealed"] + view["deck_top"]
    held = [player["hand"] or player["known"] for player in players]
    stacks = [stack for player in players for stack in player["points"]]

    placed = {*view["scrap"], *face_up, *held[0], *held[1]}
    placed.update(*(player["royals"] for player in players))
    placed.update(*((stack["card"], *stack["jacks"]) for stack in stacks))
    if pending:
        placed.update((pending.card, *pending.counters))
    unseen = [card for card in DECK if card not in placed]
    guesses = iter(rng.sample(unseen, len(unseen)))

    def hand(seat: int) -> Cards:
        return pile([*held[seat], *islice(guesses, players[seat]["hand_size"] - len(held[seat]))])

    def points(seat: int) -> Cards:
        return tuple(stack["card"] for stack in players[seat]["points"])

    seen = [players[seat]["exposed"] if seat == reader else held[seat] for seat in (0, 1)]
    hands = (hand(0), hand(1))
    return State(
        deck=(*face_up, *guesses),
        hands=hands,
        points=(points(0), points(1)),
        royals=(tuple(players[0]["royals"]), tuple(players[1]["royals"])),
        jacks=tuple(sorted((s["card"], tuple(s["jacks"])) for s in stacks if s["jacks"])),
        scrap=tuple(view["scrap"]),
        phase=view["phase"],
        turn=view["turn"],
        actor=view["actor"],
        pending=pending,
        frozen=view["frozen"][0] if view["frozen"] else None,
        face_up=len(face_up),
        shown=pile(seen[0] + seen[1]),
        passes=view["passes"],
        move_count=view["move_count"],
        outcome=Outcome.load(view["outcome"]),
    )
