"""A tournament as one reader sees it. None of it holds a card."""

from functools import cached_property

from django.db.models import F, Q

from accounts.api.presenters import present_user
from accounts.models import UserKind
from cuttle_api.core.fields import timestamp
from games.labels import unique_labels
from games.models import Entrant, Match, Pairing, Status, Tournament, TournamentEvent
from games.rules.catalogue import find_ruleset
from games.rules.values import Json
from games.selectors import Reader
from games.tournaments import words
from games.tournaments.selectors import (
    State,
    entrants_of,
    entry_of,
    format_of,
    ranking_of,
    takes_entries,
)


def present_tournament(tournament: Tournament, reader: Reader) -> Json:
    is_organiser = reader.user is not None and reader.user.id == tournament.organiser_id
    code = tournament.invite_code if is_organiser and reader.may_play else None
    link = f"{reader.site}/tournament/{tournament.id}?invite_code={code}"
    is_finished = tournament.status == Tournament.Status.FINISHED
    champions = tournament.entrants.filter(is_champion=True).select_related("user").order_by("seed")
    return {
        "id": str(tournament.id),
        "name": tournament.name,
        "format": tournament.format,
        "game": find_ruleset(tournament.ruleset, tournament.ruleset_version).game,
        "ruleset": tournament.ruleset,
        "ruleset_version": tournament.ruleset_version,
        "options": tournament.options,
        "clock": tournament.clock,
        "best_of": tournament.best_of,
        "rated": tournament.rated,
        "visibility": tournament.visibility,
        "status": tournament.status,
        "organiser": present_user(tournament.organiser),
        "entrant_count": tournament.entrant_count,
        "max_entrants": format_of(tournament).max_entrants,
        "takes_entries": _takes_a_newcomer(tournament),
        "round": tournament.round,
        "rounds": tournament.rounds,
        "winners": [present_user(each.user) for each in champions] if is_finished else [],
        "cancel_summary": tournament.get_cancel_reason_display() or None,
        "revision": tournament.revision,
        "invite_code": code,
        "invite_url": code and link,
        "you": reader.user and {"is_organiser": is_organiser, **_part_in(tournament, reader)},
        "starts_at": timestamp(tournament.starts_at),
        "created_at": timestamp(tournament.created_at),
        "started_at": timestamp(tournament.started_at),
        "ended_at": timestamp(tournament.ended_at),
    }


def _part_in(tournament: Tournament, reader: Reader) -> Json:
    entrant, own = entry_of(tournament, reader.user), list[Pairing]()
    if entrant and entrant.seed and not tournament.has_ended:
        own += tournament.pairings.filter(Q(first=entrant) | Q(second=entrant)).order_by("round")
    is_shown = entrant and (entrant.is_listed or entrant.status == Entrant.Status.REMOVED)
    return {
        "status": entrant.status if entrant and is_shown else None,
        "can_join": _can_join(tournament, reader, entrant, own),
        "is_out": bool(entrant and words.is_knocked_out(tournament, entrant, own)),
        "match_id": _most_urgent([each.match_ids[-1] for each in own if each.is_playing], reader),
        "summary": words.where_you_stand(tournament, entrant, own),
    }


def _can_join(
    tournament: Tournament, reader: Reader, entrant: Entrant | None, own: list[Pairing]
) -> bool:
    if entrant and entrant.status in (Entrant.Status.ENTERED, Entrant.Status.REMOVED):
        return False
    if entrant and entrant.seed:
        return not (tournament.has_ended or words.is_knocked_out(tournament, entrant, own))
    if tournament.rated and reader.user and reader.user.kind == UserKind.GUEST:
        return False
    return _takes_a_newcomer(tournament)


def _takes_a_newcomer(tournament: Tournament) -> bool:
    has_room = tournament.entrant_count < format_of(tournament).max_entrants
    return has_room and takes_entries(tournament)


