from league.batches.worker import run_batches
from tests.league.api.stage import (
    ACCOUNTS,
    COMMISSIONERS,
    MANAGER,
    MEMBERS,
    PLAYING_COMMISSIONER,
)
from tests.league.pages.listed import Listed

_CLUB = COMMISSIONERS | {MANAGER}
_WITH_SQUADS = ("football", "hockey")


def _open_game(stage):
    return {"game": stage.ids["open_game"]}


def _trial(stage):
    """The page belongs to whoever asked, so the stage keeps one trial for all its visits."""
    if "trial" not in stage.ids:
        orders = f"games/{stage.ids['open_game']}/orders/{stage.ids['club']}/"
        manager = stage.people[MANAGER]
        sheets = [{"orders": manager.get(f"{orders}draft/")}] * 2
        asked = manager.send("POST", f"{orders}trials/", {"candidates": sheets, "runs": 100})
        run_batches()
        stage.ids["trial"] = asked.json()["id"]
    return {"job": stage.ids["trial"]}


def _partner(stage):
    return {"partner": stage.boss.results("clubs/")[1]["slug"]}


def _report(stage):
    reports = f"games/{stage.ids['open_game']}/reports/"
    stage.boss.send("POST", reports, {"score": [2, 1]})
    return {"number": stage.boss.results("reports/")[-1]["id"]}


PAGES = [
    Listed("desk", MEMBERS, by_sport=True),
    Listed("club_desk", _CLUB),
    Listed("orders", _CLUB, ids=_open_game, sports=_WITH_SQUADS, by_sport=True),
    Listed("trial", frozenset({MANAGER}), ids=_trial, sports=_WITH_SQUADS, unseen=True),
    Listed("standing_orders", _CLUB, sports=_WITH_SQUADS),
    Listed("drop_standing", post_only=True),
    Listed("club_orders", _CLUB - {PLAYING_COMMISSIONER}, sports=_WITH_SQUADS, by_sport=True),
    Listed("ballot", _CLUB),
    Listed("club_trades", _CLUB, sports=_WITH_SQUADS),
    Listed("offer", _CLUB, "?to={partner}", _partner, _WITH_SQUADS),
    Listed("token_gift", _CLUB, sports=_WITH_SQUADS),
    Listed("turn", _CLUB, ids=_open_game, sports=_WITH_SQUADS),
    Listed("reporting", _CLUB, ids=_open_game, sports=_WITH_SQUADS, by_sport=True),
    Listed("sent_report", MEMBERS, ids=_report, sports=_WITH_SQUADS),
    # These two are of one moment and for one reader. The desk's own tests open them.
    Listed("question", sports=()),
    Listed("receipt", sports=()),
    Listed("own_notices", MEMBERS),
    Listed("own_chat", MEMBERS),
    Listed("account", ACCOUNTS),
    Listed("tokens", ACCOUNTS),
    Listed("revoke_token", post_only=True),
]
