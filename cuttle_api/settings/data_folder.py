"""Where embedded mode keeps its database and its secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs
from django.core.exceptions import ImproperlyConfigured


def data_folder() -> Path:
    chosen = os.environ.get("CUTTLE_DATA") or platformdirs.user_data_dir("cuttle", appauthor=False)
    return Path(chosen).expanduser().resolve()


def sqlite_database(folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "cuttle.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that starts as a reader fails at once, unretried, when it first writes.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL: an acknowledged move must survive a power cut.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def stored_secret_key(folder: Path) -> str:
    """Creates the folder and the key on first use, for their owner's eyes alone."""
    key_file = folder / "secret_key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not key_file.exists():
            _create_whole(key_file, secrets.token_urlsafe(50))
            # The database holds every hand. SQLite gives its other files the same mode.
            sqlite_database(folder)["NAME"].touch(mode=0o600)
        key = key_file.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Can't keep data in {folder}: {error.strerror}.") from None
    if not key:
        raise ImproperlyConfigured(f"{key_file} is empty. Delete it to get a new key.")
    return key


def _create_whole(path: Path, text: str) -> None:
    """If two processes start at once, both read the same whole key."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("w") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileExistsError):
            os.link(draft, path)
