"""Bringing results and squads in from a commissioner's files."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from games.rulebooks import rulebook, rulebook_or_default
from league.access.viewer import Viewer
from league.commands.desk import Desk, desk_for, rehearsal
from league.commands.founding import enter_clubs, found_league
from league.commands.options import set_options
from league.hosting import is_hosted
from league.importers.divisions import divisions_of
from league.importers.league_file import Division, LeagueFile
from league.importers.results import ResultRow, ResultsFile
from league.importers.squads import read_squads
from league.importers.twins import likely_twins
from league.importers.upload import Upload
from league.projections.models import LeagueRow
from rules.core.errors import Fault, NotFound, Refused
from rules.core.events import ClubId, Input
from rules.season import inputs
from rules.season.facts import CommissionerAlerted
from rules.season.moving_in.aliasing import AliasesGiven
from rules.season.moving_in.intake import NOTHING_IMPORTED
from rules.season.names import name_key
from rules.season.state import League
from rules.season.week import open_games, open_next_season


class NewLeague(Struct, frozen=True, kw_only=True):
    """What to found the league with, if an import finds that it does not exist yet."""

    rulebook: str | None = None
    name: str | None = None
    seed: str | None = None
    plan: LeagueFile | None = None
    """Its sport, name and other settings, in place of the first two. Its divisions are not read."""

    def settings(self, slug: str) -> LeagueFile:
        return self.plan or LeagueFile(
            name=self.name or slug,
            slug=slug,
            sport=rulebook_or_default(self.rulebook).name,
            time_zone="UTC",
            public=False,
            divisions=(),
            options={},
        )


class Imported(Struct, frozen=True, kw_only=True):
    slug: str
    founded: bool
    clubs: int
    notes: list[str]
    dry_run: bool


class ResultsImported(Imported, frozen=True, kw_only=True):
    games: int


class PlayersImported(Imported, frozen=True, kw_only=True):
    players: int


def import_results(
    viewer: Viewer,
    file: ResultsFile,
    new: NewLeague,
    *,
    options: Mapping[str, object] = {},
    aliases: Mapping[str, str] = {},
    dry_run: bool = False,
) -> ResultsImported:
    """Enter every result, or refuse with every bad row. One that is there already is skipped."""
    by, faults, notes = viewer.as_commissioner(), list(file.faults), list(file.notes)
    _refuse_if(faults if not file.rows else [])
    with _importing(viewer, new, (), options, dry_run) as (desk, founded):
        league = desk.league
        spelled = (name for row in file.rows for name in (row.home, row.away))
        meant = _speller(aliases)
        names = _distinct(map(meant, spelled))
        if not league.clubs:
            enter_clubs(desk, by, [(name, 1) for name in sorted(names, key=name_key)])
            open_next_season(desk, drawn=False)
            notes += likely_twins([_respelled(row, meant) for row in file.rows])
        elif not league.season.drawn:
            _admit_announced(desk, by, names)
        _remember(desk, by, aliases)
        club_of = _club_finder(partial(_result_club, league), faults)
        reports = [
            inputs.Report(
                place=row.place,
                week=row.round,
                date=row.date.isoformat() if row.date else None,
                home=home,
                away=away,
                score=row.score,
                overtime=row.overtime,
                shootout=row.shootout,
            )
            for row in file.rows
            for home, away in [[club_of(row.place, name) for name in (row.home, row.away)]]
            if home and away
        ]
        _enter(desk, inputs.ResultsImported(by=by, results=tuple(reports)), faults)
        for game in desk.opened:
            desk.vault.forget(game)
        open_games(desk)
    if file.sport not in (None, league.rulebook):
        notes.append(
            f"Warning: the file is of {file.sport}, but the league plays {league.rulebook}."
        )
    if known := len(reports) - len(desk.opened):
        notes.append(f"Skipped as already in the league: {known:,} of the results.")
    return ResultsImported(
        slug=league.slug,
        founded=founded,
        clubs=len(league.member_clubs()),
        games=len(desk.opened),
        notes=notes,
        dry_run=dry_run,
    )


def import_players(
    viewer: Viewer,
    uploads: Sequence[Upload],
    new: NewLeague,
    *,
    encoding: str | None = None,
    options: Mapping[str, object] = {},
    aliases: Mapping[str, str] = {},
    dry_run: bool = False,
) -> PlayersImported:
    """Sign every player, or refuse with every bad row. Missing hidden ratings are rolled."""
    by = viewer.as_commissioner()
    existing = (
        LeagueRow.objects.filter(league=viewer.league).first() if is_hosted(viewer.league) else None
    )
    sport = (
        rulebook(existing.rulebook, existing.revision)
        if existing
        else rulebook(new.settings(viewer.league).sport)
    )
    file = read_squads(uploads, sport.squad_files, encoding=encoding)
    faults = list(file.faults)
    _refuse_if(faults if not file.rows else [])
    # Divisions of equal rank say nothing of a club that is placed already.
    placed = existing and existing.season and existing.options["equal_divisions"]
    known = existing.divisions if existing else None
    meant = _speller(aliases)
    rows = [replace(row, club=meant(row.club)) for row in file.rows]
    divisions = divisions_of(rows, known, [] if placed else faults)
    if divisions.conferences and not placed:
        options = {"conferences": divisions.conferences, **options}
    with _importing(viewer, new, divisions.names, options, dry_run) as (desk, founded):
        league = desk.league
        if not league.clubs:
            enter_clubs(desk, by, divisions.clubs.items())
        _remember(desk, by, aliases)
        before = set(league.players)
        club_of = _club_finder(partial(sport.squad_files.club_of, league), faults)
        recruits = [
            inputs.Recruit(
                place=row.place, club=club, name=league.known_as(row.name), values=row.values
            )
            for row in file.rows
            if (club := club_of(row.place, row.club)) is not None
        ]
        _enter(desk, inputs.PlayersImported(by=by, players=tuple(recruits)), faults)
        if not league.season.number:
            open_next_season(desk)
        alerts = [
            each.message for each in desk.table.events if isinstance(each, CommissionerAlerted)
        ]
    notes = [*file.notes, *sport.squad_files.remarks(league, recruits, before), *alerts]
    return PlayersImported(
        slug=league.slug,
        founded=founded,
        clubs=len(league.member_clubs()),
        players=len(recruits),
        notes=notes,
        dry_run=dry_run,
    )


@contextmanager
def _importing(
    viewer: Viewer,
    new: NewLeague,
    divisions: Sequence[str],
    options: Mapping[str, object],
    dry_run: bool,
) -> Iterator[tuple[Desk, bool]]:
    """Give the league's desk, and whether the league had to be founded first."""
    with rehearsal(dry_run):
        founded = not is_hosted(viewer.league)
        if founded:
            unfilled = tuple(Division(name, ()) for name in divisions)
            plan = replace(new.settings(viewer.league), divisions=unfilled)
            found_league(viewer, plan, seed=new.seed, options=options)
        elif new.seed is not None:
            raise Refused("bad_seed", f'"{viewer.league}" exists, so it cannot take a seed.')
        elif options:
            set_options(viewer, options)
        with desk_for(viewer) as desk:
            yield desk, founded


