"""The real settings, with a data folder of the tests' own."""

import atexit
import os
import shutil
import tempfile

os.environ["COMMISH_HOME"] = tempfile.mkdtemp(prefix="commish-tests-")
atexit.register(shutil.rmtree, os.environ["COMMISH_HOME"], ignore_errors=True)

from league.config.settings import *  # noqa: E402, F403
from league.config.settings import DATABASES  # noqa: E402

# Tests in this process share no queue or throttle. Those of real workers start their own Redis.
REDIS_URL = ""
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
# Otherwise each new test client would list every static file.
WHITENOISE_AUTOREFRESH = True
# Every test's requests come from one address.
COMMISH_REQUESTS_A_MINUTE = 10**9

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A database in memory cannot be shared between threads.
    DATABASES["default"]["TEST"] = {"NAME": os.environ["COMMISH_HOME"] + "/test.sqlite3"}
else:
    # Two runs at once may share a server.
    DATABASES["default"]["TEST"] = {"NAME": f"test_commish_{os.getpid()}"}
