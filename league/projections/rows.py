"""How each part of a league's state looks as a row."""

from collections.abc import Iterator

from games.rulebooks import rulebook
from league.projections import models
from rules.competition.tie_breaks import in_words
from rules.core.events import ClubId, PlayerId
from rules.season.competitions.discipline import Barred
from rules.season.entries import AbsenceEntry, Fined, Injured, Paid, PaidToClub
from rules.season.facts import TablePublished
from rules.season.options import with_defaults
from rules.season.state import (
    Club,
    Fixture,
    League,
    Member,
    Player,
    Tally,
    board_game_id,
    game_number,
)

FINES = "fines"
TRANSFERS = "transfers"


def league_row(league: League) -> models.LeagueRow:
    timetable = league.timetable
    return models.LeagueRow(
        name=league.name,
        rulebook=league.rulebook,
        revision=league.revision,
        time_zone=league.time_zone,
        public=league.public,
        predictable=league.predictable,
        rehearsal=league.rehearsal,
        divisions=league.divisions,
        options=with_defaults(rulebook(league.rulebook, league.revision), league.options),
        next_options=league.next_options,
        season=league.season.number,
        week=league.season.week,
        weeks=league.season.weeks,
        locked=league.season.locked,
        turn=league.turn,
        has_questions=bool(league.questions),
        schedule=timetable.schedule or "",
        play_early=timetable.play_early,
        uses_beacon=timetable.uses_beacon,
        paused=timetable.paused or "",
        deadline=timetable.deadline,
        beacon_round=timetable.beacon_round or "",
        beacon_value=timetable.beacon_value or "",
    )


def member_row(member: Member) -> models.MemberRow:
    return models.MemberRow(
        number=member.number,
        commissioner=member.commissioner,
        auditor=member.auditor,
        club=member.club or "",
        books_open=member.books_open,
    )


def club_row(club: Club, *, gone: bool = False) -> models.ClubRow:
    return models.ClubRow(
        slug=club.id,
        number=club.number,
        name=club.name,
        kind="former" if gone and club.kind == "club" else club.kind,
        division=club.division,
        balance=club.balance,
        players=len(club.squad),
        managed=club.managed,
        counters=club.counters,
    )


def player_row(player: Player) -> models.PlayerRow:
    return models.PlayerRow(
        number=player.id,
        club=player.club,
        name=player.name,
        position=player.position,
        card=player.card,
        hidden=player.hidden,
        counters=player.counters,
        disciplinary_points=player.disciplinary_points,
        injured_for=player.games_out("injury"),
        suspended_for=player.games_out("suspension"),
    )


def game_row(season: int, fixture: Fixture) -> models.GameRow:
    return models.GameRow(
        game=fixture.game,
        season=season,
        number=game_number(fixture.game),
        week=fixture.week,
        round=fixture.round,
        competition=fixture.competition,
        phase=fixture.phase,
        neutral=fixture.neutral,
        division=fixture.division,
        home=fixture.home,
        away=fixture.away,
        seats=fixture.seats or None,
        places=fixture.places or None,
        date=fixture.date,
        stage=fixture.stage,
        commitment=fixture.commitment or "",
        score=fixture.score,
        overtime=fixture.overtime,
        shootout=fixture.shootout,
        reported=fixture.reported,
        closed_by=fixture.closed_by,
        corrected=fixture.corrected,
        replays=fixture.replays or "",
        replaced_by=fixture.replaced_by or "",
    )


def board_game_rows(season: int, board: Fixture, *, after: int) -> Iterator[models.GameRow]:
    """Its games are numbered on from the `after` that the season's earlier boards had."""
    for number, game in enumerate(board.games, start=1):
        row = game_row(season, board)
        row.board, row.first, row.last = board.game, game.first, game.last
        row.game, row.number = board_game_id(board.game, number), after + number
        row.home, row.away, row.score = game.home, game.away, game.score
        row.seats = row.places = None
        row.replays = ""
        yield row


def standing_rows(season: int, table: TablePublished) -> Iterator[models.StandingRow]:
    for place, row in enumerate(table.rows, start=1):
        yield models.StandingRow(
            season=season,
            division=table.division,
            place=place,
            club=row.club,
            played=row.played,
            won=row.won,
            drawn=row.drawn,
            lost=row.lost,
            lost_in_overtime=row.lost_in_overtime,
            overall=table.overall[place - 1] if table.overall else None,
            goals_for=row.goals_for,
            goals_against=row.goals_against,
            points=row.points,
            adjustment=row.adjustment,
            decided_by=in_words(row.decided_by),
            final=table.final,
        )


def stat_row(key: tuple[int, str, ClubId, PlayerId], tally: Tally) -> models.StatRow:
    season, competition, club, player = key
    return models.StatRow(
        season=season,
        competition=competition,
        club=club,
        player=player,
        name=tally.name,
        games=tally.games,
        stats=tally.stats,
        private=tally.private,
    )


def absence_row(league: League, seq: int, entry: AbsenceEntry) -> models.AbsenceRow:
    return models.AbsenceRow(
        **_entry(league, seq, entry),
        kind="injury" if isinstance(entry, Injured) else "suspension",
        club=entry.club,
        player=entry.player,
        name=league.players[entry.player].name,
        games=entry.games,
        games_left=entry.games,
        competition=entry.competition if isinstance(entry, Barred) else "",
    )


def posting_rows(
    league: League, seq: int, entry: Fined | Paid | PaidToClub
) -> Iterator[models.PostingRow]:
    match entry:
        case Paid():
            kind, amount, other = entry.account, entry.amount, f"league:{entry.account}"
        case PaidToClub():
            kind, amount, other = TRANSFERS, -entry.amount, club_account(entry.partner)
        case Fined():
            kind, amount, other = FINES, -entry.amount, f"league:{FINES}"
    for account, share in ((club_account(entry.club), amount), (other, -amount)):
        yield models.PostingRow(
            **_entry(league, seq, entry), kind=kind, account=account, amount=share
        )


def club_account(club: ClubId) -> str:
    return f"club:{club}"


def _entry(
    league: League, seq: int, entry: AbsenceEntry | Fined | Paid | PaidToClub
) -> dict[str, int | str]:
    return {
        "entry": seq,
        # What happens before the first season opens, such as starting cash, is counted in it.
        "season": max(league.season.number, 1),
        "week": league.season.week,
        "reason": entry.reason,
        "rule": entry.rule,
        "cause": entry.cause,
    }
