"""Commands that say why a thing is so, and how a league once stood."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import Annotated

from typer import Argument, Option, Typer

from league.access.viewer import Viewer
from league.cli import tables
from league.cli.arguments import AsJson, AsPublic, LeagueSlug, Season
from league.cli.brackets import show_competition
from league.cli.operator import league_of, operator_of
from league.cli.output import answer, say, show_table
from league.cli.z_chart import show_effects
from league.queries.clubs import ratings
from league.queries.past import PastLeague, league_as_of
from league.queries.why import Link, explain
from league.queries.why.reader import split_reference

app = Typer(rich_help_panel="Check a league")

_REFS_SHOWN = 4


@app.command()
def why(
    what: Annotated[
        str,
        Argument(
            metavar="EVENT_OR_LEAGUE",
            help="An event as STREAM#SEQ, such as a cause. Or a league, with one of the options.",
        ),
    ],
    place: Annotated[str | None, Option(metavar="CLUB", help="Its place in the table.")] = None,
    suspension: Annotated[str | None, Option(metavar="PLAYER", help="His suspension.")] = None,
    injury: Annotated[str | None, Option(metavar="PLAYER", help="His injury.")] = None,
    fines: Annotated[str | None, Option(metavar="CLUB", help="Its fines.")] = None,
    balance: Annotated[str | None, Option(metavar="CLUB", help="Its balance.")] = None,
    season: Season = None,
    public: AsPublic = False,
    as_json: AsJson = False,
) -> None:
    """Show the chain of events behind an event, a place, a ban, an injury, fines or a balance."""
    asked = {
        "place": place,
        "suspension": suspension,
        "injury": injury,
        "fines": fines,
        "balance": balance,
    }
    if "#" in what or not any(asked.values()):
        asked["event"], what = what, league_of(split_reference(what)[0])
    viewer = operator_of(what)
    links = explain(Viewer(league=what) if public else viewer, season=season, **asked)
    answer(links, as_json, show_chain)


@app.command()
def as_of(
    league: LeagueSlug,
    season: Season = None,
    week: Annotated[int | None, Option(help="As this week ended. By default, the latest.")] = None,
    event: Annotated[int | None, Option(help="Just after this event of its stream.")] = None,
    club: Annotated[
        str | None, Option(help="Show this club's squad, and only its absences.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the tables, cups, bans, injuries, money and squads as they once stood."""
    viewer = operator_of(league)
    found = league_as_of(viewer, season=season, week=week, event=event, club=club)
    answer(found, as_json, partial(_show_past, columns=ratings(viewer) if club else None))


def show_chain(links: Sequence[Link]) -> None:
    for link, following in zip_longest(links, links[1:]):
        rule = f"rule {link.rule}" if link.rule else ""
        told_below = following and following.depth > link.depth
        notes = filter(None, [link.ref, link.type, rule, "" if told_below else _grounds(link)])
        indent = "    " * link.depth
        say(f"{indent}{link.text}", style="" if link.depth else "bold")
        say(f"{indent}  [{', '.join(notes)}]", style="dim")


def _grounds(link: Link) -> str:
    shown, rest = link.because[:_REFS_SHOWN], link.because[_REFS_SHOWN:]
    more = f" and {len(rest)} more in --json" if rest else ""
    return f"see {' '.join(shown)}{more}" if shown else ""


def _show_past(past: PastLeague, columns: Sequence[str] | None) -> None:
    say(f"Season {past.season}, week {past.week}, after event {past.event}", style="bold")
    if past.standings:
        tables.show_standings(past.standings)
    for competition in past.competitions:
        if competition.groups or competition.rounds[0].ties:
            say()
            show_competition(competition)
    tables.show_clubs(past.clubs)
    names = {club.slug: club.name for club in past.clubs}
    for title, absences in (("Suspensions", past.suspensions), ("Injuries", past.injuries)):
        rows = ((names[each.club], each.player, each.games_left, each.ref) for each in absences)
        show_table(title, ["Club", "Player", ">Games left", "Entry"], rows)
    if past.z_effects:
        show_effects(past.z_effects)
    for squad in past.squads.values() if columns is not None else ():
        tables.show_players(squad, ratings=columns or ())
