"""A proxy on loopback, which fails in the ways that it is told to."""

from http.server import BaseHTTPRequestHandler

import httpx

from tests.support.receivers import LoopbackServer

LOSE_THE_ANSWER, CUT_THE_ANSWER = "lose", "cut"


class Relay(LoopbackServer):
    """Each request takes the next of `faults`: one of the above, or a status and a Retry-After."""

    def __init__(self, target):
        super().__init__(_Relaying)
        self.target, self.url = target, f"http://127.0.0.1:{self.port}"
        self.faults, self.calls = [], []


class _Relaying(BaseHTTPRequestHandler):
    def do_GET(self):
        relay, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        relay.calls.append(f"{self.command} {self.path}")
        fault = relay.faults.pop(0) if relay.faults else None
        if isinstance(fault, tuple):
            status, wait, *refusal = fault
            self._answer(status, b"".join(refusal), {"Retry-After": wait})
            return
        headers = {name: value for name, value in self.headers.items() if name != "Host"}
        answer = httpx.request(
            self.command, relay.target + self.path, content=body, headers=headers, trust_env=False
        )
        if fault != LOSE_THE_ANSWER:
            self._answer(answer.status_code, answer.content, {}, is_cut=fault == CUT_THE_ANSWER)

    def do_POST(self):
        self.do_GET()

    def _answer(self, status, body, headers, is_cut=False):
        self.protocol_version = "HTTP/1.1"
        self.send_response(status)
        for header in {**headers, "Transfer-Encoding": "chunked", "Connection": "close"}.items():
            self.send_header(*header)
        self.end_headers()
        for chunk in [body[:-20]] if is_cut else [*filter(None, [body]), b""]:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))

    def log_message(self, *_):
        pass
