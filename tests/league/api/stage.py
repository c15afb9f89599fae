"""A league in its second week, with one of everything that a route can name, and its secrets."""

import json
import re
from operator import itemgetter
from typing import NamedTuple

from django.utils import timezone

from games.archive import archive_lines
from games.models import VaultItem
from league.access.models import Account
from league.commands.archives import export_league
from league.commands.deleting import delete_league
from league.commands.signing_in import print_sign_in
from league.projections.models import PlayerRow
from league.tasks.runner import run_queued
from tests.league.access.cast import account_of, done, joined, mailed_link, person, secret_of
from tests.league.notices.post import on_fridays, send_draft
from tests.league.world import Api, found

COMMISSIONER, PLAYING_COMMISSIONER = "commissioner", "playing commissioner"
MANAGER, RIVAL, AUDITOR = "manager", "rival", "auditor"
NEIGHBOUR, OUTSIDER, ANONYMOUS = "member of another league", "outsider", "anonymous"

COMMISSIONERS = frozenset({COMMISSIONER, PLAYING_COMMISSIONER})
BOOKS = frozenset({COMMISSIONER, AUDITOR})
MEMBERS = COMMISSIONERS | {MANAGER, RIVAL, AUDITOR}
ACCOUNTS = MEMBERS | {NEIGHBOUR, OUTSIDER}
EVERYONE = ACCOUNTS | {ANONYMOUS}

SEED = "marked-seed"
LOST_BID, SEALED_BID, OFFER = 141_173, 152_297, 61_733
_AUDITOR = {"role": "auditor"}


class Secret(NamedTuple):
    marks: list[str]
    known_to: frozenset[str]

    def is_in(self, text):
        # A mark of digits must not be taken for a piece of a hash.
        found_in = (mark for mark in self.marks if mark in text)
        return any(
            re.search(rf"(?<![\da-f]){re.escape(mark)}(?![\da-f])", text) for mark in found_in
        )


