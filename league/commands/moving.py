"""Moving a running league: out as a workbook, and in from one."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from games.rulebooks import rulebook
from league.access.viewer import Viewer
from league.commands.desk import Desk, desk_for, rehearsal
from league.commands.founding import found_league, new_slug
from league.commands.importing import Imported
from league.workbook import preview
from league.workbook.awards import read_awards
from league.workbook.contents import contents, template
from league.workbook.founding import Founding, check_short_ids, read_founding
from league.workbook.reading import ReadBook
from league.workbook.twins import likely_twins
from league.workbook.writing import write_workbook
from rules.core.errors import Conflict, Fault, Refused
from rules.core.events import Json
from rules.season.changes import events as changes
from rules.season.inputs import ArchiveExported
from rules.season.moving_in import sheets
from rules.season.moving_in.events import LeagueMovedIn, SheetRow
from rules.season.moving_in.intake import NOTHING_IMPORTED
from rules.season.moving_in.layouts import sheets_of
from rules.season.state import League
from rules.season.week import open_games

_ROW = re.compile(r"(.*?), (?:row|line) (\d+)")


class Written(Struct, frozen=True, kw_only=True):
    content: bytes
    warnings: list[str]
    """What the league has now that a workbook cannot hold."""


class Move(Struct, frozen=True, kw_only=True):
    """How to found the league."""

    name: str | None = None
    seed: str | None = None
    options: Mapping[str, object] = {}
    rehearse: bool = False
    dry_run: bool = False


class MovedIn(Imported, frozen=True, kw_only=True):
    sport: str
    rehearsal: bool
    season: int
    week: int
    players: int
    results: int
    rows: dict[str, int]
    """How many were read from each sheet that has any."""
    filled: list[preview.Filled]
    """Every value that was defaulted or rolled. It holds hidden ratings."""


def export_workbook(viewer: Viewer) -> Written:
    """Return the league as it stands. It holds hidden ratings, so everyone can see it was taken."""
    viewer.check_books()
    with desk_for(viewer) as desk:
        league = desk.league
        _check_between_weeks(league)
        book = contents(league, desk.sport)
        desk.enter(ArchiveExported(by=str(viewer.by)))
    when = f": season {league.season.number}, week {league.season.week}"
    title = league.name + when * bool(league.season.number)
    return Written(content=write_workbook(title, desk.sport, book), warnings=_left_behind(league))


def has_workbook(sport: str) -> bool:
    try:
        return bool(rulebook(sport).workbook)
    except Refused:
        return False


def blank_workbook(sport: str) -> bytes:
    rules = rulebook(sport)
    return write_workbook(f"Your {rules.name} league", rules, template(rules))


def move_in(viewer: Viewer, book: ReadBook, move: Move) -> MovedIn:
    """Found a league where its workbook has it, or refuse with every fault."""
    founding = read_founding(book, viewer.league, name=move.name, options=move.options)
    _give_slugs(book)
    with rehearsal(move.dry_run):
        found_league(viewer, founding.plan, seed=move.seed, charts=founding.charts)
        with desk_for(viewer) as desk:
            by = viewer.as_commissioner()
            awards = read_awards(book, desk.league, {}, next_season=False)
            waiting = {
                changes.OptionsChanged: founding.next_options,
                changes.ChartsChanged: founding.next_charts,
                changes.AwardsChanged: read_awards(book, desk.league, awards, next_season=True),
            }
            _enter(desk, book, _opening(by, book, founding, move, awards))
            for kind, values in waiting.items():
                if values:
                    desk.enter(kind(by=by, changes=values, at_once=False))
            open_games(desk)
    league, events = desk.league, desk.table.events
    filled = preview.filled_in(book, founding, events, set_here=move.options)
    return MovedIn(
        slug=league.slug,
        founded=True,
        dry_run=move.dry_run,
        sport=league.rulebook,
        rehearsal=league.rehearsal,
        season=league.season.number,
        week=league.season.week,
        clubs=len(league.member_clubs()),
        players=len(league.players),
        results=sum(bool(fixture.score) for fixture in league.season.fixtures.values()),
        rows={name: len(rows) for name, rows in book.sheets.items() if rows},
        filled=filled,
        notes=[*book.notes, *likely_twins(book), *preview.remarks(book, league, events, filled)],
    )


def _check_between_weeks(league: League) -> None:
    season = league.season
    half_played = any(each.was_played for each in season.this_week()) or season.rare_events
    if season.number and (season.locked or season.ended or half_played):
        what = "The season is closing" if season.played_out else f"Week {season.week} is in play"
        raise Conflict(
            "week_in_play", f"{what}. Advance to the next week, then write the workbook."
        )


def _left_behind(league: League) -> list[str]:
    business, clubs = league.business, league.clubs.values()
    waiting = {
        "sealed orders": any(each.seals for each in league.season.this_week()) or business.seals,
        "standing orders and lists": business.instructions or any(c.standing_seal for c in clubs),
        "votes": business.ballot_seals or business.choices,
        "open offers of trades": business.trades,
        "open questions": league.questions,
    }
    return [f"The league's {what} are not in the workbook." for what in waiting if waiting[what]]


def _give_slugs(book: ReadBook) -> None:
    check_short_ids(book)
    clubs = [row.cells for row in book.sheets[sheets.CLUBS]]
    taken = {str(cells["short_id"]) for cells in clubs if "short_id" in cells}
    for cells in clubs:
        if "short_id" not in cells:
            cells["short_id"] = new_slug(str(cells.get("club", "")), taken)


def _opening(
    by: str, book: ReadBook, founding: Founding, move: Move, awards: Json
) -> LeagueMovedIn:
    settings, counters = founding.settings, book.sport.workbook.settings
    rows: dict[str, Sequence[SheetRow]] = {n: book.sheets[n] for n in sheets_of(book.sport)}
    return LeagueMovedIn(
        by=by,
        source=book.source,
        rehearsal=move.rehearse,
        season=founding.season,
        week=int(settings["week"]) if "week" in settings else None,
        counters={each.key: int(settings[each.key]) for each in counters if each.key in settings},
        former_divisions=founding.former_divisions,
        house_awards=awards,
        sheets={name: tuple(each) for name, each in rows.items() if each},
    )


def _enter(desk: Desk, book: ReadBook, opening: LeagueMovedIn) -> None:
    """Try the rows that could be read, so that one refusal lists the faults of both kinds."""
    faults = list(book.faults)
    try:
        desk.enter(opening)
    except Refused as refusal:
        if refusal.code != "bad_rows":
            raise
        faults += refusal.faults
    if faults:
        raise Refused("bad_rows", NOTHING_IMPORTED, _in_order(book, faults))


def _in_order(book: ReadBook, faults: Sequence[Fault]) -> list[Fault]:
    """Sort faults by sheet and row, after any that belong to no row."""
    places = (row.place for rows in book.sheets.values() for row in rows)
    order = {place: number for number, place in enumerate(places)}

    def position(fault: Fault) -> int:
        row = _ROW.match(fault.place)
        return order.get(row[0], -1) if row else -1

    return sorted(dict.fromkeys(faults), key=position)
