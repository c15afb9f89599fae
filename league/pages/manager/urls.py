from django.urls import URLPattern, URLResolver, include, path

from league.pages.manager import account, desk, notices, papers, reports, trades, trials, turns

_CLUB = [
    path("", desk.Desk.as_view(), name="club_desk"),
    path("orders/<str:game>/", papers.OrdersPage.as_view(), name="orders"),
    path("standing-orders/", papers.OrdersPage.as_view(), name="standing_orders"),
    path("standing-orders/withdraw/", papers.StandingWithdrawal.as_view(), name="drop_standing"),
    path("club-orders/", papers.ClubOrdersPage.as_view(), name="club_orders"),
    path("votes/", papers.BallotPage.as_view(), name="ballot"),
    path("trades/", trades.Trades.as_view(), name="club_trades"),
    path("trades/offer/", trades.Offer.as_view(), name="offer"),
    path("token/", trades.TokenGift.as_view(), name="token_gift"),
]

_DESK: list[URLPattern | URLResolver] = [
    path("", desk.Desk.as_view(), name="desk"),
    path("clubs/<slug:club>/", include(_CLUB)),
    path("games/<str:game>/", turns.Turn.as_view(), name="turn"),
    path("games/<str:game>/report/", reports.Reporting.as_view(), name="reporting"),
    path("reports/<int:number>/", reports.SentReport.as_view(), name="sent_report"),
    path("questions/<int:number>/", turns.LeagueQuestion.as_view(), name="question"),
    path("trials/<int:job>/", trials.TrialPage.as_view(), name="trial"),
    path("receipts/<str:voucher>/", desk.ReceiptFile.as_view(), name="receipt"),
    path("notices/", notices.Notices.as_view(), name="own_notices"),
    path("notices/chat/", notices.NewChat.as_view(), name="own_chat"),
]

urlpatterns = [
    path("leagues/<slug:league>/desk/", include(_DESK)),
    path("account/", account.Account.as_view(), name="account"),
    path("account/tokens/", account.Tokens.as_view(), name="tokens"),
    path("account/tokens/revoke/", account.Revocation.as_view(), name="revoke_token"),
]
