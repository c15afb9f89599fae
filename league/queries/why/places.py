"""Why a club stands where it does: its results, any deductions, and the tie-break."""

from collections.abc import Collection, Sequence

from django.db.models import Q, QuerySet

from league.projections.models import GameRow, LinkRow, StandingRow
from league.projections.models.games import NOT_A_BOARD
from league.queries.clubs import known_club
from league.queries.leagues import league_row, sport_of
from league.queries.why.chain import Chain
from rules.competition.standings import Result
from rules.core.errors import NotFound
from rules.core.events import ClubId, reference
from rules.core.words import count, ordinal, series
from rules.season.entries import PointsAdjusted
from rules.season.facts import TablePublished
from rules.season.shape.forfeits import GameAwarded
from rules.season.state import LEAGUE

_POINTS = {"won": "points_for_win", "drawn": "points_for_draw", "lost": "points_for_loss"}


def explain_place(chain: Chain, typed: str, season: int) -> None:
    reader, names = chain.reader, chain.reader.names
    club = known_club(reader.viewer, typed)
    everyone = list(
        StandingRow.objects.filter(league=reader.viewer.league, season=season).order_by("place")
    )
    row = next((each for each in everyone if each.club == club), None)
    if row is None:
        raise NotFound("no_such_place", f"{names.club(club)} is in no table of season {season}.")
    table = [each for each in everyone if each.division == row.division]
    links = reader.links.filter(seq__range=reader.span(season)).order_by("seq")
    tables = links.filter(type=TablePublished.type_name(), subject=str(row.division))
    division = row.former_division or names.division(row.division)
    text = (
        f"{names.club(club)} {'finished' if row.final else 'is'} {ordinal(row.place)} of "
        f"{len(table)} in {division}, season {season}, with "
        f"{count(row.points, 'point')} from {count(row.played, 'game')}"
    )
    if row.reported or not (published := tables.last()):
        chain.say("standing", f"{text}. That table came with the league when it moved in", 0)
        return
    chain.say(published.type, text, 0, ref=reader.cite(published.seq))
    _explain_results(chain, row, [each.club for each in everyone], links)
    for ref in _changes_since(chain, row, published.seq):
        chain.say("left_out", "this came after the table was published, and is not in it", 1, [ref])
        chain.follow(reader.read(ref), 2)
    for link in links.filter(type=PointsAdjusted.type_name(), subject=club):
        chain.follow(reader.read(reader.cite(link.seq)), 1)
    if sport_of(league_row(reader.viewer)).has_boards:
        _explain_boards(chain, row)
    elif row.decided_by and row.played:
        _explain_tie_break(chain, row, table)


def _games(chain: Chain, row: StandingRow) -> QuerySet[GameRow]:
    return GameRow.objects.filter(
        Q(home=row.club) | Q(away=row.club),
        NOT_A_BOARD,
        league=chain.reader.viewer.league,
        season=row.season,
        competition=LEAGUE,
    ).order_by("week", "round", "number")


def _changes_since(chain: Chain, row: StandingRow, published: int) -> list[str]:
    """Find results of a week still in play, and rulings on a season whose table stands for good."""
    later = chain.reader.links.filter(
        seq__gt=published, subject__in=_games(chain, row).values("game")
    )
    return [chain.reader.cite(link.seq) for link in later.order_by("seq")]


def _explain_results(
    chain: Chain, row: StandingRow, ranked: Sequence[ClubId], links: QuerySet[LinkRow]
) -> None:
    """Games against a club whose results were struck out do not count."""
    reader, league = chain.reader, league_row(chain.reader.viewer)
    games = _games(chain, row).filter(home__in=ranked, away__in=ranked, score__isnull=False)
    latest = {link.subject: link for link in links.filter(subject__in=games.values("game"))}
    forfeits = {game for game, link in latest.items() if link.type == GameAwarded.type_name()}
    for ending, option in _POINTS.items():
        if alike := [game for game in games if _ending(game, row.club, forfeits) == ending]:
            scores = ", ".join(_score(chain, game, row.club) for game in alike)
            # An earlier season may have had other options.
            current = row.season == league.season
            worth = f", at {count(league.options[option], 'point')} each" if current else ""
            if ending == "lost" and row.lost_in_overtime:
                extra = league.options["points_for_overtime_loss"] if current else None
                worth += f" ({row.lost_in_overtime} in overtime{f', at {extra}' if extra else ''})"
            refs = [
                reference(game.board, game.last)
                if game.last
                else reader.cite(latest[game.game].seq)
                for game in alike
            ]
            chain.say("results", f"{ending} {len(alike)}{worth}: {scores}", 1, refs, rule=option)


def _goals(game: GameRow) -> list[int]:
    return list(game.score or ())


def _ending(game: GameRow, club: ClubId, forfeits: Collection[str]) -> str:
    home, away = _goals(game)
    winner = Result(game.home, game.away, home, away, game.overtime, game.shootout).winner
    if winner is None:
        return "lost" if game.game in forfeits else "drawn"
    return "won" if winner == club else "lost"


def _score(chain: Chain, game: GameRow, club: ClubId) -> str:
    at_home = game.home == club
    ours, theirs = _goals(game)[:: 1 if at_home else -1]
    rival = chain.reader.names.club(game.away if at_home else game.home)
    return f"{ours}-{theirs} {'v' if at_home else 'at'} {rival} (week {game.week})"


def _explain_tie_break(chain: Chain, row: StandingRow, table: Sequence[StandingRow]) -> None:
    level = [
        f"{chain.reader.names.club(each.club)} ({ordinal(each.place)}: {each.decided_by})"
        for each in table
        if each.points == row.points and each is not row and each.decided_by
    ]
    rivals = f"level on points with {series(level)}, it" if level else "it"
    chain.say("tie_break", f"{rivals} is placed by {row.decided_by}", 1, rule="tie_breaks")


def _explain_boards(chain: Chain, row: StandingRow) -> None:
    reader = chain.reader
    boards = GameRow.objects.filter(~NOT_A_BOARD, league=reader.viewer.league, season=row.season)
    for board in boards.filter(places__isnull=False).order_by("number"):
        if row.club in board.clubs and board.places and board.closed_by:
            seat = board.clubs.index(row.club)
            text = (
                f"it came {ordinal(board.places[seat])} of {len(board.clubs)} at {board.game}, a "
                f"{board.phase} board, with {count(_goals(board)[seat], 'win')} on its track"
            )
            chain.say("board", text, 1, [reader.cite(board.closed_by)], rule="places")
    if row.decided_by:
        text = f"the boards decide its place, and not its points: {row.decided_by}"
        chain.say("tie_break", text, 1, rule="places")
