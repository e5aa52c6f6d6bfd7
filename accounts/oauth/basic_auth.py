"""The `Authorization: Basic` header, by which an app with a secret may name itself."""

from base64 import b64decode
from urllib.parse import unquote_plus


def client_id_in(authorization: str) -> str:
    """Blank if there is none, or if no app could have it."""
    scheme, _, credentials = authorization.partition(" ")
    try:
        client_id = unquote_plus(b64decode(credentials).decode().partition(":")[0])
    except ValueError:
        return ""
    return client_id if scheme == "Basic" and client_id.isprintable() else ""
