"""The real settings, kept away from the developer's own data and services."""

import atexit
import os
import shutil
import tempfile

for _name in [name for name in os.environ if name.startswith("INFOGRAPHIX_") or name in ("DATABASE_URL", "REDIS_URL")]:
    del os.environ[_name]
os.environ["INFOGRAPHIX_HOME"] = tempfile.mkdtemp(prefix="infographix-tests-")
atexit.register(shutil.rmtree, os.environ["INFOGRAPHIX_HOME"], ignore_errors=True)

from infographix.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or every test client would index the static files again
# In memory, the live server's threads would all share one connection.
DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}  # noqa: F405
