"""What a receipt shows, when it is held against an archive."""

import json

import pytest
from django.utils import timezone

from games import log
from games.models import Block, HostKey
from games.notary import host_fingerprint
from league.commands.advancing import advance
from league.commands.desk import rehearsal
from league.commands.rollbacks import record_rollback
from tests.games.checker import check_receipt
from tests.games.damage import drop_triggers
from tests.games.forgery import Archive
from tests.league.world import Api, found


@pytest.fixture
def auditor(commish, tmp_path):
    return Auditor(commish, tmp_path)


class Auditor:
    def __init__(self, commish, folder):
        self.commish, self.file, self.saved = commish, folder / "league", folder / "receipts"

    def export(self):
        self.commish("export", "harbour", self.file)
        return Archive(self.file.read_bytes())

    def findings(self, *receipts, keys=(), status=1):
        self.saved.write_text(json.dumps(receipts, indent=2))
        pins = [each for key in keys for each in ("--key", key)]
        self.verdict = self.commish.json(
            "verify", self.file, "--receipt", self.saved, *pins, status=status
        )
        return [each["finding"] for each in self.verdict["receipts"]]


def send_orders(harbour):
    rovers = Api.with_role(harbour, "manager", "rovers")
    orders = f"games/{rovers.open_game('rovers')}/orders/rovers/"
    return rovers.send("PUT", orders, rovers.get(f"{orders}draft/")).json()


def latest():
    return Api("harbour").get("heads/latest/")


def store(archive):
    """Edit the stored log as an operator could, and make every hash agree again."""
    archive.rehash()
    drop_triggers()
    Block.objects.all().delete()
    appender = log.Appender("harbour")
    for stream in reversed(archive.lines):
        appender.add_lines(log.Tip.empty(stream), archive.lines[stream])
    appender.save()


def test_an_operator_who_edits_the_database_and_every_hash_is_caught_by_one_old_receipt(
    harbour, auditor, commish
):
    def report(score):
        return commish.json("report", "send", "harbour", "harbour.1.1", score, "--confirm")

    with rehearsal(dry_run=True):
        report("0-3")
        wanted = auditor.export()
    before, reply = latest(), report("2-0")
    store(wanted)
    assert commish.json("rebuild", "harbour")["ok"]
    advance(harbour, weeks=1)
    auditor.export()

    assert commish.json("games", "harbour")[0]["score"] == [0, 3]
    assert commish.json("verify", auditor.file, "--key", host_fingerprint())["ok"]
    assert auditor.findings(before, reply) == ["in_history", "contradicted"]
    assert "proves that its holder rewrote history" in auditor.verdict["problem"]
    assert auditor.verdict["seq"] == reply["receipt"]["seq"]


def test_a_receipt_that_a_restore_lost_fails_and_is_pointed_to_that_restore(harbour, auditor):
    kept = latest()
    with rehearsal(dry_run=True):
        lost = send_orders(harbour)
    restore = log.tip("harbour").events + 1
    record_rollback("harbour", to=timezone.now())
    auditor.export()

    assert auditor.findings(kept, lost) == ["in_history", "later"]
    told = [f"restore at event {restore:,}" in it["text"] for it in auditor.verdict["receipts"]]
    assert told == [False, True]
    assert "lost" in [each["code"] for each in auditor.verdict["unchecked"]]


def test_a_host_who_changes_his_key_as_well_is_still_contradicted(harbour, auditor):
    reply, key = send_orders(harbour), host_fingerprint()
    archive = auditor.export()
    archive.alter("harbour", reply["receipt"]["seq"], at="2001-01-01T00:00:00+00:00")
    store(archive)
    HostKey.objects.all().delete()
    auditor.export()

    assert auditor.findings(reply, keys=[key]) == ["contradicted"]
    assert "did not sign these events" in auditor.verdict["problem"]


def test_receipts_are_told_apart(harbour, auditor):
    reply = send_orders(harbour)
    advance(harbour, weeks=1)
    auditor.export()
    weekly, receipt = Api("harbour").get("heads/"), reply["receipt"]
    later = send_orders(harbour)
    found("other", divisions=[("A", "B")])

    assert auditor.findings(reply, receipt, weekly, status=0) == ["in_history"] * 3
    assert auditor.findings(later, Api("other").get("heads/latest/")) == ["later", "elsewhere"]
    tampered = [
        {"seq": 1},
        {"head": "0" * 64},
        {"stream": "other"},
        {"key": "x"},
        {"signature": ""},
    ]
    assert auditor.findings(*(receipt | each for each in tampered)) == ["bad_signature"] * 5
    assert auditor.findings(receipt, keys=["0" * 32]) == ["other_key"]
    assert auditor.findings(receipt, keys=[receipt["key"].upper()], status=0) == ["in_history"]


def test_an_archive_that_was_altered_no_longer_fits_its_signature(harbour, auditor, commish):
    archive = auditor.export()
    archive.alter("harbour", 1, name="Another League")
    archive.rehash()
    auditor.file.write_bytes(bytes(archive))

    assert "not those that were signed" in commish.json("verify", auditor.file, status=1)["problem"]


def test_old_receipts_hold_after_a_restore_under_another_key(auditor, commish):
    with rehearsal(dry_run=True):
        reply, old = send_orders(found()), host_fingerprint()
        auditor.export()
    HostKey.objects.all().delete()
    commish("restore", auditor.file)
    auditor.export()

    assert auditor.findings(reply, keys=[old, host_fingerprint()], status=0) == ["in_history"]
    assert auditor.findings(reply, keys=[old]) == ["in_history"]
    assert f"signed by key {host_fingerprint()}" in auditor.verdict["problem"]


def test_a_member_is_given_the_fingerprint_that_his_receipts_bear(harbour, commish):
    given = commish.json("token", "harbour", "--role", "manager", "--club", "united")
    link = commish.json("invite", "harbour", "--role", "auditor")["link"]
    page = Api("harbour").send("POST", f"/invitations/{link.split('/')[-2]}/", {"name": "Al"})
    club_orders = Api("harbour", given["token"]).send("PUT", "clubs/united/orders/", {})

    assert page.json()["fingerprint"] == given["fingerprint"]
    for reply in (send_orders(harbour), club_orders.json()):
        check_receipt(reply["receipt"], given["fingerprint"])


@pytest.mark.parametrize(
    ("text", "code"),
    [("", "no_receipt"), ('{"head": "00"}', "no_receipt"), ('{"signature": 1}', "bad_receipt")],
)
def test_a_file_without_a_receipt_is_refused(commish, tmp_path, text, code):
    (tmp_path / "file").write_text(text)

    assert commish.json("verify", "x", "--receipt", tmp_path / "file", status=2)["code"] == code


def test_a_key_that_is_no_fingerprint_is_refused(commish):
    assert commish.json("verify", "x", "--key", "abc", status=2)["code"] == "bad_fingerprint"
