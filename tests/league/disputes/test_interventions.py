from league.access.viewer import operator
from league.commands.advancing import advance
from league.commands.archives import export_league, rebuild
from league.tasks.runner import run_queued
from tests.league.access.cast import done, joined, person
from tests.league.notices.post import send_draft
from tests.league.waiting.tables import answer, asked
from tests.league.world import Api, found


def deeds(query=""):
    listed = Api("harbour").get(f"interventions/?{query}")["interventions"]
    return [(each["deed"], each["clubs"], each["own"]) for each in listed]


def playing_commissioner(viewer):
    """Pat, member 1, who manages Rovers."""
    return joined(viewer, joined(viewer, person("Pat"), "commissioner"), "manager", "rovers")


def test_deeds_are_flagged_by_the_club_that_their_author_had_at_the_time(commish, harbour):
    pat = playing_commissioner(harbour)

    def rule(kind, **terms):
        return done(pat, "POST", "rulings/", {"kind": kind, "reason": "Late.", **terms})["event"]

    send_draft(pat, "rovers")
    other = next(it for it in pat.results("games/?week=1") if "rovers" not in it.values())["home"]
    send_draft(pat, other)
    rule("reverse", ruling=rule("fine", club="rovers", amount=5))
    done(pat, "POST", "payments/", {"payee": "united", "amount": 5, "label": "Grant"})
    done(pat, "POST", "timetable/pause/", {"reason": "Holiday."})
    done(pat, "DELETE", "members/1/roles/manager/")
    rule("deduct_points", club="rovers", points=1)

    assert deeds("by=member 1") == [
        ("orders_sealed", [other], False),
        ("fine_ruled", ["rovers"], True),
        ("ruling_reversed", ["rovers"], True),
        ("payment_made", ["united"], False),
        ("league_paused", [], False),
        ("points_deducted", ["rovers"], False),
    ]
    (author,) = commish.json("interventions", "harbour", "--by", "member 1")["by_author"]
    assert (author["total"], author["own"], author["kinds"]["ruling"]) == (6, 2, 3)
    assert len(deeds("own")) == 2
    assert rebuild(harbour, check=True).ok


def test_typed_dice_reports_exports_and_sudden_changes_are_listed(db):
    viewer = found(divisions=[("Rovers", "United")], dice="typed")
    pat = playing_commissioner(viewer)
    done(pat, "PUT", "members/1/books/", {"open": True})
    advance(viewer, weeks=1)
    typed = done(pat, "POST", "rolls/", {"question": asked(pat)["id"], "rolls": [1, "auto-rest"]})
    answer(pat, typed["next"], answer="confirm")
    run_queued()
    sudden = {"options": {"nmr_fine": 1}, "at_once": True, "reason": "Agreed."}
    done(pat, "PATCH", "options/", sudden)
    done(pat, "PATCH", "options/", {"options": {"meetings": 4}})
    report = done(pat, "POST", "games/harbour.1.2/reports/", {"score": [1, 0]})["id"]
    done(pat, "POST", f"reports/{report}/confirm/", {"own": True})
    list(export_league(operator("harbour")))

    assert [(deed, own) for deed, _, own in deeds("season=1")][:4] == [
        ("books_opened", True),
        ("dice_typed", True),
        ("options_changed", False),
        ("own_report_confirmed", True),
    ]
    assert deeds("kind=export") == [("archive_exported", [], False)]
    assert rebuild(viewer, check=True).ok
