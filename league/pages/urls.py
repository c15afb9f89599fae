from django.urls import path

from league.pages import links

urlpatterns = [
    path("invitations/<slug:secret>/", links.Invitation.as_view()),
    path("sign-in/", links.SignInRequest.as_view()),
    path("sign-in/<slug:secret>/", links.SignIn.as_view()),
    path("confirm-email/<slug:secret>/", links.EmailProof.as_view()),
]
