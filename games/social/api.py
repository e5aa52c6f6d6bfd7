"""Blocks, follows and privacy."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.presenters import present_user
from accounts.api.serializers import UserSerializer
from accounts.selectors import user_named
from cuttle_api.core.access import Scope
from cuttle_api.core.paging import PageQuery, Pagination, page_of
from cuttle_api.core.rate_limits import ACCOUNT, READ, WRITE
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games import errors
from games.models import Block, Follow
from games.selectors import player_of
from games.social import serializers, services


@extend_schema(tags=["Lobby"])
class BlocksView(ApiView):
    scopes = {"GET": Scope.READ}
    rate_limits = {"GET": READ}

    @operation("list_blocks", {200: page_of(UserSerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """The users whom you block."""
        own = Block.objects.filter(blocker=self.user).select_related("blocked")
        return self.page(own, Pagination("-id"), lambda block: present_user(block.blocked))


@extend_schema(tags=["Lobby"])
class BlockView(ApiView):
    scopes = {"PUT": Scope.PLAY, "DELETE": Scope.PLAY}
    rate_limits = {"PUT": ACCOUNT, "DELETE": WRITE}

    @operation("block_user", {204: None}, errors=[errors.TooManyBlocks])
    def put(self, request: Request, username: str) -> Response:
        """Neither of you can then challenge, join, follow, write to or be paired with the other."""
        services.block(user=self.user, other=user_named(username))
        return Response(status=204)

    @operation("unblock_user", {204: None})
    def delete(self, request: Request, username: str) -> Response:
        """Stop blocking a user."""
        services.unblock(user=self.user, other=user_named(username, even_inactive=True))
        return Response(status=204)


@extend_schema(tags=["People"])
class FollowingView(ApiView):
    scopes = {"GET": Scope.READ}
    rate_limits = {"GET": READ}

    @operation("list_following", {200: page_of(serializers.PersonSerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """The users whom you follow, the latest first. They are not told."""
        own = Follow.objects.filter(follower=self.user).select_related("followed")
        pagination = Pagination("-id")
        found = [follow.followed for follow in pagination.paginate_queryset(own, request)]
        return pagination.get_paginated_response(serializers.present_people(found, self.user))


@extend_schema(tags=["People"])
class FollowView(ApiView):
    scopes = {"PUT": Scope.PLAY, "DELETE": Scope.PLAY}
    rate_limits = {"PUT": ACCOUNT, "DELETE": WRITE}

    @operation("follow_user", {204: None}, errors=[errors.TooManyFollows, errors.UnavailablePlayer])
    def put(self, request: Request, username: str) -> Response:
        """Follow a user."""
        services.follow(user=self.user, other=user_named(username))
        return Response(status=204)

    @operation("unfollow_user", {204: None})
    def delete(self, request: Request, username: str) -> Response:
        """Stop following a user."""
        services.unfollow(user=self.user, other=user_named(username, even_inactive=True))
        return Response(status=204)


@extend_schema(tags=["People"])
class PrivacyView(ApiView):
    scopes = {"GET": Scope.READ, "PATCH": Scope.ACCOUNT}
    rate_limits = {"GET": READ, "PATCH": ACCOUNT}

    @operation("get_privacy", {200: serializers.PrivacySerializer})
    def get(self, request: Request) -> Response:
        """Whether others see that you are online, and can write to you."""
        return Response(serializers.present_privacy(player_of(self.user)))

    @operation(
        "update_privacy",
        {200: serializers.PrivacySerializer},
        body=serializers.PrivacyChangeSerializer,
    )
    def patch(self, request: Request) -> Response:
        """Hide that you are online, or turn messages off."""
        changes = self.body(serializers.PrivacyChangeSerializer)
        player = services.change_privacy(user=self.user, **changes)
        return Response(serializers.present_privacy(player))
