"""Every setting comes from the environment, and none is needed on a laptop. docs/deployment.md lists them."""

from importlib.util import find_spec
from pathlib import Path

from infographix import environment as env


def _package(name: str) -> Path:
    spec = find_spec(name)
    assert spec and spec.origin, f"{name} is not installed"
    return Path(spec.origin).parent


_PACKAGE = Path(__file__).resolve().parent
# A wheel holds templates/ and static/ inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
_url = env.url("INFOGRAPHIX_URL", "https", "http")
_redis = env.url("REDIS_URL", "redis", "rediss")

HOME = env.home()
PUBLIC_URL = f"{_url.scheme}://{_url.netloc}" if _url else ""
REDIS_URL = _redis.geturl() if _redis else ""
TRUSTED_PROXY = env.text("INFOGRAPHIX_TRUSTED_PROXY", "127.0.0.1" if _url else "")
WEB_PROCESSES = env.number("INFOGRAPHIX_WEB_PROCESSES", 1)
WORKER_PROCESSES = env.number("INFOGRAPHIX_WORKER_PROCESSES", 1)
# By default one core is left for the pages.
WORKER_THREADS = env.number("INFOGRAPHIX_WORKER_THREADS", max(1, min(4, (env.cores() - 1) // WORKER_PROCESSES)))
JOB_SECONDS = env.number("INFOGRAPHIX_JOB_SECONDS", 120)
JOB_ATTEMPTS = env.number("INFOGRAPHIX_JOB_ATTEMPTS", 3)
LEASE_SECONDS = env.number("INFOGRAPHIX_LEASE_SECONDS", 30)
SUBMISSIONS_PER_MINUTE = env.number("INFOGRAPHIX_SUBMISSIONS_PER_MINUTE", 600)
SIGN_INS_PER_MINUTE = env.number("INFOGRAPHIX_SIGN_INS_PER_MINUTE", 10)
# `serve` makes this for one run and hands it to its web processes.
LOCAL_SIGN_IN_KEY = env.text("_INFOGRAPHIX_SIGN_IN_KEY")

DEBUG = env.flag("INFOGRAPHIX_DEBUG")
SECRET_KEY = env.text("INFOGRAPHIX_SECRET_KEY") or env.stored_secret(HOME / "secret-key")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *([_url.hostname] if _url and _url.hostname else [])]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if _url else []
CSRF_FAILURE_VIEW = "infographix.middleware.csrf_failure"
SESSION_COOKIE_NAME = "infographix_session"
if PUBLIC_URL.startswith("https:"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^readyz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# The longest article, with every character escaped, fits in a body of this size.
DATA_UPLOAD_MAX_MEMORY_SIZE = 3 * 2**20
MAX_REQUEST_BYTES = 32 * 2**20

DATABASES = {"default": env.database(HOME / "infographix.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = env.time_zone("INFOGRAPHIX_TIME_ZONE")
LANGUAGE_CODE = "en-gb"

INSTALLED_APPS = [
    "infographix.accounts",
    "infographix.articles",
    "infographix.pages",
    "fontawesomefree",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "infographix.middleware.protective_headers",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "infographix.middleware.RefusalMiddleware",
]
ROOT_URLCONF = "infographix.urls"
WSGI_APPLICATION = "infographix.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    _ASSETS / "static",
    ("plotly", _package("plotly") / "package_data"),
    ("inter", _package("fontpkg_inter") / "files"),
    ("source-serif", _package("fontpkg_source_serif_4") / "files"),
]
WHITENOISE_USE_FINDERS = True  # so there is no collectstatic step
WHITENOISE_MAX_AGE = 0  # file names carry no hash, so browsers must ask whether theirs is current

LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = LOGIN_URL
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"private": {"()": "infographix.logs.PrivateFormatter", "reveal": DEBUG}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "private"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "infographix": {"level": "INFO"},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.RequestDataTooBig": {"level": "CRITICAL"},  # the sender is told; nothing is wrong here
        "waitress.queue": {"level": "ERROR"},
    },
}
