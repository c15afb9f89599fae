"""The WSGI application, for `commish serve` or any other server."""

import os

from django.core.wsgi import get_wsgi_application

from league.config.environment import SERVING

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "league.config.settings")
os.environ[SERVING] = "1"

application = get_wsgi_application()
