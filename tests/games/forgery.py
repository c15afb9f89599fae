"""Reads, alters and writes archives as an outsider would, with no code of the product's."""

import json
from functools import cache
from hashlib import sha256

from rules.season import inputs
from rules.season.rulings.acts import PointsDeducted
from tests.rules.season.paper_league import SLUG, PaperLeague, lines_of

TITLE = b'{"format":"commish-log","version":1}'
GAME = f"{SLUG}.1.1"


def head_of(stream, lines):
    head = sha256(stream.encode()).digest()
    for line in lines:
        head = sha256(head + line).digest()
    return head.hex()


def line_of(event):
    return json.dumps(event, separators=(",", ":"), ensure_ascii=False).encode()


class Archive:
    """`headings` and `lines` are by stream. Event number n is `lines[stream][n - 1]`."""

    def __init__(self, content):
        self.headings, self.lines = {}, {}
        for line in content.splitlines()[1:]:
            if line.startswith(b'{"stream"'):
                stream = json.loads(line)["stream"]
                self.headings[stream], self.lines[stream] = json.loads(line), []
            else:
                self.lines[stream].append(line)

    def __bytes__(self):
        lines = [TITLE]
        for stream, heading in self.headings.items():
            lines += [line_of(heading), *self.lines[stream]]
        return b"\n".join([*lines, b""])

    def events(self, stream, kind=None):
        events = map(json.loads, self.lines[stream])
        return [event for event in events if kind in (None, event["type"])]

    def alter(self, stream, seq, **values):
        self.lines[stream][seq - 1] = line_of(json.loads(self.lines[stream][seq - 1]) | values)

    def renumber(self, stream):
        self.lines[stream] = [
            b'{"seq":%d,%b' % (seq, line.partition(b",")[2])
            for seq, line in enumerate(self.lines[stream], start=1)
        ]

    def rehash(self):
        """Make every count and hash agree again, those that a league has of its games too."""
        root, *games = self.lines
        for game in games:
            before = self.headings[game]["head"].encode()
            self._rehash(game)
            after = self.headings[game]["head"].encode()
            self.lines[root] = [line.replace(before, after) for line in self.lines[root]]
        self._rehash(root)

    def alone(self, game):
        """Return the archive of one game."""
        return Archive(b"\n".join([TITLE, line_of(self.headings[game]), *self.lines[game]]))

    def _rehash(self, stream):
        lines = self.lines[stream]
        self.headings[stream] |= {"events": len(lines), "head": head_of(stream, lines)}


def archive_of(paper):
    lines = [TITLE]
    for stream, events in {SLUG: paper.events, **paper.games}.items():
        own = lines_of(events)
        lines += [line_of({"stream": stream, "events": len(own), "head": head_of(stream, own)})]
        lines += own
    return Archive(b"\n".join(lines))


def honest():
    """Return the archive of a week with orders, a deduction, a rolled game and a reported one."""
    return Archive(_honest())


@cache
def _honest():
    paper = PaperLeague()
    rolled, reported = paper.league.season.this_week()
    paper.send_orders(rolled.home, paper.draft(rolled.home))
    report = inputs.Report(home=reported.home, away=reported.away, score=(2, 0), date="2025-08-16")
    paper.enter(inputs.ResultsImported(by="test", results=(report,)))
    paper.enter(PointsDeducted(by="test", club="club-1", points=1, reason="Late"))
    paper.play_week()
    return bytes(archive_of(paper))
