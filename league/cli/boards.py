"""The command that shows a season's boards."""

from collections.abc import Sequence

from typer import Typer

from league.cli.arguments import AsJson, LeagueSlug, Season
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.queries import boards as queries
from league.wording import label

app = Typer(rich_help_panel="Look at a league")


@app.command()
def boards(league: LeagueSlug, season: Season = None, as_json: AsJson = False) -> None:
    """Show who sits at each board of a tournament, and how it stands."""
    answer(queries.boards(operator_of(league), season=season), as_json, _show_boards)


def _show_boards(found: Sequence[queries.Board]) -> None:
    for board in found:
        counters = list(board.seats[0].counters)
        rows = (
            (seat.seat, seat.name, seat.wins, *map(seat.counters.get, counters), seat.place)
            for seat in board.seats
        )
        headings = [">Seat", "Club", ">Wins", *(f">{label(name)}" for name in counters), ">Place"]
        show_table(f"{board.name}, {board.id}: {_progress(board)}", headings, rows)
    if not found:
        say("The league has no boards. `commish games` lists its fixtures.")


def _progress(board: queries.Board) -> str:
    if board.status in ("awarded", "cancelled", "void"):
        return board.status
    if board.round is None:
        return f"to be played in week {board.week}"
    return f"{'ended in' if board.status == 'played' else 'in'} round {board.round}"
