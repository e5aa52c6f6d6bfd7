"""Real servers on loopback, for mail, webhooks and Web Push to arrive at."""

import email
import email.policy
import json
import re
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode

from tests.support.processes import free_port


class Mailbox:
    def __init__(self):
        self.port, self.messages, self.answer = free_port(), [], "250 OK"
        self.url = f"smtp://127.0.0.1:{self.port}"
        self._server = Controller(self, hostname="127.0.0.1", port=self.port)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.answer.startswith("250"):
            message = email.message_from_bytes(envelope.content, policy=email.policy.default)
            self.messages.append(message)
        return self.answer

    def __enter__(self):
        self._server.start()
        return self

    def __exit__(self, *_):
        self._server.stop()


class LoopbackServer(ThreadingHTTPServer):
    """It serves from a thread, within a `with`."""

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.port = self.server_address[1]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Hook(LoopbackServer):
    def __init__(self):
        super().__init__(_Recording)
        self.url, self.calls, self.status = f"http://127.0.0.1:{self.port}/hook?a=1", [], 204
        self.headers = {"Location": self.url}

    @property
    def bodies(self):
        return [json.loads(body) for _, body in self.calls]


class PushService(Hook):
    """With one browser behind it, whose keys open what arrives."""

    def __init__(self):
        super().__init__()
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(self._secret)}
        self.status = 201
        self.subscription = {"endpoint": self.url, "expirationTime": None, "keys": keys}

    @property
    def bodies(self):
        return [
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._secret))
            for _, body in self.calls
        ]


class _Recording(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.calls.append((dict(self.headers), body))
        self.send_response(self.server.status)
        for header in self.server.headers.items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *_):
        pass


def link_in(message):
    return re.search(r"http\S+", message.get_content())[0]


def token_in(message):
    return link_in(message).partition("token=")[2]
