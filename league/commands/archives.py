"""Taking a league's history out, bringing one in, and rebuilding from it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction
from msgspec import Struct

from games import frozen, log
from games.archive import read_archive
from games.files import opened
from games.notary import signed_history
from games.streams import Stream
from games.verify import Progress, Verdict, verify
from league import hosting
from league.access.viewer import Viewer
from league.commands.desk import desk_for, desk_of, rehearsal
from league.commands.playing import play_on
from league.deadlines import beacon
from league.deadlines.moments import zone_of
from league.deadlines.questions import pending
from league.deadlines.turns import deadline_of
from league.projections.refill import fingerprints, refill
from league.projections.snapshots import load_league
from rules.core.dice import commitment
from rules.core.errors import Refused
from rules.season import inputs
from rules.season.state import League
from rules.season.week import open_games

_UNSTORABLE = (DataError, IntegrityError, OverflowError, ValidationError)
"""What a forged input can raise although the rules take it, such as a date that is no date."""


class Unsound(Exception):
    """A history did not pass its checks."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict


class Rebuilt(Struct, frozen=True, kw_only=True):
    ok: bool
    games: int
    events: int
    differences: list[str]
    """The read models that were not what the log gives."""


def export_league(viewer: Viewer) -> Iterator[Stream]:
    """Return the league's whole history. Everyone can see that it was taken."""
    viewer.check_books()
    with desk_for(viewer) as desk:
        desk.enter(inputs.ArchiveExported(by=str(viewer.by)))
        # An archive has no vault, so a frozen game must use its promised dice while it can.
        play_on(desk, frozen.unstarted([fixture.game for fixture in desk.league.season.frozen()]))
    return signed_history(viewer.league, desk.tip)


def restore_league(
    path: Path,
    *,
    by: str,
    name: str | None = None,
    progress: Progress | None = None,
    then: Callable[[str], None] | None = None,
) -> str:
    """Verify a league's archive, load it and return its slug. Raises `Unsound` or `Refused`.

    `then` is given the slug in the transaction that loads the league.
    """
    with TemporaryDirectory() as folder:
        # It is read twice, and what is loaded must be what was verified.
        copy, name = Path(folder) / "archive", name or path.name
        with opened(path) as source, copy.open("wb") as target:
            copyfileobj(source, target)
        with read_archive(copy, name=name) as streams:
            if hosting.is_hosted(slug := next(streams).id):
                raise hosting.slug_taken(slug)
        with read_archive(copy) as streams:
            verdict = verify(streams, progress=progress)
        if not verdict.ok:
            raise Unsound(verdict)
        if not verdict.is_league:
            raise Refused("not_a_league", f"{name} holds one game. Only a league can be restored.")
        try:
            with read_archive(copy) as streams, transaction.atomic():
                _load(slug, streams, by)
                if then:
                    then(slug)
        except _UNSTORABLE as error:
            problem = f"{name} holds a value that no league of Commish's could have: {error}"
            raise Refused("bad_archive", problem) from error
    return slug


def rebuild(viewer: Viewer, *, check: bool, progress: Progress | None = None) -> Rebuilt:
    """Replay everything through the rules, then make the read models again. Raises `Unsound`.

    With `check`, the new rows are compared with the old and thrown away.
    """
    viewer.as_commissioner()
    slug = viewer.league
    verdict = verify(log.history(slug), progress=progress)
    if not verdict.ok:
        raise Unsound(verdict)
    with rehearsal(check):
        hosting.lock(slug)
        before = fingerprints(slug)
        refill(slug)
        after = fingerprints(slug)
    differences = sorted(name for name in {*before, *after} if before[name] != after[name])
    return Rebuilt(
        ok=not (check and differences),
        games=verdict.games,
        events=verdict.events,
        differences=differences,
    )


def _load(slug: str, streams: Iterator[Stream], by: str) -> None:
    hosting.host(slug)
    appender = log.Appender(slug)
    for stream in streams:
        appender.add_lines(log.Tip.empty(stream.id), stream.lines)
    appender.save()
    _check_timetable(load_league(slug).league)
    refill(slug)
    with desk_of(slug) as desk:
        games = [fixture.game for fixture in desk.league.season.frozen()]
        if frozen.unstarted(games):
            raise Refused("unfinished_games", "The archive stops before a frozen game has begun.")
        frozen.replace_dice(slug, frozen.waits(games).values(), desk.vault, by=by)
        secret = desk.vault.secret(desk.league.next_step)
        desk.enter(inputs.LeagueRestored(by=by, step_commitment=commitment(secret)))
        open_games(desk)


def _check_timetable(league: League) -> None:
    """The rules keep these as text, so only here would a forged one show."""
    timetable = league.timetable
    try:
        zone_of(timetable.schedule, league.time_zone)
        deadlines = [deadline_of(league), *(each.deadline for each in pending(league))]
        if any(deadline and deadline.tzinfo is None for deadline in deadlines):
            raise ValueError("A deadline has no offset from UTC.")
        if timetable.beacon_round:
            beacon.time_of(timetable.beacon_round)
    except (Refused, ValueError, LookupError, OverflowError, OSError, TypeError) as error:
        problem = "The archive's time zone, schedule, deadline or beacon round cannot be read."
        raise Refused("bad_archive", problem) from error
