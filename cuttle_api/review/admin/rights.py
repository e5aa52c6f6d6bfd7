"""The forms that say who is staff, and with which rights."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin
from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.models import User
from cuttle_api.review import rights
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.admin.locking import LocksOnSave
from cuttle_api.review.groups import RIGHTS, right_name
from cuttle_api.review.wording import player_name


def _offer_rights(form: forms.ModelForm[Any], name: str, offered: Q) -> None:
    """Those already held are listed too, or a save would drop them unseen."""
    if name in form.fields:
        field: Any = form.fields[name]
        held = Q(id__in=[each.id for each in form.initial.get(name, ())])
        field.queryset = Permission.objects.filter(offered | held)
        field.label_from_instance = lambda permission: right_name(permission.codename)


class _PlayerRightsForm(forms.ModelForm[User]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _offer_rights(
            self, "user_permissions", Q(content_type__app_label="review", codename__in=RIGHTS)
        )

    def clean(self) -> None:
        self.before = rights.PlayerRights.stored_for(self.instance)
        if not self.cleaned_data.get("is_staff") and rights.is_last_superuser(self.instance):
            raise forms.ValidationError(f"Nothing was saved. {rights.LAST_SUPERUSER}")


class _GroupForm(forms.ModelForm[Group]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _offer_rights(self, "permissions", Q(codename__in=RIGHTS))

    def clean(self) -> None:
        super().clean()
        self.before = rights.GroupRights.stored_for(self.instance) if self.instance.id else None


class StaffRights(LocksOnSave, ReviewAdmin):
    form = _PlayerRightsForm

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return staff_of(request).is_superuser

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.save(update_fields=["is_staff"])

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        rights.audit_player_change(staff_of(request), form.instance, form.before)


class AuditedGroupAdmin(LocksOnSave, GroupAdmin):
    form = _GroupForm
    list_display = ["name", "members", "rights_given"]

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        return False

    def members(self, group: Group) -> str:
        return ", ".join(map(player_name, User.objects.filter(groups=group).order_by("username")))

    @admin.display(description="rights")
    def rights_given(self, group: Group) -> str:
        return "; ".join(sorted(rights.GroupRights.stored_for(group).rights))

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        rights.audit_group_change(staff_of(request), form.instance, form.before)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list the rows of the join tables."""
        _, _, needed, protected = super().get_deleted_objects(objs, request)
        lines: list[str | list[str]] = []
        for group in objs:
            members = self.members(group)
            loss = f"These members lose its rights: {members}" if members else "It has no members."
            lines += [group.name, [loss]]
        return lines, {"groups": len(objs)}, needed, protected

    def delete_model(self, request: HttpRequest, obj: Group) -> None:
        self.delete_queryset(request, Group.objects.filter(id=obj.id))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Group]) -> None:
        for group in queryset.select_for_update().order_by("id"):
            rights.audit_group_deletion(staff_of(request), group)
            group.delete()
