"""The `cuttle` command, which `manage.py` is too."""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    # The settings need the data folder before Django has parsed any command's arguments.
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--data")
    known, arguments = early.parse_known_args()
    if known.data:
        os.environ["CUTTLE_DATA"] = known.data
    # The networks are too small to gain from threads, and each process has its own core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cuttle_api.settings")
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(f"cuttle: {error}")
    program = "manage.py" if Path(sys.argv[0]).name == "manage.py" else "cuttle"
    execute_from_command_line([program, *arguments])
