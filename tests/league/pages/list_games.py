from league.queries.games import game
from tests.league.api.stage import BOOKS, COMMISSIONERS, MANAGER, RIVAL
from tests.league.pages.listed import Listed


def _dispute(stage):
    return {"number": stage.ids["dispute"]}


def _board(stage):
    return {"game": game(stage.operator, stage.ids["game"]).board}


PAGES = [
    Listed("game", by_sport=True),
    Listed("game", ids=lambda stage: {"game": stage.ids["open_game"]}, sports=("football",)),
    Listed("game", ids=_board, sports=("slapshot",)),
    Listed("replay", by_sport=True),
    Listed("game_archive", BOOKS),
    Listed("game_luck"),
    Listed("why", query="?event={league}%232"),
    Listed("luck"),
    Listed("luck", query="?club={club}", sports=("hockey",)),
    Listed("as_of", query="?club={club}"),
    Listed("heads"),
    Listed("rulings"),
    Listed("interventions"),
    Listed("disputes"),
    Listed("open_dispute", COMMISSIONERS | {MANAGER, RIVAL}, "?subject={game}"),
    Listed("dispute", ids=_dispute),
    Listed("decide_dispute", COMMISSIONERS, ids=_dispute),
    Listed("withdraw_dispute", frozenset({MANAGER}), ids=_dispute),
]
