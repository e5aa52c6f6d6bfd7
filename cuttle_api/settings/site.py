"""The site's name, who may join it, how long it keeps things, and its budget for fair play."""

from datetime import timedelta

from django.core.exceptions import ImproperlyConfigured

from cuttle_api.settings.environment import choice_setting, number_setting, text_setting


def _days_setting(name: str) -> timedelta | None:
    days = number_setting(name, "days", 1, 36_500)
    return timedelta(days=days) if days else None


SITE_NAME = " ".join(text_setting("CUTTLE_SITE_NAME").split()) or "Cuttle"
if len(SITE_NAME) > 60:
    raise ImproperlyConfigured("CUTTLE_SITE_NAME may have 60 characters at most.")
SIGN_UP = choice_setting("CUTTLE_SIGN_UP", "open", "open", "invite")
GUESTS_ON = choice_setting("CUTTLE_GUESTS", "on", "on", "off") == "on"
KEEP_FEED_FOR = _days_setting("CUTTLE_KEEP_FEED_DAYS")
KEEP_GUESTS_FOR = _days_setting("CUTTLE_KEEP_GUESTS_DAYS")
_percent = number_setting("CUTTLE_FAIR_PLAY_PERCENT", "percent", 0, 100)
FAIR_PLAY_PERCENT = 10 if _percent is None else _percent
