"""People to avoid."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api.base import ApiView
from accounts.api.paging import PageQuery, Pages, page_of
from accounts.api.presenters import present_user
from accounts.api.schema import operation
from accounts.api.serializers import UserSerializer
from accounts.models import Scope
from accounts.selectors import user_named
from games import errors
from games.models import Block
from games.services import blocks


@extend_schema(tags=["Lobby"])
class BlocksView(ApiView):
    scopes = {"GET": Scope.READ}

    @operation("list_blocks", {200: page_of(UserSerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """The users whom you block."""
        own = Block.objects.filter(blocker=self.user).select_related("blocked")
        return self.page(own, Pages("-id"), lambda block: present_user(block.blocked))


@extend_schema(tags=["Lobby"])
class BlockView(ApiView):
    scopes = {"PUT": Scope.PLAY, "DELETE": Scope.PLAY}

    @operation("block_user", {204: None}, refusals=[errors.TooManyBlocks])
    def put(self, request: Request, username: str) -> Response:
        """Neither of you can then challenge, join or be paired with the other."""
        rate_limits.spend("account", self.user.id)
        blocks.block(user=self.user, other=user_named(username))
        return Response(status=204)

    @operation("unblock_user", {204: None})
    def delete(self, request: Request, username: str) -> Response:
        """Stop blocking a user."""
        blocks.unblock(user=self.user, other=user_named(username, even_inactive=True))
        return Response(status=204)
