"""A bot's turn: think with no lock held, then use the same services as a person."""

import logging
from contextlib import suppress
from random import Random
from uuid import UUID

from django.utils.crypto import salted_hmac

from bots.strategies import STRATEGIES, Turn
from games.errors import MatchNotActive, StaleVersion
from games.models import Match, Source
from games.models.loading import load_match
from games.rules.referee import DRAW_DECLINE, NoDrawOffer
from games.rules.values import Move
from games.services.moves import declare, play_move
from games.services.standings import bot_to_act

logger = logging.getLogger(__name__)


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


def choose_move(match: Match, seat: int) -> Move:
    rules, state = match.rules, match.standing.state
    # Not from the match's seed: a bot's dice must say nothing of the deal.
    dice = salted_hmac("bots.turns", f"{match.id}:{match.position_version}", algorithm="sha256")
    turn = Turn.at(rules, state, Random(dice.digest()))
    bot = match.seat_list[seat].user
    try:
        move = STRATEGIES[bot.username if bot else ""](turn)
        if move not in turn.legal_moves:
            raise ValueError("The strategy chose an illegal move.")
    except Exception:
        logger.exception("A bot failed, and plays at random", extra={"match": str(match.id)})
        return STRATEGIES["random"](turn)
    return move
