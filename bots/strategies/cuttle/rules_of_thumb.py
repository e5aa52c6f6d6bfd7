"""Cuttle as a beginner plays it: one move ahead, with no thought for the rival's hand."""

from bots.strategies.cuttle.race import Race, race_after_each_move
from bots.strategies.turn import Turn
from games.rules.cuttle.cards import POINTS, of_rank
from games.rules.cuttle.legal import RESOLVE
from games.rules.values import Move

RANKS_WORST_FIRST = "34567Q8A92TKJ"
RANKS_WORTH_FETCHING = "TKJ"
MOST_POINTS_IN_A_CARD = 10
SMALL_HAND = 4

# A move's score is in points of lead. WHIM is the range of the noise that is added to it.
WASTEFUL = -100
DRAWING = 3.5
USEFUL = 6
COST_OF_A_CARD = 3
WHIM = 3


def choose(turn: Turn) -> Move:
    now = Race.in_view(turn.view, turn.seat)
    match turn.legal_moves[0].kind:
        case "discard":
            return min(turn.legal_moves, key=lambda move: _value_of_cards(move, now))
        case "take":
            return max(turn.legal_moves, key=lambda move: _value_of_cards(move, now))
    after = race_after_each_move(turn)
    if turn.view["phase"] == "counter":
        return _answer_one_off(turn, after)
    return _win(after) or _stop_rival(turn, now, after) or _best_scoring(turn, now, after)


def _value_of_cards(move: Move, now: Race) -> int:
    def worth(card: str) -> int:
        would_win = POINTS.get(card, 0) >= now.i_need
        return RANKS_WORST_FIRST.index(card[0]) + (len(RANKS_WORST_FIRST) if would_win else 0)

    return sum(map(worth, move.cards))


def _answer_one_off(turn: Turn, after: dict[Move, Race]) -> Move:
    counter = next(move for move in turn.legal_moves if move != RESOLVE)
    countered, resolved = after[counter], after[RESOLVE]
    if resolved.won or countered.lost:
        return RESOLVE
    if countered.won or resolved.lost or countered.lead - resolved.lead > COST_OF_A_CARD:
        return counter
    pending = turn.view["pending"]
    rivals_four = pending["card"][0] == "4" and pending["seat"] != turn.seat
    saves_two_cards = rivals_four and turn.view["players"][turn.seat]["hand_size"] > 2
    return counter if saves_two_cards else RESOLVE


def _win(after: dict[Move, Race]) -> Move | None:
    wins = [move for move, race in after.items() if race.won]
    # A one-off comes last because it can be countered.
    return min(wins, key=lambda move: move.kind == "oneoff", default=None)


def _stop_rival(turn: Turn, now: Race, after: dict[Move, Race]) -> Move | None:
    rival_has_cards = turn.view["players"][1 - turn.seat]["hand_size"] > 0
    if now.rival_needs > MOST_POINTS_IN_A_CARD or not rival_has_cards:
        return None

    def safety_then_lead(move: Move) -> tuple[int, int]:
        return min(after[move].rival_needs, MOST_POINTS_IN_A_CARD + 1), after[move].lead

    setbacks = [move for move, race in after.items() if race.rival_needs > now.rival_needs]
    return max(setbacks, key=safety_then_lead, default=None)


def _best_scoring(turn: Turn, now: Race, after: dict[Move, Race]) -> Move:
    def noisy_score(move: Move) -> float:
        score = WASTEFUL if after[move].lost else _score(turn, move, after[move].lead - now.lead)
        return score + turn.rng.uniform(0, WHIM)

    return max(turn.legal_moves, key=noisy_score)


def _score(turn: Turn, move: Move, lead_gained: int) -> float:
    me = turn.view["players"][turn.seat]
    match move.kind:
        case "draw":
            return DRAWING
        case "pass":
            return -WHIM
        case "glasses":
            return WASTEFUL if of_rank(me["royals"], "8") else USEFUL
        case "royal" if move.cards[0][0] == "Q":
            return USEFUL if me["points"] and not of_rank(me["royals"], "Q") else 0
        case "oneoff" if move.cards[0][0] in "3457":
            return USEFUL if _wins_cards(turn, move.cards[0][0]) else WASTEFUL
        case "oneoff" | "scuttle" | "jack":
            return lead_gained - COST_OF_A_CARD if lead_gained > 0 else WASTEFUL
    return lead_gained


def _wins_cards(turn: Turn, rank: str) -> bool:
    view = turn.view
    match rank:
        case "3":
            return any(card[0] in RANKS_WORTH_FETCHING for card in view["scrap"])
        case "4":
            return bool(view["players"][1 - turn.seat]["hand_size"] >= 2)
        case "5":
            room = view["players"][turn.seat]["hand_size"] <= SMALL_HAND
            return bool(room and view["deck_size"] > 2)
    return True