def _most_urgent(match_ids: list[str], reader: Reader) -> str | None:
    live = Match.objects.filter(id__in=match_ids, status=Status.ACTIVE)
    rows = live.order_by(F("deadline").asc(nulls_last=True), "id").values_list("id", "turn_user")
    own_turn_first = sorted(rows, key=lambda row: row[1] != (reader.user and reader.user.id))
    return str(own_turn_first[0][0]) if own_turn_first else None


class Roster:
    """Presents whatever names a tournament's entrants."""

    def __init__(self, entrants: dict[int, Entrant]) -> None:
        self.entrants = entrants

    @classmethod
    def of(cls, tournament: Tournament) -> "Roster":
        return cls(entrants_of(tournament))

    @cached_property
    def labels(self) -> dict[int, str]:
        users = [each.user for each in self.entrants.values()]
        return dict(zip(self.entrants, unique_labels(users), strict=True))

    def listed(self) -> list[Json]:
        listed = (each for each in self.entrants.values() if each.is_listed)
        in_order = sorted(listed, key=lambda each: (each.seed is None, each.seed, each.id))
        return [self.entrant(each) for each in in_order]

    def entrant(self, entrant: Entrant) -> Json:
        return {
            **present_user(entrant.user),
            "label": self.labels[entrant.id],
            "status": entrant.status,
            "seed": entrant.seed,
            "rating": entrant.rating,
        }

    def pairing(self, pairing: Pairing) -> Json:
        return {
            "id": str(pairing.id),
            "round": pairing.round,
            "table": pairing.table,
            "user_ids": [self.user_id(each) for each in pairing.entrant_ids],
            "match_ids": pairing.match_ids,
            "status": pairing.status,
            "wins": pairing.wins,
            "winner_id": self.user_id(pairing.winner_id),
            "is_draw": pairing.is_draw,
            "reason": pairing.reason or None,
            "summary": words.pairing_summary(pairing, self.labels),
        }

    def event(self, event: TournamentEvent) -> Json:
        return {
            "id": str(event.id),
            "kind": event.kind,
            "user_id": self.user_id(event.entrant_id),
            "pairing_id": event.pairing_id and str(event.pairing_id),
            "at": timestamp(event.at),
            "summary": words.event_summary(event, self.labels),
        }

    def user_id(self, entrant_id: int | None) -> str | None:
        return str(self.entrants[entrant_id].user_id) if entrant_id else None


def present_standings(tournament: Tournament) -> list[Json]:
    """Before the start, everyone who has entered shares first place."""
    # The roster is read last, so it has everyone who is ranked. A rename makes no new revision.
    ranking, roster = ranking_of(tournament), Roster.of(tournament)
    by_seed = {each.seed: each for each in roster.entrants.values()}
    if not ranking:
        blank = {"rank": 1, "points": 0, "won": 0, "drawn": 0, "lost": 0, "tie_breaks": []}
        entered = (each for each in roster.listed() if each["status"] == Entrant.Status.ENTERED)
        return [{**blank, **each} for each in entered]
    return [
        {
            "rank": row.rank,
            **roster.entrant(by_seed[row.player]),
            **{name: getattr(row, name) for name in ("points", "won", "drawn", "lost")},
            "tie_breaks": [
                {"name": name, "title": words.TIE_BREAKS[name], "value": value}
                for name, value in row.tie_breaks.items()
            ],
        }
        for row in ranking
    ]


def present_bracket(state: State) -> list[Json]:
    roster, by_seed = Roster(state.entrants), state.by_seed
    placed = {(each.round, each.table): roster.pairing(each) for each in state.pairings}
    return [
        {
            "round": slot.round,
            "table": slot.table,
            "section": slot.section,
            "title": slot.title,
            "user_ids": [seed and roster.user_id(by_seed[seed].id) for seed in slot.players],
            "sources": [each and each._asdict() for each in slot.sources],
            "pairing": placed.get((slot.round, slot.table)),
        }
        for slot in (format_of(state.tournament).bracket(state.field()) if by_seed else ())
    ]
