"""Settings come from the environment. `docs/self-hosting.md` lists them."""

from cuttle_api.settings.api import *  # noqa: F403
from cuttle_api.settings.logs import *  # noqa: F403
from cuttle_api.settings.notifications import *  # noqa: F403
from cuttle_api.settings.project import *  # noqa: F403
from cuttle_api.settings.security import *  # noqa: F403
from cuttle_api.settings.site import *  # noqa: F403
from cuttle_api.settings.stores import *  # noqa: F403
from cuttle_api.settings.tasks import *  # noqa: F403
from cuttle_api.settings.third_parties import *  # noqa: F403
