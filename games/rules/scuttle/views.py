"""From a state to what one reader may know of it, and back again by guessing the rest."""

from itertools import islice
from random import Random

from games.rules.scuttle.setup import Setup
from games.rules.scuttle.state import State, Step, cards_being_played
from games.rules.scuttle.turns import actions_left
from games.rules.values import SPECTATOR, Cards, Json, Outcome

PHASES = ("main", "choose", "discard", "play", "over", "cancel")


def phase_of(state: State) -> str:
    if state.outcome or not state.agenda:
        return "over" if state.outcome else "main"
    return state.agenda[-1].do if state.agenda[-1].do in PHASES else "choose"


def view(setup: Setup, state: State, reader: int | None) -> Json:
    lasting = setup.lasting(state.permanents)
    scores = setup.scores(state.treasures, lasting)
    seen = state.shown if reader is SPECTATOR else state.shown + state.glimpsed[reader]
    open_hands: tuple[int, ...] = ()
    if reader is not SPECTATOR:
        watched = setup.places("opponents", reader) if lasting.sees_hands[reader] else ()
        open_hands = (reader, *watched)

    def in_play(place: int) -> Json:
        return {
            "treasures": list(state.treasures[place]),
            "permanents": list(state.permanents[place]),
            "score": scores[setup.sides[place]],
            "goal": lasting.goals[setup.sides[place]],
        }

    def player(seat: int, hand: Cards) -> Json:
        return {
            "hand": list(hand) if seat in open_hands else None,
            "hand_size": len(hand),
            "known": [] if seat in open_hands else [card for card in hand if card in seen],
            **in_play(seat),
            "davy_jones": seat == setup.davy_jones,
            "out": seat in state.out,
        }

    phase = phase_of(state)
    agenda = [_step(setup, step) for step in reversed(state.agenda)]
    return {
        "game": "scuttle",
        "phase": phase,
        "turn": None if state.turn == setup.robot else state.turn,
        "deck_size": len(state.deck),
        "discard_pile": list(state.discards),
        "revealed": [agenda[0]["card"]] if phase == "play" else [],
        "pending": agenda[0] if agenda and phase != "over" else None,
        "agenda": agenda,
        "passes": state.passes,
        "move_count": state.move_count,
        "outcome": state.outcome and state.outcome.dump(),
        "players": [player(seat, hand) for seat, hand in enumerate(state.hands)],
        "robot": setup.robot and {"row": list(state.row), **in_play(setup.robot)},
        **(
            {"further_actions": _further_actions(setup, state)} if setup.has_further_actions else {}
        ),
    }


def _further_actions(setup: Setup, state: State) -> Json:
    left = actions_left(setup, state)
    return {"gained": state.actions_gained, "taken": state.actions_taken, "left": left}


def _step(setup: Setup, step: Step) -> Json:
    return {
        "do": step.do,
        "seat": None if step.place == setup.robot else step.place,
        "card": step.card,
        "number": step.number,
        "choices": list(step.choices),
    }


def sample(setup: Setup, view: Json, reader: int | None, rng: Random) -> State:
    players, robot = view["players"], view["robot"]
    places = [*players, robot] if robot else players

    def place_of(seat: int | None) -> int:
        return setup.seat_count if seat is None else seat

    agenda = tuple(
        Step(
            step["do"], place_of(step["seat"]), step["card"], step["number"], tuple(step["choices"])
        )
        for step in reversed(view["agenda"])
    )
    held = [player["hand"] or player["known"] for player in players]
    row = tuple(robot["row"]) if robot else ()
    placed = {*view["discard_pile"], *row, *cards_being_played(agenda)}
    placed.update(*held, *(place["treasures"] + place["permanents"] for place in places))
    unseen = [card for card in setup.cards if card not in placed]
    guesses = iter(rng.sample(unseen, len(unseen)))

    hands = tuple(
        tuple(sorted([*cards, *islice(guesses, player["hand_size"] - len(cards))]))
        for player, cards in zip(players, held, strict=True)
    )
    seen = tuple(
        sorted(card for seat, cards in enumerate(held) if seat != reader for card in cards)
    )
    further = view.get("further_actions", {})
    return State(
        seed=f"{rng.getrandbits(64):x}",
        deck=tuple(guesses),
        hands=hands,
        treasures=tuple(tuple(place["treasures"]) for place in places),
        permanents=tuple(tuple(place["permanents"]) for place in places),
        glimpsed=tuple(seen if seat == reader else () for seat in range(len(players))),
        shown=seen if reader is SPECTATOR else (),
        discards=tuple(view["discard_pile"]),
        row=row,
        turn=place_of(view["turn"]),
        agenda=agenda,
        out=tuple(seat for seat, player in enumerate(players) if player["out"]),
        passes=view["passes"],
        move_count=view["move_count"],
        outcome=Outcome.load(view["outcome"]),
        actions_gained=further.get("gained", 0),
        actions_taken=further.get("taken", 0),
    )
