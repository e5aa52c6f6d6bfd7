"""The ASGI application. Django must be set up first, as the `cuttle` command does."""

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.handlers.wsgi import WSGIHandler

from cuttle_api.http.gate import Gate
from games.live.consumers import socket_routes
from games.live.hub import hub
from games.live.long_polls import Message, Receive, Send


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    hub.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    hub.stop()
    await send({"type": "lifespan.shutdown.complete"})


application = ProtocolTypeRouter(
    {
        "http": Gate(WSGIHandler()),
        "websocket": URLRouter(socket_routes),  # type: ignore[arg-type]
        "lifespan": lifespan,
    }
)
