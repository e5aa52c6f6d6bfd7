"""Plays a format out, as the database side does, with results and mishaps from a seed."""

from dataclasses import replace
from random import Random

from games.tournaments.formats import FORMATS
from games.tournaments.formats.base import Field, Pairing


class Tournament:
    def __init__(self, name, size, *, rounds=None, seed=0):
        self.format = FORMATS[name]
        self.field = Field(size=size, rounds=self.format.rounds_for(size, rounds))
        self.rng = Random(seed)
        self.history = []
        """Each field that gave new pairings, with those pairings."""
        self.pair()

    def change(self, **changes):
        self.field = replace(self.field, **changes)

    def pair(self):
        while new := self.format.new_pairings(self.field, self.rng):
            self.history.append((self.field, new))
            self.change(pairings=(*self.field.pairings, *new))

    @property
    def unfinished(self):
        return [pairing for pairing in self.field.pairings if not pairing.is_finished]

    @property
    def ranks(self):
        return {row.player: row.rank for row in self.format.standings(self.field)}

    @property
    def winners(self):
        return self.format.winners(self.field)

    def finish(self, pairing, **result):
        pairings = list(self.field.pairings)
        pairings[pairings.index(pairing)] = pairing._replace(is_finished=True, **result)
        self.change(pairings=tuple(pairings))

    def settle(self, a, b, **result):
        [pairing] = [pairing for pairing in self.unfinished if set(pairing.players) == {a, b}]
        self.finish(pairing, **result)
        self.pair()

    def beat(self, *results):
        for winner, loser in results:
            self.settle(winner, loser, winner=winner)

    def play(self, *, mishaps=0.0, choose=None):
        """To the end. A large field has several results between pairings, to save time."""
        while unfinished := self.unfinished:
            count = min(len(unfinished), 1 + self.field.size // 8)
            for pairing in self.rng.sample(unfinished, count):
                if self.rng.random() < mishaps:
                    self._change_entrants()
                result = {"winner": choose(pairing.players)} if choose else None
                self.finish(pairing, **(result or self._result(pairing, mishaps)))
            self.pair()
        return self

    def _result(self, pairing, mishaps):
        present = [player for player in pairing.players if player not in self.field.withdrawn]
        if self.rng.random() < mishaps:
            present = self.rng.choice([[], present[:1], present[1:]])
        if len(present) < 2:
            return {"winner": present[0] if present else None, "is_forfeit": True}
        if not self.format.needs_winners and self.rng.random() < 0.15:
            return {"is_draw": True}
        return {"winner": present[self.rng.random() > 0.72]}

    def _change_entrants(self):
        field = self.field
        player = self.rng.randint(1, field.size)
        match self.rng.choice(["withdraw", "withdraw", "remove", "return", "enter"]):
            case "withdraw":
                self.change(withdrawn=field.withdrawn | {player})
            case "remove":
                self.change(withdrawn=field.withdrawn | {player}, removed=field.removed | {player})
            case "return":
                self.change(withdrawn=field.removed)
            case "enter" if self.format.takes_late_entries and field.size < 256:
                self.change(size=field.size + 1)


def field_of(size, *rounds, total=None, **rest):
    """From rounds such as "1>2 3=4 5": the first seat is on the left, and `5` has a bye.

    `1<2` is won by the second seat, `1-2` lost by both, and `1>2!` forfeited.
    """
    pairings = []
    for number, round in enumerate(rounds, 1):
        for table, text in enumerate(round.split(), 1):
            players = tuple(int(letter) for letter in text if letter.isdigit())
            winner = None if "=" in text or "-" in text else players["<" in text]
            is_forfeit = "!" in text or "-" in text
            pairings.append(Pairing(number, table, players, True, winner, "=" in text, is_forfeit))
    return Field(size=size, rounds=total or len(rounds) + 1, pairings=pairings, **rest)


def played_seats(pairings, player):
    """As "121": the seat that they had in each pairing that was played."""
    return "".join(
        str(pairing.players.index(player) + 1)
        for pairing in pairings
        if player in pairing.players and len(pairing.players) == 2 and not pairing.is_forfeit
    )
