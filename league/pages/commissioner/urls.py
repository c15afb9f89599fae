from django.urls import path

from league.pages.base import LeaguePage, Page

urlpatterns = [
    path(
        "leagues/<slug:league>/office/",
        LeaguePage.as_view(template="frame/base.html"),
        name="office",
    ),
    path("found/", Page.as_view(template="frame/base.html"), name="found"),
]
