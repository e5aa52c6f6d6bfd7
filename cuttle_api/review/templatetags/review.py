from typing import Any

from django import template
from django.db.models.options import Options

from cuttle_api.review import wording

register = template.Library()
register.filter(wording.ruleset_name)
register.filter(wording.outcome_of)
register.filter(wording.player_name)
register.filter(wording.seat_name)
register.filter(wording.duration)
register.filter(wording.time_taken)
register.filter(wording.clock_terms)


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
