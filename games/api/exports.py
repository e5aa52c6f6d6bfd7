"""Downloads of any size, in flat memory."""

import json
from collections.abc import Iterator

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from oauth2_provider.models import Application
from rest_framework.request import Request

from accounts import rate_limits
from accounts.api.base import ApiView
from accounts.api.presenters import present_me, present_token
from accounts.api.schema import operation
from accounts.models import Scope, User
from accounts.oauth.api import present_app
from games import selectors
from games.api.clocks import present_vacation
from games.api.reports import present_report
from games.models import Block, Match, Report, Status
from games.notifications.api import present_notifications
from games.notifications.shapes import present_webhook
from games.presenters import present_terms
from games.ratings.presenters import present_rating
from games.records import record_of
from games.rules.values import Json

BATCH = 20
JSON_LINES = "application/x-ndjson"


def in_batches(matches: QuerySet[Match]) -> Iterator[Match]:
    """No cursor stays open between batches, as each may be read on another thread."""
    matches = selectors.with_seats(matches.order_by("id"))
    batch = list(matches[:BATCH])
    while batch:
        yield from batch
        batch = list(matches.filter(id__gt=batch[-1].id)[:BATCH])


def download(chunks: Iterator[str], name: str, content_type: str) -> StreamingHttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingHttpResponse(chunks, content_type=content_type, headers=headers)


def _account_of(user: User) -> Json:
    player, blocks = selectors.player_of(user), Block.objects.filter(blocker=user)
    return {
        "user": present_me(user, list(Scope)),
        "tokens": [present_token(token) for token in user.tokens.all()],
        "apps": [present_app(app) for app in Application.objects.filter(user=user)],
        "orders": player.orders,
        "vacation": present_vacation(player),
        "notifications": present_notifications(user),
        "webhooks": [present_webhook(webhook) for webhook in user.webhooks.all()],
        "blocks": list(blocks.values_list("blocked__username", flat=True)),
        "ratings": [present_rating(rating) for rating in user.ratings.all()],
        "reports": [present_report(report) for report in Report.objects.filter(reporter=user)],
    }


def _everything_of(user: User) -> Iterator[str]:
    yield json.dumps(_account_of(user)).removesuffix("}") + ', "matches": ['
    for number, match in enumerate(in_batches(selectors.matches_of(user))):
        whole = record_of(match) if match.has_record else present_terms(match)
        yield f"{',' if number else ''}\n{json.dumps(whole)}"
    yield "\n]}\n"


@extend_schema(tags=["Accounts"])
class ExportView(ApiView):
    scopes = {"GET": Scope.ACCOUNT}

    @operation("export_account", {200: OpenApiTypes.OBJECT})
    def get(self, request: Request) -> StreamingHttpResponse:
        """Your account, its settings, your ended matches whole, and live ones without cards."""
        rate_limits.spend("export", self.user.id)
        return download(_everything_of(self.user), "cuttle-account.json", "application/json")


@extend_schema(tags=["History"])
class RecordsView(ApiView):
    scopes = {"GET": Scope.READ}

    @operation("export_records", {(200, JSON_LINES): OpenApiTypes.STR})
    def get(self, request: Request) -> StreamingHttpResponse:
        """The record of each of your finished matches, one to a line."""
        rate_limits.spend("export", self.user.id)
        finished = in_batches(selectors.matches_of(self.user).filter(status=Status.FINISHED))
        lines = (f"{json.dumps(record_of(match))}\n" for match in finished)
        return download(lines, "cuttle-records.jsonl", JSON_LINES)
