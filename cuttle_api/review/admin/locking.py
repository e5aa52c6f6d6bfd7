from typing import Any

from django.contrib import admin
from django.db import connection
from django.http import HttpRequest


class LocksOnSave(admin.ModelAdmin[Any]):
    """A form is checked against its row as it now stands, and no other save can come between."""

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        row = super().get_object(request, object_id, from_field)
        if row is None or request.method != "POST" or not connection.in_atomic_block:
            return row
        return self.model._default_manager.select_for_update(no_key=True).filter(pk=row.pk).first()
