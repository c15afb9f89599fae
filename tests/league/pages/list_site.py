from tests.league.pages.listed import Listed

PAGES = [
    Listed("home"),
    Listed("league"),
    Listed("club"),
    Listed("player", sports=("football", "hockey")),
]
