from django.urls import path

from league.pages.base import LeaguePage

urlpatterns = [
    path(
        "leagues/<slug:league>/desk/", LeaguePage.as_view(template="frame/base.html"), name="desk"
    ),
]
