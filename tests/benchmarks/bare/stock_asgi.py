"""The same project behind Django's own ASGI handler, on the port that is given."""

import sys

import uvicorn
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

# It starts a thread for each request, so without a pool each would connect anew.
database = settings.DATABASES["default"]
database["CONN_MAX_AGE"], database["OPTIONS"]["pool"] = 0, {"min_size": 4, "max_size": 20}
django = get_asgi_application()

from cuttle_api.asgi import lifespan  # noqa: E402

application = ProtocolTypeRouter({"http": django, "lifespan": lifespan})
uvicorn.run(application, port=int(sys.argv[1]), log_config=None, access_log=False)
