"""A league's tables and lists, laid out for a person."""

from collections.abc import Collection, Sequence

from league.cli.output import money, say, show_table
from league.queries.cards import ExplainedCard
from league.queries.clubs import Club, Player
from league.queries.entries import Absence, Fine, Posting
from league.queries.games import Game
from league.queries.standings import PLAYER_FIELDS, DivisionTable, Standing
from league.wording import in_line, in_words, label, stat_label, stat_text
from rules.core.events import Json
from rules.season.state import LEAGUE
from rules.season.statistics import Statistics

_LEADING_RATINGS = 4
"""How many come before a player's absence, which even a narrow window must show."""


def show_standings(tables: Sequence[DivisionTable]) -> None:
    for table in tables:
        state = " (final, as reported)" if table.reported else " (final)" * table.final
        title = f"{table.name}, season {table.season}{state}"
        show_ranking(title, table.rows)
    if not tables:
        say("There is no table for that season. `commish import` brings clubs and tables in.")


def show_ranking(title: str, standings: Sequence[Standing]) -> None:
    overtime = any(row.lost_in_overtime for row in standings)
    rows = (
        (
            *(row.place, row.club, row.played, row.won, row.drawn, row.lost),
            *([row.lost_in_overtime] if overtime else []),
            *(row.goals_for, row.goals_against, _signed(row.goals_for - row.goals_against)),
            *(row.points, _remark(row) if row.played else ""),
        )
        for row in standings
    )
    headings = [">", "Club", ">P", ">W", ">D", ">L", *([">In OT"] if overtime else [])]
    headings += [">For", ">Ag", ">GD", ">Pts", "~"]
    show_table(title, headings, rows)


def show_games(games: Sequence[Game], *, unneeded: Collection[str]) -> None:
    rows = (
        (
            *(game.id, game.week, game.division),
            *(game.home_name, _score(game), game.away_name, _occasion(game, unneeded)),
        )
        for game in sorted(games, key=lambda game: (game.week, game.round))
    )
    show_table("Games", ["Game", ">Wk", ">Div", ">Home", "", "Away", "~"], rows)
    if any(game.reported for game in games):
        say("* Played elsewhere, and taken on trust.", style="dim")
    if weeks := [game.week for game in games if game.status == "open"]:
        say(f"Week {weeks[0]} takes orders.", style="dim")


def show_clubs(clubs: Sequence[Club]) -> None:
    rows = (
        (
            *(club.division, club.name, club.slug, club.players, money(club.balance)),
            "yes" if club.managed else "",
        )
        for club in clubs
    )
    show_table("Clubs", [">Div", "Club", "Slug", ">Players", ">Balance", "Managed"], rows)


def show_players(players: Sequence[Player], *, ratings: Sequence[str] = ()) -> None:
    """Show `ratings` first, then the card's words. Its other figures are for `show_card`."""
    known = [player.card | player.counters for player in players]
    first = [name for name in ratings if any(name in values for values in known)]
    words = {name for each in players for name, value in each.card.items() if type(value) is str}
    rest = sorted(words - {*first, "position"})
    figures = [
        (f">{label(name)}", in_line([each.get(name, "") for each in known])) for name in first
    ]
    columns: dict[str, Sequence[object]] = {
        ">Id": [player.id for player in players],
        "Name": [player.name for player in players],
        "Pos": [player.position for player in players],
        **dict(figures[:_LEADING_RATINGS]),
        ">DP": [player.disciplinary_points or "" for player in players],
        "Out": [_absence(player) for player in players],
        **dict(figures[_LEADING_RATINGS:]),
        **{label(name): [player.card.get(name) for player in players] for name in rest},
    }
    show_table("Players", list(columns), zip(*columns.values(), strict=True))


def show_card(card: ExplainedCard) -> None:
    player = card.player
    figures = {name: value for name, value in player.card.items() if name != "position"}
    ratings = {name: value for name, value in figures.items() if name not in card.statistics}
    rows = (
        (label(name), value, card.why.get(name, ""))
        for name, value in (ratings | player.counters).items()
    )
    title = f"{player.name} (number {player.id}), {player.position}, {card.club or 'in the pool'}"
    show_table(title, ["Rating", ">", "~Why"], rows)
    if card.statistics:
        statistics = ((label(name), value) for name, value in card.statistics.items())
        show_table(f"Made from these statistics ({card.cause})", ["Statistic", ">"], statistics)


def show_stats(
    players: Sequence[Json], kept: Statistics, *, title: str = "Players", most: int | None = None
) -> None:
    """Show the first `most` of the statistics, or all. One that nobody has is left out."""
    stats = [name for name in (players[0] if players else ()) if name not in PLAYER_FIELDS]
    shown = [name for name in stats if any(player[name] for player in players)][:most]
    headings = ["Name", "Club", ">Games", *(f">{stat_label(kept, name)}" for name in shown)]
    rows = (
        (
            each["name"],
            each["club"],
            each["games"],
            *(stat_text(kept, name, each[name]) for name in shown),
        )
        for each in players
    )
    show_table(title, headings, rows, empty="Nobody has played yet.")


def show_absences(title: str, absences: Sequence[Absence]) -> None:
    rows = (
        (
            *(each.week, each.club_name, each.player, each.games),
            *(in_words(each.competition or ""), each.reason, each.rule, each.cause),
        )
        for each in absences
    )
    headings = [">Week", "Club", "Player", ">Games", "Only in", "~Reason", "Rule", "Cause"]
    show_table(title, headings, rows)


def show_fines(fines: Sequence[Fine], *, title: str = "Fines") -> None:
    rows = (
        (fine.week, fine.club_name, money(fine.amount), fine.reason, fine.rule, fine.cause)
        for fine in fines
    )
    show_table(title, [">Week", "Club", ">Amount", "~Reason", "Rule", "Cause"], rows)


def show_ledger(postings: Sequence[Posting]) -> None:
    rows = (
        (each.season, each.week, money(each.amount), each.reason, each.rule, each.cause)
        for each in postings
    )
    show_table("Ledger", [">Season", ">Week", ">Amount", "~Reason", "Rule", "Cause"], rows)
    say(f"\nTotal: {money(sum(each.amount for each in postings))}")


def _occasion(game: Game, unneeded: Collection[str]) -> str:
    status = "not needed" if game.id in unneeded else game.status
    remarks = (
        game.competition != LEAGUE and in_words(game.competition),
        game.phase and in_words(game.phase),
        game.neutral and "neutral",
        "shoot-out" if game.shootout else game.overtime and "after overtime",
        game.status in ("awarded", "cancelled", "void") and status,
        game.corrected and "corrected",
        game.replays and f"replay of {game.replays}",
    )
    return ", ".join(remark for remark in remarks if remark)


def _remark(row: Standing) -> str:
    adjustment = f"{_signed(row.adjustment)} by ruling" if row.adjustment else None
    return "; ".join(filter(None, (adjustment, row.decided_by)))


def _signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def _score(game: Game) -> str:
    if game.score is None:
        return " v "
    shootout = " ({}-{})".format(*game.shootout) if game.shootout else ""
    return "{}-{}".format(*game.score) + shootout + ("*" if game.reported else "")


def _absence(player: Player) -> str:
    kinds = {"injured": player.injured_for, "banned": player.suspended_for}
    return ", ".join(f"{kind} {games}" for kind, games in kinds.items() if games)
