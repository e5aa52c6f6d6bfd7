import re

from django.core.management import call_command

from tests.support.clients import ok


def test_the_schema_is_valid_and_free_of_warnings(anyone, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema")
    assert "/api/v1/matches/{match_id}/moves" in ok(anyone.get("/schema"))["paths"]


def test_the_docs_load_only_files_that_this_server_has(anyone):
    links = re.findall(r'(?:src|href)="([^"]+)"', anyone.get("/docs").text)
    assert len(links) >= 3
    for link in links:
        assert re.match(r"/\w", link)
        assert anyone.http.get(link).status_code == 200
