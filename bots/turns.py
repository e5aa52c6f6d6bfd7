"""A bot's turn: think with no lock held, then use the same services as a person."""

import logging
import time
from contextlib import suppress
from dataclasses import replace
from random import Random
from uuid import UUID

from django.utils.crypto import salted_hmac

from bots.strategies import STRATEGIES, Turn
from bots.strategies.appraisal import INSIGHTS
from games.errors import MatchNotActive, StaleVersion
from games.models import Match, Source
from games.models.loading import load_match
from games.rules.referee import DRAW_DECLINE, NoDrawOffer
from games.rules.values import Move
from games.services.moves import declare, play_move
from games.services.snapshots import bot_to_act

logger = logging.getLogger(__name__)

THINKING_SECONDS = 1.5
FIXED_DELAYS = {"hard": 0.15, "expert": 0.4}
DEFAULT_FIXED_DELAY = 0.1
"""Where timing would leak its hand, a bot takes this long, and thinks for half of it at most."""
FALLBACKS = ("easy", "random")


def take_turn(match_id: UUID, version: int) -> None:
    """Does nothing if the match has moved on, so it is safe to run twice."""
    match = load_match(match_id)
    seat = bot_to_act(match) if match and match.version == version and match.bot_due_at else None
    if match is None or seat is None:
        return
    offer = match.standing.draw_offer
    with suppress(StaleVersion, MatchNotActive, NoDrawOffer):
        if offer and seat in offer.waiting_for:
            declare(match_id=match_id, player=seat, kind=DRAW_DECLINE, source=Source.BOT)
        else:
            move = str(choose_move(match, seat))
            play_move(
                match_id=match_id, player=seat, notation=move, version=version, source=Source.BOT
            )


def turn_in(match: Match) -> Turn:
    # Not from the match's seed: a bot's random choices must say nothing of the deal.
    seed = salted_hmac("bots.turns", f"{match.id}:{match.position_version}", algorithm="sha256")
    return Turn.at(match.rules, match.standing.state, Random(seed.digest()))


def choose_move(match: Match, seat: int) -> Move:
    started, turn, bot = time.monotonic(), turn_in(match), match.seat_list[seat].user
    level, insight = bot.username if bot else "", INSIGHTS.get(match.rules.game)
    has_a_person = not all(each.has_builtin_bot for each in match.seat_list)
    if not (has_a_person and insight and insight.timing_leaks_hand(turn.view)):
        return _think(match, level, replace(turn, deadline=started + THINKING_SECONDS))
    seconds = FIXED_DELAYS.get(level, DEFAULT_FIXED_DELAY)
    move = _think(match, level, replace(turn, deadline=started + seconds / 2))
    time.sleep(max(0, started + seconds - time.monotonic()))
    return move


def _think(match: Match, level: str, turn: Turn) -> Move:
    about = {"match": str(match.id)}
    for name in (level, *FALLBACKS):
        try:
            move = STRATEGIES[name](turn)
            if move not in turn.legal_moves:
                raise ValueError("The strategy chose an illegal move.")
        except Exception:
            logger.exception("A bot failed as %s, and plays a simpler move", name, extra=about)
        else:
            # A search that is cut short falls back on the network's own move by itself.
            if time.monotonic() > turn.deadline:
                logger.warning("A bot ran out of time as %s", name, extra=about)
            return move
    return turn.legal_moves[0]
