from django.urls import include, path

urlpatterns = [
    path("api/v1/", include("league.api.urls")),
    path("", include("league.pages.urls")),
    path("", include("league.notices.pages")),
]

handler400 = "league.api.problems.bad_request"
handler404 = "league.api.problems.no_such_route"
handler500 = "league.api.problems.server_error"