def _admit_announced(desk: Desk, by: str, names: Sequence[str]) -> None:
    """A season with no draw has room for a newcomer at once, so it joins with its first result."""
    league, named = desk.league, set(map(name_key, names))
    for slug, name in list(league.joining.items()):
        if name_key(name) in named:
            entrant = inputs.Entrant(club=slug, name=name, division=len(league.divisions))
            desk.enter(inputs.ClubsEntered(by=by, clubs=(entrant,)))


def _result_club(league: League, name: str) -> ClubId:
    try:
        return league.find_club(name)
    except NotFound as refusal:
        advice = "" if league.season.drawn else " A new club must first be announced as joining."
        raise NotFound(refusal.code, refusal.message + advice) from None


def _speller(aliases: Mapping[str, str]) -> Callable[[str], str]:
    meanings = {name_key(spelling): meant for spelling, meant in aliases.items()}
    return lambda name: meanings.get(name_key(name), name)


def _respelled(row: ResultRow, meant: Callable[[str], str]) -> ResultRow:
    return replace(row, home=meant(row.home), away=meant(row.away))


def _remember(desk: Desk, by: str, aliases: Mapping[str, str]) -> None:
    if aliases:
        desk.enter(AliasesGiven(by=by, meanings=dict(aliases)))


def _club_finder(
    find: Callable[[str], ClubId], faults: list[Fault]
) -> Callable[[str, str], ClubId | None]:
    """Look for each spelling once, however many rows have it."""

    @cache
    def search(name: str) -> ClubId | NotFound:
        try:
            return find(name)
        except NotFound as refusal:
            return refusal

    def club_at(place: str, name: str) -> ClubId | None:
        if isinstance(found := search(name), NotFound):
            faults.append(Fault(place, found.message))
            return None
        return found

    return club_at


def _enter(desk: Desk, event: Input, faults: list[Fault]) -> None:
    """Try the rows that could be read, so that one refusal lists the faults of both kinds."""
    try:
        desk.enter(event)
    except Refused as refusal:
        if not refusal.faults:
            raise
        faults += refusal.faults
    _refuse_if(faults)


def _refuse_if(faults: list[Fault]) -> None:
    if faults:
        raise Refused("bad_rows", NOTHING_IMPORTED, faults)


def _distinct(names: Iterable[str]) -> list[str]:
    """Return each name once, as it was first spelled."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(name_key(name), name)
    return list(first.values())
