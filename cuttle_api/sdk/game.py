"""Any rule set, played offline."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from games.rules.catalogue import CURRENT, DEFAULT_RULESET, find_ruleset
from games.rules.deck_files import read_deck_file
from games.rules.interface import DECK_OPTION, AnyRules, RuleSet
from games.rules.records import recorded_deck, replay_record
from games.rules.referee import MOVE
from games.rules.shuffling import hash_seed, new_seed, shuffled
from games.rules.values import Cards, IllegalMove, InvalidMove, InvalidSetup, Json, Move, RulesError

# Writing a position's moves takes longer than finding them.
_notation: Callable[[Move], str] = lru_cache(maxsize=2**16)(str)


class _Table(NamedTuple):
    """What stays the same through a game."""

    ruleset: RuleSet
    options: Json
    definition: Json | None
    rules: AnyRules

    @classmethod
    def of(cls, ruleset: RuleSet, options: Json, seats: int, definition: Json | None) -> "_Table":
        ruleset.check_seat_count(seats)
        options = ruleset.complete_options(options)
        if ruleset.deck_format and definition is None:
            definition = ruleset.deck_format.supplied()
        return cls(ruleset, options, definition, ruleset.rules(options, seats, definition))

    @classmethod
    def of_match(cls, terms: Json, definition: Json | None) -> "_Table":
        """`terms` is a match or a record."""
        ruleset = find_ruleset(terms["ruleset"], terms["ruleset_version"])
        table = cls.of(ruleset, terms["options"], len(terms["seats"]), definition)
        return table.with_handicap(terms.get("handicap"))

    def with_handicap(self, by_seat: Sequence[int] | None) -> "_Table":
        return self._replace(rules=self.rules.with_handicap(by_seat)) if by_seat else self


class Game:
    """A whole game, hidden cards included.

    The same `seed` gives the same game. `deck` is the order of the cards, top first. `options` are
    a match's, as is `handicap`. `cards` is a Scuttle! deck: its file's path, or its definition.
    """

    __slots__ = ("_deal", "_legal", "_names", "_past", "_state", "_table")

    def __init__(
        self,
        ruleset: str = DEFAULT_RULESET,
        seats: int = 2,
        seed: str | int | None = None,
        deck: Sequence[str] | None = None,
        *,
        options: Json | None = None,
        cards: str | os.PathLike[str] | Json | None = None,
        handicap: Sequence[int] | None = None,
    ) -> None:
        table = (
            _chosen_table(ruleset, seats, options, cards)
            if options or cards
            else _default_table(ruleset, seats)
        ).with_handicap(handicap)
        names = deck.split() if isinstance(deck, str) else deck
        order = None if names is None else table.rules.parse_order(names)
        seed = new_seed() if seed is None else str(seed)
        self._begin(table, table.rules.start(seed, order), (seed, order))

    def _begin(self, table: _Table, state: Any, deal: tuple[str, Cards | None] | None) -> None:
        self._table, self._state, self._deal = table, state, deal
        # A linked list of (seat, move, earlier), which copies share.
        self._past: tuple[int, Move, Any] | None = None
        self._legal: list[Move] = []
        self._names: tuple[str, ...] | None = None

    @classmethod
    def _at(cls, table: _Table, state: Any) -> "Game":
        game = cls.__new__(cls)
        game._begin(table, state, None)
        return game

    @property
    def ruleset(self) -> str:
        return self._table.ruleset.id

    @property
    def teams(self) -> tuple[int, ...]:
        """Each seat's side. Partners have the same number."""
        return self._table.rules.teams

    @property
    def to_act(self) -> int | None:
        """The seat that must decide, or None once the game is over. Seats need not alternate."""
        return self._table.rules.to_act(self._state)

    @property
    def legal_moves(self) -> list[str]:
        return list(self._legal_names())

    @property
    def result(self) -> Json | None:
        """`{"winners": [0], "draw": False, "reason": "goal"}`, or None until the end."""
        outcome = self._table.rules.outcome(self._state)
        return outcome and outcome.dump()

    def play(self, move: str) -> None:
        """Raises `InvalidMove` or `IllegalMove`, which says why, and then changes nothing."""
        rules, state = self._table.rules, self._state
        try:
            parsed = self._legal[self._names.index(move)] if self._names else None
        except ValueError:
            parsed = None
        if parsed:
            self._state, _ = rules.play(state, parsed)
        elif isinstance(move, str):
            self._state, _ = rules.apply(state, parsed := rules.parse_move(move))
        else:
            raise InvalidMove(f"A move is a string, such as 'draw'; this is {move!r:.60}.")
        self._past, self._names = (rules.to_act(state) or 0, parsed, self._past), None

    def view(self, seat: int | None) -> Json:
        """All that a seat may know, as in a match's `state`. None is a spectator."""
        if seat is not None and seat not in range(len(self.teams)):
            raise ValueError(f"The seats are 0 to {len(self.teams) - 1}, not {seat!r}.")
        return self._table.rules.view(self._state, seat)

    def turn(self, rng: Random | None = None) -> "Turn":
        """What a bot is given to decide here. `rng` makes its samples."""
        if (seat := self.to_act) is None:
            raise ValueError("The game is over.")
        return Turn(seat, self.view(seat), self.legal_moves, None, self._table, rng or Random())

    def copy(self) -> "Game":
        other = Game.__new__(Game)
        other._table, other._state, other._deal = self._table, self._state, self._deal
        other._past, other._legal, other._names = self._past, self._legal, self._names
        return other

    def record(self, names: Sequence[str] = ()) -> Json:
        """An ended game as a record that `cuttle replay` reads. `names` are its players'."""
        if self._deal is None or (result := self.result) is None:
            raise ValueError("Only a game that was played from its deal to its end has a record.")
        (seed, order), table, played, past = self._deal, self._table, [], self._past
        while past:
            seat, move, past = past
            played.append({"kind": MOVE, "seat": seat, "move": str(move), "details": None})
        return {
            "format": table.rules.record_format,
            "game": table.ruleset.game,
            "ruleset": table.ruleset.id,
            "ruleset_version": table.ruleset.version,
            "options": table.options,
            "seats": [
                {"seat": seat, "team": team, "name": names[seat] if names else None}
                for seat, team in enumerate(self.teams)
            ],
            "seed": seed,
            "seed_hash": hash_seed(seed),
            "custom_deal": order is not None,
            "deck": list(order or shuffled(table.rules.cards, seed)),
            "deck_definition": recorded_deck(table.rules, table.definition),
            **({"handicap": list(table.rules.handicap)} if table.rules.handicap else {}),
            "moves": [{"version": n, **each} for n, each in enumerate(reversed(played), start=1)],
            "result": {**result, "annulled": False},
        }

    def __repr__(self) -> str:
        status = f"result {self.result}" if self.result else f"seat {self.to_act} to act"
        return f"<Game of {self.ruleset}, {status}>"

    def _legal_names(self) -> tuple[str, ...]:
        if self._names is None:
            self._legal = self._table.rules.legal_moves(self._state)
            self._names = tuple(map(_notation, self._legal))
        return self._names


