"""What only a real connection can send."""

import json
import socket
from contextlib import ExitStack
from http.client import HTTPResponse

from tests.support.clients import PATIENCE, ok, refusal

LIMIT = 64 * 1024
JSON = {"Content-Type": "application/json"}


def padded(size):
    return b'{"name": "Ada"}'.ljust(size)


def open_request(site, head):
    connection = socket.create_connection(("127.0.0.1", site.web.port), timeout=PATIENCE)
    connection.sendall(head + b"\r\nHost: localhost\r\n\r\n")
    return connection


def answer_on(connection):
    response = HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read())


def test_a_body_may_have_64_kb_and_no_more(site):
    ok(site.anyone.request("POST", "/guests", JSON, content=padded(LIMIT)), 201)
    too_large = site.anyone.request("POST", "/guests", JSON, content=padded(LIMIT + 1))
    assert refusal(too_large) == (413, "request_too_large")


def test_a_chunked_body_is_read_and_has_the_same_limit(site):
    made = ok(site.anyone.request("POST", "/guests", JSON, content=iter([padded(20)])), 201)
    assert made["user"]["name"] == "Ada"
    too_large = site.anyone.request("POST", "/guests", JSON, content=iter([padded(LIMIT + 1)]))
    assert refusal(too_large) == (413, "request_too_large")


def test_a_large_body_is_refused_before_it_is_sent(site):
    with open_request(site, b"POST /api/v1/guests HTTP/1.1\r\nContent-Length: 999999999") as sent:
        assert answer_on(sent)[0] == 413


def test_stalled_uploads_block_nobody_and_time_out(site):
    head = b"POST /api/v1/guests HTTP/1.1\r\nContent-Length: 10"
    with ExitStack() as stack:
        stalled = [stack.enter_context(open_request(site, head)) for _ in range(20)]
        site.anyone.guest()
        for connection in stalled:
            status, body = answer_on(connection)
            assert (status, body["errors"][0]["code"]) == (408, "request_timeout")


def test_odd_bytes_in_a_path_or_query_get_json(site):
    for target, status in [(b"/api/v1/%00%ff", 404), (b"/api/v1/rulesets?x=%ff%00", 200)]:
        with open_request(site, b"GET " + target + b" HTTP/1.1") as connection:
            assert answer_on(connection)[0] == status
