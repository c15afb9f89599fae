"""What must hold of a league that has been through faults."""

import json
from collections import defaultdict
from hashlib import sha256

from tests.faults.waiting import Broken, until

_TABLES = ("games", "standings", "stats")
_OF_THE_CLOCK = ("deadline",)


class Record:
    """All that a league has come to, read through the API."""

    def __init__(self, league):
        league.finish()
        self.league, boss = league, league.boss
        self.streams = _streams_in(boss.post("export/").text)
        summary = boss.get("")
        self.results = {"place": (summary["season"], summary["week"]), "clubs": boss.get("clubs/")}
        for season in range(1, summary["season"] + 1):
            for table in _TABLES:
                self.results[f"{table} of season {season}"] = boss.get(f"{table}/?season={season}")
        for stream, lines in self.streams.items():
            if stream != league.slug:
                self.results[f"log of {stream}"] = [_timeless(line) for line in lines]

    @property
    def games(self):
        return len(self.streams) - 1


def check_receipts(record):
    """Each receipt names a head that the history really had. The hashes are worked out here."""
    heads = {}
    for stream, lines in record.streams.items():
        head = sha256(stream.encode()).digest()
        for seq, line in enumerate(lines, start=1):
            head = sha256(head + line.encode()).digest()
            heads[stream, seq] = head.hex()
    for receipt in record.league.receipts:
        if heads.get((receipt["stream"], receipt["seq"])) != receipt["head"]:
            raise Broken(f"The acknowledged write {receipt['stream']}#{receipt['seq']} is lost.")


def check_same(record, undisturbed):
    ours, theirs = record.results, undisturbed.results
    if different := [name for name in ours | theirs if ours.get(name) != theirs.get(name)]:
        raise Broken(f"{record.league.slug} differs from an undisturbed run in: {different[:5]}")


def check_rebuild(league):
    path = league.boss.post("rebuild/", {"check": True}).headers["Location"]
    until(lambda: league.boss.get(path)["finished_at"], f"The end of {league.slug}'s rebuild")
    job = league.boss.get(path)
    if not (job["result"] and job["result"]["ok"]):
        raise Broken(f"{league.slug} fails `rebuild --check`: {job}")


def check_jobs(league):
    """Every job that was accepted is there, and every job ends well. Return how many were lost."""

    def are_over():
        return all(job["finished_at"] for job in league.boss.results("jobs/"))

    until(are_over, f"The end of {league.slug}'s jobs")
    jobs = league.boss.results("jobs/")
    if lost := league.jobs - {job["id"] for job in jobs}:
        raise Broken(f"The accepted jobs {sorted(lost)} of {league.slug} are lost.")
    if failed := [job for job in jobs if job["status"] != "done"]:
        raise Broken(f"Jobs of {league.slug} failed: {failed}")
    return sum(job["attempts"] - 1 for job in jobs)


def check_log(said):
    if "Traceback" in said:
        start = said.index("Traceback")
        raise Broken(f"A process logged a traceback:\n{said[max(0, start - 300) : start + 9000]}")


def _streams_in(archive):
    streams = defaultdict(list)
    for line in archive.split("\n")[1:-1]:
        if line.startswith('{"stream":'):
            lines = streams[json.loads(line)["stream"]]
        else:
            lines.append(line)
    return streams


def _timeless(line):
    return {key: value for key, value in json.loads(line).items() if key not in _OF_THE_CLOCK}
