"""Cuttle's short rules, what each card does, and why it can't do that now."""

from games.rules.cuttle import legal
from games.rules.cuttle.cards import POINTS, of_rank, pretty
from games.rules.cuttle.state import State
from games.rules.cuttle.variant import HAND_LIMIT, Variant
from games.rules.words import counted, listed

_HAND_LIMITS = {
    "always": f"You can't draw with {HAND_LIMIT} cards in your hand. ",
    "at_turn_end": f"As your turn ends, you discard down to {HAND_LIMIT} cards. ",
    "never": "",
}
_FIRST = {
    "counter": "First answer the one-off.",
    "three": "First take a card from the scrap.",
    "seven": "First play what your 7 turned over.",
}
_DISCARD_FIRST = "First discard."


def short_rules(variant: Variant) -> list[str]:
    return [
        f"Be first to have {variant.goals[0]} points on the table. On your turn, do one thing: "
        "draw a card, or play one.",
        "A number card, ace to 10, scores its number. Or it can scuttle a lower point card of your "
        "rival's, and both go to the scrap. Suits break ties: ♣ ♦ ♥ ♠, from low to high.",
        "Most number cards also have a one-off: an effect that is used once, in place of its "
        "points. Your rival may counter it with a 2, and you may counter that.",
        "Kings, queens, jacks and an 8 played as glasses stay on the table, and go on working.",
        f"{_HAND_LIMITS[variant.hand_limit]}Once the deck is empty you may pass, and three passes "
        "in a row are a draw.",
    ]


def uses(variant: Variant, card: str) -> dict[str, str]:
    rank = card[0]
    if rank == "K":
        return {
            "royal": f"A first king lowers your goal to {variant.goals[1]}. {_more_kings(variant)}"
        }
    if rank == "Q":
        counters = ", and your one-offs from counters" * variant.queen_blocks_counters
        return {"royal": f"Guards your other cards from jacks, 2s and 9s{counters}."}
    if rank == "J":
        return {"jack": "Steals one of your rival's point cards, while the jack stays on it."}
    found = {
        "points": f"Scores {counted(POINTS[card], 'point')}.",
        "scuttle": "Scraps a lower point card of your rival's, and itself.",
    }
    if rank == "8":
        found["glasses"] = "Stays on the table, and shows you your rival's hand."
    elif rank != "T":
        found["oneoff"] = _one_off(variant, rank)
    if rank == "2":
        found["counter"] = "Cancels a one-off, as your rival plays it."
    return found


def _more_kings(variant: Variant) -> str:
    further = " A handicap lowers it further." * bool(variant.handicap)
    return f"More kings make it {listed(map(str, variant.goals[2:]))}.{further}"


def _one_off(variant: Variant, rank: str) -> str:
    five_first = "Discards a card, then draws" if variant.five_discards_first else "Draws"
    nine_hits = "card" if variant.nine_hits_points else "king, queen, jack or glasses"
    frozen = ", frozen for a turn" * (variant.nine_freezes != "never")
    return {
        "A": "Scraps every point card, yours too.",
        "2": "Scraps one of your rival's kings, queens, jacks or glasses (8s).",
        "3": f"Takes a card from the scrap{', but not a 3' * (not variant.three_takes_threes)}.",
        "4": "Makes your rival discard two cards.",
        "5": f"{five_first} {variant.five_draws} cards.",
        "6": "Scraps every king, queen, jack and glasses (8), yours too.",
        "7": "Turns over the deck's top card, which you play at once."
        if variant.seven_shows == 1
        else f"Turns over the deck's top {variant.seven_shows} cards. You play one at once.",
        "9": f"Sends a rival's {nine_hits} back to their hand{frozen}.",
    }[rank]


def why_not(variant: Variant, state: State, card: str, kind: str) -> str:
    if card == state.frozen:
        return "It is frozen: a 9 has just sent it back."
    if kind == "counter":
        if state.phase != "counter":
            return "There is no one-off to counter."
        return "Your rival's queen stops counters."
    if state.phase != "main" and card not in state.revealed:
        return _FIRST.get(state.phase, _DISCARD_FIRST)
    their_points = state.points[1 - state.actor]
    if kind in ("scuttle", "jack") and not their_points:
        return "Your rival has no point card."
    if kind == "scuttle":
        return "Your rival has no lower point card."
    if kind == "jack":
        return "Your rival's queen guards their cards."
    return _why_no_one_off(variant, state, card[0])


def _why_no_one_off(variant: Variant, state: State, rank: str) -> str:
    if rank in "29":
        if len(of_rank(state.royals[1 - state.actor], "Q")) > 1:
            return "Your rival's queens guard all their cards."
        return "Your rival has no such card on the table."
    if rank == "3":
        return "The scrap has no card that it can take."
    return "Your rival's hand is empty." if rank == "4" else "The deck has no card left for it."


def why_no_draw(state: State) -> str:
    if state.phase != "main":
        return _FIRST.get(state.phase, _DISCARD_FIRST)
    if not state.deck:
        return "The deck is empty."
    return f"Your hand is full: you can't draw with {HAND_LIMIT} cards."


def prompt(variant: Variant, state: State) -> str:
    moves = legal.legal_moves(variant, state)
    match state.phase:
        case "main":
            other = {"draw": ", or draw one", "pass": ", or pass"}.get(moves[-1].kind)
            return f"Your turn: play a card{other or '. Your hand is too full to draw'}."
        case "three":
            return "Take a card from the scrap."
        case "seven" if moves[0].kind == "discard":
            return "A jack with nothing to steal can't be played. Discard it."
        case "seven":
            return f"Play what your 7 turned over: {listed(map(pretty, state.revealed), 'or')}."
        case "counter" if state.pending:
            if len(moves) > 1:
                if state.pending.counters:
                    return "Counter their 2 with another?"
                return "Counter it with a 2?"
            if legal.counters_are_blocked(variant, state):
                return "Your rival's queen stops counters."
            return "Only a 2 could counter that, and you have none to play."
    owed = legal.discards_owed(state)
    why = f", to get down to {HAND_LIMIT}" * (state.phase == "hand_limit")
    return (
        f"Choose {counted(owed, 'card')} to discard{why}."
        if owed
        else "You have no card to discard."
    )