class Stage:
    """The manager runs Rovers, his rival United, and the playing commissioner Athletic.

    It needs mail and private webhooks switched on. Nothing is sent unless a test sweeps.
    """

    def __init__(self, hook, *, public):
        self.hook, self.archive = hook, _archive_of_a_deleted_league()
        harbour = found(public=public, seed=SEED, cup=True)
        self.people = {
            COMMISSIONER: joined(harbour, person("Carla"), "commissioner"),
            MANAGER: joined(harbour, person("Mo"), "manager", "rovers"),
            RIVAL: joined(harbour, person("Rita"), "manager", "united"),
            AUDITOR: joined(harbour, person("Ada"), "auditor"),
            PLAYING_COMMISSIONER: joined(harbour, person("Pat"), "commissioner"),
            NEIGHBOUR: person("Ned"),
            OUTSIDER: person("Otto"),
            ANONYMOUS: Api("harbour"),
        }
        self.boss, self.manager = self.people[COMMISSIONER], self.people[MANAGER]
        joined(harbour, self.people[PLAYING_COMMISSIONER], "manager", "athletic")
        other = found("other", divisions=[()], public=False)
        for commissioner in (self.people[NEIGHBOUR], person("Nora")):
            joined(other, commissioner, "commissioner")
        Account.objects.filter(name="Carla").update(founder=True)
        on_fridays(harbour)
        self.ids = {"league": "harbour", "club": "rovers", "member": 2, "role": "manager"}
        self.ids |= {"sport": "football", "competition": "cup", "award": "manager_of_year_1"}
        self._add_channels()
        self._play_a_week()
        self._seal_orders()
        self._do_business()
        self._report_a_game()
        self._dispute_an_event()
        self._make_links()

    def secrets(self):
        vault = dict(VaultItem.objects.filter(league="harbour").values_list("name", "value"))
        salts = [text.split()[0] for name, text in vault.items() if name.endswith(" rovers")]
        unused = [text for name, text in vault.items() if name.startswith("secret ")]
        dice = self.boss.get(f"games/{self.ids['game']}/dice/")
        steps = [event["secret"] for event in self.boss.results("events/") if "secret" in event]
        curves = [player.hidden["curve"] for player in PlayerRow.objects.filter(league="harbour")]
        own = frozenset({MANAGER})
        return {
            "the seed": Secret([SEED], frozenset()),
            "unused dice secrets": Secret(unused, frozenset()),
            "sealed orders": Secret(["marked-sealed"], own),
            "standing orders": Secret(["marked-standing"], own),
            "the salts of sealed orders": Secret(salts, own),
            "a sealed bid": Secret([str(SEALED_BID), f"{SEALED_BID:,}"], own),
            "a ballot": Secret(['"pressman":"wanderers"', r"pressman\":\"wanderers"], own),
            "a losing bid": Secret([str(LOST_BID), f"{LOST_BID:,}"], BOOKS | own),
            "an offer": Secret([str(OFFER), f"{OFFER:,}"], BOOKS | {MANAGER, RIVAL}),
            "past orders": Secret(["marked-past"], BOOKS | own),
            "used dice secrets": Secret([dice["secret"], dice["key"], *steps], BOOKS),
            "hidden ratings": Secret([*curves, '"determination"'], BOOKS),
            "a comment": Secret(["marked-comment"], MEMBERS - {RIVAL}),
            "an address": Secret(["rita@example.org"], COMMISSIONERS | {RIVAL}),
        }

    def _add_channels(self):
        for role in sorted(MEMBERS):
            channel = {"service": "webhook", "url": self.hook, "personal": True}
            done(self.people[role], "POST", "channels/", channel)
        added = done(self.boss, "POST", "channels/", {"service": "webhook", "url": self.hook})
        self.ids["channel"] = added["channel"]["id"]

    def _play_a_week(self):
        self.ids["game"] = self.manager.open_game("rovers")
        send_draft(self.manager, "rovers", nonce="marked-past")
        self._bid(MANAGER, "rovers", LOST_BID)
        self._bid(RIVAL, "united", 2 * LOST_BID)
        done(self.boss, "POST", "advance/")
        run_queued()
        self.ids["job"] = done(self.boss, "POST", "rebuild/", {"check": True})["id"]

    def _seal_orders(self):
        self.ids["open_game"] = self.manager.open_game("rovers")
        self.draft = send_draft(self.manager, "rovers", nonce="") | {"markers": [], "nonce": "new"}
        # What a commissioner enters is sealed from him too.
        send_draft(self.boss, "rovers", nonce="marked-sealed")
        standing = self.draft | {"nonce": "marked-standing"}
        done(self.manager, "PUT", "clubs/rovers/standing-orders/", standing)

    def _bid(self, role, club, amount):
        lot = min(self.boss.get("market/")["lots"], key=itemgetter("reserve"))["lot"]
        orders = {"bids": [{"lot": lot, "amount": amount}]}
        done(self.people[role], "PUT", f"clubs/{club}/orders/", orders)

    def _do_business(self):
        self._bid(MANAGER, "rovers", SEALED_BID)
        done(self.manager, "PUT", "clubs/rovers/ballot/", {"votes": {"pressman": "wanderers"}})
        offer = {"partner": "united", "gives": {"cash": OFFER}}
        offer["takes"] = {"players": [str(self.boss.results("clubs/united/players/")[-1]["id"])]}
        self.offer = offer | {"gives": {"cash": 1}}
        self.ids["trade"] = done(self.manager, "POST", "clubs/rovers/trades/", offer)["id"]
        self.ids["player"] = self.boss.results("clubs/rovers/players/")[0]["id"]
        done(self.boss, "POST", "club-changes/", {"change": "joining", "club": "Newtown"})

    def _report_a_game(self):
        reports = f"games/{self.ids['open_game']}/reports/"
        self.ids["report"] = done(self.boss, "POST", reports, {"score": [2, 1]})["id"]

    def _dispute_an_event(self):
        dispute = {"subject": "harbour#2", "reason": "Wrong division."}
        number = self.ids["dispute"] = done(self.manager, "POST", "disputes/", dispute)["id"]
        done(self.manager, "POST", f"disputes/{number}/comments/", {"text": "marked-comment"})

    def _make_links(self):
        invited = done(self.boss, "POST", "invitations/", _AUDITOR)
        # Everyone can accept this one, for nobody audits that league yet.
        abroad = done(self.people[NEIGHBOUR], "POST", "/leagues/other/invitations/", _AUDITOR)
        done(self.manager, "PATCH", "/me/", {"email": "new@example.org"})
        sign_in = print_sign_in(account_of(self.people[OUTSIDER]), now=timezone.now())
        self.ids |= {
            "invitation": invited["id"],
            "invitation_link": secret_of(abroad["link"]),
            "email_link": secret_of(mailed_link("new@example.org")),
            "sign_in_link": secret_of(sign_in.link),
            "token": done(self.manager, "POST", "/me/tokens/", {"name": "spare"})["id"],
        }
        done(self.boss, "POST", "tokens/", {"role": "manager", "club": "rovers"})


def text_of(response):
    """Return all that a response says, headers and all."""
    return json.dumps(dict(response.items())) + response.getvalue().decode(errors="replace")


def _archive_of_a_deleted_league():
    gone = found("gone", divisions=[()], seed=None)
    archive = b"".join(archive_lines(export_league(gone)))
    delete_league(gone, "gone")
    return archive
