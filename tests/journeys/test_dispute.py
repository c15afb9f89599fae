"""A red card is disputed, its game is verified with no database, and the game is voided."""

import re
from collections import Counter

import pytest

from tests.journeys.installs import DATABASES, Install
from tests.journeys.processes import site_on

pytestmark = pytest.mark.slow

GAME = "harbour.1.1"
CLUBS = ["Rovers", "United"]


def make_rough(commish, folder):
    """Load charts under which one game has red cards, bans and injuries."""
    commish("charts", "export", "harbour", folder, "discipline.csv", "injury_risk.csv")
    cards, risks = folder / "discipline.csv", folder / "injury_risk.csv"
    cards.write_text(re.sub(r"(?m)^(\d),.*$", r"\1,50,40", cards.read_text()))
    risks.write_text(re.sub(r"(?m)^(\d+),.*$", r"\1,40,90", risks.read_text()))
    commish("charts", "load", "harbour", cards, risks)


def standing(auditor):
    """Return all that a game leaves behind."""
    clubs = auditor.results("clubs/")
    players = [each for club in clubs for each in auditor.results(f"clubs/{club['slug']}/players/")]
    return {
        "points": {row["slug"]: row["points"] for row in auditor.results("standings/")[0]["rows"]},
        "cards": {each["id"]: each["disciplinary_points"] for each in players},
        "bans": [each for each in auditor.results("suspensions/") if each["games_left"]],
        "injuries": [each for each in auditor.results("injuries/") if each["games_left"]],
    }


def money_of_the_game(auditor):
    """Return what each club has had from the game, and from any ruling on it."""
    totals = Counter()
    for club in ("rovers", "united"):
        for each in auditor.results(f"clubs/{club}/ledger/"):
            if each["cause"].startswith(f"{GAME}#") or each["reason"].startswith("Cancelled"):
                totals[club] += each["amount"]
    return totals


@pytest.mark.parametrize("database", DATABASES)
def test_a_disputed_red_card_ends_in_a_void_game_that_still_audits(database, tmp_path):
    with site_on(database, tmp_path / "host") as site:
        site.commish.found("Harbour", CLUBS, nmr_fine=1000)
        make_rough(site.commish, tmp_path / "charts")
        site.start_server()
        boss, auditor = (site.caller("harbour", role) for role in ("commissioner", "auditor"))
        managers = {club: site.caller("harbour", "manager", club) for club in ("rovers", "united")}
        before = standing(auditor)
        boss.finish(boss.post("advance/"))
        played, money = standing(auditor), money_of_the_game(auditor)
        assert all(played[each] != before[each] for each in before)
        assert all(money.values())

        events = managers["rovers"].results(f"games/{GAME}/events/")
        card = next(each for each in events if each["type"] == "player_sent_off")
        objection = {"subject": f"{GAME}#{card['seq']}", "reason": "He never touched him."}
        dispute = managers[card["club"]].post("disputes/", objection).json()
        path, (audit,) = f"disputes/{dispute['id']}/", dispute["audit"]
        assert audit["ok"]
        assert "player_sent_off" in [link["type"] for link in dispute["why"]]

        laptop = Install(tmp_path / "laptop")
        archive = auditor.ok("GET", f"games/{GAME}/archive/").text
        (laptop.folder / "game.jsonl").write_text(archive)
        verdict = laptop.json("verify", "game.jsonl")
        assert (verdict["ok"], verdict["head"]) == (True, audit["head"])
        assert not laptop.home.exists()
        auditor.post(f"{path}comments/", {"text": "The dice are sound, but the chart was wrong."})

        void = {"kind": "void", "game": GAME, "reason": "The wrong chart was loaded."}
        preview = boss.post("rulings/?dry_run", void).json()
        assert all(
            preview["impact"][it] for it in ("tables", "cards", "suspensions", "injuries", "money")
        )
        assert (standing(auditor), money_of_the_game(auditor)) == (played, money)

        ruled = boss.post("rulings/", void).json()
        assert ruled["impact"] == preview["impact"]
        assert boss.send("POST", "rulings/", void).json()["code"] == "already_void"
        decision = {"decision": "upheld", "reason": "The game is void.", "ruling": ruled["event"]}
        boss.post(f"{path}decision/", decision)

        assert standing(auditor) == before
        assert not any(money_of_the_game(auditor).values())
        assert managers["united"].get(path)["ruling"] == ruled["event"]
        listed = managers["united"].get("interventions/?by=member+1")["interventions"]
        assert [each["deed"] for each in listed] == ["game_voided", "dispute_upheld"]
        assert site.commish.json("audit", GAME)["head"] == audit["head"]
        assert site.commish.json("rebuild", "harbour", "--check")["ok"]
        assert not site.tracebacks()
