"""The app that every server has, so that the `cuttle` command can sign in to any of them."""

from typing import Any

from django.apps.registry import Apps

CLIENT_ID = "cuttle-cli"


def create_built_in_app(*, apps: Apps, using: str, **_: Any) -> None:
    try:
        applications = apps.get_model("oauth2_provider", "Application").objects.using(using)
    except LookupError:
        return  # The toolkit has been migrated away.
    applications.get_or_create(
        client_id=CLIENT_ID,
        defaults={
            "name": "Cuttle command line",
            "client_type": "public",
            "client_secret": "",
            "hash_client_secret": False,
            "authorization_grant_type": "urn:ietf:params:oauth:grant-type:device_code",
        },
    )
