"""Logs, request ids, metrics and readiness."""

import json
import logging
import sys

from prometheus_client.parser import text_string_to_metric_families

from cuttle_api.monitoring.logs import RedactingFilter, json_formatter
from games.models import Match
from tests.support.clients import eventually, next_push, ok

SCRAPER = {"Authorization": "Bearer scrape"}


def samples(response):
    families = text_string_to_metric_families(response.text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_a_sound_request_id_is_kept_and_any_other_replaced(anyone):
    def answered(offered):
        return anyone.get("/rulesets", {"X-Request-ID": offered}).headers["X-Request-ID"]

    assert answered("from-the-proxy") == "from-the-proxy"
    assert answered('"}{ x') not in ('"}{ x', answered('"}{ x'))


def test_an_exception_is_logged_by_its_type_and_place_and_never_its_text():
    hidden, token = "K" + "S", "cuttle_" + "x" * 43
    try:
        raise RuntimeError(f"row {hidden}") from KeyError(hidden)
    except RuntimeError as error:
        arguments = (error, token, "/api/v1/invites/open-sesame")
        record = logging.makeLogRecord({"msg": "%r %s %s", "args": arguments})
        record.exc_info = sys.exc_info()

    RedactingFilter().filter(record)
    line = json_formatter().format(record)

    assert json.loads(line)["message"] == "RuntimeError [secret] /api/v1/invites/[secret]"
    assert all(told in line for told in ("KeyError", "test_observing.py"))
    assert hidden not in line


def test_metrics_need_their_token(anyone, ada, settings):
    assert anyone.http.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "scrape"
    assert anyone.http.get("/metrics", headers=ada.headers).status_code == 404
    assert anyone.http.get("/metrics", headers=SCRAPER).status_code == 200


def test_metrics_show_a_bot_that_is_overdue(anyone, ada, settings):
    settings.METRICS_TOKEN = "scrape"
    ada.create("bot:easy", "me")
    late = ada.create("bot:easy", "me")
    Match.objects.filter(id=late["id"]).update(bot_due_at="2020-01-01T00:00Z")

    found = samples(anyone.http.get("/metrics", headers=SCRAPER))

    assert found["cuttle_overdue_work", "bot_turns"] == 1
    assert found["cuttle_overdue_seconds", "bot_turns"] > 3600


def test_a_running_server_reports_its_play_and_no_secret(own_site):
    told = {"CUTTLE_LOG_FORMAT": "json", "CUTTLE_LOG_LEVEL": "info"}
    with own_site(CUTTLE_METRICS_TOKEN="scrape", **told) as site:
        ada = site.anyone.guest()
        code = ada.create("me", "invite")["invite_code"]
        ok(ada.get(f"/invites/{code}"))
        match = ada.create("me", "bot:easy")
        with ada.socket(f"/matches/{match['id']}") as socket:
            next_push(socket)
            moved = ada.send_move(match, "draw")
            ada.wait_until(match, lambda view: view["version"] == 2)
            found = samples(site.anyone.http.get("/metrics", headers=SCRAPER))
        eventually(lambda: all(ok(site.anyone.http.get("/readyz"))["up"].values()))

    route = "/api/v1/matches/<uuid:match_id>/moves"
    assert found["cuttle_request_seconds_count", "POST", route, "201"] == 1
    assert (found["cuttle_moves_total",], found["cuttle_open_sockets",]) == (2, 1)
    assert found["cuttle_bot_delay_seconds", "0.5"] > 0
    lines = [json.loads(line) for line in site.logs().splitlines() if line.startswith("{")]
    [line] = [each for each in lines if each["request_id"] == moved.headers["X-Request-ID"]]
    assert (line["status"], line["match"]) == (201, match["id"])
    assert ada.token not in site.logs()
    assert code not in site.logs()


def test_probes_answer_to_any_host_and_nothing_else_does(anyone, settings):
    settings.METRICS_TOKEN, headers = "scrape", {"Host": "web:8000", **SCRAPER}
    paths = ["/healthz", "/readyz", "/metrics", "/metrics/", "/", "/api/v1/site"]
    assert [anyone.http.get(each, headers=headers).status_code for each in paths] == [200] * 4 + [
        400
    ] * 2