@dataclass(frozen=True)
class Turn:
    """A decision that a bot owes. It holds what its seat knows, and no hidden card."""

    seat: int
    view: Json
    """A match's `state`."""
    legal_moves: list[str]
    seconds: float | None
    """Online, the longest that the bot should think. Offline, None."""
    _table: _Table = field(repr=False)
    _rng: Random = field(repr=False)

    @property
    def ruleset(self) -> str:
        return self._table.ruleset.id

    def sample(self) -> Game:
        """A determinization: a game in this position, with a new guess at the hidden cards."""
        return Game._at(self._table, self._table.rules.sample(self.view, self.seat, self._rng))


Bot = Callable[[Turn], str]


def _legal_choice(choose: Bot, turn: Turn) -> str:
    legal = tuple(turn.legal_moves)  # The bot may change its list.
    move = choose(turn)
    if not isinstance(move, str):
        raise InvalidMove(f"It returned {move!r:.60}, and not one of turn.legal_moves.")
    if move not in legal:
        try:
            turn.sample().play(move)
        except RulesError as error:
            raise IllegalMove(f"It returned {move!r:.60}. {error}") from None
        raise InvalidMove(f"It returned {move!r:.60}, which is not as turn.legal_moves writes it.")
    return str(move)


def positions(record: Json) -> Iterator[tuple[Game, str]]:
    """Each position of a record in which a move was played, with that move."""
    replay = replay_record(record)
    table = _Table.of_match(record, replay.definition)
    standings = [replay.dealt, *(ruling.standing for ruling in replay.rulings)]
    for standing, entry in zip(standings, record["moves"], strict=False):
        if entry["kind"] == MOVE:
            yield Game._at(table, standing.state), entry["move"]


def _chosen_table(
    ruleset: str, seats: int, options: Json | None, cards: str | os.PathLike[str] | Json | None
) -> _Table:
    if ruleset not in CURRENT:
        raise InvalidSetup("ruleset", f"The rule sets are: {', '.join(CURRENT)}.")
    deck_format, definition = CURRENT[ruleset].deck_format, None
    if cards and not deck_format:
        raise InvalidSetup("cards", f"{ruleset} is played with ordinary cards.")
    if cards and deck_format:
        definition = (
            deck_format.check(cards)
            if isinstance(cards, dict)
            else read_deck_file(deck_format, Path(cards))
        )
    options = CURRENT[ruleset].complete_options(options or {})
    if deck_format and not cards and options != CURRENT[ruleset].complete_options({}):
        definition = deck_format.also_supplied().get(options[DECK_OPTION])
        if definition is None:
            advice = "Only a server knows decks by id. Give its file as `cards`."
            raise InvalidSetup("options", advice)
    return _Table.of(CURRENT[ruleset], options, seats, definition)


@cache
def _default_table(ruleset: str, seats: int) -> _Table:
    return _chosen_table(ruleset, seats, None, None)
