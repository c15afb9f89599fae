from django.urls import include, path

from league.pages import links

app_name = "pages"
urlpatterns = [
    path("invitations/<slug:secret>/", links.Invitation.as_view(), name="invitation"),
    path("sign-in/", links.SignInRequest.as_view(), name="sign_in"),
    path("sign-in/<slug:secret>/", links.SignIn.as_view(), name="sign_in_link"),
    path("sign-out/", links.SignOut.as_view(), name="sign_out"),
    path("confirm-email/<slug:secret>/", links.EmailProof.as_view(), name="confirm_email"),
    path("", include("league.pages.site.urls")),
    path("", include("league.pages.games.urls")),
    path("", include("league.pages.manager.urls")),
    path("", include("league.pages.commissioner.urls")),
    path("", include("league.pages.whatif.urls")),
]
