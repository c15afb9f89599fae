"""History without games: past tables, honours, and players' figures."""

from collections import defaultdict

from rules.competition.standings import Row, TableRules
from rules.core.options import group_of, option_name
from rules.season.fold import BORROWED
from rules.season.moving_in import sheets
from rules.season.moving_in.directory import Directory
from rules.season.moving_in.events import (
    RULE,
    HonourReported,
    ReportedLine,
    StatisticsReported,
    TableReported,
)
from rules.season.moving_in.intake import Intake, Line
from rules.season.moving_in.programme import Programme
from rules.season.names import name_key
from rules.season.options import SeasonOptions
from rules.season.state import POOL


def enter_past_tables(intake: Intake, directory: Directory) -> None:
    seasons = defaultdict[int, dict[Line, Row]](dict)
    for line in intake.once_each(_past(intake, sheets.PAST_TABLES), "club", "season"):
        seasons[line.number("season")][line] = _table_row(intake, line)
    for season, rows in sorted(seasons.items()):
        _enter_season(intake, directory, season, rows)


def _past(intake: Intake, sheet: str) -> list[Line]:
    now = intake.league.season.number
    for line in intake.rows(sheet):
        if line.number("season") >= now:
            advice = 'Correct it, or "Season" on the sheet "League".'
            intake.fault(line, "season", f"It is not past: the league is in season {now}. {advice}")
    return intake.rows(sheet)


def _table_row(intake: Intake, line: Line) -> Row:
    rules = group_of(TableRules, intake.league.options)
    won, drawn, lost, late = map(line.number, ("won", "drawn", "lost", "lost_in_overtime"))
    played, adjustment = line.given("played"), line.number("points_adjustment")
    if late > lost:
        intake.fault(
            line, "lost_in_overtime", 'They are counted under "Lost" too, which has fewer.'
        )
    if played is not None and "won" in line.cells and played != won + drawn + lost:
        intake.fault(line, "played", f"Won, drawn and lost add up to {won + drawn + lost}.")
    for_late = rules.points_for_overtime_loss
    earned = won * rules.points_for_win + drawn * rules.points_for_draw + adjustment
    earned += lost * rules.points_for_loss
    earned += 0 if for_late is None else late * (for_late - rules.points_for_loss)
    return Row(
        club=line.text("club"),
        played=won + drawn + lost if played is None else played,
        won=won,
        drawn=drawn,
        lost=lost,
        lost_in_overtime=late,
        goals_for=line.number("goals_for"),
        goals_against=line.number("goals_against"),
        points=int(line.cells.get("points", earned)),
        adjustment=adjustment,
    )


def _enter_season(intake: Intake, directory: Directory, season: int, rows: dict[Line, Row]) -> None:
    def ranked(lines: list[Line], key: str) -> list[Line]:
        """Places count only if every row has one."""
        if all(key in line.cells for line in lines):
            return sorted(lines, key=lambda line: line.number(key))
        figures = {n: (row.points, row.goal_difference, row.goals_for) for n, row in rows.items()}
        return sorted(lines, key=figures.__getitem__, reverse=True)

    equal = group_of(SeasonOptions, intake.league.options).equal_divisions
    overall = ranked(list(rows), "overall_place") if equal else []
    former = dict(enumerate(intake.event.former_divisions, start=len(intake.league.divisions) + 1))
    for division in (*intake.league.division_numbers, *former):
        lines = [line for line in rows if (line.number("division") or 1) == division]
        intake.once_each((line for line in lines if "place" in line.cells), "place")
        if not (lines := ranked(lines, "place")):
            continue
        intake.office.note(
            TableReported(
                season=season,
                division=division,
                rows=tuple(rows[line] for line in lines),
                overall=tuple(overall.index(line) + 1 for line in lines if equal),
                former_division=former.get(division, ""),
                because=(intake.take(lines[0]),),
                rule=RULE,
            )
        )
        for place, line in enumerate(lines, start=1):
            row = rows[line]
            figures = ("played", "won", "drawn", "lost", "goals_for", "goals_against", "points")
            values = {"place": place} | {figure: getattr(row, figure) for figure in figures}
            intake.fill(line, f"{directory.clubs[row.club]}, season {season}", values)


def enter_honours(intake: Intake, directory: Directory) -> None:
    awards = {name_key(award.name): award.key for award in intake.sport.awards(intake.league)}
    lines = intake.once_each(_past(intake, sheets.HONOURS), "honour", "season", "club", "player")
    for line in sorted(lines, key=lambda line: line.number("season")):
        name, club, player = line.text("honour"), line.text("club"), line.given("player")
        key = awards.get(name_key(name))
        is_award = line.text("kind") == "award" if "kind" in line.cells else bool(player or key)
        honour = HonourReported(
            season=line.number("season"),
            kind="award" if is_award else "title",
            honour=line.text("short_id") or key or option_name(name),
            name=name,
            club=club,
            player=player,
            winner=directory.players[player] if player else directory.clubs[club],
            citation=line.text("citation"),
            prize=line.number("prize"),
            cause=intake.cause(line),
            rule=RULE,
        )
        intake.office.note(honour)
        intake.fill(line, f"{name}, season {honour.season}", {"kind": honour.kind})


def enter_statistics(intake: Intake, directory: Directory, programme: Programme) -> None:
    now = intake.league.season.number
    for line in intake.rows(sheets.STATISTICS):
        line.cells["season"] = now
    lines = intake.rows(sheets.STATISTICS) + _past(intake, sheets.CAREERS)
    for line in lines:
        current = line.number("season") == now
        line.cells["competition"] = programme.competition(line, ever=not current) or ""
        club = line.cells.setdefault("club", directory.club_of.get(line.number("player"), POOL))
        if not club and "season" in line.cells:
            intake.fault(line, "club", "Name the club that he played for.")
    seasons = defaultdict[int, list[Line]](list)
    sound = (line for line in lines if line.sound)
    for line in intake.once_each(sound, "player", "club", "season", "competition"):
        seasons[line.number("season")].append(line)
    for season, rows in sorted(seasons.items()):
        reported = tuple(_reported(intake, directory, line) for line in rows)
        because = (intake.take(rows[0]),)
        intake.office.note(
            StatisticsReported(season=season, lines=reported, because=because, rule=RULE)
        )


def _reported(intake: Intake, directory: Directory, line: Line) -> ReportedLine:
    player = line.number("player")
    private = [column.key for column in intake.columns.private_stats]
    stats = sheets.counted_stats(intake.sport)
    return ReportedLine(
        competition=line.text("competition"),
        club=line.text("club"),
        player=player,
        name=sheets.STAND_INS if player == BORROWED else directory.players[player],
        games=line.number("games"),
        stats={name: value for name in stats if (value := line.number(name))},
        private={name: line.number(name) for name in private if name in line.cells},
    )
