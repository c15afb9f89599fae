"""Commands that show the cups, the play-offs and the nations."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from typer import Argument, Typer

from league.cli import brackets
from league.cli.arguments import AsJson, LeagueSlug, Season
from league.cli.operator import operator_of
from league.cli.output import answer, say, show_table
from league.queries import competitions as competition_queries
from league.queries import nations as nation_queries
from league.queries.clubs import ratings
from league.wording import figures_of, in_words, label

app = Typer(rich_help_panel="Look at a league")


@app.command()
def competitions(
    league: LeagueSlug,
    competition: Annotated[str | None, Argument(help="Its id, such as cup.")] = None,
    season: Season = None,
    as_json: AsJson = False,
) -> None:
    """List the cups and play-offs, or show the groups and ties of one."""
    viewer = operator_of(league)
    if competition is not None:
        one = competition_queries.competition(viewer, competition, season)
        answer(one, as_json, brackets.show_competition)
        return
    found = competition_queries.competitions(viewer, season)
    answer(found, as_json, brackets.show_competitions)
    if found and not as_json:
        example = f"commish competitions {league} {found[0].id} --season {found[0].season}"
        say(f"\nFor groups and ties, name one: {example}", whole=True)


@app.command()
def nations(
    league: LeagueSlug,
    nation: Annotated[str | None, Argument(help="Its name or slug.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the nations and who runs them, or the players whom one may pick."""
    viewer = operator_of(league)
    if nation is None:
        answer(nation_queries.nations(viewer), as_json, _show_nations)
    else:
        show = partial(_show_squad, ratings(viewer))
        answer(nation_queries.internationals(viewer, nation), as_json, show)


def _show_nations(found: Sequence[nation_queries.Nation]) -> None:
    rows = (
        (each.name, each.slug, each.players, each.run_by or "auto", ", ".join(each.open_games))
        for each in found
    )
    headings = ["Nation", "Slug", ">Players", "Run by", "Open games"]
    show_table("Nations", headings, rows, empty="None has played yet.")


def _show_squad(figures: Sequence[str], squad: Sequence[nation_queries.International]) -> None:
    known = [player.card | player.counters for player in squad]
    shown = [name for name in figures if any(name in values for values in known)]
    rows = (
        (
            *(player.id, player.name, player.position, player.club_name),
            *values,
            _absence(player),
        )
        for player, values in zip(squad, figures_of(known, shown), strict=True)
    )
    headings = [">Id", "Name", "Pos", "Club", *(f">{label(name)}" for name in shown), "Out"]
    show_table("Players", headings, rows)


def _absence(player: nation_queries.International) -> str:
    bans = (f"{in_words(name)} ban {games}" for name, games in player.barred_for.items())
    return ", ".join([f"injured {player.injured_for}", *bans] if player.injured_for else bans)
