"""Anyone's bot in the arena."""

import json
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy
from loky import cpu_count

from bots.strategies import STRATEGIES
from bots.training import arena
from cuttle_api.sdk._loading import BadBot, load_bot, own_traceback
from cuttle_api.sdk.game import Game, _legal_choice, _Table
from games.rules.catalogue import CURRENT
from games.rules.interface import AnyRules
from games.rules.values import Json, Move


class Duel(NamedTuple):
    table: arena.Table
    challenger: str
    defender: str
    seed: str
    keeps_records: bool


class Deal(NamedTuple):
    result: arena.DealResult
    records: list[Json]


def play_deals(duel: Duel, deals: int) -> Iterator[Deal]:
    # A bot is loaded only in the workers: not every library survives a fork.
    try:
        with ProcessPoolExecutor(cpu_count()) as pool:
            yield from pool.map(partial(play_deal, duel), range(deals))
    except BrokenProcessPool:
        raise BadBot("A process died while it played. Did a bot run out of memory?") from None


def play_deal(duel: Duel, number: int) -> Deal:
    seed, at = arena.seed_of_deal(duel.seed, number), duel.table
    table = _Table.of(CURRENT[at.ruleset], at.options or {}, at.seats, at.deck)
    names = (duel.challenger, duel.defender)
    again = f"The game's seed is {seed!r}. To repeat it, add: --deal {number}"
    challenger, defender = (_player(name, table, again) for name in names)
    records = []

    def keep_record(side: int, moves: Sequence[Move]) -> None:
        game = Game(at.ruleset, at.seats, seed, options=at.options, cards=at.deck)
        for move in moves:
            game.play(str(move))
        records.append(game.record([names[team != side] for team in game.teams]))

    # So that a bot's own dice fall the same way when the deal is repeated.
    random.seed(seed)
    numpy.random.seed(random.getrandbits(32))
    after_game = keep_record if duel.keeps_records else None
    return Deal(arena.play_deal(at, challenger, defender, seed, after_game), records)


def _player(name: str, table: _Table, again: str) -> arena.Player:
    if name in (*STRATEGIES, arena.OPEN_HAND):
        return name
    choose = load_bot(name)

    def play(rules: AnyRules, state: Any, rng: Random) -> Move:
        game = Game._at(table, state)
        try:
            return rules.parse_move(_legal_choice(choose, game.turn(rng)))
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            turn = game.turn()
            raise BadBot(
                f"{name} failed in seat {turn.seat}, at move {turn.view['move_count'] + 1}.\n\n"
                f"{own_traceback(error)}\n\n"
                f"turn.view: {json.dumps(turn.view)}\n"
                f"turn.legal_moves: {json.dumps(turn.legal_moves)}\n\n{again}"
            ) from None

    return play
