from django.urls import include, path

from league.pages.games import auditing, disputes, replay, report, why

_IN_A_LEAGUE = [
    path("games/<str:game>/", report.Report.as_view(), name="game"),
    path("games/<str:game>/replay/", replay.Replay.as_view(), name="replay"),
    path("games/<str:game>/archive/", replay.Archive.as_view(), name="game_archive"),
    path("games/<str:game>/luck/", auditing.GameLuck.as_view(), name="game_luck"),
    path("why/", why.Why.as_view(), name="why"),
    path("luck/", auditing.SeasonLuck.as_view(), name="luck"),
    path("as-of/", auditing.AsOf.as_view(), name="as_of"),
    path("heads/", auditing.Heads.as_view(), name="heads"),
    path("rulings/", auditing.Rulings.as_view(), name="rulings"),
    path("interventions/", auditing.Interventions.as_view(), name="interventions"),
    path("disputes/", disputes.Disputes.as_view(), name="disputes"),
    path("disputes/new/", disputes.Open.as_view(), name="open_dispute"),
    path("disputes/<int:number>/", disputes.Dispute.as_view(), name="dispute"),
    path("disputes/<int:number>/decide/", disputes.Decide.as_view(), name="decide_dispute"),
    path("disputes/<int:number>/withdraw/", disputes.Withdraw.as_view(), name="withdraw_dispute"),
]

urlpatterns = [path("leagues/<slug:league>/", include(_IN_A_LEAGUE))]
