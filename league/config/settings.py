"""Settings. They need no editing: `docs/hosting/running.md` lists the variables that set them."""

import os
from urllib.parse import urlsplit

from django.utils.functional import lazy

from league.batches.processes import cores
from league.config import environment

COMMISH_URL = environment.address("COMMISH_URL", "https", "http").rstrip("/")
COMMISH_URL = COMMISH_URL or "http://127.0.0.1:8000"
COMMISH_OPEN_FOUNDING = environment.flag("COMMISH_OPEN_FOUNDING")
COMMISH_PRIVATE_WEBHOOKS = environment.flag("COMMISH_PRIVATE_WEBHOOKS")
COMMISH_BEACON_URL = environment.address("COMMISH_BEACON_URL", "https", "http").rstrip("/")
COMMISH_ODDS_SECONDS = environment.number("COMMISH_ODDS_SECONDS", 60, least=0)
COMMISH_SWEEP_SECONDS = environment.number("COMMISH_SWEEP_SECONDS", 10, least=1)
COMMISH_LEASE_SECONDS = environment.number("COMMISH_LEASE_SECONDS", 60, least=1)
COMMISH_REQUESTS_A_MINUTE = environment.number("COMMISH_REQUESTS_A_MINUTE", 6000, least=100)
COMMISH_BACKUP_HOURS = environment.number("COMMISH_BACKUP_HOURS", 0, least=0)
COMMISH_BACKUP_FOLDER = environment.folder("COMMISH_BACKUP_FOLDER", environment.home() / "backups")
COMMISH_BACKUPS_KEPT = environment.number("COMMISH_BACKUPS_KEPT", 14, least=1)
COMMISH_BATCH_WORKERS = environment.number("COMMISH_BATCH_WORKERS", cores(), least=1)
REDIS_URL = environment.address("REDIS_URL", "redis", "rediss")

_public = urlsplit(COMMISH_URL)
_https = _public.scheme == "https"
_proxies = environment.number("COMMISH_PROXIES", int(_https), least=0)

# Lazy, so that a command which needs no key leaves no file behind.
SECRET_KEY = lazy(environment.secret_key, str)()
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    _public.hostname,
    *environment.listed("COMMISH_HOSTS"),
]

# An https address means production, behind a proxy that holds the certificate.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _proxies else None
SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = _https
SECURE_SSL_HOST = _public.netloc
SECURE_REDIRECT_EXEMPT = [r"^api/v1/health/$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _https else 0
# These bind every site under the domain, so the operator has to ask for them.
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = environment.flag("COMMISH_HSTS_PRELOAD")
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "league.pages.responses.stale_form"
CSRF_TRUSTED_ORIGINS = [f"{_public.scheme}://{_public.netloc}"]

INSTALLED_APPS = [
    "games",
    "league",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "league.middleware.keep_pace",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
FILE_UPLOAD_HANDLERS = [
    "django.core.files.uploadhandler.MemoryFileUploadHandler",
    "league.config.uploading.LimitedUploadHandler",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
STATIC_URL = "/static/"
# Static files are served from where they were installed, so there is nothing to collect.
WHITENOISE_USE_FINDERS = True
ROOT_URLCONF = "league.config.urls"
# A redirect would lose the body of a PUT. The 404 says that the slash is missing.
APPEND_SLASH = False

DATABASES = {"default": environment.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_USER_MODEL = "league.Account"

CACHES = {
    "default": {
        "BACKEND": "league.config.cache.SteadyCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "commish",
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }
    if REDIS_URL
    else {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    }
}

_mail = environment.MailServer()
COMMISH_SENDS_MAIL = bool(_mail.host)
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if _mail.host else 'dummy'}.EmailBackend"
EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.scheme == "smtp+tls", _mail.scheme == "smtps"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = os.environ.get("EMAIL_FROM") or f"Commish <commish@{_public.hostname}>"

TIME_ZONE = "UTC"
USE_I18N = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "filters": {"brief": {"()": "league.config.trouble.Brief"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["brief"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["league.api.authentication.BearerAuthentication"],
    # A view that forgets to say is closed. `LeagueView` leaves the decision to its `Viewer`.
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["league.api.wire.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["league.api.wire.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "league.api.wire.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "league.api.schema.Schema",
    "EXCEPTION_HANDLER": "league.api.problems.handle",
    "NUM_PROXIES": _proxies,
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Commish",
    "DESCRIPTION": "Dice-driven sports leagues, in which every number can be traced to its roll.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": [],
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}
