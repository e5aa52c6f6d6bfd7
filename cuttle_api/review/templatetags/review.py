from django import template

from cuttle_api.review import wording

register = template.Library()
register.filter(wording.ruleset_name)
register.filter(wording.outcome_of)
register.filter(wording.player_name)
register.filter(wording.seat_name)
register.filter(wording.duration)
register.filter(wording.clock_terms)
