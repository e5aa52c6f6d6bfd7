from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.errors import GuestNotAllowed
from cuttle_api.core.access import Scope
from cuttle_api.core.paging import page_of
from cuttle_api.core.rate_limits import READ, WRITE, RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView, single_page
from games.api.headers import IDEMPOTENCY_KEY, idempotency_key
from games.errors import IdempotencyKeyReused
from games.own_decks import serializers, services
from games.own_decks.checking import check_deck
from games.own_decks.errors import TooManyDecks
from games.rules.values import Json

SAVE_DECK = RateLimit("save_deck")


def _sound_deck(view: ApiView) -> Json:
    """The `source` and `definition` of the deck in the request's body."""
    body = view.body(serializers.DeckInputSerializer)
    checked = check_deck(**body)
    if checked.mistakes:
        raise ValidationError(dict.fromkeys(body, checked.mistakes))
    return {"source": checked.source, "definition": checked.definition}


@extend_schema(tags=["Decks"])
class OwnDecksView(ApiView):
    scopes = {"GET": Scope.READ, "POST": Scope.PLAY}
    rate_limits = {"GET": READ, "POST": SAVE_DECK}

    @operation("list_own_decks", {200: page_of(serializers.OwnDeckSummarySerializer)})
    def get(self, request: Request) -> Response:
        """Your decks, the last that you changed first."""
        decks = self.user.decks.defer("source").order_by("-updated_at", "id")
        return single_page(map(serializers.present_summary, decks))

    @operation(
        "create_own_deck",
        {201: serializers.OwnDeckSerializer},
        body=serializers.DeckInputSerializer,
        headers=[IDEMPOTENCY_KEY],
        errors=[GuestNotAllowed, TooManyDecks, IdempotencyKeyReused],
    )
    def post(self, request: Request) -> Response:
        """Make a private deck of Scuttle! cards. Each mistake in it is an error of its own."""
        services.refuse_guest(self.user)
        deck = services.create_deck(
            owner=self.user, idempotency_key=idempotency_key(request), **_sound_deck(self)
        )
        headers = {"Location": f"/api/v1/decks/{deck.id}"}
        return Response(serializers.present_deck(deck), 201, headers=headers)


@extend_schema(tags=["Decks"])
class OwnDeckView(ApiView):
    scopes = {"GET": Scope.READ, "PUT": Scope.PLAY, "DELETE": Scope.PLAY}
    rate_limits = {"GET": READ, "PUT": SAVE_DECK, "DELETE": WRITE}

    @operation("get_own_deck", {200: serializers.OwnDeckSerializer})
    def get(self, request: Request, own_deck_id: UUID) -> Response:
        """One of your decks, with its cards and its file."""
        return Response(serializers.present_deck(services.deck_of(self.user, own_deck_id)))

    @operation(
        "replace_own_deck",
        {200: serializers.OwnDeckSerializer},
        body=serializers.DeckInputSerializer,
    )
    def put(self, request: Request, own_deck_id: UUID) -> Response:
        """Replace a deck. Matches keep the cards that they were created with."""
        deck = services.replace_deck(owner=self.user, deck_id=own_deck_id, **_sound_deck(self))
        return Response(serializers.present_deck(deck))

    @operation("delete_own_deck", {204: None})
    def delete(self, request: Request, own_deck_id: UUID) -> Response:
        """Delete a deck. Matches keep the cards that they were created with."""
        services.delete_deck(owner=self.user, deck_id=own_deck_id)
        return Response(status=204)


@extend_schema(tags=["Decks"])
class DeckCheckView(ApiView):
    scopes = {"POST": Scope.READ}
    rate_limits = {"POST": RateLimit("check_deck")}

    @operation(
        "check_deck",
        {200: serializers.DeckCheckSerializer},
        body=serializers.DeckCheckInputSerializer,
    )
    def post(self, request: Request) -> Response:
        """Name a deck's mistakes, and say what its cards do. Nothing is stored."""
        checked = check_deck(**self.body(serializers.DeckCheckInputSerializer))
        return Response(serializers.present_check(checked))
