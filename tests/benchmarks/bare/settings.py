from cuttle_api.settings import *  # noqa: F403
from cuttle_api.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.benchmarks.bare"]
ROOT_URLCONF = "tests.benchmarks.bare.urls"
