from tests.league.api.stage import BOOKS, MANAGER
from tests.league.pages.listed import Listed

_WITH_PLAYERS = ("football", "hockey")
_OWN = BOOKS | {MANAGER}


def _download(sheet, form, **more):
    return Listed("download", ids=lambda stage: {"sheet": sheet, "form": form}, **more)


PAGES = [
    Listed("home"),
    Listed("league", by_sport=True),
    Listed("news"),
    Listed("tables"),
    Listed("fixtures", by_sport=True),
    Listed("cups", sports=_WITH_PLAYERS),
    Listed("clubs"),
    Listed("club"),
    Listed("ledger", _OWN),
    Listed("player", sports=_WITH_PLAYERS, by_sport=True),
    Listed("leaders"),
    Listed("injuries"),
    Listed("suspensions"),
    Listed("fines"),
    Listed("transfers", sports=("football",)),
    Listed("seasons"),
    Listed("honours"),
    Listed("records"),
    Listed("rules"),
    _download("tables", "xlsx"),
    _download("leaders", "csv"),
    _download("fixtures", "csv"),
    _download("ledger", "csv", allowed=_OWN, query="?club={club}"),
]
