from django.urls import path

from league.pages.base import LeaguePage

urlpatterns = [
    path(
        "leagues/<slug:league>/games/<str:game>/",
        LeaguePage.as_view(template="frame/base.html"),
        name="game",
    ),
    path(
        "leagues/<slug:league>/games/<str:game>/replay/",
        LeaguePage.as_view(template="frame/base.html"),
        name="replay",
    ),
    path("leagues/<slug:league>/why/", LeaguePage.as_view(template="frame/base.html"), name="why"),
    path(
        "leagues/<slug:league>/disputes/",
        LeaguePage.as_view(template="frame/base.html"),
        name="disputes",
    ),
    path(
        "leagues/<slug:league>/disputes/<int:number>/",
        LeaguePage.as_view(template="frame/base.html"),
        name="dispute",
    ),
]
