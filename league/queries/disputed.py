"""Looking into what a club disputes: whom it concerns, and whether it replays."""

from functools import partial
from typing import NamedTuple

from games import log
from games.rulebooks import revisions
from league.access.viewer import Viewer
from league.projections.models import GameRow
from league.projections.snapshots import load_checkpoint, load_league_at
from league.queries.audits import audit_game
from league.queries.games import game_row
from league.queries.why.reader import Reader, Told
from rules.core.codec import Unreadable
from rules.core.events import ClubId, Input, reference
from rules.core.replay import Divergence
from rules.core.visibility import redact
from rules.season.decisions import LEAGUE_CODEC
from rules.season.disputes import Finding
from rules.season.inputs import StepSecretRevealed
from rules.season.replay import StepClerk


class Matter(NamedTuple):
    subject: str
    clubs: tuple[ClubId, ...]
    game: GameRow | None
    """The game that it is, is part of or came from."""
    seq: int | None = None
    """Set for an event of the league's own stream."""


def matter_of(viewer: Viewer, club: ClubId | None, typed: str) -> Matter:
    """Find a game or an event. The parties are public, so they come only from what `club` sees."""
    if "#" not in typed:
        row = game_row(viewer, typed)
        return Matter(row.game, tuple(row.clubs), row)
    reader = Reader(Viewer(league=viewer.league, club=club))
    told = reader.read(typed)
    if told.stream == viewer.league:
        return _league_matter(reader, told)
    row = game_row(viewer, told.stream)
    at_board = GameRow.objects.filter(league=viewer.league, board=row.game)
    row = at_board.filter(first__lte=told.seq, last__gte=told.seq).first() or row
    return Matter(told.ref, tuple(row.clubs), row)


def findings(viewer: Viewer, matter: Matter) -> tuple[Finding, ...]:
    """Replay the league's step and the game, as far as it has either. It takes no lock."""
    found = []
    if matter.seq and matter.seq > 1:
        found.append(_step_finding(viewer.league, matter.seq))
    if matter.game and matter.game.closed_by:
        found.append(_game_finding(viewer, matter.game))
    return tuple(found)


def _league_matter(reader: Reader, told: Told) -> Matter:
    seen = redact(told.event, reader.viewer.sight) or {}
    game = seen.get("game") or seen.get("cause", "").partition("#")[0]
    row = reader.names.game_row(game) if game else None
    named = tuple(seen[field] for field in ("club", "partner") if seen.get(field))
    return Matter(told.ref, named or tuple(row.clubs if row else ()), row, told.seq)


def _game_finding(viewer: Viewer, row: GameRow) -> Finding:
    verdict, tip = audit_game(viewer, row.game), log.tip(row.stream)
    return Finding(
        check="game",
        ok=verdict.ok,
        stream=row.stream,
        first=1,
        last=tip.events,
        head=tip.head.hex(),
        failed_at=None if verdict.ok else reference(verdict.stream, verdict.seq or 0),
        unchecked=tuple(each.code for each in verdict.unchecked),
    )


def _step_finding(slug: str, seq: int) -> Finding:
    first, last, failed_at = seq, seq, None
    try:
        first = next(number for number, line in log.read_back(slug, seq) if _starts_a_step(line))
        league = load_league_at(slug, first - 1)
        clerk = StepClerk(
            league,
            revisions(league.rulebook),
            partial(log.read, slug),
            first=first,
            checkpoints=partial(load_checkpoint, slug),
        )
        last = clerk.replay_past(seq)
    except Divergence as divergence:
        failed_at = reference(slug, divergence.seq)
    return Finding(
        check="step",
        ok=failed_at is None,
        stream=slug,
        first=first,
        last=last,
        head=log.tip_at(slug, last).head.hex(),
        failed_at=failed_at,
        unchecked=("earlier", "inputs"),
    )


def _starts_a_step(line: bytes) -> bool:
    try:
        event = LEAGUE_CODEC.decode(line)
    except Unreadable:
        return False
    return isinstance(event, Input) and not isinstance(event, StepSecretRevealed)
