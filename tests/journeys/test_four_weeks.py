"""Four weeks of a small league, over HTTP alone, in which nobody but the calendar plays a game."""

import re
from datetime import UTC, datetime, timedelta
from hashlib import sha256

import pytest

from tests.journeys.installs import DATABASES, Install
from tests.journeys.processes import Caller, site_on, until
from tests.league.notices.servers import MailServer, serving
from tests.rules.season.paper_league import LEAGUE_ALONE

pytestmark = pytest.mark.slow

CLUBS = ("prompt", "late", "wrong", "absent")
NMR_FINE = 7_000


class Post:
    """What the league's mail server and its webhook have been sent."""

    def __init__(self, mail, hook):
        self.mail, self.hook, self._mails = mail, hook, []

    def to(self, name, about):
        """Wait for a mail whose subject holds `about`, and return its text."""

        def found():
            self._mails += self.mail.take()
            own = (mail for mail in self._mails if mail["To"] == f"{name}@example.org")
            return [mail.get_content() for mail in own if about in mail["Subject"].lower()]

        return until(found, f"A mail to {name} about {about}")[0]

    def results(self):
        return [each.json["data"] for each in self.hook.requests if each.json["type"] == "results"]


class Manager(Caller):
    def __init__(self, boss, post, club):
        """Be invited by mail, and join."""
        super().__init__(boss.port, boss.slug)
        boss.post("invitations/", {"role": "manager", "club": club, "email": f"{club}@example.org"})
        link = re.search(r"/invitations/[\w-]+/", post.to(club, "invit"))[0]
        self.token = self.post(f"/api/v1{link}", {"name": club.title()}).json()["token"]
        self.club = club

    def game(self, week):
        (game,) = self.results(f"games/?club={self.club}&week={week}")
        return game["id"]

    def route(self, week):
        return f"games/{self.game(week)}/orders/{self.club}/"

    def draft(self, week):
        return self.get(f"{self.route(week)}draft/")

    def sheet(self, week):
        return self.ok("GET", f"{self.route(week)}draft/?format=text").text

    def submit(self, week, orders, **headers):
        kind = "text/plain" if isinstance(orders, str) else "application/json"
        return self.send("PUT", self.route(week), orders, content_type=kind, **headers)

    def side(self, week):
        """Return the club's part in the dice of its game."""
        sides = self.get(f"games/{self.game(week)}/dice/")["sides"]
        return next(side for side in sides if side["club"] == self.club)


