"""A competition's groups and ties, laid out for a person."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from league.cli import tables
from league.cli.output import printable, say, show_table
from league.queries.competitions import Competition, Contender, KnockoutRound, Tie
from league.queries.games import Game
from league.wording import in_words

_HOW = {"away_goals": "on away goals", "seeding": "as the higher seed", "walkover": "by a walkover"}


def show_competitions(found: Sequence[Competition], *, title: str = "Competitions") -> None:
    rows = ((each.title, each.id, _state(each)) for each in found)
    show_table(title, ["Competition", "Id", "~"], rows, empty="This season has only its league.")


def show_competition(competition: Competition) -> None:
    say(f"{competition.title}, season {competition.season}", style="bold")
    for group in competition.groups:
        tables.show_ranking(f"Group {group.name}{' (final)' if group.final else ''}", group.rows)
    for knockout in competition.rounds:
        _show_round(knockout)
    if competition.finished:
        say(f"\n{_state(competition)}.", style="bold")


def _state(competition: Competition) -> str:
    if competition.finished:
        beaten = "".join(
            f", ahead of {each.name}" for each in competition.placings if each.place == 2
        )
        return (
            f"Won by {competition.winner.name}{beaten}" if competition.winner else "Nobody won it"
        )
    if drawn := [each for each in competition.rounds if each.ties]:
        return _heading(drawn[-1])
    return (
        "In its groups"
        if competition.groups
        else f"Starts in week {competition.rounds[0].weeks[0]}"
    )


def _heading(knockout: KnockoutRound) -> str:
    *earlier, last = map(str, knockout.weeks)
    weeks = f"weeks {', '.join(earlier)} and {last}" if earlier else f"week {last}"
    return f"{in_words(knockout.phase).capitalize()}, {weeks}"


def _show_round(knockout: KnockoutRound) -> None:
    """Every score of a tie is told from the side of the club that is named first."""
    title = _heading(knockout) + (", on neutral ground" if knockout.neutral else "")
    headings = [">", "Score", "", "Games", "~Through" if knockout.phase != "final" else "~Winner"]
    show_table(title, headings, map(_row, knockout.ties), empty="Not drawn yet.")


def _row(tie: Tie) -> tuple[object, ...]:
    first, second, *_ = [*(_name(club, tie) for club in tie.clubs), "", ""]
    score = "{}-{}".format(*tie.totals) if tie.totals else " v " if second else ""
    legs = ", ".join(_legs(tie)) if len(tie.games) > 1 else ""
    return first, score, second, legs, _verdict(tie)


def _name(club: Contender, tie: Tie) -> Text:
    return Text(printable(club.name), style="bold" if club.slug == tie.winner else "")


def _legs(tie: Tie) -> Iterator[str]:
    for game in tie.games:
        if game.score:
            home, away = game.score
            yield f"{home}-{away} home" if game.home == tie.clubs[0].slug else f"{away}-{home} away"


def _verdict(tie: Tie) -> str:
    winner = next((club.name for club in tie.clubs if club.slug == tie.winner), None)
    if winner is None:
        return "nobody" if tie.decided_by else ""
    if tie.decided_by == "shootout":
        return f"{winner}, {_kicks(tie.games[-1])} in a shoot-out"
    if tie.decided_by == "bye":
        return f"{winner}, with a bye"
    return f"{winner}, {_HOW[tie.decided_by]}" if tie.decided_by in _HOW else winner


def _kicks(game: Game) -> str:
    return "-".join(map(str, sorted(game.shootout or (), reverse=True)))
