from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularJSONAPIView

from league.api.views import clubs, games, leagues, orders

_GAME = [
    path("", games.GameDetail.as_view()),
    path("events/", games.GameEvents.as_view()),
    path("audit/", games.GameAudit.as_view()),
    path("orders/<slug:club>/", orders.Orders.as_view()),
    path("orders/<slug:club>/draft/", orders.Draft.as_view()),
]

_LEAGUE: list[URLPattern | URLResolver] = [
    path("", leagues.LeagueDetail.as_view()),
    path("standings/", leagues.Standings.as_view()),
    path("stats/", leagues.Stats.as_view()),
    path("events/", leagues.Events.as_view()),
    path("clubs/", clubs.Clubs.as_view()),
    path("clubs/<slug:club>/players/", clubs.Players.as_view()),
    path("clubs/<slug:club>/ledger/", clubs.Ledger.as_view()),
    path("injuries/", clubs.Injuries.as_view()),
    path("suspensions/", clubs.Suspensions.as_view()),
    path("fines/", clubs.Fines.as_view()),
    path("games/", games.Games.as_view()),
    path("games/<str:game>/", include(_GAME)),
]

urlpatterns = [
    path("schema/", SpectacularJSONAPIView.as_view()),
    path("leagues/<slug:league>/", include(_LEAGUE)),
]
