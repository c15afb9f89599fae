from league.access.viewer import operator
from league.commands.batches import run_batch
from league.forecasts.batch import MakeForecast
from league.forecasts.models import PublishedForecast
from tests.league.api.stage import BOOKS, MANAGER
from tests.league.pages.listed import Listed

_WITH_PLAYERS = ("football", "hockey")
_OWN = BOOKS | {MANAGER}


def _download(sheet, form, **more):
    return Listed("download", ids=lambda stage: {"sheet": sheet, "form": form}, **more)


def _with_odds(stage):
    """Two weeks of them, for the chart's sake."""
    if not PublishedForecast.objects.filter(league=stage.ids["league"]).exists():
        run_batch(operator(stage.ids["league"]), MakeForecast(runs=2, publish=True), workers=1)
        row = PublishedForecast.objects.get(league=stage.ids["league"])
        row.week = row.forecast["week"] = row.week + 1
        row.save()
    return {}


PAGES = [
    Listed("home"),
    Listed("league", by_sport=True),
    Listed("news"),
    Listed("tables"),
    Listed("odds", ids=_with_odds),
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
    _download("odds", "csv"),
    _download("leaders", "csv"),
    _download("fixtures", "csv"),
    _download("ledger", "csv", allowed=_OWN, query="?club={club}"),
]
