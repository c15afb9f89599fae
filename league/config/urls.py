from django.urls import include, path

urlpatterns = [
    path("api/v1/", include("league.api.urls")),
    path("", include("league.pages.urls")),
    path("", include("league.notices.pages")),
]

handler400 = "league.pages.responses.bad_request"
handler404 = "league.pages.responses.not_found"
handler500 = "league.pages.responses.server_error"
