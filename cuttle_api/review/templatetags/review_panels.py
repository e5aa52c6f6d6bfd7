"""For the panels of reports and of the audit trail, which several pages include."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.db.models import prefetch_related_objects

from cuttle_api.review import audit_wording, links

register = template.Library()
register.filter(audit_wording.actor_of)
register.filter(audit_wording.action_of)
register.filter(audit_wording.details_of)
register.filter(links.match_link)
register.filter(links.player_link)


@register.filter
def with_subjects(rows: Iterable[Any]) -> list[Any]:
    """Reads the matches and players of all the rows at once."""
    listed = list(rows)
    prefetch_related_objects(listed, links.prefetch_match(), "player")
    return listed