class Season:
    """The league's people, and what they do in each week."""

    def __init__(self, site, post):
        link = site.commish.json("account", "add", "--name", "Carla", "--founder")["link"]
        self.boss = boss = Caller(site.port, "cape")
        boss.token = boss.post(f"/api/v1/sign-in/{link.split('/')[-2]}/").json()["token"]
        plan = {"name": "Cape", "sport": "football", "seed": "four weeks"}
        plan["divisions"] = [{"clubs": [club.title() for club in CLUBS]}]
        plan["options"] = LEAGUE_ALONE | {"nmr_fine": NMR_FINE, "min_nsl_fine": 0}
        boss.post("/api/v1/leagues/", plan)
        boss.post("channels/", {"service": "webhook", "url": post.hook.url})
        boss.ok("PATCH", "timetable/", {"schedule": "Fridays 20:00 Africa/Johannesburg"})
        self.prompt, self.late, self.wrong, self.absent = (Manager(boss, post, c) for c in CLUBS)
        self.post, self.receipts, self.followed, self.cursor = post, {}, [], 0

    def first_week(self):
        """One sends twice, one comes too late, one is refused and gives up, one never comes."""
        first = self.prompt.submit(1, self.prompt.draft(1) | {"nonce": "first thoughts"})
        self.send_on_time(1, if_match=first.headers["ETag"])
        stale = self.prompt.submit(1, self.prompt.draft(1), if_match=first.headers["ETag"])
        assert stale.status == 412
        assert self.boss.send("GET", self.prompt.route(1)).status == 403
        refused = self.wrong.submit(1, self.wrong.draft(1) | {"style": "Hoof", "captain": "Nemo"})
        assert {error["field"] for error in refused.json()["errors"]} == {"style", "captain"}
        orders = self.late.draft(1)

        self.wait_for(self.set_deadline(seconds=3))

        refused = self.late.submit(1, orders)
        assert (refused.status, refused.json()["code"]) == (409, "orders_locked")
        self.see_played(1, missed={"late", "wrong", "absent"})

    def second_week(self):
        """A reminder brings one back. Another leaves standing orders, and a third types a sheet."""
        self.send_on_time(2)
        self.set_deadline(seconds=3600)
        assert self.late.route(2) in self.post.to("late", "week 2 are due")
        standing = self.late.draft(2) | {"markers": [], "nonce": "standing"}
        self.late.ok("PUT", "clubs/late/standing-orders/", standing)
        self.keep(self.wrong, 2, self.wrong.submit(2, self.wrong.sheet(2).upper()))

        self.set_deadline(seconds=3)

        self.see_played(2, missed={"absent"})
        assert (self.late.side(2)["standing"], self.late.side(2)["nonce"]) == (True, "standing")

    def third_week(self):
        """The commissioner pastes in a sheet that came by mail, and takes the absent one's club."""
        self.send_on_time(3)
        sheet = "".join(f"> {line}\n" for line in self.wrong.sheet(3).splitlines())
        pasted = self.boss.send("PUT", self.wrong.route(3), sheet, content_type="text/plain")
        self.keep(self.wrong, 3, pasted)
        assert self.wrong.ok("GET", self.wrong.route(3)).headers["Commish-Entered-By"] == "member 1"
        self.post.to("wrong", "entered")
        self.boss.ok("DELETE", "members/5/roles/manager/")
        assert self.absent.send("GET", "standings/").status == 404

        self.set_deadline(seconds=3)

        self.see_played(3, missed=set())

    def fourth_week(self):
        """All three send orders, and the week does not wait for Friday."""
        self.boss.ok("PATCH", "timetable/", {"play_early": True})
        self.send_on_time(4)
        for manager in (self.late, self.wrong):
            self.keep(manager, 4, manager.submit(4, manager.draft(4)))

        self.see_played(4, missed=set())

    def send_on_time(self, week, **headers):
        orders = self.prompt.draft(week) | {"nonce": f"week {week}"}
        self.keep(self.prompt, week, self.prompt.submit(week, orders, **headers))

    def keep(self, manager, week, reply):
        assert reply.status == 200, reply.text
        self.receipts[manager, week] = reply.json()["receipt"]

    def set_deadline(self, *, seconds):
        when = (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()
        moved = self.boss.ok("PUT", "timetable/deadline/", {"deadline": when, "reason": "Sooner."})
        return datetime.fromisoformat(moved.json()["deadline"])

    def wait_for(self, deadline):
        until(lambda: datetime.now(UTC) >= deadline)

    def see_played(self, week, *, missed):
        games = self.boss.results(f"games/?week={week}")
        until(lambda: self.boss.get("")["week"] == week + 1, f"Week {week}")
        news = self.prompt.get(f"events/?after={self.cursor}&limit=1000")
        self.followed, self.cursor = self.followed + news["results"], news["cursor"]
        assert {e["club"] for e in news["results"] if e["type"] == "orders_missed"} == missed
        for game in games:
            secret = self.boss.get(f"games/{game['id']}/dice/")["secret"]
            assert sha256(bytes.fromhex(secret)).hexdigest() == game["commitment"]
            assert self.prompt.get(f"games/{game['id']}/audit/")["ok"]
        until(lambda: len(self.post.results()) == week, "The webhook's report")
        assert "Prompt" in self.post.to("prompt", f"season 1, week {week}")


@pytest.fixture
def post():
    mail = MailServer()
    mail.controller.start()
    with serving() as hook:
        yield Post(mail, hook)
    mail.controller.stop()


@pytest.mark.parametrize("database", DATABASES)
def test_a_league_runs_itself_for_managers_on_time_late_wrong_and_absent(database, post, tmp_path):
    local = {"EMAIL_URL": f"smtp://127.0.0.1:{post.mail.port}", "COMMISH_PRIVATE_WEBHOOKS": "1"}
    with site_on(database, tmp_path, **local) as site:
        site.start_everything()
        season = Season(site, post)

        season.first_week()
        season.second_week()
        season.third_week()
        season.fourth_week()

        boss, prompt = season.boss, season.prompt
        for (manager, week), receipt in season.receipts.items():
            assert manager.side(week)["seq"] == receipt["seq"]
        assert prompt.side(1)["nonce"] == "week 1"
        fined = [fine["club"] for fine in boss.results("fines/") if fine["amount"] == NMR_FINE]
        assert sorted(fined) == ["absent", "absent", "late", "wrong"]
        assert [row["played"] for row in prompt.results("standings/")[0]["rows"]] == [4] * 4
        assert season.followed == prompt.results("events/")
        assert {job["by"] for job in boss.results("jobs/")} == {"calendar"}
        assert not boss.results("deliveries/?status=failed")
        assert boss.finish(boss.post("rebuild/", {"check": True}))["result"]["ok"]
        (tmp_path / "cape.jsonl").write_text(boss.post("export/").text, encoding="utf-8")
        assert not site.tracebacks()

    # An auditor checks the archive on a machine of his own.
    head = season.receipts[prompt, 1]["head"]
    assert Install(tmp_path / "auditor").json("verify", "../cape.jsonl", "--head", head)["ok"]
