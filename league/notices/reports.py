"""The report of a week: its results, the tables, and what it did to the reader's club."""

from collections.abc import Iterator, Sequence

from games.log import Tip
from games.notary import receipt_for
from games.signatures import fingerprint
from league.notices.news import News, Notice, Seen, Week
from league.notices.text import columns, one_line, paragraphs, section
from league.projections.models import GameRow, PlayerRow, WeekRow
from league.queries.boards import board_name
from league.queries.honours import honours
from league.queries.z_chart import numbered_z_events
from rules.core.words import count, series
from rules.season.entries import AbsenceEntry, Fined, Injured, ResultEntered, Suspended
from rules.season.facts import GameReported, SideChanged, TablePublished
from rules.season.inputs import SeasonEnded
from rules.season.rare_events import RareEventRolled

_HEADINGS = ("", "", "P", "W", "D", "L", "For", "Ag", "Pts")


def results(news: News) -> Iterator[Notice]:
    for week in news.weeks:
        yield _report(news.during(week), week)


def _report(news: News, week: Week) -> Notice:
    club = news.viewer.club
    imported = {each.game for _, each in news.of(GameReported) if not each.outcome}
    scores = [seen for seen in news.of(ResultEntered) if seen.event.game not in imported]
    tables = list({seen.event.division: seen for seen in news.of(TablePublished)}.values())
    changes = [seen for seen in news.of(SideChanged) if seen.event.club == club]
    # A manager reads of his own club. Anyone else reads of them all.
    injuries = [s for s in news.of(Injured) if club in (None, s.event.club) and s.event.games]
    bans = [seen for seen in news.of(Suspended) if club in (None, seen.event.club)]
    fines = [seen for seen in news.of(Fined) if club in (None, seen.event.club)]
    rare = news.of(RareEventRolled)
    final = any(table.final for _, table in tables)
    played = GameRow.objects.filter(league=news.league.slug, game__in=[e.game for _, e in scores])
    games = list(played.order_by("round", "number"))
    return Notice(
        key=str(week.until),
        subject=f"Season {week.season}, " + ("final tables" if final else f"week {week.number}"),
        text=paragraphs(
            _passed_over(week),
            section("Results", _scores(news, [game for game in games if not game.seats])),
            *(_board(news, game) for game in games if game.seats),
            section("The Z-chart", _stories(news, rare)),
            section("Changes made to your side", (one_line(each.change) for _, each in changes)),
            section("Injuries", _absences(news, injuries)),
            section("Suspensions", _absences(news, bans)),
            section("Fines", (_fine(news, fine) for _, fine in fines)),
            *(_table(news, table) for _, table in tables),
            section("Honours", _honours(news, week)) if news.of(SeasonEnded) else None,
            news.next_deadline() if week == news.weeks[-1] else None,
            _signed_head(news, week),
        ),
        events=[*scores, *rare, *changes, *injuries, *bans, *fines, *tables],
    )


def _signed_head(news: News, week: Week) -> str:
    ended = WeekRow.objects.filter(league=news.league.slug, seq__lte=week.until).order_by("seq")
    row = ended.last()
    receipt = receipt_for(Tip(row.league_id, row.seq, bytes.fromhex(row.head)) if row else news.tip)
    return (
        f"The league's head hash, signed by key {fingerprint(receipt.key)}. Keep it: "
        f"`commish verify --receipt` shows if history is ever rewritten.\n{receipt.text}"
    )


def _honours(news: News, week: Week) -> Iterator[str]:
    """They are given as the season closes, which is after its last week."""
    for honour in honours(news.viewer, season=week.season):
        club = f" ({honour.club_name})" if honour.player_id else ""
        citation = f". {honour.citation}" if honour.citation else ""
        yield one_line(f"{honour.name}: {honour.winner}{club}{citation}")


def _stories(news: News, rare: Sequence[Seen[RareEventRolled]]) -> Iterator[str]:
    for event in numbered_z_events(news.viewer, [seq for seq, _ in rare]):
        immune = series(map(news.club_name, event.immune))
        token = f" A token cancelled it for {immune}." if event.immune else ""
        yield one_line(f"{event.story}{token} (rule {event.rule})")


def _passed_over(week: Week) -> str | None:
    if not week.passed_over:
        return None
    return f"{week.passed_over + 1:,} weeks were played in a short time. This is the last of them."


def _scores(news: News, games: Sequence[GameRow]) -> list[str]:
    rows = [
        (
            news.club_name(game.home),
            _score(game.score or ()),
            news.club_name(game.away),
            f"({_score(game.shootout)} in a shoot-out)" if game.shootout else "",
        )
        for game in games
    ]
    return columns(rows, "><<<")


def _board(news: News, board: GameRow) -> str:
    seats = sorted(zip(board.places or (), board.clubs, board.score or (), strict=True))
    rows = [(place, news.club_name(club), count(wins, "win")) for place, club, wins in seats]
    return section(board_name(board), columns(rows, "><>"))


def _score(score: Sequence[int]) -> str:
    return "-".join(map(str, score))


def _absences(news: News, absences: Sequence[Seen[AbsenceEntry]]) -> Iterator[str]:
    players = PlayerRow.objects.filter(
        league=news.league.slug, number__in=[absence.player for _, absence in absences]
    )
    names = dict(players.values_list("number", "name"))
    for _, absence in absences:
        games = "1 game" if absence.games == 1 else f"{absence.games} games"
        who = f"{names[absence.player]} ({news.club_name(absence.club)})"
        yield one_line(f"{who} misses {games}: {absence.reason} (rule {absence.rule})")


def _fine(news: News, fine: Fined) -> str:
    return one_line(
        f"{news.club_name(fine.club)} paid ${fine.amount:,}: {fine.reason} (rule {fine.rule})"
    )


def _table(news: News, table: TablePublished) -> str:
    rows = [
        (
            *(place, news.club_name(row.club), row.played, row.won, row.drawn, row.lost),
            *(row.goals_for, row.goals_against, row.points),
        )
        for place, row in enumerate(table.rows, start=1)
    ]
    return section(
        news.league.divisions[table.division - 1], columns([_HEADINGS, *rows], "><>>>>>>>")
    )
