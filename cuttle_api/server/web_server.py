"""Uvicorn, set up for this application."""

import os
import socket
from types import FrameType
from typing import NoReturn

import ifaddr
import uvicorn
from django.conf import settings

from cuttle_api.server.open_files import open_files
from games.live import poll_server

SHUTDOWN_SECONDS = 5
TICKS_A_SECOND = 10


class WebServer(uvicorn.Server):
    def __init__(self) -> None:
        super().__init__(
            uvicorn.Config(
                "cuttle_api.asgi:application",
                lifespan="on",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=bool(settings.TRUSTED_PROXIES),
                forwarded_allow_ips=settings.TRUSTED_PROXIES,
                ws_max_size=settings.MAX_BODY_BYTES,
                # It would double what an idle socket takes.
                ws_per_message_deflate=False,
                timeout_keep_alive=65,
                timeout_graceful_shutdown=SHUTDOWN_SECONDS,
            )
        )

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_A_SECOND == 0:
            open_files.warn_if_used_up()
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if self.should_exit:
            exit_now()
        super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        poll_server.answer_all_now()
        await super().shutdown(sockets)


def exit_now(*_: object) -> NoReturn:
    """Without waiting for any thread. Nothing is lost: all that was acknowledged is committed."""
    os._exit(0)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)


def sites_of(host: str, port: int) -> list[str]:
    """Where a browser can reach a listener, with any address that a phone can use first."""
    hosts = [f"[{host}]" if ":" in host else host]
    if host == "0.0.0.0":
        own = {str(each.ip) for card in ifaddr.get_adapters() for each in card.ips if each.is_IPv4}
        # Home networks are 192.168 as a rule, and that sorts after Docker's and a VPN's.
        hosts = sorted(own, key=lambda address: (not address.startswith("127."), address))[::-1]
    return [f"http://{each}:{port}" for each in hosts or [host]]
