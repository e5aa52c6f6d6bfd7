"""Reading tournaments, and who may."""

import secrets
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from accounts.models import User
from games.models import Entrant, Pairing, Tournament, Visibility
from games.tournaments import formats
from games.tournaments.errors import NoSuchTournament
from games.tournaments.formats.base import Field, Format, Standing
from games.tournaments.formats.base import Pairing as Meeting

_FORFEITS = (Pairing.Reason.FORFEIT, Pairing.Reason.NO_SHOW)


def format_of(tournament: Tournament) -> Format:
    return formats.FORMATS[tournament.format]


def entry_of(tournament: Tournament, user: User | None) -> Entrant | None:
    return tournament.entrants.filter(user=user).first() if user else None


def visible_tournament(tournament_id: UUID, user: User | None, invite_code: str = "") -> Tournament:
    tournament = Tournament.objects.filter(id=tournament_id).select_related("organiser").first()
    if tournament and (
        tournament.visibility == Visibility.PUBLIC
        or secrets.compare_digest(invite_code.encode(), tournament.invite_code.encode())
        or user == tournament.organiser
        or entry_of(tournament, user)
    ):
        return tournament
    raise NoSuchTournament


def takes_entries(tournament: Tournament) -> bool:
    """Whether its stage allows a newcomer. It may still be full."""
    if tournament.status != Tournament.Status.ACTIVE:
        return tournament.status == Tournament.Status.WAITING
    return format_of(tournament).takes_late_entries and tournament.round < (tournament.rounds or 0)


class State(NamedTuple):
    """A tournament's rows, read once."""

    tournament: Tournament
    entrants: dict[int, Entrant]
    """By id, with their users."""
    pairings: list[Pairing]
    """By round and table."""

    @classmethod
    def of(cls, tournament: Tournament) -> "State":
        # Pairings first: entrants are only ever added, so those of each pairing are then found.
        pairings = list(tournament.pairings.order_by("round", "table"))
        return cls(tournament, entrants_of(tournament), pairings)

    @property
    def by_seed(self) -> dict[int, Entrant]:
        return {each.seed: each for each in self.entrants.values() if each.seed}

    def field(self, pairings: Iterable[Pairing] | None = None) -> Field:
        seeded, status = self.by_seed, Entrant.Status
        return Field(
            size=len(seeded),
            rounds=self.tournament.rounds or 0,
            pairings=[
                self._meeting(each) for each in (self.pairings if pairings is None else pairings)
            ],
            withdrawn=frozenset(s for s, each in seeded.items() if each.status != status.ENTERED),
            removed=frozenset(s for s, each in seeded.items() if each.status == status.REMOVED),
        )

    def counted_field(self) -> Field:
        """For ranking: without the pairings that count for nobody."""
        return self.field(
            each
            for each in self.pairings
            if each.winner_id or each.reason != Pairing.Reason.ANNULLED
        )

    def _meeting(self, pairing: Pairing) -> Meeting:
        return Meeting(
            round=pairing.round,
            table=pairing.table,
            players=tuple(self.entrants[each].seed or 0 for each in pairing.entrant_ids),
            is_finished=pairing.status == Pairing.Status.FINISHED,
            winner=self.entrants[pairing.winner_id].seed if pairing.winner_id else None,
            is_draw=pairing.is_draw,
            is_forfeit=pairing.reason in _FORFEITS,
        )


def ranking_of(tournament: Tournament) -> tuple[Standing, ...]:
    """By seed and with no names, so it is the same for every reader. Empty before the start."""
    return _ranking_at(tournament, tournament.revision)


@lru_cache(maxsize=64)
def _ranking_at(tournament: Tournament, revision: int) -> tuple[Standing, ...]:
    state = State.of(tournament)
    return tuple(format_of(tournament).standings(state.counted_field())) if state.by_seed else ()


def entrants_of(tournament: Tournament) -> dict[int, Entrant]:
    return {each.id: each for each in tournament.entrants.select_related("user").order_by("id")}
