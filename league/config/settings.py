"""Settings. They need no editing: `docs/running.md` lists the variables that change them."""

from league.config import environment

SECRET_KEY = environment.secret_key()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.listed("COMMISH_HOSTS")]

INSTALLED_APPS = ["games", "league", "rest_framework", "drf_spectacular"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.common.CommonMiddleware",
]
ROOT_URLCONF = "league.config.urls"

DATABASES = {"default": environment.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TIME_ZONE = "UTC"
USE_I18N = False
