from league.access.viewer import operator
from league.batches.worker import run_batches
from league.commands.rulings import make_ruling
from league.queries.charts import charts
from tests.league.access.cast import done
from tests.league.api.stage import BOOKS, COMMISSIONER, COMMISSIONERS
from tests.league.pages.listed import Listed

_ASKER = frozenset({COMMISSIONER})
_WITH_PLAYERS = ("football", "hockey")


def _asked(path, body):
    """An answer is for whoever asked, so the stage keeps one for all its visits."""

    def ids(stage):
        if path not in stage.ids:
            stage.ids[path] = done(stage.boss, "POST", path, body(stage))["id"]
            run_batches()
        return {"job": stage.ids[path]}

    return ids


def _voiding(stage):
    """A game at a board is voided with its board."""
    game = stage.ids["game"].partition("-")[0]
    return {"rulings": [{"kind": "void", "terms": {"game": game}}]}


_void = _asked("what-ifs/", _voiding)
_compared = _asked("rule-comparisons/", lambda _: {"options": {"answer_hours": 5}, "runs": 5})


def _ruling(stage):
    terms = {"club": stage.ids["club"], "amount": 1}
    event = make_ruling(operator(stage.ids["league"]), "fine", "Late", **terms).event
    return {"change": "alter", "ruling": event.partition("#")[2]}


def _chart(stage):
    return {"chart": charts(operator(stage.ids["league"]))[0].name}


def _suppose(change, query="", **more):
    return Listed("suppose", BOOKS, query, ids=lambda _: {"change": change}, **more)


PAGES = [
    Listed("what_if", COMMISSIONERS | BOOKS),
    _suppose("leave-out"),
    _suppose("options", sports=("hockey",)),
    _suppose("orders", sports=_WITH_PLAYERS),
    _suppose("ruling", "?kind=award&game={game}"),
    _suppose("answer", "?game={game}", sports=("slapshot",)),
    Listed("suppose", BOOKS, "?ruling={ruling}", ids=_ruling, sports=("football",)),
    Listed("what_if_result", _ASKER, ids=_void),
    Listed("house_rules", COMMISSIONERS | BOOKS),
    Listed("house_rules", COMMISSIONERS | BOOKS, "?chart={chart}", ids=_chart),
    Listed("house_rules_result", _ASKER, ids=_compared, sports=("slapshot",)),
    Listed("house_rules_adopt", _ASKER, ids=_compared, sports=("slapshot",)),
]
