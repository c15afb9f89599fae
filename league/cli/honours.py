"""Commands for awards, honours, careers and records."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated

from django.utils import timezone
from typer import Argument, Option, Typer

from league.cli.arguments import AsJson, ClubName, LeagueSlug, OneClub
from league.cli.operator import operator_of
from league.cli.output import answer, count, money, say, show_table
from league.commands.awards import choose_winner, send_ballot
from league.commands.players import rename_player
from league.projections.records import MOST_HOLDERS
from league.queries import honours as honour_queries
from league.queries import records as record_queries
from league.queries.careers import Career, CareerLine, Totals, career
from league.queries.clubs import ratings
from league.queries.leagues import club_names
from league.queries.standings import statistics
from league.wording import label, stat_label, stat_text
from rules.core.errors import Refused
from rules.season.statistics import Statistics

app = Typer(rich_help_panel="Players and honours")

PlayerName = Annotated[str, Argument(metavar="PLAYER", help="His number, name or surname.")]


@app.command()
def awards(league: LeagueSlug, as_json: AsJson = False) -> None:
    """List this season's awards, and who would win each now."""
    answer(honour_queries.awards(operator_of(league)), as_json, _show_awards)


@app.command()
def vote(
    league: LeagueSlug,
    club: ClubName,
    votes: Annotated[list[str], Argument(metavar="AWARD=CLUB...", help="Keys are in `awards`.")],
    as_json: AsJson = False,
) -> None:
    """Enter a manager's votes, in place of all that he has cast this season."""
    voted = send_ballot(operator_of(league), club, _ballot(votes), now=timezone.now())
    done = f"Sealed {count(len(voted.votes), 'vote')} as {league}#{voted.receipt.seq}."
    answer(voted, as_json, lambda _: say(f"{done}\n{voted.receipt.text}", whole=True))


@app.command("choose-winner")
def choose(
    league: LeagueSlug,
    award: Annotated[str, Argument(help="Its key, as `awards` shows it.")],
    club: Annotated[str | None, Argument(help="The winner. Leave it out to name nobody.")] = None,
    as_json: AsJson = False,
) -> None:
    """Name the winner of an award that is the commissioner's to give."""
    viewer = operator_of(league)
    chosen = choose_winner(viewer, award, club)
    winner = club_names(viewer)[chosen.club] if chosen.club else "nobody"
    answer(chosen, as_json, lambda _: say(f"{award} will go to {winner}."))


@app.command()
def honours(
    league: LeagueSlug,
    season: Annotated[int | None, Option(help="By default, every season.")] = None,
    club: OneClub = None,
    as_json: AsJson = False,
) -> None:
    """List the titles and awards that have been won."""
    found = honour_queries.honours(operator_of(league), season=season, club=club)
    answer(found, as_json, _show_honours)


@app.command()
def player(league: LeagueSlug, player: PlayerName, as_json: AsJson = False) -> None:
    """Show a player's career, even if he has retired."""
    viewer = operator_of(league)
    show = partial(_show_career, club_names(viewer), ratings(viewer), statistics(viewer))
    answer(career(viewer, player), as_json, show)


@app.command()
def rename(
    league: LeagueSlug,
    player: PlayerName,
    name: Annotated[str, Argument(help="His new name.")],
    as_json: AsJson = False,
) -> None:
    """Rename a player. His statistics and honours follow him."""
    renamed = rename_player(operator_of(league), player, name)
    answer(renamed, as_json, lambda _: say(f"{renamed.was} is now {renamed.name}."))


