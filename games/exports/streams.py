"""Exports of any size, in flat memory."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import TypeVar

from django.db.models import Model, QuerySet
from oauth2_provider.models import Application

from accounts.api.presenters import present_me, present_token
from accounts.models import User
from accounts.oauth.api import present_app
from cuttle_api.core.access import Scope
from cuttle_api.core.fields import timestamp
from cuttle_api.core.paging import Pagination
from games import selectors
from games.api.clocks import present_vacation
from games.models import Block, Follow, Match, PuzzleResult, Report, Status, Tournament, Visibility
from games.notifications.serializers import (
    present_notifications,
    present_subscription,
    present_webhook,
)
from games.own_decks.serializers import present_deck
from games.presenters import present_message, present_terms
from games.ratings.serializers import present_rating
from games.records import record_of
from games.reports.serializers import present_report
from games.rules.values import Json
from games.services.plans import plan_of
from games.social.serializers import present_privacy
from games.tournaments.presenters import present_standings, present_tournament

Row = TypeVar("Row", bound=Model)

BATCH = 20


def _in_batches(rows: QuerySet[Row], *ordering: str) -> Iterator[Row]:
    """No cursor stays open between batches, as each may be read on another thread."""
    columns, pagination = list(ordering or ["pk"]), Pagination()
    past: list[str] = []
    while batch := pagination.first_rows(rows, columns, past, BATCH):
        yield from batch
        past = [str(getattr(batch[-1], column)) for column in columns]


def _account_of(user: User) -> Json:
    player, blocks = selectors.player_of(user), Block.objects.filter(blocker=user)
    follows = Follow.objects.filter(follower=user)
    return {
        "user": present_me(user, list(Scope)),
        "earlier_emails": list(user.email_changes.values_list("old_address", flat=True)),
        "tokens": [present_token(token) for token in user.tokens.all()],
        "apps": [present_app(app) for app in Application.objects.filter(user=user)],
        "orders": player.orders,
        "vacation": present_vacation(player),
        "notifications": present_notifications(user),
        "webhooks": [present_webhook(webhook) for webhook in user.webhooks.filter(app=None)],
        "app_webhooks": [
            {"client_id": webhook.app.client_id, **present_webhook(webhook)}
            for webhook in user.webhooks.select_related("app")
            if webhook.app
        ],
        "blocks": list(blocks.values_list("blocked__username", flat=True)),
        "following": list(follows.values_list("followed__username", flat=True)),
        "privacy": present_privacy(player),
        "bot_profile": player.bot_profile,
        "push_subscriptions": [
            present_subscription(each) for each in user.push_subscriptions.all()
        ],
        "muted_matches": [str(each.match_id) for each in user.conversations.filter(muted=True)],
        "muted_by_moderator_at": timestamp(player.muted_by_moderator_at),
        "ratings": [present_rating(rating) for rating in user.ratings.all()],
        "lessons": [
            {"id": each.lesson, "at": timestamp(each.at)}
            for each in user.finished_lessons.order_by("id")
        ],
        "puzzles": [_puzzle_result(each) for each in user.puzzle_results.order_by("id")],
        "reports": [present_report(report) for report in Report.objects.filter(reporter=user)],
    }


def _puzzle_result(result: PuzzleResult) -> Json:
    return {
        "id": result.puzzle,
        "solved": result.is_solved,
        "rating": result.rating,
        "streak": result.streak,
        "at": timestamp(result.at),
    }


def account_json(user: User, may_play: bool) -> Iterator[str]:
    """What was written in a live match can tell of a hand, so it needs the scope `play` too."""
    readable = {} if may_play else {"match__ended_at__isnull": False}
    planned = selectors.unarchived_matches_of(user).filter(plans__isnull=False)
    yield json.dumps(_account_of(user)).removesuffix("}")
    yield from _field(
        "messages",
        (
            {"match_id": str(message.match_id), **present_message(message)}
            for message in _in_batches(user.messages.filter(**readable))
        ),
    )
    yield from _field(
        "notes",
        (
            {"match_id": str(note.match_id), "text": note.text}
            for note in _in_batches(user.notes.filter(**readable))
        ),
    )
    yield from _field(
        "plans",
        (
            {"match_id": str(match.id), "lines": plan["lines"]}
            for match in _in_batches(selectors.with_seats(planned))
            if may_play and (seat := match.seat_of(user)) and (plan := plan_of(match, seat.number))
        ),
    )
    yield from _field("decks", map(present_deck, _in_batches(user.decks.all())))
    yield from _field(
        "tournaments",
        (
            _tournament_of(user, tournament)
            for tournament in _in_batches(selectors.tournaments_of(user))
        ),
    )
    yield from _field(
        "matches",
        (
            record_of(match) if match.has_record else present_terms(match)
            for match in _in_batches(selectors.with_seats(selectors.matches_of(user)))
        ),
    )
    yield "}\n"


def _tournament_of(user: User, tournament: Tournament) -> Json:
    standings = present_standings(tournament)
    own = next((each for each in standings if each["user_id"] == str(user.id)), None)
    return {**present_tournament(tournament, selectors.Reader(user)), "standing": own}


def _field(name: str, items: Iterable[Json]) -> Iterator[str]:
    yield f', "{name}": ['
    for number, item in enumerate(items):
        yield f"{',' if number else ''}\n{json.dumps(item)}"
    yield "\n]"


def record_lines(user: User) -> Iterator[str]:
    finished = selectors.matches_of(user).filter(status=Status.FINISHED)
    return _record_lines(finished)


def public_record_lines(since: datetime | None, until: datetime, terms: Json) -> Iterator[str]:
    """In the order in which they ended."""
    public = Match.objects.filter(
        status=Status.FINISHED, visibility=Visibility.PUBLIC, ended_at__lt=until, **terms
    )
    recent = public.filter(ended_at__gte=since) if since else public
    return _record_lines(recent, "ended_at", "pk")


def _record_lines(matches: QuerySet[Match], *ordering: str) -> Iterator[str]:
    whole = selectors.with_seats(matches.select_related("deck_definition"))
    for match in _in_batches(whole, *ordering):
        yield f"{json.dumps(record_of(match))}\n"
