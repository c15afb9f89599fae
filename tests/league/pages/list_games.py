from tests.league.pages.listed import Listed

PAGES = [
    Listed("game"),
    Listed("replay"),
    Listed("why"),
    Listed("disputes"),
    Listed("dispute", ids=lambda stage: {"number": stage.ids["dispute"]}),
]
