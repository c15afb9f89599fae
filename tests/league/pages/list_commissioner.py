from league.access.viewer import operator
from league.commands.jobs import start_rebuild
from league.commands.rulings import make_ruling
from league.queries.charts import charts
from league.queries.leagues import summary
from tests.league.api.stage import BOOKS, COMMISSIONER, COMMISSIONERS
from tests.league.pages.ground import SCRIPT
from tests.league.pages.listed import Listed

_WITH_PLAYERS = ("football", "hockey")
_FOUNDERS = frozenset({COMMISSIONER})


def _operator(stage):
    return operator(stage.ids["league"])


def _job(stage):
    return {"job": start_rebuild(_operator(stage), check=True).id}


def _chart(stage):
    return {"chart": charts(_operator(stage))[0].name}


def _ruling(stage):
    viewer = _operator(stage)
    make_ruling(viewer, "fine", SCRIPT, club=stage.ids["club"], amount=1)
    return {"season": summary(viewer).season}


def _office(name, query="", **more):
    return Listed(name, COMMISSIONERS, query, **more)


PAGES = [
    _office("office"),
    _office("office_job", "?still", ids=_job),
    _office("office_trades"),
    _office("office_deadlines"),
    _office("office_people"),
    _office("office_member"),
    _office("office_rulings", ids=_ruling, sports=_WITH_PLAYERS),
    _office("rule", "?dispute={dispute}"),
    _office("rule", "?kind=void"),
    _office("rule", "?kind=award&game={game}", by_sport=True),
    _office("rule", "?kind=suspend", sports=_WITH_PLAYERS),
    _office("rule", "?kind=correct_player&player={player}", sports=_WITH_PLAYERS),
    _office("office_clubs"),
    _office("office_season"),
    _office("office_options"),
    _office("office_chart", ids=_chart),
    _office("office_extras"),
    _office("office_notices"),
    _office("office_keeping"),
    _office("office_import"),
    Listed("books", COMMISSIONERS | BOOKS),
    Listed("found", _FOUNDERS),
    Listed("found_preset", _FOUNDERS, ids=lambda stage: {"preset": "hockey"}),
    Listed("found_files", _FOUNDERS),
    Listed("found_workbook", _FOUNDERS),
    Listed("blank_workbook", ids=lambda stage: {"sport": "hockey"}, sports=("football",)),
]
