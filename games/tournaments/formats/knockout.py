"""One loss puts a player out, or two in a double knockout."""

from collections import Counter
from collections.abc import Iterator
from math import inf
from random import Random

from games.tournaments.formats.base import Field, Format, Pairing, Slot, Source, Standing
from games.tournaments.formats.brackets import depth_for, empty_bracket
from games.tournaments.formats.records import bye, ranked, records_of


class Knockout(Format):
    needs_winners = True

    def __init__(self, *, is_double: bool) -> None:
        self.is_double = is_double

    def rounds_for(self, size: int, wanted: int | None = None) -> int:
        return 2 * depth_for(size) + 1 if self.is_double else depth_for(size)

    def new_pairings(self, field: Field, rng: Random) -> list[Pairing]:
        first_seats = Counter(
            p.players[0] for p in field.pairings if len(p.players) == 2 and not p.is_forfeit
        )
        pairings = []
        for slot, is_ready, pairing in self._progress(field):
            if pairing or not is_ready:
                continue
            players = [player for player in slot.players if player is not None]
            if len(players) == 2:
                players.sort(key=lambda player: (first_seats[player], rng.random()))
                pairings.append(Pairing(slot.round, slot.table, tuple(players)))
            elif players:
                pairings.append(bye(slot.round, slot.table, players[0]))
        return pairings

    def bracket(self, field: Field) -> list[Slot]:
        return [slot for slot, _, _ in self._progress(field)]

    def winners(self, field: Field) -> list[int]:
        *_, (_, _, final) = self._progress(field)
        if final is None or final.winner is None or final.winner in field.removed:
            return []
        return [final.winner]

    def standings(self, field: Field) -> list[Standing]:
        contested = [pairing for pairing in field.pairings if len(pairing.players) == 2]
        records = records_of(range(1, field.size + 1), contested)
        drops_to = {
            (source.round, source.table): slot.round
            for slot in self.bracket(field)
            for source in slot.sources
            if source and source.takes == "loser"
        }
        # Those who are still in come first, and of them the unbeaten.
        merits = {player: (inf, -record.count(0)) for player, record in records.items()}
        for pairing in contested:
            next_round = drops_to.get((pairing.round, pairing.table))
            if not pairing.is_finished or (next_round and pairing.winner):
                continue
            # Two who both lose are out, at the stage that one of them would have dropped to.
            for player in pairing.players:
                if player != pairing.winner:
                    merits[player] = (next_round or pairing.round, 0)
        return ranked(field, records, merits, {player: {} for player in records})

    def _progress(self, field: Field) -> Iterator[tuple[Slot, bool, Pairing | None]]:
        """Each slot with its players so far, whether its sources are settled, and its pairing."""
        pairings = {(pairing.round, pairing.table): pairing for pairing in field.pairings}
        settled: dict[Source, int | None] = {}
        for slot in empty_bracket(field.size, self.is_double):
            top, bottom = slot.sources
            is_ready = True
            if top and bottom:
                is_ready = top in settled and bottom in settled
                slot = slot._replace(players=(settled.get(top), settled.get(bottom)))
            pairing = pairings.get((slot.round, slot.table))
            yield slot, is_ready, pairing

            winner = loser = None
            if pairing and pairing.winner:
                winner = pairing.winner
                loser = next((player for player in pairing.players if player != winner), None)
            # The winners' champion is at the top, and is owed a second final only by losing.
            if slot.section == "final" and (loser is None or loser != slot.players[0]):
                return
            if pairing.is_finished if pairing else is_ready and not any(slot.players):
                settled[Source(slot.round, slot.table, "winner")] = winner
                settled[Source(slot.round, slot.table, "loser")] = loser
