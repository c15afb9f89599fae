from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularJSONAPIView

from league.api.views import (
    accounts,
    clubs,
    games,
    health,
    jobs,
    leagues,
    members,
    orders,
    timetable,
)

_GAME = [
    path("", games.GameDetail.as_view()),
    path("events/", games.GameEvents.as_view()),
    path("audit/", games.GameAudit.as_view()),
    path("orders/<slug:club>/", orders.Orders.as_view()),
    path("orders/<slug:club>/draft/", orders.Draft.as_view()),
]

_MEMBER = [
    path("", members.MemberDetail.as_view()),
    path("roles/", members.Roles.as_view()),
    path("roles/<slug:role>/", members.OneRole.as_view()),
    path("books/", members.Books.as_view()),
    path("tokens/", members.IssuedTokens.as_view()),
]

_LEAGUE: list[URLPattern | URLResolver] = [
    path("", members.WholeLeague.as_view()),
    path("standings/", leagues.Standings.as_view()),
    path("stats/", leagues.Stats.as_view()),
    path("events/", leagues.Events.as_view()),
    path("clubs/", clubs.Clubs.as_view()),
    path("clubs/<slug:club>/players/", clubs.Players.as_view()),
    path("clubs/<slug:club>/ledger/", clubs.Ledger.as_view()),
    path("injuries/", clubs.Injuries.as_view()),
    path("suspensions/", clubs.Suspensions.as_view()),
    path("fines/", clubs.Fines.as_view()),
    path("advance/", jobs.Advance.as_view()),
    path("rebuild/", jobs.Rebuild.as_view()),
    path("jobs/", jobs.Jobs.as_view()),
    path("jobs/<int:job>/", jobs.OneJob.as_view()),
    path("jobs/<int:job>/cancel/", jobs.Cancel.as_view()),
    path("timetable/", timetable.Timetable.as_view()),
    path("timetable/deadline/", timetable.Deadline.as_view()),
    path("timetable/pause/", timetable.Pause.as_view()),
    path("timetable/resume/", timetable.Resume.as_view()),
    path("timetable/beacon/", timetable.Beacon.as_view()),
    path("games/", games.Games.as_view()),
    path("games/<str:game>/", include(_GAME)),
    path("members/", members.Members.as_view()),
    path("members/<int:member>/", include(_MEMBER)),
    path("handover/", members.Handover.as_view()),
    path("tokens/", members.Issuing.as_view()),
    path("invitations/", members.Invitations.as_view()),
    path("invitations/<int:invitation>/", members.OneInvitation.as_view()),
    path("visibility/", members.LeagueVisibility.as_view()),
]

urlpatterns = [
    path("schema/", SpectacularJSONAPIView.as_view()),
    path("health/", health.ServerHealth.as_view()),
    path("me/", accounts.Me.as_view()),
    path("me/tokens/", accounts.OwnTokens.as_view()),
    path("me/tokens/<int:number>/", accounts.OwnToken.as_view()),
    path("sign-in/", accounts.SignInRequests.as_view()),
    path("sign-in/<slug:secret>/", accounts.SignIn.as_view()),
    path("confirm-email/<slug:secret>/", accounts.EmailProof.as_view()),
    path("invitations/<slug:secret>/", accounts.Acceptance.as_view()),
    path("leagues/<slug:league>/", include(_LEAGUE)),
]
