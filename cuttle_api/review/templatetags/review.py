from collections.abc import Iterable
from typing import Any

from django import template
from django.db.models import prefetch_related_objects
from django.db.models.options import Options
from django.utils.html import format_html

from cuttle_api.review import audit_wording, drafts, links, wording

register = template.Library()
register.filter(wording.ruleset_name)
register.filter(wording.outcome_of)
register.filter(wording.player_name)
register.filter(wording.seat_name)
register.filter(wording.duration)
register.filter(wording.time_taken)
register.filter(wording.clock_terms)
register.filter(audit_wording.actor_of)
register.filter(audit_wording.action_of)
register.filter(audit_wording.details_of)
register.filter(links.match_link)
register.filter(links.player_link)


@register.simple_tag(takes_context=True)
def author_field(context: template.RequestContext) -> str:
    author = drafts.signed_author(context.request)
    return format_html('<input type="hidden" name="author" value="{}">', author)


@register.filter
def with_subjects(rows: Iterable[Any]) -> list[Any]:
    """Reads the matches and players of all the rows at once."""
    listed = list(rows)
    prefetch_related_objects(listed, links.prefetch_match(), "player")
    return listed


@register.filter
def sections(available_apps: list[dict[str, Any]]) -> list[tuple[str, str]]:
    """The name and address of each part that this member of staff may open."""
    urls = {
        model["object_name"]: model["admin_url"]
        for app in available_apps
        for model in app["models"]
    }
    return [(name, urls[model]) for model, name in wording.SECTIONS.items() if urls.get(model)]


@register.filter
def section_name(opts: "Options[Any]") -> str:
    return wording.SECTIONS[opts.object_name or ""]