@app.command()
def records(
    league: LeagueSlug,
    competition: Annotated[str | None, Option(help="By default, all together.")] = None,
    top: Annotated[int, Option(min=1, max=MOST_HOLDERS, help="How many for each record.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Show the all-time records of careers, seasons and clubs, and the biggest wins."""
    viewer = operator_of(league)
    found = record_queries.records(viewer, competition=competition, top=top)
    answer(found, as_json, partial(_show_records, club_names(viewer), statistics(viewer)))


def _ballot(votes: Sequence[str]) -> dict[str, str]:
    ballot = {}
    for pair in votes:
        award, equals, club = pair.partition("=")
        if not equals or award in ballot:
            problem = f'"{pair}" will not do. Write AWARD=CLUB, once for each award.'
            raise Refused("bad_usage", problem)
        ballot[award] = club
    return ballot


def _show_awards(found: Sequence[honour_queries.AwardRace]) -> None:
    def leading(award: honour_queries.AwardRace) -> str:
        leaders = award.leaders or []
        citation = f" ({leaders[0].citation})" if leaders and leaders[0].citation else ""
        return ", ".join(each.name for each in leaders) + citation

    rows = ((e.key, e.decided_by, money(e.prize), leading(e), e.name) for e in found)
    show_table("Awards", ["Key", "Decided by", ">Prize", "~Leading", "Award"], rows)


def _show_honours(found: Sequence[honour_queries.Honour]) -> None:
    def note(honour: honour_queries.Honour) -> str:
        club = honour.club_name if honour.player_id else ""
        return ". ".join(filter(None, (club, honour.citation, "Reported" * honour.reported)))

    rows = ((e.season, e.name, e.winner, money(e.prize) if e.prize else "", note(e)) for e in found)
    headings = [">Season", "Honour", "Winner", ">Prize", "~For"]
    show_table("Honours", headings, rows, empty="None yet. They are given when a season ends.")


def _show_career(
    clubs: Mapping[str, str], figures: Sequence[str], kept: Statistics, found: Career
) -> None:
    where = found.left or clubs.get(found.club or "", "no club")
    say(f"{found.name} (number {found.id}), {found.position}: {where}", style="bold")
    card = (f"{label(name)} {found.card[name]}" for name in figures if name in found.card)
    if (details := ", ".join(card)) and not found.left:
        say(details)
    shown = [stat for stat in kept.names if kept.figure(stat, found.total.stats)]

    def cells(totals: Totals) -> list[object]:
        return [totals.games, *(stat_text(kept, s, kept.figure(s, totals.stats)) for s in shown)]

    def season(line: CareerLine) -> str:
        return f"{line.season or 'Earlier'}{'*' * line.reported}"

    rows: list[Sequence[object]] = [
        *((season(e), clubs.get(e.club), e.competition, *cells(e)) for e in found.lines),
        *(("All", clubs.get(club), "all", *cells(each)) for club, each in found.by_club.items()),
        *(("All", "All", name, *cells(each)) for name, each in found.by_competition.items()),
        ("All", "All", "all", *cells(found.total)),
    ]
    headings = [">Season", "Club", "Competition", ">Games"]
    headings += [f">{stat_label(kept, stat)}" for stat in shown]
    show_table("Career", headings, rows if found.lines else (), empty="He has not played.")
    if any(line.reported for line in found.lines):
        say("* As reported when the league moved in.")
    moves = (
        (e.season, e.week, e.kind, clubs.get(e.club or ""), e.detail) for e in found.milestones
    )
    show_table("History", [">Season", ">Week", "Event", "Club", "~Detail"], moves)
    if found.honours:
        _show_honours(found.honours)


def _show_records(
    clubs: Mapping[str, str], kept: Statistics, found: record_queries.Records
) -> None:
    tables = {"In a career": found.careers, "In a season": found.seasons, "Clubs": found.clubs}
    for title, best in tables.items():
        rows = (
            (stat_label(kept, figure), each.name, stat_text(kept, figure, each.value), each.season)
            for figure, holders in best.items()
            for each in holders
        )
        show_table(title, ["Most", "Holder", ">Record", ">Season"], rows)
    wins = (
        (clubs[e.home], "{}-{}".format(*e.score), clubs[e.away], e.competition, e.game)
        for e in found.biggest_wins
    )
    show_table("Biggest wins", ["Home", "Score", "Away", "Competition", "Game"], wins)
