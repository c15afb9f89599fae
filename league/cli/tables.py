"""A league's tables and lists, laid out for a person."""

from collections.abc import Sequence

from league.cli.output import label, money, say, show_table
from league.queries.clubs import Club, Player
from league.queries.entries import Absence, Fine, Posting
from league.queries.games import Game
from league.queries.standings import DivisionTable, Standing
from rules.core.events import Json


def show_standings(tables: Sequence[DivisionTable]) -> None:
    for table in tables:
        rows = (
            (
                *(row.place, row.club, row.played, row.won, row.drawn, row.lost),
                *(row.goals_for, row.goals_against, _signed(row.goals_for - row.goals_against)),
                *(row.points, _remark(row) if row.played else ""),
            )
            for row in table.rows
        )
        headings = [">", "Club", ">P", ">W", ">D", ">L", ">For", ">Ag", ">GD", ">Pts", ""]
        title = f"{table.name}, season {table.season}{' (final)' if table.final else ''}"
        show_table(title, headings, rows)
    if not tables:
        say("The league has no clubs yet. `commish import` brings them in.")
    elif tables[0].season > 1 and not any(row.played for each in tables for row in each.rows):
        say(f"\nThis season has not begun. For the last one, add --season {tables[0].season - 1}.")


def show_games(games: Sequence[Game]) -> None:
    rows = (
        (
            game.id,
            game.week,
            game.competition if game.division is None else f"Div {game.division}",
            game.home_name,
            _score(game),
            game.away_name,
            "reported" if game.reported else {"open": "takes orders"}.get(game.status, ""),
        )
        for game in games
    )
    show_table("Games", ["Game", ">Week", "", ">Home", "", "Away", ""], rows)


def show_clubs(clubs: Sequence[Club]) -> None:
    rows = (
        (
            *(club.division, club.name, club.slug, club.players, money(club.balance)),
            "a manager" if club.managed else "the auto-manager",
        )
        for club in clubs
    )
    show_table("Clubs", [">Div", "Club", "Slug", ">Players", ">Balance", "Run by"], rows)


def show_players(players: Sequence[Player]) -> None:
    ratings = list(dict.fromkeys(name for each in players for name in each.card))
    counters = list(dict.fromkeys(name for each in players for name in each.counters))
    rows = (
        (
            *(player.id, player.name, player.position),
            *(player.card.get(name) for name in ratings),
            *(player.counters.get(name, 0) for name in counters),
            *(player.disciplinary_points or "", _absence(player)),
        )
        for player in players
    )
    figures = [f">{label(name)}" for name in (*ratings, *counters)]
    show_table("Players", [">Id", "Name", "Pos", *figures, ">DP", "Out"], rows)


def show_stats(players: Sequence[Json], *, title: str = "Players") -> None:
    columns = [name for name in (players[0] if players else ()) if name not in ("id", "private")]
    headings = [f"{'' if name in ('name', 'club') else '>'}{label(name)}" for name in columns]
    rows = ([player[name] for name in columns] for player in players)
    show_table(title, headings, rows, empty="Nobody has played yet.")


def show_absences(title: str, absences: Sequence[Absence]) -> None:
    rows = (
        (each.week, each.club_name, each.player, each.games, each.reason, each.rule, each.cause)
        for each in absences
    )
    show_table(title, [">Week", "Club", "Player", ">Games", "Reason", "Rule", "Cause"], rows)


def show_fines(fines: Sequence[Fine], *, title: str = "Fines") -> None:
    rows = (
        (fine.week, fine.club_name, money(fine.amount), fine.reason, fine.rule, fine.cause)
        for fine in fines
    )
    show_table(title, [">Week", "Club", ">Amount", "Reason", "Rule", "Cause"], rows)


def show_ledger(postings: Sequence[Posting]) -> None:
    rows = (
        (each.season, each.week, money(each.amount), each.reason, each.rule, each.cause)
        for each in postings
    )
    show_table("Ledger", [">Season", ">Week", ">Amount", "Reason", "Rule", "Cause"], rows)
    say(f"\nTotal: {money(sum(each.amount for each in postings))}")


def _remark(row: Standing) -> str:
    adjustment = f"{_signed(row.adjustment)} points by ruling" if row.adjustment else None
    return "; ".join(filter(None, (adjustment, row.decided_by)))


def _signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def _score(game: Game) -> str:
    if game.score is None:
        return " v "
    shootout = " ({}-{} in a shoot-out)".format(*game.shootout) if game.shootout else ""
    return "{}-{}".format(*game.score) + shootout


def _absence(player: Player) -> str:
    kinds = {"injured": player.injured_for, "suspended": player.suspended_for}
    return ", ".join(f"{kind} for {games}" for kind, games in kinds.items() if games)
