"""Audits changes of rights, and keeps the last working superuser."""

from collections.abc import Set
from typing import Any, NamedTuple

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import Group, Permission
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_deleted, account_suspended
from cuttle_api.core.locks import Lock, advisory_lock
from cuttle_api.review.groups import right_name
from cuttle_api.review.models import AuditEntry
from games.rules.words import listed

LAST_SUPERUSER = (
    "This is the last superuser who can sign in. Make another first, with `cuttle createsuperuser`."
)


class PlayerRights(NamedTuple):
    is_staff: bool
    groups: set[str]
    rights: set[str]

    @classmethod
    def stored_for(cls, player: User) -> "PlayerRights":
        return cls(
            User.objects.filter(id=player.id, is_staff=True).exists(),
            set(player.groups.values_list("name", flat=True)),
            _names_of(player.user_permissions.all()),
        )


class GroupRights(NamedTuple):
    name: str
    rights: set[str]

    @classmethod
    def stored_for(cls, group: Group) -> "GroupRights":
        return cls(Group.objects.get(id=group.id).name, _names_of(group.permissions.all()))


def is_last_superuser(user: User) -> bool:
    """For a locked user. The answer holds until the commit, so two can't remove each other."""
    if not (user.is_superuser and user.is_staff):
        return False
    advisory_lock(Lock.SUPERUSERS)
    others = User.objects.filter(is_superuser=True, is_staff=True, is_active=True).exclude(
        id=user.id
    )
    return not others.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()


@receiver(account_suspended)
def refuse_to_suspend_last_superuser(user: User, **_: Any) -> None:
    if is_last_superuser(user):
        raise PermissionDenied(LAST_SUPERUSER)


@receiver(account_deleted)
def audit_deleted_staff(user: User, **_: Any) -> None:
    if user.is_staff or user.is_superuser:
        audit_rights(user, user, "No longer staff: they deleted their account.")


def audit_rights(staff: User | None, player: User, details: str) -> None:
    AuditEntry.objects.create(actor=staff, action="grant", player=player, details=details)


def audit_player_change(staff: User, player: User, before: PlayerRights) -> None:
    after, sentences = PlayerRights.stored_for(player), []
    if after.is_staff != before.is_staff:
        sentences.append("Made staff." if after.is_staff else "No longer staff.")
    sentences += _naming("Added to", after.groups - before.groups)
    sentences += _naming("Removed from", before.groups - after.groups)
    sentences += _gains_and_losses(before.rights, after.rights)
    if sentences:
        audit_rights(staff, player, " ".join(sentences))


def audit_group_change(staff: User, group: Group, before: GroupRights | None) -> None:
    after = GroupRights.stored_for(group)
    sentences = _gains_and_losses(before.rights if before else set(), after.rights)
    if before and before.name != after.name:
        sentences.insert(0, f"Renamed from “{before.name}”.")
    if sentences or not before:
        AuditEntry.objects.create(
            actor=staff,
            action="change_group" if before else "add_group",
            details=" ".join([f"“{after.name}”.", *sentences]),
        )


def audit_group_deletion(staff: User, group: Group) -> None:
    """Before it goes. Each member has an entry too, which their page shows."""
    rights = _naming("It gave", GroupRights.stored_for(group).rights)
    details = " ".join([f"“{group.name}”.", *rights])
    AuditEntry.objects.create(actor=staff, action="delete_group", details=details)
    for member in User.objects.filter(groups=group).order_by("username"):
        audit_rights(staff, member, f"Removed from “{group.name}”, as that group was deleted.")


def _names_of(permissions: QuerySet[Permission]) -> set[str]:
    return {right_name(each.codename) for each in permissions}


def _gains_and_losses(before: Set[str], after: Set[str]) -> list[str]:
    return _naming("Gained", after - before) + _naming("Lost", before - after)


def _naming(verb: str, names: Set[str]) -> list[str]:
    return [f"{verb} {listed([f'“{name}”' for name in sorted(names)])}."] if names else []
