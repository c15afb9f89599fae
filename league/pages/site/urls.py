from django.urls import path

from league.pages.base import LeaguePage, Page

urlpatterns = [
    path("", Page.as_view(template="frame/base.html"), name="home"),
    path("leagues/<slug:league>/", LeaguePage.as_view(template="frame/base.html"), name="league"),
    path(
        "leagues/<slug:league>/clubs/<slug:club>/",
        LeaguePage.as_view(template="frame/base.html"),
        name="club",
    ),
    path(
        "leagues/<slug:league>/players/<int:player>/",
        LeaguePage.as_view(template="frame/base.html"),
        name="player",
    ),
]
