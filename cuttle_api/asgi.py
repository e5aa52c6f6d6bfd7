"""The ASGI application. Django must be set up first, as the `cuttle` command does."""

import gc

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.urls import get_resolver

from cuttle_api.server.gate import Gate
from cuttle_api.server.heartbeat import heartbeat
from cuttle_api.server.watchdog import Watchdog
from games.inbox.sockets import socket_routes as inbox_routes
from games.live.consumers import socket_routes
from games.live.hub import hub
from games.live.long_polls import Message, Receive, Send


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    if not settings.EMBEDDED:
        Watchdog().start()
    hub.start()
    heartbeat.start()
    # Imports everything now, so that the garbage collector need never look at it again.
    get_resolver().resolve("/healthz")
    gc.freeze()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    hub.stop()
    await send({"type": "lifespan.shutdown.complete"})


application = ProtocolTypeRouter(
    {
        "http": Gate(),
        "websocket": URLRouter(inbox_routes + socket_routes),  # type: ignore[arg-type]
        "lifespan": lifespan,
    }
)
