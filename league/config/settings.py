"""Settings. They need no editing: `docs/running.md` lists the variables that change them."""

from django.utils.functional import lazy

from league.config import environment

# Lazy, so that a command which needs no key leaves no file behind.
SECRET_KEY = lazy(environment.secret_key, str)()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.listed("COMMISH_HOSTS")]

INSTALLED_APPS = [
    "games",
    "league",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "rest_framework",
    "drf_spectacular",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.common.CommonMiddleware",
]
ROOT_URLCONF = "league.config.urls"
# A redirect would lose the body of a PUT. The 404 says that the slash is missing.
APPEND_SLASH = False

DATABASES = {"default": environment.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_USER_MODEL = "league.Account"

TIME_ZONE = "UTC"
USE_I18N = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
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
    "NUM_PROXIES": 0,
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
}
