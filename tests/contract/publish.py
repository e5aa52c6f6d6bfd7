"""Writes the schemas that are committed in docs/."""

import json
import os
from pathlib import Path

import django
from django.utils.module_loading import import_string

DOCS = Path(__file__).parents[2] / "docs"
PUBLISHED = {
    DOCS / "openapi.json": "cuttle_api.contract.openapi.openapi_schema",
    DOCS / "asyncapi.json": "cuttle_api.contract.asyncapi.asyncapi_schema",
}


def written(file):
    return json.dumps(import_string(PUBLISHED[file])(), indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for file in PUBLISHED:
        file.write_text(written(file))
