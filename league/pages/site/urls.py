from django.urls import include, path

from league.pages.site import clubs, downloads, front, history, odds, players, season

_LEAGUE = [
    path("", front.Front.as_view(), name="league"),
    path("news/", front.News.as_view(), name="news"),
    path("tables/", season.Tables.as_view(), name="tables"),
    path("odds/", odds.Odds.as_view(), name="odds"),
    path("fixtures/", season.Fixtures.as_view(), name="fixtures"),
    path("knock-outs/", season.Cups.as_view(), name="cups"),
    path("clubs/", clubs.Clubs.as_view(), name="clubs"),
    path("clubs/<slug:club>/", clubs.Club.as_view(), name="club"),
    path("clubs/<slug:club>/ledger/", clubs.Ledger.as_view(), name="ledger"),
    path("players/<int:player>/", players.Player.as_view(), name="player"),
    path("leaders/", players.Leaders.as_view(), name="leaders"),
    path("injuries/", players.Absences.as_view(kind="injury"), name="injuries"),
    path("suspensions/", players.Absences.as_view(kind="suspension"), name="suspensions"),
    path("fines/", players.Fines.as_view(), name="fines"),
    path("transfers/", players.Transfers.as_view(), name="transfers"),
    path("seasons/", history.Seasons.as_view(), name="seasons"),
    path("honours/", history.Honours.as_view(), name="honours"),
    path("records/", history.Records.as_view(), name="records"),
    path("rules/", history.Rules.as_view(), name="rules"),
    path("downloads/<slug:sheet>.<slug:form>", downloads.Download.as_view(), name="download"),
]

urlpatterns = [
    path("", front.Home.as_view(), name="home"),
    path("leagues/<slug:league>/", include(_LEAGUE)),
]
